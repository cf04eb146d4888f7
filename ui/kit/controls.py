"""What a frame offers to the mouse and the keyboard, and how their events reach it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Event, FRect

from ui.kit.animation import Point
from ui.kit.runs import Runs
from ui.kit.walking import Direction, Trail

Action = Callable[[], object]

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_REACH = 6
LIFT_REACH = 14  # a press that strays less than this is still a click
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
DIGITS = range(pygame.K_1, pygame.K_9 + 1)
PAGES = {pygame.K_PAGEUP: -5, pygame.K_PAGEDOWN: 5}


@dataclass
class Control:
    key: str
    rect: FRect
    action: Action | None = None
    tip: object = None
    inviting: bool = True  # the pointer turns into a hand
    covers: Callable[[Point], bool] | None = None  # for a shape that does not fill its rectangle
    inspect: Action | None = None  # a right click, or Z
    drag: Callable[[Point], object] | None = None  # follows the pointer while it is pressed, as a slider does
    lift: Action | None = None  # it can be carried off with the pointer, and this is done when it is
    drop: Action | None = None  # what is being carried is let go over it
    handle: Callable[[Event], bool] | None = None  # first sight of keys and typed text, while it has the focus
    on_focus: Action | None = None
    clip: FRect | None = None
    aside: bool = False  # Up and Down come to it only if there is nothing else
    only_selects: bool = False  # so a press that hurries the player's own move along can count too

    def is_at(self, point: Point) -> bool:
        inside = self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))
        return inside and (self.covers is None or self.covers(point))


@dataclass
class Offer:
    """Everything that the top layer of a frame responds to. Later entries lie over earlier ones."""

    controls: dict[str, Control] = field(default_factory=dict)
    tips: list[tuple[FRect, object]] = field(default_factory=list)
    closer_looks: list[tuple[FRect, Action]] = field(default_factory=list)  # for a right click where no control is
    wholes: list[FRect] = field(default_factory=list)  # a tooltip about a part of one stands clear of all of it
    arrows: list[FRect] = field(default_factory=list)  # the focus ring leaves out a corner that would lie on one
    key_caps: list[tuple[Point, object]] = field(default_factory=list)  # drawn over the marks
    shortcuts: dict[int, Action] = field(default_factory=dict)
    wheels: list[tuple[FRect, Callable[[float], object]]] = field(default_factory=list)
    preferred: str | None = None  # takes the focus when nothing else has it
    insists: bool = False  # the preferred control takes the focus from any other when it appears
    shows_focus: bool = False  # even to a player who uses the mouse
    is_waiting: bool = False  # for a rival
    table: tuple[FRect, Action] | None = None  # where clicks hurry them, and what one too many does instead
    targets: list[str] = field(default_factory=list)  # one of these is awaited, so the focus keeps to them
    notice_area: FRect | None = None  # words that a notice can stand in for
    intercept: tuple[FRect, Action] | None = None  # takes every press there in the controls' stead
    elsewhere: Action | None = None  # a click on no control
    inspect_chosen: Action | None = None  # what Z enlarges unless the player has since pointed at something

    def at(self, point: Point | None) -> Control | None:
        return next((c for c in reversed(self.controls.values()) if point and c.is_at(point)), None)


class Input:
    """The pointer and the focus. It sends each event to the control that the last frame drew there."""

    def __init__(self) -> None:
        self.offer = Offer()
        self.pointer: Point | None = None
        self.by_keyboard = False
        self.is_stale = False  # the player has not pointed since a shortcut or a change of scene
        self.focus: str | None = None
        self.pressed: str | None = None
        self.carried: str | None = None
        self.presses = 0  # of buttons and keys so far
        self.caret: int | None = None  # in the text field that has the focus; None is its end
        self._last_press: tuple[float, Point] | None = None
        self._settled = False
        self._runs = Runs()
        self._walked_to: str | None = None  # a focus that the game placed opens no tooltip over the table
        self._trail = Trail()

    @property
    def hot(self) -> Control | None:
        """The control that the player is on, by whichever means they last used."""
        return self.offer.controls.get(self.focus or "") if self.by_keyboard else self.offer.at(self.pointer)

    def tip(self) -> tuple[FRect, object] | None:
        found = None if self.carried else self._tip_in_place()
        if found is None:
            return None
        part, words = found
        return next((whole for whole in reversed(self.offer.wholes) if whole.collidepoint(part.center)), part), words

    def _tip_in_place(self) -> tuple[FRect, object] | None:
        if not self.by_keyboard and self.pointer:
            for rect, tip in reversed(self.offer.tips):
                if rect.collidepoint(self.pointer):
                    return rect, tip
        hot = None if self.by_keyboard and self.focus != self._walked_to else self.hot
        return (hot.rect, hot.tip) if hot and hot.tip else None

    def adopt(self, offer: Offer) -> None:
        takes_over, self.offer = offer.insists and not self.offer.insists, offer
        if (takes_over or self.focus not in offer.controls) and offer.preferred in offer.controls:
            self.focus = offer.preferred

    def settle(self) -> None:
        """The last click changed what lies under the pointer, so the second half of a double-click is dropped."""
        self._settled = True
        self.let_go()

    def await_pause(self) -> None:
        """Another person's turn has begun, in which the last one's taps and clicks must not go on."""
        self._runs.spend()

    def hurries_to_select(self, press: Point | int) -> bool:
        """Ends the player's own animation for a digit, or for a click that has moved on to something to select."""
        if self.offer.intercept is None or self.offer.is_waiting:
            return False
        if isinstance(press, int):
            selects = press in DIGITS
        else:
            control = self.offer.at(press)
            selects = control is not None and control.only_selects and not self._runs.is_near(press)
        if selects:
            self.offer.intercept[1]()
        return selects

    def let_go(self) -> None:
        self.pressed = self.carried = None

    def move(self, point: Point | None, by_hand: bool = True) -> bool:
        """Follows the pointer, and says whether that changes the picture."""
        before = self.hot, self.tip(), self.is_stale
        self.pointer = point
        if point and by_hand:
            self.by_keyboard = self.is_stale = False
        held = self.offer.controls.get(self.pressed or "")
        if point and held and held.drag:
            held.drag(point)
            return True
        if point and held and held.lift and not self.carried and self._has_strayed(point):
            self.carried = held.key
            held.lift()
        return self.carried is not None or before != (self.hot, self.tip(), self.is_stale)

    def _has_strayed(self, point: Point) -> bool:
        return self._last_press is not None and math.dist(point, self._last_press[1]) > LIFT_REACH

    def press(self, point: Point, button: int, now: float) -> None:
        self.pointer, self.by_keyboard, self.is_stale = point, False, False
        self.let_go()
        control = self.offer.at(point)
        if button == pygame.BUTTON_RIGHT:
            looks = (look for rect, look in reversed(self.offer.closer_looks) if rect.collidepoint(point))
            self._inspect(control, next(looks, self.offer.elsewhere))
        if button != pygame.BUTTON_LEFT or self._is_too_many(now, point, point):
            return
        if self._is_echo(point, now) or self._intercepted(point):
            return
        self.pressed = control.key if control else ""
        self.presses += 1
        if control:
            self.focus = control.key
            if control.drag:
                control.drag(point)

    def release(self, point: Point, button: int) -> bool:
        """Says whether that completed a click on a control."""
        if button != pygame.BUTTON_LEFT:
            return False
        pressed, carried, control = self.pressed, self.carried, self.offer.at(point)
        self.let_go()
        if carried:
            if control and control.drop:
                control.drop()
        elif control and control.key == pressed and control.action:
            control.action()
            return True
        elif pressed == "" and control is None and self.offer.elsewhere:
            self.offer.elsewhere()
        return False

    def wheel(self, notches: float) -> None:
        for rect, scroll in reversed(self.offer.wheels):
            if self.pointer and rect.collidepoint(self.pointer):
                scroll(notches)
                return

    def key(self, event: Event, now: float, repeated: bool = False) -> None:
        focused = self.offer.controls.get(self.focus or "")
        if (focused and focused.handle and focused.handle(event)) or event.type != pygame.KEYDOWN:
            return
        key = _meant_key(event)
        self.presses += not repeated
        if key not in CONFIRM_KEYS:
            self._runs.end()
        elif self._is_too_many(now, None, focused.rect.center if focused else None):
            return
        if key in self.offer.shortcuts:
            if not repeated or key in ARROWS:
                self.is_stale = True
                self.offer.shortcuts[key]()
        elif key == pygame.K_TAB:
            self._focus_on(self._in_order(-1 if event.mod & pygame.KMOD_SHIFT else 1))
        elif key in ARROWS:
            self._walk(focused, ARROWS[key])
        elif key in PAGES and self.offer.wheels:
            self.offer.wheels[-1][1](PAGES[key])
        elif key == pygame.K_z and not repeated:
            chosen = self.offer.inspect_chosen
            self._inspect(None if chosen and self.is_stale else self.hot, chosen)
        elif key in CONFIRM_KEYS and not repeated:
            self._confirm(focused)

    def _is_too_many(self, now: float, click: Point | None, aim: Point | None) -> bool:
        """Of a run on the table, or in a dialog over it. The buttons round it, such as undo, can be pressed on."""
        area, explain = self.offer.table or (None, None)
        if area and aim and not area.collidepoint(aim):
            self._runs.end()
            return False
        is_dropped = self._runs.is_too_many(now, click, self.offer.is_waiting)
        if is_dropped and explain and click:
            explain()
        return is_dropped

    def _confirm(self, focused: Control | None) -> None:
        self.by_keyboard, self.is_stale, self._walked_to = True, False, None
        if not self._intercepted(focused.rect.center if focused else None) and focused and focused.action:
            focused.action()

    def _inspect(self, control: Control | None, otherwise: Action | None) -> None:
        if action := (control and control.inspect) or otherwise:
            action()

    def _is_echo(self, point: Point, now: float) -> bool:
        last, settled = self._last_press, self._settled
        self._last_press, self._settled = (now, point), False
        if not settled or last is None:
            return False
        return now - last[0] < DOUBLE_CLICK_SECONDS and math.dist(point, last[1]) < DOUBLE_CLICK_REACH

    def _intercepted(self, point: Point | None) -> bool:
        if self.offer.intercept is None or (point and not self.offer.intercept[0].collidepoint(point)):
            return False
        self.offer.intercept[1]()
        self.settle()
        return True

    def _focus_on(self, control: Control | None) -> None:
        """The first key after the mouse only shows where the focus is, unless that shows already."""
        if control and (self.by_keyboard or self.offer.shows_focus or self.focus not in self.offer.controls):
            self.focus, self.caret = control.key, None
            if control.on_focus:
                control.on_focus()
        self.by_keyboard, self.is_stale, self._walked_to = True, False, self.focus

    def _walk(self, start: Control | None, direction: Direction) -> None:
        self._focus_on(self._trail.step(self.offer, start, direction) if start else self._in_order(1))

    def _in_order(self, step: int) -> Control | None:
        keys = sorted(self.offer.controls, key=lambda key: key not in self.offer.targets)
        index = keys.index(self.focus) + step if self.focus in keys else 0
        return self.offer.controls[keys[index % len(keys)]] if keys else None


def _meant_key(event: Event) -> int:
    """The desktop's own chords for undo, redo and find stand for the game's keys."""
    key: int = event.key
    chords = {pygame.K_z: pygame.K_y if event.mod & pygame.KMOD_SHIFT else pygame.K_u, pygame.K_f: pygame.K_F3}
    return chords.get(key, key) if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else key
