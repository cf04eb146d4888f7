"""The two sides of a comparison: a card for each move, and the figures that each one ends with."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach.variations import Variation
from game.core import Move
from game.messages import Message
from ui.kit.canvas import Canvas
from ui.kit.controls import Action, Control
from ui.kit.figures import tick
from ui.kit.layout import cut_left, cut_right, cut_top, inset
from ui.kit.theme import DANGER, HINT

MARGIN = 23  # of a card, for its tick
ROW = 17
COLUMN = 42
FATES = {"won": HINT, "lost": DANGER}


@dataclass
class Side:
    name: str  # "better" or "played"
    variation: Variation
    words: Message  # for its move
    percent: str | None  # the mover's chance with it, as the verdict has it
    is_seen: bool = False

    @property
    def move(self) -> Move:
        return self.variation.moves[self.variation.start].move

    @property
    def is_better(self) -> bool:
        return self.name == "better"

    @property
    def colour(self) -> str:
        return HINT if self.is_better else DANGER


def draw_card(c: Canvas, column: FRect, side: Side, is_shown: bool, show: Action) -> None:
    """Cuts it off the top of the column."""
    height = c.measure(side.words, 13, width=column.w - MARGIN - 16)[1]
    card = cut_top(column, height + 33, 5)
    hot = c.add(Control(f"side:{side.name}", card, show, Message("compare.tip")))
    c.box(card, c.theme.panel if is_shown else c.theme.button, side.colour if is_shown or hot else c.theme.line, 10, 2)
    room = inset(card, 8, 5)
    margin, title = cut_left(room, MARGIN).move(-2, 0), cut_top(room, 21)
    tick(c, (margin.centerx, title.centery), 16, good=side.is_better)
    if not is_shown:
        c.icon("play", (margin.centerx, room.y + 9), 13, c.theme.ink)
    if side.percent:
        c.text(f"{side.percent}%", cut_right(title, 46), 14, "bold", side.colour if is_shown else None, "right")
    c.text(Message(f"compare.{side.name}"), title, 14, "bold", side.colour if is_shown else None)
    c.text(side.words, room, 13, top=True)


def draw_ledger(c: Canvas, column: FRect, sides: Sequence[Side], title: Message) -> None:
    """Cuts it off the top of the column. Of two figures that differ, the more welcome one stands out."""
    ledgers = [side.variation.ledger() for side in sides]
    is_ready = all(side.variation.is_complete for side in sides)
    has_result = is_ready and any(side.variation.fate != "open" for side in sides)
    c.panel(panel := cut_top(column, ROW * (len(ledgers[0]) + has_result) + 33, 5))
    room = inset(panel, 9, 5)
    header = cut_top(room, 20, 2)
    for side in reversed(sides):
        tick(c, cut_right(header, COLUMN).center, 15, good=side.is_better)
    c.text(title, header, 13, "bold", c.theme.accent)
    if has_result:
        _draw_result(c, cut_top(room, ROW), sides)
    for entries in zip(*ledgers, strict=True):
        row, key = cut_top(room, ROW), f"ledger.{entries[0].name}"
        c.tip(row.copy(), Message(f"{key}.tip"))
        for side, entry in reversed([*zip(sides, entries, strict=True)]):
            cell = cut_right(row, COLUMN)
            is_ahead = is_ready and any(entry.worth > other.worth for other in entries)
            if is_ahead:
                c.box(inset(cell, 2, 0.5), c.theme.well, HINT, 5)
            figure = entry.figure if side.variation.is_complete else "…"
            c.text(figure, cell, 12, "bold", HINT if is_ahead else None, "centre")
        c.text(Message(key), row, 12, colour=c.theme.soft)


def _draw_result(c: Canvas, row: FRect, sides: Sequence[Side]) -> None:
    for side in reversed(sides):
        cell, fate = cut_right(row, COLUMN), side.variation.fate
        c.text(Message(f"ledger.result.{fate}"), cell, 12, "bold", FATES.get(fate), "centre")
    c.text(Message("ledger.result"), row, 12, colour=c.theme.soft)
