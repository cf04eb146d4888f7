"""Dealing, drawing and reshuffling."""

from __future__ import annotations

from itertools import groupby
from random import Random
from typing import TYPE_CHECKING

from game.chance import shuffled, stream
from game.multiuniversum.table import MultiuniversumTable, Pile, adding

if TYPE_CHECKING:
    from game.multiuniversum.rules import MultiuniversumRules


def deal_stacks(rules: MultiuniversumRules, rng: Random) -> tuple[Pile, ...]:
    """Deals the portals round the transformers by how many tools they need, then shuffles each stack."""
    by_cost = groupby(sorted(rules.portals, key=rules.cost), key=rules.cost)
    portals = [portal for _, alike in by_cost for portal in shuffled(alike, rng)]
    count = len(rules.places)
    return tuple(tuple(shuffled(portals[first::count], rng)) for first in range(count))


def turn_up(cards: Pile, wanted: int) -> tuple[Pile, Pile]:
    """Splits shuffled cards into a deck, which keeps at least one, and the open discards."""
    count = max(0, min(wanted, len(cards) - 1))
    return cards[count:], cards[:count]


def restock(table: MultiuniversumTable) -> MultiuniversumTable:
    """An empty deck is made anew from the discard pile."""
    if table.deck or not table.discard:
        return table
    assert table.seed is not None
    cards = shuffled(table.discard, stream(table.seed, f"shuffle {table.shuffles}"))
    deck, discard = turn_up(tuple(cards), table.rules.definitions.open_discards)
    table = table._replace(deck=deck, discard=discard, shuffles=table.shuffles + 1)
    return table.noting("shuffle", numbers=(len(discard),))


def draw(table: MultiuniversumTable, count: int) -> MultiuniversumTable:
    """The mover draws one card at a time: into the hand, or the automaton into its lab."""
    for _ in range(count):
        table = restock(table)
        if not table.deck:
            break
        seat, card, deck = table.mover, table.deck[0], table.deck[1:]
        if seat == table.automaton:
            table = table._replace(deck=deck, tools=adding(table.tools, seat, card)).noting("equip", card)
        else:
            table = table._replace(deck=deck, hands=adding(table.hands, seat, card)).noting("draw", card, secret=True)
        table = restock(table)
    return table
