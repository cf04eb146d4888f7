"""Reviews at a turning point that no move is to blame for."""

from game.coach.review import Judged
from ui.scenes.replay import ReplayScene

from .staging import LONG_NAME, finished_match, humans, screen

CARDS = humans("multiuniversum", "yellow red green", names={"yellow": LONG_NAME})


def _review_swing(d, match, turn, riser, faller):
    rest = dict.fromkeys(match.players, 0.1)
    judged = [
        Judged(seat, move, rest | {riser if ply >= turn else faller: 0.8}, None, None, 0)
        for ply, (seat, move) in enumerate(match.moves)
    ]
    d.app.reviews.put(match.record(), judged)
    d.app.push(ReplayScene(d.app, match, None, reviewing=True))
    d.step(2)
    d.click(f"moment:{turn}")


@screen
def multiuniversum_review_of_a_hand_that_ends_the_game(d):
    match = finished_match(CARDS, "aprendiz")
    last = match.moves[-1].seat
    turn = max(ply for ply, played in enumerate(match.moves) if played.seat != last)
    _review_swing(d, match, turn, *(seat for seat in match.players if seat != last))


@screen
def multiuniversum_review_of_a_swing_at_a_pass(d):
    match = finished_match(CARDS, "random")
    turn = next(ply for ply, (seat, move) in enumerate(match.moves) if ply and (seat, move.kind) == ("yellow", "pass"))
    _review_swing(d, match, turn, "yellow", "green")


@screen
def elements_review_of_a_swing_that_changes_the_standing(d):
    setup = humans("elements", "fire ice wind", names={"fire": LONG_NAME})
    match = finished_match(setup, "aprendiz")
    turn = max(ply for ply, (seat, move) in enumerate(match.moves) if seat == move.element == "fire")
    _review_swing(d, match, turn, "fire", "ice")
