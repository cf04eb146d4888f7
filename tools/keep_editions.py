"""Keeps the definitions of `config/` for the saved games that will name them: `python -m tools.keep_editions`."""

from game.registry import GAMES
from game.storage.editions import keep_current

if __name__ == "__main__":
    for game in GAMES:
        print(keep_current(game))
