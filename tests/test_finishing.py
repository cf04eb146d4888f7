"""Finish the game: Maestro makes the last moves of a player whose game is decided."""

import pygame
import pytest
from positions import ELEMENTS, elements
from screens.finishes import FIRES, elements_moves_that_maestro_made, only_allies_left
from screens.staging import humans
from screens.tables import elements_decided, rival_out_of_tokens

from game.coach.hints import advice
from game.history import Change
from game.match import Match
from game.setup import HUMAN
from game.storage import read_record
from ui.scenes import adviser
from ui.scenes.finishing import Offer, offer_to_finish, stays_decided
from ui.scenes.seats import handovers_at, human_moves


def test_a_decided_game_is_finished_in_a_click_and_is_not_assisted(driver):
    elements_decided(driver)
    match = driver.scene.match
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert match.result().winners == {"fire"} and not match.assisted


def test_a_game_is_not_finished_for_a_player_who_is_not_ahead(driver):
    rival_out_of_tokens(driver, {"e2": "fire", "e8": "water"})
    assert "finish" not in driver.controls


def test_finishing_goes_on_when_the_lead_is_given_up_for_a_while(driver, monkeypatch):
    elements_decided(driver)
    match = driver.scene.match
    monkeypatch.setattr(adviser, "offer_to_finish", lambda match: None)
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog" or not driver.scene.adviser.finishing)
    assert match.turn is None


def test_finishing_says_why_it_stops_when_a_rival_plays_again(driver, monkeypatch):
    elements_decided(driver)
    monkeypatch.setattr(adviser, "stays_decided", lambda match: False)
    driver.click("finish")
    driver.until(lambda: not driver.scene.adviser.finishing)
    assert driver.scene.active and "The game is open again" in driver.words


def test_nothing_is_asked_of_the_player_while_their_game_is_finished_for_them(driver):
    elements_decided(driver)
    driver.scene.adviser.finishing = True
    driver.redraw()
    assert "Maestro is moving for you" in driver.words
    assert "Choose" not in driver.words and "can be made for you" not in driver.words


@pytest.mark.parametrize(
    ("lead", "supply", "offered", "goes_on"),
    [
        (6, {}, Offer.FREE, True),
        (5, {}, Offer.ASSISTED, True),
        (2, {}, Offer.ASSISTED, False),
        (0, {}, None, False),
        (8, {"water": 1}, None, False),
        (8, {"fire": 1}, None, False),
    ],
)
def test_a_wide_lead_decides_a_game_once_only_allies_have_tokens(lead, supply, offered, goes_on):
    match = Match(elements().rules, only_allies_left(lead, **supply))
    assert (offer_to_finish(match), stays_decided(match)) == (offered, goes_on)


@pytest.mark.parametrize(
    ("rival", "lead", "offered"),
    [("journeyman", 9, False), ("journeyman", 10, True), ("maestro", 10, False), ("random", 10, False)],
)
def test_a_stronger_rival_takes_a_wider_lead(rival, lead, offered):
    assert (offer_to_finish(Match(elements().rules, only_allies_left(lead, rival))) is Offer.FREE) == offered


def test_the_offer_hides_no_coaching_mark(driver):
    driver.app.settings.coaching = True
    setup = only_allies_left(8)
    setup.position["board"]["e5"] = ["wind", 3]
    setup.position["board"]["b5"] = ["ice", 2]
    setup.position["entered"].append("ice")
    table = driver.sit(setup)
    assert "finish" in driver.controls
    assert driver.app.frame.say(table.adviser.warnings[0].message) in driver.words


def test_the_allies_last_tokens_are_played_out_in_a_click(driver):
    match = driver.sit(only_allies_left(8, lightning=2, earth=0, wind=2, ice=0)).match
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert match.result().winners == {"fire"} and not match.assisted
    assert any(seat == "water" and move.kind != "pass" for seat, move in match.moves)


