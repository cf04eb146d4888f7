"""Makes the shipped weights again: `python -m tools.train_multiuniversum`. It needs g++."""

import argparse
from pathlib import Path

from tqdm import tqdm

from game import load_rules
from game.multiuniversum.ai.chart import chart_of
from game.multiuniversum.ai.evaluator import MARGIN_WEIGHT, WEIGHTS, Network, shipped_network
from game.multiuniversum.rules import MultiuniversumRules
from tools.train_multiuniversum.bridge import Native, Style
from tools.train_multiuniversum.learner import joined_layers, split_layers
from tools.train_multiuniversum.training import GAMES_A_ROUND, Recipe, cooling, train
from tools.train_multiuniversum.variants import Variant
from tools.trainers import ROUNDS_BETWEEN_SAVES, check_options

TRIAL_GAMES = 2000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_multiuniversum", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1350, help=f"of {GAMES_A_ROUND} games each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="unfinished weights are kept beside it, as .part")
    args = parser.parse_args()
    if args.out.is_dir():
        parser.error(f"--out names a file, and {args.out} is a folder")
    check_options(parser, args.rounds, args.seed, args.out.parent)
    rules = load_rules("multiuniversum")
    assert isinstance(rules, MultiuniversumRules)
    chart, recipe, unfinished = chart_of(rules, "standard"), Recipe(), args.out.with_suffix(".part")
    native = Native()
    progress = tqdm(train(native, chart, recipe, cooling(args.rounds), args.seed), total=args.rounds, unit="round")
    for number, (weights, error) in enumerate(progress, 1):
        progress.set_postfix(error=f"{error:.4f}", refresh=False)
        if number % ROUNDS_BETWEEN_SAVES == 0 or number == args.rounds:
            Network(split_layers(weights)).save(unfinished)
    shipped, style = joined_layers(shipped_network().layers), Style(recipe.width, MARGIN_WEIGHT, 0)
    unfinished.replace(args.out)
    share = native.match(Variant(chart, players=2), (weights, style), (shipped, style), TRIAL_GAMES)
    print(f"Wrote {args.out}. It won {share:.1%} of {TRIAL_GAMES} duels with the weights that were shipped.")


if __name__ == "__main__":
    main()
