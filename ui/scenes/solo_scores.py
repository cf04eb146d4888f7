"""The best solo scores, a row for each level and variant."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.storage import Entry
from game.storage.honours import Contest
from game.storage.statistics import SoloScore, is_won
from ui.kit.canvas import Canvas
from ui.kit.figures import METALS
from ui.kit.layout import columns, cut_left, cut_right, cut_top, inset
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words, variant_names

HEIGHT = 44
SHOWN = 3
CELL = 74

OfferReplay = Callable[[Canvas, str, FRect, Entry, Message], None]


def draw_contest(
    rules: Rules, contest: Contest, scores: Sequence[SoloScore], offer_replay: OfferReplay, c: Canvas, rect: FRect
) -> None:
    rect = inset(rect, 0, 3)
    cells = columns(cut_right(rect, SHOWN * CELL, 6), SHOWN, 5)
    names = variant_names(rules.game, contest.variants)
    c.text(player_name(rules, contest.level), cut_top(rect, 20) if names else rect, 14, "bold")
    if names:
        c.text(" · ".join(map(c.say, names)), rect, 12, colour=c.theme.soft)
    for place, (cell, one) in enumerate(zip(cells, scores, strict=False), 1):
        offer_replay(c, f"solo.{one.entry.path.stem}", cell, one.entry, _story(one))
        room = inset(cell, 6, 0)
        if is_won(one.entry):
            c.icon("crown", cut_left(room, 18, 2).center, 16, METALS[1])
        c.text(one.score, room, 20 if place == 1 else 16, "figure", c.theme.accent if place == 1 else None, "centre")
    for cell in cells[len(scores) :]:
        c.box(cell, c.theme.well)
        c.text("–", cell, 14, colour=c.theme.soft, align="centre")


def _story(one: SoloScore) -> Message:
    entry = one.entry
    assert entry.result is not None
    rival = max(points for seat, points in entry.result.scores.items() if seat not in entry.humans)
    outcome = Message("statistics.solo.tip", won=is_won(entry), yours=one.score, rival=rival)
    if name := entry.names.get(entry.humans[0]):
        outcome = Message("statistics.solo.named", name=name, outcome=outcome)
    return Message("statistics.feat.tip", meaning=outcome, date=date_words(entry.date))
