"""Random clicks, drags, keys and resizes. For a long run: `PYTHONPATH=. python tests/monkey.py EVENTS SEED`."""

import os
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from fnmatch import fnmatch
from random import Random
from unittest.mock import patch

import pygame
from incidents import eventful_game
from paced import PacedWorker

from game.storage import write_record

KEYS = [pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_PAGEDOWN, pygame.K_BACKSPACE]
KEYS += [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END, pygame.K_F11]
KEYS += [pygame.K_DELETE]
KEYS += [ord(letter) for letter in "abdefghklnoprtuyz1234"]
WAYS_OUT = {
    "menu",
    "lessons",
    "leave",
    "back",
    "close",
    "to_menu",
    "rules",
}  # taken less often, so that games get somewhere
GAMES = ("elements", "multiuniversum")
NEVER = {"quit"}
VISIT = 125  # events before it is sent back to the menu
PACE = 0.15  # the chance that a worker has news after an event


def run(d, events, seed):
    """Counts the events that each kind of scene got. The seed settles the deals and when each answer comes, too."""
    rng, began = Random(seed), datetime(2025, 11, 28, 20, 48)
    d.app.thinker, d.app.coach = PacedWorker(), PacedWorker()
    for number, game in enumerate(GAMES * 4):
        record = replace(eventful_game(game, rng), date=(began - timedelta(days=number)).astimezone())
        write_record(record, d.app.library.folder / f"{number}.yaml")
    (d.app.library.folder / "newer.yaml").write_text("format: 99\ngame: elements\n", "utf-8")
    with (
        patch("secrets.randbits", rng.getrandbits),
        patch("random.randrange", rng.randrange),
        patch("ui.scenes.settings.open_folder"),
        patch("game.storage.keeper.datetime", now=lambda: began + timedelta(seconds=d.app.now)),
    ):
        return _roam(d, events, rng)


def _roam(d, events, rng):
    visits = Counter()
    for count in range(events):
        if count % VISIT == 0:
            escape_to_the_menu(d)
            _enter(d, count // VISIT)
        visits[d.showing] += 1
        _act(d, rng)
        if rng.random() < PACE:
            d.app.thinker.advance()
            d.app.coach.advance()
        d.step(1, rng.choice((0.02, 0.1, 0.5)))
        d.app.running = True
        assert d.controls, f"a dead end on {d.showing}"
    return visits


def escape_to_the_menu(d):
    """From anywhere, Escape and "to the menu" must lead home."""
    for _ in range(12):
        d.redraw()
        if d.showing == "MenuScene":
            return
        if "to_menu" in d.controls:
            d.click("to_menu")
        else:
            d.key(pygame.K_ESCAPE)
    raise AssertionError(f"no way out of {d.showing}")


def _enter(d, visit):
    """Takes the doors of the menu in turn, so that every scene gets its share."""
    game = GAMES[visit % 2]
    doors = [[f"play:{game}", "start"], [f"play:{game}"], [f"tutorial:{game}"], [f"puzzles:{game}"], ["library"]]
    doors += [[f"rules:{game}"], [f"play:{game}", "start", "menu"], ["library", "replay:0"], ["settings"], ["credits"]]
    doors += [["library", f"filter:{game}", way] for way in ("review:*", "open:*")] + [["library", "tab:statistics"]]
    for door in doors[visit // 2 % len(doors)]:
        d.click(*[key for key in d.controls if fnmatch(key, door)][-1:])


def _act(d, rng):
    roll, (width, height) = rng.random(), d.app.window.native.size
    anywhere = rng.randrange(width), rng.randrange(height)
    shunned = NEVER if d.scene.floats or rng.random() < 0.15 else NEVER | WAYS_OUT
    keys = [key for key in d.controls if key not in shunned]
    liftable = [key for key in keys if d.controls[key].lift]
    if d.app.input.carried and keys and roll < 0.7:
        end = d.where(rng.choice([key for key in keys if d.controls[key].drop] or keys))
        d.post(pygame.MOUSEMOTION, pos=end)
        d.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    elif liftable and roll < 0.08:
        d.post(pygame.MOUSEBUTTONDOWN, pos=d.where(rng.choice(liftable)), button=pygame.BUTTON_LEFT)
        d.post(pygame.MOUSEMOTION, pos=anywhere)
    elif roll < 0.6:
        d.press_at(d.where(rng.choice(keys)) if keys else anywhere, rng.choice((1, 1, 1, 1, 1, 1, 3)))
    elif roll < 0.68:
        d.press_at(anywhere, rng.randint(1, 5))
    elif roll < 0.76:
        d.post(pygame.MOUSEMOTION, pos=anywhere)
    elif roll < 0.79:
        d.post(pygame.MOUSEWHEEL, y=rng.randint(-5, 5))
    elif roll < 0.81:
        d.post(pygame.TEXTINPUT, text=rng.choice(("ñ", "W", "{", "%s", "\u0301", "漢", "\U0001f600", "\0", " ")))
    elif roll < 0.997:
        key = rng.choice(KEYS)
        d.post(pygame.KEYDOWN, key=key, mod=rng.choice((0, 0, pygame.KMOD_SHIFT)))
        d.post(pygame.KEYUP, key=key, mod=0)
    else:
        d.resize((rng.randint(1024, 1500), rng.randint(640, 900)))


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PORTALES_HOME": tempfile.mkdtemp()}
    from driver import Driver

    driver = Driver(speed="fast")
    print(dict(run(driver, int(sys.argv[1]), int(sys.argv[2]))))
    driver.close()
