"""Finds puzzles in seeded self-play and writes them to assets/puzzles. docs/learning.md has the method.

python -m tools.find_puzzles GAME [--games N] [--seed N] [--count N] [--out FILE]
"""

import argparse
import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, zip_longest
from pathlib import Path
from random import Random

from tqdm import tqdm

from game import ComputerController, Move, State, View, load_rules, make_controller, paths
from game.ai.levels import STRONGEST
from game.chance import draw_seed, stream
from game.coach.coach import WIN, Goal
from game.coach.puzzles import HARDEST, Line, Puzzle, PuzzleEntry
from game.coach.studies import FORMAT
from game.core import Position, Rules
from game.elements.coach import foresight as elements
from game.elements.legal import legal_moves
from game.elements.moves import ElementsMove
from game.elements.state import ElementsState, ElementsView
from game.elements.table import GOLD, ElementsTable
from game.multiuniversum import scoring
from game.multiuniversum.coach import foresight as multiuniversum
from game.multiuniversum.state import MultiuniversumState
from game.reading import dump

FEWEST_LINES, MOST_LINES = 8, 1000  # enough to be a puzzle, few enough to prove in a quick test
MOST_SOLVED = 0.2  # of the lines
MOST_MOVES, MOST_TRAP_MOVES, MOST_ENDGAME_MOVES = 32, 20, 12  # of one action in Elements
MOST_ALIKE = 3  # puzzles with one goal and one idea
REDEALS = 12
THOUGHT = {"score": 1, "set": 1, "lead": 2, "survive": 2, "endgame": 4, "trap": 4}  # what a goal adds to the hardness


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    game: int
    idea: tuple[str, ...]
    solved: float  # the share of its lines
    hardness: float


@dataclass(frozen=True)
class Prospector:
    """One game's part in the search."""

    tables: tuple[tuple[int, ...], ...]  # the seats to play with, as steps round the ring
    start: Callable[[Rules, list[str], Random], State]
    player: Callable[[Rules, int], ComputerController]  # a weak one leaves more to find, and is quick
    suggest: Callable[[State, Random], Iterator[Puzzle]]  # cheap guesses, which `examine` then proves
    describe: Callable[[State, Line], Iterator[str]]  # a word for each move of a solution


