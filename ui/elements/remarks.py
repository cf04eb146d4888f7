"""The little that the wizards say. Like their faces, it answers only what everyone can see."""

from collections import Counter
from collections.abc import Mapping

from pygame import FRect

from game.core import Event
from game.definitions import LEVELS
from game.elements.state import ElementsView
from game.messages import Message
from ui.board import Remark, Stage, Who
from ui.elements import rivals
from ui.elements.pieces import Geometry
from ui.kit import speech
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_right

WORDINGS = {"opens": 3, "waits": 3, "takes": 5, "loses": 5}  # any other occasion has one
CAMEO = 52
WIDTHS = (250, 220, 195, 170, 150)  # of the bubble with its cameo, the best first


class Repertoire:
    """Goes through the wordings of each occasion in turn, so that none comes again before the others have."""

    def __init__(self, first: int) -> None:
        self._first = first
        self._uses = Counter[tuple[object, str]]()
        self._causes: dict[tuple[object, str], Event | None] = {}

    def says(self, seats: Mapping[str, Who], seat: str, occasion: str, cause: Event | None = None) -> Remark:
        """The same for as long as its cause is."""
        line = seats[seat].level, occasion
        self._uses[line] += self._causes.get(line, cause) != cause
        self._causes[line] = cause
        return _says(seats, seat, f"{occasion}.{(self._first + self._uses[line]) % WORDINGS[occasion] + 1}")


def _wizards(seats: Mapping[str, Who]) -> list[str]:
    """The strongest first."""
    return [seat for level in reversed(LEVELS) for seat, who in seats.items() if who.level == level]


def _says(seats: Mapping[str, Who], seat: str, occasion: str) -> Remark:
    return Remark(seat, Message(f"elements.says.{seats[seat].level}.{occasion}"))


def last_word(seats: Mapping[str, Who]) -> Remark | None:
    """A winner has it or, if no wizard won, the strongest."""
    wizards, winners = _wizards(seats), [seat for seat, who in seats.items() if who.has_won]
    if not wizards or not winners:
        return None
    seat = min(wizards, key=lambda seat: seat not in winners)
    return _says(seats, seat, "lost" if seat not in winners else "shared" if winners[1:] else "won")


def remark(stage: Stage, repertoire: Repertoire) -> Remark | None:
    """A greeting, a word on the last blow since the viewer chose a move, or the last word."""
    seats, view, wizards = stage.seats, stage.settled, _wizards(stage.seats)
    assert isinstance(view, ElementsView)
    if not stage.playable or not wizards:
        return None
    if parting := last_word(seats):
        return parting
    if not any(seats[seat].kind == "human" and seat in view.table.entered for seat in view.table.seats):
        return repertoire.says(seats, wizards[0], "opens" if view.table.order[0] == wizards[0] else "waits")
    events = reversed((*stage.answered, *stage.recent))
    return next(filter(None, (_on(event, stage, repertoire) for event in events)), None)


def _on(event: Event, stage: Stage, repertoire: Repertoire) -> Remark | None:
    """Even trades are too common for a word: only a player's cell that changes hands gets one."""
    seats = stage.seats
    if event.kind == "out":
        return _says(seats, event.seat, "out") if seats[event.seat].level else None
    if event.kind != "attack" or event.numbers[0] <= event.numbers[1]:
        return None
    victim = event.things[2]
    if victim not in seats or victim == event.seat:
        return None
    if seats[event.seat].level:
        return repertoire.says(seats, event.seat, "takes", event)
    is_rueful = seats[victim].level and rivals.mood(victim, stage) != "pleased"  # not once it has hit back
    return repertoire.says(seats, victim, "loses", event) if is_rueful else None


def draw_remark(c: Canvas, geometry: Geometry, area: FRect, stage: Stage, repertoire: Repertoire) -> None:
    """Over the scenery of the top right corner, and never over the game. It points at the wizard's face."""
    if not (said := remark(stage, repertoire)):
        return
    taken = [*geometry.outline(), *(geometry.scroll(element).inflate(6, 12) for element in geometry.rules.seats)]
    face = c.landmarks.get(f"face:{said.seat}")
    if face and (box := _room(c, said, area, taken, face.centery, 0)):
        speech.draw_bubble(c, box, said.words, face.centery, speech.RIGHT)
    elif box := _room(c, said, area, taken, area.top, CAMEO):
        level, spot = stage.seats[said.seat].level, cut_right(box, CAMEO).center
        rivals.draw_cameo(c, geometry.rules, said.seat, str(level), rivals.mood(said.seat, stage), spot, CAMEO)
        speech.draw_bubble(c, box, said.words, box.centery, speech.RIGHT)


def _room(c: Canvas, said: Remark, area: FRect, taken: list[FRect], level_with: float, cameo: float) -> FRect | None:
    for widest in WIDTHS:
        width, height = speech.bubble_size(c, said.words, widest - cameo)
        box = FRect(0, 0, width + cameo, max(height, cameo)).move_to(right=area.right + (0 if cameo else 5))
        for share in (0.5, 0.75, 1):  # of its straight side, that lies above the face
            box.top = max(area.top + 3, level_with - speech.CORNER - share * (box.h - 2 * speech.CORNER))
            if box.collidelist(taken) < 0:
                return box
    return None
