"""A marked move and the better one, played out."""

from random import Random

from game.coach.review import Judged
from ui.scenes.comparison import ComparisonScene

from .staging import LONG_NAME, finished_match, humans, screen


def compare(d, setup, ply):
    """Random moves stand in for Maestro's."""
    match, rng = finished_match(setup), Random(1)
    seat, move = match.moves[ply]
    better = max(match.view(seat, ply).legal_moves(), key=lambda one: (one != move, len(str(one))))
    table = ComparisonScene(d.app, match, ply, Judged(seat, move, {}, "mistake", better, 0.1), 0.456, print)
    for side in table.sides:
        while not side.variation.is_complete:
            side.variation.extend(rng.choice(side.variation.view(side.variation.turn).legal_moves()))
    table.log.catch_up()
    d.app.push(table)
    d.step()
    d.click("first")
    return table


@screen
def elements_comparison_of_six(d):
    compare(d, humans("elements", "fire earth ice water wind lightning", names={"fire": LONG_NAME}), 24)
    d.click("last")


@screen
def multiuniversum_comparison_of_five(d):
    compare(d, humans("multiuniversum", "yellow purple red blue green", names={"yellow": LONG_NAME}), 1)
