"""Replays and reviews, through the real event loop."""

from dataclasses import replace
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pygame
import pytest
from screens.staging import card_position, card_that, fill_library, humans, moves_of
from screens.tables import elements_attack

from game import load_rules
from game.coach.review import Judged, grade_of
from game.history import Change
from game.match import Match
from game.multiuniversum.moves import MultiuniversumMove
from game.setup import HUMAN
from game.storage.reviews import ReviewStore
from ui.kit.animation import Glides, around
from ui.kit.canvas import Canvas
from ui.kit.theme import DANGER
from ui.scenes.grades import Explanation, Shown, draw_tags, draw_verdict, points_of
from ui.scenes.graph import BADGE, _Plot, score_levels
from ui.scenes.replay import ReplayScene
from ui.scenes.review import Review
from ui.scenes.seats import introduce_at


def reviewing(driver, monkeypatch, marked):
    """A replay of a human against a computer, and a job that ends with marks on these moves."""
    setup = humans("elements", "fire water")
    match = Match(load_rules("elements"), setup)
    for move in moves_of(setup, player="random"):
        match.submit(move)
    match.setup = replace(setup, players={"fire": HUMAN, "water": "aprendiz"})
    match = Match.from_record(match.record())
    job = SimpleNamespace(items=[], done=lambda: bool(job.items), result=lambda: None)
    monkeypatch.setattr(driver.app.coach, "submit", lambda *_: job)
    driver.app.push(ReplayScene(driver.app, match, None, reviewing=True))
    driver.step(2)

    def judge(ply, seat, move):
        better = (
            next(other for other in match.view(seat, ply).legal_moves() if other != move) if ply in marked else None
        )
        return Judged(seat, move, {"fire": 0.5, "water": 0.5}, better and "mistake", better, 0.1 + ply / 1000)

    def finish():
        job.items += [judge(ply, *played) for ply, played in enumerate(match.moves)]
        driver.step(2)

    return driver.app.scenes[-2], finish


def test_a_review_goes_through_one_seats_marks_in_the_order_of_play(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 2, 4, 6})
    finish()
    assert driver.showing == "OverviewDialog" and not table.playback.is_behind and not table.playing
    driver.click("close")

    def visit():
        driver.click("next_mark")
        return table.playback.ply

    assert [visit() for _ in range(4)] == [2, 6, 2, 6]
    assert (f"cell:{table.match.moves[6].move.cell}", DANGER) in table.marks()
    driver.click("overview", "reviewed:water", "first_mark")
    assert [table.playback.ply, visit()] == [1, 4]


def test_the_overview_lists_the_costliest_moves_in_the_order_of_play(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 2, 4, 6, 7})
    assert "Reviewing" in driver.words and "first_mark" not in driver.controls
    finish()
    assert [key for key in driver.controls if key.startswith("moment:")] == [f"moment:{ply}" for ply in (2, 4, 6, 7)]
    driver.click("moment:4")
    assert (driver.scene, table.playback.ply, table.review.seat) == (table, 4, "water")
    assert "Before move 5 of" in driver.words and "in Water's place" in driver.words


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


def test_the_key_moments_stay_put_under_the_pointer_while_grades_come_in(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {0, 1, 2, 4, 6, 7})
    chances = {"fire": 0.5, "water": 0.5}
    table.review.judged = [Judged(*one, chances, "mistake", None, 0.1) for one in table.match.moves[:2]]
    driver.redraw()
    driver.hover("moment:1")
    finish()
    assert moments(driver) == [0, 1] and "Turning points so far" in driver.words
    driver.hover("close")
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


def test_accuracy_is_the_share_of_its_own_chance_that_a_seat_kept_while_the_game_was_open(driver):
    setup = humans("elements", "fire water")
    match = Match(load_rules("elements"), setup)
    for move in moves_of(setup, player="random"):
        match.submit(move)
    judged = [Judged(*one, {"fire": 0.1, "water": 0.9}, None, None, 0.045) for one in match.moves[:10]]
    judged[-1] = judged[-1]._replace(chances={"fire": 0.01, "water": 0.99})
    judged += [Judged(*one, judged[-1].chances, None, None, 0.0) for one in match.moves[10:]]
    driver.app.reviews.put(match.record(), judged)
    driver.app.push(ReplayScene(driver.app, match, None, reviewing=True))
    driver.step(2)
    assert " 55% Human Fire" in driver.words and " 95% Human Water" in driver.words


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


