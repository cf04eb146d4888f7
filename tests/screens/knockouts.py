"""A game of three in which Fire is knocked out early, and Ice is lost before the quick search sees it."""

from positions import elements

from game import load_rules
from game.coach.review import Judged, review
from game.match import Match
from game.storage import write_record
from ui.scenes.game import play_on
from ui.scenes.replay import ReplayScene

from .staging import LONG_NAME, humans, screen

MOVES = """
fire@f1 ice@i4 wind@b8 lightning@b4 +b4 ice@h4 ice@h3 lightning@c4 lightning@d4 +b4 +c4 ice@g3 ice@g2 wind@b7 wind@b6
+c4 +d4 ice@f2 f2xf1 wind@b9 wind@a7 earth@h1 earth@g1 lightning@e3 lightning@f3 earth@f2 f2xf3 water@f8 wind@c8 +f8
+f8 water@f7 water@e7 earth@f2 +e7 e3xf2 water@g7 +e7 +g7 water@e6 wind@c9 earth@f2 earth@f3 wind@a6 wind@d9 ice@h5
ice@g6 wind@a8 pass ice@f6 earth@f4 pass ice@g4 +f4 pass earth@e4 earth@h2 pass pass
"""
LAST_OF_FIRE, BLOW = 16, 18


def knockout_game():
    match = Match(
        load_rules("elements"), humans("elements", "fire ice wind", level="maestro", names={"fire": LONG_NAME})
    )
    for move in MOVES.split():
        match.submit(move)
    return match


@screen
def elements_review_of_a_knockout(d, marked=(LAST_OF_FIRE,)):
    match, judged = knockout_game(), []
    for ply, (seat, move) in enumerate(match.moves):
        own = 0.1 * (ply < BLOW)
        judged.append(Judged(seat, move, {"fire": own, "ice": 0.4, "wind": 0.6 - own}, None, None, 0))
        if ply in (*marked, 3, 4, 9, 10, 52):
            better = next(other for other in match.view(seat, ply).legal_moves() if other != move)
            grade, loss = (None, 0.03) if ply == LAST_OF_FIRE else ("inaccuracy", 0.08)
            judged[ply] = judged[ply]._replace(grade=grade, better=better, loss=loss)
    d.app.reviews.put(match.record(), judged)
    d.app.push(table := ReplayScene(d.app, match, lambda *branch: play_on(d.app, *branch), reviewing=True))
    d.step(3)
    return table


# Fire is lost, and on its last turn spends both actions elsewhere while Wind comes within reach of its only stack.
FATAL = elements(e2="fire 1", e4="wind 1", e8="water 3", d8="water 3", f7="water 3", supply={"earth": 2, "fire": 1})
FATAL_MOVES = ("earth@h1", "earth@h2", "wind@e3", "e3xe2")


def fatal_game():
    match = Match(load_rules("elements"), humans("elements", "fire water", position=FATAL.position()))
    for move in FATAL_MOVES:
        match.submit(move)
    return match


@screen
def elements_overview_of_a_fatal_move(d):
    match = fatal_game()
    d.app.reviews.put(match.record(), list(review(match)))
    d.app.push(ReplayScene(d.app, match, lambda *branch: play_on(d.app, *branch), reviewing=True))
    d.step(3)


@screen
def elements_review_of_a_fatal_move(d):
    elements_overview_of_a_fatal_move(d)
    d.click("first_mark")


@screen
def library_of_a_knockout(d):
    write_record(knockout_game().record(), d.app.library.folder / "game.yaml")
    d.click("library")
    d.step(3)


@screen
def elements_review_of_a_move_that_serves_a_third_player(d):
    match, even = knockout_game(), {"fire": 0.3, "ice": 0.3, "wind": 0.4}
    judged = [Judged(seat, move, even, None, None, 0) for seat, move in match.moves]
    chances, better = {"fire": 0.05, "ice": 0.3, "wind": 0.65}, match.rules.parse("fire@e2")
    judged[4] = Judged("fire", match.moves[4].move, chances, "blunder", better, 0.25)
    d.app.reviews.put(match.record(), judged)
    d.app.push(table := ReplayScene(d.app, match, None, reviewing=True))
    d.step(3)
    d.click("first_mark")
    return table


@screen
def pause_after_a_knockout(d):
    position = elements("fire ice wind", e4="fire 1", e5="ice 2", h6="ice 1", b8="wind 1").position()
    table = d.sit(humans("elements", "fire ice wind", position=position))
    table.play(table.rules.parse("e4xe5"))
    d.step(3)
    d.app.unwind(2)
    d.click("menu")
