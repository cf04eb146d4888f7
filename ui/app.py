"""The event loop: a stack of scenes, drawn only when something has changed."""

import gc
import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Event

from game.crew import full_size
from game.messages import Message
from game.storage import Library
from game.storage.reviews import ReviewStore
from game.worker import Worker
from ui.audio import Audio
from ui.kit import overlays
from ui.kit.animation import Fade, Glides
from ui.kit.canvas import Canvas
from ui.kit.controls import Input
from ui.kit.painter import Painter
from ui.kit.theme import DANGER, WARNING
from ui.scenes.scene import Scene
from ui.settings import Settings, system_language
from ui.window import Window

Arguments = ParamSpec("Arguments")

FRAME_SECONDS = 1 / 60
DOZE_SECONDS = 1 / 25  # a frame's length while nothing happens: waking is most of what a still window costs
DOZE_AFTER = 1.0
LONGEST_STEP = 0.1  # after a stall, animations go on from where they were
TIP_DELAY = 0.45
FADE_SECONDS = 0.16
RESHAPE_SECONDS = 0.5  # a window that changes under a still pointer reports that as a motion

_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)  # the wheel also reports itself as buttons
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT)


class Notice(NamedTuple):
    words: object
    icon: str
    colour: str
    until: float


class App:
    """What all scenes share: the window, the settings, the library and the worker processes."""

    def __init__(self, window: Window, config_dir: Path | None = None, language: str | None = None) -> None:
        self.window = window
        self.config_dir = config_dir
        self.settings = Settings.load()
        self.uses_edits = config_dir is not None or self.settings.use_edited_games
        self.language = language or self.settings.language or system_language()
        self.library = Library()
        self.audio = Audio()
        self.thinker = Worker()  # for computer seats
        self.coach = Worker()  # for hints and reviews
        self.reviewers = full_size()  # processes that share a review, the coach among them
        self.reviews = ReviewStore()
        self.input = Input()
        self.scenes: list[Scene] = []
        self.on_drop: Callable[[Path], None] | None = None
        self.notice: Notice | None = None
        self.frame: Canvas | None = None
        self.now = 0.0
        self.running = True
        self._glides = Glides()
        self._painter = Painter()
        self._is_shown = False  # the screen has all that was painted
        self.pile_order = "newest"  # how the player last sorted a pile of cards
        self.last_puzzle: dict[str, int] = {}  # by game, the one opened last
        self._focus_below: list[str | None] = []
        self._keys_down: set[int] = set()
        self._dirty = True
        self._visible = True
        self._tip_due: float | None = None
        self._fade: Fade | None = None
        self._reshaped = -math.inf
        self._last_busy = 0.0
        self._apply_settings()
        gc.freeze()  # a collection that walked everything imported would cost more than a frame

    # Scenes

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._focus_below.append(self.input.focus)
        self._scene_changed(None)

    def opener(
        self, scene: Callable[Concatenate["App", Arguments], Scene], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Callable[[], None]:
        """An action that makes a scene and opens it."""
        return lambda: self.push(scene(self, *args, **kwargs))

    def pop(self) -> None:
        self.scenes.pop().close()
        self._scene_changed(self._focus_below.pop())
        if self.scenes:
            self.scenes[-1].resume()

    def unwind(self, keep: int = 1) -> None:
        """Closes every scene but the lowest ones."""
        while len(self.scenes) > keep:
            self.pop()

    def _scene_changed(self, focus: str | None) -> None:
        self.input.settle()
        self._glides = Glides()  # or a new game's scores would count down from the last one's
        self.input.focus, self.input.is_stale, self._dirty = focus, True, True
        if self.frame and self._fade is None and self.settings.speed != "instant":
            self._fade = Fade(self.window.surface, FADE_SECONDS)

    # Services

    def notify(self, words: object, icon: str = "info", colour: str = WARNING) -> None:
        self.notice, self._dirty = Notice(words, icon, colour, self.now + 5), True

    def refuse(self, reason: object) -> None:
        self.audio.play("refuse")
        self.notify(reason, "triangle-alert", DANGER)

    def withdraw(self, words: object) -> None:
        """Takes a notice down once it is no longer true."""
        if self.notice and self.notice.words == words:
            self.notice = None

    def set_language(self, language: str) -> None:
        self.language = language
        self.change_setting("language", language)

    def use_edits(self, on: bool) -> None:
        """Chooses between the user's YAML and the originals."""
        self.uses_edits = on
        self.change_setting("use_edited_games", on)

    def change_setting(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._apply_settings()
        self.save_settings()

    def save_settings(self) -> None:
        problem: Message | None = self.settings.save()
        if problem:
            self.notify(problem, "triangle-alert")

    def _apply_settings(self) -> None:
        self.audio.volume, self.audio.muted = self.settings.volume, self.settings.muted
        self.window.set_full_screen(self.settings.full_screen)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.unwind(0)
        self.thinker.close()
        self.coach.close()
        gc.unfreeze()

    # The loop

    def wait_for_frame(self, began: float) -> float:
        """Sleeps out the frame that began then, and gives its length."""
        length = DOZE_SECONDS if self.now > self._last_busy + DOZE_AFTER else FRAME_SECONDS
        length = length if self._visible else LONGEST_STEP  # the longest that keeps an unseen game at its pace
        time.sleep(max(0.001, began + length - time.monotonic()))
        return min(LONGEST_STEP, time.monotonic() - began)

    def step(self, seconds: float) -> None:
        """One turn of the loop, `seconds` after the last."""
        self.now += seconds
        for event in pygame.event.get():
            if self._dirty and event.type in _PRESSES:
                self.draw(0)  # a press must meet what the press before it left on the screen
            self._handle(event)
            self._last_busy = self.now
        if self.scenes[-1].update(seconds):
            self._dirty = True
        if self.notice and self.now > self.notice.until:
            self.notice, self._dirty = None, True
        if self._tip_due is not None and self.now >= self._tip_due:
            self._tip_due, self._dirty = None, self._dirty or self.input.tip() is not None
        if self._dirty and self._visible:
            self._last_busy = self.now
            self.draw(math.inf if self.settings.speed == "instant" else seconds)
            if not self._is_shown:
                self.window.native.flip()
                self._is_shown = True

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION | pygame.WINDOWLEAVE:
                point = self.window.to_units(event.pos) if event.type == pygame.MOUSEMOTION else None
                if self.input.move(point, by_hand=self.now > self._reshaped + RESHAPE_SECONDS):
                    self._stir()
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                self.notice, point = None, self.window.to_units(event.pos)
                if event.button == pygame.BUTTON_LEFT and self.input.hurries_to_select(point):
                    self.draw(0)
                self.input.press(point, event.button, self.now)
                self._stir()
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                if self.input.release(self.window.to_units(event.pos), event.button):
                    self.audio.play("click")
                self._stir(with_tip=False)
            case pygame.MOUSEWHEEL:
                self.input.wheel(-event.dict.get("precise_y", event.y))
                self._stir()
            case pygame.KEYDOWN | pygame.TEXTINPUT:
                scene, focus = self.scenes[-1], self.input.focus
                self._handle_key(event)
                self._stir(with_tip=self.input.by_keyboard and self.scenes[-1] is scene and self.input.focus != focus)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.DROPFILE if self.on_drop:
                self.on_drop(Path(event.file))
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._visible = self._dirty = True
                self._reshaped = self.now if event.type == pygame.WINDOWSIZECHANGED else self._reshaped
                self._painter.forget()

    def _handle_key(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        repeated, depth, was_carrying = key in self._keys_down, len(self.scenes), self.input.carried is not None
        if key is not None:
            self._keys_down.add(key)
            self.notice = None
            self.input.let_go()
            if not repeated and self.input.hurries_to_select(key):
                self.draw(0)
        if key not in (pygame.K_F11, pygame.K_ESCAPE):
            self.input.key(event, self.now, repeated)
        elif not repeated and key == pygame.K_F11:
            self._reshaped = self.now
            self.change_setting("full_screen", not self.settings.full_screen)
        elif not (repeated or was_carrying):  # then Escape only puts the thing back
            self.scenes[-1].back()
        if len(self.scenes) > depth and key != pygame.K_z:  # Z enlarges what the pointer is on, and leaves it in charge
            self.input.by_keyboard = True

    def _stir(self, with_tip: bool = True) -> None:
        """Tooltips follow the pointer and the focus, and never cover what a press has just done."""
        self._dirty, self._tip_due = True, self.now + TIP_DELAY if with_tip else math.inf

    def draw(self, seconds: float) -> Canvas:
        self._glides.next_frame(seconds)
        c = Canvas(self.window.surface.size, self.language, self.input, self._glides)
        c.earlier_parts, self.frame = self.frame.parts if self.frame else {}, c
        ground, top = next(scene for scene in reversed(self.scenes) if not scene.floats), self.scenes[-1]
        for scene in dict.fromkeys((ground, top)):
            c.theme = scene.theme
            c.begin_scene(on_top=scene is top)
            scene.draw(c)
        self.input.adopt(c.offer)
        hot = self.input.hot
        self._dirty = self._glides.moving or not seconds or c.hot != (hot.key if hot else None)
        if self._fade and self._fade.picture.size == c.pixels and (opacity := self._fade.advance(seconds)):
            c.veil(self._fade.picture, opacity)
            self._dirty = True
        else:
            self._fade = None
        self.window.show_hand(bool(hot and hot.inviting and not self.input.by_keyboard))
        if hot and self.input.by_keyboard:
            overlays.focus_ring(c, hot)
        if self.notice:
            overlays.notice(c, self.notice.words, self.notice.icon, self.notice.colour)
        elif self._tip_due is None and (tip := self.input.tip()) and tip[1]:
            overlays.tooltip(c, *tip)
        if self._painter.paint(self.window.surface, c.strokes):
            self._is_shown = False
        return c
