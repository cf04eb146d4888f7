"""Everything on a Multiuniversum table. In a view's table, `HIDDEN` stands for what the seat cannot know.

Events, as `kind: things; numbers`:
    tool, discard, drop, keep, search, sealing: card
    move: card; from, to          recycle: card, card taken          seal: portal, tools spent; transformer
    ability: card, ability; transformers chosen          order: new top; transformer
    draw: card (secret)           equip: card that the automaton takes          step: ; from, to (the automaton's)
    reveal: portal newly on top; transformer             look: the stack (secret); transformer
    shuffle, pass, end_turn
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.core import Event

if TYPE_CHECKING:
    from game.multiuniversum.rules import MultiuniversumRules

Pile = tuple[str, ...]


class Step(NamedTuple):
    """A follow-up that is due: "order" and its transformer, or "drop" or "keep" and how many cards."""

    kind: str
    number: int


class Memory(NamedTuple):
    """What someone knows of the portals in the stacks."""

    seen: frozenset[str] = frozenset()  # which stack they are in
    placed: frozenset[str] = frozenset()  # and how deep


class MultiuniversumTable(NamedTuple):
    rules: MultiuniversumRules
    seats: tuple[str, ...]
    order: tuple[str, ...]
    level: str
    scoring: str
    short: bool
    turn: str | None
    actions_left: int
    deck: Pile  # top first
    discard: Pile  # oldest first
    stacks: tuple[Pile, ...]  # top first
    boxed: tuple[Pile, ...]  # by stack, the portals that left the game unseen
    hands: Mapping[str, Pile]
    tools: Mapping[str, Pile]
    sealed: Mapping[str, Pile]
    pawns: Mapping[str, int]  # transformers, from 1
    memories: Mapping[str | None, Memory]  # by seat; an onlooker's under None
    seed: int | None
    played: Pile = ()
    spent: Pile = ()
    due: Step | None = None
    keeps: int = 0  # uses of the keep ability that wait for the turn's end
    quiet_turns: int = 0
    shuffles: int = 0
    recycled: frozenset[str] = frozenset()  # cards in hands that everyone saw go there
    events: tuple[Event, ...] = ()

    @property
    def mover(self) -> str:
        assert self.turn is not None
        return self.turn

    @property
    def automaton(self) -> str | None:
        return self.rules.automaton(self.seats)

    def top(self, place: int) -> str | None:
        """The portal on show at a transformer."""
        stack = self.stacks[place - 1]
        return stack[0] if stack else None

    def empty_stacks(self) -> int:
        return self.stacks.count(())

    def is_last_seal(self, place: int) -> bool:
        """Whether sealing the portal there would end the game."""
        return len(self.stacks[place - 1]) == 1 and self.empty_stacks() + 1 >= self.rules.definitions.end.empty_stacks

    def dimensions_of(self, portals: Pile) -> Counter[str]:
        return Counter(self.rules.portals[portal].dimension for portal in portals)

    def quiet_turns_left(self) -> int:
        return self.rules.definitions.end.quiet_rounds * len(self.order) - self.quiet_turns

    def payment(self, seat: str, portal: str) -> tuple[Pile, list[str]]:
        """The cards of a lab that would go to seal a portal, oldest first, and the tools still missing."""
        missing, cards = list(self.rules.portals[portal].tools), []
        for card in self.tools[seat]:
            tool = self.rules.cards[card].tool
            if tool in missing:
                missing.remove(tool)
                cards.append(card)
        return tuple(cards), missing

    def can_seal(self, seat: str, place: int | None = None) -> bool:
        """Whether it can pay for the portal at a transformer: its own, unless another is given."""
        portal = self.top(place or self.pawns[seat])
        return portal is not None and not self.payment(seat, portal)[1]

    def noting(
        self, kind: str, *things: str, numbers: tuple[int, ...] = (), secret: bool = False
    ) -> MultiuniversumTable:
        events = (*self.events, Event(kind, self.mover, things, numbers, secret))
        return MultiuniversumTable._make((*self[:-1], events))  # the last field; `_replace` is slower


def without(pile: Pile, *cards: str) -> Pile:
    return tuple([card for card in pile if card not in cards])


def adding(piles: Mapping[str, Pile], seat: str, *cards: str) -> Mapping[str, Pile]:
    return {**piles, seat: piles[seat] + cards}
