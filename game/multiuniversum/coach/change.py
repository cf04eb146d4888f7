"""A move under the coach's eye, which reasons and drawbacks are read from."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property

from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.actions import after, deep_stacks
from game.multiuniversum.coach.foresight import (
    LONGEST_PLAN,
    Line,
    Plan,
    has_lost,
    last_seals,
    losing_endings,
    sure_seals,
)
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable as Table

Reasons = Iterator[Message]

VOICE = "drawback"  # of what is said against a move


@dataclass(frozen=True)
class Change:
    """A move on the table of a view. `before` and `now` have guesses for what is hidden, which no reason may use."""

    known: Table
    before: Table
    move: MultiuniversumMove
    now: Table
    advised: Callable[[Table], Line] | None = None  # the rest of the turn, from any table after the move

    @property
    def seat(self) -> str:
        return self.known.mover

    @property
    def here(self) -> int:
        return self.known.pawns[self.seat]

    @property
    def buried(self) -> bool:
        """Whether any portal has yet to come to the top."""
        return bool(deep_stacks(self.known))

    def says(self, reason: str, voice: str = "hint", /, **values: object) -> Message:
        """`portal`, `dimension`, `tool` and `rival` are given as ids."""
        rules = self.known.rules
        for key, things in (("portal", rules.portals), ("dimension", rules.dimensions), ("tool", rules.tools)):
            if key in values:
                values[key] = things[str(values[key])].name
        if "rival" in values:
            values["rival"] = rules.seat_name(str(values["rival"]))
        return Message(f"multiuniversum.{voice}.{reason}", **values)

    def tool_of(self, card: str | None) -> str:
        return self.known.rules.cards[str(card)].tool

    def drawable(self, wanted: int) -> int:
        return min(wanted, len(self.known.deck) + len(self.known.discard))

    def is_replaced(self) -> bool:
        """Whether a card that leaves the hand now means one more drawn when the turn ends."""
        return bool(self.drawable(1)) and len(self.known.hands[self.seat]) <= self.known.rules.definitions.turn.hand

    def missing(self, portal: str) -> list[str]:
        return self.known.payment(self.seat, portal)[1]

    def fewest_actions(self, portal: str) -> int:
        """That sealing it takes, with the best of cards."""
        return len(self.missing(portal)) + (portal != self.known.top(self.here)) + 1

    def worth(self, portal: str) -> int:
        """What sealing it now would score, with its sets and the points that it would take out of risk."""
        points = self.known.rules.portals[portal].points
        return points + scoring.set_gain(self.known, self.seat, portal) + self.freed(portal)

    def extras(self, portal: str) -> dict[str, bool]:
        """What makes its `worth` more than its face shows."""
        return {"sets": scoring.set_gain(self.known, self.seat, portal) > 0, "frees": self.freed(portal) > 0}

    def safe_worth(self, portal: str) -> int:
        return 0 if self.deadly_kin(portal) else self.worth(portal)

    def deadly_kin(self, portal: str) -> str | None:
        """Its dimension, if deadly scoring would take its points for another that is on show or known to come next."""
        known, portals = self.known, self.known.rules.portals
        if known.scoring != "deadly":
            return None
        tops = {next((one for one in stack if one != portal), "") for stack in self.now.stacks}
        on_show = {portals[top].dimension for top in tops & known.memories[self.seat].placed}
        dimension = portals[portal].dimension
        return dimension if dimension in on_show else None

    def freed(self, portal: str, rival: str | None = None) -> int:
        """The mover's points, or a rival's, that are at risk for this portal alone."""
        portals = self.known.rules.portals
        lost = [portals[one] for one in scoring.lost_portals(self.known, rival or self.seat)]
        kin = [one.points for one in lost if one.dimension == portals[portal].dimension]
        return sum(kin) if kin and not self.deadly_kin(portal) else 0

    def seals_at_hand(self) -> Iterator[Plan]:
        """The ways to a seal that the turn was sure of before the move, also by a swap or from the discards."""
        return sure_seals(self.known, self.before, min(self.known.actions_left, LONGEST_PLAN + 1))

    def dearest(self, portals: Iterable[str]) -> str:
        """Among equals, the one here, and then one where no rival waits."""
        local, contested = self.known.top(self.here), {portal for _, portal in self.poised()}

        def appeal(portal: str) -> tuple[int, ...]:
            return self.safe_worth(portal), self.worth(portal), portal == local, portal not in contested

        return max(sorted(portals), key=appeal)

    def on_show(self) -> list[str]:
        """The top portals, from the one that lacks fewest tools; among equals, the one here and the dearest.

        Those that are no aim come last.
        """
        portals, local, gone = self.known.rules.portals, self.known.top(self.here), self.no_aims
        tops = [stack[0] for stack in self.known.stacks if stack]
        return sorted(tops, key=lambda one: (one in gone, len(self.missing(one)), one != local, -portals[one].points))

    @cached_property
    def no_aims(self) -> set[str]:
        """The portals whose seal would lose the game and, after the turn's last action, those where a rival waits."""
        is_last = self.known.actions_left <= (0 if self.known.due else 1)  # a follow-up takes no action
        return self.losing() | {portal for _, portal in self.poised() if is_last}

    def losing(self) -> set[str]:
        """The portals whose seal would end the game with the mover beaten."""
        return {end.sealed[self.seat][-1] for _, end in last_seals(self.known, self.seat) if has_lost(end, self.seat)}

    def wanting(self, tool: str) -> list[str]:
        return [portal for portal in self.on_show() if tool in self.missing(portal)]

    def aims_wanting(self, tool: str) -> list[str]:
        return [portal for portal in self.wanting(tool) if portal not in self.no_aims]

    def held(self, tool: str) -> int:
        """How many the mover's lab has."""
        return [*map(self.tool_of, self.known.tools[self.seat])].count(tool)

    def has_enough(self, tool: str) -> bool:
        """For all the portals on show together, since each seal spends its own."""
        portals = self.known.rules.portals
        return self.held(tool) >= sum(portals[portal].tools.count(tool) for portal in self.on_show())

    def rivals_paying(self, portal: str) -> list[str]:
        """Those who have all its tools, first any who stand there."""
        known = self.known
        paying = (rival for rival in known.order if rival != self.seat and not known.payment(rival, portal)[1])
        return sorted(paying, key=lambda rival: known.top(known.pawns[rival]) != portal)

    def poised(self) -> list[tuple[str, str]]:
        """The rivals who stand at a portal with all its tools, each with that portal."""
        rivals = (rival for rival in self.known.order if rival != self.seat and self.known.can_seal(rival))
        return [(rival, str(self.known.top(self.known.pawns[rival]))) for rival in rivals]

    def defused(self) -> list[tuple[str, str]]:
        """The rivals who could have ended the game with the mover beaten, and after a swap cannot; with the portal."""
        if self.move.kind != "ability" or self.known.rules.ability(self.here) != "swap":
            return []
        known, swapped = self.known, self.known._replace(stacks=self.now.stacks)
        rivals = (rival for rival in known.order if rival != self.seat and not any(losing_endings(swapped, rival)))
        return [(rival, end.sealed[rival][-1]) for rival in rivals for _, end in losing_endings(known, rival)]


def change_by(
    known: Table, guess: Table, move: MultiuniversumMove, advised: Callable[[Table], Line] | None = None
) -> Change:
    return Change(known, guess, move, after(guess, move), advised)


def sure_winners(known: Table, table: Table) -> Set[str]:
    """Nobody while the game goes on, or while a portal that nobody has seen could turn a deadly result."""
    tops = {stack[0] for stack in table.stacks if stack}
    is_sure = table.turn is None and (table.scoring != "deadly" or tops <= known.memories[known.mover].placed)
    return scoring.result(table).winners if is_sure else set()


def is_sure_win(known: Table, table: Table) -> bool:
    return sure_winners(known, table) == {known.mover}
