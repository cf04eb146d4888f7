"""Measures the window, in a process of its own and with a scratch folder for the games that it plays."""

import multiprocessing
import os
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import TYPE_CHECKING

from game.bench import duel, peak_megabytes
from game.match import Match
from game.messages import Message
from game.registry import GAMES, load_rules
from game.setup import HUMAN, Setup

if TYPE_CHECKING:
    from ui.app import App
    from ui.scenes.game import GameScene

SIZE = (1920, 1080)
WATCH_SECONDS = 15
WAIT_SECONDS = 4
FRAME_BUDGET = 0.016
GAMES_PLAYED = 20
RESIZES = 100
MOVES_A_FRAME = 5

Figures = list[tuple[Message, object]]


def _say(key: str, /, **values: object) -> Message:
    return Message(f"cli.bench.window.{key}", **values)


def window_figures() -> Iterator[tuple[Message, object]]:
    with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield from pool.submit(_measure, home, time.time()).result()


def _measure(home: str, launched: float) -> Figures:
    """pygame and the scenes are imported only here, since that is part of the launch."""
    os.environ["PORTALES_HOME"] = home
    import pygame

    from ui import sprites

    sprites.decode_menu_ahead()
    from ui.launch import make_app
    from ui.window import Window

    app = make_app(Window(SIZE))
    app.audio.muted = True
    try:
        app.step(0)
        figures: Figures = [(_say("launch"), f"{time.time() - launched:.2f} s")]
        figures.append((_say("driver"), "{}, {}×{}".format(pygame.display.get_driver(), *app.window.surface.size)))
        app.audio.open()  # in silence, the mixer still takes its share of a core
        figures += [(_say("frames", game=game), _frames(app, game)) for game in GAMES]
        _sit(app, next(iter(GAMES)), HUMAN)
        figures.append((_say("waiting"), _idle_share(app)))
        _sit(app, next(iter(GAMES)), "maestro")
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        figures.append((_say("minimized"), _idle_share(app)))
        pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
        _wear(app)
        return [*figures, (_say("memory", games=GAMES_PLAYED, resizes=RESIZES), f"{peak_megabytes():.0f} MB")]
    finally:
        app.close()


def _sit(app: "App", game: str, player: str, seed: int = 1, in_worker: bool = True) -> "GameScene":
    from ui.scenes.game import GameScene

    rules = load_rules(game)
    setup = Setup(game, dict.fromkeys(duel(rules), player), seed=seed)
    table = GameScene(app, Match(rules, setup, app.thinker if in_worker else None))
    app.unwind()
    app.push(table)
    app.step(0)
    return table


def _run(app: "App", seconds: float) -> Iterator[float]:
    """Runs the real loop, and gives the time that each of its steps took."""
    end, elapsed = time.monotonic() + seconds, 0.0
    while (began := time.monotonic()) < end:
        app.step(elapsed)
        yield time.monotonic() - began
        elapsed = app.wait_for_frame(began)


def _frames(app: "App", game: str) -> Message:
    table = _sit(app, game, "maestro")
    times = sorted(taken for taken in _run(app, WATCH_SECONDS) if table.playback.before)
    share = sum(taken < FRAME_BUDGET for taken in times) / len(times)
    return _say("on_time", share=f"{share:.1%}", count=len(times), median=f"{1000 * times[len(times) // 2]:.1f}")


def _idle_share(app: "App") -> Message:
    list(_run(app, 1))
    began = time.process_time()
    list(_run(app, WAIT_SECONDS))
    return _say("load", share=f"{(time.process_time() - began) / WAIT_SECONDS:.1%}")


def _wear(app: "App") -> None:
    import pygame

    rng, games = Random(1), list(GAMES)
    for number in range(GAMES_PLAYED):
        table = _sit(app, games[number % len(games)], "random", number, in_worker=False)
        while table.match.turn:
            for _ in range(MOVES_A_FRAME):
                table.match.poll()
            table.refresh()
            app.draw(1)
        for _ in range(RESIZES // GAMES_PLAYED):
            app.window.native.size = rng.randint(1024, SIZE[0]), rng.randint(640, SIZE[1])
            pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
            app.step(1)
