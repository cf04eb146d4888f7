"""The first screen."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.messages import Message
from game.storage import Entry
from ui import sprites
from ui.games import PRESENTATIONS
from ui.i18n import LANGUAGE_NAMES
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Action, Control
from ui.kit.figures import tick
from ui.kit.layout import at_most, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.ornaments import draw_corners, draw_wings
from ui.kit.theme import BLACK, HINT, WHITE
from ui.kit.widgets import button
from ui.scenes.credits import CreditsDialog
from ui.scenes.keys import KeysDialog
from ui.scenes.lesson import LessonScene
from ui.scenes.library import LibraryScene
from ui.scenes.opening import open_saved, report_notices, with_rules
from ui.scenes.progress import ICONS, Progress, progress_in
from ui.scenes.puzzle_list import PuzzleListScene
from ui.scenes.rulebook import RulebookScene
from ui.scenes.scene import Scene
from ui.scenes.settings import SettingsDialog
from ui.scenes.setup import open_setup
from ui.scenes.shelf_parts import SHAPE, recent_date_words
from ui.sprites import Size
from ui.window import TITLE

if TYPE_CHECKING:
    from ui.app import App

CORNER = 16
TALLEST = 0.64  # of the width; in a taller room the pictures would not reach their titles
NIGHT = "#09070e"


@sprites.cached
def _poster(game: str, size: Size, radius: int) -> Surface:
    """A game's picture, fading into the dark where its name and buttons go."""
    poster, picture = Surface(size), sprites.title_picture(game, (size[0], round(size[0] / SHAPE)))
    height = min(picture.height, round(0.76 * size[1]))
    poster.fill(NIGHT)
    poster.blit(picture, area=(0, 0, size[0], height))
    shade = shapes.fade((size[0], round(0.36 * height)), NIGHT)
    poster.blit(shade, (0, height - shade.height))
    return shapes.cropped(poster, radius)


