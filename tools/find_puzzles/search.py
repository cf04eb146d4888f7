"""Plays games, proves what a prospector suggests in them, and picks a varied set."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, islice, zip_longest
from random import Random

from tqdm import tqdm

from game import State
from game.chance import draw_seed, stream
from game.coach.puzzles import Line, Puzzle
from tools.find_puzzles.prospector import Prospector

FEWEST_LINES, MOST_LINES = 8, 1000  # enough to be a puzzle, few enough to prove in a quick test
MOST_SOLVED = 0.2  # of the lines
MOST_ALIKE = 3  # puzzles with one goal and one idea
TRICKS = ("ally", "sacrifice", "pass", "recycle", "swap", "rotate", "reorder")  # what a beginner overlooks
THOUGHT = {"score": 1, "set": 1, "lead": 2, "survive": 2, "endgame": 4, "trap": 4}  # what a goal adds to the hardness


@dataclass(frozen=True)
class Find:
    puzzle: Puzzle
    game: int
    idea: tuple[str, ...]
    solved: float  # the share of its lines
    hardness: float


def find_puzzles(prospector: Prospector, games: int, count: int, seed: int, hardest: bool = False) -> list[Find]:
    """At most `count` puzzles, from easy to hard: a varied set, or the `hardest`."""
    finds, rng = list(_prospect(prospector, games, seed)), stream(seed, "choice")
    chosen = hardest_first(finds, count) if hardest else varied(finds, rng)
    redealt = ((find, prospector.without_luck(find.puzzle, rng)) for find in chosen)
    fair = (replace(find, puzzle=puzzle) for find, puzzle in redealt if puzzle)
    return sorted(islice(fair, count), key=lambda find: find.hardness)


def _prospect(prospector: Prospector, games: int, seed: int) -> Iterator[Find]:
    for game in tqdm(range(games), disable=None):
        rng = stream(seed, f"game {game}")
        for state in turn_starts(prospector, rng):
            yield from filter(None, (examine(prospector, puzzle, game) for puzzle in prospector.suggest(state, rng)))


def rated(prospector: Prospector, puzzles: Iterable[Puzzle]) -> list[Find]:
    """Puzzles that were found before, from easy to hard."""
    finds = filter(None, (examine(prospector, puzzle, 0) for puzzle in puzzles))
    return sorted(finds, key=lambda find: find.hardness)


def turn_starts(prospector: Prospector, rng: Random) -> Iterator[State]:
    """Plays one game, and yields each position in which a whole turn is to be played."""
    ring = prospector.rules.seats
    first = rng.randrange(len(ring))
    seats = [ring[(first + step) % len(ring)] for step in rng.choice(prospector.tables)]
    players = {seat: prospector.player(draw_seed(rng)) for seat in seats}
    state, last = prospector.start(seats, rng), None
    while state.turn:
        if state.turn != last and state.table.actions_left > 1:
            yield state
        last, state = state.turn, state.play(players[state.turn].choose(state.view(state.turn)))


def examine(prospector: Prospector, puzzle: Puzzle, game: int) -> Find | None:
    """Searches the whole turn. A puzzle needs every action, and has few solutions among many lines."""
    start = puzzle.rules.resume(puzzle.position)
    lines = list(islice(puzzle.lines(), MOST_LINES + 1))
    solutions = [line for line, verdict in lines if verdict == "solved"]
    if not solutions or not FEWEST_LINES <= len(lines) <= MOST_LINES or len(solutions) > MOST_SOLVED * len(lines):
        return None
    ideas = {line: tuple(prospector.describe(start, line)) for line in solutions}
    if min(map(len, ideas.values())) < start.table.actions_left:
        return None
    solution = min(solutions, key=lambda line: _tricks(ideas[line]))
    solved = len(solutions) / len(lines)
    hardness = -math.log2(solved) / 2 + _tricks(ideas[solution])
    if not any(map(prospector.is_reflex, ideas.values())):  # a reflex meets the goal with no thought
        hardness += THOUGHT.get(puzzle.goal.kind, 0)
    failed = (_end_of(start, line) for line, verdict in lines if verdict != "solved")
    hardness += prospector.depth(puzzle, [_end_of(start, line) for line in solutions], failed)
    return Find(replace(puzzle, solution=tuple(map(str, solution))), game, ideas[solution], solved, hardness)


def _end_of(state: State, line: Line) -> State:
    return reduce(State.play, line, state)


def _tricks(idea: Iterable[str]) -> int:
    return sum(word in TRICKS for word in " ".join(idea).split())


def varied(finds: list[Find], rng: Random) -> Iterator[Find]:
    """The goals take turns, and so do the ideas within a goal, the sharpest first.

    No game gives a goal twice, and no table gives two puzzles.
    """
    by_goal: dict[str, dict[tuple[str, ...], list[Find]]] = defaultdict(lambda: defaultdict(list))
    for find in sorted(finds, key=lambda find: find.solved * (1 + rng.random())):
        by_goal[find.puzzle.goal.kind][find.idea].append(find)
    seen: set[tuple[int, str]] = set()
    alike: Counter[object] = Counter()
    for find in _in_turns(_in_turns(ideas.values()) for ideas in by_goal.values()):
        goal = find.puzzle.goal.kind
        table = repr(find.puzzle.position | {"remembered": None})
        keys = {(find.game, goal), (find.game, find.puzzle.solution[0]), (find.game, table)}
        if seen.isdisjoint(keys) and alike[goal, find.idea] < MOST_ALIKE:
            seen |= keys
            alike[goal, find.idea] += 1
            yield find


def hardest_first(finds: list[Find], count: int) -> Iterator[Find]:
    """Each from another game and with another idea. No goal takes more than half of `count`."""
    seen: set[object] = set()
    goals: Counter[str] = Counter()
    for find in sorted(finds, key=lambda find: -find.hardness):
        goal = find.puzzle.goal.kind
        keys = {find.game, (goal, find.idea)}
        if seen.isdisjoint(keys) and goals[goal] < count / 2:
            seen |= keys
            goals[goal] += 1
            yield find


def _in_turns(groups: Iterable[Iterable[Find]]) -> Iterator[Find]:
    return filter(None, chain.from_iterable(zip_longest(*groups)))