def test_badges_on_the_graph_make_way_for_each_other(driver, monkeypatch):
    _, finish = reviewing(driver, monkeypatch, {2, 3, 4})
    finish()
    written, graph = driver.app.frame.written, driver.controls["graph"].rect
    badges = [one for one in written if one.block.lines == ("?",) and one.layer == written[-1].layer]
    centres = [pygame.Vector2(one.rect.center) for one in badges if graph.contains(one.rect)]
    assert len(centres) == 3 and all(one.distance_to(other) >= BADGE for one, other in combinations(centres, 2))


def made_up_review(driver, monkeypatch, setup, changes=(), chance=0.2):
    """Of a random game in which each of the first twelve moves is a blunder. The overview is open."""
    match = Match(load_rules(setup.game), setup)
    for move in moves_of(setup, player="random"):
        match.submit(move)
    match = Match.from_record(replace(match.record(), changes=tuple(changes)))
    chances = dict.fromkeys(match.players, chance)
    judged = [Judged(seat, move, chances, None, None, 0) for seat, move in match.moves]
    judged[:12] = [one._replace(grade="blunder", better=one.move, loss=0.3) for one in judged[:12]]
    job = SimpleNamespace(items=judged, done=lambda: True, result=lambda: None)
    monkeypatch.setattr(driver.app.coach, "submit", lambda *_: job)
    driver.app.push(table := ReplayScene(driver.app, match, None, reviewing=True))
    driver.step(4)
    return table


