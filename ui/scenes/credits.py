"""Who made what."""

from game import __version__
from game.messages import Message
from game.registry import GAMES
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_bottom, cut_top, rows
from ui.scenes.scene import Dialog
from ui.scenes.shelf_parts import banner

_SECTIONS = ("games", "edition", "type", "built")
WIDTH, PICTURES = 680, 142


class CreditsDialog(Dialog):
    def draw(self, c: Canvas) -> None:
        bodies = {section: Message(f"credits.{section}.body", version=__version__) for section in _SECTIONS}
        heights = {section: c.measure(body, 15, width=WIDTH - 2)[1] for section, body in bodies.items()}
        room = self.draw_frame(c, Message("menu.credits"), WIDTH, PICTURES + sum(one + 40 for one in heights.values()))
        for game, rect in zip(GAMES, rows(cut_top(room, PICTURES - 8, 8), len(GAMES), 6), strict=True):
            c.fill(banner(game, c.size(rect), c.px(9)), rect)
            c.text(Message(f"game.{game}"), cut_bottom(rect, 30).move(7, 0), 13, "title", shadow=True)
        for section, body in bodies.items():
            c.text(Message(f"credits.{section}"), cut_top(room, 28), 16, "title", c.theme.accent)
            c.text(body, cut_top(room, heights[section], 12), 15, top=True)
