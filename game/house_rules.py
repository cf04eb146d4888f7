"""The numbers of a game's YAML that set-up can change without a text editor."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from game.config import embedded_rules
from game.core import Rules
from game.definitions import MOST_TOKENS
from game.elements.board import Board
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


RADIUS = Dial("board", "radius", range(3, 7), _cells)
QUICK = RADIUS.values[0]  # the radius of a quick game
DIALS = {
    "elements": (RADIUS, Dial("turn", "actions", range(1, 4))),
    "multiuniversum": (
        Dial("turn", "actions", range(2, 5)),
        Dial("turn", "hand", range(2, 6)),
        Dial("end", "empty_stacks", range(1, 6)),
    ),
}


def with_house_rules(usual: Rules, numbers: Mapping[str, int]) -> Rules:
    """By the key of each dial. They are checked like an edited file, so too few cards raise a `ConfigError`."""
    if not numbers:
        return usual
    game, levels = usual.definitions.model_dump(), usual.level_definitions.model_dump()
    for dial in DIALS[usual.game]:
        game[dial.section][dial.key] = numbers.get(dial.key, dial.value_in(usual))
    if RADIUS.key in numbers:  # with the usual tokens, a large board would stay half empty
        growth = _cells(numbers[RADIUS.key]) / _cells(RADIUS.value_in(usual))
        for level in levels["levels"]:
            level["tokens"] = min(max(1, round(growth * level["tokens"])), MOST_TOKENS)
    return embedded_rules(usual.game, parse_document(dump({"game": game, "levels": levels}).encode(), usual.file))


def differences(rules: Rules, usual: Rules) -> dict[str, int]:
    """The numbers that `with_house_rules` would need."""
    return {dial.key: value for dial in DIALS[rules.game] if (value := dial.value_in(rules)) != dial.value_in(usual)}
