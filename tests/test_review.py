"""The review's bookkeeping, with a strategist whose opinions are known, and then with the real ones."""

import pickle
from dataclasses import replace

import pytest
from screens.knockouts import knockout_game

from game import GameError, load_rules, make_controller
from game.ai.strategist import Strategist
from game.coach.explanation import contrast
from game.coach.review import GRADES, WASTE, Judged, grade_of, rating_of, review, review_record
from game.coach.studies import study_setup
from game.history import Change
from game.match import Match
from game.setup import HUMAN, Setup
from tests.positions import ELEMENTS, STACKS, elements, multiuniversum
from tools import calibration


def played(state, *moves):
    match = Match(state.rules, study_setup(state.rules, state.position()))
    for move in moves:
        match.submit(move)
    return match


def last_seal(deck):
    """Yellow is ahead and could end the game, but gambles on a draw first."""
    stacks = [["tide_pool"], [], [], ["titan_graves", "toy_workshop"], ["frozen_aurora", "paper_moon"]]
    state = multiuniversum(hand="c05 c01", tools="c08", rival={"hand": "c20 c21 c22"}, deck=deck, stacks=stacks)
    return played(state, "search c01", "seal c05")


class Opinionated(Strategist):
    def choose(self, view, effort, rng):
        raise AssertionError("the review never plays")

    def rate(self, view, played, rng):
        assert view.seat == view.turn
        return {move: {"+e2": 0.7, "fire@e3": 0.58}.get(str(move), 0.66) for move in view.legal_moves()}

    def positions_searched(self, view, work):
        return len(view.legal_moves())

    def chances(self, state, rng):
        return {"fire": state.scores()["fire"] / 10, "water": 1 - state.scores()["fire"] / 10}


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0, None), (0.049, None), (0.05, "inaccuracy"), (0.099, "inaccuracy"), (0.1, "mistake"), (0.15, "blunder")],
)
def test_a_grade_starts_at_5_10_and_15_points(loss, grade):
    assert grade_of(loss) == grade


def test_each_move_gets_its_loss_its_grade_and_the_chances_after_it(monkeypatch):
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: Opinionated(rules))
    state = elements(supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 3}, e2="fire 1", e8="water 1")
    match = played(state, "fire@e3", "fire@d2", "pass", "+e2", "pass", "pass", "pass")
    judged = list(review(match))
    assert [(one.seat, one.move) for one in judged] == match.moves
    assert [one.grade for one in judged] == ["mistake"] + [None] * 6
    assert [str(one.better) for one in judged] == ["+e2"] + ["None"] * 6
    assert [one.loss for one in judged] == pytest.approx([0.12, 0.04, 0, 0, 0, 0, 0])
    # After the mistake, its own rating stands in place of the quick search's 20%.
    assert [one.chances["fire"] for one in judged] == pytest.approx([0.58, 0.3, 0.3, 0.3, 0.3, 0.3, 1])


@pytest.mark.parametrize("seats", ["fire water", "fire ice wind"])
def test_a_marked_move_falls_on_the_graph_by_its_loss_whatever_the_quick_search_says(monkeypatch, seats):
    def chances(self, state, rng):
        return {seat: 0.1 if seat == "fire" else 0.9 / (len(state.order) - 1) for seat in state.order}

    monkeypatch.setattr(Opinionated, "chances", chances)
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: Opinionated(rules))
    stacks = dict(zip(("e2", "h6", "b8"), (f"{seat} 1" for seat in seats.split()), strict=False))
    state = elements(seats, supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 2}, **stacks)
    sound, mistake, *_ = review(played(state, "+e2", "fire@e3", *["pass"] * len(stacks)))
    assert [one.chances["fire"] for one in (sound, mistake)] == pytest.approx([0.7, 0.58])
    assert mistake.loss == pytest.approx(0.12) and sum(mistake.chances.values()) == pytest.approx(1)


