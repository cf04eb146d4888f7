"""The columns' letters and the rows' numbers, on studs round the board."""

from collections.abc import Iterator

from game.elements.board import Board
from ui.elements.pieces import BRASS, STUD_OUT, STUD_OUT_AT_HOME, Geometry
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.steady import steady

STUD = 16


def ends(board: Board) -> Iterator[tuple[str, Point]]:
    """Each label, with the place just past the end of its line, in axial coordinates."""
    for cell, (q, r) in board.axial.items():
        out = STUD_OUT_AT_HOME if cell in board.homes else STUD_OUT
        if r == board.radius or q + r == board.radius:
            yield cell[0], (q, r + out)
        if q == -board.radius or q + r == -board.radius:
            yield cell[1:], (q - out, r)


@steady
def draw_rim(c: Canvas, geometry: Geometry, pointed_at: str) -> None:
    """The two that name the cell `pointed_at` light up."""
    for label, place in ends(geometry.rules.board):
        spot = around(geometry.point(*place), STUD + 6, STUD)
        lit = label in (pointed_at[:1], pointed_at[1:])
        c.disc(spot.center, STUD + 1, c.theme.accent if lit else "#17140f", BRASS, 1.2)
        c.text(label, spot, 12, "bold", c.theme.accent_ink if lit else c.theme.soft, "centre")
