"""What the log tells besides the moves."""

import pygame
import pytest
from screens import SCREENS
from screens.hints import give_longest_hint
from screens.staging import card_that, moves_of

from game import load_rules
from game.match import Match
from game.setup import HUMAN, Setup
from tests.positions import multiuniversum
from ui.games import PRESENTATIONS
from ui.i18n import CATALOGUE
from ui.kit.canvas import Canvas
from ui.multiuniversum.words import narrate
from ui.scenes.log import Log


@pytest.fixture
def match():
    players = dict.fromkeys(("fire", "ice", "wind"), HUMAN)
    return Match(load_rules("elements"), Setup("elements", players, seed=1, names={"fire": "Ana"}))


def read(log):
    log.follow(len(log.match.moves), None)
    return [CATALOGUE.say(line.words or line.who.name, "en") for line in log._lines]


def log_of(match):
    return Log(match, PRESENTATIONS["elements"])


def test_a_seat_that_changes_hands_is_told_once_and_in_its_place(match):
    log = log_of(match)
    match.hand_over("wind", "maestro")
    assert read(log) == ["Maestro takes over Wind's seat"]
    match.submit("fire@e2")
    read(log)
    match.hand_over("wind", HUMAN)
    match.give_up("fire")
    assert read(log)[-2:] == ["Wind takes the seat back", "Ana gives up"]
    match.submit("ice@h5")
    assert read(log) == read(log_of(match))
    assert [line.is_news for line in log._lines] == [True, False, False, True, True, False, False]


def test_a_seat_that_is_handed_over_and_straight_back_is_no_news(match):
    match.hand_over("fire", "aprendiz")
    match.hand_over("fire", HUMAN)
    assert read(log_of(match)) == []


def test_an_undo_brings_a_handover_back_with_it(match):
    log = log_of(match)
    match.submit("fire@e2")
    match.hand_over("wind", "maestro")
    read(log)
    match.undo()
    assert read(log) == ["Maestro takes over Wind's seat"]


@pytest.mark.parametrize(
    ("reader", "told"),
    [("red", ["Draws 2 cards", "Refills the hand with 1 card"]), ("yellow", ["Draws", "Refills the hand"])],
)
def test_a_last_search_tells_its_cards_apart_from_the_refill(reader, told):
    card = card_that("search")
    view = multiuniversum(hand=card, actions_left=1).play(f"search {card}").view(reader)
    lines = narrate(view.rules, view.table.events)[-2:]
    assert [CATALOGUE.say(line, "en").split(":")[0] for line in lines] == told


def test_a_named_humans_seat_is_taken_over_by_their_name(match):
    match.hand_over("fire", "maestro")
    assert read(log_of(match)) == ["Maestro takes over Ana's seat"]


def test_a_line_under_a_dialog_labels_no_cell(driver, match):
    driver.sit(match.setup, ["fire@e2"])
    driver.app.input.pointer = next(one.rect.center for one in driver.app.frame.written if "e2" in one.block.lines[0])
    driver.redraw()
    assert driver.words.count("e2") == 2
    driver.scene.leave()
    driver.redraw()
    assert driver.words.count("e2") == 1


def test_seats_that_change_between_two_moves_are_told_in_their_order(match):
    match.give_up("wind")
    match.hand_over("fire", "aprendiz")
    assert read(log_of(match)) == ["Wind gives up", "Aprendiz takes over Ana's seat"]


def test_the_log_ends_with_the_winner_until_the_last_move_is_taken_back(match):
    log = log_of(match)
    for move in moves_of(match.setup, player="random"):
        assert not any(line.endswith(" wins") for line in read(log))
        match.submit(move)
    (winner,) = match.result().winners
    news = f"{match.setup.names.get(winner, winner.title())} wins"
    assert read(log)[-1] == news and read(log).count(news) == 1
    match.undo()
    assert news not in read(log)


def test_the_log_names_the_winner_of_a_game_that_was_given_up_before_any_move(match):
    match.give_up("ice")
    match.give_up("wind")
    assert read(log_of(match)) == ["Ice gives up", "Wind gives up", "Ana wins"]


@pytest.mark.parametrize(
    ("name", "icon"), [("elements_after_a_fight", "swords"), ("multiuniversum_after_a_seal", "lock")]
)
def test_a_fight_or_a_seal_has_a_sign_in_the_margin(driver, monkeypatch, name, icon):
    SCREENS[name](driver)
    drawn = set()
    monkeypatch.setattr(Canvas, "icon", lambda _, name, centre, *__: drawn.add((name, centre)))
    driver.redraw()
    assert [name for name, centre in drawn if driver.app.frame.landmarks["log"].collidepoint(centre)] == [icon]


@pytest.mark.parametrize("game", PRESENTATIONS)
def test_the_logs_signs_go_with_words_that_exist(game):
    assert all(key in CATALOGUE.entries for key in PRESENTATIONS[game].log_icons)


def test_what_a_move_does_to_a_rival_stands_under_their_portrait_and_starts_no_turn(driver, monkeypatch):
    SCREENS["multiuniversum_log_with_an_aside"](driver)
    strips = []
    monkeypatch.setattr("ui.scenes.log._draw_news", lambda *args: strips.append(args[-1]))
    driver.redraw()
    assert {(line.seat, CATALOGUE.say(line.words, "en")) for line in strips} == {
        ("red", "Red · Points out of danger: +6 (Ocean)")
    }
    assert driver.words.count("Yellow's turn") == 1


def test_the_key_lengthens_a_log_that_a_hint_leaves_no_room_for_its_button(driver):
    SCREENS["multiuniversum_five_labs"](driver)
    give_longest_hint(driver)
    assert "log_size" not in driver.controls
    driver.key(pygame.K_l)
    assert driver.scene.long_log and "log_size" in driver.controls


def test_the_line_after_an_aside_shows_whose_turn_goes_on(driver, monkeypatch):
    SCREENS["multiuniversum_log_with_an_aside"](driver)
    owned = []
    monkeypatch.setattr("ui.scenes.log._draw_owner", lambda *args: owned.append(args[-1]))
    driver.redraw()
    assert [(line.seat, line.ply) for line in owned] == [("yellow", 1)]
