"""What the top bar of a game says while nobody at the screen can move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.messages import Message

if TYPE_CHECKING:
    from ui.scenes.game import GameScene


def waiting_words(table: GameScene) -> object:
    match, playback = table.match, table.playback
    turn = (playback.before or playback.view).turn
    if turn is None or (match.turn is None and playback.before is None):
        return table.outcome_words()
    who = table.seats()[turn]
    if table.awaits_owner():
        return Message("table.hand_hidden", name=who.name)
    if match.is_human(turn):
        return Message("finish.status") if table.adviser.finishing else _last_deed(table, turn) or ""
    if table.is_watched() and (status := table.watching.status(table)):
        return status
    return _last_deed(table, turn) or Message("table.routine" if who.is_automaton else "table.thinking", name=who.name)


def why_no_move(table: GameScene) -> Message | None:
    """Where it is not simply a rival's turn."""
    if table.awaits_owner():
        return Message("curtain.first")
    if table.adviser.finishing:
        return Message("finish.status")
    return Message("table.only_computers") if table.playback.is_settled and table.is_watched() else None


def _last_deed(table: GameScene, seat: str) -> Message | None:
    """What a player is doing, or has just done in this turn."""
    playback = table.playback
    if playback.before and (step := table.board.step_on_show(playback.view, playback.progress)):
        return step
    is_its_own = playback.ply and table.match.moves[playback.ply - 1].seat == seat
    if not is_its_own:
        return None
    return table.presentation.announcement(table.match.view(None, playback.ply - 1), playback.view)
