"""A move as a timeline of things that fly from one pile to another."""

from itertools import zip_longest
from typing import NamedTuple

from game.core import HIDDEN, Event
from game.multiuniversum.actions import deep_stacks
from game.multiuniversum.table import MultiuniversumTable

Piles = dict[str, list[str]]  # "deck", "discard", "played", and "hand:SEAT", "tools:SEAT", "sealed:SEAT", "at:PLACE"

CARD_SECONDS = 0.36
STAGGER = 0.11
SURGE_SECONDS = 1.0
CHARGING = 0.2  # seconds before a transformer lets fly
BOLT_SECONDS = 0.3
LIGHTS = ("surge", "bolt", "impact")  # flights that carry nothing


class Flight(NamedTuple):
    look: str  # "card", "pawn", "portal", "tuck" for one that goes under its stack, "prize" for a sealed one, a light
    thing: str
    source: str
    target: str
    start: float
    end: float


def piles_of(table: MultiuniversumTable) -> Piles:
    piles = {"deck": list(table.deck), "discard": list(table.discard), "played": [*table.played, *table.spent]}
    for seat in table.order:
        piles |= {f"hand:{seat}": list(table.hands[seat]), f"tools:{seat}": list(table.tools[seat])}
        piles[f"sealed:{seat}"] = list(table.sealed[seat])
    return piles | {f"at:{p}": [seat for seat in table.order if table.pawns[seat] == p] for p in table.rules.places}


def undealt(table: MultiuniversumTable) -> MultiuniversumTable:
    """A new game's table with the hands still in the deck."""
    dealt = sum(map(len, table.hands.values()))
    return table._replace(hands=dict.fromkeys(table.order, ()), deck=table.deck + (HIDDEN,) * dealt)


def _deal(table: MultiuniversumTable) -> list[Event]:
    rounds = zip_longest(*([Event("draw", seat, (card,)) for card in table.hands[seat]] for seat in table.order))
    return [event for round_ in rounds for event in round_ if event]


