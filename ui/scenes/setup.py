"""Set-up: who sits where, the level and the variants."""

from __future__ import annotations

import random
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.lessons import load_tutorial
from game.config import is_edited
from game.core import Rules
from game.errors import ConfigError, GameError
from game.house_rules import differences
from game.messages import CATALOGUE, Message
from game.pictures import unusable_pictures
from game.registry import load_rules
from game.setup import AUTOMATON, HUMAN, Setup
from ui.board import Who
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.text_field import text_field
from ui.kit.theme import DANGER, WARNING
from ui.kit.widgets import Look, button, choice, stepper, switch
from ui.scenes import house_rules
from ui.scenes.game import start_game
from ui.scenes.honours import target_words
from ui.scenes.opening import edited_folder, with_rules
from ui.scenes.scene import Scene
from ui.scenes.seats import computer_players, introduce, level_words, shared_level
from ui.settings import LastSetup

if TYPE_CHECKING:
    from ui.app import App

LONGEST_NAME = 18
FACE = 74


def open_setup(app: App, game: str) -> None:
    with_rules(app, game, lambda rules: app.push(SetupScene(app, rules)))


class SetupScene(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.usual, self.presentation = rules, PRESENTATIONS[rules.game]
        self.theme = self.presentation.theme
        self.computers = computer_players(rules)
        self.edited, self.edits_exist = is_edited(rules), self._has_edits()
        last, easiest = app.settings.setups.get(rules.game), next(iter(rules.levels))
        if last is None or not set(last.players) & set(rules.seats):
            you, rival = self.presentation.first_seats(rules)
            last = LastSetup({you: HUMAN, rival: easiest}, easiest, you, self._promised_options())
        self.rules = house_rules.remembered(rules, last.house_rules)
        self.level = last.level if last.level in rules.levels else easiest
        known = {seat: player for seat, player in last.players.items() if seat in rules.seats}
        self.players = {seat: p if p == HUMAN or p in self.computers else self.level for seat, p in known.items()}
        self.first, self.names = last.first, dict(last.names)
        self.options = rules.checked_options(last.options)
        self._left: str | None = None  # the named seat that last stopped being a human's
        self._newcomer: str | None = None  # the seat that last became one
        self._target: tuple[object, Message | None] = None, None
        self._offered = self._chosen()
        self._report_pictures()

    def _promised_options(self) -> dict[str, object]:
        """A tutorial tells its learner what their first game will be like."""
        tutorial = load_tutorial(self.usual.game)
        has_learned = self.app.settings.lessons_done(self.usual.game, len(tutorial.lessons))
        return dict(tutorial.first_game.options) if has_learned else {}

    def _report_pictures(self) -> None:
        folder = edited_folder(self.app)
        if folder and (found := unusable_pictures([self.rules], folder)):
            trouble, files = next(iter(found.items()))
            key = f"pictures.{trouble}" if len(files) == 1 else f"pictures.{trouble}.more"
            self.app.notify(Message(key, files=files[0], count=len(files)), "triangle-alert")

    def _has_edits(self) -> bool:
        """Whether edited files are waiting unused."""
        try:
            return not self.app.uses_edits and is_edited(load_rules(self.usual.game, edited_folder(self.app)))
        except ConfigError:
            return True

    @property
    def seats(self) -> list[str]:
        return [seat for seat in self.rules.seats if seat in self.players]

    def back(self) -> None:
        """Escape leaves a name's field before it leaves the screen, whose changes are kept."""
        if (self.app.input.focus or "").startswith("name:") and self.app.input.focus in self.app.input.offer.controls:
            self.app.input.focus = "start"
            return
        if self._chosen() != self._offered and not self._problem():
            self._remember()
        super().back()

    def _turn_over(self, seat: str) -> None:
        """Human, then computer, then closed."""
        if self.players.get(seat, HUMAN) == HUMAN:
            self._swap_kind(seat)
        else:
            del self.players[seat]

    def _swap_kind(self, seat: str) -> None:
        """A name follows its player to another seat, whichever of the two is changed first."""
        self.players[seat] = self._usual_rival() if self.players.get(seat) == HUMAN else HUMAN
        if self.players[seat] == HUMAN:
            self._newcomer = seat
        elif seat in self._names([seat]):
            self._left = seat
        left, new = self._left, self._newcomer
        if left and new and self.players.get(left) != HUMAN == self.players.get(new) and not self._names([new]):
            self.names[new], self._left = self.names.pop(left), None

    def _rename(self, seat: str, name: str) -> None:
        """Whoever was at the table when a name was typed is somebody else."""
        self.names[seat], self._newcomer = name, None

    def _seat(self, count: int) -> None:
        """The humans keep their places, and computers fill the rest, spread evenly round the table."""
        ring, humans = self.rules.seats, [seat for seat in self.seats if self.players[seat] == HUMAN]
        start = ring.index((*humans, *self.seats, *ring)[0])
        spread = (ring[(start + index * len(ring) // count) % len(ring)] for index in range(count))
        seats = list(dict.fromkeys((*humans, *spread)))[:count]
        self.players = {seat: self.players.get(seat, self._usual_rival()) if count > 1 else HUMAN for seat in seats}

    def _usual_rival(self) -> str:
        """A new computer is like the others, if they are all alike."""
        rivals = set(self.players.values()) - {HUMAN}
        return rivals.pop() if len(rivals) == 1 else self.level

    def _set_level(self, level: str) -> None:
        self.level = level
        self.players = {seat: level if player in self.rules.levels else player for seat, player in self.players.items()}

    def _use_rules(self, rules: Rules) -> None:
        self.rules = rules

    def _switch_files(self) -> None:
        self._remember()
        self.app.use_edits(not self.edited)
        self.app.pop()
        with_rules(self.app, self.rules.game, self._reopen)

    def _reopen(self, rules: Rules) -> None:
        """Where the other files give a seat another id, its player goes with it."""
        gone = (seat for seat in self.rules.seats if seat not in rules.seats)
        new = dict(zip(gone, (seat for seat in rules.seats if seat not in self.rules.seats), strict=True))
        self.app.change_setting("setups", self.app.settings.setups | {rules.game: self._chosen().renamed(new)})
        self.app.push(SetupScene(self.app, rules))

    def _problem(self) -> object:
        try:
            self.rules.checked_seats(self.seats)
        except GameError as error:
            return error.reason
        return None

    def _name_clash(self) -> Message | None:
        """The log and the coach could not tell two players of one name apart."""
        typed = self._names(seat for seat in self.seats if self.players[seat] == HUMAN)
        called = [CATALOGUE.say(who.name, self.app.language).casefold() for who in self._seated().values()]
        twice = next((name for name in typed.values() if called.count(name.casefold()) > 1), None)
        return Message("setup.name_twice", name=twice) if twice else None

    def _chosen(self) -> LastSetup:
        players = {seat: self.players[seat] for seat in self.seats}
        names, numbers = self._names(self.rules.seats), differences(self.rules, self.usual)
        return LastSetup(players, self.level, self.first, dict(self.options), names, numbers)

    def _remember(self) -> None:
        self.app.change_setting("setups", self.app.settings.setups | {self.rules.game: self._chosen()})

    def _names(self, seats: Iterable[str]) -> dict[str, str]:
        return {seat: name for seat in seats if (name := self.names.get(seat, "").strip())}

    def _seated(self) -> dict[str, Who]:
        """For the picture, where a typed name stands in place of "Human"."""
        automaton = self.rules.automaton(self.seats) if self.seats else None
        players = {seat: self.players[seat] for seat in self.seats} | ({automaton: AUTOMATON} if automaton else {})
        names = self._names(seat for seat in players if players[seat] == HUMAN)
        seated = introduce(self.rules, players, names)
        return {seat: who._replace(player=names.get(seat, who.player)) for seat, who in seated.items()}

    def _start(self) -> None:
        if problem := self._problem() or self._name_clash():
            self.app.refuse(problem)
            return
        self._remember()
        seats = self.seats
        first = seats.index(self.first) if self.first in seats else random.randrange(len(seats))
        players = {seat: self.players[seat] for seat in seats[first:] + seats[:first]}
        names = self._names(seat for seat in seats if players[seat] == HUMAN)
        setup = Setup(self.rules.game, players, self.level, options=self.options, names=names)
        try:
            start_game(self.app, self.rules, setup)
        except GameError as error:
            self.app.refuse(error.reason)

    def draw(self, c: Canvas) -> None:
        room = self.draw_page(c, Message(f"game.{self.rules.game}"), 1400, 860)
        in_force = house_rules.in_words(self.rules, self.usual)
        self._draw_house_rules(c, FRect(room.right - 150, room.top - 49, 150, 36), bool(in_force))
        panel, seats = cut_right(room, 350, 10), self.seats
        self._draw_help(c, cut_bottom(room, 44, 4), in_force)
        self.presentation.draw_seating(c, room, self.rules, self._seated(), self._turn_over)
        if self.rules.automaton(self.rules.seats[:1]):
            self._draw_solo(c, FRect(0, 0, 220, 36).move_to(topright=room.topright))
        c.panel(panel)
        column = inset(panel, 14, 10)
        self._draw_level(c, column)
        self._draw_count(c, cut_top(column, 25, 5))
        for seat in seats:
            self._draw_seat(c, cut_top(column, 29, 4), seat)
        cut_top(column, 4)
        self._draw_choices(c, column)
        house_rules.draw_quick_game(c, column, self.usual, self.rules, self._use_rules)
        look: Look = "off" if self._problem() else "primary"
        button(
            c,
            "start",
            cut_bottom(column, 44, 6).move(0, -3),
            Message("setup.start"),
            self._start,
            "play",
            look,
            size=18,
        )
        self._draw_notes(c, column)
        c.offer.preferred = "start"

    def _draw_house_rules(self, c: Canvas, rect: FRect, in_force: bool) -> None:
        choose = self.app.opener(house_rules.HouseRulesDialog, self.usual, self.rules, self._use_rules)
        look: Look = "primary" if in_force else "plain"
        button(c, "house_rules", rect, Message("library.house_rules"), choose, "pencil", look, size=13)

    def _draw_help(self, c: Canvas, rect: FRect, in_force: Message | None) -> None:
        problem = self._problem()
        c.panel(rect, DANGER if problem else None)
        room = inset(rect, 10, 4)
        if self.edited or self.edits_exist:
            self._draw_files(c, cut_right(room, 290, 10))
        colour = DANGER if problem else WARNING if in_force else None
        c.text(problem or in_force or Message("setup.help"), room, 14, colour=colour, align="centre")

    def _draw_solo(self, c: Canvas, rect: FRect) -> None:
        if len(self.players) == 1:
            button(c, "solo", rect, Message("setup.with_rival"), partial(self._seat, 2), "cog", size=13)
        else:
            button(c, "solo", rect, Message("setup.solo"), partial(self._seat, 1), "bot", size=13)

    def _score_to_beat(self) -> Message | None:
        """The library is read only when the choices change."""
        setup = Setup(self.rules.game, dict(self.players), self.level, 0, dict(self.options))
        if self._target[0] != (self.rules, setup):
            self._target = (self.rules, setup), target_words(self.app.library, self.rules, setup)
        return self._target[1]

    def _draw_notes(self, c: Canvas, column: FRect) -> None:
        """What this seating means and, if there is room, what the game is about."""
        seating = None if self._problem() else self.presentation.seating_note(self.rules, self.seats)
        goal = Message(f"{self.rules.game}.book.goal")
        for icon, words in (("star", self._score_to_beat()), ("info", seating), ("trophy", goal)):
            least, height = (c.measure(words, size, width=column.w - 54)[1] + 16 for size in (12, 13.5))
            if words and least + 6 <= column.h:
                cut_top(column, 6)
                room = cut_top(column, min(height, column.h))
                c.box(room, c.theme.well)
                c.icon(icon, cut_left(room, 42).center, 20, c.theme.accent)
                c.text(words, inset(room, 4).move(-4, 0), 13.5)

    def _draw_files(self, c: Canvas, rect: FRect) -> None:
        state = "edited" if self.edited else "original"
        button(
            c,
            "files",
            inset(cut_right(rect, 164, 6), 0, 2),
            Message(f"setup.{state}.switch"),
            self._switch_files,
            size=12,
        )
        c.text(Message(f"setup.{state}"), rect, 12, "bold", WARNING, "right")

    def _heading(self, c: Canvas, column: FRect, key: str) -> None:
        c.text(Message(f"setup.{key}"), cut_top(column, 24, 1), 15, "title", c.theme.accent)

    def _draw_level(self, c: Canvas, column: FRect) -> None:
        """A rival's face stands beside the heading and the note, so the buttons then go under both."""
        if self.presentation.has_rivals:
            note, row = cut_top(column, FACE, 4), cut_top(column, 33, 6)
            if level := shared_level(self.rules, self.players):
                rival = next(seat for seat in self.seats if self.players[seat] == level)
                self.presentation.draw_rival(c, cut_left(note, FACE, 10).inflate(-2, -2), self.rules, rival, level)
            self._heading(c, note, "level")
        else:
            self._heading(c, column, "level")
            row, note = cut_top(column, 33, 4), cut_top(column, 35, 6)
        levels = {id_: level.name for id_, level in self.rules.levels.items()}
        choice(c, "level", row, levels, self.level, self._set_level)
        words = level_words(self.presentation, self.rules, self.level, self.players)
        c.text(words, note, 12.5, colour=c.theme.soft, top=True)

    def _draw_count(self, c: Canvas, row: FRect) -> None:
        fewest = 1 if self.rules.automaton(self.rules.seats[:1]) else 2
        counts = {count: count for count in range(fewest, len(self.rules.seats) + 1)}
        choice(c, "count", cut_right(row, 186, 6), counts, len(self.players), self._seat)
        self._heading(c, row, "players")

    def _draw_seat(self, c: Canvas, row: FRect, seat: str) -> None:
        self.presentation.draw_emblem(c, self.rules, seat, cut_left(row, 28, 6).center, 28)
        field, spot = cut_right(row, 186, 3), cut_right(row, row.h, 2)
        c.text(self.rules.seat_name(seat), row.inflate(0, 4), 14, "bold")
        is_human = self.players[seat] == HUMAN
        swap = partial(self._swap_kind, seat)
        icon, tip = ("user", Message("setup.to_computer")) if is_human else ("cog", Message("setup.to_human"))
        button(c, f"kind:{seat}", spot, None, swap, icon, tip=tip)
        if is_human:
            rename = partial(self._rename, seat)
            too_long = partial(self.app.notify, Message("setup.name_too_long", count=LONGEST_NAME))
            name = self.names.get(seat, "")
            text_field(c, f"name:{seat}", field, name, Message("setup.name"), rename, LONGEST_NAME, too_long)
        else:
            stepper(
                c,
                f"strength:{seat}",
                field,
                self.computers,
                self.players[seat],
                partial(self.players.__setitem__, seat),
            )

    def _draw_choices(self, c: Canvas, column: FRect) -> None:
        if len(self.players) > 1:
            row = cut_top(column, 29, 6)
            seats = introduce(self.rules, {seat: self.players[seat] for seat in self.seats}, self._names(self.seats))
            starters: dict[str | None, object] = {seat: who.name for seat, who in seats.items()}
            first = self.first if self.first in self.players else None
            stepper(
                c,
                "first",
                cut_right(row, 186, 6),
                starters | {None: Message("setup.at_random")},
                first,
                partial(setattr, self, "first"),
            )
            c.text(Message("setup.first"), row, 14)
        for option, values in self.rules.options.items():
            value, change = self.options[option], partial(self.options.__setitem__, option)
            if isinstance(value, bool):
                row = cut_top(column, 28, 2)
                switch(c, option, row, Message(f"option.{option}"), value, change)
                c.offer.controls[option].tip = Message(f"option.{option}.note")
            else:
                self._heading(c, column, option)
                choice(
                    c,
                    option,
                    cut_top(column, 30, 4),
                    {one: Message(f"option.{option}.{one}") for one in values},
                    value,
                    change,
                )
                c.text(
                    Message(f"option.{option}.{value}.note"), cut_top(column, 35), 12.5, colour=c.theme.soft, top=True
                )
