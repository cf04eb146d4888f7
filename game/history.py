"""What has happened in a game, as plain values: the moves, the changes of player, and what follows from them."""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace
from datetime import datetime
from math import inf
from typing import NamedTuple

from game.core import Move, Result, Rules, State, best_of
from game.setup import AUTOMATON, HUMAN, Setup

GAVE_UP = "gave_up"


class Played(NamedTuple):
    seat: str
    move: Move


class Change(NamedTuple):
    """A seat went to another player after `ply` moves, or its human gave up."""

    ply: int
    seat: str
    player: str
    gave_up: bool = False


@dataclass(frozen=True)
class Record:
    """All that it takes to play a game again, move for move."""

    rules: Rules
    setup: Setup
    moves: tuple[Played, ...] = ()
    changes: tuple[Change, ...] = ()
    assisted: bool = False
    result: Result | None = None
    date: datetime | None = None  # of the last save, if it came from a file that says
    branched_at: int | None = None  # how many of its moves it took over from another game, if it branched off one
    hinted: frozenset[int] = frozenset()  # the positions from which the move that a hint had given was made

    @property
    def players(self) -> dict[str, str]:
        return players_after(self.rules, self.setup, self.changes)


def players_after(rules: Rules, setup: Setup, changes: Iterable[Change], plies: float = inf) -> dict[str, str]:
    """Who plays each seat, an automaton's too, in the order of play: at the end, or once so many moves are made."""
    players = {**setup.players, **{change.seat: change.player for change in changes if change.ply <= plies}}
    return {seat: players.get(seat, AUTOMATON) for seat in rules.turn_order(tuple(setup.players))}


def began_as_a_humans_rival(setup: Setup, seat: str | None) -> bool:
    humans = [one for one, player in setup.players.items() if player == HUMAN]
    return bool(humans) and seat not in humans


def helped_seats(record: Record) -> list[str]:
    """Those that humans began in, if the game was assisted. A record does not say who took every kind of help."""
    return [seat for seat, player in record.setup.players.items() if record.assisted and player == HUMAN]


def given_up_in(changes: Iterable[Change], plies: float = inf) -> set[str]:
    """At the end, or once so many moves are made."""
    return {change.seat for change in changes if change.gave_up and change.ply <= plies}


def outcome(state: State, given_up: Set[str]) -> Result | None:
    """The result, given that some seats cannot win. The game is over once a single seat can."""
    if not given_up:
        return state.result()
    contenders = set(state.still_in()) - given_up
    if state.turn and len(contenders) > 1:
        return None
    result = state.result() or replace(_stopped(state), ending=GAVE_UP)
    rivals = contenders or set(state.order) - given_up or set(state.order)
    return replace(result, winners=result.winners - given_up or leaders(state, rivals))


def leaders(state: State, seats: Iterable[str]) -> set[str]:
    """Those of some seats who would come first if the game ended here."""
    result = state.result() or _stopped(state)
    return best_of({seat: (result.scores[seat], result.breakdown[seat]["tie_break"]) for seat in seats})


def _stopped(state: State) -> Result:
    """How an unfinished game would be scored if it ended here."""
    result = state.rules.resume(state.position() | {"turn": None, "actions_left": 0}).result()
    assert result is not None
    return result
