"""What a game brings to the window. A board holds no rule: it is given a view, and asks it what is legal."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Protocol

from pygame import FRect, Surface

from game.core import Event, Move, Result, Rules, View
from game.messages import Message
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.theme import Theme
from ui.sprites import Size

if TYPE_CHECKING:
    from ui.app import App


class Who(NamedTuple):
    """How a seat is presented."""

    name: object  # the player's own name, or the seat's
    player: object  # human, a level, a plug-in or the automaton
    kind: Literal["human", "computer", "automaton"]
    level: str | None = None  # of a computer that is no plug-in
    gave_up: bool = False
    has_won: bool = False
    has_lost: bool = False

    def after(self, result: Result | None, seat: str) -> Who:
        """Knowing how the game ended for this seat, if it has."""
        return self._replace(has_won=seat in result.winners, has_lost=seat not in result.winners) if result else self

    @property
    def icon(self) -> str:
        return {"human": "user", "computer": "cog", "automaton": "bot"}[self.kind]

    @property
    def introduction(self) -> Message:
        return Message("library.seat", name=self.name, player=self.player)

    @property
    def is_automaton(self) -> bool:
        return self.kind == "automaton"


class Remark(NamedTuple):
    """What a computer's character says."""

    seat: str
    words: Message


class Stage(NamedTuple):
    """One frame's worth of a game."""

    view: View
    before: View | None  # while the move that led to `view` is being animated
    progress: float  # of that animation, from 0 to 1
    active: bool  # the viewer may move now
    playable: bool  # the viewer moves on this table at all
    recent: tuple[Event, ...]  # what the rivals did since the viewer last acted
    seats: Mapping[str, Who]
    marks: Sequence[tuple[str, str]]  # landmarks to point at, and colours; the table rings all but the smallest
    noted: str = ""  # the words beside the board, which labels what they name in notation
    shown_moves: Sequence[tuple[Move, str]] = ()  # those that the marks stand for, with their colours
    answered: tuple[Event, ...] = ()  # the viewer's own move that came before `recent`

    @property
    def settled(self) -> View:
        """The view whose figures are on show: they change when the animation ends."""
        return self.before or self.view


class Host(Protocol):
    """The scene that a board lies on."""

    leads: bool  # the board may make a likely first choice for the player; in a puzzle that would mislead
    is_stepwise: bool  # it has something to say between two moves, so none are made together

    @property
    def app(self) -> App: ...

    @property
    def variety(self) -> int:
        """Differs from game to game, for choices that are only ornament."""

    def seats(self) -> dict[str, Who]: ...

    def laid_open(self, seat: str) -> View | None:
        """A seat's own view, once nothing is a secret: at the end of a game, and throughout its replay."""

    def play(self, move: Move) -> None:
        """Makes the move, or says why not."""

    def objection(self, move: Move) -> object:
        """Why a legal move is not wanted, as in a lesson; None if it is."""

    def refuse_waiting(self) -> None:
        """Says why the board takes no move now."""

    def hurry(self) -> None:
        """Ends the animation."""


class Board(ABC):
    def __init__(self, host: Host, rules: Rules) -> None:
        self.host = host
        self.rules = rules

    @abstractmethod
    def begin(self, view: View) -> None:
        """The viewer has a new decision to make."""

    def ask(self) -> None:  # noqa: B027
        """Opens the picker of a step that is due."""

    def needs_picker(self, move: Move) -> bool:
        return False

    @abstractmethod
    def cancel(self) -> bool:
        """Drops a half-made choice, and says whether there was one."""

    def cancel_all(self) -> None:
        while self.cancel():
            pass

    def is_aiming(self) -> bool:
        """Whether the player has chosen an action, and has yet to say where."""
        return False

    def step_on_show(self, view: View, progress: float) -> Message | None:
        """What is happening so far into the animation of the move that led to a view, if it has several steps."""
        return None

    def move_under(self, key: str | None) -> Move | None:
        """The legal move that a click on this control would make, on a board that previews it."""
        return None

    def is_begun(self, move: Move) -> bool:
        """Whether what the player has chosen so far is the beginning of this move."""
        return False

    def first_step(self, move: Move) -> str:
        """The landmark at which a move begins, which does not yet give it away."""
        return self.points(move)[0]

    @abstractmethod
    def points(self, move: Move) -> tuple[str, ...]:
        """The landmarks that would make a move, of this position or of a later one."""

    @abstractmethod
    def suggest(self, move: Move, chooses: bool = True) -> None:
        """Takes note of a legal move that is advised and, if it `chooses`, takes the first steps for the player."""

    @abstractmethod
    def prompt(self, view: View, hot: str | None) -> object:
        """What the viewer can do now, or what the control that they are on would do."""

    @abstractmethod
    def draw(self, c: Canvas, area: FRect, stage: Stage) -> None: ...

    @abstractmethod
    def draw_seats(self, c: Canvas, column: FRect, stage: Stage, spare: float) -> None:
        """Draws the players at the top of the side column, and cuts their room off it, leaving `spare` at least."""

    @abstractmethod
    def timing(self, before: View, view: View) -> tuple[float, list[tuple[float, str]]]:
        """How long a move's animation lasts at normal speed, and at what progress each sound comes."""

    def opening(self, view: View) -> View | None:
        """The table from which a new game's first view is animated, if there is anything to deal."""
        return None

    def hidden_pictures(self) -> list[str | None]:
        """Those that may turn up in the middle of an animation."""
        return []


