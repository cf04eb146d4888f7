"""Where Multiuniversum has puzzles: turns with a sure way to a seal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from game import ComputerController, State, make_controller
from game.chance import draw_seed
from game.coach.coach import WIN, Goal
from game.coach.puzzles import Line, Puzzle
from game.core import Position, Rules
from game.multiuniversum import scoring
from game.multiuniversum.coach import foresight
from game.multiuniversum.state import MultiuniversumState
from tools.find_puzzles.prospector import Prospector

REDEALS = 12
MOST_DECOYS = 3


class MultiuniversumProspector(Prospector):
    tables = ((0, 2), (0, 1), (0, 1, 3))

    def start(self, seats: list[str], rng: Random) -> State:
        return self.rules.start(seats, seed=draw_seed(rng))

    def player(self, seed: int) -> ComputerController:
        return make_controller("aprendiz", self.rules, seed)

    def suggest(self, state: State, rng: Random) -> Iterator[Puzzle]:
        """The position with nothing remembered, then with one buried portal known, which the task will tell."""
        assert isinstance(state, MultiuniversumState)
        position, seat = state.position() | {"quiet_turns": 0, "remembered": {}}, str(state.turn)
        is_cluttered = len(state.table.hands[seat]) > 5 or len(state.table.discard) > 20
        may_end = state.table.empty_stacks() + 1 >= state.table.rules.definitions.end.empty_stacks
        if is_cluttered or not (may_end or rng.random() < 0.3):  # endings are rare, and the rest abounds
            return
        yield from _seal_puzzles(state.rules, position, rng)
        buried = [(stack[1], place) for place, stack in enumerate(state.table.stacks, 1) if len(stack) > 1]
        for portal, place in buried:
            if len(state.table.payment(seat, portal)[1]) <= 1 and rng.random() < 0.3:
                remembered = {"public": {portal: [place, 1]}}
                yield from _seal_puzzles(state.rules, position | {"remembered": remembered}, rng, portal)

    def describe(self, state: State, line: Line) -> Iterator[str]:
        for move in line:
            state = state.play(move)
            if move.kind != "order":
                yield state.events[0].things[1] if move.kind == "ability" else move.kind

    def depth(self, puzzle: Puzzle, solved: Sequence[State], failed: Iterable[State]) -> float:
        """Each other haul of portals is a decoy, and a second seal is easily overlooked."""
        before = len(puzzle.position["sealed"][puzzle.seat])

        def haul(end: State) -> frozenset[str]:
            assert isinstance(end, MultiuniversumState)
            return frozenset(end.table.sealed[puzzle.seat][before:])

        decoys = set(filter(None, map(haul, failed)))
        return 0.75 * min(len(decoys), MOST_DECOYS) + (min(len(haul(end)) for end in solved) > 1)

    def without_luck(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """Deals what is hidden anew until no gamble reaches the goal."""
        view = puzzle.rules.resume(puzzle.position).view(puzzle.seat)
        sure = {line for line, verdict in puzzle.lines() if verdict == "solved"}
        for _ in range(REDEALS):
            state = view.sample(rng)
            if all(line in sure for line in _solutions(puzzle, state, ())):
                return replace(puzzle, position=state.position() | {"remembered": puzzle.position["remembered"]})
        return None


def _seal_puzzles(rules: Rules, position: Position, rng: Random, needed: str | None = None) -> Iterator[Puzzle]:
    state = rules.resume(position)
    assert isinstance(state, MultiuniversumState)
    table, seat = state.table, state.table.mover
    ends = [end for _, end in foresight.sure_seals(table, table, table.actions_left)]
    best = max(ends, key=lambda end: scoring.score(end, seat), default=None)
    taken = best.sealed[seat][len(table.sealed[seat]) :] if best else ()
    if not best or (needed and needed not in taken):
        return
    goals = [Goal("seal", target=needed or taken[-1])]
    if len({scoring.score(end, seat) for end in ends}) > 1:  # so there is a decoy
        goals = [Goal("score", scoring.score(best, seat) - scoring.score(table, seat))]
    if scoring.set_gain(table, seat, taken[-1]) and len(taken) == 1 and rng.random() < 0.5:
        goals = [Goal("set")]
    if len(taken) > 1:
        goals = [rng.choice([*goals, Goal("seals", len(taken))])]
    if any(end.turn is None for end in ends) and seat not in scoring.result(table).winners:
        goals = [Goal(WIN)]
    yield from (Puzzle(rules, position, goal) for goal in goals)


def _solutions(puzzle: Puzzle, state: State, line: Line) -> Iterator[Line]:
    """All that solves the puzzle in one deal, gambles included. A last action that is no seal solves nothing."""
    assert isinstance(state, MultiuniversumState)
    verdict, table = puzzle.verdict(state), state.table
    if verdict == "solved":
        yield line
    for move in state.legal_moves() if verdict == "open" and table.actions_left else ():
        if move.kind == "seal" or table.due or table.actions_left > 1:
            yield from _solutions(puzzle, state.play(move), (*line, move))
