"""Tells the players when their game cannot be saved, and when it can again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.messages import Message
from game.storage.keeper import Keeper

if TYPE_CHECKING:
    from ui.app import App


class SaveNews:
    def __init__(self, app: App, keeper: Keeper) -> None:
        self._app, self._keeper = app, keeper
        self.problem: Message | None = None
        self._copies = 0

    def update(self) -> None:
        if self._keeper.problem != self.problem:
            self.problem = self._keeper.problem
            self.tell()
        if self._keeper.copies > self._copies:
            self._copies = self._keeper.copies
            self._app.notify(Message("table.saving_copy"))

    def tell(self) -> None:
        self._app.notify(self.problem or Message("table.saving_again"), "triangle-alert")
