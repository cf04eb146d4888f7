"""The card of one game's statistics."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.setup import HUMAN
from game.storage import Entry, statistics
from game.storage.honours import solo_tables
from game.storage.report_cards import ReportCard, recurring_habit
from game.storage.statistics import (
    Row,
    Scored,
    Tally,
    bests,
    level_bests,
    level_of,
    medals,
    recent_form,
    results,
    scored_games,
    table_size,
    tallies,
)
from ui.i18n import in_lines
from ui.kit import shapes
from ui.kit.animation import around
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.divider import draw_divider
from ui.kit.figures import ENGRAVING, METALS, bulb, dial, medal, meter
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.theme import GOOD, WHITE
from ui.scenes import feats, solo_scores
from ui.scenes.improvement import ADVICE, AVERAGE, Reviewed, accuracy_pairs, draw_advice, draw_average, score_pairs
from ui.scenes.opening import Way
from ui.scenes.paired_bars import BARS, CHART, draw_pairs
from ui.scenes.progress import ICONS, progress_in
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import banner, date_words, draw_fate, fate_of, is_a_shared_win
from ui.settings import Settings

BANNER = 104  # or what height the figures leave
MARGIN = 16
CORNER = 12
HEADING = 32
ROW = 25
PROGRESS = 48
STRETCH = 110  # the most that a chart grows
LATEST = 10
MOST_PEOPLE = 8

Open = Callable[[Way, Entry], None]


class Strip(NamedTuple):
    """One line of a card."""

    height: float
    draw: Callable[[Canvas, FRect], None]
    is_heading: bool = False
    stretches: bool = False


class Card:
    """One game's figures. The assisted games count as played, and stand apart in every rate."""

    def __init__(
        self,
        rules: Rules,
        entries: Sequence[Entry],
        cards: Mapping[Path, ReportCard],
        settings: Settings,
        open_: Open,
    ) -> None:
        self.rules, self.open, game = rules, open_, rules.game
        found = statistics(entry for entry in entries if entry.game == game)
        self.rows = [row for row in found.rows if row.level != HUMAN]
        self.among_humans = sum(row.played for row in found.rows if row.level == HUMAN)
        self.helped_among_humans = sum(row.played for row in found.rows if row.level == HUMAN and row.assisted)
        self.solo_tables, self.medals = solo_tables(entries, game), medals(entries, game)
        self.form = recent_form(entries, game, LATEST)
        self.progress = progress_in(settings, game)
        assisted = list(self._details(assisted=True))
        is_all_assisted = all(row.assisted for row in self.rows)  # then the tiles are blank, and it goes above them
        people = list(_among_people(tallies(entries, game)[:MOST_PEOPLE]))
        is_mostly_friends = self.among_humans >= sum(row.played for row in self.rows)
        counted = [entry for entry, _ in results(entries, game)]
        self.strips = [
            Strip(76, self._draw_totals),
            Strip(34, self._draw_form),
            *(assisted if is_all_assisted else ()),
            *(people if is_mostly_friends else ()),
            _heading(Message("statistics.levels", unassisted=bool(assisted))),
            Strip(66, self._draw_levels),
            *self._solo(assisted=False),
            *self._improvement([(entry, cards[entry.path]) for entry in counted if entry.path in cards]),
            *self._records(counted),
            _heading(Message("statistics.learning")),
            Strip(PROGRESS, self._draw_progress),
            *self._scores(scored_games(entries, game)[-BARS:]),
            *(() if is_mostly_friends else people),
            *self._details(assisted=False),
            *(() if is_all_assisted else assisted),
        ]
        self.is_blank = not found.rows

    def height(self, is_wide: bool) -> float:
        return BANNER + max(map(_height, self._columns(is_wide))) + MARGIN

    def _columns(self, is_wide: bool) -> Sequence[Sequence[Strip]]:
        """A wide card has two, as even as whole sections allow."""
        if not is_wide:
            return [self.strips]
        halves = [(self.strips[:cut], self.strips[cut:]) for cut, strip in enumerate(self.strips) if strip.is_heading]
        return min(halves, key=lambda two: max(map(_height, two)))

    def _records(self, counted: Sequence[Entry]) -> Iterator[Strip]:
        """Each heading says which of the counted games its records leave out."""
        usual, quick = [entry for entry in counted if not entry.house_rules], [one for one in counted if one.quick]
        if usual or not quick:
            yield _records_heading(usual, ".usual" * (len(usual) < len(counted)))
            yield from self._feats(usual, quick=False)
        if quick:
            yield _records_heading(quick, ".quick")
            yield from self._feats(quick, quick=True)

    def _feats(self, games: Sequence[Entry], quick: bool) -> Iterator[Strip]:
        """Those of each level too, once they differ from those of all."""
        game, suffix, offer = self.rules.game, ".quick" * quick, self._offer_replay
        yield Strip(feats.HEIGHT, partial(feats.draw_bests, bests(games, game, quick), suffix, offer))
        by_level = {level: level_bests(games, game, level, quick) for level in self.rules.levels}
        if sum(map(bool, by_level.values())) > 1:
            yield Strip(feats.LEVELS_HEIGHT, partial(feats.draw_level_bests, self.rules, by_level, suffix, offer))

    def _scores(self, latest: Sequence[Scored]) -> Iterator[Strip]:
        if latest:
            pairs = [*score_pairs(self.rules, latest)]
            yield _heading(Message("statistics.scores"))
            yield Strip(CHART, partial(draw_pairs, "scores", pairs, partial(self.open, "replay")), stretches=True)
        if len(latest) > 1:
            yield Strip(AVERAGE, partial(draw_average, latest))

    def _improvement(self, reviewed: Sequence[Reviewed]) -> Iterator[Strip]:
        latest, review = reviewed[-BARS:], partial(self.open, "review")
        if latest:
            yield _heading(Message("statistics.accuracy"))
            yield Strip(
                CHART, partial(draw_pairs, "accuracy", [*accuracy_pairs(self.rules, latest)], review), stretches=True
            )
        if (habit := recurring_habit([card for _, card in latest])) and habit in self.rules.coach().habits:
            yield Strip(ADVICE, partial(draw_advice, latest, habit, review))

    def _details(self, assisted: bool) -> Iterator[Strip]:
        """Only what the tiles above do not say already."""
        suffix, rows = ".assisted" if assisted else "", [row for row in self.rows if row.assisted == assisted]
        if rows and (assisted or len({row.seats for row in rows}) > 1):
            yield _heading(Message(f"statistics.tables{suffix}"), above=4)
            for level in dict.fromkeys([*self.rules.levels, *(row.level for row in rows)]):
                for index, row in enumerate(row for row in rows if row.level == level):
                    yield Strip(ROW, partial(_draw_bar, None if index else player_name(self.rules, level), row))
        if assisted:
            yield from self._solo(assisted)

    def _solo(self, assisted: bool) -> Iterator[Strip]:
        if tables := [table for table in self.solo_tables.items() if table[0].assisted == assisted]:
            yield _heading(Message(f"statistics.solo{'.assisted' * assisted}"), above=4)
        for contest, scores in tables:
            yield Strip(
                solo_scores.HEIGHT, partial(solo_scores.draw_contest, self.rules, contest, scores, self._offer_replay)
            )

    def draw(self, c: Canvas, rect: FRect, banner_height: float, is_wide: bool) -> None:
        c.panel(rect, radius=CORNER)
        room = rect.copy()
        head = inset(cut_top(room, banner_height), 1)
        c.fill(banner(self.rules.game, c.size(head), c.px(CORNER - 1), along=0.5 if is_wide else 1), head)
        title = inset(cut_bottom(head, 38), 17, 0)
        c.text(Message(f"game.{self.rules.game}"), title, 25, "title", WHITE, shadow=True)
        stacks = self._columns(is_wide)
        for strips, column in zip(stacks, columns(inset(room, MARGIN, 0), len(stacks), 2 * MARGIN), strict=True):
            charts = sum(strip.stretches for strip in strips)
            slack = min(STRETCH, (max(map(_height, stacks)) - _height(strips)) / max(1, charts))  # so both end level
            for strip in strips:
                strip.draw(c, cut_top(column, strip.height + slack * strip.stretches))

    def draw_folded(self, c: Canvas, rect: FRect) -> None:
        """All that a blank card has to tell, on one line."""
        c.panel(rect, radius=CORNER)
        left, right = columns(inset(rect, MARGIN, 0), 2, 2 * MARGIN)
        left = inset(left, 0, 8)
        c.text(Message(f"game.{self.rules.game}"), cut_top(left, 26), 20, "title", WHITE)
        c.text(Message("statistics.empty"), left, 13, colour=c.theme.soft)
        self._draw_progress(c, inset(right, 0, (right.h - PROGRESS) / 2))

    def _draw_totals(self, c: Canvas, rect: FRect) -> None:
        rows = [row for row in self.rows if not row.assisted]
        played, won = sum(row.played for row in rows), sum(row.won for row in rows)
        *counts, rate = columns(inset(rect, 0, 3), 3)
        played_in_all = sum(row.played for row in self.rows)
        totals = played_in_all + self.among_humans, sum(row.won for row in self.rows)
        helped = played_in_all - played + self.helped_among_humans, totals[1] - won
        for cell, key, figure, count in zip(counts, ("played", "won"), totals, helped, strict=True):
            c.box(cell, c.theme.well)
            label = Message(f"statistics.{key}", count=figure)
            label = Message("statistics.with_help", label=label, count=count) if count else label
            if self.among_humans:
                against_whom = Message(f"statistics.{key}.against", count=self.among_humans)
                c.text(against_whom, cut_bottom(cell, 16).move(0, -2), 12, colour=c.theme.soft, align="centre")
            c.text(label, cut_bottom(cell, 0.37 * cell.h), 13, colour=c.theme.soft, align="centre")
            c.text(figure, cell.move(0, 4), 32, "figure", c.theme.accent, "centre")
        c.box(rate, c.theme.well)
        if played:
            c.tip(rate.copy(), Message("statistics.rate.tip", won=won, count=played))
        ring = cut_left(rate, 72).move(2, 0).center
        dial(c, ring, 58, won / max(1, played))
        c.text(f"{won / played:.0%}" if played else "–", around(ring, 46, 22), 14, "bold", align="centre")
        label = Message("statistics.rate.unassisted" if helped[0] else "statistics.rate")
        c.text(label, inset(rate, 4, 0).move(-2, 0), 13, colour=c.theme.soft)

    def _draw_form(self, c: Canvas, rect: FRect) -> None:
        if not self.rows:
            c.text(Message("statistics.empty"), rect, 13, colour=c.theme.soft, align="centre")
            return
        spots = columns(cut_right(rect, 28 * LATEST), LATEST, 0)
        c.text(Message("statistics.form"), rect, 14, "bold")
        for spot, (entry, _) in zip(spots, self.form, strict=False):
            draw_fate(c, spot.center, 23, entry)
            if entry.assisted:
                bulb(c, (spot.centerx + 8, spot.centery - 10), 15)
            key, level = (
                "shared" if is_a_shared_win(entry) else fate_of(entry),
                player_name(self.rules, level_of(entry)),
            )
            told = Message(f"statistics.form.{key}", level=level, date=date_words(entry.date))
            c.tip(spot, in_lines(told, _table_words(table_size(entry))))
        for spot in spots[len(self.form) :]:
            c.disc(spot.center, 23, c.theme.well, shapes.faded(c.theme.line, 0.6), 1)

    def _draw_levels(self, c: Canvas, rect: FRect) -> None:
        """A first win at a level earns its medal: bronze, silver or gold."""
        levels = self.rules.levels
        for index, (level, cell) in enumerate(zip(levels, columns(inset(rect, 0, 2), len(levels)), strict=True)):
            rows = [row for row in self.rows if row.level == level and not row.assisted]
            played, won = sum(row.played for row in rows), sum(row.won for row in rows)
            name, place = player_name(self.rules, level), len(levels) - index
            has_medal = level in self.medals
            c.box(cell, c.theme.well, shapes.faded(METALS[place], 0.6) if has_medal else None)
            key = "won" if has_medal else "house_rules" if won else "to_win"
            c.tip(cell, Message(f"statistics.medal.{key}", level=name))
            room = inset(cell, 6, 6)
            spot = cut_left(room, 40, 6).center
            medal(c, spot, 40, place if has_medal else 0, "")
            c.icon("crown", spot, 17, ENGRAVING if has_medal else METALS[place] if won else c.theme.line)
            meter(c, cut_bottom(room, 8, 3), won / max(1, played))
            c.text(name, cut_top(room, 20), 14, "bold")
            wins = [row.won for row in self.rows if row.level == level]
            tally = Message(f"statistics.{'only_assisted' if any(wins) else 'no_wins'}")
            tally = Message("statistics.out_of", done=won, count=played) if played else tally
            c.text(tally, room, 13, colour=c.theme.soft)

    def _offer_replay(self, c: Canvas, key: str, rect: FRect, entry: Entry, tip: Message) -> None:
        hot = c.add(Control(f"{key}:{self.rules.game}", rect.copy(), partial(self.open, "replay", entry), tip))
        c.box(rect, c.theme.button if hot else c.theme.well, c.theme.accent if hot else shapes.faded(c.theme.line, 0.6))

    def _draw_progress(self, c: Canvas, rect: FRect) -> None:
        for cell, (key, (done, count)) in zip(columns(inset(rect, 0, 2), 2), self.progress.items(), strict=True):
            c.box(cell, c.theme.well)
            room, colour = inset(cell, 10, 6), GOOD if done == count else c.theme.accent
            c.icon(ICONS[key], cut_left(room, 26, 9).center, 24, colour)
            meter(c, cut_bottom(room, 8, 3), done / count, colour)
            tally = Message("statistics.out_of", done=done, count=count)
            c.text(tally, cut_right(room, 70), 13, colour=c.theme.soft, align="right")
            c.text(Message(f"menu.{key}"), room, 14, "bold")


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def _heading(words: Message, above: float = 0) -> Strip:
    return Strip(HEADING + above, partial(_draw_heading, words), is_heading=True)