def test_moves_of_a_game_that_is_decided_are_not_searched(monkeypatch):
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: Opinionated(rules))
    monkeypatch.setattr(Opinionated, "chances", lambda *_: {"fire": 0.99, "water": 0.01})
    state = elements(supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 1, "water": 1}, e2="fire 1", e8="water 1")
    assert {one.loss for one in review(played(state, "fire@e3", "pass", "+e8", "pass", "pass", "pass"))} == {0}


def test_a_missed_win_is_a_blunder_and_the_win_is_shown():
    state = elements(supply=0, e4="fire 2", e5="water 1", d4="water 1", d3="fire 1")
    first, *_ = review(played(state, "pass", "d4xd3", "pass", "pass", "pass"))
    assert (first.grade, first.better.kind) == ("blunder", "attack")


def test_a_move_is_judged_on_what_the_player_knew_and_not_on_the_draw():
    one, other = (next(review(last_seal(deck))) for deck in ("c30 c31", "c45 c46"))
    assert (one.loss, one.grade, one.better) == (other.loss, other.grade, other.better)


def test_a_record_gets_the_same_review_in_another_process_and_every_time():
    match = last_seal("c30 c31")
    judged = list(review(match))
    assert judged == pickle.loads(pickle.dumps(list(review_record(pickle.loads(pickle.dumps(match.record()))))))
    assert [sum(one.chances.values()) for one in judged] == pytest.approx([1, 1])


@pytest.mark.parametrize("start", [1, 2])
def test_a_review_that_starts_later_is_the_rest_of_the_whole_one(start):
    record = last_seal("c30 c31").record()
    assert list(review_record(record, start)) == list(review_record(record))[start:]


def test_a_game_that_was_given_up_is_reviewed_as_far_as_it_went():
    match = played(elements(supply=0, e2="fire 1", e8="water 1"), "pass")
    with pytest.raises(GameError, match="Only a finished game"):
        next(review(match))
    match.give_up("water")
    assert [one.grade for one in review(match)] == [None]


@pytest.mark.parametrize(("others", "shared"), [((0.3, 0.1), (0.75, 0.25)), ((0, 0), (1, 0))])
def test_one_who_gave_up_has_no_chance_and_no_marks_from_then_on(monkeypatch, others, shared):
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: Opinionated(rules))
    chances = {"fire": 1 - sum(others), "ice": others[0], "wind": others[1]}
    monkeypatch.setattr(Opinionated, "chances", lambda *_: chances)
    board = dict.fromkeys(("e2", "d2"), "fire 1") | {"h5": "ice 1", "h4": "ice 1", "b8": "wind 1"}
    state = elements("fire ice wind", supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 2}, **board)
    moves = played(state, "fire@f1", "fire@e3", "pass", "pass", "pass").record()
    record = replace(moves, changes=(Change(1, "fire", "aprendiz", gave_up=True),))
    before, after, *_, last = review_record(record)
    assert before.chances == chances and after.mark is None
    assert list(after.chances.values()) == pytest.approx([0, *shared], abs=0.01)
    assert last.chances == {"fire": 0, "ice": 1, "wind": 0}


def test_calibration_takes_exactly_the_chances_that_the_review_shows():
    match = last_seal("c30 c31")
    first, _ = review(match)
    found = list(calibration.forecasts(match, game=0))
    assert found == [(0, first.chances["yellow"], 1), (0, first.chances["red"], 0)]


def test_calibration_groups_forecasts_in_bands_whose_margin_counts_games():
    found = [calibration.Forecast(game, chance, game % 2) for game, chance in enumerate([0.66, 0.74, 0.68, 0.72, 0.97])]
    seventy, hundred = calibration.bands(found)
    assert seventy == pytest.approx((70, 4, 0.7, 0.5, 0.49))
    assert hundred.centre == 100
    assert calibration.bands(found * 9)[0].margin == pytest.approx(seventy.margin)


def test_calibration_prints_its_table(capsys):
    calibration.main(["multiuniversum", "--games", "1", "--seed", "1", "--most-work", "1"])
    rows = [line.split("|") for line in capsys.readouterr().out.splitlines()[4:]]
    assert calibration.POSITIONS_A_GAME < sum(int(row[2]) for row in rows) <= 2 * calibration.POSITIONS_A_GAME


