import doctest
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "python-api.md"


def test_the_examples_of_the_page_run_as_printed():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
