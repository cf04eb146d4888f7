"""The pause menu: leaving, restarting, and changing who plays each seat."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.history import began_as_a_humans_rival
from game.messages import Message
from game.setup import HUMAN
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from ui.kit.shapes import faded
from ui.kit.theme import WARNING
from ui.kit.widgets import Look, button, stepper
from ui.scenes.dialogs import Answer, Question
from ui.scenes.house_rules import in_force
from ui.scenes.keys import KeysDialog
from ui.scenes.rulebook import RulebookScene
from ui.scenes.scene import Dialog
from ui.scenes.seats import computer_players, introduce_overall, player_name
from ui.scenes.settings import SettingsDialog

if TYPE_CHECKING:
    from ui.app import App
    from ui.scenes.game import GameScene

COSTLY = ("handing_over", "taking_over")
CARD = 76
CHOOSER, FLAG = 166, 112


class PauseDialog(Dialog):
    """Seats change hands only when it closes, so browsing the players shows nobody's cards."""

    def __init__(self, app: App, table: GameScene) -> None:
        super().__init__(app)
        self.table, self.match = table, table.match
        self.players = {seat: self.match.players[seat] for seat in self.match.setup.players}
        now = {player: player_name(table.rules, player) for player in (HUMAN, *self.players.values())}
        self.offered = {HUMAN: now[HUMAN]} | computer_players(table.rules) | now
        self.house_rules = in_force(table.rules)

    def back(self) -> None:
        self.app.pop()
        self._change_seats()
        if self.match.turn:  # a finished game would announce its result again
            self.table.refresh()

    def _change_seats(self) -> None:
        for seat, player in self.players.items():
            if player != self.match.players[seat]:
                self.table.hand_over(seat, player)

    def _give_up(self, seat: str, skips: bool = False) -> None:
        self.players[seat] = HUMAN  # only a human can
        self._change_seats()
        self.table.give_up(seat)
        if skips:
            self.table.watching.skip()

    def _go_to_menu(self) -> None:
        self._change_seats()
        self.app.unwind()

    def _ask_to_restart(self) -> None:
        answers = [Answer(Message("pause.restart"), partial(self.table.restart, self.players), "primary")]
        if self.table.keeper.will_keep and self.match.turn:
            answers.append(Answer(Message("pause.restart.and_delete"), self._restart_and_delete, "danger"))
        body = Message("pause.restart.body", kept=self.table.keeper.will_keep, rejoins=bool(self.match.given_up))
        self.app.push(Question(self.app, Message("pause.restart.title"), body, *answers))

    def _restart_and_delete(self) -> None:
        self.table.keeper.discard()
        self.table.restart(self.players)

    def _ask_to_give_up(self, seat: str, name: object) -> None:
        sequel = "goes_on" if self.match.goes_on_without(seat) else "ends"
        body = Message(f"pause.give_up.{sequel}", counts=self.match.branched_at is None)
        ways = {"pause.give_up": False}
        others = set(self.table.playback.view.still_in()) - {seat}
        if sequel == "goes_on" and HUMAN not in map(self.players.get, others):
            ways = {"pause.give_up.and_watch": False, "pause.give_up.and_skip": True}
        answers = (Answer(Message(key), partial(self._give_up, seat, skips), "danger") for key, skips in ways.items())
        self.app.push(Question(self.app, Message("pause.give_up.title", name=name), body, *answers))

    def draw(self, c: Canvas) -> None:
        title = Message("pause" if self.match.turn else "table.finished")
        height = (370 if len(self.players) > 4 else 340) + 30 * bool(self.house_rules)
        app, room = self.app, self.draw_frame(c, title, 720, height)
        if self.house_rules:
            c.text(self.house_rules, cut_top(room, 22, 8).move(0, -3), 14, colour=WARNING)
        menu = cut_left(room, 230, 26)
        if branching := self.table.branching:
            button(c, "to_replay", cut_bottom(room, 34, 2), branching.way_back, branching.go_back, "chart-line")
        entries = (
            ("resume", "play", self.back),
            ("rules", "book-open", app.opener(RulebookScene, self.match.rules)),
            ("keys", "keyboard", app.opener(KeysDialog)),
            ("settings", "settings", app.opener(SettingsDialog)),
            ("restart", "rotate-ccw", self._ask_to_restart),
            ("to_menu", "house", self._go_to_menu),
        )
        for (key, icon, action), spot in zip(entries, rows(menu, len(entries), 10), strict=True):
            look: Look = "primary" if key == "resume" else "plain"
            label = Message("result.see_table" if key == "resume" and not self.match.turn else f"pause.{key}")
            button(c, key, spot, label, action, icon, look, size=15)
        c.offer.preferred = "resume"
        standing = self._standing()
        note = self.table.keeper.problem or Message(f"pause.{standing}")
        c.text(note, cut_bottom(room, 50), 13, colour=WARNING if standing in COSTLY else c.theme.soft)
        c.text(Message("pause.players"), cut_top(room, 24, 6), 15, "bold", c.theme.accent)
        for seat, row in zip(self.match.players, rows(room, len(self.match.players), 6), strict=True):
            self._draw_seat(c, row, seat)

    def _standing(self) -> str:
        """What a change of seats would cost, or else how the game is kept and counted."""
        match, branching = self.match, self.table.branching
        changed = [seat for seat, player in self.players.items() if match.is_human(seat) != (player == HUMAN)]
        if branching and branching.retry and branching.is_only_a_try():
            return "retry"
        if match.branched_at is not None:
            return "branch"
        if any(map(match.is_human, changed)):
            return "handing_over"
        if any(began_as_a_humans_rival(match.setup, seat) for seat in changed):
            return "taking_over"
        if self.table.keeper.is_unplayed():
            return "unsaved"
        return "kept" if match.turn is None else "assisted" if match.assisted else "saved"

    def _draw_seat(self, c: Canvas, row: FRect, seat: str) -> None:
        """A tall row is a card, with the name and the score over the controls."""
        who, colour, is_card = self.table.seats()[seat], self.match.rules.seat_colour(seat), row.h >= CARD
        c.box(row, faded(colour, 0.13), faded(colour, 0.55), 9)
        room = inset(row, 8 if is_card else 4, 0)
        size = min(row.h - 16 if is_card else row.h - 6, 96 if is_card else 40)
        self.table.presentation.draw_emblem(c, self.match.rules, seat, cut_left(room, size, 8).center, size, who)
        room = at_most(room, room.w, 68 if is_card else 32)
        controls = cut_bottom(room, 32, 4) if is_card else cut_right(room, CHOOSER + FLAG + 6, 6)
        if is_card:
            c.text(self.table.playback.view.scores()[seat], cut_right(room, 56), 24, "figure", c.theme.accent, "right")
        c.text(who.name, room, 19 if is_card else 15, "bold")
        self._draw_player(c, seat, cut_left(controls, controls.w - FLAG - 6, 6), controls)

    def _draw_player(self, c: Canvas, seat: str, chooser: FRect, flag: FRect) -> None:
        who, still_in = self.table.seats()[seat], self.table.playback.view.still_in()
        if who.is_automaton:
            c.text(introduce_overall(self.match)[seat].player, chooser, 13, colour=c.theme.soft)
        elif self.match.turn and seat in still_in and seat not in self.match.given_up:
            stepper(
                c, f"player:{seat}", chooser, self.offered, self.players[seat], partial(self.players.__setitem__, seat)
            )
            if self.match.is_human(seat):
                ask = partial(self._ask_to_give_up, seat, who.name)
                button(c, f"give_up:{seat}", flag, Message("pause.give_up"), ask, "flag", size=13)
        else:
            c.text(who.player, chooser, 13, colour=c.theme.soft)
            if seat not in still_in and seat not in self.match.given_up:
                c.icon("skull", cut_left(flag, 20, 4).center, 16, c.theme.soft)
                c.text(Message("pause.out"), flag, 13, "bold", c.theme.soft)
