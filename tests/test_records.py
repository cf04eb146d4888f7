import re
import shutil
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game import RecordError, load_rules, loading, paths
from game.history import Change
from game.match import Match
from game.messages import CATALOGUE
from game.registry import GAMES
from game.storage import editions, read_record, write_record
from game.storage.records import MOST_MOVES
from game.storage.summary import FORMAT, seal_of
from tests.matches import ROOT, SAMPLES, new_match, play_on, rules_of

ELEMENTS, MULTIUNIVERSUM, EDITED = (
    SAMPLES / "records" / f"format-1-{name}.yaml" for name in ("elements", "multiuniversum", "edited")
)
BRANCH = SAMPLES / "records" / "format-2-branch.yaml"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("records") / "game.yaml"


def read(file, content):
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_record(file)


def refusal(file, content):
    with pytest.raises(RecordError) as caught:
        read(file, content)
    return caught.value


def edited(sample, old, new):
    text = sample.read_text("utf-8")
    assert old in text
    return text.replace(old, new, 1)


def test_the_samples_of_format_1_open_as_they_were_played():
    duel, solo, other = map(read_record, (ELEMENTS, MULTIUNIVERSUM, EDITED))
    assert (duel.result.scores, duel.setup.names) == ({"fire": 6, "water": 5}, {"fire": "Begoña"})
    assert duel.changes == (Change(5, "water", "human"),)
    assert duel.date.timestamp() == 1798223400
    assert (solo.result, solo.assisted, solo.setup.options) == (None, True, {"scoring": "deadly", "short": True})
    assert Match.from_record(solo).view(None).scores() == {"yellow": -5, "purple": 7}
    assert (other.rules.seat_name("fire").en, other.result.ending, other.result.winners) == (
        "Flame",
        "gave_up",
        {"fire"},
    )
    assert Match.from_record(other).view(None, 0).position()["board"] == {"g2": ["fire", 1], "g12": ["water", 1]}


def test_the_sample_of_format_2_opens_as_the_branch_that_it_is():
    branch, source = read_record(BRANCH), read_record(ELEMENTS)
    assert (branch.branched_at, source.branched_at, len(branch.moves)) == (12, None, 16)
    assert (branch.moves[:12], branch.changes, branch.setup) == (source.moves[:12], source.changes, source.setup)


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_format_has_samples_that_keep_their_summaries_and_lose_nothing_when_saved_again(file, number):
    samples = list((SAMPLES / "records").glob(f"format-{number}-*.yaml"))
    assert samples
    for sample in samples:
        record = read_record(sample)
        write_record(record, file)
        assert read_record(file) == record
        is_replayed = sample.stem in ("format-1-edited", "format-2-house-rules")  # their summaries leave a fact untold
        assert seal_of(sample.read_bytes()) == (None if is_replayed else seal_of(file.read_bytes()))
        assert f"\nformat: {FORMAT}\n" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "cause", "rescued_at"),
    [
        ("branched_at: 12", "branched_at: 17", "more than the 16", 16),
        ("branched_at: 12", "branched_at: -1", "-1", 0),
        ("branched_at: 12", "branched_at: soon", "soon", 0),
        ("- fire@f1", "- fire@e2", "Move 4", 3),
    ],
)
def test_a_damaged_branch_is_rescued_as_a_branch(file, old, new, cause, rescued_at):
    error = refusal(file, edited(BRANCH, old, new))
    assert (cause in str(error), len(error.faults), error.salvaged.branched_at) == (True, 1, rescued_at)


@pytest.mark.parametrize(("written", "branched_at"), [("0", 0), ("16", 16), ("null", None), ("", None)])
def test_a_branch_point_may_be_any_move_or_none(file, written, branched_at):
    assert read(file, edited(BRANCH, "branched_at: 12", f"branched_at: {written}")).branched_at == branched_at


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_definitions_are_kept_for_the_games_that_name_them(game):
    assert isinstance(editions.describe(rules_of(game)), str), "run: python -m tools.keep_editions"


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """Ships other YAML: `change(file, old, new)`."""

    def forget():
        for cached in (loading._shipped, editions._current, editions._edition_rules):
            cached.cache_clear()

    def change(file, old, new):
        (paths.CONFIG / file).write_text(edited(paths.CONFIG / file, old, new), "utf-8")
        forget()

    monkeypatch.setattr(paths, "CONFIG", shutil.copytree(paths.CONFIG, tmp_path / "config"))
    yield change
    forget()


