"""What a failed puzzle says, checked against the engine."""

from random import Random

import pytest

from game.coach.puzzles import load_puzzles
from game.elements.coach import foresight
from tests.positions import play
from ui.i18n import CATALOGUE

TRIES = 6


def failures(game, *kinds):
    """Each puzzle with such a goal, with the states in which random turns fail it."""
    rng, found = Random(1), []
    for puzzle in (puzzle for puzzle in load_puzzles(game) if puzzle.goal.kind in kinds):
        for _ in range(TRIES):
            state = puzzle.rules.resume(puzzle.position)
            while puzzle.verdict(state) == "open":
                state = state.play(rng.choice(state.legal_moves()))
            if puzzle.verdict(state) == "failed":
                found.append((puzzle, state, explained(puzzle, state)))
    assert found
    return found


def explained(puzzle, state):
    start, now = puzzle.rules.resume(puzzle.position).view(puzzle.seat), state.view(puzzle.seat)
    found = puzzle.rules.coach().shortfall(puzzle.goal, start, now)
    assert CATALOGUE.say(found.reason, "es") != CATALOGUE.say(found.reason, "en")
    return found


@pytest.mark.parametrize("kind", ["survive", "trap", "endgame"])
def test_the_reply_is_the_rivals_and_beats_the_try(kind):
    replies = [(puzzle.seat, state, found) for puzzle, state, found in failures("elements", kind) if found.reply]
    assert replies
    for seat, state, found in replies:
        for move in found.reply:
            assert state.turn not in (seat, None)
            state = state.play(move)
        if found.reason.key.endswith("survive"):
            assert seat not in state.still_in()
        else:
            assert kind != "survive" and state.turn in (seat, None)
            assert not (foresight.is_trap if kind == "trap" else foresight.wins_by_force)(state.table, seat)


def test_the_stacks_left_are_counted_and_pointed_at():
    for puzzle, state, found in failures("elements", "kill"):
        if puzzle.seat in state.still_in():
            cells = [cell for cell, (element, _) in state.position()["board"].items() if element == puzzle.goal.target]
            assert found.reason.values["count"] == len(cells) > 0
            assert set(found.points) == {f"cell:{cell}" for cell in cells}


def test_a_lead_or_a_win_that_is_missed_gives_the_true_figures():
    for puzzle, state, found in failures("elements", "lead", "win"):
        values = found.reason.values
        if "yours" in values:
            assert int(values["yours"]) == state.scores()[puzzle.seat]
            assert int(values["yours"]) + int(values["theirs"]) == sum(state.scores().values())
        assert ("goes on" in str(found.reason)) <= (state.turn is not None)


def test_a_score_that_falls_short_is_given_with_the_one_needed():
    for puzzle, state, found in failures("multiuniversum", "score"):
        gain = state.scores()[puzzle.seat] - puzzle.rules.resume(puzzle.position).scores()[puzzle.seat]
        assert gain < puzzle.goal.amount
        assert found.reason.values == {"count": abs(gain), "needed": puzzle.goal.amount}
        assert ("lost" in str(found.reason)) == (gain < 0)


def test_an_open_portal_is_blamed_on_what_its_seal_lacks():
    causes = set()
    for puzzle, state, found in failures("multiuniversum", "seal"):
        table, cause = state.table, found.reason.key.rpartition(".")[2]
        causes.add(cause)
        assert (cause == "buried") == (puzzle.goal.target not in map(table.top, puzzle.rules.places))
        is_there = table.top(table.pawns[puzzle.seat]) == puzzle.goal.target
        assert (cause == "action") == (is_there and table.can_seal(puzzle.seat))
        assert cause != "tools" or table.payment(puzzle.seat, puzzle.goal.target)[1]
    assert {"tools", "away"} <= causes


def test_the_other_goals_of_multiuniversum_are_explained():
    for puzzle, state, found in failures("multiuniversum", "seals", "set", "win"):
        if puzzle.goal.kind != "win":
            sealed = len(state.table.sealed[puzzle.seat]) - len(puzzle.position["sealed"][puzzle.seat])
            assert found.reason.values["count"] == sealed


@pytest.mark.parametrize("kind", ["trap", "endgame"])
def test_a_solved_puzzle_is_played_on_to_the_win(kind):
    puzzles = [puzzle for puzzle in load_puzzles("elements") if puzzle.goal.kind == kind]
    assert puzzles
    for puzzle in puzzles:
        solved = play(puzzle.rules.resume(puzzle.position), *puzzle.solution)
        end = play(solved, *puzzle.rules.coach().payoff(puzzle.goal, solved.view(puzzle.seat)))
        assert end.result().winners == {puzzle.seat}


def test_a_reply_that_is_only_a_pass_is_told_in_the_reason():
    found = [found for kind in ("trap", "endgame") for *_, found in failures("elements", kind) if found.reply]
    passes = [[*map(str, one.reply)] == ["pass"] for one in found]
    assert passes == ["need only pass" in str(one.reason) for one in found] and set(passes) == {True, False}