class Figure(NamedTuple):
    """An illustration, of the rulebook or of a dialog."""

    height: float
    draw: Callable[[Canvas, FRect], None]


class Heading(NamedTuple):
    words: object


class Chapter(NamedTuple):
    title: Message
    emblem: Callable[[Canvas, FRect], None]  # it stands in the contents
    parts: Sequence[Heading | Figure]


class Presentation(ABC):
    """Everything that the shared scenes need to know of one game."""

    theme: ClassVar[Theme]
    board: ClassVar[type[Board]]
    title_focus: ClassVar[float]  # how far down the title picture its faces are
    ends_on_the_board: ClassVar[bool]  # the last position shows the score, so the result has its picture
    has_rivals: ClassVar[bool] = False  # each level has a face of its own
    spared_the_automaton: ClassVar[tuple[str, ...]] = ()  # the parts of a score that do not apply to it
    log_icons: ClassVar[Mapping[str, str]] = {}  # of the deeds that matter most, by the key of their words

    @abstractmethod
    def first_seats(self, rules: Rules) -> tuple[str, str]:
        """Where a new player and their rival sit."""

    @abstractmethod
    def draw_emblem(
        self, c: Canvas, rules: Rules, seat: str, centre: Point, size: float, who: Who | None = None
    ) -> None: ...

    def draw_rival(self, c: Canvas, rect: FRect, rules: Rules, seat: str, level: str) -> None:  # noqa: B027
        """The face of a level, in a game that `has_rivals`."""

    def draw_sign(self, c: Canvas, action: str, centre: Point, size: float) -> None:  # noqa: B027
        """The icon of an action, in a game that has them."""

    def last_word(self, seats: Mapping[str, Who]) -> Remark | None:
        """What one of those rivals says of the result."""
        return None

    @abstractmethod
    def draw_seating(
        self, c: Canvas, area: FRect, rules: Rules, seats: Mapping[str, Who], turn_over: Callable[[str], None]
    ) -> None:
        """The table at set-up. `seats` has the open ones, and a click on any calls `turn_over`."""

    @abstractmethod
    def miniature(self, view: View, size: Size, radius: int) -> Surface:
        """A small picture of a position, with rounded corners. It is cached."""

    def draw_miniature(self, c: Canvas, rect: FRect, view: View, radius: float = 7) -> None:
        c.fill(self.miniature(view, c.size(rect), c.px(radius)), rect)
        c.box(rect, None, self.theme.line, radius)

    def draw_finale(self, c: Canvas, rect: FRect, view: View, winners: Sequence[str]) -> None:
        """The picture beside a result."""
        self.draw_miniature(c, rect, view, 10)

    @abstractmethod
    def draw_holdings(
        self, c: Canvas, rect: FRect, view: View, seat: str, counted: float = 1, app: App | None = None
    ) -> None:
        """The things that a seat scores for, in a row. If each is a point, only the share `counted` of them.

        With an `app`, a right click enlarges one that is a card.
        """

    def variants(self, view: View) -> list[Message]:
        """What sets a game apart, such as the variants that it is played with."""
        return []

    @abstractmethod
    def level_note(self, rules: Rules, level: str, seats: Sequence[str]) -> Message:
        """What the level sets."""

    def level_rule(self, rules: Rules, level: str, seats: Sequence[str]) -> Message | None:
        """The same in a few words, where the level changes more than the computer's strength."""
        return None

    @abstractmethod
    def seating_note(self, rules: Rules, seats: Sequence[str]) -> Message: ...

    @abstractmethod
    def narrate(self, view: View) -> list[Message]:
        """The move that led to a view, in words."""

    def announcement(self, before: View, view: View) -> Message | None:
        """What the top bar says of that move."""
        return next(iter(self.narrate(view)), None)

    def headlines(self, view: View) -> list[Message]:
        """As much of `narrate` as a list of moves gives."""
        return self.narrate(view)[:1]

    def chronicle(self, before: View, view: View, seats: Mapping[str, Who]) -> list[Message]:
        """As `narrate`, with what takes the players' names or the position before the move."""
        return self.narrate(view)

    def footnote(self, view: View) -> Message | None:
        """More about the move that led to a view, for a pointer on its line of the log."""
        return None

    def blow(self, before: View, view: View, move: Move) -> Figure | None:
        """A picture of a move that put a player out, in a game where one can."""
        return None

    @abstractmethod
    def describe(self, view: View, move: Move) -> Message:
        """A legal move as advice."""

    def name_move(self, view: View, move: Move) -> object:
        """A word that tells a move from others with the same card, if there is one."""
        return ""

    @abstractmethod
    def why_stuck(self, view: View) -> Message:
        """Why the mover could only pass, as the end of a sentence."""

    @abstractmethod
    def ending(self, view: View, ending: str) -> Message: ...

    @abstractmethod
    def rulebook(self, app: App, rules: Rules) -> list[Chapter]: ...
