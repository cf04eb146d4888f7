"""The manual's links lead somewhere, and its examples run."""

import re
import shlex
from pathlib import Path

import pytest

from ui.cli.console import Console
from ui.cli.parser import build_parser

ROOT = Path(__file__).parent.parent
READMES = [ROOT / "README.md", ROOT / "README.es.md"]
PAGES = [*READMES, *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_a_readme_lists_every_page_and_its_example_plays_a_game(readme):
    text, names = readme.read_text("utf-8"), {}
    assert all(f"docs/{page.name}" in text for page in (ROOT / "docs").glob("*.md"))
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], names)
    assert names["state"].result().winners


def test_the_command_lines_of_the_manual_are_understood():
    lines = [
        line for page in PAGES for line in re.findall(r"^ *python main\.py ([^#\n]+)", page.read_text("utf-8"), re.M)
    ]
    assert lines
    for line in lines:
        assert build_parser(Console("en")).parse_args(shlex.split(line)).command