def test_a_move_that_the_hint_gave_is_never_marked(monkeypatch):
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: Opinionated(rules))
    monkeypatch.setattr("game.coach.review.advice", lambda view: ELEMENTS.parse("fire@e3"))
    state = elements(supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 3}, e2="fire 1", e8="water 1")
    match = played(state, "fire@e3", "fire@d2", "pass", "+e2", "pass", "pass", "pass")
    assert next(review(match)).grade == "mistake"
    by_maestro = replace(match.record(), changes=(Change(0, "fire", "maestro"),))
    assert next(review(Match.from_record(by_maestro))).grade is None
    match.mark_assisted()
    assert next(review(match)).grade is None


class TwoMinded(Opinionated):
    """It would build e2 up and then expand to e3, and rates any other move as a mistake."""

    def rate(self, view, played, rng):
        best = "+e2" if view.table.actions_left == 2 else "fire@e3"
        return {move: 0.7 if str(move) == best else 0.58 for move in view.legal_moves()}


def turn_of_fire(monkeypatch, *moves):
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: TwoMinded(rules))
    state = elements(supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 2}, e2="fire 1", e8="water 1")
    match = played(state, *moves)
    while match.turn:
        match.submit("pass")
    return match, next(review(match))


def test_the_best_turn_played_in_the_other_order_is_not_marked(monkeypatch):
    _, first = turn_of_fire(monkeypatch, "fire@e3", "+e2")
    assert (first.grade, first.loss, first.sequel) == (None, 0, None)


def test_a_first_action_is_not_marked_if_the_best_turn_was_still_open_after_it(monkeypatch):
    _, first = turn_of_fire(monkeypatch, "fire@e3", "+e3")
    assert (first.grade, first.loss) == (None, 0)


def test_a_pass_with_nothing_at_stake_moves_nobodys_chances(monkeypatch):
    def chances(self, state, rng):
        ice = 1.0 if state.turn == "ice" else 0.5
        return {"fire": 0.0, "ice": ice, "wind": 1 - ice}

    monkeypatch.setattr(Opinionated, "chances", chances)
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: TwoMinded(rules))
    match = played(elements("fire ice wind", supply=0, e2="fire 1", h6="ice 1", b8="wind 1"), *["pass"] * 3)
    judged = list(review(match))
    assert judged[0].chances == {"fire": 0, "ice": 0.5, "wind": 0.5}
    assert list(review_record(match.record(), 1)) == judged[1:]


def test_a_beaten_seats_pass_that_tips_the_game_shows_at_once(monkeypatch):
    def chances(self, state, rng):
        ice = float(state.turn != "fire")
        return {"fire": 0.0, "ice": ice, "wind": 1 - ice}

    monkeypatch.setattr(Opinionated, "chances", chances)
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: TwoMinded(rules))
    match = played(elements("fire ice wind", supply=0, e2="fire 1", h6="ice 1", b8="wind 1"), *["pass"] * 3)
    assert next(review(match)).chances == {"fire": 0, "ice": 1, "wind": 0}


@pytest.mark.parametrize(("after", "shown"), [(1.0, 1.0), (0.6, 0.5)])
def test_a_beaten_seat_that_could_have_struck_breaks_a_tie_by_passing(monkeypatch, after, shown):
    def chances(self, state, rng):
        ice = 0.5 if state.turn == "fire" else after
        return {"fire": 0.0, "ice": ice, "wind": 1 - ice}

    monkeypatch.setattr(Opinionated, "chances", chances)
    monkeypatch.setattr(TwoMinded, "rate", lambda self, view, played, rng: {played: after})
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: TwoMinded(rules))
    match = played(elements("fire ice wind", supply=0, h5="fire 1", h6="ice 1", b8="wind 1"), *["pass"] * 3)
    assert next(review(match)).chances["ice"] == pytest.approx(shown)


