"""Opens the window and keeps it running, whatever goes wrong in a scene."""

import os
import time
from functools import partial
from pathlib import Path

import pygame

from game import paths
from game.errors import GameError
from game.messages import Message
from game.registry import load_rules
from game.setup import Setup
from ui import sprites
from ui.app import App
from ui.crash import log_error
from ui.last_size import keep_size, last_size
from ui.scenes.dialogs import report
from ui.scenes.game import start_game
from ui.scenes.menu import MenuScene
from ui.scenes.opening import edited_folder, open_saved
from ui.window import Window

SOON = 1.0  # seconds: a second error this soon after a first would only repeat


def open_window(config_dir: Path | None, language: str | None, start: Setup | Path | None) -> int:
    app = make_app(_visible_window(), config_dir, language)
    try:
        if isinstance(start, Setup):
            start_game(app, load_rules(start.game, edited_folder(app)), start)
        elif start:
            open_saved(app, start)
        run(app)
        keep_size(app.window.windowed_size)
    finally:
        app.close()
        pygame.quit()
    return 0


def _visible_window() -> Window:
    """With no screen, SDL would quietly open a window that nobody can see."""
    try:
        window = Window(last=last_size())
    except pygame.error as error:
        raise GameError(Message("no_screen", cause=str(error))) from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise GameError(Message("no_screen", cause=pygame.display.get_driver()))
    return window


def make_app(window: Window, config_dir: Path | None = None, language: str | None = None) -> App:
    sprites.look_in(config_dir or paths.home() / "config")
    app = App(window, config_dir, language)
    app.on_drop = partial(open_saved, app)
    app.push(MenuScene(app))
    return app


def run(app: App) -> None:
    seconds, failed = 0.0, -SOON
    while app.running:
        began = time.monotonic()
        try:
            app.step(seconds)
        except Exception as error:
            if began - failed < SOON:
                raise
            failed = began
            recover(app, error)
        seconds = app.wait_for_frame(began)


def recover(app: App, error: Exception) -> None:
    """Goes back to the menu. The game was saved at its last move, so Continue takes it up."""
    log = log_error(error)
    app.unwind()
    report(app, Message("crash"), Message("crash.body", log=str(log)))