@pytest.mark.parametrize("sample", [ELEMENTS, MULTIUNIVERSUM, EDITED])
def test_a_game_opens_the_same_after_the_shipped_yaml_changes(later_release, sample):
    before = read_record(sample)
    later_release("elements.yaml", "radius: 4", "radius: 3")
    later_release("cards.yaml", "open_discards: 5", "open_discards: 2")
    later_release("levels.yaml", "tokens: 10", "tokens: 4")
    assert read_record(sample) == before


def test_new_pictures_and_efforts_are_no_new_definitions(later_release):
    before = editions.describe(load_rules("elements"))
    later_release("elements.yaml", "elements/fire.png", "elements/flame.png")
    later_release("levels.yaml", "work: ", "work: 1")
    assert editions.describe(load_rules("elements")) == before
    assert read_record(ELEMENTS).rules == load_rules("elements")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cards.yaml", "points: 1", "points: 7"),
        ("cards.yaml", "tools/wrench.png", "mine.png"),
        ("levels.yaml", "work: ", "work: 1"),
    ],
)
def test_edited_definitions_travel_in_the_file(tmp_path, file, name, old, new):
    (tmp_path / name).write_text(edited(paths.CONFIG / name, old, new), "utf-8")
    rules = load_rules("multiuniversum", tmp_path)
    record = play_on(Match(rules, new_match("multiuniversum").setup), 5).record()
    write_record(record, file)
    assert read_record(file) == record
    assert record.rules != rules_of("multiuniversum")


@pytest.mark.parametrize("sample", [ELEMENTS, EDITED, BRANCH])
def test_a_record_cut_at_any_length_is_whole_or_refused_with_its_first_moves(file, sample):
    data, whole = sample.read_bytes(), read_record(sample)
    first_move = data.index(b"\nmoves:\n") + len(b"\nmoves:\n")
    for length in range(data.rindex(b"\n#") + 5):
        try:
            assert read(file, data[:length]) == whole
        except RecordError as error:
            moves = error.salvaged.moves if error.salvaged else ()
            complete = min(data[first_move:length].count(b"\n"), len(whole.moves))
            assert moves == whole.moves[:complete], data[:length][-40:]
            assert error.damaged or b"definitions" in data[:length].rpartition(b"\n")[2]
        assert seal_of(data[:length]) is None


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "  \r\n").encode("cp1252"),
        lambda text: re.sub(r"(name: {.*?}|name: \w+)|.", lambda found: found[1] or found[0].upper(), text),
        lambda text: text.replace("seed: ", "seed:   0").replace("true", "Yes").replace("format: 1", "format: '1'"),
        lambda text: yaml.safe_dump(yaml.safe_load(text)),
        lambda text: yaml.safe_dump(yaml.load(text, yaml.BaseLoader) | {"result": None}, default_flow_style=True),
    ],
)
@pytest.mark.parametrize("sample", [ELEMENTS, MULTIUNIVERSUM, EDITED, BRANCH])
def test_a_record_reads_the_same_however_it_was_saved(file, sample, respell):
    assert read(file, respell(sample.read_text("utf-8"))) == read_record(sample)


@pytest.mark.parametrize(
    ("old", "new", "cause", "rescued"),
    [
        ("format: 1", f"format: {FORMAT + 1}\nsurprise: 1", "newer version", False),
        ("definitions: elements-", "definitions: ../../elements-", "newer version", False),
        ("game: elements", "game: element", "elements", False),
        ("level: maestro", "level: easy", "no level “easy”", False),
        ("seat: water, player: random", "seat: fire, player: random", "twice", False),
        ("player: random", "player: wizard", "wizard", False),
        ("seed: 10", "seed: !!python/object/apply:os.getpid []", "python/object", False),
        ("after: 5", "after: 500", "counts the moves", True),
        ("assisted: false", "assisted: maybe", "maybe", True),
        ("date: '2026", "date: '0001", "date", True),
        ("\nresult:", "\n- pass\nresult:", "game is over", True),
        ("scores: {fire: ", "scores: {fire: 9", "do not lead to this result", True),
    ],
)
def test_a_faulty_record_is_refused_with_its_line_and_cause(file, old, new, cause, rescued):
    error = refusal(file, edited(ELEMENTS, old, new))
    assert cause in str(error)
    assert str(error).startswith(f"{file}:")
    assert (error.salvaged is not None) == rescued