def test_where_the_better_move_came_next_the_turn_is_held_against_its_sequel(monkeypatch):
    match, first = turn_of_fire(monkeypatch, "fire@f1", "+e2")
    assert (str(first.better), str(first.sequel)) == ("+e2", "fire@e3")
    view = match.view("fire", 0)
    assert "silver" in str(contrast(view, first).reason)
    reason = str(contrast(view, first, [first.better]).reason)
    assert reason.endswith("you still score: that makes 2. (So does the move played.)")
    assert [contrast(view, first, then).is_of_turns for then in ([], [first.better])] == [False, True]
    monkeypatch.setattr(type(view.rules.coach()), "drawback", lambda *_: None)
    assert contrast(view, first, [first.better]).drawback.key == "review.better_turn"


def test_the_better_move_is_said_to_keep_the_seal_that_the_played_one_gives_up():
    view = multiuniversum(hand="c05 c01 c11", tools="c08").view("yellow")
    played, better = view.rules.parse("tool c05"), view.rules.parse("tool c01")
    found = contrast(view, Judged("yellow", played, {}, "mistake", better, 0.1))
    assert str(found.drawback) == "Misses the chance to seal Tide Pool this turn."
    assert str(found.reason).endswith("Afterwards you can still seal Tide Pool this turn.")


def test_two_tools_that_count_towards_one_portal_are_said_to_be_alike():
    stacks = [["quartz_cave"], ["tide_pool"], ["paper_moon"], [], []]
    view = multiuniversum(hand="c11 c21", stacks=stacks).view("yellow")
    played, better = view.rules.parse("tool c11"), view.rules.parse("tool c21")
    found = contrast(view, Judged("yellow", played, {}, "mistake", better, 0.1))
    assert (found.drawback, found.reason.key) == (None, "review.alike")


def test_a_reason_that_is_as_true_of_the_move_played_is_said_to_be():
    view = elements("fire earth water", e2="fire 1", e8="water 1", h2="earth 1", h3="earth 1").view("fire")
    played, better = ELEMENTS.parse("+h2"), ELEMENTS.parse("+h3")
    assert ELEMENTS.coach().reason(view, played) == ELEMENTS.coach().reason(view, better)
    found = contrast(view, Judged("fire", played, {}, "mistake", better, 0.1))
    assert (found.drawback, found.reason.key) == (None, "review.alike")


@pytest.mark.parametrize(
    ("seats", "best", "loss", "mark"),
    [
        ("fire ice wind", 0.15, 0.035, "slip"),
        ("fire ice wind", 0.25, 0.035, None),
        ("fire ice wind", 0.08, 0.015, None),
        ("fire ice wind", 0.15, 0.06, "inaccuracy"),
        ("fire water", 0.15, 0.035, "slip"),
        ("fire water", 0.5, 0.035, None),
    ],
)
def test_a_small_loss_is_a_slip_if_it_is_a_sixth_of_the_chance(monkeypatch, seats, best, loss, mark):
    seats, better = seats.split(), ELEMENTS.parse("+e2")
    monkeypatch.setattr(type(ELEMENTS), "strategist", lambda rules: Opinionated(rules))
    monkeypatch.setattr(Opinionated, "chances", lambda *_: dict.fromkeys(seats, best))
    monkeypatch.setattr(Opinionated, "rate", lambda _, view, move, rng: {better: best, move: best - loss})
    board = {cell: f"{seat} 1" for cell, seat in zip(("e2", "h5", "b8"), seats, strict=False)}
    state = elements(" ".join(seats), supply=dict.fromkeys(ELEMENTS.seats, 0) | {"fire": 1}, actions=1, **board)
    first = next(review(played(state, "fire@e3", *["pass"] * len(seats))))
    assert (first.mark, first.better) == (mark, mark and better)
    assert first.grade == grade_of(loss)


