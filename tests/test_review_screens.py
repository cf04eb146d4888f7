"""Replays and reviews, through the real event loop."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pygame
import pytest
from positions import ELEMENTS, elements
from reviews import finished_job, made_up_review, open_review, reviewing
from screens.staging import fill_library, finished_match, humans, moves_of

from game import load_rules
from game.coach.review import Judged, grade_of
from game.history import Change
from game.match import Match
from game.setup import HUMAN
from game.storage.reviews import ReviewStore
from ui.kit.theme import DANGER
from ui.scenes.grades import points_of
from ui.scenes.replay import ReplayScene
from ui.scenes.review import Review
from ui.scenes.seats import introduce, introduce_at, shortened


def test_a_review_goes_through_one_seats_marks_in_the_order_of_play(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 2, 4, 6})
    finish()
    assert driver.showing == "OverviewDialog" and not table.playback.is_behind and not table.playing
    driver.click("from_start")

    def visit():
        driver.click("next_mark")
        return table.playback.ply

    assert [visit() for _ in range(2)] == [2, 6]
    assert (f"cell:{table.match.moves[6].move.cell}", DANGER) in table.marks()
    driver.click("overview", "reviewed:water", "first_mark")
    assert [table.playback.ply, visit()] == [1, 4]


def test_a_seat_with_no_marks_goes_through_the_games_turning_points(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 4})
    finish()
    assert table.review.marked() == [] and "Go through the turning points" in driver.words
    driver.click("first_mark")
    assert table.playback.ply == 1 and "1/2 · Next turning point" in driver.words
    driver.click("next_mark")
    assert (table.playback.ply, table.review.seat) == (4, "fire")
    driver.click("next_mark")
    assert driver.showing == "OverviewDialog"


def test_a_row_joins_the_tour_of_turning_points_for_a_seat_with_no_marks(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 4})
    finish()
    driver.click("moment:1")
    assert table.review.seat == "fire" and "1/2 · Next turning point" in driver.words


@pytest.mark.parametrize(("other", "short"), [("Begoña", ["María"]), ("María Paz", [])])
def test_a_long_name_shortens_to_a_first_name_that_no_other_player_has(other, short):
    rules, players = load_rules("elements"), {"fire": "human", "water": "human"}
    seats = introduce(rules, players, {"fire": "María Fernanda", "water": other})
    assert shortened("fire", rules, seats) == ("María Fernanda", *short, rules.seat_name("fire"))


def test_the_overview_lists_the_costliest_moves_in_the_order_of_play(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 2, 4, 6, 7})
    assert "Reviewing" in driver.words and "first_mark" not in driver.controls
    finish()
    assert [key for key in driver.controls if key.startswith("moment:")] == [f"moment:{ply}" for ply in (2, 4, 6, 7)]
    driver.click("moment:4")
    assert (driver.scene, table.playback.ply, table.review.seat) == (table, 4, "water")
    assert "Before move 5 of" in driver.words and "advice for Water" in driver.words


def moments(driver):
    return [int(key.removeprefix("moment:")) for key in driver.controls if key.startswith("moment:")]


def test_a_review_that_was_left_halfway_goes_on_from_there(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 2})
    job = table.review._job
    finish()
    whole, driver.app.reviews.folder = job.items, driver.app.reviews.folder / "empty"
    asked = []

    def submit(_function, _record, start):
        asked.append(start)
        return SimpleNamespace(items=whole[start : 7 * len(asked)], done=lambda: False)

    monkeypatch.setattr(driver.app.coach, "submit", submit)
    for _ in range(3):
        driver.app.unwind()
        driver.app.push(again := ReplayScene(driver.app, table.match, None, reviewing=True))
        driver.step(2)
    assert asked == [0, 7, 14] and again.review.judged == whole[:21]


def on_an_early_moment(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {0, 1, 2, 4, 6, 7})
    chances = {"fire": 0.5, "water": 0.5}
    table.review.judged = [Judged(*one, chances, "mistake", None, 0.1) for one in table.match.moves[:2]]
    driver.redraw()
    driver.hover("moment:1")
    return table, finish


def test_the_key_moments_stay_put_under_the_pointer_while_grades_come_in(driver, monkeypatch):
    _, finish = on_an_early_moment(driver, monkeypatch)
    finish()
    assert moments(driver) == [0, 1] and "Turning points so far" in driver.words
    driver.hover("close")
    assert moments(driver) == [0, 2, 6, 7] and "so far" not in driver.words


def test_a_pointer_left_over_the_key_moments_does_not_hold_them_back(driver, monkeypatch):
    table, finish = on_an_early_moment(driver, monkeypatch)
    covered = driver.scene
    driver.app.pop()
    driver.app.push(type(covered)(driver.app, table.review, covered.seek, False))
    driver.redraw()
    finish()
    assert moments(driver) == [0, 2, 6, 7] and "so far" not in driver.words


def test_the_key_moments_are_the_games_costliest_and_then_the_reviewed_seats(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, set(range(14)))
    finish()
    for seat in ("fire", "water"):
        driver.click(f"reviewed:{seat}")
        assert moments(driver) == [*[ply for ply in range(13) if table.match.moves[ply].seat == seat][-3:], 13]


@pytest.mark.parametrize("loss", [0.05, 0.0951, 0.1, 0.1499, 0.15, 0.29])
def test_a_loss_is_shown_as_a_figure_of_its_own_grade(loss):
    assert grade_of(points_of(loss) / 100) == grade_of(loss) and 0 <= loss - points_of(loss) / 100 < 0.01


def test_accuracy_is_the_cubed_share_of_its_own_chance_that_a_seat_kept_while_the_game_was_open(driver):
    setup = humans("elements", "fire water")
    match = finished_match(setup)
    judged = [Judged(*one, {"fire": 0.1, "water": 0.9}, None, None, 0.045) for one in match.moves[:14]]
    judged[-1] = judged[-1]._replace(chances={"fire": 0.01, "water": 0.99})
    judged += [Judged(*one, judged[-1].chances, None, None, 0.0) for one in match.moves[14:]]
    driver.app.reviews.put(match.record(), judged)
    driver.app.push(ReplayScene(driver.app, match, None, reviewing=True))
    driver.step(2)
    assert " 16% Human Fire" in driver.words and " 85% Human Water" in driver.words
    driver.scene.review.judged = judged[:6]
    assert driver.scene.review.accuracy("fire") is None


def test_the_overview_gives_the_final_scores(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, set())
    finish()
    for seat, score in table.match.result().scores.items():
        row = driver.controls[f"reviewed:{seat}"].rect
        figures = [one for one in driver.app.frame.written if row.contains(one.rect)]
        figures = [one for one in figures if one.layer == figures[-1].layer]
        assert max(figures, key=lambda one: one.rect.x).block.lines == (str(score),)


@pytest.mark.parametrize(("player", "seat"), [(HUMAN, "fire"), ("aprendiz", "water")])
def test_a_review_starts_on_a_human_or_else_on_the_winner(player, seat):
    match, rng = Match(load_rules("elements"), humans("elements", "fire water")), Random(1)
    while match.turn:
        match.submit(rng.choice(match.view(match.turn).legal_moves()))
    match.setup = replace(match.setup, players={"fire": player, "water": "aprendiz"})
    review = Review(Match.from_record(match.record()), SimpleNamespace(submit=lambda *_: None), ReviewStore())
    assert (review.winners, review.seat) == ({"water"}, seat)


def test_a_replay_outlines_the_move_on_show_whichever_way_it_was_reached(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"))
    driver.click("from_start", "last")
    for key in (*[pygame.K_LEFT] * 5, *[pygame.K_RIGHT] * 3):
        driver.key(key)
        assert table.playback.recent == table.match.view(None, table.playback.ply).events != ()


def test_a_review_that_plays_stops_at_a_marked_move(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 6})
    finish()
    driver.click("from_start", "pause")
    driver.step(100)
    assert table.playback.ply == 6 and not table.playing


def test_a_finished_review_is_not_worked_out_again(driver, monkeypatch):
    _, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.app.unwind()
    driver.app.reviews = ReviewStore()
    table, _ = reviewing(driver, monkeypatch, set())
    assert table.review.is_done and table.review.marked() == [2]


def test_the_list_and_the_status_line_name_the_move_that_is_being_animated(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.click("moment:2")
    driver.app.settings.speed = "slow"
    for number in (3, 4):
        driver.key(pygame.K_RIGHT)
        assert table.playback.before and f"Move {number} of" in driver.words and table.log.current == number - 1


def test_in_a_crowd_the_status_line_leaves_out_those_with_no_chance(driver):
    setup = humans("elements", "fire ice wind")
    match = finished_match(setup)
    chances = {"fire": 0.004, "ice": 0.696, "wind": 0.3}
    driver.app.reviews.put(match.record(), [Judged(*played, chances, None, None, 0.0) for played in match.moves])
    driver.app.push(ReplayScene(driver.app, match, None, reviewing=True))
    driver.step(2)
    driver.click("from_start", "next")
    assert "Chance to win: Ice 70% and Wind 30%" in driver.words


def test_a_replay_plays_by_itself_until_it_is_touched(driver):
    fill_library(driver)
    driver.click("library", "replay:0")
    driver.step(30)
    assert driver.scene.playback.ply > 1
    driver.click("first")
    driver.step(30)
    assert driver.scene.playback.ply == 0


def test_each_move_is_credited_to_whoever_held_its_seat(driver):
    setup = humans("elements", "fire water", names={"fire": "Begoña"})
    table = driver.sit(setup, moves_of(setup, 1))
    table.hand_over("fire", "aprendiz")
    driver.redraw()
    assert "Begoña's turn" in driver.words
    holders = [introduce_at(table.match, ply)["fire"] for ply in (0, 1)]
    assert [(who.name == "Begoña", who.kind) for who in holders] == [(True, "human"), (False, "computer")]


def test_a_seat_that_a_human_left_is_reviewed_on_the_humans_moves(driver):
    setup = humans("elements", "fire water")
    match = finished_match(setup)
    match = Match.from_record(replace(match.record(), changes=(Change(5, "fire", "aprendiz"),)))
    chances = {"fire": 0.5, "water": 0.5}
    judged = [Judged(*one, chances, "mistake", one.move, 0.1 + ply / 1e4) for ply, one in enumerate(match.moves)]
    driver.app.reviews.put(match.record(), judged)
    review = Review(match, None, driver.app.reviews)
    assert review.marked() == [0, 2, 3] and review.costliest()[1:4] == [3, 2, 0]
    assert set(review.judged_of("fire")) == {0, 2, 3}
    blunder = min(review.stood_in)
    review.judged[blunder] = judged[blunder]._replace(grade="blunder", loss=0.8)
    assert review.costliest()[:4] == [blunder, 3, 2, 0] and review.marked() == [0, 2, 3]


def test_escape_goes_back_from_a_moment_to_the_overview_and_then_out(driver, monkeypatch):
    _, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.key(pygame.K_RETURN)
    assert driver.scene.playback.ply == 2
    for scene in ("OverviewDialog", "MenuScene"):
        driver.key(pygame.K_ESCAPE)
        assert driver.showing == scene


def test_closing_the_overview_leads_back_to_where_it_was_asked_for(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.click("from_start", "overview", "close")
    assert driver.scene is table
    driver.app.unwind()
    reviewing(driver, monkeypatch, {2})
    driver.click("close")
    assert driver.showing == "MenuScene"


def test_the_list_of_moves_tells_all_of_an_automatons_turn(driver):
    match = Match(load_rules("multiuniversum"), humans("multiuniversum", "blue"))
    while match.turn:
        match.submit("pass") if match.is_human(match.turn) else match.poll()
    driver.app.push(table := ReplayScene(driver.app, match, None))
    table._seek(len(match.moves))
    driver.redraw()
    automaton = table.playback.view.table.automaton
    last = table.rules.portals[table.playback.view.table.sealed[automaton][-1]]
    assert f"Seals {last.name.en}" in driver.words


def test_the_button_for_the_next_mark_calls_a_player_by_name(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire water", names={"fire": "Ana"}))
    driver.click("from_start")
    for ply, label in ((1, "Ana: next marked move"), (20, "Ana: first marked move")):
        table.jump(ply)
        driver.redraw()
        assert label in driver.words


def test_a_verdict_calls_a_rival_by_name(driver, monkeypatch):
    position = elements(e4="fire 2", e5="water 3", actions=1).position()
    match = Match(ELEMENTS, humans("elements", "fire water", position=position, names={"water": "Inés"}))
    match.submit(played := ELEMENTS.parse("earth@h1"))
    match.give_up("fire")
    judged = Judged("fire", played, {"fire": 0.0, "water": 1.0}, "blunder", ELEMENTS.parse("+e4"), 0.5)
    table = open_review(driver, monkeypatch, match.record(), finished_job([judged]))
    driver.click("from_start")
    table.jump(0)
    driver.redraw()
    assert "Lets Inés wipe out Fire next turn" in driver.words


def test_a_rivals_turning_point_is_only_a_visit_and_the_last_mark_leads_to_the_overview(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {0, 1})
    finish()
    driver.click("moment:1")
    assert table.review.seat == "water" and "1/1 · To the overview" in driver.words
    driver.click("next_mark")
    assert driver.showing == "OverviewDialog" and table.review.seat == "fire"


def test_a_seat_with_no_marks_and_a_high_chance_is_told_why_and_not_that_it_won(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, set())
    finish()
    table.review.judged = [one._replace(chances={"fire": 0.99, "water": 0.01}) for one in table.review.judged]
    driver.redraw()
    assert "yours stayed too high" in driver.words


def test_a_click_on_a_replays_last_position_does_not_point_at_a_button_that_is_off(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire water"))
    driver.click("from_start", "last")
    table.refuse_waiting()
    driver.redraw()
    assert "Step back" in driver.words and "This is a replay" not in driver.words


@pytest.mark.parametrize(("level", "is_advised"), [("journeyman", True), ("maestro", False)])
def test_a_harder_level_is_advised_only_if_there_is_one(driver, monkeypatch, level, is_advised):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water", level=level), chance=0.9).review
    assert ("harder level" in driver.app.frame.say(review.why_unmarked())) == is_advised
