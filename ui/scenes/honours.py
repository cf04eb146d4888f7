"""What a game has added to the player's records, on its result."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.setup import Setup
from game.storage import Entry, Library
from game.storage.honours import Honour, honours, score_to_beat
from game.storage.statistics import level_of
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, cut_left, inset
from ui.kit.shapes import faded
from ui.kit.theme import GOOD
from ui.scenes.seats import player_name

HEIGHT = 26
MOST = 3
AROUND_WORDS = 46  # a pill's icon and margins, and the gap after it
ICONS = {"medal": "crown", "first_win": "crown", "streak": "flame", "margin": "swords", "level_margin": "swords"}
PLAIN = ("first", "solo_first", "solo_rank")  # news, but nothing to celebrate

Told = tuple[str, Message]  # an honour's kind, and its words


def honours_of(library: Library, rules: Rules, saved: Path | None) -> list[Told]:
    entries = library.entries() if saved else []
    return [
        (one.kind, _words(one, entry, rules))
        for entry in entries
        if entry.path == saved
        for one in honours(entries, entry)
    ][:MOST]


def _words(honour: Honour, entry: Entry, rules: Rules) -> Message:
    key = f"honour.{honour.kind}{'.quick' * entry.quick}"
    return Message(key, figure=honour.figure, best=honour.best, level=player_name(rules, level_of(entry)))


def target_words(library: Library, rules: Rules, setup: Setup) -> Message | None:
    score = score_to_beat(library.entries, rules, setup)
    return Message("setup.score_to_beat", score=score) if score else None


def draw_honours(c: Canvas, row: FRect, told: Sequence[Told]) -> None:
    """As many as fit, from the first."""
    widths = [c.measure(words, 13, "bold")[0] + AROUND_WORDS for _, words in told]
    while len(widths) > 1 and sum(widths) > row.w:
        widths.pop()
    row = at_most(row, sum(widths), row.h)
    for (kind, words), width in zip(told, widths, strict=False):
        pill, colour = inset(cut_left(row, width), 3, 0), c.theme.ink if kind in PLAIN else GOOD
        c.box(pill, faded(colour, 0.1), faded(colour, 0.55), 12)
        c.tip(pill, Message("honour.solo.tip" if kind.startswith("solo") else "honour.tip"))
        room = inset(pill, 8, 0)
        c.icon(ICONS.get(kind, "star"), cut_left(room, 16, 5).center, 16, colour)
        c.text(words, room, 13, "bold", colour)