def test_a_reason_is_said_to_hold_for_both_even_if_the_played_move_has_a_more_telling_one():
    view = elements(e2="fire 1", d2="fire 1", f1="fire 1", f2="fire 1", e8="water 1").view("fire")
    coach, scores, opens = ELEMENTS.coach(), ELEMENTS.parse("fire@e1"), ELEMENTS.parse("fire@e3")
    assert coach.reason(view, scores) != coach.reason(view, opens)
    assert coach.is_true_of(view, opens, coach.reason(view, scores))
    assert not coach.is_true_of(view, scores, coach.reason(view, opens))


def test_a_reason_that_counts_new_cells_holds_too_for_a_move_that_opens_more():
    view = elements(e2="fire 1", e8="water 1").view("fire")
    coach, fewer, more = ELEMENTS.coach(), ELEMENTS.parse("fire@f1"), ELEMENTS.parse("fire@e3")
    assert coach.reason(view, fewer).values["count"] < coach.reason(view, more).values["count"]
    assert coach.is_true_of(view, more, coach.reason(view, fewer))
    assert not coach.is_true_of(view, fewer, coach.reason(view, more))


def test_an_easy_solo_game_has_its_wasteful_moves_marked():
    rules = load_rules("multiuniversum")
    match = Match(rules, Setup("multiuniversum", {"blue": HUMAN}, "aprendiz", seed=3, options={"short": True}))
    player = make_controller("aprendiz", rules, seed=1)
    while match.turn:
        match.submit(player.choose(match.view("blue"))) if match.is_human(match.turn) else match.poll()
    wasteful = {ply: one for ply, one in enumerate(review(match)) if one.mark == "waste"}
    assert wasteful
    for ply, one in wasteful.items():
        assert (one.seat, one.grade) == ("blue", None)
        assert one.better != one.move and one.better in match.view("blue", ply).legal_moves()
        assert one.waste >= WASTE and one.loss < GRADES["inaccuracy"]


def test_a_mark_whose_better_move_came_next_says_so():
    stacks = [STACKS[0][:1], *STACKS[1:]]
    view = multiuniversum(hand="c05 c03", tools="c08", discard="c31", stacks=stacks).view("yellow")
    played, better = map(view.rules.parse, ("recycle c03 c31", "seal c05"))
    verdict = Judged("yellow", played, {}, "mistake", better, 0.1)
    assert ["came right after" in str(contrast(view, verdict, then).drawback) for then in ([better], [])] == [
        True,
        False,
    ]


def test_a_better_move_that_came_later_in_the_turn_is_not_left_to_explain_the_loss():
    view = multiuniversum(hand="c02 c11 c21").view("yellow")
    played, better, other = map(view.rules.parse, ("ability c02 1", "tool c11", "tool c21"))
    verdict = Judged("yellow", played, {}, "mistake", better, 0.1)
    told = [str(contrast(view, verdict, rest).reason) for rest in ([other, better], [other])]
    assert told[0] == told[1] + " The better move came later, but by then an action was gone."


@pytest.mark.parametrize(("first", "sequel"), [("recycle c03 c31", "tool c03"), ("discard c03", None)])
def test_a_card_game_names_the_better_use_of_an_action_only_where_no_drawback_tells_it(monkeypatch, first, sequel):
    def rate(self, view, played, rng):
        best = "seal c05" if view.table.actions_left == 3 else "tool c03"
        return {move: 0.7 if str(move) == best else 0.58 for move in view.legal_moves()}

    state = multiuniversum(hand="c05 c03", tools="c08", discard="c31", stacks=[STACKS[0][:1], *STACKS[1:]])
    monkeypatch.setattr(Opinionated, "rate", rate)
    monkeypatch.setattr(Opinionated, "chances", lambda *_: {"yellow": 0.5, "red": 0.5})
    monkeypatch.setattr(type(state.rules), "strategist", lambda rules: Opinionated(rules))
    match = played(state, first, "seal c05")
    match.give_up("red")
    judged = next(review(match))
    assert (str(judged.better), judged.sequel and str(judged.sequel)) == ("seal c05", sequel)


def test_a_move_is_no_blunder_where_the_best_one_is_lost_too():
    match = knockout_game()
    assert rating_of(match.view("ice", 52), match.moves[52].move).loss == 0
