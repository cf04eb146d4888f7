"""Elements in words: the log, advice, and what a move would do."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from game.core import Event
from game.elements.moves import ElementsMove
from game.elements.rules import ElementsRules
from game.elements.state import ElementsView
from game.elements.table import ElementsTable, Stack
from game.messages import Message
from ui.elements.choosing import Choice, fate, is_on_own_side
from ui.i18n import in_lines


def metal(height: int) -> Message:
    return Message(f"elements.metal.{height}")


def stack_words(rules: ElementsRules, stack: Stack | None) -> Message:
    if stack is None:
        return Message("elements.nothing")
    return Message("elements.stack", element=rules.seat_name(stack.element), metal=metal(stack.height))


def _attack_result(attacker: int, defender: int) -> str:
    return "won" if attacker > defender else "lost" if attacker < defender else "even"


def told(rules: ElementsRules, event: Event, voice: str = "log") -> Message:
    """An event as the log tells it, or with the voice "do" as an instruction."""
    key, name = f"elements.{voice}.{event.kind}", rules.seat_name
    match event.things:
        case (attacker, cell, defender, target):
            key += f".{_attack_result(*event.numbers)}" if voice == "log" else ".ally" * (attacker != event.seat)
            return Message(key, element=name(attacker), cell=cell, other=name(defender), target=target)
        case (element, cell):
            return Message(key, element=name(element), cell=cell, metal=metal(event.numbers[0]))
        case (element,):
            return Message(key, element=name(element))
    return Message(key, element=name(event.seat))


def cell_words(
    rules: ElementsRules, cell: str, stack: Stack | None, news: Sequence[tuple[object, Event]]
) -> Message | None:
    """What stands on a cell, and what the players named in `news` have just done there."""
    lines = [Message("elements.tip.cell", cell=cell, stack=stack_words(rules, stack))] if stack else []
    for name, moves in groupby(news, itemgetter(0)):
        lines += [Message("elements.tip.last_turn", name=name), *(told(rules, event) for _, event in moves)]
    return in_lines(*lines) if lines else None


def describe(view: ElementsView, move: ElementsMove) -> Message:
    return told(view.table.rules, view.preview(move).events[0], "do")


def outcome(view: ElementsView, move: ElementsMove) -> Message:
    rules, after = view.table.rules, view.preview(move)
    if move.cell is None or move.target is None:
        preview = Message("elements.preview", move=describe(view, move))
        if after.turn is not None:
            return preview
        ending = Message("elements.preview.fills", fate=fate(after, str(view.seat)))
        return Message("sentences", first=preview, second=ending)
    left, right = (stack_words(rules, after.board.get(cell)) for cell in (move.cell, move.target))
    key = "elements.attack_leaves" if move.cell in after.board else "elements.attack_vacates"
    leaves = Message(key, cell=move.cell, left=left, target=move.target, right=right)
    if move.target not in after.board:
        leaves = Message("elements.attack_destroys")
    if is_on_own_side(view, move):
        leaves = Message("sentences", first=Message("elements.own_side.both"), second=leaves)
    dying = [event.things[0] for event in after.events if event.kind == "death"]
    key = "knocks_out" if set(dying) <= set(view.order) else "kills"
    return (
        Message(f"elements.attack_{key}", leaves=leaves, elements=tuple(map(rules.seat_name, dying)))
        if dying
        else leaves
    )


def why_stuck(view: ElementsView) -> Message:
    table, seat = view.table, str(view.turn)
    if seat not in table.entered:
        return Message("elements.stuck.start")
    has_tokens = any(table.supply[one] for one in table.rules.controlled(seat) if one not in table.dead())
    return Message("elements.stuck.room" if has_tokens else "elements.stuck.tokens")


def next_click(choice: Choice, selected: str) -> Message:
    height = choice.view.table.board[selected].height + 1
    return Message("elements.preview.build", metal=metal(height), attacks=bool(choice.targets()))


def tray_tip(table: ElementsTable, seat: str, element: str, key: int) -> Message:
    if element in table.dead():
        return Message("elements.tip.dead", element=table.rules.seat_name(element))
    whose = "own" if element == seat else "rival" if element in table.still_in() else "ally"
    return Message(
        f"elements.tip.{whose}", element=table.rules.seat_name(element), tokens=table.supply[element], key=key
    )
