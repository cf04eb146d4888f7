"""The little that the wizards say. Like their faces, it answers only what everyone can see."""

from collections.abc import Mapping
from zlib import crc32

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

WORDINGS = 3  # of what is said when a cell is taken
CAMEO = 52
WIDTHS = (250, 220, 195, 170, 150)  # of the bubble with its cameo, the best first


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


def remark(stage: Stage) -> Remark | None:
    """A greeting, a word on the last blow since the viewer chose a move, or the last word."""
    seats, view, wizards = stage.seats, stage.settled, _wizards(stage.seats)
    assert isinstance(view, ElementsView)
    if not stage.playable or not wizards:
        return None
    if parting := last_word(seats):
        return parting
    if not any(seats[seat].kind == "human" and seat in view.table.entered for seat in view.table.seats):
        return _says(seats, wizards[0], "opens" if view.table.order[0] == wizards[0] else "waits")
    return next(filter(None, (_on(event, seats) for event in reversed((*stage.answered, *stage.recent)))), None)


def _on(event: Event, seats: Mapping[str, Who]) -> Remark | None:
    """Even trades are too common for a word: only a player's cell that changes hands gets one."""
    if event.kind == "out":
        return _says(seats, event.seat, "out") if seats[event.seat].level else None
    if event.kind != "attack" or event.numbers[0] <= event.numbers[1]:
        return None
    victim, wording = event.things[2], crc32(" ".join(event.things).encode()) % WORDINGS + 1
    if victim not in seats or victim == event.seat:
        return None
    if seats[event.seat].level:
        return _says(seats, event.seat, f"takes.{wording}")
    return _says(seats, victim, f"loses.{wording}") if seats[victim].level else None


def draw_remark(c: Canvas, geometry: Geometry, area: FRect, stage: Stage) -> None:
    """Over the scenery of the top right corner, and never over the game. It points at the wizard's face."""
    if not (said := remark(stage)):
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
