"""Choosing house rules at set-up, and putting them into words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.core import Rules
from game.errors import ConfigError
from game.house_rules import DIALS, QUICK, RADIUS, Dial, differences, with_house_rules
from game.messages import Message
from game.registry import load_rules
from game.storage.editions import has_house_rules, has_more_than_dials, is_quick_game
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_bottom, cut_left, cut_top
from ui.kit.widgets import button, choice, switch
from ui.scenes.scene import Dialog

if TYPE_CHECKING:
    from ui.app import App

ROW, FOOTER, WIDTH, PICTURE = 104, 96, 820, 290


def _turned(usual: Rules, rules: Rules, dial: Dial, value: int) -> Rules:
    return with_house_rules(usual, differences(rules, usual) | {dial.key: value})


def remembered(usual: Rules, numbers: Mapping[str, int]) -> Rules:
    """With as many of an earlier set-up's house rules as these files allow."""
    rules = usual
    for dial in DIALS[usual.game]:
        if numbers.get(dial.key) in dial.values:
            with suppress(ConfigError):
                rules = _turned(usual, rules, dial, numbers[dial.key])
    return rules


def _ruling(dial: Dial, value: int) -> Message:
    return Message(
        "house.quick.is" if (dial, value) == (RADIUS, QUICK) else f"house.{dial.key}.is", count=dial.shown(value)
    )


def in_words(rules: Rules, usual: Rules, *others: Message) -> Message | None:
    numbers = differences(rules, usual)
    turned = (dial for dial in DIALS[rules.game] if dial.key in numbers)
    rulings = tuple(_ruling(dial, numbers[dial.key]) for dial in turned)
    return Message("house.in_force", rulings=rulings + others) if rulings else None


@lru_cache(maxsize=32)  # the library asks for each row of each frame
def in_force(rules: Rules) -> Message | None:
    """How a game under way differs from the shipped one, if it plays otherwise."""
    if not has_house_rules(rules):
        return None
    others = [Message("house.and_edited")] * has_more_than_dials(rules)
    return in_words(rules, load_rules(rules.game), *others) or Message("house.edited")


def short_label(is_quick: bool) -> Message:
    """For house rules, where there is no room to name them."""
    return Message("house.quick" if is_quick else "library.house_rules")


def quick_game_tip() -> Message:
    return Message("house.quick.tip", count=RADIUS.shown(QUICK))


def draw_quick_game(c: Canvas, column: FRect, usual: Rules, rules: Rules, change: Callable[[Rules], object]) -> None:
    """Cuts a switch for the smallest board off the column, in a game that has one to shrink."""
    if RADIUS not in DIALS[usual.game] or RADIUS.value_in(usual) <= QUICK:
        return

    def turn(is_quick: bool) -> None:
        change(_turned(usual, rules, RADIUS, QUICK if is_quick else RADIUS.value_in(usual)))

    switch(c, "quick", cut_top(column, 28, 2), Message("house.quick"), RADIUS.value_in(rules) == QUICK, turn)
    c.offer.controls["quick"].tip = quick_game_tip()


class HouseRulesDialog(Dialog):
    def __init__(self, app: App, usual: Rules, rules: Rules, change: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self.usual, self.change, self._found = usual, change, rules
        self._take(rules)

    def back(self) -> None:
        self.change(self._found)
        super().back()

    def _take(self, rules: Rules) -> None:
        self.rules, self.preview = rules, rules.start(rules.seats, seed=1).view(None)
        self.change(rules)

    def _turn(self, dial: Dial, value: int) -> None:
        try:
            self._take(_turned(self.usual, self.rules, dial, value))
        except ConfigError as error:
            self.app.refuse(error.faults[0].problem)

    def draw(self, c: Canvas) -> None:
        dials = DIALS[self.rules.game]
        height = ROW * len(dials) + FOOTER
        room = self.draw_frame(c, Message("library.house_rules"), WIDTH, height)
        PRESENTATIONS[self.rules.game].draw_miniature(c, cut_left(room, PICTURE, 20), self.preview, 10)
        usual, cancel, done = columns(cut_bottom(room, 40, 8), 3)
        for dial in dials:
            self._draw_dial(c, cut_top(room, ROW), dial)
        c.text(
            Message("house.note.quick" if is_quick_game(self.rules) else "house.note"), room, 13, colour=c.theme.soft
        )
        restore = partial(self._take, self.usual) if differences(self.rules, self.usual) else None
        button(c, "usual", usual, Message("house.usual"), restore, "rotate-ccw")
        button(c, "cancel", cancel, Message("cancel"), self.back)
        button(c, "done", done, Message("ok"), self.app.pop, look="primary")
        c.offer.preferred = "done"

    def _draw_dial(self, c: Canvas, row: FRect, dial: Dial) -> None:
        usual, top = dial.value_in(self.usual), cut_top(row, 26, 4)
        c.text(Message(f"house.{dial.key}"), top, 15, "title", c.theme.accent)
        c.text(Message("house.usually", count=dial.shown(usual)), top, 13, colour=c.theme.soft, align="right")
        values = {value: dial.shown(value) for value in sorted({*dial.values, usual})}
        choice(c, dial.key, cut_top(row, 36, 6), values, dial.value_in(self.rules), partial(self._turn, dial))
        c.text(Message(f"house.{self.rules.game}.{dial.key}"), row, 12.5, colour=c.theme.soft, top=True)
