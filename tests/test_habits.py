"""The one piece of advice that a review draws from a player's marked moves."""

from itertools import product

import pytest
from claims import kinds_in_catalogue
from reviews import finished_job, open_review
from screens import SCREENS
from screens.habits import CROWD, DUEL, leaving_allies_out

from game import load_rules
from game.coach.habits import Habit, costliest_habit
from game.messages import LANGUAGES, Message
from game.registry import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_habit_has_advice_and_every_drawback_one_habit(game):
    habits = load_rules(game).coach().habits
    kinds = [kind for group in habits.values() for kind in group]
    assert set(habits) == kinds_in_catalogue(f"{game}.habit.")
    assert len(set(kinds)) == len(kinds) and set(kinds) == kinds_in_catalogue(f"{game}.drawback.")


def test_a_habit_takes_two_moves_and_lists_the_costliest_first():
    match, judged = leaving_allies_out(DUEL, {2: 0.1, 6: 0.3, 7: 0.2})
    _, advice, plies = costliest_habit(match, dict(enumerate(judged)))
    assert (advice.key, plies) == ("elements.habit.allies", [6, 7, 2])
    assert costliest_habit(match, dict(enumerate(judged[:6]))) is None


@pytest.mark.parametrize(("loss", "habit"), [(0.1, "allies"), (0.2, "centre")])
def test_the_costlier_habit_is_told_and_not_the_commoner(loss, habit):
    match, judged = leaving_allies_out(DUEL, {2: 0.1, 6: 0.1, 7: 0.1})
    for ply, better in ((0, "fire@e2"), (1, "water@e8")):
        judged[ply] = judged[ply]._replace(grade="mistake", better=match.rules.parse(better), loss=loss)
    assert costliest_habit(match, dict(enumerate(judged))).advice.key == f"elements.habit.{habit}"


@pytest.mark.parametrize(
    ("seats", "losses", "other"), [(DUEL, {2: 0.1, 6: 0.3}, "water"), (CROWD, {5: 0.1, 6: 0.3}, "ice")]
)
def test_the_overview_gives_the_reviewed_seats_habit_and_shows_its_worst_case(
    driver, monkeypatch, seats, losses, other
):
    match, judged = leaving_allies_out(seats, losses)
    table = open_review(driver, monkeypatch, match.record(), finished_job(judged))
    driver.step(2)
    assert "Bring your allies in early." in driver.words
    assert ("Advice for Fire" in driver.words) == (seats == DUEL)  # a crowd has room for the emblem alone
    assert "over 2 moves" in driver.app.frame.say(driver.controls["habit"].tip)
    driver.click(f"reviewed:{other}")
    assert "habit" not in driver.controls
    driver.click("reviewed:fire", "habit")
    assert driver.scene is table and table.playback.ply == max(losses) and "off the board" in driver.words


@pytest.mark.parametrize("name", ["elements_review_summary_of_six", "multiuniversum_review_summary_of_five"])
def test_all_advice_fits_beside_a_crowd(driver, monkeypatch, name):
    SCREENS[name](driver)
    game = driver.scene.match.rules.game
    for habit, driver.app.language in product(kinds_in_catalogue(f"{game}.habit."), LANGUAGES):
        told = Habit(habit, Message(f"{game}.habit.{habit}"), [0] * 20)
        monkeypatch.setattr(driver.scene.review, "habit", lambda _, told=told: told)
        driver.redraw()
        assert driver.app.frame.say(told.advice) in driver.words
        assert [written.block.lines for written in driver.app.frame.written if written.block.cut] == []
