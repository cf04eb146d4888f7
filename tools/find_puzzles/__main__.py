"""Writes the puzzles of a game to assets/puzzles: `python -m tools.find_puzzles GAME`."""

import argparse
import hashlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game import load_rules, paths
from game.coach.puzzles import HARDEST, PuzzleEntry, load_puzzles
from game.coach.studies import FORMAT
from game.reading import dump
from tools.find_puzzles.elements import ElementsProspector
from tools.find_puzzles.multiuniversum import MultiuniversumProspector
from tools.find_puzzles.prospector import Prospector
from tools.find_puzzles.search import Find, find_puzzles, rated

PROSPECTORS: dict[str, type[Prospector]] = {"elements": ElementsProspector, "multiuniversum": MultiuniversumProspector}
COUNT = 36


def entries(finds: list[Find]) -> Iterator[dict[str, object]]:
    """An id comes from the puzzle itself, so progress that a player has saved never passes to another puzzle."""
    for rank, find in enumerate(finds):
        puzzle = find.puzzle
        digest = hashlib.sha256(repr((puzzle.position, puzzle.goal)).encode()).hexdigest()[:6]
        entry = PuzzleEntry(
            id=puzzle.id or f"{puzzle.goal.kind}-{digest}",
            difficulty=1 + HARDEST * rank // len(finds),
            goal=puzzle.goal.kind,
            amount=puzzle.goal.amount,
            target=puzzle.goal.target,
            solution=puzzle.solution,
            position=puzzle.position,
        )
        yield entry.model_dump(exclude_defaults=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.find_puzzles", description="Finds puzzles in self-play.")
    parser.add_argument("game", choices=PROSPECTORS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--count", type=int, default=COUNT, help="the most puzzles to keep")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="the shipped file, unless given")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--rate", action="store_true", help="find none, and rate and order the shipped ones anew")
    way.add_argument("--harder", action="store_true", help="keep the shipped ones, and add the hardest that are found")
    chosen = parser.parse_args(arguments)
    shipped = paths.ASSETS / "puzzles" / f"{chosen.game}.yaml"
    file = chosen.out or shipped
    if min(chosen.games, chosen.count) < 1:
        parser.error("--games and --count must be at least 1")
    if file.is_dir() or not file.parent.is_dir():
        parser.error(f"--out names a file in a folder that exists, and {file} is none")
    prospector = PROSPECTORS[chosen.game](load_rules(chosen.game))
    finds, heading = list[Find](), list[str]()
    if chosen.rate or chosen.harder:
        finds = rated(prospector, load_puzzles(chosen.game))
        heading = [line for line in shipped.read_text("utf-8").splitlines() if line.startswith("#")]
    if not chosen.rate:
        known = [find.puzzle.position for find in finds]
        found = find_puzzles(prospector, chosen.games, chosen.count, chosen.seed, chosen.harder)
        finds = sorted(finds + [one for one in found if one.puzzle.position not in known], key=lambda one: one.hardness)
        flags = f" --count {chosen.count}" * (chosen.count != COUNT) + " --harder" * chosen.harder
        heading.append(f"# Written by: {parser.prog} {chosen.game} --games {chosen.games} --seed {chosen.seed}{flags}")
    if not finds:
        parser.exit(1, f"No puzzle was found, so {file} is left as it is. Try more --games.\n")
    file.write_text("\n".join([*heading, dump({"format": FORMAT, "puzzles": [*entries(finds)]})]), "utf-8")
    print(f"{len(finds)} puzzles in {file}:", dict(Counter(find.puzzle.goal.kind for find in finds)))


if __name__ == "__main__":
    main()