def _records_heading(games: Sequence[Entry], which: str) -> Strip:
    return _heading(Message(f"statistics.bests{which}{'.unassisted' * any(entry.assisted for entry in games)}"))


def _draw_heading(words: Message, c: Canvas, rect: FRect) -> None:
    cut_top(rect, rect.h - 25)
    draw_divider(c, rect, words, 15, "title", c.theme.accent)


def _among_people(people: Sequence[Tally]) -> Iterator[Strip]:
    if people:
        yield _heading(Message("statistics.people"), above=4)
    yield from (Strip(ROW, partial(_draw_person, one)) for one in people)


def _draw_person(one: Tally, c: Canvas, rect: FRect) -> None:
    c.text(one.name, cut_left(rect, 180, 6), 14, "bold")
    _draw_wins(c, rect, one.won, one.played)


def _table_words(seats: int) -> Message:
    return Message("statistics.seats.solo" if seats == 1 else "statistics.seats", count=seats)


def _draw_bar(level: object, row: Row, c: Canvas, rect: FRect) -> None:
    """The wins at one level and size of table. Only a level's first bar bears its name."""
    name, seats = cut_left(rect, 94, 4), cut_left(rect, 82, 6)
    if level:
        c.text(level, name, 14, "bold")
    c.text(_table_words(row.seats), seats, 13, colour=c.theme.soft)
    _draw_wins(c, rect, row.won, row.played)


def _draw_wins(c: Canvas, rect: FRect, won: int, played: int) -> None:
    share, tally = cut_right(rect, 50), cut_right(rect, 68, 4)
    meter(c, inset(rect, 0, 6.5), won / played)
    c.text(Message("statistics.out_of", done=won, count=played), tally, 13, align="right")
    c.text(f"{won / played:.0%}", share, 13, "bold", c.theme.accent, "right")
