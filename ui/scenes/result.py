"""Who won, by how much and why."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.post_mortem import post_mortem
from game.match import Match
from game.messages import Message
from game.setup import HUMAN, Setup
from game.standings import level_with_winners, places
from game.storage.editions import is_quick_game
from ui import sprites
from ui.games import PRESENTATIONS
from ui.i18n import in_lines
from ui.kit import speech
from ui.kit.animation import clamp, smooth
from ui.kit.canvas import Canvas
from ui.kit.confetti import Confetti
from ui.kit.figures import METALS, medal
from ui.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.ornaments import draw_wings
from ui.kit.shapes import faded
from ui.kit.theme import WHITE
from ui.kit.widgets import button
from ui.scenes import honours
from ui.scenes.branching import Branching
from ui.scenes.house_rules import in_force, short_label
from ui.scenes.playback import PACES
from ui.scenes.scene import Dialog
from ui.scenes.seats import (
    introduce,
    introduce_overall,
    is_defeat,
    last_setup,
    leavers,
    level_words,
    naming_rivals,
    who_wins,
)
from ui.scenes.series import Series, running_score

if TYPE_CHECKING:
    from ui.app import App

COUNT_SECONDS = 1.1
DEAF_SECONDS = 1.5
WIDTH = 940
WIDE = 1120  # for many figures, or for holdings or a last word beside the names
PICTURE = 340
PORTRAIT = 0.22  # of the width
TROPHY = 56
HEADINGS = 34
ROW = 58
TALL_ROW = 132
FACE = 120  # in a tall row
TWO_TIERS = 84  # the least height of a row with its holdings under the name
THREE_LINES = 54  # the least height of a row in which the note under the name may wrap
FEW = 3  # seats that leave room for tall rows
GAP = 5
NAMES = (146, 260)  # their column's least and greatest width
COLUMN = 92
REMATCH = 0.4  # of its row
OTHER_COLUMNS = {"total": 68, "tie_break": 94}


class ResultDialog(Dialog):
    def __init__(
        self,
        app: App,
        match: Match,
        rematch: Callable[[str | None], None],
        review: Callable[[], None],
        branching: Branching | None,
        series: Series = (),
        saved: Path | None = None,
    ) -> None:
        super().__init__(app)
        result = match.result()
        assert result is not None
        self.match, self.result, self.rematch, self.review = match, result, rematch, review
        self.branching = branching
        self.presentation = PRESENTATIONS[match.rules.game]
        self.view = match.view(None)
        self.seats = introduce(match.rules, match.players, match.setup.names)
        self.running_score = running_score(series, self.seats)
        self.honours = honours.honours_of(app.library, match.rules, saved)
        self.holders = {seat: who.after(result, seat) for seat, who in introduce_overall(match).items()}
        self.beaten = (set(result.scores) - set(self.view.still_in()) | match.given_up) - result.winners
        self.places = places(result, self.beaten)
        self.ranking = list(self.places)
        self.winners = [seat for seat in self.ranking if seat in result.winners]
        outdone = level_with_winners(result.scores, result.winners, self.beaten)
        self._tied = outdone and outdone | result.winners  # the seats between which the tie-break decided
        parts = list(result.breakdown.values())
        scored = [part for part in parts[0] if part != "tie_break" and any(one[part] for one in parts)]
        self.parts = [] if scored == list(parts[0])[:1] else scored  # the main part alone would repeat the total
        self.last_word = self.presentation.last_word(self.holders) if app.settings.remarks else None
        self._cause = self._post_mortem()
        is_animated = bool(PACES[app.settings.speed])
        self.shown = 0.0
        self.counted = 0.0 if is_animated else 1.0
        self.confetti = Confetti(falling=is_animated and any(map(match.is_human, result.winners)))

    def update(self, seconds: float) -> bool:
        before, pace = self.counted, PACES[self.app.settings.speed]
        self.counted = clamp(self.counted + seconds / (COUNT_SECONDS * pace)) if pace else 1
        self.shown += seconds
        return (
            self.confetti.update(seconds) or self.counted != before or self.shown - seconds <= DEAF_SECONDS < self.shown
        )

    def _headline(self) -> Message:
        winners, humans = self.winners, [seat for seat in self.ranking if self.match.is_human(seat)]
        if len(winners) == 1 and winners == humans:
            return Message("result.you_win")
        return who_wins(self.match, winners, self.seats)

    def _explanation(self) -> Message:
        result = self.result
        if result.ending == "gave_up":
            return Message("result.gave_up", names=leavers(self.match))
        ending = self.presentation.ending(self.view, result.ending)
        tie = "broken" if self._tied else None
        if len(result.winners) > 1 and result.winners <= set(self.view.still_in()):
            tie = "narrowed" if tie else "remained"
        return (
            Message("sentences", first=ending, second=Message(f"{self.match.rules.game}.tie_{tie}")) if tie else ending
        )

    def _summary(self) -> Message:
        """It says why a seat that gave up stands below one with no more points."""
        scores, gone = self.result.scores, self.match.given_up
        is_demoted = any(scores[seat] >= scores[other] for seat in gone for other in set(scores) - self.beaten)
        if is_demoted and self.result.ending != "gave_up":
            return Message("sentences", first=self._explanation(), second=Message("result.leavers_last"))
        return self._explanation()

    def _post_mortem(self) -> Message | None:
        """Of the best human who lost, or else of the runner-up. A tie-break is explained already."""
        losers = [seat for seat in self.ranking if seat not in self.winners]
        seat = min(losers, key=lambda seat: not self.match.is_human(seat), default=None)
        words = post_mortem(self.match, seat) if seat and seat not in self._tied else None
        return words and naming_rivals(words, self.match.rules, self.seats)

    def _draw_summary(self, c: Canvas, rect: FRect) -> None:
        """How the game ended and, if both fit, what it came down to."""
        words = self._summary()
        if self._cause:
            both = in_lines(words, self._cause), Message("sentences", first=words, second=self._cause)
            words = next((one for one in both if c.measure(one, 13, width=rect.w)[1] <= rect.h), words)
        c.text(words, rect, 14, colour=c.theme.soft, align="centre")

    def draw(self, c: Canvas) -> None:
        covered = len(c.written)
        count, has_board = len(self.ranking), self.presentation.ends_on_the_board
        has_picture = has_board or count <= FEW
        table = max(HEADINGS + count * (TALL_ROW + GAP if count <= FEW else ROW + GAP), PICTURE * has_picture)
        whole_game = "result.assisted" if self.match.assisted else "result"
        title = Message(whole_game if self.match.branched_at is None else "result.branch")
        if (house_rules := in_force(self.match.rules)) and self.running_score:  # which takes their place
            title = Message("library.variant", facts=title, variant=short_label(is_quick_game(self.match.rules)))
        width: float = WIDTH if count <= FEW and has_board and not self.last_word else WIDE
        variants = " · ".join(map(c.say, self.presentation.variants(self.view)))
        aside = self.running_score or "\n".join(c.say(one).removesuffix(".") for one in (house_rules, variants) if one)
        room = self.draw_frame(c, title, width, 188 + table + honours.HEIGHT * bool(self.honours), aside=aside)
        self._draw_banner(c, cut_top(room, 48).move(0, -3))
        self._draw_summary(c, inset(cut_top(room, 40, 4), 20, 0).move(0, 2))
        if self.honours:
            honours.draw_honours(c, cut_top(room, honours.HEIGHT).move(0, -2), self.honours)
        self._draw_buttons(c, cut_bottom(room, 84, 12))
        names = self._names_width(c, (room.h - HEADINGS + GAP) / count - GAP)
        if has_picture:
            width = min(PICTURE, 0.94 * room.h) - (names - NAMES[0]) if has_board else PORTRAIT * room.w
            self.presentation.draw_finale(c, cut_left(room, width, 14), self.view, self.winners)
        self._draw_figures(c, cut_top(room, HEADINGS), None)
        for seat, row in zip(self.ranking, rows(room, count, GAP), strict=True):
            self._draw_row(c, row, seat, names)
        colours = [self.match.rules.seat_colour(seat) for seat in self.winners]
        self.confetti.draw(c, [*colours, METALS[1], WHITE, *colours, c.theme.accent], covered)

    def _draw_banner(self, c: Canvas, rect: FRect) -> None:
        first, rules = self.ranking[0], self.match.rules
        c.put(sprites.glow((c.px(rect.w), c.px(2 * rect.h)), faded(rules.seat_colour(first), 0.3)), rect.center)
        used = c.text(self._headline(), inset(rect, 76, 0), 34, "title", c.theme.accent, "centre")
        left, right = (used.left - 42, rect.centery), (used.right + 42, rect.centery)
        is_shared = len(self.result.winners) > 1
        trophies = () if is_defeat(self.match) else (left, right) if is_shared else (right,)
        for spot in trophies:
            c.glow(spot, 110, faded(METALS[1], 0.4))
            c.put(sprites.award("trophy", c.px(TROPHY)), spot)
        for spot, seat in zip((left, right), (first, self.winners[-1]), strict=True):
            if spot == right and not (trophies or is_shared):  # one face does not stand at both ends
                c.icon("crown", spot, 36, METALS[1])
            elif spot not in trophies:
                self.presentation.draw_emblem(c, rules, seat, spot, 52, self.holders[seat])
        draw_wings(c, used.inflate(144, 0), rect)

    def _names_width(self, c: Canvas, row_height: float) -> float:
        """The same in every row, so that the holdings beside the names can be compared."""
        if row_height >= TWO_TIERS:
            return NAMES[0]
        longest = max(c.measure(who.player, 12)[0] for who in self.holders.values())
        return clamp(longest * (0.6 if row_height >= THREE_LINES else 1) + 20, *NAMES)

    def _draw_row(self, c: Canvas, row: FRect, seat: str, names_width: float) -> None:
        """What the seat holds goes under its name if the row is tall, and otherwise beside it."""
        won, who, place = seat in self.result.winners, self.holders[seat], self.places[seat]
        border = c.theme.accent if won else faded(c.theme.line, 0.45)
        c.box(row, faded(c.theme.accent, 0.14) if won else c.theme.well, border)
        is_tall = row.h >= TWO_TIERS
        has_face = is_tall and self.presentation.has_rivals
        if has_face:
            face = cut_left(row, min(row.h, FACE))
            self.presentation.draw_emblem(c, self.match.rules, seat, face.move(4, 0).center, face.w - 16, who)
        below = inset(cut_bottom(row, min(72, row.h - 48)), 12, 3).move(0, -4) if is_tall else None
        self._draw_figures(c, row, seat)
        size = min(46, row.h - 10)
        spot, label = cut_left(row, size + 14).move(2, 0).center, Message(f"result.place.{place}")
        is_last = not won and place == max(self.places.values())
        medal(c, spot, size - 2, None if is_last or seat in self.beaten else place, label)
        if not has_face:
            self.presentation.draw_emblem(c, self.match.rules, seat, cut_left(row, size, 8).center, size, who)
        names = row if is_tall else cut_left(row, names_width, 6)
        note = c.measure(who.player, 12, width=names.w - 18 * (seat in self.beaten))[1]
        heading = clamp(row.h - note - 6, 18, 23)
        names = inset(names, 0, max(0, row.h - heading - note) / 2)
        name = c.text(who.name, cut_top(names, heading).move(0, 1), 19 if is_tall else 16, "bold")
        if seat in self.beaten:
            c.icon("flag" if seat in self.match.given_up else "skull", cut_left(names, 14, 4).center, 14, c.theme.soft)
        said = c.text(who.player, names, 12, colour=c.theme.soft)
        if has_face:
            cut_left(row, max(name.right, said.right) - row.left, 8)
            self._draw_last_word(c, row, seat)
        self.presentation.draw_holdings(c, below or inset(row, 0, 4), self.view, seat, smooth(self.counted), self.app)

    def _draw_last_word(self, c: Canvas, room: FRect, seat: str) -> None:
        if self.last_word and self.last_word.seat == seat:
            box = FRect((0, 0), speech.bubble_size(c, self.last_word.words, room.w)).move_to(midleft=room.midleft)
            if room.contains(box):
                speech.draw_bubble(c, box, self.last_word.words, box.centery, speech.LEFT)

    def _draw_figures(self, c: Canvas, row: FRect, seat: str | None) -> None:
        """Cuts a seat's figures off the right of its row; with no seat, their headings."""
        game = self.match.rules.game
        for part in reversed([*self.parts, "total", "tie_break"]):
            heading = Message(f"{game}.score.{part}" if part in OTHER_COLUMNS else f"score.{part}")
            cell = cut_right(row, OTHER_COLUMNS.get(part) or self._column_width(c, heading))
            if seat is None:
                c.text(heading, inset(cell, 4, 0).move(0, -2), 12, "bold", c.theme.soft, "centre")
            elif part == "total":
                total = round(self.result.scores[seat] * smooth(self.counted))
                c.text(total, cell, 27, "figure", c.theme.accent, "centre")
            elif part == "tie_break" and seat in self._tied:
                colour = c.theme.accent if seat in self.result.winners else None
                c.text(self.result.breakdown[seat][part], cell, 23, "figure", colour, "centre")
            else:
                colour = c.theme.soft if part == "tie_break" else None
                figure = self.result.breakdown[seat][part]
                is_exempt = self.seats[seat].is_automaton and part in self.presentation.spared_the_automaton
                c.text("–" if is_exempt else figure, cell, 16, "bold", colour, "centre")

    def _column_width(self, c: Canvas, heading: Message) -> float:
        """Where the holdings stand beside the figures, no more than the heading takes on two lines."""
        if len(self.ranking) <= FEW:
            return COLUMN
        words = c.say(heading).split()
        halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
        return min(COLUMN, 12 + min(max(c.measure(half, 12, "bold")[0] for half in two) for two in halves))

    def _draw_rematches(self, c: Canvas, rect: FRect) -> None:
        """The plain rematch keeps its place at every level, so that a habit never changes the level."""
        rules, setup = self.match.rules, last_setup(self.match)
        levels, seats = list(rules.levels.values()), tuple(setup.players)
        has_level = rules.automaton(seats) or any(player in rules.levels for player in setup.players.values())
        index = list(rules.levels).index(setup.strength)
        steps = (("easier", index - 1, "arrow-down"), ("harder", index + 1, "arrow-up"))
        others = [(key, levels[other], icon) for key, other, icon in steps if has_level and 0 <= other < len(levels)]
        again = cut_left(rect, REMATCH * rect.w, 8) if others else rect
        label, tip = Message("result.rematch"), Message("result.rematch.tip")
        button(c, "rematch", again, label, partial(self.rematch, None), "rotate-ccw", "primary", tip, size=16)
        for (key, level, icon), cell in zip(others, columns(rect, len(others) or 1), strict=False):
            label, tip = self._rematch_words(setup, level.id)
            then, now = (self.presentation.level_rule(rules, one, seats) for one in (level.id, setup.level))
            note = None if then == now else then
            button(c, key, cell, label, partial(self.rematch, level.id), icon, tip=tip, note=note)

    def _rematch_words(self, setup: Setup, level: str) -> tuple[Message, Message]:
        """Only the strongest computers change level, so the label names a lone one among others."""
        rules, name = self.match.rules, self.match.rules.levels[level].name
        movers = [seat for seat, player in setup.players.items() if player == setup.strength]
        players = {seat: HUMAN if player == HUMAN else level for seat, player in setup.players.items()}
        tip = level_words(self.presentation, rules, level, players)
        if len(movers) == 1 and set(setup.players.values()) - {HUMAN, setup.strength}:
            return Message("result.rematch_as", name=rules.seat_name(movers[0]), level=name), tip
        key = "result.rematch_at" if HUMAN in setup.players.values() else "result.rematch_among"
        return Message(key, level=name), tip

    def _draw_buttons(self, c: Canvas, rect: FRect) -> None:
        self._draw_rematches(c, cut_top(rect, 42, 8))
        actions = (
            ("review", "chart-line", self.review),
            ("see_table", "eye", self.back),
            ("to_menu", "house", self.app.unwind),
        )
        cells = columns(rect, len(actions) + bool(self.branching))
        if self.branching:
            button(c, "way_back", cells.pop(0), self.branching.way_back, self.branching.go_back, "chevron-left")
        for (key, icon, action), cell in zip(actions, cells, strict=True):
            label = "review_branch" if key == "review" and self.branching else key
            button(c, key, cell, Message(f"result.{label}"), action, icon)
        c.offer.preferred = (
            "rematch" if self.shown > DEAF_SECONDS else None
        )  # a late Enter must not sweep the result away
