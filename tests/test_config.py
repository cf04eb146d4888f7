"""Config folders: falling back to the shipped files, every fault with its line, and the user's copy."""

import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ConfigError, GameError, SetupError, load_rules, paths
from game.config import FILES, check_folder, copy_originals, embed, embedded_rules, is_edited, user_config
from game.messages import CATALOGUE, Name
from game.reading import dump, parse_document
from game.registry import GAMES
from tests.editing import deck, portals, shipped_data, shipped_text, write_config

FORMAT_1 = Path(__file__).parent / "samples" / "config-1"
PAGE = Path(__file__).parents[1] / "docs" / "editing.md"

every_game = pytest.mark.parametrize("game", GAMES)


def edit(folder, file, *changes):
    """Saves a shipped file with some texts replaced, and gives the line of each."""
    text, lines = shipped_text(file), []
    for old, new in changes:
        lines.append(text[: text.index(old)].count("\n") + 1)
        text = text.replace(old, new, 1)
    (folder / file).write_text(text, encoding="utf-8")
    return lines


def said(folder):
    return [str(fault.problem) for fault in check_folder(folder)]


@every_game
def test_a_folder_without_the_optional_keys_gives_the_shipped_rules(game):
    assert "picture" not in (FORMAT_1 / "cards.yaml").read_text("utf-8")
    assert "computer" not in (FORMAT_1 / "levels.yaml").read_text("utf-8")
    assert not is_edited(load_rules(game, FORMAT_1))


def test_a_missing_file_falls_back_and_the_others_count(tmp_path):
    edit(tmp_path, "elements.yaml", ("radius: 4", "radius: 5"))
    assert load_rules("elements", str(tmp_path)).board.radius == 5
    assert is_edited(load_rules("elements", tmp_path))
    assert not is_edited(load_rules("multiuniversum", tmp_path))


def test_optional_keys_fall_back_by_id_and_in_part(tmp_path):
    files = shipped_data()
    fire, earth, ice, *_ = files["elements"]["elements"]
    del fire["picture"], ice["picture"]
    earth["picture"], ice["id"] = None, "steam"
    files["levels"]["levels"].reverse()
    files["levels"]["levels"][0]["computer"] = {"elements": {"noise": 7}}
    rules, shipped = load_rules("elements", write_config(tmp_path, files)), load_rules("elements")
    assert [element.picture for element in rules.elements.values()][:3] == ["elements/fire.png", None, None]
    assert list(rules.levels) == list(shipped.levels)
    mine, theirs = rules.levels["maestro"].computer, shipped.levels["maestro"].computer
    assert (mine["elements"].noise, mine["elements"].work) == (7, theirs["elements"].work)
    assert mine["multiuniversum"] == theirs["multiuniversum"]


@pytest.mark.parametrize("name", ["Elements.YAML", "elements.yml", "elements.yaml.txt"])
def test_a_file_that_an_editor_renamed_is_not_overlooked(tmp_path, name):
    (tmp_path / name).write_text(shipped_text("elements.yaml").replace("radius: 4", "radius: 3"), "utf-8")
    assert load_rules("elements", tmp_path).board.radius == 3


def test_a_missing_folder_is_one_fault(tmp_path):
    with pytest.raises(ConfigError, match=r"gone:1: There is no such folder\.$"):
        load_rules("elements", tmp_path / "gone")
    assert said(tmp_path / "gone") == ["There is no such folder."]
    assert "This is a file" in said(FORMAT_1 / "cards.yaml")[0]


def test_an_unknown_game_is_a_setup_error():
    for game in ("chess", None, []):
        with pytest.raises(SetupError):
            load_rules(game)


