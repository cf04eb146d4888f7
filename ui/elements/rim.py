"""The columns' letters and the rows' numbers, on studs round the board."""

from collections.abc import Iterator

from game.elements.board import Axial, Board
from ui.elements.pieces import Geometry
from ui.kit.animation import around
from ui.kit.canvas import Canvas

STUD = 16
OUT = 0.76  # from the last cell of a line, in steps along it


def _ends(board: Board) -> Iterator[tuple[str, Axial, Axial]]:
    """Each label, with the cell at which its line leaves the board and the direction in which it does."""
    for cell, (q, r) in board.axial.items():
        if r == board.radius or q + r == board.radius:
            yield cell[0], (q, r), (0, 1)
        if q == -board.radius or q + r == -board.radius:
            yield cell[1:], (q, r), (-1, 0)


def draw_rim(c: Canvas, geometry: Geometry, pointed_at: str) -> None:
    """The two that name the cell `pointed_at` light up."""
    for label, (q, r), (dq, dr) in _ends(geometry.rules.board):
        spot = around(geometry.point(q + OUT * dq, r + OUT * dr), STUD + 6, STUD)
        lit = label in (pointed_at[:1], pointed_at[1:])
        c.disc(spot.center, STUD + 1, c.theme.accent if lit else "#17140f", c.theme.line, 1)
        c.text(label, spot, 12, "bold", c.theme.accent_ink if lit else c.theme.soft, "centre")
