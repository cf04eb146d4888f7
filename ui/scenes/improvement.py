"""The part of a game's statistics that shows progress: scores and accuracy over time, and the fault that recurs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean

from pygame import FRect

from game.core import Rules
from game.messages import Message, Name
from game.storage import Entry
from game.storage.report_cards import ReportCard
from game.storage.statistics import Scored, level_of
from ui.i18n import in_lines
from ui.kit import shapes
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_left, cut_right, cut_top, inset
from ui.kit.theme import HINT
from ui.scenes.grades import points_of
from ui.scenes.paired_bars import Bar, Pair
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words

AVERAGE = 22
ADVICE = 66

Reviewed = tuple[Entry, ReportCard]


def score_pairs(rules: Rules, scored: Sequence[Scored]) -> Iterator[Pair]:
    highest = max(1, *(max(one.own, one.rival) for one in scored))
    for entry, own, rival in scored:
        tip = _told(rules, "scores", entry, own=own, rival=rival)
        yield Pair(entry, Bar(own / highest, own), Bar(rival / highest, rival), tip)


def draw_average(scored: Sequence[Scored], c: Canvas, rect: FRect) -> None:
    own, rival = _tenths(fmean(one.own for one in scored)), _tenths(fmean(one.rival for one in scored))
    told = Message("statistics.scores.average", count=len(scored), own=own, rival=rival)
    c.text(told, rect, 13, colour=c.theme.soft, align="centre")


def _tenths(number: float) -> Name:
    """Games turn on a point or two, so whole numbers would show ties that are none."""
    text = f"{round(number, 1) + 0:g}".replace("-", "\N{MINUS SIGN}")
    return Name(es=text.replace(".", ","), en=text)


def accuracy_pairs(rules: Rules, reviewed: Sequence[Reviewed]) -> Iterator[Pair]:
    for entry, card in reviewed:
        own, rival = _percent(card.accuracy), None if card.rival is None else _percent(card.rival)
        tip = _told(rules, "accuracy", entry, figure=f"{own.figure}%")
        tip = in_lines(tip, Message("statistics.accuracy.rival", figure=f"{rival.figure}%")) if rival else tip
        yield Pair(entry, own, rival, tip)


def _percent(share: float) -> Bar:
    return Bar(share, points_of(share))


def _told(rules: Rules, chart: str, entry: Entry, **figures: object) -> Message:
    level = player_name(rules, level_of(entry))
    return Message(f"statistics.{chart}.tip", level=level, date=date_words(entry.date), **figures)


def draw_advice(
    reviewed: Sequence[Reviewed], habit: str, review: Callable[[Entry], None], c: Canvas, rect: FRect
) -> None:
    """A click opens the review of the last game that had the habit."""
    games, rect = [entry for entry, card in reviewed if card.habit == habit], inset(rect, 0, 2)
    game, count, total = games[-1].game, len(games), len(reviewed)
    hot = c.add(Control(f"habit:{game}", rect.copy(), partial(review, games[-1]), Message("statistics.habit.tip")))
    c.box(rect, c.theme.button if hot else c.theme.well, HINT if hot else shapes.faded(HINT, 0.55))
    c.icon("chevron-right", cut_right(rect, 20).center, 16, c.theme.soft)
    c.icon("graduation-cap", cut_left(rect, 44).center, 24, HINT)
    room = inset(rect, 2, 3).move(-2, 0)
    c.text(Message("statistics.habit", count=count, total=total), cut_top(room, 19), 13, "bold", HINT)
    c.text(Message(f"{game}.habit.{habit}"), room, 13)