def _draw_progress(c: Canvas, button: FRect, progress: Progress) -> None:
    """A tally on the lower edge of a button, or a tick once all is done."""
    if progress.is_whole:
        tick(c, (button.right - 16, button.bottom - 2), 19)
        return
    tally = f"{progress.done}/{progress.total}"
    width = c.measure(tally, 12, "bold")[0] + 12
    c.caption(tally, FRect(button.right - 5 - width, button.bottom - 9, width, 17), border=c.theme.accent, solid=True)


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished: Entry | None = None
        self._stale = True

    def resume(self) -> None:
        self._stale = True

    def update(self, seconds: float) -> bool:
        if not self._stale:
            return False
        self._stale, self.unfinished = False, self.app.library.to_continue()
        report_notices(self.app)
        return True

    def back(self) -> None:
        """There is nothing behind the menu."""

    def _open_rules(self, game: str) -> None:
        with_rules(self.app, game, lambda rules: self.app.push(RulebookScene(self.app, rules)))

    def draw(self, c: Canvas) -> None:
        c.backdrop()
        room = at_most(inset(c.rect, 34, 18), 1180, min(760, TALLEST * c.rect.w))
        draw_wings(c, c.text(TITLE, cut_top(room, 62), 46, "title", c.theme.accent, "centre", shadow=True), room)
        c.text(Message("menu.tagline"), cut_top(room, 24, 14), 16, colour=c.theme.ink, align="centre", shadow=True)
        footer = cut_bottom(room, 44, 20)
        for game, card in zip(PRESENTATIONS, columns(room, len(PRESENTATIONS), 26), strict=True):
            c.theme = PRESENTATIONS[game].theme
            self._draw_game(c, card, game)
        c.theme = self.theme
        self._draw_footer(c, footer)
        c.shortcut(pygame.K_k, self.app.opener(KeysDialog))
        c.offer.preferred = "continue" if self.unfinished else f"play:{next(iter(PRESENTATIONS))}"

    def _draw_game(self, c: Canvas, card: FRect, game: str) -> None:
        app, play, room = self.app, partial(open_setup, self.app, game), inset(card, 18, 16)
        extras, start = cut_bottom(room, 38, 9), cut_bottom(room, 46, 10)
        hot = c.add(Control(f"poster:{game}", FRect(card.topleft, (card.w, start.top - card.top - 6)), play))
        c.halo(card, shapes.faded(c.theme.accent, 0.8) if hot else shapes.faded(BLACK, 0.85), 18, CORNER)
        c.fill(_poster(game, c.size(card), c.px(CORNER)), card)
        c.box(card, None, c.theme.accent if hot else c.theme.line, CORNER, 1.5)
        draw_corners(c, card)
        c.text(Message(f"menu.about.{game}"), cut_bottom(room, 42), 15, colour=c.theme.ink, top=True, shadow=True)
        c.text(Message(f"game.{game}"), cut_bottom(room, 44), 33, "title", WHITE, shadow=True)
        if game not in app.settings.tutorial_offered and game not in app.settings.setups:
            self._draw_offer(c, cut_right(start, 0.6 * start.w, 10), game)
        button(c, f"play:{game}", start, Message("menu.play"), play, "play", "primary", size=18)
        *studies, rules = columns(extras, 3)
        opens = {"tutorial": app.opener(LessonScene, game), "puzzles": app.opener(PuzzleListScene, game)}
        for (key, progress), cell in zip(progress_in(app.settings, game).items(), studies, strict=True):
            tip = Message(f"menu.{key}.progress", **progress._asdict()) if progress.done else None
            button(c, f"{key}:{game}", cell, Message(f"menu.{key}"), opens[key], ICONS[key], tip=tip)
            if progress.done:
                _draw_progress(c, cell, progress)
        button(c, f"rules:{game}", rules, Message("menu.rules"), partial(self._open_rules, game), "book-open")

    def _draw_offer(self, c: Canvas, rect: FRect, game: str) -> None:
        """Until it is taken or declined, the tutorial stands beside Play."""
        settings = self.app.settings
        decline = partial(self.app.change_setting, "tutorial_offered", settings.tutorial_offered | {game})
        button(c, f"decline:{game}", cut_right(rect, 34, 3), None, decline, "x", tip=Message("menu.offer.no"))
        c.halo(rect, shapes.faded(HINT, 0.8), 8)
        button(
            c,
            f"learn:{game}",
            rect,
            Message("menu.offer"),
            self.app.opener(LessonScene, game),
            "graduation-cap",
            size=13,
        )

    def _draw_continue(self, c: Canvas, rect: FRect, entry: Entry) -> None:
        key, icon = ("menu.continue", "play") if entry.branched_at is None else ("menu.continue.branch", "git-branch")
        label = Message(key, game=Message(f"game.{entry.game}"))
        facts = Message("library.unfinished", count=entry.move_count)
        tip = Message("lines", first=recent_date_words(entry.date, datetime.now()), second=facts)
        c.theme = PRESENTATIONS[entry.game].theme
        button(c, "continue", rect, label, partial(open_saved, self.app, entry.path), icon, "primary", tip)
        c.theme = self.theme

    def _draw_footer(self, c: Canvas, row: FRect) -> None:
        app, entry = self.app, self.unfinished
        if entry:
            self._draw_continue(c, cut_left(row, 250 if entry.branched_at is None else 340, 10), entry)
        other = next(language for language in LANGUAGE_NAMES if language != app.language)
        buttons: list[tuple[str, object, str, Action]] = [
            ("library", Message("menu.library"), "library", app.opener(LibraryScene)),
            ("settings", Message("pause.settings"), "settings", app.opener(SettingsDialog)),
            ("language", LANGUAGE_NAMES[other], "languages", partial(app.set_language, other)),
            ("credits", Message("menu.credits"), "info", app.opener(CreditsDialog)),
            ("quit", Message("menu.quit"), "log-out", app.quit),
        ]
        cells = columns(row if entry else at_most(row, 800, row.h), len(buttons), 10)
        for (key, words, icon, action), cell in zip(buttons, cells, strict=True):
            button(c, key, cell, words, action, icon, tip=Message("menu.library.tip") if key == "library" else None)
