"""Everything that the package raises on purpose."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.messages import Message


class GameError(Exception):
    """`str(error)` is English; `error.reason` can be put into either language."""

    def __init__(self, reason: Message | str) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalMoveError(GameError):
    """The move breaks a rule, which the message names."""


class SetupError(GameError):
    """An unknown game, seat, player, level or option."""


class RecordError(GameError):
    """A saved game or a position that cannot be read, or that cannot be."""


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a file."""

    file: str
    line: int
    problem: Message

    @property
    def message(self) -> Message:
        return Message("fault", file=self.file, line=self.line, problem=self.problem)


class ConfigError(GameError):
    """Faulty YAML. It lists every fault, one a line, as `FILE:LINE: message`."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__("\n".join(str(fault.message) for fault in self.faults))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.faults,)
