"""Which moves are legal, and why the others are not."""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import combinations, permutations

from game.messages import Message
from game.multiuniversum.moves import AUTO, PASS, MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable, Step

FOLLOW_UPS = ("order", "drop", "keep")

# Listing the legal moves is the engine's hot path, so each move is made once.
_move = lru_cache(maxsize=8192)(MultiuniversumMove)


def legal_moves(table: MultiuniversumTable) -> tuple[MultiuniversumMove, ...]:
    if table.turn is None:
        return ()
    if table.turn == table.automaton:
        return (AUTO,)
    if table.due:
        return _follow_ups(table, table.due)
    moves: list[MultiuniversumMove] = []
    here = table.pawns[table.turn]
    for card in table.hands[table.turn]:
        moves += _card_actions(table, card, here)
        moves += _move("tool", card), _move("discard", card)
    return (*moves, PASS)


def _follow_ups(table: MultiuniversumTable, due: Step) -> tuple[MultiuniversumMove, ...]:
    if due.kind == "order":
        return tuple(MultiuniversumMove("order", portals=order) for order in permutations(table.stacks[due.number - 1]))
    cards = table.hands[table.mover] if due.kind == "drop" else table.played
    return tuple(_move(due.kind, card) for card in cards)


def _card_actions(table: MultiuniversumTable, card: str, here: int) -> Iterable[MultiuniversumMove]:
    match action := table.rules.action(card, here):
        case "move":
            return _journeys(card, here, table.rules.places)
        case "recycle":
            return map(partial(_move, action, card, ()), table.discard)
        case "ability":
            return map(partial(_move, action, card), _ability_choices(table, here))
        case "seal" if not table.can_seal(table.mover):
            return ()
    return (_move(action, card),)


@lru_cache(maxsize=1024)
def _journeys(card: str, here: int, places: tuple[int, ...]) -> tuple[MultiuniversumMove, ...]:
    return tuple(_move("move", card, (place,)) for place in places if place != here)


def _ability_choices(table: MultiuniversumTable, here: int) -> list[tuple[int, ...]]:
    match table.rules.ability(here):
        case "reorder":
            return [(place,) for place, stack in enumerate(table.stacks, 1) if len(stack) > 1]
        case "swap":
            return list(combinations([place for place in table.rules.places if table.top(place)], 2))
    return [()]


def broken_rule(table: MultiuniversumTable, move: MultiuniversumMove) -> Message:
    """The first rule that an illegal move breaks."""
    if table.turn == table.automaton:
        return _because("automaton")
    if move.kind == AUTO.kind:
        return _because("not_the_automaton")
    if table.due and move.kind != table.due.kind:
        return _because(f"{table.due.kind}_due")
    if move.kind in FOLLOW_UPS and not table.due:
        return _because("nothing_due")
    if move.kind in ("order", "keep"):
        return _because(move.kind)
    if move.card is None or move.card not in table.hands[table.mover]:
        return _because("not_in_hand", card=move.card)
    here = table.pawns[table.mover]
    action = table.rules.action(move.card, here)
    if move.kind != action:
        return _because("other_action", place=here, action=Message(f"multiuniversum.action.{action}"))
    return _broken_action_rule(table, move, here)


def _broken_action_rule(table: MultiuniversumTable, move: MultiuniversumMove, here: int) -> Message:
    match move.kind:
        case "seal" if portal := table.top(here):
            missing = tuple(table.rules.tools[tool].name for tool in table.payment(table.mover, portal)[1])
            return _because("missing_tools", portal=table.rules.portals[portal].name, tools=missing)
        case "seal":
            return _because("no_portal")
        case "recycle":
            return _because("not_discarded", card=move.taken) if table.discard else _because("no_discards")
        case "ability" if (ability := table.rules.ability(here)) in ("reorder", "swap"):
            return _because(ability)
        case "move":
            return _because("move", place=here)
    return _because("no_choice")


def _because(rule: str, **values: object) -> Message:
    return Message(f"multiuniversum.illegal.{rule}", **values)