SPELLINGS = {
    "utf-16": lambda text: text.encode("utf-16"),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "capital keys": lambda text: re.sub(r"\w+:", lambda key: key[0].upper(), text).encode(),
    "capital ids": lambda text: re.sub(r"(\bid|tools?|actions): (\w+|\[.*?])", lambda m: m[0].title(), text).encode(),
    "spaces": lambda text: text.replace(": ", " :  ").replace(",", " ,").replace("\n", "  \n").encode(),
    "quoted numbers": lambda text: re.sub(r"(?<=[ {])(-?[\d.]+)(?=[:,}\n])", r'"\1"', text).encode(),
    "leading zeros": lambda text: re.sub(r"(?<=: )(\d+)", r"0\1", text).encode(),
    "other order": lambda text: text.replace("{2: 4, 3: 9}", "{3: 9, 2: 4}").encode(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_files_as_people_save_them_give_the_same_rules(tmp_path, spelling):
    for file in FILES:
        (tmp_path / file).write_bytes(SPELLINGS[spelling](shipped_text(file)))
    assert any((tmp_path / file).read_bytes() != (paths.CONFIG / file).read_bytes() for file in FILES)
    assert not any(is_edited(load_rules(game, tmp_path)) for game in GAMES)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("elements.yaml", "format: 1", "format: 2\nnew_key: 1", "newer version"),
        ("elements.yaml", "format: 1", "format: 0", "out of range"),
        ("elements.yaml", "radius: 4", "radius: 7", "Expected 3 to 6"),
        ("elements.yaml", "radius: 4", "radio: 4", "Did you mean “radius”?"),
        ("elements.yaml", "actions: 2", "actions: 0", "Expected 1 to 10"),
        ("elements.yaml", "id: ice", "id: Fire", "“fire” is repeated"),
        ("elements.yaml", "id: ice", "id: ice@e2", "cannot be an id"),
        ("elements.yaml", "id: ice", "id: a=b", "cannot be an id"),
        ("elements.yaml", '"#6f9a3c"', "#6f9a3c", "needs quotes"),
        ("elements.yaml", "elements/ice.png", "../../ice.png", "not inside"),
        ("elements.yaml", "elements:\n", "elements:\n  - {id: x, name: X, colour: '#fff'}\n", "exactly 6"),
        ("cards.yaml", "hand: 3", "hand: 0", "Expected 1 to 12"),
        ("cards.yaml", "empty_stacks: 3", "empty_stacks: 6", "Expected 1 to 5"),
        ("cards.yaml", "quiet_rounds: 12", "quiet_rounds: 0", "Expected 1 to 100"),
        ("cards.yaml", "{2: 4,", "{0: 4,", "Expected 2 to 30"),
        ("cards.yaml", "{2: 4,", "{2: 4, 02: 5,", "repeated"),
        ("cards.yaml", "ability: draw", "ability: drow", "Did you mean “draw”?"),
        ("cards.yaml", "{id: prism, ", "{", "“id” is missing"),
        ("cards.yaml", "dimension: ocean", "dimension: oceano", "Did you mean “ocean”?"),
        ("cards.yaml", "points: 1", "points: -1", "Expected 0 to 999"),
        ("cards.yaml", "tools: [wrench]", "tools: []", "at least 1"),
        ("cards.yaml", "tools: [wrench]", "tools: [wrnch]", "Did you mean “wrench”?"),
        ("cards.yaml", "id: moss_garden", "id: tide_pool", "repeated"),
        ("cards.yaml", "id: c02", "id: C01", "repeated"),
        ("cards.yaml", "id: c02", "id: c 02", "cannot be an id"),
        ("cards.yaml", "tool: magnet", "tool: magnets", "Did you mean “magnet”?"),
        ("cards.yaml", "actions: [search, ", "actions: [", "exactly 5"),
        ("levels.yaml", "id: maestro", "id: master", "not its id"),
        ("levels.yaml", "id: maestro", "id: aprendiz", "repeated"),
        ("levels.yaml", "tokens: 15", "tokens: 0", "Expected 1 to 999"),
        ("levels.yaml", "  elements:", "  elemnts:", "Did you mean “elements”?"),
    ],
)
def test_a_fault_has_its_file_its_line_and_what_was_expected(tmp_path, file, old, new, words):
    (line,) = edit(tmp_path, file, (old, new))
    (fault,) = check_folder(tmp_path)
    assert (fault.file, fault.line) == (str(tmp_path / file), line)
    assert words in str(fault.problem)
    assert CATALOGUE.say(fault.message, "es") != str(fault.message)


TOOLS = ["wrench", "magnet", "flask", "battery", "prism"]


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("portals", portals(31, TOOLS, ["sky"]), "a stack of more than 6"),
        ("portals", portals(9, TOOLS, ["sky"]), "short game"),
        ("cards", deck(20, TOOLS), "at least 21 cards"),
        ("cards", deck(50, TOOLS[:4]), "it needs 1 × “prism”, and the deck has 0"),
        ("cards", [card | {"actions": ["move"] * 5} for card in deck(50, TOOLS)], "No card has the action “seal”"),
    ],
)
def test_a_set_of_cards_that_cannot_be_played_is_refused(tmp_path, key, value, words):
    found = said(write_config(tmp_path, {"cards": shipped_data()["cards"] | {key: value}}))
    assert found
    assert all(words in fault for fault in found)


def test_a_portal_may_need_as_many_of_a_tool_as_the_deck_has(tmp_path):
    cards = shipped_data()["cards"] | {"cards": deck(25, TOOLS)}
    cards["portals"][0]["tools"] = ["wrench"] * 5
    assert not said(write_config(tmp_path, {"cards": cards}))
    cards["portals"][0]["tools"] = ["wrench"] * 6
    assert "needs 6 × “wrench”, and the deck has 5" in said(write_config(tmp_path, {"cards": cards}))[0]


def test_a_misspelt_tool_is_not_blamed_on_the_portals_that_need_it(tmp_path):
    cards = shipped_data()["cards"] | {"cards": deck(50, ["wrenhc", *TOOLS[1:]])}
    found = said(write_config(tmp_path, {"cards": cards}))
    assert len(found) == 10 and all("Did you mean “wrench”?" in fault for fault in found)


