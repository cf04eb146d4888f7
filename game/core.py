"""The vocabulary that every game speaks: rules, state, view, move, event and result."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, Self

from game.chance import fresh_seed
from game.definitions import Definitions, Levels
from game.errors import IllegalMoveError, SetupError
from game.messages import Message, Name

if TYPE_CHECKING:
    from game.ai.strategist import Strategist
    from game.coach.coach import Coach

Position = dict[str, Any]

DEFAULT_LEVEL = "journeyman"
HIDDEN = ""  # stands in a view for a card or portal that the seat cannot know


@dataclass(frozen=True, slots=True)
class Move:
    """One step of a game. Each game adds its own fields, and `str(move)` is the notation."""

    kind: str


class Event(NamedTuple):
    """Something that happened during a move. Each game's `table.py` lists its kinds."""

    kind: str
    seat: str
    things: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    secret: bool = False  # only `seat` sees the things

    def seen_by(self, seat: str | None) -> Event:
        return self._replace(things=(HIDDEN,) * len(self.things)) if self.secret and seat != self.seat else self


@dataclass(frozen=True)
class Result:
    """How a game came out. `breakdown` names the parts of each seat's score and its tie-break."""

    scores: dict[str, int]
    winners: set[str]
    ending: str
    breakdown: dict[str, dict[str, int]]


def shares(result: Result) -> dict[str, float]:
    """Each seat's part of the win."""
    return {seat: (seat in result.winners) / len(result.winners) for seat in result.scores}


def best_of(ranks: Mapping[str, tuple[int, int]]) -> set[str]:
    """The seats with the highest (score, tie-break)."""
    top = max(ranks.values())
    return {seat for seat, rank in ranks.items() if rank == top}


class Table(Protocol):
    """What every game's table of pieces has. Tables are named tuples, and rules are functions between them."""

    @property
    def rules(self) -> Rules: ...
    @property
    def seats(self) -> tuple[str, ...]: ...
    @property
    def order(self) -> tuple[str, ...]: ...
    @property
    def level(self) -> str: ...
    @property
    def turn(self) -> str | None: ...
    @property
    def actions_left(self) -> int: ...
    @property
    def events(self) -> tuple[Event, ...]: ...
    def _replace(self, *, events: tuple[Event, ...]) -> Self: ...