def test_maestro_defends_its_cells_in_a_game_that_is_won():
    cells = dict.fromkeys(FIRES, "fire 1") | {"e8": "water 3", "e5": "wind 1", "f5": "earth 2", "b8": "wind 3"}
    state = elements(supply=dict.fromkeys(("fire", "water", "wind", "ice", "lightning"), 0), actions=1, **cells)
    assert str(advice(state.view("fire"))) == "f5xe5"


def test_the_rest_of_a_game_that_is_being_finished_can_be_skipped(driver, monkeypatch):
    driver.app.settings.speed = "slow"
    table = driver.sit(only_allies_left(8, lightning=2, earth=0, wind=2, ice=0))
    assert "skip" not in driver.controls
    driver.click("finish", "skip")
    driver.until(lambda: table.playback.before is None)
    sounds = []
    monkeypatch.setattr(table.playback, "play_sound", sounds.append)
    begun = len(table.match.moves)
    driver.until(lambda: driver.showing == "ResultDialog")
    assert len(table.match.moves) > begun + 2 and not sounds
    assert table.match.result().winners == {"fire"} and not table.match.assisted


def test_moves_are_animated_again_when_a_skipped_game_is_handed_back(driver, monkeypatch):
    driver.app.settings.speed = "slow"
    table = driver.sit(only_allies_left(8, lightning=2, earth=0, wind=2, ice=0))
    pace = table.pace
    driver.click("finish", "skip")
    monkeypatch.setattr(adviser, "stays_decided", lambda match: False)
    driver.until(lambda: not table.adviser.finishing)
    assert table.match.turn and table.pace == pace


def test_a_small_lead_is_played_out_as_help_and_only_after_a_question(driver):
    match = driver.sit(only_allies_left(3, "journeyman", lightning=2, earth=0, wind=6, ice=0)).match
    assert "the game counts as assisted" in driver.words
    driver.click("finish")
    driver.key(pygame.K_ESCAPE)
    assert not (match.assisted or match.moves)
    driver.click("finish", "answer:1")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert match.result().winners == {"fire"} and match.assisted


def test_an_assisted_game_is_finished_with_no_question_while_it_is_led(driver):
    match = driver.sit(only_allies_left(1, "maestro")).match
    match.mark_assisted()
    driver.redraw()
    assert stays_decided(match) and "counts as assisted" not in driver.words
    driver.click("finish")
    assert driver.showing == "GameScene" and (driver.scene.adviser.finishing or match.moves)


def test_a_branch_is_offered_no_help_with_a_small_lead():
    assert offer_to_finish(Match(elements().rules, only_allies_left(3)).branch(0)) is None


def test_the_moves_that_finish_a_game_are_on_record_as_maestros(driver):
    elements_decided(driver)
    table, first = driver.scene, len(driver.scene.match.moves)
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog")
    saved = Match.from_record(read_record(table.keeper.path))
    assert saved.changes == [Change(first, "fire", "maestro"), Change(len(saved.moves), "fire", HUMAN)]
    assert not human_moves(saved, first) and saved.is_human("fire") and not saved.assisted
    assert not any(handovers_at(saved, len(saved.moves))) and "Human, then Maestro" in driver.words
    driver.key(pygame.K_ESCAPE)
    assert "Maestro takes over Fire's seat" in driver.words


def finishing_for_a_while(driver, moves=6):
    table = driver.sit(only_allies_left(7))
    table.adviser.finishing = True
    while len(table.match.moves) < moves:
        driver.step()
    return table


@pytest.mark.parametrize("way", ["stop", "leave"])
def test_maestros_moves_stay_its_own_however_it_is_stopped(driver, way):
    table = finishing_for_a_while(driver)
    match, path = table.match, table.keeper.path
    {"stop": table.adviser.stop_finishing, "leave": driver.app.unwind}[way]()
    assert match.changes == [Change(0, "fire", "maestro"), Change(len(match.moves), "fire", HUMAN)]
    assert read_record(path).changes == tuple(match.changes)


