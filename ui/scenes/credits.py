"""Who made what."""

from game import __version__
from game.messages import Message
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_top
from ui.scenes.scene import Dialog

_SECTIONS = ("games", "edition", "type", "built")
WIDTH = 680


class CreditsDialog(Dialog):
    def draw(self, c: Canvas) -> None:
        bodies = {section: Message(f"credits.{section}.body", version=__version__) for section in _SECTIONS}
        heights = {section: c.measure(body, 15, width=WIDTH - 2)[1] for section, body in bodies.items()}
        room = self.draw_frame(c, Message("menu.credits"), WIDTH, sum(height + 40 for height in heights.values()))
        for section, body in bodies.items():
            c.text(Message(f"credits.{section}"), cut_top(room, 28), 16, "title", c.theme.accent)
            c.text(body, cut_top(room, heights[section], 12), 15, top=True)
