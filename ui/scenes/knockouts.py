"""Tells a human that they are out of a game that goes on without them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.messages import Message
from ui.board import Figure
from ui.scenes.dialogs import Answer, Question
from ui.scenes.undoing import undo

if TYPE_CHECKING:
    from ui.scenes.game import GameScene


class Knockouts:
    def __init__(self, table: GameScene) -> None:
        self.table = table
        self._told = self._fallen()

    def _fallen(self) -> set[str]:
        return set(self.table.humans()) - set(self.table.playback.view.still_in())

    def announce(self) -> bool:
        """Says whether there was news. With no human left the game waits, on a question or by a retry's verdict."""
        table, fallen = self.table, self._fallen()
        news, self._told = sorted(fallen - self._told), fallen
        if not news or table.match.turn is None:
            return False
        names = tuple(table.seats()[seat].name for seat in news)
        title = Message("knockout.you" if len(table.humans()) == 1 else "knockout", names=names, count=len(names))
        table.app.audio.play("lose")
        if table.is_watched() and not (table.branching and table.branching.has_verdict()):
            how, figure = self._blow(news)
            loss = Message("knockout.body", elements=tuple(map(table.rules.seat_name, news)), count=len(news))
            skip = Answer(Message("knockout.skip"), table.watching.skip)
            back = [Answer(Message("undo.confirm"), partial(undo, table))] if table.match.undo_kind() else []
            watch = Answer(Message("knockout.watch"), look="primary")
            table.app.push(Question(table.app, title, [how, loss], skip, *back, dismissal=watch, figure=figure))
        else:
            table.watching.paused = table.is_watched()
            table.app.notify(title, "skull")
        return True

    def _blow(self, seats: list[str]) -> tuple[Message, Figure | None]:
        """The move that put the last of them out, which after a redo need not be the last move."""
        table, match = self.table, self.table.match
        ply = max(ply for seat, ply in match.knockouts().items() if seat in seats)
        (mover, move), before, view = match.moves[ply], match.view(None, ply), match.view(None, ply + 1)
        how = Message("knockout.how", name=table.seats()[mover].name, move=table.presentation.narrate(view)[0])
        return how, table.presentation.blow(before, view, move)
