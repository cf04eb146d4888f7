"""How far the player has come in a game's tutorial and puzzles."""

from typing import NamedTuple

from game.coach.studies import skim_shipped
from ui.settings import Settings

ICONS = {"tutorial": "graduation-cap", "puzzles": "puzzle"}


class Progress(NamedTuple):
    done: int
    total: int

    @property
    def is_whole(self) -> bool:
        return self.done == self.total


def progress_in(settings: Settings, game: str) -> dict[str, Progress]:
    lessons, puzzles = len(skim_shipped("lessons", game, "title")), skim_shipped("puzzles", game, "id")
    return {
        "tutorial": Progress(len(settings.lessons_done(game, lessons)), lessons),
        "puzzles": Progress(len(set(puzzles).intersection(settings.puzzles.get(game, ()))), len(puzzles)),
    }
