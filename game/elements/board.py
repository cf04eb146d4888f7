"""The geometry of the board: its cells, their names and which of them touch."""

from string import ascii_lowercase

Axial = tuple[int, int]

DIRECTIONS: tuple[Axial, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))  # clockwise from the top


def distance(one: Axial, other: Axial = (0, 0)) -> int:
    q, r = one[0] - other[0], one[1] - other[1]
    return max(abs(q), abs(r), abs(q + r))


class Board:
    """A hexagon of cells. Its six corners are the elements' homes, and are not among `cells`."""

    def __init__(self, radius: int) -> None:
        self.radius = radius
        span = range(-radius, radius + 1)
        self.axial = {self.name((q, r)): (q, r) for q in span for r in span if abs(q + r) <= radius}
        self.homes = tuple(self.name((q * radius, r * radius)) for q, r in DIRECTIONS)
        self.cells = tuple(cell for cell in self.axial if cell not in self.homes)
        self.neighbours = {cell: self._touching(cell) for cell in self.axial}

    def name(self, axial: Axial) -> str:
        q, r = axial
        return f"{ascii_lowercase[q + self.radius]}{r + self.radius + 1}"

    def distance(self, cell: str, other: str) -> int:
        return distance(self.axial[cell], self.axial[other])

    def _touching(self, cell: str) -> tuple[str, ...]:
        q, r = self.axial[cell]
        around = {(q + dq, r + dr) for dq, dr in DIRECTIONS}
        return tuple(other for other in self.cells if self.axial[other] in around)
