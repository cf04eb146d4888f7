"""A review's graph: its scales, its marks and what it reads off."""

from itertools import combinations, pairwise

import pygame
import pytest
from reviews import made_up_review, review_marking_every_move, reviewing
from screens import SCREENS
from screens.staging import LONG_NAME, humans

from game.coach.review import Judged
from game.history import Change
from game.messages import Message
from game.setup import HUMAN
from ui.i18n import CATALOGUE
from ui.scenes.absences import departure
from ui.scenes.graph import plot_of
from ui.scenes.plot import BADGE, FEWEST_BADGES, MOST_BADGES, _owner, score_levels

CARDS, COINS = humans("multiuniversum", "yellow red"), humans("elements", "fire water")


def test_badges_on_the_graph_make_way_for_each_other(driver, monkeypatch):
    _, finish = reviewing(driver, monkeypatch, {2, 3, 4})
    finish()
    written, graph = driver.app.frame.written, driver.controls["graph"].rect
    badges = [one for one in written if one.block.lines == ("?",) and one.layer == written[-1].layer]
    centres = [pygame.Vector2(one.rect.center) for one in badges if graph.contains(one.rect)]
    assert len(centres) == 3 and all(one.distance_to(other) >= BADGE for one, other in combinations(centres, 2))


def test_a_small_graph_marks_only_the_moves_of_those_whose_lines_it_draws(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow purple red blue green")).review
    review.measure = "score"
    for ply in (*range(12), 20):
        plot = plot_of(pygame.FRect(0, 0, 300, 100), review, ply)
        assert len(plot.seats) < 5 and plot.marks
        assert {review.judged[mark].seat for mark in plot.marks} <= set(plot.seats)


@pytest.mark.parametrize("ply", [None, 7])
@pytest.mark.parametrize("reviewed", ["yellow", "blue"])
def test_a_crowds_chances_are_bands_as_thick_as_each_chance(driver, monkeypatch, reviewed, ply):
    chances = {"yellow": 0.1, "purple": 0.4, "red": 0, "blue": 0.3, "green": 0.2}
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", " ".join(chances))).review
    review.judged = [one._replace(chances=chances) for one in review.judged]
    review.choose(reviewed)
    plot = plot_of(pygame.FRect(0, 0, 400, 200), review, ply)
    assert plot.seats[::-1] == [*(seat for seat in review.match.players if seat != reviewed), reviewed]
    tops = [200, *(plot.edge(seat)[5][1] for seat in plot.seats)]
    for seat, (lower, upper) in zip(plot.seats, pairwise(tops), strict=True):
        assert lower - upper == pytest.approx(200 * chances[seat])
        assert plot.point(5, seat)[1] == pytest.approx((lower + upper) / 2)


@pytest.mark.parametrize(
    ("changes", "ply", "words"),
    [
        ([Change(4, "fire", "aprendiz", gave_up=True)], 4, "Gave up: the computer plays on"),
        ([Change(4, "fire", "aprendiz"), Change(9, "fire", "maestro")], 4, "The computer takes over"),
        ([Change(4, "fire", "aprendiz"), Change(9, "fire", HUMAN)], 4, "The computer takes over"),
        ([Change(4, "fire", "aprendiz"), Change(9, "fire", HUMAN), Change(9, "fire", "maestro")], 4, "takes over"),
        ([Change(4, "ice", "aprendiz")], None, "Review of the game"),
    ],
)
def test_the_graph_marks_where_the_computer_first_took_the_seat(driver, monkeypatch, changes, ply, words):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"), changes).review
    if ply and not changes[0].gave_up:  # the rule stands at the computer's first move
        ply = next(later for later, played in enumerate(review.match.moves) if later >= ply and played.seat == "fire")
    assert (departure(review) and departure(review)[1]) == ply and words in driver.words
    assert ("takes over" in driver.words or "plays on" in driver.words) == (ply is not None)
    review.judged = review.judged[:6]
    driver.redraw()
    assert "takes over" not in driver.words and "plays on" not in driver.words


def test_the_graph_switches_to_the_score_and_reads_it_off_under_the_pointer(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, set())
    finish()
    driver.hover("graph")
    driver.step(15)
    assert "Fire: 50%" in driver.words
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


def test_no_badge_is_left_out_where_the_line_lies_on_the_floor(driver, monkeypatch):
    made_up_review(driver, monkeypatch, humans("elements", "fire water"), chance=0.0)
    written, graph = driver.app.frame.written, driver.controls["graph"].rect.inflate(BADGE, 0)
    assert (
        sum(
            one.block.lines == ("??",) and graph.contains(one.rect) for one in written if one.layer == written[-1].layer
        )
        == FEWEST_BADGES
    )


def test_the_overview_says_how_many_marks_it_leaves_out(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water"), chance=0.0).review
    assert f"Showing {FEWEST_BADGES} of {len(review.costliest())} marked moves" in driver.words


def test_a_seat_with_many_marks_gets_more_badges(driver, monkeypatch):
    review = review_marking_every_move(driver, monkeypatch, humans("elements", "fire water")).review
    assert len(plot_of(driver.controls["graph"].rect, review, None).marks) == MOST_BADGES < len(review.marked())


@pytest.mark.parametrize("fall", [20, 40])
def test_the_hand_overs_label_keeps_off_a_line_that_falls_beside_it(driver, monkeypatch, fall):
    review = made_up_review(driver, monkeypatch, humans("elements", "fire water")).review
    plot = plot_of(pygame.FRect(0, 0, 800, 150), review, None)
    plot.values = [{"fire": 0.95 if ply < fall else 0} for ply in range(plot.moves + 1)]
    label = plot.clearest_beside(plot.at(fall - 3, 0)[0], (130, 17))
    points = [plot.at(ply, one["fire"]) for ply, one in enumerate(plot.values)]
    assert not any(label.clipline(*part) for part in pairwise(points))


@pytest.mark.parametrize(("setup", "words"), [(COINS, "through no mistake"), (CARDS, "given what was known")])
def test_a_plunge_that_is_not_the_movers_fault_says_so(driver, monkeypatch, setup, words):
    table = made_up_review(driver, monkeypatch, setup, chance=0.5)
    one = table.review.judged[14]
    table.review.judged[14] = one._replace(chances=one.chances | {one.seat: 0.1})
    driver.click("from_start")
    for ply in (14, 15, 16):
        table.jump(ply)
        driver.redraw()
        assert (words in driver.words) == (ply == 15)


def test_the_pointer_on_a_badge_reads_the_chances_that_its_move_led_to(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {4})
    finish()
    table.review.judged[4] = table.review.judged[4]._replace(chances={"fire": 0.38, "water": 0.62})
    assert "Water: 62% · Fire: 38%" in CATALOGUE.say(
        plot_of(pygame.FRect(0, 0, 400, 200), table.review, None).reading(4), "en"
    )


def test_one_who_gave_up_before_moving_is_not_blamed_for_the_computers_moves(driver, monkeypatch):
    table = made_up_review(
        driver, monkeypatch, humans("elements", "fire ice wind"), [Change(0, "fire", "aprendiz", True)]
    )
    assert table.review.seat == "fire" and table.review.is_shared("fire") and not table.review.marked()


@pytest.mark.parametrize(("chance", "measure", "other"), [(0.5, "chance", "score"), (0.99, "score", "chance")])
def test_a_game_that_was_never_in_doubt_opens_on_its_scores(driver, monkeypatch, chance, measure, other):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"), chance=chance).review
    assert review.measure == measure
    driver.click(f"graph:{other}")
    assert review.measure == other


@pytest.mark.parametrize(
    ("game", "seats", "before", "after", "shown", "words"),
    [
        (
            "elements",
            "fire ice wind",
            (0, 0, 1),
            (0, 1, 0),
            "for Ice +100%",
            ", all but beaten, tipped the game",
        ),
        (
            "elements",
            "fire ice wind",
            (0.2, 0, 0.8),
            (0.9, 0, 0.1),
            "for Fire +70%",
            "mattered more than it seemed",
        ),
        ("multiuniversum", "yellow red", (0.1, 0.9), (0.6, 0.4), "for Yellow +50%", "the cards in hand or uncovered"),
        ("multiuniversum", "yellow red", (0.1, 0.9), (0.4, 0.6), None, None),
    ],
)
def test_a_steep_fall_with_no_mark_is_a_turning_point(driver, monkeypatch, game, seats, before, after, shown, words):
    review = made_up_review(driver, monkeypatch, humans(game, seats)).review
    turn = next(ply for ply, one in enumerate(review.judged) if ply > 12 and one.seat == seats.split()[0])
    review.judged = [
        one._replace(chances=dict(zip(seats.split(), before if ply < turn else after, strict=True)))
        for ply, one in enumerate(review.judged)
    ]
    driver.redraw()
    assert len(review.turning_points()) == 4 and (turn in review.turning_points()) == bool(words)
    if words:
        assert shown in driver.words
        driver.click(f"moment:{turn}")
        assert driver.scene.playback.ply == turn + 1 and words in driver.words


def test_rows_that_are_left_over_go_to_steep_falls_told_from_the_reviewed_side(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red")).review
    falls = {10: 0.2, 15: 0.1, 20: -0.25, 25: 0.16}
    chances = [0.5 - sum(size for at, size in falls.items() if at <= ply) for ply in range(len(review.judged))]
    review.judged = [
        one._replace(chances={"yellow": chance, "red": 1 - chance}, grade=None, better=None, loss=0)
        for one, chance in zip(review.judged, chances, strict=True)
    ]
    assert review.turning_points() == [10, 20, 25] and [stop.ply for stop in review.stops()] == [11, 21, 26]
    assert [review.shift(ply) for ply in (10, 20)] == [(pytest.approx(gain), "yellow") for gain in (-0.2, 0.25)]
    driver.redraw()
    assert "+25%" in driver.words


def test_the_seats_own_plunge_is_a_turning_point_beside_a_steeper_one(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red")).review
    for ply, one in enumerate(review.judged):
        chance = 0.8 if ply < 20 else 0.1 if ply < 25 else 0.95
        review.judged[ply] = one._replace(chances={"yellow": chance, "red": 1 - chance})
    assert review.turning_points()[2:] == [20, 25]


def test_a_swing_as_a_scoring_turn_begins_is_put_down_to_that_players_cards(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red green")).review
    moves, scores, told = review.match.moves, review.scores, {}
    starts = [ply for ply in range(2, len(moves)) if moves[ply].seat != moves[ply - 1].seat]
    for start, end in pairwise(starts):
        last, mover = moves[start - 1].seat, moves[start].seat
        (third,) = set(scores[0]) - {last, mover}
        before, after = {last: 0.1, mover: 0.1, third: 0.8}, {last: 0.1, mover: 0.8, third: 0.1}
        review.judged = [
            Judged(seat, move, before if ply < start - 1 else after, None, None, 0)
            for ply, (seat, move) in enumerate(moves)
        ]
        key = review.excusing(start, Message("review.title")).key
        told.setdefault(key, set()).add(scores[end][mover] > scores[start][mover])
    assert told == {"review.held_by_next": {True}, "review.turned_by_cards": {False}}


def test_only_a_player_who_was_safe_to_the_end_is_told_to_try_a_harder_level(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"), chance=0.99).review
    assert review.why_unmarked().key == "review.never_in_doubt"
    review.judged[-1] = review.judged[-1]._replace(chances={"yellow": 0, "red": 1})
    assert review.why_unmarked().key == "review.no_marks"


@pytest.mark.parametrize(("chance", "figure"), [(0.999, ">99%"), (0.001, "<1%"), (0.99, "99%")])
def test_no_chance_is_called_certain_while_the_game_goes_on(driver, monkeypatch, chance, figure):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire water"), chance=chance)
    driver.click("from_start")
    table.jump(20)
    driver.redraw()
    assert f"Fire {figure}" in driver.words


@pytest.mark.parametrize("seats", ["fire water", "fire earth ice water wind lightning"])
def test_each_listed_turning_point_has_its_badge_and_no_badge_hides_an_emblem(driver, monkeypatch, seats):
    review = made_up_review(driver, monkeypatch, humans("elements", seats)).review
    # The gravest are all one miss, so that the list prefers others.
    review.judged = [
        one._replace(grade="blunder", loss=0.3 - ply / 1000, better=review.judged[ply * (ply > 20)].move)
        for ply, one in enumerate(review.judged)
    ]
    plot = plot_of(pygame.FRect(0, 0, 400, 200), review, None)
    assert set(review.turning_points()) <= set(plot.marks)
    points, plot._moments = {ply: plot.at(ply + 1, 0.5) for ply in range(8)}, [0]
    assert list(plot._place_badges(driver.app.frame, points, [])) == [0]  # the others crowd it, and are dots
    plot._moments = list(points)
    spots = plot._place_badges(driver.app.frame, points, [])
    emblems = {ply: _owner(spot) for ply, spot in spots.items() if review.judged[ply].seat != review.seat}
    assert emblems and not any(
        emblems[ply].colliderect(spots[other]) for ply in emblems for other in spots if other != ply
    )


def test_a_turning_point_at_which_the_mover_fell_says_that_it_was_no_mistake(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, COINS).review
    turn = next(ply for ply, one in enumerate(review.judged) if ply > 12 and one.seat == "fire")
    review.judged = [
        one._replace(chances={"fire": 0.9, "water": 0.1} if ply < turn else {"fire": 0.3, "water": 0.7})
        for ply, one in enumerate(review.judged)
    ]
    driver.redraw()
    assert "not a mistake" in driver.words and "for Fire" not in driver.words


def test_turning_points_are_the_gravest_even_after_the_player_has_left_the_table(driver, monkeypatch):
    gives_up = [Change(12, "fire", "aprendiz", True)]
    review = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"), gives_up).review
    review.judged = [
        one._replace(grade=None, better=None, loss=0)
        if one.seat == "fire"
        else one._replace(grade="mistake", better=one.move, loss=0.1 + ply / 2000)
        for ply, one in enumerate(review.judged)
    ]
    assert [ply < 12 for ply in review.turning_points()] == [False] * 4


@pytest.mark.parametrize(("after", "is_noted"), [(0.3, True), (0.09, False)])
def test_a_slight_mark_is_called_lucky_where_the_line_rose_by_more(driver, monkeypatch, after, is_noted):
    review = made_up_review(driver, monkeypatch, CARDS).review
    review.judged = [
        one._replace(grade=None, better=None, loss=0, chances=dict.fromkeys(one.chances, 0.08 if ply < 5 else after))
        for ply, one in enumerate(review.judged)
    ]
    review.judged[5] = review.judged[5]._replace(grade="inaccuracy", better=review.judged[5].move, loss=0.05)
    driver.redraw()
    assert ("got lucky" in driver.words) == is_noted


def test_the_rivals_mistake_that_made_the_winner_the_favourite_outweighs_the_players_own_lesser_ones(
    driver, monkeypatch
):
    review = made_up_review(driver, monkeypatch, COINS).review
    turn = next(ply for ply, one in enumerate(review.judged) if ply > 12 and one.seat == "water")
    review.winners, losses = {"fire"}, {0: 0.4, turn: 0.25}
    review.judged = [
        one._replace(
            chances={"fire": 0.4, "water": 0.6} if ply < turn else {"fire": 0.65, "water": 0.35},
            grade="mistake" if one.seat == "fire" or ply == turn else None,
            better=one.move,
            loss=losses.get(ply, 0.13 * (one.seat == "fire")),
        )
        for ply, one in enumerate(review.judged)
    ]
    assert turn in review.turning_points()


def test_a_visit_to_a_fall_tells_of_it_though_the_next_move_is_marked(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"))
    for ply, one in enumerate(table.review.judged):
        chance = 0.9 if ply < 20 else 0.1
        one = one._replace(chances={"yellow": chance, "red": 1 - chance}, grade=None, better=None, loss=0)
        table.review.judged[ply] = one._replace(grade="blunder", better=one.move, loss=0.3) if ply == 21 else one
    driver.redraw()
    for moment, words in ((20, "Move 21 of"), (21, "Before move 22")):
        driver.click(f"moment:{moment}")
        assert words in driver.words and ("retry" in driver.controls) == (moment == 21)
        driver.click("overview")


def test_a_rise_that_several_seats_pay_for_is_a_turning_point_beside_a_steeper_marked_fall(driver, monkeypatch):
    seats = ("fire", "earth", "ice", "water", "wind")
    review = made_up_review(driver, monkeypatch, humans("elements", " ".join(seats))).review
    for ply, one in enumerate(review.judged):
        chances = (
            (0.6, 0.1, 0.1, 0.1, 0.1) if ply < 5 else (0.1, *[0.18] * 3, 0.36) if ply < 20 else (0, 0, 0, 0.8, 0.2)
        )
        review.judged[ply] = one._replace(chances=dict(zip(seats, chances, strict=True)))
    assert review.judged[5].mark and 20 in review.turning_points()


def test_a_narrow_plot_keeps_the_bands_legend_rather_than_lose_both_notes(driver, monkeypatch):
    made_up_review(driver, monkeypatch, humans("elements", "fire earth ice water wind lightning"), chance=1 / 6)
    assert "Thicker band" in driver.words and "Showing" not in driver.words


def test_the_graph_does_not_give_way_to_the_scores_on_a_safe_beginning(driver, monkeypatch):
    review = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"), chance=0.99).review
    review.judged, review.is_done = review.judged[:10], False
    assert review.measure == "chance"


def test_a_swing_owed_to_the_next_players_cards_is_not_told_as_the_last_moves(driver):
    SCREENS["multiuniversum_review_of_a_hand_that_was_ready"](driver)
    assert f"The turn passes to {LONG_NAME}, who already held" in driver.words and "Maestro's note" not in driver.words
    driver.key(pygame.K_ESCAPE)
    assert f"· {LONG_NAME} Holds good cards to score" in driver.words
