"""A file's values while it is being checked, so that faults of meaning are found beside faults of shape."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from game.errors import ConfigError, Fault
from game.messages import Message
from game.reading.document import Trail
from game.reading.limits import MOST_FAULTS


@dataclass
class Report:
    """The faults of one file so far, and the line of each value."""

    file: str
    faults: list[Fault] = field(default_factory=list)
    lines: dict[Trail, int] = field(default_factory=dict)
    faulty: set[Trail] = field(default_factory=set)

    def add(self, trail: Trail, problem: Message, line: int | None = None) -> None:
        """Notes a fault of the value at `trail`, under the name of its key."""
        if line is None:
            self.faulty.add(trail)
            line = self.line(trail)
        if key := next((step for step in reversed(trail) if isinstance(step, str)), None):
            problem = Message("reading.at", key=key, problem=problem)
        self.faults.append(Fault(self.file, line, problem))
        if len(self.faults) >= MOST_FAULTS:
            last = Fault(self.file, line, Message("reading.too_many_faults", count=MOST_FAULTS))
            raise ConfigError([*self.in_order(), last])

    def line(self, trail: Trail) -> int:
        return self.lines[trail] if trail in self.lines else self.line(trail[:-1]) if trail else 1

    def in_order(self) -> list[Fault]:
        return sorted(self.faults, key=lambda fault: fault.line)


@dataclass(frozen=True)
class Draft:
    """A place in the tidied data. Where a value is missing or faulty, `value` is None and there is nothing inside."""

    value: Any
    trail: Trail
    report: Report

    def __getitem__(self, key: str | int) -> Draft:
        return Draft(self.value.get(key) if isinstance(self.value, dict) else None, (*self.trail, key), self.report)

    def __iter__(self) -> Iterator[Draft]:
        """The items of a list."""
        for index, item in enumerate(self.value if isinstance(self.value, list) else ()):
            yield Draft(item, (*self.trail, index), self.report)

    @property
    def line(self) -> int:
        return self.report.line(self.trail)

    def fault(self, problem: Message) -> None:
        self.report.add(self.trail, problem)
