"""The tiles of a player's records, in the statistics."""

from collections.abc import Mapping

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.storage.statistics import Bests, Feat
from ui.kit.canvas import Canvas
from ui.kit.divider import draw_divider
from ui.kit.layout import columns, cut_bottom, cut_left, cut_top, inset
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words
from ui.scenes.solo_scores import OfferReplay

HEIGHT = 58
LEVELS_HEIGHT = 76
ICONS = {"streak": "flame", "score": "star", "margin": "swords"}


def draw_bests(feats: Bests, suffix: str, offer: OfferReplay, c: Canvas, rect: FRect) -> None:
    for (kind, icon), feat, cell in zip(ICONS.items(), feats, columns(inset(rect, 0, 2), 3), strict=True):
        colour = _draw_tile(c, cell, kind + suffix, feat, Message(f"statistics.{kind}.tip{suffix}"), offer)
        room = inset(cell, 6, 4)
        c.icon(icon, cut_left(room, 32, 4).center, 24, colour)
        c.text(Message(f"statistics.{kind}"), cut_bottom(room, 18), 12, colour=c.theme.soft)
        c.text(_figure(kind, feat), room, 20, "figure", colour)


def draw_level_bests(
    rules: Rules, by_level: Mapping[str, Mapping[str, Feat]], suffix: str, offer: OfferReplay, c: Canvas, rect: FRect
) -> None:
    draw_divider(c, cut_top(rect, 22).move(0, 4), Message("statistics.bests.by_level"), 13, "bold")
    for (level, feats), column in zip(by_level.items(), columns(inset(rect, 0, 2), len(by_level)), strict=True):
        name = player_name(rules, level)
        c.text(name, cut_top(column, 20), 13, colour=c.theme.soft, align="centre")
        for kind, cell in zip(("score", "margin"), columns(column, 2, 4), strict=True):
            feat, meaning = feats.get(kind), Message(f"statistics.level_{kind}.tip", level=name)
            colour = _draw_tile(c, cell, f"{kind}{suffix}:{level}", feat, meaning, offer)
            room = inset(cell, 6, 2)
            c.icon(ICONS[kind], cut_left(room, 18).center, 15, colour)
            c.text(_figure(kind, feat), room, 15, "figure", colour, "centre")


def _draw_tile(c: Canvas, cell: FRect, key: str, feat: Feat | None, meaning: Message, offer: OfferReplay) -> str:
    """Gives the colour for what stands on it."""
    if feat:
        tip = Message("statistics.feat.tip", meaning=meaning, date=date_words(feat.entry.date))
        offer(c, key, cell, feat.entry, tip)
        return c.theme.accent
    c.box(cell, c.theme.well)
    c.tip(cell, meaning)
    return c.theme.soft


def _figure(kind: str, feat: Feat | None) -> str:
    return "–" if feat is None else f"{feat.figure:+}" if kind == "margin" else str(feat.figure)
