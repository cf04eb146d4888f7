"""What lies ahead of an advised move: the rest of its turn, and the threat to a lead."""

from game.elements.coach.change import Change
from game.elements.coach.foresight import rivals
from game.elements.coach.ground import prospect
from game.elements.legal import legal_moves
from game.elements.scoring import score
from game.elements.table import ElementsTable
from game.messages import Message

NAME_THE_NEXT = (".prepares_win", ".prepares_out", ".prepares_kill", ".arms", ".lines_up", ".relieves")
_THREATEN_ONE = (".outgrows", ".closes_in")


def next_step(change: Change, reason: Message) -> Message | None:
    """The action that the next hint will give. After a threat it says if that is not the attack."""
    now = change.now
    if now.turn != change.seat or reason.key.endswith(NAME_THE_NEXT):
        return None
    move = next(filter(change.is_next, legal_moves(now)))
    if move.target:
        step = change.says("attack", "step", other=now.board[move.target].element, cell=move.cell, target=move.target)
    elif move.element:
        kind = "expand" if move.element in now.entered else "enter"
        step = change.says(kind, "step", element=move.element, cell=move.cell)
    else:
        step = change.says(move.kind, "step", cell=move.cell)
    holds_back = reason.key.endswith(_THREATEN_ONE) and move.cell != change.move.cell
    return change.says("instead" if holds_back else "next", "plan", step=step)


def false_lead(table: ElementsTable, seat: str) -> Message | None:
    """The rival who ends furthest ahead of the seat if everyone places all the tokens that they have room for."""

    def reach(one: str) -> int:
        return score(table, one) + prospect(table, one)

    rival = max(rivals(table, seat), key=reach)
    if reach(rival) <= reach(seat):
        return None
    return Message("elements.false_lead", rival=table.rules.seat_name(rival), theirs=reach(rival), own=reach(seat))
