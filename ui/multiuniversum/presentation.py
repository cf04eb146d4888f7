"""Multiuniversum, as the shared scenes see it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect, Surface

from game.core import Move, Rules, View
from game.messages import Message
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.scoring import lost_portals
from game.multiuniversum.state import MultiuniversumView
from ui.board import Chapter, Presentation, Who
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.theme import LABORATORY
from ui.multiuniversum import art, faces, miniature, rulebook, seating, words
from ui.multiuniversum.board import MultiuniversumBoard
from ui.multiuniversum.busts import draw_winners
from ui.multiuniversum.dialogs import PortalDialog
from ui.multiuniversum.words import say
from ui.sprites import Size

if TYPE_CHECKING:
    from ui.app import App

RESTACKING = (".seal", ".rotate", ".swap")  # the lines of the log that news of the stacks follows
AFTERMATH = (".shuffle", ".refills", ".refills_seen")  # those of the refill that ends a turn


def _own(rules: Rules) -> MultiuniversumRules:
    assert isinstance(rules, MultiuniversumRules)
    return rules


class MultiuniversumPresentation(Presentation):
    theme = LABORATORY
    board = MultiuniversumBoard
    title_focus = 0.47
    ends_on_the_board = False
    spared_the_automaton = ("tools",)
    log_icons: ClassVar = {"multiuniversum.log.seal": "lock"}

    def first_seats(self, rules: Rules) -> tuple[str, str]:
        return rules.seats[0], rules.seats[len(rules.seats) // 2]

    def draw_emblem(
        self, c: Canvas, rules: Rules, seat: str, centre: Point, size: float, who: Who | None = None
    ) -> None:
        faces.draw_portrait(c, _own(rules), seat, centre, 0.94 * size, who is not None and who.is_automaton)

    def draw_seating(
        self, c: Canvas, area: FRect, rules: Rules, seats: Mapping[str, Who], turn_over: Callable[[str], None]
    ) -> None:
        seating.draw_seating(c, area, _own(rules), seats, turn_over)

    def miniature(self, view: View, size: Size, radius: int) -> Surface:
        assert isinstance(view, MultiuniversumView)
        return miniature.picture(view.table, size, radius)

    def draw_sign(self, c: Canvas, action: str, centre: Point, size: float) -> None:
        c.glow(centre, 1.5 * size, faces.NIGHT, 0.9)
        c.disc(centre, size, faces.NIGHT, c.theme.accent, 2)
        c.put(art.action(action, c.px(0.62 * size), c.theme.ink), centre)

    def draw_finale(self, c: Canvas, rect: FRect, view: View, winners: Sequence[str]) -> None:
        assert isinstance(view, MultiuniversumView)
        draw_winners(c, rect, view.table, winners)

    def draw_holdings(
        self, c: Canvas, rect: FRect, view: View, seat: str, counted: float = 1, app: App | None = None
    ) -> None:
        assert isinstance(view, MultiuniversumView)
        worlds = miniature.draw_holdings(c, rect, view.table, seat)
        if app:
            c.offer.closer_looks += [(worlds[one], app.opener(PortalDialog, view.table.rules, one)) for one in worlds]

    def variants(self, view: View) -> list[Message]:
        assert isinstance(view, MultiuniversumView)
        scoring = [say(f"scoring.{view.table.scoring}")] * (view.table.scoring != "standard")
        return scoring + [Message("option.short")] * view.table.short

    def level_note(self, rules: Rules, level: str, seats: Sequence[str]) -> Message:
        return say("level_note.solo" if len(seats) == 1 else "level_note", count=rules.levels[level].automaton_draws)

    def level_rule(self, rules: Rules, level: str, seats: Sequence[str]) -> Message | None:
        return self.level_note(rules, level, seats) if len(seats) == 1 else None

    def seating_note(self, rules: Rules, seats: Sequence[str]) -> Message:
        return say("seating.solo" if len(seats) == 1 else "seating.several")

    def narrate(self, view: View) -> list[Message]:
        assert isinstance(view, MultiuniversumView)
        lines = words.narrate(view.table.rules, view.events)
        after = next((index + 1 for index, line in enumerate(lines) if line.key.endswith(RESTACKING)), 0)
        return lines[:after] + words.seal_news(view.table) + words.stack_news(view.table) + lines[after:]

    def announcement(self, before: View, view: View) -> Message | None:
        """A seal's figure is the one that its button promised."""
        told, seat = super().announcement(before, view), str(before.turn)
        if told is None or not told.key.endswith("log.seal"):
            return told
        return say("log.seal.total", portal=told.values["portal"], points=view.scores()[seat] - before.scores()[seat])

    def headlines(self, view: View) -> list[Message]:
        """With all that a seal scores, so that the list adds up."""
        assert isinstance(view, MultiuniversumView)
        return super().headlines(view) + words.seal_news(view.table)

    def chronicle(self, before: View, view: View, seats: Mapping[str, Who]) -> list[Message]:
        assert isinstance(before, MultiuniversumView) and isinstance(view, MultiuniversumView)
        lines = self.narrate(view)
        later = (index for index, line in enumerate(lines) if index and line.key.endswith(AFTERMATH))
        at = next(later, len(lines))
        for seat in view.order:
            news = words.risk_news(before.table, view.table, seat)
            if seat == before.turn:
                lines[at:at] = news
            else:  # last, or the refill would seem to be the rival's
                lines += (say("log.of_rival", name=seats[seat].name, news=one, about=seat) for one in news)
        return lines

    def footnote(self, view: View) -> Message | None:
        assert isinstance(view, MultiuniversumView)
        return words.card_named(view.table)

    def describe(self, view: View, move: Move) -> Message:
        assert isinstance(view, MultiuniversumView) and isinstance(move, MultiuniversumMove)
        return words.describe(view.table, move)

    def name_move(self, view: View, move: Move) -> object:
        assert isinstance(view, MultiuniversumView) and isinstance(move, MultiuniversumMove)
        return words.name_move(view.table, move)

    def why_stuck(self, view: View) -> Message:
        return say("stuck")

    def ending(self, view: View, ending: str) -> Message:
        assert isinstance(view, MultiuniversumView)
        table, rules = view.table, view.table.rules
        told = say(
            f"ending.{ending}", stacks=rules.definitions.end.empty_stacks, rounds=rules.definitions.end.quiet_rounds
        )
        lost = (portal for seat in table.order for portal in lost_portals(table, seat))
        if dimensions := words.dimension_names(rules, lost):
            return Message("sentences", first=told, second=say("ending.deadly", dimensions=dimensions))
        return Message("sentences", first=told, second=say("ending.spared")) if table.scoring == "deadly" else told

    def rulebook(self, app: App, rules: Rules) -> list[Chapter]:
        return rulebook.chapters(app, _own(rules))