def test_a_small_graph_marks_only_the_moves_of_those_whose_lines_it_draws(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow purple red blue green")).review
    for ply in (*range(12), 20):
        plot = _Plot(pygame.FRect(0, 0, 300, 100), review, ply)
        assert len(plot.seats) < 5 and plot.marks
        assert {review.judged[mark].seat for mark in plot.marks} <= set(plot.seats)


def test_the_overview_says_why_a_low_line_cannot_show_a_loss(driver, monkeypatch):
    made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"), chance=0.05)
    assert "already low" in driver.words and "could not see" not in driver.words
    graph = driver.controls["graph"].rect
    badge = next(one for one in driver.app.frame.written if one.block.lines == ("??",) and graph.contains(one.rect))
    driver.post(pygame.MOUSEMOTION, pos=badge.rect.center)
    driver.step(15)
    assert "cards that you could not see" in driver.words


@pytest.mark.parametrize(
    ("changes", "ply", "words"),
    [
        ([Change(4, "fire", "aprendiz", gave_up=True)], 4, "Gave up: the computer plays on"),
        ([Change(4, "fire", "aprendiz"), Change(9, "fire", "maestro")], 4, "The computer takes over"),
        ([Change(4, "fire", "aprendiz"), Change(9, "fire", HUMAN)], None, "Review of the game"),
        ([Change(4, "ice", "aprendiz")], None, "Review of the game"),
    ],
)
def test_the_graph_marks_where_the_computer_took_the_seat_for_good(driver, monkeypatch, changes, ply, words):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"), changes).review
    assert (review.hand_over() and review.hand_over().ply) == ply and words in driver.words
    assert ("takes over" in driver.words or "plays on" in driver.words) == (ply is not None)


def test_a_replay_outlines_the_move_on_show_whichever_way_it_was_reached(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"))
    driver.click("close")
    for key in (*[pygame.K_LEFT] * 5, *[pygame.K_RIGHT] * 3):
        driver.key(key)
        assert table.playback.recent == table.match.view(None, table.playback.ply).events != ()


def test_the_better_move_is_tagged_on_its_own_cell_and_not_on_its_sequels(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"))
    one, ticks = table.review.judged[4], []
    sequel = next(move for move in table.match.view(one.seat, 4).legal_moves() if move.cell != one.move.cell)
    table.review.judged[4] = one._replace(sequel=sequel)
    monkeypatch.setattr("ui.scenes.replay.draw_tags", lambda _, played, better: ticks.append(better.points))
    monkeypatch.setattr(table, "_explain", lambda *_: Explanation("played", None, "better", "reason"))
    driver.click("close")
    table.jump(4)
    driver.redraw()
    assert ticks[-1] == (f"cell:{one.move.cell}",) and f"cell:{sequel.cell}" in dict(table.marks())


def test_the_graph_switches_to_the_score_and_reads_it_off_under_the_pointer(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, set())
    finish()
    driver.hover("graph")
    driver.step(15)
    assert "Fire 50%" in driver.words
    driver.key(pygame.K_g)
    driver.hover("graph")
    driver.step(15)
    words = driver.words
    driver.click("graph")
    scores = table.match.view(None, table.playback.ply).scores()
    assert table.playback.ply > 0 and all(f"{seat.title()} {score}" in words for seat, score in scores.items())
    assert "100%" not in driver.words
    driver.click("graph:chance")
    assert "100%" in driver.words


@pytest.mark.parametrize(
    ("lowest", "highest", "bands", "levels"),
    [(0, 0, 4, [0, 1]), (2, 11, 4, [0, 3, 6, 9, 12]), (-3, 38, 4, [0, 10, 20, 30, 40]), (-9, -1, 2, [-8, 0, 8])],
)
def test_the_scale_of_scores_takes_in_zero_and_spends_no_band_on_a_small_dip(lowest, highest, bands, levels):
    assert score_levels([{"one": lowest, "other": highest}], bands) == levels


def test_a_click_in_the_move_list_goes_after_a_move_but_before_a_marked_one(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1})
    finish()
    driver.click("from_start")
    for number, ply in (("3", 3), ("2", 1)):
        inside = driver.controls["moves"].rect.contains
        row = next(one.rect for one in driver.app.frame.written if one.block.lines == (number,) and inside(one.rect))
        driver.post(pygame.MOUSEMOTION, pos=row.center)
        driver.press_at(row.center)
        driver.step(3)
        assert table.playback.ply == ply
    assert "Mistake" in driver.words  # though it is not the move of the seat under review


def test_a_review_that_plays_stops_at_a_marked_move(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1, 6})
    finish()
    driver.click("close", "pause")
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


def test_a_badge_on_the_graph_names_its_move_and_leads_to_it(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {6})
    finish()
    graph = driver.controls["graph"].rect
    badge = next(one.rect for one in driver.app.frame.written if one.block.lines == ("?",) and graph.contains(one.rect))
    driver.post(pygame.MOUSEMOTION, pos=badge.center)
    driver.step(15)
    assert "Move 7 · Fire Mistake" in driver.words
    driver.press_at(badge.center)
    driver.step(3)
    assert (driver.scene, table.playback.ply) == (table, 6)


def test_in_a_crowd_the_status_line_leaves_out_those_with_no_chance(driver):
    setup = humans("elements", "fire ice wind")
    match = Match(load_rules("elements"), setup)
    for move in moves_of(setup, player="random"):
        match.submit(move)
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


def test_a_verdict_short_of_room_keeps_its_reason(driver):
    def shown(height):
        c = Canvas((1024, 640), "en", driver.app.input, Glides())
        c.theme = driver.scene.theme
        c.begin_scene(on_top=True)
        verdict = Judged("fire", None, {}, "mistake", None, 0.1)
        draw_verdict(c, pygame.FRect(0, 0, 244, height), verdict, told)
        return [one.block.lines[0] for one in c.written[2:]]

    told = Explanation("Played this", "Alas", "Better that", "Because")
    assert [shown(height) for height in (200, 139, 118)] == [list(told), list(told[1:]), list(told[2:])]


def test_each_move_is_credited_to_whoever_held_its_seat(driver):
    setup = humans("elements", "fire water", names={"fire": "Begoña"})
    table = driver.sit(setup, moves_of(setup, 1))
    table.hand_over("fire", "aprendiz")
    driver.redraw()
    assert "Begoña's turn" in driver.words
    holders = [introduce_at(table.match, ply)["fire"] for ply in (0, 1)]
    assert [(who.name == "Begoña", who.kind) for who in holders] == [(True, "human"), (False, "computer")]


def test_tags_on_one_card_name_its_two_uses_and_keep_apart(driver):
    table = driver.sit(card_position("yellow red", [card := card_that("search")]))
    played, better = (
        Shown((f"card:{card}",), table.presentation.name_move(table.playback.view, MultiuniversumMove(kind, card)))
        for kind in ("discard", "search")
    )
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, played, better)
    left, right = c.written
    assert [*left.block.lines, *right.block.lines] == ["Discard", "Search"] and left.rect.right < right.rect.left
    assert max(left.rect.centery, right.rect.centery) < c.landmarks[f"card:{card}"].top