@dataclass(frozen=True, eq=False, repr=False)
class Situation(ABC):
    """A moment of a game: all of it in a `State`, one seat's share of it in a `View`."""

    table: Table

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def turn(self) -> str | None:
        """The seat to move, or None once the game is over."""
        return self.table.turn

    @property
    def order(self) -> tuple[str, ...]:
        """Every seat in play, an automaton's too, clockwise from the one that started."""
        return self.table.order

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened in the move that led here."""
        return self.table.events

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]: ...

    @abstractmethod
    def scores(self) -> dict[str, int]:
        """What each seat would score if the game ended now."""

    @abstractmethod
    def result(self) -> Result | None: ...

    @abstractmethod
    def position(self) -> Position: ...

    @abstractmethod
    def _broken_rule(self, move: Move) -> Message:
        """Why a move of this game is not among the legal ones."""

    def still_in(self) -> tuple[str, ...]:
        """The seats that can yet win."""
        return self.order

    def showed_secret(self) -> bool:
        """Whether the move that led here showed the mover something that had been hidden."""
        return False

    def refusal(self, move: Move) -> Message | None:
        """The rule that forbids the move, or None if it is legal."""
        if move in self.legal_moves():
            return None
        if self.turn is None:
            return Message("illegal.over")
        return self._broken_rule(move) if self.legal_moves() else Message("illegal.not_your_turn")

    def _identity(self) -> tuple[object, ...]:
        return (self.table._replace(events=()),)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.order, self.turn, self.table.actions_left, *self.scores().values()))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} turn={self.turn} scores={self.scores()}>"


@dataclass(frozen=True, eq=False, repr=False)
class State(Situation):
    """An immutable moment of a game, hidden cards and all."""

    def play(self, move: Move | str) -> Self:
        """The state after a move, given as a value or in notation."""
        if not isinstance(move, self.rules.move_type):
            move = self.rules.parse(str(move))
        if reason := self.refusal(move):
            raise IllegalMoveError(Message("illegal", move=str(move), reason=reason))
        return self._after(move)

    def view(self, seat: str | None) -> View:
        """What a seat knows; with None, what an onlooker knows."""
        if seat is not None and seat not in self.order:
            raise SetupError(Message("setup.seat_not_playing", seat=str(seat), seats=self.order))
        return self._seen_by(seat)

    @abstractmethod
    def _after(self, move: Move) -> Self: ...

    @abstractmethod
    def _seen_by(self, seat: str | None) -> View: ...


@dataclass(frozen=True, eq=False, repr=False)
class View(Situation):
    """What one seat knows. It holds no seed, no hidden card and no way back to its state."""

    seat: str | None

    @abstractmethod
    def sample(self, rng: Random) -> State:
        """A full state that fits all that the seat knows."""

    def _identity(self) -> tuple[object, ...]:
        return self.seat, self.table._replace(events=())


class Rules(ABC):
    """One game, with the definitions that it is played by."""

    game: ClassVar[str]
    file: ClassVar[str]  # its YAML, in a config folder
    schema: ClassVar[type[Definitions]]
    move_type: ClassVar[type[Move]]
    fewest_seats: ClassVar[int]
    has_secrets: ClassVar[bool] = False
    options: ClassVar[Mapping[str, tuple[object, ...]]] = {}  # keywords of `start` and their values, the default first

    seats: tuple[str, ...]  # every seat there is, clockwise

    def __init__(self, definitions: Definitions, levels: Levels) -> None:
        self.definitions = definitions
        self.level_definitions = levels
        self.levels = {level.id: level for level in levels.levels}

    def start(
        self, seats: Iterable[str], level: str = DEFAULT_LEVEL, seed: int | None = None, **options: object
    ) -> State:
        """A new game. Play goes clockwise from the first of `seats`."""
        if seed is not None and not isinstance(seed, int):
            raise SetupError(Message("setup.seed", seed=repr(seed)))
        seats, level, options = self.checked_seats(seats), self.checked_level(level), self.checked_options(options)
        return self._deal(seats, level, fresh_seed() if seed is None else int(seed), options)

    @abstractmethod
    def _deal(self, seats: tuple[str, ...], level: str, seed: int, options: Mapping[str, object]) -> State: ...

    @abstractmethod
    def resume(self, position: Position) -> State:
        """The state that `position()` describes."""

    @abstractmethod
    def parse(self, notation: str) -> Move:
        """The move that a text spells, legal or not."""

    @abstractmethod
    def seat_name(self, seat: str) -> Name: ...

    @abstractmethod
    def seat_colour(self, seat: str) -> str: ...

    @abstractmethod
    def strategist(self) -> Strategist:
        """What the computer knows of this game. Import it in here: it loads numpy, which a window does not need."""

    @abstractmethod
    def coach(self) -> Coach:
        """What it takes to teach this game."""

    def automaton(self, seats: Sequence[str]) -> str | None:
        """The seat that the rules play themselves when these seats are open."""
        return None

    def turn_order(self, seats: Sequence[str]) -> tuple[str, ...]:
        first, playing = self.seats.index(seats[0]), {*seats, self.automaton(seats)}
        return tuple(seat for seat in self.seats[first:] + self.seats[:first] if seat in playing)

    def checked_seats(self, seats: Iterable[str]) -> tuple[str, ...]:
        if isinstance(seats, str) or not isinstance(seats, Iterable):
            raise SetupError(Message("setup.seats_not_a_list", seats=repr(seats)))
        chosen = tuple(seats)
        for seat in chosen:
            if seat not in self.seats:
                raise SetupError(Message("setup.unknown_seat", seat=str(seat), seats=self.seats))
            if chosen.count(seat) > 1:
                raise SetupError(Message("setup.repeated_seat", seat=seat))
        if len(chosen) < self.fewest_seats:
            raise SetupError(Message("setup.too_few_seats", count=self.fewest_seats))
        return chosen

    def checked_level(self, level: object) -> str:
        if not isinstance(level, str) or level not in self.levels:
            raise SetupError(Message("setup.unknown_level", level=str(level), levels=tuple(self.levels)))
        return level

    def checked_options(self, options: Mapping[str, object]) -> dict[str, object]:
        """Every option's value, with the defaults filled in."""
        for option, value in options.items():
            if option not in self.options:
                raise SetupError(Message("setup.unknown_option", option=option, game=self.game))
            if value not in self.options[option]:
                allowed = self.options[option]
                raise SetupError(Message("setup.option_value", option=option, value=str(value), values=allowed))
        return {option: options.get(option, values[0]) for option, values in self.options.items()}

    @cached_property
    def _source(self) -> tuple[str, str]:
        return self.definitions.model_dump_json(), self.level_definitions.model_dump_json()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._source == other._source

    def __hash__(self) -> int:
        return hash(self._source)

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (type(self), *self._source)


@lru_cache(maxsize=8)
def _rebuild(kind: type[Rules], definitions: str, levels: str) -> Rules:
    """Unpickles rules. Every view that reaches a worker carries them, so they are built once."""
    return kind(kind.schema.model_validate_json(definitions), Levels.model_validate_json(levels))
