"""An Elements table as plain data, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field, StrictInt

from game.core import Position
from game.elements.table import BRONZE, GOLD, ElementsTable, Stack
from game.positions import CommonKeys, Count, common_keys, read_keys, require, require_known

if TYPE_CHECKING:
    from game.elements.rules import ElementsRules


class Keys(CommonKeys):
    board: dict[str, tuple[str, Annotated[StrictInt, Field(ge=BRONZE, le=GOLD)]]]
    supply: dict[str, Count]
    entered: tuple[str, ...]
    passes: Count = 0
    finalists: tuple[str, ...] = ()


def to_position(table: ElementsTable) -> Position:
    return common_keys(table) | {
        "board": {cell: list(table.board[cell]) for cell in table.rules.board.cells if cell in table.board},
        "supply": dict(table.supply),
        "entered": [element for element in table.rules.seats if element in table.entered],
        "passes": table.passes,
        "finalists": list(table.finalists),
    }


def from_position(rules: ElementsRules, position: Position) -> ElementsTable:
    keys = read_keys(rules, Keys, position, rules.actions)
    _check_pieces(rules, keys)
    table = ElementsTable(
        rules=rules,
        seats=keys.seats,
        order=rules.turn_order(keys.seats),
        level=keys.level,
        turn=keys.turn,
        actions_left=0,
        board={cell: Stack(*stack) for cell, stack in keys.board.items()},
        supply={element: keys.supply[element] for element in rules.seats},
        entered=frozenset(keys.entered),
        passes=keys.passes,
    )
    still_in = table.still_in()
    if keys.turn is None:
        last_out = tuple(seat for seat in table.order if seat in keys.finalists)
        return table._replace(finalists=still_in or last_out or table.order)
    require(keys.turn in still_in, "position.turn", seat=keys.turn)
    require(len(still_in) > 1 and not table.is_full(), "position.over")
    require(keys.actions_left, "position.actions_left", count=keys.actions_left)
    return table._replace(
        actions_left=min(keys.actions_left, table.actions_of(keys.turn)),
        passes=keys.passes if keys.passes < len(still_in) else 0,
    )


def _check_pieces(rules: ElementsRules, keys: Keys) -> None:
    require_known(keys.board, rules.board.cells, "board")
    require_known((element for element, _ in keys.board.values()), rules.elements, "board")
    require_known(keys.supply, rules.elements, "supply")
    require_known(keys.entered, rules.elements, "entered")
    tokens = rules.levels[keys.level].tokens
    for element in rules.seats:
        require(element in keys.supply, "position.missing", key=f"supply.{element}")
        on_board = sum(height for owner, height in keys.board.values() if owner == element)
        require(element in keys.entered or not on_board, "position.not_entered", element=element)
        require(keys.supply[element] <= tokens, "position.supply", element=element, count=tokens)
