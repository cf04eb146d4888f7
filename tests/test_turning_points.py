"""Which marked moves a review's overview lists, and where their badges stand."""

import pygame
import pytest
from reviews import made_up_review
from screens import SCREENS
from screens.staging import LONG_NAME, humans

from game.coach.review import grade_of
from game.history import Change
from game.messages import Message
from game.setup import HUMAN
from ui.i18n import CATALOGUE
from ui.scenes.absences import stretches_stood_in
from ui.scenes.explaining import explain_swing
from ui.scenes.graph import plot_of
from ui.scenes.plot import BADGE, _owner


def test_turning_points_do_not_repeat_one_missed_move_and_a_crowd_needs_a_smaller_swing(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire earth ice water wind")).review
    calm = [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    own = [ply for ply, one in enumerate(calm) if one.seat == "fire"][:6]
    for rank, ply in enumerate(own):  # the first three miss one and the same move
        calm[ply] = calm[ply]._replace(grade="blunder", better=calm[own[max(2, rank)]].move, loss=0.3 - rank / 50)
    review.judged = calm
    assert review.turning_points() == [own[0], *own[3:]] and review.costliest() == own
    calm[1:3] = [one._replace(grade="blunder", better=one.move, loss=0.9) for one in calm[1:3]]
    assert review.turning_points() == [own[0], 1, 2, own[3]]
    calm[20:30] = [one._replace(chances=one.chances | {"ice": 0.45}) for one in calm[20:30]]
    assert 30 in review.turning_points()


def test_a_steep_fall_comes_before_the_rivals_slips_unless_the_next_move_undoes_it(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"), chance=0.4).review
    calm = review.judged = [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    slips = [ply for ply, one in enumerate(calm) if one.seat == "ice"][:4]
    for ply in slips:
        calm[ply] = calm[ply]._replace(better=calm[ply].move, loss=0.04)
    calm[30] = calm[30]._replace(chances=calm[30].chances | {"fire": 0.2})
    assert review.turning_points() == slips
    calm[30:] = [one._replace(chances=calm[30].chances) for one in calm[30:]]
    assert review.turning_points() == [*slips[:3], 30]


def test_the_costliest_move_and_the_one_that_decided_the_game_come_before_ones_own_slips(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire earth ice water wind")).review
    calm = review.judged = [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    own, rivals = ([ply for ply, one in enumerate(calm) if one.seat == seat] for seat in ("fire", "ice"))
    costliest, decisive = rivals[1], rivals[6]
    for ply, loss in {**dict.fromkeys(own[:4], 0.03), costliest: 0.09, decisive: 0.06}.items():
        calm[ply] = calm[ply]._replace(better=calm[ply].move, loss=loss)
    won = dict.fromkeys(calm[0].chances, 0.1) | {"fire": 0.6}
    calm[decisive:] = [one._replace(chances=won) for one in calm[decisive:]]
    assert review.turning_points() == sorted([*own[:2], costliest, decisive])


def test_no_inaccuracy_takes_the_place_of_a_blunder_that_was_made_twice(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    calm = [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    first, second, *others = [ply for ply, one in enumerate(calm) if one.seat == "fire"][:6]
    for ply in (first, second):
        calm[ply] = calm[ply]._replace(grade="blunder", better=calm[first].move, loss=0.15)
    for ply in others:
        calm[ply] = calm[ply]._replace(grade="inaccuracy", better=calm[ply].move, loss=0.09)
    review.judged = calm
    assert review.turning_points() == [first, second, *others[:2]]


def test_the_emblem_on_a_rivals_badge_at_the_top_keeps_off_the_legend(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    plot = plot_of(pygame.FRect(0, 50, 400, 200), review, None)
    (spot,) = plot._place_badges(driver.app.frame, {1: plot.at(2, 1)}, []).values()
    assert review.judged[1].seat != review.seat and _owner(spot).top >= plot.rect.top - BADGE / 2


def test_a_swing_is_put_down_to_the_cards_only_where_the_move_showed_one_or_ended_the_turn(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red")).review
    calm, states, told = [one._replace(grade=None, better=None) for one in review.judged], review.match.states(), set()
    for ply in range(14, 40):
        rise = {seat: 0.6 * (seat == calm[ply - 1].seat) for seat in review.seats}
        review.judged = [*calm[: ply - 1], calm[ply - 1]._replace(chances=rise), *calm[ply:]]
        is_open = not states[ply].showed_secret() and states[ply].turn == calm[ply - 1].seat
        told.add((is_open, review.excusing(ply, Message("ok")).key))
    assert {key for is_open, key in told if is_open} == {"review.turned"} and (False, "review.turned_by_cards") in told


def test_the_winners_own_rise_is_a_turning_point_beside_a_wider_swing_and_says_what_the_move_did(driver, monkeypatch):
    seats = ("fire", "earth", "water", "wind")
    table = made_up_review(driver, monkeypatch, humans("elements", " ".join(seats)))
    review, table.review.winners = table.review, {"fire"}
    for ply, one in enumerate(review.judged):
        chances = (0.25, 0.05, 0.05, 0.65) if ply < 20 else (0.25,) * 4 if ply < 30 else (0.55, 0.15, 0.15, 0.15)
        review.judged[ply] = one._replace(chances=dict(zip(seats, chances, strict=True)))
    driver.redraw()
    assert {20, 30} <= set(review.turning_points())
    driver.click("moment:30")
    seat, move = table.match.moves[30]
    reason = table.rules.coach().reason(table.match.view(seat, 30), move)
    assert (
        "+30% for Fire" in driver.words
        and f"Maestro's note for {seat.title()}" in driver.words
        and str(reason) in driver.words
    )
    driver.click("next")
    assert "Maestro's note" not in driver.words


def test_a_turning_point_at_the_end_of_a_turn_shows_the_hand_of_whoever_made_it(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"))
    review, moves = table.review, table.match.moves
    turn = next(ply for ply in range(4, len(moves)) if (moves[ply].seat, moves[ply + 1].seat) == ("yellow", "red"))
    for ply, one in enumerate(review.judged):
        chance = 0.2 + 0.6 * (ply >= turn)
        review.judged[ply] = one._replace(
            chances={"yellow": chance, "red": 1 - chance}, grade=None, better=None, loss=0
        )
    driver.redraw()
    driver.click(f"moment:{turn}")
    assert (table.playback.ply, table.playback.view.seat) == (turn + 1, "yellow")
    driver.click("pause")
    assert table.playback.view.seat == "red"


def test_a_swing_among_cards_names_the_seal_that_came_of_it(driver):
    SCREENS["multiuniversum_review_of_a_hand_that_was_ready"](driver)
    table = driver.scene
    seal = next(ply for ply in range(table.playback.ply, 999) if table.match.moves[ply].move.kind == "seal")
    story = table.presentation.headlines(table.match.view(None, seal + 1))
    told = " ".join(map(driver.app.frame.say, story))
    assert f"at move {seal + 1}, {LONG_NAME} scores: {told}" in driver.words
    assert "Turning point Move" in driver.words and " to play" not in driver.words


def test_the_mistake_that_gave_the_winner_the_lead_for_good_is_listed_before_costlier_ones(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    (winner,), calm = review.winners, [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    (loser,) = set(review.seats) - {winner}
    *earlier, last = [ply for ply, one in enumerate(calm) if one.seat == loser][2:14:2]
    for ply, one in enumerate(calm):
        chance = 0.55 if ply in earlier or ply >= last else 0.45
        review.judged[ply] = one._replace(chances={winner: chance, loser: 1 - chance})
    for ply, loss in {**dict.fromkeys(earlier, 0.2), last: 0.11}.items():
        review.judged[ply] = review.judged[ply]._replace(grade="mistake", better=calm[ply].move, loss=loss)
    assert review.turning_points() == [*earlier[:3], last]


def test_the_overview_counts_the_moves_that_lost_nothing(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire water"), chance=0.5)
    own = [ply for ply, played in enumerate(table.match.moves) if played.seat == table.review.seat]
    assert f"{sum(ply >= 12 for ply in own)} of {len(own)} moves as good as Maestro's" in driver.words
    table.match.mark_assisted()
    driver.redraw()
    assert f"of {len(own)} moves at Maestro's level, with help" in driver.words


def test_every_stretch_that_the_computer_played_for_a_seat_is_known(driver, monkeypatch):
    changes = [Change(ply, "fire", player) for ply, player in ((8, "maestro"), (16, HUMAN), (24, "maestro"))]
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water"), changes).review
    review.seat, moves = "fire", review.match.moves
    veiled = {ply for start, end in stretches_stood_in(review) for ply in range(start, end)}
    own = {ply for ply, played in enumerate(moves) if played.seat == "fire"}
    assert own & veiled == {ply for ply in own if 8 <= ply < 16 or ply >= 24}


def test_a_swing_at_a_draw_is_put_down_to_the_cards(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red")).review
    ply = next(ply for ply, (_, move) in enumerate(review.match.moves) if ply > 12 and move.kind == "search")
    _, told = explain_swing(review, ply)
    assert "cards that came to light" in CATALOGUE.say(told, "en")


@pytest.mark.parametrize(("chance", "is_measured"), [(0.8, True), (0.9, False)])
def test_a_card_game_that_was_never_in_doubt_gives_no_accuracy(driver, monkeypatch, chance, is_measured):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"), chance=chance).review
    assert (review.accuracy("yellow") is not None, review.praise("yellow") is not None) == (is_measured,) * 2


def test_a_wasteful_move_is_not_counted_as_good_as_maestros(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water"), chance=0.5).review
    flawless, ply = review.praise("fire").values["count"], max(review.judged_of("fire"))
    review.judged[ply] = review.judged[ply]._replace(better=review.judged[ply].move, waste=0.1)
    assert review.praise("fire").values["count"] == flawless - 1


def test_a_swing_that_changes_no_figure_names_the_move_that_soon_turned_the_lead(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind")).review
    swing = next(ply for ply, one in enumerate(review.judged) if ply > 12 and one.move.kind == "build")
    turned = swing + 3
    review.scores = [{"fire": 4 + 2 * (ply >= turned), "ice": 5, "wind": 1} for ply in range(len(review.scores))]
    review.judged = [
        one._replace(chances={"fire": 0.9 * (ply >= swing), "ice": 0.9 * (ply < swing), "wind": 0.1})
        for ply, one in enumerate(review.judged)
    ]
    assert f"at move {turned}, Fire overtakes Ice" in CATALOGUE.say(explain_swing(review, swing)[1], "en")


def test_no_slip_of_the_players_takes_the_place_of_a_rivals_mistake(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    calm = [one._replace(grade=None, better=None, loss=0) for one in review.judged]
    slips, mistakes = ([ply for ply, one in enumerate(calm) if one.seat == seat][:4] for seat in ("fire", "water"))
    for ply in slips:
        calm[ply] = calm[ply]._replace(better=calm[ply].move, loss=0.045)
    for ply in mistakes:
        calm[ply] = calm[ply]._replace(grade="mistake", better=calm[ply].move, loss=0.11)
    review.judged = calm
    assert review.turning_points() == mistakes


def test_a_comeback_lists_the_losers_mistake_of_the_turn_that_changed_the_favourite(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    judged, review.winners = review.judged, {"fire"}
    slip = next(ply for ply in range(20, len(judged)) if judged[ply].seat == judged[ply + 1].seat == "water")
    for ply, one in enumerate(judged):
        chance = 0.35 if ply < slip else 0.49 if ply == slip else 0.55
        loss = 0.14 if ply == slip else 0.2 * (one.seat == "fire" and ply < slip)
        marks = {"grade": grade_of(loss), "better": one.move if loss else None, "loss": loss}
        judged[ply] = one._replace(chances={"fire": chance, "water": 1 - chance}, **marks)
    review.choose("fire")
    assert slip in review.turning_points()
