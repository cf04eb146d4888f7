"""A game being played: computer seats, hidden hands, hints and the result."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.core import Move, Rules
from game.errors import GameError
from game.match import Match
from game.messages import Message
from game.setup import Setup
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.layout import cut_right, cut_top, inset
from ui.kit.widgets import button
from ui.scenes.adviser import Adviser
from ui.scenes.branching import Branching, Retry
from ui.scenes.hand_covers import draw_curtain, draw_spoils
from ui.scenes.honours import target_words
from ui.scenes.knockouts import Knockouts
from ui.scenes.log import draw_handle
from ui.scenes.pause import PauseDialog
from ui.scenes.playback import PACES
from ui.scenes.replay import ReplayScene
from ui.scenes.result import ResultDialog
from ui.scenes.saving import SaveNews
from ui.scenes.seats import ever_human, hand_on_show, is_defeat, last_setup, reseated, was_shared
from ui.scenes.series import Series, carried_on, follow_level
from ui.scenes.table import LOWEST_LOG, TOOL, TableScene
from ui.scenes.trouble import report_trouble
from ui.scenes.undoing import redo, undo
from ui.scenes.waiting import waiting_words, why_no_move
from ui.scenes.watching import Watching

if TYPE_CHECKING:
    from ui.app import App

REST = 0.45  # seconds between one move's animation and a computer's next
RESULT_DELAY = 0.8
CURTAIN_DELAY = 1.0  # before Enter can lift it, so that hurrying the last turn shows nobody's hand
ROOMY_LOG = 340  # a log with less room can take the players' own
REFUSALS = ("illegal.not_your_turn", "illegal.over", "table.only_computers", "finish.status")
HURRIED = 0.3  # of the usual time, when a watcher speeds things up


def start_game(app: App, rules: Rules, setup: Setup, series: Series = ()) -> None:
    open_table(app, Match(rules, setup, app.thinker), series=series)


def open_table(app: App, match: Match, path: Path | None = None, series: Series = ()) -> None:
    app.unwind()
    app.push(GameScene(app, match, path, series=series))


def play_on(app: App, match: Match, retry: Retry | None) -> None:
    """Opens a game that branches off a replay, over that replay."""
    table, depth = GameScene(app, match), len(app.scenes)
    go_back = partial(app.unwind, depth)

    def start_again() -> None:
        assert retry is not None
        table.keeper.discard()  # the library keeps the last attempt only
        go_back()
        play_on(app, retry.fresh_match(), retry)

    is_reviewing = isinstance(replay := app.scenes[-1], ReplayScene) and replay.review is not None
    table.branching = Branching(table, retry, go_back, start_again, is_reviewing)
    if retry:
        table.show_hand()  # the review has just shown it
    app.push(table)


class GameScene(TableScene):
    def __init__(
        self, app: App, match: Match, path: Path | None = None, is_visit: bool = False, series: Series = ()
    ) -> None:
        self._earlier = series  # the games that this one is a rematch of
        self._is_visit = is_visit  # to a finished game, from a screen that Escape goes back to
        self.ready: str | None = None  # of several humans, the one who has asked to see their hand
        # Several people may be looking, so a hand shows only on request.
        self.shared = match.rules.has_secrets and was_shared(match)
        self.long_log = False
        self.watching = Watching()
        self.adviser = Adviser(self)
        self.branching: Branching | None = None
        self._announced = False  # the position on show has had its chime or its result
        self._forced_pass: Message | None = None
        super().__init__(app, match)
        self.knockouts = Knockouts(self)
        self.keeper = app.library.keep(match, path)
        self._save_news = SaveNews(app, self.keeper)
        if not match.moves and match.setup.position is None and not app.scenes[1:]:
            self.playback.deal()
        if len(self.humans()) < len(match.setup.players):
            app.thinker.warm_up()

    def close(self) -> None:
        self.adviser.stop_finishing()
        if self.branching and self.branching.is_only_a_try():
            self.keeper.discard()
        elif self.branching and self.keeper.will_keep:
            self.app.notify(Message("branch.kept"), "git-branch")
        self.match.close()
        self.keeper.close()

    # Who sees what

    def humans(self) -> list[str]:
        return [seat for seat in self.match.players if self.match.is_human(seat)]

    def viewer(self, ply: int) -> str | None:
        if self.rules.has_secrets and not ever_human(self.match):
            return hand_on_show(self.match, ply)
        humans = self.humans()
        self.shared |= len(humans) > 1 and self.rules.has_secrets
        self.shared &= humans != [self.ready]  # the only one left is already looking at their hand
        if len(humans) < 2 and not (self.shared and humans):
            return next(iter(humans), None)
        turn = self.match.view(None, ply).turn
        if self.rules.has_secrets:
            self.ready = turn if turn == self.ready and turn in humans else None
            return self.ready
        movers = (played.seat for played in reversed(self.match.moves[:ply]))
        return next((seat for seat in (turn, *movers) if seat in humans), humans[0])

    def log_reader(self) -> str | None:
        return self.playback.view.seat if len(self.humans()) == 1 and not self.shared else None

    def is_watched(self) -> bool:
        """No human is left to play."""
        return not self._shows_end() and set(self.humans()).isdisjoint(
            (self.playback.before or self.playback.view).still_in()
        )

    def _shows_end(self) -> bool:
        """The match ends as its last move starts to be shown."""
        return self.match.turn is None and self.playback.is_settled

    def hurry_to_end(self) -> None:
        """Before a dialog that would speak of an end that is not yet on show."""
        if self.match.turn is None and not self.playback.is_settled:
            self.refresh()

    def _is_paused(self) -> bool:
        return self.watching.holds(len(self.match.moves)) and self.is_watched()

    def awaits_owner(self) -> bool:
        return self.playback.is_settled and self.match.is_human(self.match.turn) and not self.active

    def refuse_waiting(self) -> None:
        if why := why_no_move(self):
            self.app.refuse(why)
        elif self.playback.is_settled and self.match.turn and self.playback.rested < REST * self.pace:
            self.playback.rested = REST * self.pace  # to the player, the rest is part of the animation
        else:
            super().refuse_waiting()

    def why_not_now(self) -> Message:
        return why_no_move(self) or super().why_not_now()

    def show_hand(self) -> None:
        self.ready, self.shared = self.match.turn, len(self.humans()) > 1
        self.app.input.await_pause()
        self.refresh()

    # The course of the game

    @property
    def _is_skipping(self) -> bool:
        return self.watching.skipping or self.adviser.skipping

    @property
    def pace(self) -> float:
        hurried = self.adviser.finishing or (self.watching.hurried and self.is_watched())
        return 0 if self._is_skipping else PACES[self.app.settings.speed] * (HURRIED if hurried else 1)

    def arrived(self) -> None:
        self._announced = False
        self.watching.skipping &= self.is_watched()
        self.watching.paused &= self.is_watched()
        self.adviser.arrived()
        last = next((played.seat for played in reversed(self.match.moves) if self.match.is_human(played.seat)), None)
        if self.match.is_human(self.match.turn) and last not in (None, self.match.turn):
            self.app.input.await_pause()
            if self.active and self.app.input.focus not in ("undo", "redo"):
                self.app.input.focus = None  # it was the last player's

    def update(self, seconds: float) -> bool:
        if self.playback.before:
            self.match.poll(may_play=False)  # the computer thinks while the last move is shown
        self._save_news.update()
        return bool(self.branching and self.branching.collect()) | super().update(seconds)

    def idle(self) -> bool:
        match, playback = self.match, self.playback
        if playback.is_behind:
            playback.step()
        elif self.knockouts.announce():
            return True
        elif match.turn is None:
            return not self._announced and playback.rested >= RESULT_DELAY * self.pace and self._announce_result()
        elif match.trouble:
            report_trouble(self, self.hand_over)
        elif match.is_human(match.turn):
            return self._attend_human()
        elif not match.poll(may_play=playback.rested >= REST * self.pace and not self._is_paused()):
            return False
        elif self._is_skipping:
            self.refresh()
        else:
            playback.step()
        return True

    def _attend_human(self) -> bool:
        moves = self.match.view(self.match.turn).legal_moves() if not self._announced else ()
        if len(moves) == 1 and moves[0].kind == "pass" and self.active:
            if self.playback.rested < REST * self.pace:
                return False
            why = self.presentation.why_stuck(self.playback.view)
            self.play(moves[0])
            key = "table.forced_pass.you" if len(self.humans()) == 1 else "table.forced_pass"
            self._forced_pass = Message(key, name=self.seats()[self.match.moves[-1].seat].name, why=why)
            self.app.notify(self._forced_pass)
            return True
        if not self._announced:
            self._announced = True
            if self.match.moves and self.match.moves[-1].seat != self.match.turn and not self.adviser.finishing:
                self.app.audio.play("turn")
        return self.adviser.collect() or (self.awaits_owner() and self.playback.rested < CURTAIN_DELAY + 0.2)

    def _announce_result(self) -> bool:
        self._announced = True
        for stale in (self._forced_pass, *map(Message, REFUSALS)):
            self.app.withdraw(stale)  # it would cover the result's title
        is_failed_retry = self.branching is not None and self.branching.has_failed()
        self.app.audio.play("lose" if is_failed_retry or is_defeat(self.match) else "win")
        if not is_failed_retry:  # its grade matters more
            self._show_result()
        return True

    def _show_result(self) -> None:
        series, saved = carried_on(self._earlier, self.match), self.keeper.path
        self.app.push(ResultDialog(self.app, self.match, self._rematch, self._review, self.branching, series, saved))

    def _rematch(self, level: str | None) -> None:
        before = last_setup(self.match)
        setup = before.rematch(self.rules, level)
        follow_level(self.app, before, setup)
        self._start_anew(setup)

    def _start_anew(self, setup: Setup) -> None:
        """The series goes on among the same players at the same level."""
        is_alike = (setup.players, setup.level) == (self.match.setup.players, self.match.setup.level)
        start_game(self.app, self.rules, setup, carried_on(self._earlier, self.match) if is_alike else ())
        if target := target_words(self.app.library, self.rules, setup):
            self.app.notify(target, "star")

    def _review(self) -> None:
        branch = partial(play_on, self.app)
        self.app.push(ReplayScene(self.app, self.match, branch, reviewing=True, saved=self.keeper.path))

    def hand_over(self, seat: str, player: str) -> None:
        try:
            self.match.hand_over(seat, player)
        except GameError as error:
            self.app.refuse(error.reason)
        self.refresh()

    def give_up(self, seat: str) -> None:
        self.uncover()
        self.match.give_up(seat)
        self.refresh()

    def restart(self, players: Mapping[str, str]) -> None:
        fresh = self.match.setup.rematch(self.rules)
        self._start_anew(replace(fresh, players=reseated(self.match, players)))

    def back(self) -> None:
        if self.active and self.adviser.dismiss():
            self.board.begin(self.playback.view)
        else:
            super().back()

    def leave(self) -> None:
        if self._leads_back():
            super().leave()
            return
        if self.shared and self.ready:  # whoever pauses may leave the table
            self.ready = None
            self.refresh()
        self.hurry_to_end()
        self.app.push(PauseDialog(self.app, self))

    def _leads_back(self) -> bool:
        return self._is_visit and self.match.turn is None

    # Hints

    def _hint(self) -> None:
        if self.active and self.app.scenes[-1] is self and not (self.adviser.hint or self.adviser.is_thinking):
            self.board.cancel_all()  # what was chosen would vie with what is advised
        if self.active and self.branching and (answer := self.branching.answer()):
            self.adviser.give(answer)
        else:
            self.adviser.ask()

    def reminder(self) -> object:
        if self.adviser.hint and self.board.needs_picker(self.adviser.hint.move):
            return Message("hint.reminder", hint=self.adviser.words())
        return Message("hint.thinking") if self.adviser.is_thinking else None

    def hint_button(self) -> tuple[Message, Action]:
        is_free = self.match.assisted or self.match.branched_at is not None
        return Message("tool.hint.free" if is_free else "tool.hint"), self._hint

    def follow_button(self) -> Action | None:
        return self.adviser.follow if self.adviser.hint else None

    def undo_button(self) -> Action:
        return partial(undo, self)

    def marks(self) -> Iterable[tuple[str, str]]:
        return self.adviser.marks()

    def shown_moves(self) -> Iterable[tuple[Move, str]]:
        return self.adviser.shown_moves()

    # Drawing

    def is_yours(self, turn: str) -> bool:
        return super().is_yours(turn) and not self.adviser.finishing

    def forewarning(self, hot: str | None) -> Message | None:
        return self.adviser.forewarning(self.board.move_under(hot))

    def waiting_words(self) -> object:
        return waiting_words(self)

    def draw_exit(self, c: Canvas, spot: FRect) -> None:
        if self._leads_back():
            super().draw_exit(c, spot)
        else:
            self.tool(c, "menu", spot, "menu", self.leave)

    def draw_tools(self, c: Canvas, bar: FRect) -> None:
        def spot() -> FRect:
            return cut_right(bar, TOOL, 5)

        if self._shows_end():
            rect = inset(cut_right(bar, 140, 5), 0, (bar.h - TOOL) / 2)
            button(c, "result", rect, Message("table.result"), self._show_result, "trophy", "primary")
        elif self.is_watched():
            self.watching.draw_tools(c, self, bar)
        else:
            icon = "hourglass" if self.adviser.is_thinking else "lightbulb"
            self.tool(c, "hint", spot(), icon, self._hint, pygame.K_h, self.active)
            c.offer.controls["hint"].tip = self.hint_button()[0]
            self.offer_to_follow(c)
            self.tool(c, "redo", spot(), "redo-2", partial(redo, self), pygame.K_y, self.match.can_redo())
        if self.humans():
            self.tool(c, "undo", spot(), "undo-2", partial(undo, self), pygame.K_u, self.match.undo_kind() is not None)
        elif self.match.turn is None:
            c.shortcut(pygame.K_u, partial(undo, self))
        if self._save_news.problem:
            self.tool(c, "unsaved", spot(), "triangle-alert", self._save_news.tell)

    def side_height(self, width: float) -> float:
        usual = 230 if self.branching else super().side_height(width)
        return math.inf if self.long_log else max(usual, self.adviser.height_needed())

    def draw_side(self, c: Canvas, column: FRect) -> None:
        height = column.h
        if self.branching:
            self.branching.draw_with(c, column, self.adviser)
        else:
            self.adviser.draw(c, column)
        can_resize = self.long_log or (height < ROOMY_LOG and len(self.match.players) > 2 and bool(self.match.moves))
        handle = cut_top(column, 12) if column.h > LOWEST_LOG + 12 and can_resize else None
        super().draw_side(c, column)
        if can_resize:
            draw_handle(c, handle, self.long_log, partial(setattr, self, "long_log", not self.long_log))

    def draw(self, c: Canvas) -> None:
        super().draw(c)
        if self.awaits_owner() and self.match.turn:
            draw_curtain(c, self, self.match.turn, self.show_hand, takes_focus=self.playback.rested > CURTAIN_DELAY)
        result, playback = self.match.result(), self.playback
        mover = (playback.before or playback.view).turn
        c.offer.is_waiting = mover is not None and (not self.match.is_human(mover) or playback.view.turn != mover)
        if result and playback.is_settled and playback.view.seat is None and self.humans():
            draw_spoils(c, self, result.winners)
