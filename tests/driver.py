"""Works the real event loop with posted mouse and key events, on a clock of its own."""

import time

import pygame

from game import load_rules
from game.elements.moves import ElementsMove
from game.match import Match
from ui.launch import make_app
from ui.scenes.game import open_table
from ui.window import Window

FRAME = 0.05
PATIENCE = 120  # real seconds that a worker process may take on a busy machine


class Driver:
    def __init__(self, size=(1024, 640), language="en", speed="instant", config_dir=None):
        self.app = make_app(Window(size), config_dir, language)
        self.app.settings.speed, self.app.audio.muted = speed, True
        self.app.reviewers = 1  # the coach alone, for which a test can stand in
        pygame.event.clear()
        self.step(2)

    def close(self):
        self.app.close()
        self.app.window.close()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def controls(self):
        return self.app.input.offer.controls

    @property
    def words(self):
        """All the text on the screen."""
        return " ".join(" ".join(written.block.lines) for written in self.app.frame.written)

    @property
    def tips(self):
        """The words of every tooltip on offer that is no control's."""
        return [self.app.frame.say(words) for _, words in self.app.frame.offer.tips if words]

    def step(self, frames=1, seconds=FRAME):
        for _ in range(frames):
            self.app.step(seconds)

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"still waiting on {self.showing}: {self.words}"
            self.step()
            time.sleep(0.001)
        self.step()

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def where(self, key):
        x, y = self.controls[key].rect.center
        return round(x * self.app.frame.scale), round(y * self.app.frame.scale)

    def hover(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.where(key))
        self.step()

    def press_at(self, position, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def click(self, *keys, button=pygame.BUTTON_LEFT):
        """Unhurried clicks, each scrolled into sight first."""
        for key in keys:
            self.app.now += 1
            self._wheel_to(key)
            self.press_at(self.where(key), button)
            self.step(3)

    def carry(self, key, target, let_go=True):
        """Drags a control to another, which may appear only once the first is lifted."""
        self.app.now += 1
        x, y = self.where(key)
        self.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=(x, y - 40 * self.app.frame.scale))
        self.step(2)
        self.hover(target)
        if let_go:
            self.post(pygame.MOUSEBUTTONUP, pos=self.where(target), button=pygame.BUTTON_LEFT)
        self.step(3)

    def _wheel_to(self, key):
        for _ in range(200):
            control = self.controls.get(key)
            if control and (control.clip is None or control.clip.collidepoint(control.rect.center)):
                return
            assert self.app.input.offer.wheels, f"no {key} among {list(self.controls)}"
            window, scale = self.app.input.offer.wheels[-1][0], self.app.frame.scale
            self.post(pygame.MOUSEMOTION, pos=(window.centerx * scale, window.centery * scale))
            self.post(pygame.MOUSEWHEEL, y=2 if control and control.rect.centery < window.top else -2)
            self.step()
        raise AssertionError(f"{key} cannot be scrolled to")

    def key(self, *keys, mod=0):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod)
            self.post(pygame.KEYUP, key=key, mod=mod)
            self.step(3)

    def resize(self, size):
        self.app.window.native.size = size
        self.post(pygame.WINDOWSIZECHANGED)
        self.step()

    def redraw(self):
        self.post(pygame.WINDOWEXPOSED)
        self.step(2)

    def sit(self, setup, moves=(), rules=None):
        """Opens a table, after some moves."""
        match = Match(rules or load_rules(setup.game), setup, self.app.thinker)
        for move in moves:
            match.submit(move)
        open_table(self.app, match)
        self.step(2)
        return self.scene

    def hint(self):
        """Asks for one at a game's table, agrees to what it costs, and waits for it."""
        self.click("hint")
        self.click(*["answer:1"] * (self.showing == "Question"))
        table = next(scene for scene in reversed(self.app.scenes) if not scene.floats)
        self.until(lambda: table.adviser.hint)

    def make(self, move):
        """Makes a move with the clicks that a player would use."""
        (self._elements_move if isinstance(move, ElementsMove) else self._card_move)(move)

    def _elements_move(self, move):
        if move.kind == "pass":
            self.click("pass")
        elif move.kind == "put":
            self.click(f"element:{move.element}", f"cell:{move.cell}")
        else:
            self.click(f"cell:{move.cell}", f"cell:{move.target or move.cell}")
        if self.showing == "Question" and "your own ally" in self.words:
            self.click("answer:2")
        if self.showing == "Question" and "answer:1" in self.controls and "out" in self.words:
            self.click("answer:1")

    def _card_move(self, move):
        if move.kind == "pass":
            self.click("pass")
            self.click(*["answer:1"] * ("answer:1" in self.controls))
        elif move.kind == "order":
            self.click(*(f"portal:{portal}" for portal in reversed(move.portals)), "confirm")
        elif move.kind == "keep":
            self.click(f"card:{move.card}", "take")
        else:
            while f"card:{move.card}" not in self.controls:
                self.click("hand:1")
            spot = "transformer" if move.kind == "move" else "portal"
            use = {"tool": "prepare", "discard": "exchange", "drop": "drop"}.get(move.kind, "action")
            self.click(f"card:{move.card}", use, *(f"{spot}:{place}" for place in move.places))
            if move.taken:
                self.click(f"card:{move.taken}", "take")
