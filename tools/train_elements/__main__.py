"""Makes the shipped weights again: `python -m tools.train_elements`. It needs g++."""

import argparse
from pathlib import Path

from tqdm import tqdm

from game.elements.ai.evaluation import WEIGHTS
from tools.train_elements.training import ROUNDS, Recipe, train
from tools.trainers import ROUNDS_BETWEEN_SAVES, check_options


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_elements", description=__doc__)
    parser.add_argument("--seating", choices=ROUNDS, action="append", help="train only this network")
    parser.add_argument("--rounds", type=int, help="default: as many as the shipped network had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="a folder; unfinished weights end in .part.npz")
    args = parser.parse_args()
    check_options(parser, args.rounds, args.seed, args.out)
    for seating in args.seating or ROUNDS:
        rounds, unfinished = args.rounds or ROUNDS[seating], args.out / f"{seating}.part.npz"
        networks = tqdm(train(seating, rounds, args.seed, Recipe()), seating, total=rounds, unit="round")
        for number, network in enumerate(networks, 1):
            if number % ROUNDS_BETWEEN_SAVES == 0 or number == rounds:
                network.save(unfinished)
        unfinished.replace(args.out / f"{seating}.npz")


if __name__ == "__main__":
    main()
