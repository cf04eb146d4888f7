"""The numbers of a game's YAML that set-up can change without a text editor."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from game.core import Rules
from game.elements.board import Board
from game.loading import checked_definitions
from game.reading import dump, parse_document


class Dial(NamedTuple):
    section: str
    key: str
    values: range  # those that make a good game; the YAML allows more
    shown: Callable[[int], int] = int  # the figure by which players know a value

    def value_in(self, rules: Rules) -> int:
        return int(getattr(getattr(rules.definitions, self.section), self.key))


@cache
def _cells(radius: int) -> int:
    return len(Board(radius).cells)


DIALS = {
    "elements": (Dial("board", "radius", range(3, 7), _cells), Dial("turn", "actions", range(1, 5))),
    "multiuniversum": (
        Dial("turn", "actions", range(2, 6)),
        Dial("turn", "hand", range(2, 6)),
        Dial("end", "empty_stacks", range(1, 6)),
    ),
}


def with_house_rules(rules: Rules, numbers: Mapping[str, int]) -> Rules:
    """By the key of each dial. They are checked like an edited file, so too few cards raise a `ConfigError`."""
    if not numbers:
        return rules
    data = rules.definitions.model_dump()
    for dial in DIALS[rules.game]:
        data[dial.section][dial.key] = numbers.get(dial.key, dial.value_in(rules))
    document = parse_document(dump(data).encode(), rules.file)
    return type(rules)(checked_definitions(rules.schema, rules.file, document), rules.level_definitions)


def differences(rules: Rules, usual: Rules) -> dict[str, int]:
    """The numbers that `with_house_rules` would need."""
    return {dial.key: value for dial in DIALS[rules.game] if (value := dial.value_in(rules)) != dial.value_in(usual)}
