"""Where Elements has puzzles: kills, escapes, traps, endgames and leads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from game import ComputerController, Move, State, View
from game.ai.levels import STRONGEST
from game.coach.coach import WIN, Goal
from game.coach.puzzles import Line, Puzzle
from game.core import Rules
from game.elements.coach import foresight
from game.elements.legal import legal_moves
from game.elements.moves import ElementsMove
from game.elements.state import ElementsState, ElementsView
from game.elements.table import GOLD, ElementsTable
from tools.find_puzzles.prospector import Prospector

MOST_MOVES, MOST_TRAP_MOVES, MOST_ENDGAME_MOVES = 32, 20, 12  # of one action
FEW_REPLIES = 3


class ElementsProspector(Prospector):
    tables = ((0, 3), (0, 2), (0, 3), (0, 1), (0, 2, 4))

    def start(self, seats: list[str], rng: Random) -> State:
        """Short, uneven supplies bring on the sharp endings, and leave boards that are easy to take in."""
        position = self.rules.start(seats, STRONGEST).position()
        return self.rules.resume(
            position | {"supply": {key: rng.randint(most // 2, most) for key, most in position["supply"].items()}}
        )

    def player(self, seed: int) -> ComputerController:
        return Brawler(self.rules, seed)

    def suggest(self, state: State, rng: Random) -> Iterator[Puzzle]:
        assert isinstance(state, ElementsState)
        goals = chain(_kills(state.table), _duel_goals(state)) if len(state.legal_moves()) <= MOST_MOVES else ()
        return (Puzzle(state.rules, state.position(), goal) for goal in goals)

    def describe(self, state: State, line: Line) -> Iterator[str]:
        seat = state.turn
        for move in line:
            state = state.play(move)
            event = state.events[0]
            words = ["ally"] if event.things and event.things[0] != seat else []
            if event.kind == "attack":
                attacker, defender = event.numbers
                words += ["even"] if attacker == defender else ["sacrifice"] if attacker < defender else []
            yield " ".join([*words, event.kind])

    def is_reflex(self, idea: tuple[str, ...]) -> bool:
        """Spending tokens on one's own element, and nothing else."""
        return set(idea) <= {"build", "expand"}

    def depth(self, puzzle: Puzzle, solved: Sequence[State], failed: Iterable[State]) -> float:
        if puzzle.goal.kind not in ("trap", "endgame", "survive"):
            return 0
        leads = [max(foresight.lead(_table(end), puzzle.seat) for end in ends) for ends in (solved, failed)]
        replies = min(len(end.legal_moves()) for end in solved)
        is_helpless = replies <= 1 and puzzle.goal.kind == "trap"
        return 2 * (leads[1] > leads[0]) + (replies > FEW_REPLIES) - 3 * is_helpless


class Brawler(ComputerController):
    """Plays Elements at random, with a taste for contact. The levels keep too safe to leave many tactics behind."""

    def __init__(self, rules: Rules, seed: int) -> None:
        super().__init__(rules, seed)
        self.greed = self.rng.choice([0.05, 0.3, 3])  # for placing its own element
        self.temper = self.rng.choice([0.002, 0.01, 0.1])  # for attacking

    def choose(self, view: View) -> Move:
        assert isinstance(view, ElementsView)
        moves = view.legal_moves()
        return self.rng.choices(moves, [self._taste(view.table, move) for move in moves])[0]

    def _taste(self, table: ElementsTable, move: ElementsMove) -> float:
        seat = str(table.turn)
        if move.cell is None:
            return 0.03
        if move.target:
            attacker, defender = table.board[move.cell], table.board[move.target]
            harms_itself = defender.element in table.rules.controlled(seat) or table.cells_of(seat) == [move.cell]
            return self.temper * (0.01 if harms_itself else 1) * attacker.height / defender.height
        enemies = [cell for rival in foresight.rivals(table, seat) for cell in table.cells_of(rival)]
        steps = min((table.rules.board.distance(move.cell, cell) for cell in enemies), default=0)
        return 0.4**steps * (self.greed if move.element == seat else 1 if move.element else 0.8)


def _table(state: State) -> ElementsTable:
    assert isinstance(state, ElementsState)
    return state.table


def _kills(table: ElementsTable) -> Iterator[Goal]:
    seat = str(table.turn)
    rivals = foresight.rivals(table, seat)
    for victim in table.rules.seats:
        is_foe = victim in rivals or victim not in table.rules.controlled(seat)
        if is_foe and {len(line) for line, _ in foresight.wipe_outs(table, victim)} == {table.actions_left}:
            yield Goal(WIN) if rivals == [victim] else Goal("kill", target=victim)


def _duel_goals(state: ElementsState) -> Iterator[Goal]:
    table, seat, moves = state.table, str(state.turn), state.legal_moves()
    rival = foresight.rivals(table, seat)[0]
    if len(table.order) > 2 or any(foresight.wipe_outs(table, rival)):
        return
    if foresight.hunter(table, seat, seat):
        yield Goal("survive")
    heights = [table.board[cell].height for cell in table.cells_of(rival)]
    is_weak = len(heights) <= 2 and max(heights, default=GOLD) + table.supply[rival] < GOLD
    if is_weak and max(len(moves), _choices(table, rival)) <= MOST_TRAP_MOVES:
        yield Goal("trap")
    if _is_endgame(state):
        yield Goal("endgame")
    lead = max((_best_lead(state.play(first), seat) for first in moves if first.target), default=0)
    by_expanding = min(table.actions_left, table.supply[seat])
    if 0 < lead <= 3 and lead - foresight.lead(table, seat) > max(by_expanding, 1):
        yield Goal("lead", lead)


def _is_endgame(state: ElementsState) -> bool:
    table = state.table
    in_play = {element for seat in table.order for element in table.rules.controlled(seat)} - table.dead()
    tokens = sum(table.supply[element] for element in in_play)
    is_small = tokens <= 1 and all(_choices(table, seat) <= MOST_ENDGAME_MOVES for seat in table.order)
    return is_small and abs(foresight.lead(table, str(state.turn))) <= 3


def _choices(table: ElementsTable, seat: str) -> int:
    return len(legal_moves(foresight.turn_of(table, seat)))


def _best_lead(state: ElementsState, seat: str) -> int:
    """The most by which the seat can lead after the last action of its turn."""
    scoring_moves = [
        move for move in state.legal_moves() if state.turn == seat and (move.target or move.element == seat)
    ]
    return max((foresight.lead(state.play(move).table, seat) for move in scoring_moves), default=0)
