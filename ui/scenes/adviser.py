"""Maestro at a human's side: hints, coaching marks, and the last moves of a decided game."""

import math
from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.coach.coach import followed_by, pointed_at, promises_a_win
from game.coach.hints import Hint, Mark, bare_hint, hint, warnings
from game.core import Move, View
from game.definitions import LEVELS
from game.errors import GameError
from game.messages import Message
from game.storage.editions import has_house_rules, is_quick_game
from game.worker import Job
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_bottom, cut_right, cut_top
from ui.kit.theme import DANGER, GOOD, HINT
from ui.kit.typeset import SMALLEST
from ui.kit.widgets import button
from ui.scenes.dialogs import Answer, Question
from ui.scenes.finishing import Offer, offer_to_finish, stays_decided
from ui.scenes.scene import draw_follow_button
from ui.scenes.seats import leavers_on_the_table, naming_rivals
from ui.scenes.table import TableScene

MOST_WARNINGS = 2  # all that the note has room to explain
HINT_AND_WARNING = 300
LONG_HINT = 120  # letters
AROUND_WARNINGS = 44  # their heading and margins
SECOND_WARNING = 80
BRANCH_BUTTON = 41
FINISH_BUTTON = 34


class Adviser:
    def __init__(self, table: TableScene) -> None:
        self.table = table
        self.hint: Hint | None = None
        self.warnings: list[Mark] = []
        self.finishing = False  # it makes the human's moves
        self.skipping = False  # and none of them is animated
        self._offer: Offer | None = None
        self._first_finishing: int | None = None  # of the moves that it has made for the human
        self._job: Job | None = None
        self._presses = 0  # the player's, when they last asked
        self._view: View | None = None
        self._threats: list[Move] = []
        self._forewarnings: dict[Move, Message | None] = {}
        self._points: tuple[str, ...] = ()
        self._chance_told: tuple[object, int] = None, 0  # and the move whose hint first gave it
        self._told_at: dict[frozenset[str], int] = {}  # the move whose hint first owned up to counting these leavers

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def arrived(self) -> None:
        """A position is on show. If it is the same as before, as after a pause, its hint stays."""
        table = self.table
        if not (table.active and table.playback.view == self._view):
            self.hint, self._job, self._points = None, None, ()
        elif self.hint:
            self.give(self.hint)
        self._view, self._forewarnings = table.playback.view, {}
        self._offer = offer_to_finish(table.match) if table.active else None
        if self._first_finishing is not None and table.active and not stays_decided(table.match):
            self.stop_finishing()
            table.app.notify(Message("finish.interrupted"))
        elif table.match.turn is None or not any(map(table.match.is_human, table.match.players)):
            self.stop_finishing()
        else:
            self._sign_moves()
        self._warn()

    def _warn(self) -> None:
        """Whoever asks for a hint is told the dangers too, even with the coaching marks off."""
        table = self.table
        is_coached = table.active and (table.app.settings.coaching or self.hint is not None)
        is_coached &= not (self.hint and promises_a_win(self.hint.reason))  # then no danger matters
        view = table.playback.view
        self.warnings = warnings(view)[:MOST_WARNINGS] if is_coached else []
        self._threats = [move for mark in self.warnings for move in table.rules.coach().threats(view, mark)]

    def forewarning(self, move: Move | None) -> Message | None:
        """With the coaching marks on. A hint's own move has its caveat in the hint."""
        table = self.table
        if move is None or not table.app.settings.coaching or self.finishing or (self.hint and self.hint.move == move):
            return None
        if move not in self._forewarnings:
            self._forewarnings[move] = table.rules.coach().forewarning(table.playback.view, move)
        danger = self._forewarnings[move]
        return Message("hint.forewarning", danger=self._named(danger)) if danger else None

    def ask(self) -> None:
        """It asks first if the hint would cost the game its place in the statistics."""
        app, match = self.table.app, self.table.match
        if self.table.playback.before:
            self.table.hurry()
        if not self.table.active:
            app.refuse(self.table.why_not_now())
        elif self.hint:
            self.give(self.hint)
        elif self.finishing or self.is_thinking or match.assisted or match.branched_at is not None:
            self._search()
        else:
            go_on = Answer(Message("hint.confirm"), self._search, "primary")
            body = Message("hint.confirm.body", streak=is_quick_game(match.rules) or not has_house_rules(match.rules))
            app.push(Question(app, Message("hint.confirm.title"), body, go_on))

    def _search(self) -> None:
        self._job = self._job or self.table.app.coach.submit(
            bare_hint if self.finishing else hint, self.table.playback.view
        )
        self._presses = self.table.app.input.presses

    def collect(self) -> bool:
        """Says whether the picture changed."""
        table = self.table
        if self.finishing:
            self.ask()
        if self._job is None or not self._job.done():
            return False
        job, self._job = self._job, None
        try:
            found: Hint = job.result()
        except GameError as error:
            self.stop_finishing()
            table.app.refuse(error.reason)
            return True
        if self.finishing:
            if self._first_finishing is None:
                self._first_finishing = len(table.match.moves)
                if self._would_assist():
                    table.match.mark_assisted()
            table.play(found.move)
            if self.skipping:
                table.refresh()
        else:
            table.app.audio.play("hint")
            self.give(self._without_old_news(found), chooses=table.app.input.presses == self._presses)
        return True

    def _without_old_news(self, advice: Hint) -> Hint:
        """Whoever trails or has all but won is told their chance, again with a pass, and if a later turn changes it."""
        chance, ply = advice.reason.values.get("chance"), len(self.table.match.moves)
        told, seat = self._chance_told, self.table.match.turn
        is_same_turn = told[0] and told[1] < ply and all(one.seat == seat for one in self.table.match.moves[told[1] :])
        if chance != told[0] and not is_same_turn:
            self._chance_told = chance, ply
        reason = advice.reason.values.get("reason")
        if chance and ply != self._chance_told[1] and isinstance(reason, Message) and advice.move.kind != "pass":
            is_lost = isinstance(chance, Message) and chance.key == "hint.chance.under"
            return advice._replace(reason=followed_by(reason, Message("hint.bleak") if is_lost else None))
        return advice

    def give(self, advice: Hint, chooses: bool = True) -> None:
        """A player who went on while they waited is only shown the move, so that their next click is still theirs."""
        self.hint, self._points = advice, (*self.table.board.points(advice.move), *pointed_at(advice.reason))
        self.table.match.note_hint(advice.move)
        self._told_at.setdefault(frozenset(self.table.match.given_up), len(self.table.match.moves))
        self.table.board.suggest(advice.move, chooses)
        self._warn()
        if chooses:
            self.table.app.input.let_go()  # what was being carried may no longer be what is chosen
            self.table.app.input.focus = None  # the board prefers the control that follows the advice

    def follow(self) -> None:
        if self.hint:
            self.table.play(self.hint.move)

    def dismiss(self) -> bool:
        """Puts a hint away, or stops waiting for one. Says whether there was one."""
        had_one = not self.finishing and (self.hint is not None or self.is_thinking)
        if had_one:
            self.hint, self._job, self._points = None, None, ()
            self._warn()
        return had_one

    def _would_assist(self) -> bool:
        return self._offer is Offer.ASSISTED and not self.table.match.assisted  # a hint may have been taken since

    def _press_finish(self) -> None:
        if self._offer is Offer.SURE and not self.finishing:
            self.table.play(self.table.rules.parse("pass"))
        elif self._would_assist() and not self.finishing:
            app, go_on = self.table.app, Answer(Message("finish.go"), self._toggle_finishing, "primary")
            app.push(Question(app, Message("finish.confirm.title"), Message("finish.confirm.body"), go_on))
        else:
            self._toggle_finishing()

    def _toggle_finishing(self) -> None:
        if self.finishing:
            self.stop_finishing()
        else:
            self.finishing = True
        self.hint, self._job = None, None
        self.table.app.input.settle()
        self._warn()

    def stop_finishing(self) -> None:
        self.finishing = self.skipping = False
        self._sign_moves()
        self._first_finishing = None

    def _sign_moves(self) -> None:
        """They go on record as Maestro's, so that no log or review credits the human with them."""
        table, first = self.table, self._first_finishing
        if first is not None:
            table.match.note_stand_in(table.match.moves[first].seat, LEVELS[-1], first)
            table.log.is_open_ended = self.finishing
            table.retell()

    def _skip(self) -> None:
        self.skipping = True

    def words(self) -> Message | None:
        """The hint's move and its reason."""
        if self.hint is None:
            return None
        return Message("lines", first=self._describe(self.hint), second=self._reason(self.hint))

    def _reason(self, advice: Hint) -> Message:
        """The coach works from the table alone, which does not show who gave up. The first hint after that says so."""
        match, reason = self.table.match, self._named(advice.reason)
        gone = leavers_on_the_table(match, len(match.moves))
        is_news = gone and self._told_at.get(frozenset(match.given_up)) == len(match.moves)
        caveat = Message("hint.counts_leavers", names=gone, count=len(gone))
        return followed_by(reason, caveat if is_news else None)

    def _named(self, words: Message) -> Message:
        return naming_rivals(words, self.table.rules, self.table.seats())

    def _describe(self, advice: Hint) -> object:
        return self.table.presentation.describe(self.table.playback.view, advice.move)

    def marks(self) -> Iterable[tuple[str, str]]:
        if self.hint:
            return [(point, HINT) for point in self._points]
        return [(point, DANGER) for mark in self.warnings for point in mark.points]

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        return [(self.hint.move, HINT)] if self.hint else [(move, DANGER) for move in self._threats]

    def height_needed(self) -> float:
        """The players make room for a warning under a hint, and under a long one all they can. Either fits alone."""
        if not (self.hint and self.warnings and self.table.active):
            return 0
        more = SECOND_WARNING * (len(self.warnings) > 1) + BRANCH_BUTTON * (self.table.match.branched_at is not None)
        return math.inf if len(str(self.hint.reason)) > LONG_HINT else HINT_AND_WARNING + more

    def draw(self, c: Canvas, column: FRect) -> None:
        """Cuts its note, if it has one, off the top of the side column."""
        table = self.table
        if self.finishing or (self._offer and table.active and not self.hint):
            is_unsafe = self._offer is Offer.ASSISTED and not self.finishing
            heading, colour = ("finish.title.unsafe", c.theme.accent) if is_unsafe else ("finish.title", GOOD)
            title = Message("finish.under_way" if self.finishing else heading)
            key = "finish.body.assisted" if self._would_assist() else "finish.body" + ".unsafe" * is_unsafe
            offer = Message("finish.body.sure" if self._offer is Offer.SURE else key, unaided=not table.match.assisted)
            news = Message("finish.under_way.body")
            body = news if self.finishing else offer
            foot = table.draw_note(c, column, "flag", title, body, colour, 42, (offer, news))
            self._draw_finishing_buttons(c, cut_bottom(foot, FINISH_BUTTON))
            if not self.finishing:
                self.draw_warnings(c, column, column.h)
        elif self.hint and table.active:
            title, move = Message("hint.title"), self._describe(self.hint)
            reason, follow = self._reason(self.hint), partial(draw_follow_button, c, follow=self.follow)
            table.draw_note(c, column, "lightbulb", title, reason, HINT, size=13, lead=move, draw_corner=follow)
            self.draw_warnings(c, column, column.h)
            if self._offer and column.h >= FINISH_BUTTON:
                self._draw_finishing_buttons(c, cut_top(column, FINISH_BUTTON, 5))
        elif self.is_thinking and table.active:
            table.draw_note(c, column, "hourglass", Message("hint.title"), Message("hint.thinking"), HINT)
        else:
            self.draw_warnings(c, column)

    def _draw_finishing_buttons(self, c: Canvas, row: FRect) -> None:
        if self.finishing and not self.skipping:
            spot, label, tip = cut_right(row, 0.45 * row.w, 5), Message("finish.skip"), Message("tool.skip")
            button(c, "skip", spot, label, self._skip, "skip-forward", tip=tip, shortcut=pygame.K_END)
        key, icon = ("finish.stop", "pause") if self.finishing else ("finish.go", "fast-forward")
        button(c, "finish", row, Message(key), self._press_finish, icon, shortcut=pygame.K_f)

    def draw_warnings(self, c: Canvas, column: FRect, room: float = math.inf) -> None:
        """Under another note, only as many as fit the `room` that it leaves."""
        told = [c.say(self._named(mark.message)) for mark in self.warnings if self.table.active]
        size = 14 if len(told) == 1 and room == math.inf else 13
        while told:
            least = size if len(told) > 1 else SMALLEST  # the gravest may shrink to stay
            if c.measure(_bulleted(told), least, width=column.w - 20)[1] <= room - AROUND_WARNINGS:
                break
            told.pop()
        if told:
            title = Message("hint.warning")
            self.table.draw_note(c, column, "triangle-alert", title, _bulleted(told), DANGER, size=size)


def _bulleted(paragraphs: list[str]) -> str:
    return "\n".join(f"• {words}" if len(paragraphs) > 1 else words for words in paragraphs)
