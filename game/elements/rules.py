"""The rules of Elements for one set of definitions: the board, the ring of elements and the set-up."""

from collections.abc import Mapping, Sequence

from game.ai.strategist import Strategist
from game.coach.coach import Coach
from game.core import Position, Rules
from game.definitions import Levels
from game.elements import moves
from game.elements.board import Board
from game.elements.definitions import ElementsDefinitions
from game.elements.position import from_position
from game.elements.state import ElementsState
from game.elements.table import ElementsTable
from game.messages import Name

SEATINGS = {1: "adjacent", 2: "asymmetric", 3: "opposite"}  # by the steps round the ring between two players


class ElementsRules(Rules):
    game = "elements"
    file = "elements.yaml"
    schema = ElementsDefinitions
    move_type = moves.ElementsMove
    fewest_seats = 2

    definitions: ElementsDefinitions

    def __init__(self, definitions: ElementsDefinitions, levels: Levels) -> None:
        super().__init__(definitions, levels)
        self.board = Board(definitions.board.radius)
        self.actions = definitions.turn.actions
        self.elements = {element.id: element for element in definitions.elements}
        self.seats = ring = tuple(self.elements)
        self.homes = dict(zip(ring, self.board.homes, strict=True))
        self._allies = {element: (ring[i - 1], ring[(i + 1) % len(ring)]) for i, element in enumerate(ring)}
        self.prey = {element: frozenset(ring).difference(self.controlled(element)) for element in ring}

    def neighbours(self, cell: str) -> tuple[str, ...]:
        """The playable cells that touch a cell."""
        return self.board.neighbours[cell]

    def allies(self, element: str) -> tuple[str, str]:
        """An element's neighbours in the ring, anticlockwise then clockwise."""
        return self._allies[element]

    def controlled(self, seat: str) -> tuple[str, str, str]:
        """The elements that a seat plays: its own first, then its allies."""
        return seat, *self._allies[seat]

    def start_cells(self, element: str) -> tuple[str, ...]:
        return self.neighbours(self.homes[element])

    def seating(self, seats: Sequence[str]) -> str | None:
        """The name of the way in which two players sit."""
        if len(seats) != 2:
            return None
        apart = abs(self.seats.index(seats[0]) - self.seats.index(seats[1]))
        return SEATINGS[min(apart, len(self.seats) - apart)]

    def seat_name(self, seat: str) -> Name:
        return self.elements[seat].name

    def seat_colour(self, seat: str) -> str:
        return self.elements[seat].colour

    def parse(self, notation: str) -> moves.ElementsMove:
        return moves.parse(notation)

    def resume(self, position: Position) -> ElementsState:
        return ElementsState(from_position(self, position))

    def strategist(self) -> Strategist:
        from game.elements.ai.strategist import ElementsStrategist

        return ElementsStrategist(self)

    def coach(self) -> Coach:
        from game.elements.coach import ElementsCoach

        return ElementsCoach()

    def _deal(self, seats: tuple[str, ...], level: str, seed: int, options: Mapping[str, object]) -> ElementsState:
        supply = dict.fromkeys(self.seats, self.levels[level].tokens)
        return ElementsState(
            ElementsTable(self, seats, self.turn_order(seats), level, seats[0], 1, {}, supply, frozenset())
        )
