"""The rest of an advised turn, so that a run of hints reads as one plan."""

from collections.abc import Callable
from itertools import groupby

from game.messages import Message
from game.multiuniversum.actions import after, deed_of
from game.multiuniversum.coach.change import Change
from game.multiuniversum.coach.foresight import Line, Plan
from game.multiuniversum.coach.reasons import action_name, steps
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable as Table

Step = tuple[Table, MultiuniversumMove]  # with the table that it is made on

_SHOWS_NOTHING = {"tool", "move", "recycle", "order", "drop", "swap", "keep"}


def foreseen(change: Change, sequel: Callable[[], Line]) -> list[Step]:
    """The advice that follows a move, as far as the first step that draws a card or may uncover a portal."""
    found = list[Step]()
    table, move = change.before, change.move
    while deed_of(table, move) in _SHOWS_NOTHING:
        table = after(table, move)
        has_to_drop = table.due is not None and table.due.kind == "drop"
        if table.turn != change.seat or not (table.actions_left or has_to_drop):
            break
        move = sequel()[len(found)]
        found.append((table, move))
    return found


def as_plan(change: Change, rest: list[Step]) -> Plan:
    """A move with the steps foreseen after it."""
    return (change.move, *(move for _, move in rest)), after(*rest[-1]) if rest else change.now


def ends_unsealed(change: Change, advised: Plan) -> bool:
    """Whether it uses up the turn without a seal."""
    line, end = advised
    is_over = end.turn != change.seat or not end.actions_left
    return is_over and all(move.kind != "seal" for move in line)


def in_words(change: Change, rest: list[Step], is_portal_named: bool, tells_cards_apart: bool) -> Message:
    """Cards that are prepared or recycled one after another make one step. Telling cards apart takes room."""
    told = list[Message]()
    for kind, alike in groupby(rest, key=lambda step: step[1].kind):
        run = list(alike)
        if tells_cards_apart and kind in ("tool", "discard") and (labelled := _told_apart(change, run)):
            told += labelled
        elif kind == "tool":
            told.append(_prepared(change, [change.tool_of(move.card) for _, move in run]))
        elif kind == "recycle" and len(run) > 1:
            told.append(change.says("recycles", "step", count=len(run), twice=len(run) == 2))
        elif kind == "move" and rest[-1][1].kind != "seal":  # then no later step names its aim
            told += (_journey(change, table, move) for table, move in run)
        else:
            told += (_step(change, table, move, is_portal_named) for table, move in run)
    return change.says("rest", "plan", steps=tuple(told))


def _journey(change: Change, table: Table, move: MultiuniversumMove) -> Message:
    portal = table.top(move.places[0])
    return change.says("move_to", "step", portal=portal) if portal else next(steps(table, (move,)))


def _told_apart(change: Change, run: list[Step]) -> list[Message]:
    """A step for each card that is prepared or discarded, if one of them has to be told from its like."""
    tools = [change.tool_of(move.card) for _, move in run]
    labels = [_label(change, *step) for step in run]
    if not any(labels) or len(set(tools)) < len(tools):
        return []
    verb = "prepare" if run[0][1].kind == "tool" else "discard"
    each = (change.says(verb, "step", tool=tool, count=1) for tool in tools)
    return [
        change.says("that_says", "step", step=step, action=label) if label else step
        for step, label in zip(each, labels, strict=True)
    ]


def _label(change: Change, table: Table, move: MultiuniversumMove) -> Message | None:
    """What a card says, if the hand has others with its tool and they all say something else."""
    card, here = str(move.card), table.pawns[change.seat]
    alike = [one for one in table.hands[change.seat] if change.tool_of(one) == change.tool_of(card)]
    deeds = [table.rules.deed(one, here) for one in alike]
    return action_name(table, card, here) if len(alike) > 1 == deeds.count(table.rules.deed(card, here)) else None


def _prepared(change: Change, tools: list[str]) -> Message:
    if len(set(tools)) == 1:
        key = "prepare_more" if _is_repeated(change, "tool", tools[0]) else "prepare"
        return change.says(key, "step", tool=tools[0], count=len(tools))
    names = tuple(change.known.rules.tools[tool].name for tool in tools)
    return change.says("prepare_several", "step", tools=names)


def _is_repeated(change: Change, kind: str, tool: str) -> bool:
    """Whether a step would read just as the advised move does."""
    return change.move.kind == kind and change.tool_of(change.move.card) == tool


def _step(change: Change, table: Table, move: MultiuniversumMove, is_portal_named: bool) -> Message:
    if move.kind == "seal" and not is_portal_named:
        return change.says("seal_portal", "step", portal=table.top(table.pawns[table.mover]))
    if move.kind == "recycle":
        return change.says("fetch", "step", tool=change.tool_of(move.taken))
    if move.kind in ("discard", "drop"):
        tool = change.tool_of(move.card)
        key = "discard_more" if _is_repeated(change, move.kind, tool) else "discard"
        is_chosen_with_it = move.kind == change.move.kind == "drop"
        return change.says(key, "step", tool=tool, **{"points_to": (f"card:{move.card}",)} if is_chosen_with_it else {})
    return next(steps(table, (move,)))