def test_the_log_credits_maestro_while_it_plays_and_nothing_is_lit(driver):
    driver.resize((1024, 768))  # for the whole log
    table = finishing_for_a_while(driver)
    table.adviser.collect = lambda: False
    driver.until(lambda: table.active)
    assert "Maestro takes over" in driver.words and "takes the seat back" not in driver.words
    assert "Fire to play" in driver.words and "Your turn" not in driver.words
    played = len(table.match.moves)
    driver.make(next(move for move in table.playback.view.legal_moves() if move.kind == "put"))
    assert len(table.match.moves) == played
    driver.click("finish")
    assert "Fire takes the seat back" in driver.words


def test_one_undo_takes_back_all_that_maestro_played(driver):
    table = finishing_for_a_while(driver)
    table.undo_button()()
    assert not table.match.moves and table.match.is_human("fire") and not table.adviser.finishing
    table.adviser.finishing = True
    driver.until(lambda: len(table.match.moves) > 2)
    assert not human_moves(table.match)


def test_a_double_click_starts_finishing_once(driver):
    table = driver.sit(only_allies_left(7))
    table.adviser.collect = lambda: False
    for expected in (True, False):
        driver.app.now += 1
        x, y = driver.where("finish")
        for _ in range(2):
            driver.press_at((x - 30, y))
            driver.step(2)
        assert table.adviser.finishing == expected and not table.adviser.skipping


def test_a_game_is_assisted_only_once_maestro_has_moved(driver):
    table = driver.sit(only_allies_left(3))
    table.adviser.collect = lambda: False
    driver.click("finish", "answer:1", "finish")
    assert not table.adviser.finishing and not table.match.assisted


def test_a_seat_that_was_handed_over_meanwhile_is_not_given_back():
    match = Match(ELEMENTS, only_allies_left(7))
    match.submit("lightning@b5")
    match.hand_over("fire", "aprendiz")
    match.note_stand_in("fire", "maestro", 0)
    assert match.changes == [Change(0, "fire", "maestro"), Change(1, "fire", "aprendiz")]


def test_only_a_safe_lead_is_called_plainly_a_lead(driver):
    driver.sit(only_allies_left(3))
    assert "not safe yet" in driver.words and "You are ahead" not in driver.words
    driver.sit(only_allies_left(7))
    assert "You are ahead" in driver.words


def test_the_move_list_marks_maestros_moves_alone(driver):
    elements_moves_that_maestro_made(driver)
    match, tips = driver.scene.match, [driver.app.frame.say(words) for _, words in driver.app.frame.offer.tips]
    stood_in = [played for played in match.moves[match.changes[0].ply :] if played.seat == "fire"]
    assert tips.count("Maestro made this move for Fire") == len(stood_in) > 0 and "Water" in tips


def test_no_help_is_offered_to_a_player_who_can_only_pass():
    match = Match(elements().rules, only_allies_left(3, lightning=0, earth=0))
    assert [move.kind for move in match.view("fire").legal_moves()] == ["pass"]
    assert offer_to_finish(match) is None


def test_the_offer_promises_no_unassisted_win_once_the_game_is_assisted(driver):
    elements_decided(driver)
    assert "without it counting as help" in driver.words
    driver.scene.match.mark_assisted()
    driver.redraw()
    assert "Maestro can play the rest; the score" in driver.words


def test_a_hint_does_not_hide_the_offer_to_finish(driver):
    elements_decided(driver)
    driver.hint()
    driver.click("finish")
    assert driver.scene.adviser.finishing


def test_where_a_pass_wins_the_offer_says_so_and_makes_that_pass(driver):
    position = elements(e2="fire 1", d2="fire 1", e4="fire 2", e5="water 1", supply=0, turn="water").position()
    table = driver.sit(humans("elements", "fire water", position=position), ["pass"])
    table.hand_over("water", "aprendiz")
    driver.redraw()
    assert "the game ends and you win" in driver.words and "may still change" not in driver.words
    driver.click("finish")
    assert table.match.result().winners == {"fire"} and not table.match.assisted