def start_elements(rules: Rules, seats: list[str], rng: Random) -> State:
    """Short, uneven supplies bring on the sharp endings, and leave boards that are easy to take in."""
    position = rules.start(seats, STRONGEST).position()
    return rules.resume(
        position | {"supply": {key: rng.randint(most // 2, most) for key, most in position["supply"].items()}}
    )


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
        enemies = [cell for rival in elements.rivals(table, seat) for cell in table.cells_of(rival)]
        steps = min((table.rules.board.distance(move.cell, cell) for cell in enemies), default=0)
        return 0.4**steps * (self.greed if move.element == seat else 1 if move.element else 0.8)


def suggest_elements(state: State, rng: Random) -> Iterator[Puzzle]:
    assert isinstance(state, ElementsState)
    goals = chain(_kills(state.table), _duel_goals(state)) if len(state.legal_moves()) <= MOST_MOVES else ()
    return (Puzzle(state.rules, state.position(), goal) for goal in goals)


def _kills(table: ElementsTable) -> Iterator[Goal]:
    seat = str(table.turn)
    rivals = elements.rivals(table, seat)
    for victim in table.rules.seats:
        is_foe = victim in rivals or victim not in table.rules.controlled(seat)
        if is_foe and {len(line) for line, _ in elements.wipe_outs(table, victim)} == {table.actions_left}:
            yield Goal(WIN) if rivals == [victim] else Goal("kill", target=victim)


def _duel_goals(state: ElementsState) -> Iterator[Goal]:
    table, seat, moves = state.table, str(state.turn), state.legal_moves()
    rival = elements.rivals(table, seat)[0]
    if len(table.order) > 2 or any(elements.wipe_outs(table, rival)):
        return
    if elements.hunter(table, seat, seat):
        yield Goal("survive")
    heights = [table.board[cell].height for cell in table.cells_of(rival)]
    is_weak = len(heights) <= 2 and max(heights, default=GOLD) + table.supply[rival] < GOLD
    if is_weak and max(len(moves), _choices(table, rival)) <= MOST_TRAP_MOVES:
        yield Goal("trap")
    if _is_endgame(state):
        yield Goal("endgame")
    lead = max((_best_lead(state.play(first), seat) for first in moves if first.target), default=0)
    by_expanding = min(table.actions_left, table.supply[seat])
    if 0 < lead <= 3 and lead - elements.lead(table, seat) > max(by_expanding, 1):
        yield Goal("lead", lead)


def _is_endgame(state: ElementsState) -> bool:
    table = state.table
    in_play = {element for seat in table.order for element in table.rules.controlled(seat)} - table.dead()
    tokens = sum(table.supply[element] for element in in_play)
    is_small = tokens <= 1 and all(_choices(table, seat) <= MOST_ENDGAME_MOVES for seat in table.order)
    return is_small and abs(elements.lead(table, str(state.turn))) <= 3


def _choices(table: ElementsTable, seat: str) -> int:
    return len(legal_moves(elements.turn_of(table, seat)))


def _best_lead(state: ElementsState, seat: str) -> int:
    """The most by which the seat can lead after the last action of its turn."""
    scoring_moves = [
        move for move in state.legal_moves() if state.turn == seat and (move.target or move.element == seat)
    ]
    return max((elements.lead(state.play(move).table, seat) for move in scoring_moves), default=0)


def describe_elements(state: State, line: Line) -> Iterator[str]:
    seat = state.turn
    for move in line:
        state = state.play(move)
        event = state.events[0]
        heights = event.numbers if event.kind == "attack" else ()
        trick = "" if not heights or heights[0] > heights[1] else "even " if heights[0] == heights[1] else "sacrifice "
        yield f"{'ally ' if event.things[:1] not in ((), (seat,)) else ''}{trick}{event.kind}"


def start_multiuniversum(rules: Rules, seats: list[str], rng: Random) -> State:
    return rules.start(seats, seed=draw_seed(rng))


def suggest_multiuniversum(state: State, rng: Random) -> Iterator[Puzzle]:
    """The position with nothing remembered, then with one buried portal known, which the task will tell."""
    assert isinstance(state, MultiuniversumState)
    position, seat = state.position() | {"quiet_turns": 0, "remembered": {}}, str(state.turn)
    is_cluttered = len(state.table.hands[seat]) > 5 or len(state.table.discard) > 20
    may_end = state.table.empty_stacks() + 1 >= state.table.rules.definitions.end.empty_stacks
    if is_cluttered or not (may_end or rng.random() < 0.3):  # endings are rare, and the rest abounds
        return
    yield from _seal_puzzles(state.rules, position, rng)
    buried = [(stack[1], place) for place, stack in enumerate(state.table.stacks, 1) if len(stack) > 1]
    for portal, place in buried:
        if len(state.table.payment(seat, portal)[1]) <= 1 and rng.random() < 0.3:
            remembered = {"public": {portal: [place, 1]}}
            yield from _seal_puzzles(state.rules, position | {"remembered": remembered}, rng, portal)


def _seal_puzzles(rules: Rules, position: Position, rng: Random, needed: str | None = None) -> Iterator[Puzzle]:
    state = rules.resume(position)
    assert isinstance(state, MultiuniversumState)
    table, seat = state.table, state.table.mover
    ends = [end for _, end in multiuniversum.sure_seals(table, table, table.actions_left)]
    best = max(ends, key=lambda end: scoring.score(end, seat), default=None)
    taken = best.sealed[seat][len(table.sealed[seat]) :] if best else ()
    if not best or (needed and needed not in taken):
        return
    goals = [Goal("seal", target=needed or taken[-1])]
    if len({scoring.score(end, seat) for end in ends}) > 1:  # so there is a decoy
        goals = [Goal("score", scoring.score(best, seat) - scoring.score(table, seat))]
    if scoring.set_gain(table, seat, taken[-1]) and len(taken) == 1 and rng.random() < 0.5:
        goals = [Goal("set")]
    if len(taken) > 1:
        goals = [rng.choice([*goals, Goal("seals", len(taken))])]
    if any(end.turn is None for end in ends) and seat not in scoring.result(table).winners:
        goals = [Goal(WIN)]
    yield from (Puzzle(rules, position, goal) for goal in goals)


def describe_multiuniversum(state: State, line: Line) -> Iterator[str]:
    for move in line:
        state = state.play(move)
        if move.kind != "order":
            yield state.events[0].things[1] if move.kind == "ability" else move.kind


PROSPECTORS = {
    "elements": Prospector(
        ((0, 3), (0, 2), (0, 3), (0, 1), (0, 2, 4)), start_elements, Brawler, suggest_elements, describe_elements
    ),
    "multiuniversum": Prospector(
        ((0, 2), (0, 1), (0, 1, 3)),
        start_multiuniversum,
        partial(make_controller, "aprendiz"),
        suggest_multiuniversum,
        describe_multiuniversum,
    ),
}


def turn_starts(rules: Rules, rng: Random) -> Iterator[State]:
    """Plays one game, and yields each position in which a whole turn is to be played."""
    first, ring = rng.randrange(len(rules.seats)), rules.seats
    seats = [ring[(first + step) % len(ring)] for step in rng.choice(PROSPECTORS[rules.game].tables)]
    players = {seat: PROSPECTORS[rules.game].player(rules, draw_seed(rng)) for seat in seats}
    state, last = PROSPECTORS[rules.game].start(rules, seats, rng), None
    while state.turn:
        if state.turn != last and state.table.actions_left > 1:
            yield state
        last, state = state.turn, state.play(players[state.turn].choose(state.view(state.turn)))


def examine(puzzle: Puzzle, game: int) -> Find | None:
    """Searches the whole turn. A puzzle needs every action, and has few solutions among many lines."""
    start = puzzle.rules.resume(puzzle.position)
    lines = list(islice(puzzle.lines(), MOST_LINES + 1))
    solutions = [line for line, verdict in lines if verdict == "solved"]
    if not solutions or not FEWEST_LINES <= len(lines) <= MOST_LINES or len(solutions) > MOST_SOLVED * len(lines):
        return None
    ideas = {line: tuple(PROSPECTORS[puzzle.rules.game].describe(start, line)) for line in solutions}
    if min(map(len, ideas.values())) < start.table.actions_left:
        return None
    solution = min(solutions, key=lambda line: _tricks(ideas[line]))
    solved = len(solutions) / len(lines)
    hardness = -math.log2(solved) / 2 + _tricks(ideas[solution]) + THOUGHT.get(puzzle.goal.kind, 0)
    hardness += 2 * bool(puzzle.position.get("remembered"))  # a portal that only the task shows
    return Find(replace(puzzle, solution=tuple(map(str, solution))), game, ideas[solution], solved, hardness)


def _tricks(idea: Iterable[str]) -> int:
    """How many of the things that a beginner overlooks an idea has."""
    return sum(
        word in ("ally", "sacrifice", "pass", "recycle", "swap", "rotate", "reorder") for word in " ".join(idea).split()
    )


def without_luck(puzzle: Puzzle, rng: Random) -> Puzzle | None:
    """Deals what is hidden anew until no gamble reaches the goal, so that only reasoning solves the puzzle."""
    if not puzzle.rules.has_secrets:
        return puzzle
    view = puzzle.rules.resume(puzzle.position).view(puzzle.seat)
    sure = {line for line, verdict in puzzle.lines() if verdict == "solved"}
    for _ in range(REDEALS):
        state = view.sample(rng)
        if all(line in sure for line in _solutions(puzzle, state, ())):
            return replace(puzzle, position=state.position() | {"remembered": puzzle.position["remembered"]})
    return None


def _solutions(puzzle: Puzzle, state: State, line: Line) -> Iterator[Line]:
    """All that solves the puzzle in one deal, gambles included. A last action that is no seal solves nothing."""
    assert isinstance(state, MultiuniversumState)
    verdict, table = puzzle.verdict(state), state.table
    if verdict == "solved":
        yield line
    for move in state.legal_moves() if verdict == "open" and table.actions_left else ():
        if move.kind == "seal" or table.due or table.actions_left > 1:
            yield from _solutions(puzzle, state.play(move), (*line, move))


def varied(finds: list[Find], rng: Random) -> Iterator[Find]:
    """The goals take turns, and so do the ideas within a goal, the sharpest first. No game gives a goal twice."""
    by_goal: dict[str, dict[tuple[str, ...], list[Find]]] = defaultdict(lambda: defaultdict(list))
    for find in sorted(finds, key=lambda find: find.solved * (1 + rng.random())):
        by_goal[find.puzzle.goal.kind][find.idea].append(find)
    seen: set[tuple[int, str]] = set()
    alike: Counter[object] = Counter()
    for find in _in_turns(_in_turns(ideas.values()) for ideas in by_goal.values()):
        goal = find.puzzle.goal.kind
        keys = {(find.game, goal), (find.game, find.puzzle.solution[0])}
        if seen.isdisjoint(keys) and alike[goal, find.idea] < MOST_ALIKE:
            seen |= keys
            alike[goal, find.idea] += 1
            yield find


def _in_turns(groups: Iterable[Iterable[Find]]) -> Iterator[Find]:
    return filter(None, chain.from_iterable(zip_longest(*groups)))


def find_puzzles(rules: Rules, games: int, count: int, seed: int) -> list[Find]:
    """At most `count` puzzles, from easy to hard."""
    finds: list[Find] = []
    for game in tqdm(range(games), disable=None):
        rng = stream(seed, f"game {game}")
        for state in turn_starts(rules, rng):
            puzzles = PROSPECTORS[rules.game].suggest(state, rng)
            finds += filter(None, (examine(puzzle, game) for puzzle in puzzles))
    rng = stream(seed, "choice")
    fair = (replace(find, puzzle=puzzle) for find in varied(finds, rng) if (puzzle := without_luck(find.puzzle, rng)))
    return sorted(islice(fair, count), key=lambda find: find.hardness)


def entries(finds: list[Find]) -> Iterator[dict[str, object]]:
    """An id comes from the puzzle itself, so progress that a player has saved never passes to another puzzle."""
    for rank, find in enumerate(finds):
        puzzle = find.puzzle
        digest = hashlib.sha256(repr((puzzle.position, puzzle.goal)).encode()).hexdigest()[:6]
        entry = PuzzleEntry(
            id=f"{puzzle.goal.kind}-{digest}",
            difficulty=1 + HARDEST * rank // len(finds),
            goal=puzzle.goal.kind,
            amount=puzzle.goal.amount,
            target=puzzle.goal.target,
            solution=puzzle.solution,
            position=puzzle.position,
        )
        yield entry.model_dump(exclude_defaults=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Finds puzzles in self-play.")
    parser.add_argument("game", choices=PROSPECTORS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--count", type=int, default=36)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="the shipped file, unless given")
    chosen = parser.parse_args(arguments)
    finds = find_puzzles(load_rules(chosen.game), chosen.games, chosen.count, chosen.seed)
    command = f"python -m tools.find_puzzles {chosen.game} --games {chosen.games} --seed {chosen.seed}"
    file = chosen.out or paths.ASSETS / "puzzles" / f"{chosen.game}.yaml"
    file.write_text(f"# Written by: {command}\n" + dump({"format": FORMAT, "puzzles": [*entries(finds)]}), "utf-8")
    print(f"{len(finds)} puzzles in {file}:", dict(Counter(find.puzzle.goal.kind for find in finds)))


if __name__ == "__main__":
    main()
