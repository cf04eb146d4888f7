"""A human who is put out of a game that goes on."""

import pytest
from positions import elements
from screens import SCREENS
from screens.knockouts import BLOW, FATAL, LAST_OF_FIRE, elements_review_of_a_knockout, fatal_game, knockout_game
from screens.staging import LONG_NAME, humans
from screens.tables import elements_knocked_out

from game.coach.hints import Hint
from game.coach.review import rating_of, review
from game.history import Change
from game.match import Match
from game.messages import Message
from game.setup import Setup
from ui.games import PRESENTATIONS
from ui.i18n import CATALOGUE
from ui.scenes.branching import Retry
from ui.scenes.game import play_on
from ui.scenes.seats import introduce_at


def test_the_game_waits_for_the_last_human_who_may_undo(driver):
    table = elements_knocked_out(driver)
    driver.step(20)
    assert "You are out of the game" in driver.words and len(table.match.moves) == 1
    driver.click("answer:2")
    assert table.active and not table.match.moves
    table.play(table.rules.parse("e4xe5"))
    driver.step(3)
    assert "You are out of the game" in driver.words


def test_they_may_skip_to_the_result(driver):
    table = elements_knocked_out(driver)
    driver.click("answer:1")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "fire" not in table.match.result().winners


def test_one_who_stays_to_watch_is_not_told_to_wait_for_a_turn(driver):
    table = elements_knocked_out(driver)
    table.watching.paused = True
    driver.click("answer:0", "cell:e2")
    assert driver.scene is table and "Only computers are left" in driver.words


def test_among_humans_it_is_only_a_notice(driver):
    table = elements_knocked_out(driver, "human")
    assert driver.scene is table and "Fire is out of the game" in driver.words


def test_the_log_tells_it_by_name():
    match = knockout_game()
    views = (match.view(None, ply) for ply in (BLOW, BLOW + 1))
    *_, last = PRESENTATIONS["elements"].chronicle(*views, introduce_at(match, BLOW))
    assert CATALOGUE.say(last, "en") == f"{LONG_NAME} is out of the game"


@pytest.mark.parametrize(("marked", "moment"), [((LAST_OF_FIRE,), LAST_OF_FIRE), ((), BLOW)])
def test_a_knockout_is_a_turning_point_however_little_chance_it_cost(driver, marked, moment):
    elements_review_of_a_knockout(driver, marked)
    assert f"moment:{moment}" in driver.controls
    assert driver.words.count("knocked out") == driver.words.count("Knocked out") == 1


def test_a_retry_leaves_the_seat_of_one_who_is_out_as_it_was(driver):
    table = elements_review_of_a_knockout(driver)
    table.match.changes.append(Change(30, "ice", "maestro"))
    driver.app.pop()
    table.jump(52)
    driver.redraw()
    driver.click("retry")
    assert driver.scene.match.players == {"fire": "human", "ice": "human", "wind": "maestro"}


def test_a_blow_that_cost_no_chance_names_whom_it_put_out(driver):
    elements_review_of_a_knockout(driver, marked=())
    row = driver.controls[f"moment:{BLOW}"].rect
    words = [one.block.lines[0] for one in driver.app.frame.written if row.contains(one.rect)]
    assert "María" in words and not any(one[0] in "+\N{MINUS SIGN}" for one in words)
    driver.click(f"moment:{BLOW}")
    assert "is knocked out" in driver.words and "% for" not in driver.words


def test_a_retry_that_knocks_its_player_out_waits_by_its_verdict_which_then_stays_for_a_round(driver):
    def fresh_match():
        setup = Setup("elements", {"fire": "human", "ice": "aprendiz", "wind": "aprendiz"}, position=state.position())
        return Match(state.rules, setup, driver.app.thinker).branch(0, driver.app.thinker)

    state = elements("fire ice wind", e4="fire 1", e5="ice 2", h6="ice 1", b8="wind 1")
    blunder, better = map(state.rules.parse, ("e4xe5", "+e4"))
    play_on(driver.app, fresh_match(), Retry(blunder, Hint(better, Message("hint.forced")), fresh_match))
    (table := driver.scene).play(blunder)
    driver.step(3)
    assert table.watching.paused and len(table.match.moves) == 1
    assert driver.scene is table and "again" in driver.controls and "You are out" in driver.words
    table.watching.paused = False
    driver.until(lambda: len(table.match.moves) > 9)
    assert "again" not in driver.controls and "e4" not in [one.block.lines[0] for one in driver.app.frame.written]


def test_a_duels_result_tells_the_blow(driver):
    driver.sit(humans("elements", "fire water", position=elements(e4="fire 2", e5="water 1").position()), ["e4xe5"])
    driver.until(lambda: driver.showing == "ResultDialog")
    assert "Fire on e4 takes e5 from Water. Only one" in driver.words


def test_the_blow_is_told_and_pictured_though_a_redo_goes_past_it(driver):
    table = elements_knocked_out(driver)
    driver.click("answer:0")
    driver.until(lambda: len(table.match.moves) > 2)
    driver.click("undo")
    assert table.active
    driver.click("redo")
    assert len(table.match.moves) > 2 and driver.showing == "Question"
    assert "Fire's turn · Fire on e4 falls" in driver.words and "Before After" in driver.words


def test_the_move_that_gave_up_the_last_escape_is_fatal_though_the_game_was_lost(driver):
    match = fatal_game()
    judged = list(review(match))
    assert [(one.mark, one.grade) for one in judged] == [(None, None), ("fatal", None), (None, None), (None, None)]
    assert str(judged[1].better) == "fire@d2"
    driver.app.reviews.put(match.record(), judged)
    assert driver.app.reviews.get(match.record()) == judged


def test_a_fatal_move_is_explained_and_a_retry_that_is_as_fatal_is_told_so(driver):
    SCREENS["elements_review_of_a_fatal_move"](driver)
    assert "Fatal move" in driver.words and "Lets Water wipe out Fire with Wind next turn." in driver.words
    assert driver.scene.review.habit("fire").name == "safety"
    view = FATAL.play("earth@h1").view("fire")
    assert [rating_of(view, view.rules.parse(move)).mark for move in ("earth@g1", "fire@f1")] == ["fatal", None]


def test_a_risk_that_no_rival_took_up_is_not_fatal():
    position = elements(e2="fire 1", e4="wind 1", e8="water 3", d8="water 3", supply={"earth": 2, "fire": 1}).position()
    match = Match(FATAL.rules, humans("elements", "fire water", position=position))
    for move in ("earth@h1", "earth@h2"):
        match.submit(move)
    match.give_up("fire")
    assert not any(one.is_fatal for one in review(match))


def test_a_retry_that_loses_the_game_keeps_its_verdict_in_sight(driver):
    SCREENS["elements_review_of_a_fatal_move"](driver)
    driver.click("retry")
    table = driver.scene
    table.hand_over("water", "journeyman")
    driver.make(table.rules.parse("earth@h2"))
    driver.until(lambda: table.match.turn is None and table._announced)
    driver.redraw()
    assert driver.scene is table and {"again", "result"} <= driver.controls.keys()


def test_the_pause_menu_marks_a_seat_that_is_out(driver):
    SCREENS["pause_after_a_knockout"](driver)
    assert driver.showing == "PauseDialog" and driver.words.count("Knocked out") == 1
    assert "give_up:fire" not in driver.controls and "give_up:ice" in driver.controls
