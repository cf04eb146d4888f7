"""The library's statistics: the games' cards side by side, or one across the page if it alone has been played."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.storage import Entry
from game.storage.report_cards import ReportCard
from ui.games import PRESENTATIONS
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_bottom, cut_left, inset
from ui.kit.scroll import BAR, Scroll
from ui.scenes.statistics import BANNER, Card, Open
from ui.settings import Settings

GIVE = 30  # of a banner's height, rather than scroll by a sliver
FOLDED = 64
GAP = 12


class StatisticsView:
    def __init__(
        self,
        entries: Sequence[Entry],
        cards: Mapping[Path, ReportCard],
        rules: Mapping[str, Rules],
        settings: Settings,
        open_: Open,
    ) -> None:
        self.scroll = Scroll("statistics")
        every = [Card(one, entries, cards, settings, open_) for one in rules.values()]
        self.unfolded = [card for card in every if not card.is_blank] or every
        self.folded = [card for card in every if card not in self.unfolded]
        branches = sum(entry.branched_at is not None for entry in entries)
        self.left_out = Message("statistics.left_out.some" if branches else "statistics.left_out", count=branches)

    def draw_note(self, c: Canvas, rect: FRect) -> None:
        c.box(rect, c.theme.panel, shapes.faded(c.theme.line, 0.6))
        room = inset(rect, 10, 0)
        c.icon("info", cut_left(room, 18, 8).center, 17, c.theme.soft)
        c.text(self.left_out, room, 12, colour=c.theme.soft)

    def draw(self, c: Canvas, window: FRect) -> None:
        theme, is_wide = c.theme, len(self.unfolded) == 1
        needed = max(card.height(is_wide) for card in self.unfolded) + len(self.folded) * (FOLDED + GAP)
        height = window.h if needed - GIVE <= window.h else needed
        with self.scroll.area(c, FRect(window.topleft, (window.w + BAR, window.h)), height) as content:
            for card in self.folded:
                c.theme = PRESENTATIONS[card.rules.game].theme
                card.draw_folded(c, cut_bottom(content, FOLDED, GAP))
            for card, rect in zip(self.unfolded, columns(content, len(self.unfolded), GAP), strict=True):
                c.theme = PRESENTATIONS[card.rules.game].theme
                card.draw(c, rect, round(BANNER + height - needed), is_wide)
            c.theme = theme
