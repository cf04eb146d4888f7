"""Who knows what: memories, the one filter for secrets, and dealing a table that fits a view."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from game.chance import draw_seed, shuffled
from game.core import HIDDEN
from game.multiuniversum.table import Memory, MultiuniversumTable, Pile


def see_tops(table: MultiuniversumTable) -> MultiuniversumTable:
    """Everyone notes the portals on show, and stops tracking those that have left the stacks."""
    stacked = frozenset(chain(*table.stacks))
    tops = {stack[0] for stack in table.stacks if stack}
    for place, stack in enumerate(table.stacks, 1):
        if stack and table.turn and stack[0] not in table.memories[None].placed:
            table = table.noting("reveal", stack[0], numbers=(place,))
    memories = {
        who: Memory(memory.seen & stacked | tops, memory.placed & stacked | tops)
        for who, memory in table.memories.items()
    }
    return table._replace(memories=memories)


def look_through(table: MultiuniversumTable) -> MultiuniversumTable:
    """The mover sees all of the stack that it has to order, if it has one."""
    if table.due is None or table.due.kind != "order":
        return table
    memory, stack = table.memories[table.mover], table.stacks[table.due.number - 1]
    return table._replace(
        memories={**table.memories, table.mover: Memory(memory.seen.union(stack), memory.placed.union(stack))}
    )


def lose_track(table: MultiuniversumTable, portals: Pile) -> MultiuniversumTable:
    """The mover has put these portals in an order that the others did not see."""
    memories = {
        who: memory if who == table.turn else Memory(memory.seen, memory.placed.difference(portals))
        for who, memory in table.memories.items()
    }
    return table._replace(memories=memories)


class Unplaced(NamedTuple):
    """What a seat can say of the portals of one stack that it cannot place: some by name, the rest by their cost.

    The costs are no secret, since every stack is dealt alike and every swap and seal is seen.
    """

    named: Pile
    costs: tuple[int, ...]


Backs = tuple[Unplaced, ...]


def conceal(table: MultiuniversumTable, seat: str | None) -> tuple[MultiuniversumTable, Backs]:
    """The table as a seat knows it. Every secret stops here."""
    memory = table.memories[seat]
    backs = tuple(
        Unplaced(
            tuple(sorted(memory.seen.intersection(stack) - memory.placed)),
            tuple(sorted(table.rules.cost(portal) for portal in stack + boxed if portal not in memory.seen)),
        )
        for stack, boxed in zip(table.stacks, table.boxed, strict=True)
    )
    known = table._replace(
        deck=(HIDDEN,) * len(table.deck),
        stacks=tuple(tuple(p if p in memory.placed else HIDDEN for p in stack) for stack in table.stacks),
        boxed=tuple((HIDDEN,) * len(boxed) for boxed in table.boxed),
        hands={who: hand if who == seat else _rival_hand(hand, table.recycled) for who, hand in table.hands.items()},
        tools=dict(table.tools),
        sealed=dict(table.sealed),
        pawns=dict(table.pawns),
        memories={None: table.memories[None], seat: memory},
        seed=None,
        shuffles=0,
        events=tuple(event.seen_by(seat) for event in table.events),
    )
    return known, backs


def could_lie_in(known: MultiuniversumTable, seat: str | None, place: int, unplaced: Unplaced) -> set[str]:
    """The portals that a seat cannot rule out for the hidden places of a stack."""
    if known.stacks[place - 1].count(HIDDEN) <= len(unplaced.named):  # any cost that is left is a boxed portal's
        return set(unplaced.named)
    located = known.memories[seat].seen.union(*known.sealed.values())
    unseen = known.rules.portals.keys() - located
    return {*unplaced.named, *(portal for portal in unseen if known.rules.cost(portal) in unplaced.costs)}


def _rival_hand(hand: Pile, recycled: frozenset[str]) -> Pile:
    known = tuple(card for card in hand if card in recycled)
    return known + (HIDDEN,) * (len(hand) - len(known))


def imagine(known: MultiuniversumTable, backs: Backs, rng: Random) -> MultiuniversumTable:
    """A whole table that `conceal` would turn back into `known`."""
    in_sight = set(chain(known.discard, known.played, known.spent, *known.hands.values(), *known.tools.values()))
    cards = iter(shuffled((card for card in known.rules.cards if card not in in_sight), rng))
    stacks, boxed = _imagine_stacks(known, backs, rng)
    table = known._replace(
        hands={seat: _filled(hand, cards) for seat, hand in known.hands.items()},
        deck=_filled(known.deck, cards),
        stacks=stacks,
        boxed=boxed,
        memories={who: known.memories.get(who, known.memories[None]) for who in (None, *known.order)},
        seed=draw_seed(rng),
        events=(),
    )
    return look_through(table)


def _imagine_stacks(known: MultiuniversumTable, backs: Backs, rng: Random) -> tuple[tuple[Pile, ...], tuple[Pile, ...]]:
    located = set(chain(*known.stacks, *known.sealed.values(), *(named for named, _ in backs)))
    unseen = defaultdict(list)
    for portal in shuffled((portal for portal in known.rules.portals if portal not in located), rng):
        unseen[known.rules.cost(portal)].append(portal)
    stacks, boxes = [], []
    for stack, boxed, (named, costs) in zip(known.stacks, known.boxed, backs, strict=True):
        dealt = iter(shuffled([unseen[cost].pop() for cost in costs], rng))
        boxes.append(tuple(islice(dealt, len(boxed))))
        stacks.append(_filled(stack, shuffled([*named, *dealt], rng)))
    return tuple(stacks), tuple(boxes)


def _filled(pile: Pile, source: Iterable[str]) -> Pile:
    unknown = iter(source)
    return tuple(item or next(unknown) for item in pile)
