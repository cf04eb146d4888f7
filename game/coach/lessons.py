"""The tutorials, read from `assets/lessons`. They are always played with the shipped definitions."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Annotated, Any

from pydantic import Field

from game.coach.studies import read_shipped, study_setup
from game.core import Move, Rules
from game.messages import Name
from game.reading import Model
from game.registry import load_rules
from game.setup import Setup


class Step(Model):
    """One thing to learn. It waits for one move of the learner or, if it names none, for a click on Next."""

    say: Name
    do: Name | None = None  # how to make the move
    points: tuple[str, ...] = ()  # things on the table
    moves: tuple[str, ...] = ()  # those accepted, in notation; * stands for anything
    otherwise: Name | None = None
    replies: tuple[str, ...] = ()  # the rivals' moves after the step

    @property
    def waits(self) -> bool:
        return bool(self.moves)

    @property
    def wrong(self) -> Name:
        """What to say to a move that is not accepted."""
        return self.otherwise or self.say

    def accepts(self, move: Move | str) -> bool:
        return any(fnmatchcase(str(move), pattern) for pattern in self.moves)


@dataclass(frozen=True)
class Lesson:
    title: Name
    seat: str
    setup: Setup
    steps: tuple[Step, ...]
    recap: Name | None
    signs: tuple[str, ...]


@dataclass(frozen=True)
class Tutorial:
    lessons: tuple[Lesson, ...]
    first_game: Setup


class _LessonEntry(Model):
    title: Name
    recap: Name | None = None  # shown after a last step that is a move
    signs: tuple[str, ...] = ()  # the icons of the actions that it teaches
    seats: Annotated[tuple[str, ...], Field(min_length=1)]  # the learner's first
    position: dict[str, Any] = Field(default_factory=dict)  # where it differs from a fresh game
    steps: tuple[Step, ...]


class _FirstGame(Model):
    players: dict[str, str]
    level: str
    options: dict[str, Any] = Field(default_factory=dict)


class _TutorialFile(Model):
    format: int
    first_game: _FirstGame
    lessons: tuple[_LessonEntry, ...]


def load_tutorial(game: str) -> Tutorial:
    """A game's lessons, and a newly dealt first game to play after them."""
    rules = load_rules(game)
    file = read_shipped(_TutorialFile, "lessons", game)
    first = file.first_game
    lessons = tuple(_lesson(rules, entry) for entry in file.lessons)
    return Tutorial(lessons, Setup(game, first.players, first.level, options=first.options))


def _lesson(rules: Rules, entry: _LessonEntry) -> Lesson:
    position = rules.coach().arrange(rules.start(entry.seats, seed=0).position(), entry.position)
    return Lesson(entry.title, entry.seats[0], study_setup(rules, position), entry.steps, entry.recap, entry.signs)
