"""The catalogues: complete, in step with each other and with the code, and within the typefaces."""

import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
import yaml
from fontTools.ttLib import TTFont
from positions import elements

from game import messages
from game.messages import LANGUAGES, Message, Name
from game.paths import ASSETS
from ui.i18n import CATALOGUE

ROOT = Path(__file__).parent.parent
SOURCES = [ast.parse(path.read_text("utf-8")) for folder in ("game", "ui") for path in (ROOT / folder).rglob("*.py")]


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_both_languages_with_the_same_blanks():
    for key, texts in CATALOGUE.entries.items():
        assert set(texts) == set(LANGUAGES) and all(texts.values()), key
        plurals = {name for text in texts.values() for name in re.findall(r"\{(\w+):[^}]*\|", text)}
        assert blanks(texts["es"]) - plurals == blanks(texts["en"]) - plurals, key


def test_no_key_stands_twice():
    files = [file for folder in CATALOGUE.folders for file in folder.glob("*.yaml")]
    keys = Counter(key.value for file in files for key, _ in yaml.compose(file.read_bytes()).value)
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_message_that_the_code_spells_out_is_there_with_its_blanks():
    calls = [
        node
        for tree in SOURCES
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message"
    ]
    assert len(calls) > 200
    for call in calls:
        key, given = call.args[0], {keyword.arg for keyword in call.keywords}
        if isinstance(key, ast.Constant):
            assert key.value in CATALOGUE.entries
            assert None in given or all(blanks(text) <= given for text in CATALOGUE.entries[key.value].values()), (
                key.value
            )
        elif isinstance(key, ast.JoinedStr):
            pattern = "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".*" for part in key.values)
            assert any(re.fullmatch(pattern, known) for known in CATALOGUE.entries), pattern


@pytest.mark.parametrize("font", ["AlegreyaSans-Medium", "AlegreyaSans-Bold", "Exo2-Medium", "Exo2-Bold"])
def test_the_text_typefaces_have_every_letter_that_is_shipped(font):
    texts = [text for entry in CATALOGUE.entries.values() for text in entry.values()]
    texts += [path.read_text("utf-8") for path in (ASSETS / "lessons").glob("*.yaml")]
    known = {chr(code) for code in TTFont(ASSETS / "fonts" / f"{font}.ttf").getBestCmap()}
    assert set("".join(texts)) - known <= {"\n"}


@pytest.mark.parametrize(
    ("words", "spanish"),
    [(("Llave", "Imán"), "Llave e Imán"), (("Fuego", "Hielo"), "Fuego y Hielo"), (("a", "b", "c"), "a, b y c")],
)
def test_lists_read_as_spanish(words, spanish):
    assert CATALOGUE.say(words, "es") == spanish


def test_plurals_and_names_follow_the_language_and_a_users_text_stays_text():
    assert CATALOGUE.say(Message("table.actions_left", count=1), "es") == "Queda 1 acción"
    assert CATALOGUE.say(Message("table.actions_left", count=2), "en") == "2 actions left"
    assert CATALOGUE.say(Message("table.their_turn", name=Name("{0} %s", "x")), "es") == "Juega {0} %s"


def test_the_window_writes_a_true_minus_and_the_console_a_hyphen():
    seal = Message("multiuniversum.log.seal", portal="X-1", points=-3)
    assert (CATALOGUE.say(-7, "es"), CATALOGUE.say(seal, "en")) == ("−7", "Seals X-1 (−3)")
    assert messages.CATALOGUE.say(-7, "es") == "-7"


@pytest.mark.parametrize(("cell", "words"), [("i2", ", e i2 no toca"), ("f3", ", y f3 no toca")])
def test_and_agrees_with_the_value_that_follows_it(cell, words):
    state = elements(e2="fire 1", e8="water 1", h1="earth 1")
    assert words in CATALOGUE.say(state.refusal(state.rules.parse(f"earth@{cell}")), "es")


def test_a_move_after_a_colon_starts_in_lower_case_and_keeps_its_names():
    move = Message("elements.do.expand", element="Rayo", cell="e4")
    assert CATALOGUE.say(Message("elements.preview", move=move), "es") == "Vista previa: expandir Rayo a e4."