def test_faults_of_every_kind_and_file_come_at_once(tmp_path):
    cards = [('"#f2c53d"', "#f2c53d"), ("points: 1", "pionts: 1"), ("[magnet]", "[magent]"), ("id: c09", "id: c08")]
    lines = [
        *edit(tmp_path, "cards.yaml", ("actions: 3", "actions: many"), *cards),
        *edit(tmp_path, "elements.yaml", ("radius: 4", "radius: 4, radius: 5")),
        *edit(tmp_path, "levels.yaml", ("tokens: 15", "tokens: -1")),
    ]
    assert [fault.line for fault in check_folder(tmp_path)] == lines
    with pytest.raises(ConfigError) as refusal:
        load_rules("elements", tmp_path)
    assert [fault.line for fault in pickle.loads(pickle.dumps(refusal.value)).faults] == lines[-2:]


@given(st.data())
@settings(max_examples=120, derandomize=True, deadline=None)
def test_any_damage_gives_faults_or_rules_that_start(tmp_path_factory, data):
    folder, file = tmp_path_factory.mktemp("damaged"), data.draw(st.sampled_from(FILES))
    words = re.split(r"(\[.*?]|\{[^{}]*}|[\w#\"./-]+)", re.sub(r"(?m)^#.*\n", "", shipped_text(file)))
    for _ in range(data.draw(st.integers(1, 3))):
        scraps = ["", "~", "0", "1", "99", "[]", "{}", "[[a]]", "{id: [a]}", "id", "No", "'", "\n", "\t"]
        words[data.draw(st.sampled_from(range(1, len(words), 2)))] = data.draw(st.sampled_from(scraps))
    (folder / file).write_text("".join(words), encoding="utf-8")
    if faults := check_folder(folder):
        assert all(
            fault.file == str(folder / file) and "not a valid value" not in str(fault.problem) for fault in faults
        )
        return
    for rules in (load_rules(game, folder) for game in GAMES):
        assert rules.start(rules.seats, seed=1).legal_moves()


def test_the_originals_are_copied_but_never_over_an_edit(home):
    assert user_config() is None
    folder = copy_originals()
    assert folder == user_config() == home / "config"
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == {f: shipped_text(f) for f in FILES}
    (folder / "elements.yaml").write_text("mine, and broken: [")
    (folder / "cards.yaml").unlink()
    copy_originals()
    assert (folder / "elements.yaml").read_text() == "mine, and broken: ["
    assert (folder / "cards.yaml").read_text("utf-8") == shipped_text("cards.yaml")


def test_a_copy_that_cannot_be_made_says_where(home):
    (home / "config").write_text("a file in the way")
    assert user_config() is None
    with pytest.raises(GameError, match="could not be copied"):
        copy_originals()


@pytest.mark.parametrize("file", FILES)
def test_the_comments_and_the_manual_explain_every_key(file):
    text = shipped_text(file)
    comments = "\n".join(re.findall(r"(?m)^#.*", text))
    under_a_comment = re.findall(r"(?m)^#.*\n(\w+):", text)
    keys = set(re.findall(r"([a-z_]+):", re.sub(r"(?m)^#.*", "", text))) - {"es", "en", *GAMES, "levels"}
    assert {key for key in keys if f"`{key}`" not in comments} <= set(under_a_comment)
    assert all(re.search(rf"[`.]{key}[`.]", PAGE.read_text("utf-8")) for key in keys)


def test_the_manuals_example_works(tmp_path):
    text = shipped_text("cards.yaml")
    for section, entries in re.findall(
        r"(?m)^(tools|dimensions|portals|cards):\n((?:  - .*\n)+)", PAGE.read_text("utf-8")
    ):
        text = text.replace(f"\n{section}:\n", f"\n{section}:\n{entries}")
    (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    assert load_rules("multiuniversum", tmp_path).portals["salt_flats"].tools == ("rope", "rope")


@every_game
def test_embedded_rules_come_back_the_same(tmp_path, game):
    files = shipped_data()
    awkward = {"id": "no", "name": {"es": "{0} 100%\ncolour: #fff", "en": "010"}, "picture": None}
    files["elements"]["elements"][0] |= awkward
    files["cards"]["transformers"][0] |= awkward
    files["cards"]["tools"][0]["picture"] = None
    rules = load_rules(game, write_config(tmp_path, files))
    assert rules.seat_name("no") == Name(**awkward["name"])
    saved = parse_document(dump({"definitions": embed(rules)}).encode(), "saved.yaml")
    assert embedded_rules(game, saved.part("definitions")) == rules == pickle.loads(pickle.dumps(rules))


def test_embedded_rules_are_checked_like_a_folder():
    text = dump({"definitions": embed(load_rules("elements"))}).replace("elements/ice.png", "/ice.png")
    line = text[: text.index("/ice.png")].count("\n") + 1
    with pytest.raises(ConfigError, match=f"saved.yaml:{line}: picture"):
        embedded_rules("elements", parse_document(text.encode(), "saved.yaml").part("definitions"))