def test_a_tag_names_its_move_though_the_other_has_no_name(driver):
    driver.sit(card_position("yellow red", ["c04"]))
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, Shown(("pass",)), Shown(("card:c04",), "Move"))
    assert [one.block.lines for one in c.written] == [("Played",), ("Move",)]


def test_a_seat_that_a_human_left_is_reviewed_on_the_humans_moves(driver):
    setup = humans("elements", "fire water")
    match = Match(load_rules("elements"), setup)
    for move in moves_of(setup, player="random"):
        match.submit(move)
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


@pytest.mark.parametrize(("before", "after", "luck"), [(0.5, 0.48, "lucky"), (0.5, 0.3, None), (0.03, 0.0, "doomed")])
def test_a_move_is_lucky_only_if_the_graph_could_have_fallen_and_did_not(driver, before, after, luck):
    setup = humans("multiuniversum", "yellow red")
    match = driver.sit(setup, moves_of(setup, player="random")).match
    review = Review(match, SimpleNamespace(submit=lambda *_: None), driver.app.reviews)
    seat, move = match.moves[1]
    review.judged = [Judged(seat, move, {seat: chance}, "blunder", move, 0.16) for chance in (before, after)]
    assert review.luck(1) == luck


@pytest.mark.parametrize("place", range(1, 6))
@pytest.mark.parametrize("spot", ["portal", "transformer"])
def test_a_tag_keeps_off_the_top_bar_and_a_portals_points_and_tools(driver, spot, place):
    driver.sit(card_position("yellow red", ["c04"]))
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, Shown((f"{spot}:{place}",), "Reorder"), Shown())
    portal = driver.controls[f"portal:{place}"].rect
    bands = [pygame.FRect(portal.x, y, portal.w, 0.3 * portal.h) for y in (portal.y, portal.bottom - 0.3 * portal.h)]
    assert c.written[0].rect.collidelist([c.landmarks["status"], *bands]) < 0


def test_the_two_moves_on_one_cell_take_signs_that_keep_apart_and_within_it(driver, monkeypatch):
    elements_attack(driver)
    c, signs = Canvas((1024, 640), "en", driver.app.input, Glides()), {}
    c.landmarks = driver.app.frame.landmarks
    monkeypatch.setattr("ui.scenes.grades.tick", lambda _, at, size, good: signs.update({good: around(at, size)}))
    draw_tags(c, Shown(("cell:e4",)), Shown(("cell:e4",)))
    assert not c.written and not signs[True].colliderect(signs[False])
    assert all(c.landmarks["cell:e4"].inflate(4, 4).contains(sign) for sign in signs.values())


def test_escape_goes_back_from_a_moment_to_the_overview_and_then_out(driver, monkeypatch):
    _, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.key(pygame.K_RETURN)
    assert driver.scene.playback.ply == 2
    for scene in ("OverviewDialog", "MenuScene"):
        driver.key(pygame.K_ESCAPE)
        assert driver.showing == scene
