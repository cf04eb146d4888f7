"""Elements, as the shared scenes see it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from pygame import FRect, Surface

from game.core import Move, Rules, View
from game.elements.moves import ElementsMove
from game.elements.rules import ElementsRules
from game.elements.state import ElementsView
from game.messages import Message
from ui.board import Chapter, Figure, Presentation, Remark, Who
from ui.elements import illustrations, miniature, pieces, remarks, rivals, rulebook, seating, words
from ui.elements.board import ElementsBoard
from ui.kit.animation import Point
from ui.kit.canvas import Canvas
from ui.kit.theme import WOOD
from ui.sprites import Size

if TYPE_CHECKING:
    from ui.app import App


def _own(rules: Rules) -> ElementsRules:
    assert isinstance(rules, ElementsRules)
    return rules


class ElementsPresentation(Presentation):
    theme = WOOD
    board = ElementsBoard
    title_focus = 0.34
    ends_on_the_board = True
    has_rivals = True
    log_icons: ClassVar = {f"elements.log.attack.{how}": "swords" for how in ("won", "even", "lost")} | {
        "elements.log.death": "skull"
    }

    def first_seats(self, rules: Rules) -> tuple[str, str]:
        return rules.seats[0], rules.seats[len(rules.seats) // 2]

    def draw_emblem(
        self, c: Canvas, rules: Rules, seat: str, centre: Point, size: float, who: Who | None = None
    ) -> None:
        if who and (figure := rivals.figure_of(who)) and size >= rivals.SMALLEST:
            rivals.draw_cameo(c, _own(rules), seat, figure, rivals.mood_after(who), centre, size)
        else:
            pieces.draw_emblem(c, _own(rules), seat, centre, size)

    def draw_rival(self, c: Canvas, rect: FRect, rules: Rules, seat: str, level: str) -> None:
        rivals.draw_portrait(c, _own(rules), seat, level, "calm", rect)

    def last_word(self, seats: Mapping[str, Who]) -> Remark | None:
        return remarks.last_word(seats)

    def draw_seating(
        self, c: Canvas, area: FRect, rules: Rules, seats: Mapping[str, Who], turn_over: Callable[[str], None]
    ) -> None:
        seating.draw_seating(c, area, _own(rules), seats, turn_over)

    def miniature(self, view: View, size: Size, radius: int) -> Surface:
        assert isinstance(view, ElementsView)
        return miniature.picture(view.table, size, radius)

    def draw_holdings(
        self, c: Canvas, rect: FRect, view: View, seat: str, counted: float = 1, app: App | None = None
    ) -> None:
        assert isinstance(view, ElementsView)
        miniature.draw_holdings(c, rect, view.table, seat, counted)

    def variants(self, view: View) -> list[Message]:
        assert isinstance(view, ElementsView)
        return [self.level_rule(view.rules, view.table.level, ())]

    def level_rule(self, rules: Rules, level: str, seats: Sequence[str]) -> Message:
        return Message("elements.supply", tokens=rules.levels[level].tokens)

    def level_note(self, rules: Rules, level: str, seats: Sequence[str]) -> Message:
        return Message("elements.level_note", tokens=rules.levels[level].tokens)

    def seating_note(self, rules: Rules, seats: Sequence[str]) -> Message:
        are_apart = not any(ally in seats for seat in seats for ally in _own(rules).allies(seat))
        return Message(f"elements.seating.{_own(rules).seating(seats) or ('apart' if are_apart else 'many')}")

    def narrate(self, view: View) -> list[Message]:
        return [words.told(_own(view.rules), event) for event in view.events]

    def chronicle(self, before: View, view: View, seats: Mapping[str, Who]) -> list[Message]:
        """A player with a name of their own goes out by it."""
        lines = self.narrate(view)
        for index, event in enumerate(view.events):
            if event.kind == "out" and (name := seats[event.seat].name) != view.rules.seat_name(event.seat):
                lines[index] = Message("knockout", names=(name,), count=1)
        return lines

    def blow(self, before: View, view: View, move: Move) -> Figure:
        assert isinstance(before, ElementsView) and isinstance(view, ElementsView) and isinstance(move, ElementsMove)
        return illustrations.blow(before.table, move, view.table)

    def describe(self, view: View, move: Move) -> Message:
        assert isinstance(view, ElementsView) and isinstance(move, ElementsMove)
        return words.describe(view, move)

    def why_stuck(self, view: View) -> Message:
        assert isinstance(view, ElementsView)
        return words.why_stuck(view)

    def ending(self, view: View, ending: str) -> Message:
        told = Message(f"elements.ending.{ending}")
        is_knockout = ending == "last_standing" and view.events
        return Message("elements.ending.after", move=self.narrate(view)[0], ending=told) if is_knockout else told

    def rulebook(self, app: App, rules: Rules) -> list[Chapter]:
        return rulebook.chapters(_own(rules))
