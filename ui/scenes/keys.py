"""The page of the keys."""

import pygame

from game.messages import Message
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_left, cut_top, inset
from ui.scenes.scene import Dialog

_COLUMNS: tuple[dict[str, tuple[str, ...]], ...] = (
    {
        "everywhere": ("focus", "press", "back", "scroll", "full_screen"),
        "table": ("rules", "keys", "hint", "undo", "log", "watch"),
    },
    {
        "elements": ("element", "pass", "finish"),
        "multiuniversum": ("card", "use", "end_turn", "discards", "enlarge"),
        "replay": ("step", "next", "review"),
    },
)


class KeysDialog(Dialog):
    def offer_help(self, c: Canvas) -> None:
        super().offer_help(c)
        c.shortcut(pygame.K_k, self.back)

    def draw(self, c: Canvas) -> None:
        room = self.draw_frame(c, Message("pause.keys"), 900, 520)
        in_play = {game for game, presentation in PRESENTATIONS.items() if presentation.theme == self.theme}
        for sections, column in zip(_COLUMNS, columns(room, 2, 24), strict=True):
            for section, keys in sorted(sections.items(), key=lambda item: item[0] not in in_play):
                c.text(Message(f"keys.{section}"), cut_top(column, 32, 2), 16, "title", c.theme.accent)
                for key in keys:
                    row = cut_top(column, 34, 3)
                    cap = inset(cut_left(row, 136, 12), 0, 4)
                    c.box(cap, c.theme.button, c.theme.line, 6)
                    c.text(Message(f"keys.{key}.key"), inset(cap, 4, 0), 13, "bold", align="centre")
                    c.text(Message(f"keys.{key}.does"), row, 13)
