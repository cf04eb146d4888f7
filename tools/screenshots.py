"""Retakes the manual's pictures: `python -m tools.screenshots`."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from game import load_rules, make_controller
from game.match import Match
from game.messages import LANGUAGES
from game.setup import HUMAN, Setup
from ui.launch import make_app
from ui.scenes.game import GameScene
from ui.window import Window

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SIZE = (1600, 1000)
TABLES = {"elements": (("fire", "ice", "wind"), 57), "multiuniversum": (("yellow", "red", "blue"), 62)}  # seats, moves


def game_in_progress(game: str) -> Match:
    """Played by Journeymen until the first seat's turn, which is then left to a human."""
    (seats, moves), rules = TABLES[game], load_rules(game)
    match = Match(rules, Setup(game, dict.fromkeys(seats, HUMAN), seed=2))
    player = make_controller("journeyman", rules, seed=1)
    while match.turn and (len(match.moves) < moves or match.turn != seats[0]):
        match.submit(player.choose(match.view(match.turn)))
    players = dict.fromkeys(seats, "journeyman") | {seats[0]: HUMAN}  # from the start, or the log would tell of it
    return Match.from_record(replace(match.record(), setup=replace(match.setup, players=players)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PORTALES_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        app = make_app(Window(SIZE))
        for game in TABLES:
            app.push(GameScene(app, game_in_progress(game)))
            for app.language in LANGUAGES:
                app.draw(1)
                pygame.image.save(app.window.surface, FOLDER / f"{game}-{app.language}.jpg")
        app.close()


if __name__ == "__main__":
    main()
