"""Undo and redo at the table, with a question first if there is a cost."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.match import Match
from game.messages import Message
from game.setup import HUMAN
from ui.scenes.dialogs import Answer, Question
from ui.scenes.seats import human_moves, was_shared

if TYPE_CHECKING:
    from ui.scenes.game import GameScene


def undo(table: GameScene) -> None:
    app, match = table.app, table.match
    if table.active and table.board.is_aiming():  # that is the player's last step
        table.board.cancel()
        return
    table.hurry_to_end()
    kind = match.undo_kind()
    if kind is None:
        app.refuse(_why_not(match))
        return
    costs = {
        "undo.reopens": match.turn is None and not table.branching,
        "undo.body": kind == "assisted" and not match.assisted,
    }
    if body := [Message(key) for key, applies in costs.items() if applies]:
        go_on = Answer(Message("undo.confirm"), partial(_go_back, table), "primary")
        app.push(Question(app, Message("undo.title"), body, go_on))
    else:
        _go_back(table)


def _why_not(match: Match) -> Message:
    if match.turn is None:
        return Message("undo.over")
    if not (match.rules.has_secrets and was_shared(match) and match.moves):
        return Message("match.no_undo")
    return Message("undo.revealed" if match.moves[-1].seat == match.turn else "undo.turn_passed")


def redo(table: GameScene) -> None:
    if table.match.can_redo():
        _travel(table, table.match.redo)
    else:
        table.app.refuse(Message("match.no_redo"))


def _go_back(table: GameScene) -> None:
    table.adviser.stop_finishing()
    match, mover = table.match, table.match.turn
    _travel(table, partial(_undo_to_own_choice, match))
    if match.is_human(mover) and match.turn not in (None, mover):
        table.app.notify(Message("undo.of_another", name=table.seats()[str(match.turn)].name))


def _undo_to_own_choice(match: Match) -> None:
    """What a computer has just played in a human's stead goes back in one step."""
    own = max(human_moves(match), default=-1)
    stood_in = (
        ply
        for ply, (seat, _) in enumerate(match.moves)
        if ply > own and match.is_human(seat) and match.setup.players[seat] == HUMAN
    )
    first = next(stood_in, len(match.moves))
    match.undo()
    while len(match.moves) > first and match.undo_kind() == "free":
        match.undo()


def _travel(table: GameScene, step: Callable[[], object]) -> None:
    table.uncover()
    step()
    table.app.audio.play("tick")
    table.refresh()