@pytest.mark.parametrize(
    ("old", "new"), [("assisted: ", "assisted "), ("date: '", "date: ['"), ("moves:", "oops\nmoves:")]
)
@pytest.mark.parametrize("sample", [ELEMENTS, MULTIUNIVERSUM, BRANCH])
def test_a_slip_above_the_moves_costs_none_of_them(file, sample, old, new):
    error = refusal(file, edited(sample, f"\n{old}", f"\n{new}"))
    assert (error.salvaged.moves, error.has_all_moves) == (read_record(sample).moves, True)


@pytest.mark.parametrize(
    ("slip", "kept"), [("", 5), ("- '", 5), ("- \0", 5), ("\t- ", 4)]
)  # a tab spoils the line above
def test_a_slip_among_the_moves_is_not_taken_for_a_whole_rescue(file, slip, kept):
    lines = MULTIUNIVERSUM.read_text("utf-8").split("\n")
    sixth = lines.index("moves:") + 6
    lines[sixth] = slip + lines[sixth].removeprefix("- ")
    error = refusal(file, "\n".join(lines))
    assert (error.salvaged.moves, error.has_all_moves) == (read_record(MULTIUNIVERSUM).moves[:kept], False)


@pytest.mark.parametrize(
    ("old", "new"), [("options:", "options"), ("  short", "\tshort"), ("human}", "human}\n- {seat: red")]
)
def test_moves_are_not_rescued_into_another_game(file, old, new):
    assert refusal(file, edited(MULTIUNIVERSUM, old, new)).salvaged is None


def test_an_illegal_move_is_named_and_the_game_before_it_is_rescued(file):
    lines = ELEMENTS.read_text("utf-8").split("\n")
    fourth = lines.index("moves:") + 4
    lines[fourth] = "- fire@e1"
    error = refusal(file, "\n".join(lines))
    assert f":{fourth + 1}: Move 4: “fire@e1” is not legal" in str(error)
    assert (error.salvaged.moves, error.salvaged.changes) == (read_record(ELEMENTS).moves[:3], ())


def test_a_record_cannot_point_a_picture_outside(file):
    assert "../secret.png" in str(refusal(file, edited(EDITED, "{id: fire,", "{id: fire, picture: ../secret.png,")))


def test_too_many_moves_are_refused_before_any_is_played(file):
    assert f"at most {MOST_MOVES}" in str(
        refusal(file, edited(ELEMENTS, "moves:\n", "moves:\n" + "- a\n" * MOST_MOVES))
    )


def test_what_is_no_file_is_a_record_error(tmp_path):
    for path in (tmp_path, tmp_path / "missing.yaml"):
        with pytest.raises(RecordError):
            read_record(path)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.text(min_size=1).filter(lambda text: "\0" not in text)
    | st.sampled_from(["No", "010", "{x}%s", "a\nmoves:\n", "null", " ~"])
)
def test_a_name_stays_text(file, name):
    record = new_match(names={"fire": name}).record()
    write_record(record, file)
    assert read_record(file) == record
    assert seal_of(file.read_bytes()).seats["fire"].name == name


JUNK = st.binary(max_size=6) | st.sampled_from(
    [b"[]", b"{}", b"null", b"-1", b"\n", b": ", b"- ", b"*a", b"9" * 200, b"\t"]
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from([ELEMENTS, MULTIUNIVERSUM, EDITED, BRANCH]), st.randoms(use_true_random=True), JUNK)
def test_any_damage_gives_a_playable_record_or_a_refusal_in_both_languages(file, sample, rng, junk):
    data = sample.read_bytes()
    start = rng.randrange(data.rindex(b"\n#"))
    end = rng.choice([start, start + 1, data.index(b"\n", start)])
    try:
        record = read(file, data[:start] + junk + data[end:])
    except RecordError as error:
        assert all(CATALOGUE.say(fault.message, language) for fault in error.faults for language in ("es", "en"))
        record = error.salvaged
    if record:
        assert Match.from_record(record).record() == replace(record, date=None)


def test_the_example_of_the_manual_opens(file):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/command-line.md").read_text("utf-8"), re.DOTALL)[1]
    assert read(file, example).players == {"fire": "human", "water": "maestro"}
