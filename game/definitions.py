"""The shape of the YAML that both games share."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from game.messages import Message
from game.reading import Draft, Id, Model, Picture, ShortName, unknown

FORMAT = 1
LEVELS = ("aprendiz", "journeyman", "maestro")  # from the weakest
MOST_ACTIONS = 10
MOST_TOKENS = 999

Actions = Annotated[int, Field(ge=1, le=MOST_ACTIONS)]
ByKey = AfterValidator(lambda values: dict(sorted(values.items())))  # the order of a mapping must not make rules differ


class Definitions(Model):
    """A whole file of a config folder."""

    format: Annotated[int, Field(ge=1, le=FORMAT)]

    @classmethod
    def check(cls, file: Draft) -> None:
        """Reports the faults that lie between values, which no single field can see."""


class Named(Model):
    id: Id
    name: ShortName


class Pictured(Named):
    picture: Picture | None = None


class Effort(Model):
    """How hard a computer level thinks, and how much it blurs what it finds."""

    work: Annotated[int, Field(ge=0, le=10_000_000)]
    noise: Annotated[float, Field(ge=0, le=100)]


class Level(Named):
    tokens: Annotated[int, Field(ge=1, le=MOST_TOKENS)]
    automaton_draws: Annotated[int, Field(ge=0, le=10)]
    computer: Annotated[dict[Id, Effort], ByKey] = Field(default_factory=dict)  # by game


def _weakest_first(levels: tuple[Level, ...]) -> tuple[Level, ...]:
    return tuple(level for id_ in LEVELS for level in levels if level.id == id_)


class Levels(Definitions):
    levels: Annotated[
        tuple[Level, ...], Field(min_length=len(LEVELS), max_length=len(LEVELS)), AfterValidator(_weakest_first)
    ]

    @classmethod
    def check(cls, file: Draft) -> None:
        unique_ids(file["levels"])
        require_known((level["id"] for level in file["levels"]), LEVELS, "config.unknown_level")


def unique_ids(entries: Draft) -> Collection[str] | None:
    """The ids of a list, or None if some cannot be read. An id that comes twice is a fault."""
    lines: dict[Any, int] = {}
    for id_ in (entry["id"] for entry in entries):
        if id_.value in lines:
            id_.fault(Message("config.repeated_id", found=id_.value, line=lines[id_.value]))
        elif id_.value is not None:
            lines[id_.value] = id_.line
    return lines if lines and all(entry["id"].value for entry in entries) else None


def require_known(references: Iterable[Draft], ids: Collection[str] | None, problem: str) -> None:
    for reference in references:
        if ids is not None and reference.value is not None and reference.value not in ids:
            reference.fault(unknown(reference.value, ids, problem))