class Timeline:
    """Built from the events between two views of one seat, so it can show nothing that the seat did not see."""

    def __init__(self, before: MultiuniversumTable, after: MultiuniversumTable) -> None:
        self.before, self.after = before, after
        self.flights: list[Flight] = []
        self.sounds: list[tuple[float, str]] = []
        self.cues: list[tuple[float, Event]] = []  # when each begins
        self.restacked = 0.0  # from when on the stacks are those of `after`
        self._clock = 0.0
        self._played = [*before.played, *before.spent]
        self._shuffles: list[float] = []
        for event in after.events or _deal(after):
            flown = len(self.flights)
            self._add(event)
            self.cues += [(flight.start, event) for flight in self.flights[flown : flown + 1]]
        if self._played and not after.played + after.spent:
            self._clear_away()
        self.seconds = max([0.2, *(flight.end for flight in self.flights)])

    def piles_at(self, moment: float) -> Piles:
        piles = piles_of(self.before)
        carried = [flight for flight in self.flights if flight.look not in LIGHTS]
        steps = [(flight.start, False, flight) for flight in carried]
        steps += [(flight.end, True, flight) for flight in carried]
        for when, arriving, flight in sorted(steps):
            pile = piles.get(flight.target if arriving else flight.source)
            if when > moment or pile is None:
                continue
            if arriving:
                pile.append(flight.thing)
            elif pile:
                pile.remove(next(item for item in (flight.thing, HIDDEN, pile[-1]) if item in pile))
        if any(when <= moment for when in self._shuffles):
            piles["deck"], piles["discard"] = list(self.after.deck), list(self.after.discard)
        return piles

    def _fly(self, look: str, thing: str, source: str, target: str, seconds: float = CARD_SECONDS) -> None:
        self.flights.append(Flight(look, thing, source, target, self._clock, self._clock + seconds))

    def _card(self, card: str, source: str, target: str, sound: str = "card") -> None:
        self._sound(sound)
        self._fly("card", card, source, target)
        self._clock += STAGGER
        if target == "played":
            self._played.append(card)

    def _sound(self, name: str) -> None:
        self.sounds.append((self._clock, name))

    def _wait(self) -> None:
        self._clock = max([self._clock, *(flight.end for flight in self.flights)])

    def _add(self, event: Event) -> None:
        hand, lab, things = f"hand:{event.seat}", f"tools:{event.seat}", event.things
        if event.kind in ("search", "move", "recycle", "ability", "sealing"):
            self._card(things[0], hand, "played")
        match event.kind:
            case "tool":
                self._card(things[0], hand, lab, "tool")
            case "discard" | "drop":
                self._card(things[0], hand, "discard")
            case "keep":
                self._played.remove(things[0])
                self._card(things[0], "played", lab, "tool")
            case "draw":
                self._card(things[0], "deck", hand)
            case "equip":
                self._card(things[0], "deck", lab, "tool")
            case "recycle":
                self._card(things[1], "discard", hand)
            case "move" | "step":
                self._sound("travel")
                self._fly("pawn", event.seat, f"at:{event.numbers[0]}", f"at:{event.numbers[1]}", 0.55)
            case "seal":
                self._seal(event)
            case "ability":
                self._ability(things[1], self.before.pawns[event.seat], event.numbers)
            case "order":
                self._sound("card")
                self._tuck(event.numbers[0])
            case "shuffle":
                self._shuffle()
            case "end_turn":
                self._clear_away()

    def _seal(self, event: Event) -> None:
        portal, tools = f"portal:{event.numbers[0]}", event.things[1:]
        self._wait()
        for card in tools:
            self._card(card, f"tools:{event.seat}", portal, "tool")
        self._wait()
        self.restacked = self._clock
        self.sounds += [(self._clock, "ability"), (self._clock + 0.85, "seal")]
        self._fly("prize", event.things[0], portal, f"sealed:{event.seat}", 1.7)
        for card in tools:
            self._card(card, portal, "played", "")
        self._wait()

    def _ability(self, ability: str, machine: int, places: tuple[int, ...]) -> None:
        if ability == "rotate":
            places = deep_stacks(self.before)
        reached = {"draw": ["deck"], "keep": ["played"]}.get(ability) or [f"portal:{place}" for place in places]
        self._surge(ability, f"machine:{machine}", reached)
        self.restacked = self._clock
        if ability == "swap":
            for here, there in (places, places[::-1]):
                self._fly("portal", self.before.stacks[here - 1][0], f"portal:{here}", f"portal:{there}", 0.65)
        elif ability == "rotate":
            for place in places:
                self._tuck(place)

    def _tuck(self, place: int) -> None:
        if (top := self.before.top(place)) and top != self.after.top(place):
            self._fly("tuck", top, f"portal:{place}", f"portal:{place}", 0.75)

    def _surge(self, ability: str, machine: str, reached: list[str]) -> None:
        """A transformer charges, and sends a bolt to all that its ability works on. The clock stops as they land."""
        self._sound("ability")
        surge = Flight("surge", ability, machine, machine, self._clock, self._clock + SURGE_SECONDS)
        self._clock += CHARGING
        for target in reached:
            self._fly("bolt", ability, machine, target, BOLT_SECONDS)
        self._clock += BOLT_SECONDS
        for target in reached:
            self._fly("impact", ability, machine, target, surge.end - self._clock)
        self.flights.append(surge)  # last, so that the bolts do not hide its sign

    def _shuffle(self) -> None:
        self._wait()
        for index in range(6):
            self._card(HIDDEN, "discard", "deck", "" if index else "shuffle")
            self._clock -= STAGGER / 2
        self._wait()
        self._shuffles.append(self._clock)

    def _clear_away(self) -> None:
        self._wait()
        self._clock += 0.2 * bool(self._played)
        for card in self._played:
            self._card(card, "played", "discard")
        self._played = []
