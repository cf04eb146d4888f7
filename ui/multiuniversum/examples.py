"""The rulebook's examples for Multiuniversum, played out by the rules in force."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, get_args

from game.chance import shuffled, stream
from game.core import Position, View
from game.multiuniversum.definitions import Ability
from game.multiuniversum.moves import PASS, MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.state import MultiuniversumView
from game.multiuniversum.table import MultiuniversumTable, Pile

ANYWHERE = ("tool", "discard")  # any card will do for these
SEED = 3
OPEN_DISCARDS = 3


class Example(NamedTuple):
    """Both tables are the player's view."""

    deed: str
    card: str
    places: tuple[int, ...]  # where the player stands, and then any other transformer that matters
    before: MultiuniversumTable
    after: MultiuniversumTable


def example(rules: MultiuniversumRules, deed: str, place: int | None = None) -> Example | None:
    """An action or an ability, if a card offers it and the turn lasts long enough to show what it did."""
    offers = (
        (card, at)
        for at in ([place] if place else rules.places)
        for card in shuffled(rules.cards, stream(SEED, deed))
        if deed in (*ANYWHERE, rules.deed(card, at))
    )
    card, here = next(offers, ("", 0))
    if not card:
        return None
    there, seat = here % len(rules.places) + 1, rules.seats[0]
    start = rules.resume(_position(rules, deed, card, here))
    move = _move(deed, card, here, there, _table(start.view(seat)))
    if move not in start.legal_moves():
        return None
    state = start.play(move)
    if deed == "keep" and PASS in state.legal_moves():
        state = state.play(PASS)
    while state.turn == seat and _table(state.view(seat)).due:
        state = state.play(state.legal_moves()[-1])
    if state.turn != seat and deed != "keep":
        return None
    return Example(deed, card, (here, there), _table(start.view(seat)), _table(state.view(seat)))


def final_table(rules: MultiuniversumRules) -> MultiuniversumTable:
    """The first player has two portals of the commonest dimension, one more, and a tool left over."""
    seat, copies = rules.seats[0], Counter(portal.dimension for portal in rules.portals.values())
    table = _table(rules.start(rules.seats[:2], seed=SEED).view(seat))
    first, second, *_, last = sorted(
        rules.portals, key=lambda id_: (-copies[rules.portals[id_].dimension], rules.portals[id_].dimension)
    )
    return table._replace(sealed={seat: (first, second, last)}, tools={seat: table.hands[seat][:1]})


def _table(view: View) -> MultiuniversumTable:
    assert isinstance(view, MultiuniversumView)
    return view.table


def _move(deed: str, card: str, here: int, there: int, table: MultiuniversumTable) -> MultiuniversumMove:
    places = {"move": (there,), "reorder": (here,), "swap": tuple(sorted((here, there)))}.get(deed, ())
    taken = table.discard[0] if deed == "recycle" and table.discard else None
    return MultiuniversumMove("ability" if deed in get_args(Ability) else deed, card, places, taken)


def _position(rules: MultiuniversumRules, deed: str, card: str, here: int) -> Position:
    """Few cards, of different tools, so that the eye can follow each. The stacks lie open."""
    seat, rival = rules.seats[:2]
    position = rules.start((seat, rival), seed=SEED).position()
    stacks, free = position["stacks"], [other for other in rules.cards if other != card]

    def take(tools: Iterable[str]) -> Pile:
        taken = []
        for tool in tools:
            if found := next((other for other in free if rules.cards[other].tool == tool), None):
                free.remove(found)
                taken.append(found)
        return tuple(taken)

    others = [tool for tool in rules.tools if tool != rules.cards[card].tool]
    if deed == "seal":  # a portal of two tools teaches more than one of one
        stacks[here - 1].sort(key=lambda portal: rules.cost(portal) != 2)
    lab = take(rules.portals[stacks[here - 1][0]].tools) if deed == "seal" else ()
    hand, discard = (card, *take(others[:1])), take(others[1:OPEN_DISCARDS])
    deck = (*take(chain(others[OPEN_DISCARDS:], others[::-1][1:])), *free)
    seen = {portal: [place, depth] for place, stack in enumerate(stacks, 1) for depth, portal in enumerate(stack)}
    return position | {
        "hands": {seat: hand, rival: ()},
        "tools": {seat: lab, rival: ()},
        "pawns": position["pawns"] | {seat: here},
        "deck": deck,
        "discard": discard,
        "remembered": {"public": seen},
    }
