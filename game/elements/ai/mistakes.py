"""How the lower levels err: they overlook moves, and they covet cells, but they do nothing absurd."""

from collections.abc import Mapping
from random import Random

import numpy as np

from game.elements import scoring
from game.elements.ai.positions import LIVING, MOVER, Flags, Positions, members
from game.elements.ai.translation import inner_form
from game.elements.moves import ElementsMove
from game.elements.state import ElementsView

GREED = 0.4  # the chance that a cell of lead seems to be worth, at a noise of 1
GLARING = 0.5  # a loss of chance that is noticed even at a noise of 1; at half the noise, a quarter of it is
NAIVE = 0.6  # with more noise than this, a player in a crowd sees no point in spending a rival's tokens
RUSH = 2  # the rivals' actions that a player watches over its last stacks


def lead_after(view: ElementsView, move: ElementsMove) -> int:
    """The player's cells less those of the best rival."""
    table = view.preview(move)
    scores = {seat: scoring.score(table, seat) for seat in table.order}
    return scores.pop(str(view.seat)) - max(scores.values())


def is_friendly_fire(view: ElementsView, move: ElementsMove) -> bool:
    """Whether the move attacks one of the player's own elements that is not a rival's too."""
    if move.target is None:
        return False
    table = view.table
    victim = table.board[move.target].element
    return victim in table.rules.controlled(str(view.seat)) and (victim == view.seat or victim not in table.seats)


def _is_gift(view: ElementsView, move: ElementsMove) -> bool:
    """Whether the move gives a rival a cell or a taller stack. In a crowd that seldom costs any lead."""
    before, table = view.table, view.preview(move)
    return any(
        table.supply[rival] < before.supply[rival] or scoring.score(table, rival) > scoring.score(before, rival)
        for rival in table.order
        if rival != view.seat
    )


def falls(positions: Positions, seat: int, actions: int) -> Flags:
    """Where the seat can be put out within so many actions, whatever it does with those that are its own."""
    fallen: Flags = ~members(positions.numbers[LIVING])[seat]
    going = np.flatnonzero(~fallen & ~positions.over)
    if actions and going.size:
        parents = positions[going]
        moves = parents.moves()
        fatal = np.bincount(moves.position, falls(parents.after(moves), seat, actions - 1))
        fallen[going] = np.where(parents.numbers[MOVER] == seat, fatal == np.bincount(moves.position), fatal > 0)
    return fallen


def is_fatal(view: ElementsView, move: ElementsMove) -> bool:
    """Whether the move puts the player out, or leaves its last stacks to a rush."""
    table, seat = view.preview(move), str(view.seat)
    if seat not in table.still_in():
        return True
    actions = RUSH + (table.turn == seat)
    if table.turn is None or scoring.score(table, seat) > actions:  # an action takes one stack at most
        return False
    return bool(falls(inner_form(table), table.rules.seats.index(seat), actions)[0])


def fallible_choice(
    view: ElementsView, worths: Mapping[ElementsMove, float], noise: float, rng: Random
) -> ElementsMove:
    """The best-looking of the moves that the player notices. `noise` is the chance of overlooking each."""
    best = max(worths, key=worths.__getitem__)
    if view.preview(best).turn is None:  # nobody misses a move that ends the game well
        return best
    least = worths[best] - GLARING * noise**2
    plausible = [move for move, worth in worths.items() if worth >= least and not is_friendly_fire(view, move)]
    if noise > NAIVE and len(view.order) > 2:
        plausible = [move for move in plausible if not _is_gift(view, move)]

    def appeal(move: ElementsMove) -> tuple[float, float]:
        """The moves that were noticed come first, the best-looking ahead; then the others, in any order."""
        return min(rng.random(), noise), worths[move] + GREED * noise * lead_after(view, move)

    return next((move for move in sorted(plausible, key=appeal, reverse=True) if not is_fatal(view, move)), best)
