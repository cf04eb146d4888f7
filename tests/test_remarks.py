"""What the wizards of Elements say, and when."""

from itertools import product

import pytest
from screens import SCREENS
from screens.remarks import after_blows
from screens.staging import humans

from game.core import Event
from game.definitions import LEVELS
from game.messages import LANGUAGES, Message
from game.setup import HUMAN, Setup
from ui.board import Remark
from ui.elements import remarks
from ui.i18n import CATALOGUE

VARIED = [f"{occasion}.{number + 1}" for occasion, count in remarks.WORDINGS.items() for number in range(count)]
OCCASIONS = ("out", "won", "shared", "lost", *VARIED)
LINES = {(level, one): Message(f"elements.says.{level}.{one}") for level, one in product(LEVELS, OCCASIONS)}


def heard(driver):
    said = (key for key, line in LINES.items() if CATALOGUE.say(line, driver.app.language) in driver.words)
    return {(level, occasion.split(".")[0]) for level, occasion in said}


def test_the_strongest_wizard_greets_until_a_human_has_moved(driver):
    table = driver.sit(Setup("elements", {"fire": HUMAN, "ice": "aprendiz", "wind": "journeyman"}))
    assert heard(driver) == {("journeyman", "waits")}
    driver.make(table.playback.view.legal_moves()[0])
    assert heard(driver) == set()


def test_a_wizards_opening_words_outlast_his_move(driver):
    table = driver.sit(Setup("elements", {"water": "aprendiz", "fire": HUMAN}))
    driver.until(lambda: table.active)
    assert heard(driver) == {("aprendiz", "opens")}


def test_a_setting_silences_the_wizards_at_the_table_and_on_the_result(driver):
    driver.click("settings", "remarks", "close")
    SCREENS["elements_defeat"](driver)
    assert heard(driver) == set()
    driver.app.change_setting("remarks", True)
    driver.click("see_table")
    assert heard(driver) == {("maestro", "won")}


def test_greetings_differ_from_game_to_game(driver):
    greetings = set()
    for seed in range(3):
        driver.sit(Setup("elements", {"fire": HUMAN, "water": "journeyman"}, seed=seed))
        greetings |= {key for key, line in LINES.items() if CATALOGUE.say(line, "en") in driver.words}
    assert greetings == {("journeyman", f"waits.{number}") for number in (1, 2, 3)}


def test_a_line_lasts_as_long_as_its_cause_and_comes_again_only_after_the_others(driver):
    seats, repertoire = after_blows(driver, []).seats(), remarks.Repertoire(7)
    blows = [Event("attack", "fire", ("fire", "e3", "water", f"e{row}"), (2, 1)) for row in range(4, 10)]
    said = [repertoire.says(seats, "water", "loses", blow).words.key for blow in blows for _ in range(2)]
    assert said[::2] == said[1::2] and len(set(said[:10])) == 5 and said[10] == said[0]


def test_a_table_of_humans_is_silent(driver):
    driver.sit(humans("elements", "fire water"))
    assert heard(driver) == set()


@pytest.mark.parametrize(
    ("turn", "moves", "occasion"),
    [
        ("fire", "e3xe4", "loses"),
        ("fire", "fire@f2 e3xe4 water@f7 water@d8", "loses"),
        ("fire", "e3xe4 fire@f2 water@f7 water@d8", None),
        ("fire", "d3xd4", None),
        ("water", "d4xd3 water@f7", "takes"),
        ("water", "d4xd3 water@f7 fire@f2", None),
    ],
)
def test_a_word_on_a_taken_cell_lasts_until_the_viewers_next_move(driver, turn, moves, occasion):
    after_blows(driver, moves.split(), turn=turn)
    assert heard(driver) == ({("journeyman", occasion)} if occasion else set())


def test_a_wizard_who_is_knocked_out_takes_his_leave(driver):
    after_blows(driver, ["e3xe4"], "fire water wind", level="maestro", d4="wind 1", e7="wind 1")
    assert heard(driver) == {("maestro", "out")}


@pytest.mark.parametrize(
    ("name", "said"), [("elements_duel_result", ("journeyman", "lost")), ("elements_defeat", ("maestro", "won"))]
)
def test_a_wizard_has_the_last_word_beside_the_result_and_at_the_table(driver, name, said):
    SCREENS[name](driver)
    assert [" ".join(written.block.lines) for written in driver.app.frame.written].count(
        CATALOGUE.say(LINES[said], "en")
    ) == 2
    driver.click("see_table")
    assert heard(driver) == {said}


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
@pytest.mark.parametrize("name", ["elements_result_of_a_quick_step_up", "elements_result_at_a_mixed_table"])
def test_every_last_word_finds_room_on_the_result(driver, monkeypatch, name, size):
    monkeypatch.setattr(remarks, "remark", lambda *_: None)  # or the table behind it would say the same
    driver.resize(size)
    SCREENS[name](driver)
    for level, occasion, driver.app.language in product(LEVELS, ("won", "shared", "lost"), LANGUAGES):
        driver.scene.last_word = driver.scene.last_word._replace(words=LINES[level, occasion])
        driver.redraw()
        assert driver.app.frame.say(LINES[level, occasion]) in driver.words


@pytest.mark.parametrize("name", ["elements_greeting", "elements_greeting_from_the_last_of_four"])
def test_every_line_finds_room_in_the_smallest_window(driver, monkeypatch, name):
    SCREENS[name](driver)
    speaker = list(driver.scene.match.players)[-1]
    for line, driver.app.language in product(LINES.values(), LANGUAGES):
        monkeypatch.setattr(remarks, "remark", lambda *_, line=line: Remark(speaker, line))
        driver.redraw()
        assert driver.app.frame.say(line) in driver.words


def test_a_face_tells_what_kind_of_rival_it_is(driver):
    SCREENS["elements_greeting"](driver)
    assert "Maestro holds nothing back: beating it is a feat." in driver.tips


def test_a_wizard_who_has_hit_back_no_longer_rues_a_lost_cell(driver):
    after_blows(driver, ["fire@f2", "e3xe4", "water@f7", "e5xe4"], e5="water 1")
    assert heard(driver) == set()
