"""Reviews of games in which Fire goes on expanding while its allies wait."""

from game import load_rules
from game.coach.review import Judged, grade_of
from game.match import Match
from ui.scenes.replay import ReplayScene

from .staging import humans, screen

DUEL, CROWD = "fire water", "fire ice water wind lightning"
OPENINGS = {
    DUEL: "fire@d2 water@f8 fire@e2 fire@f1 water@e8 water@d9 fire@e3 fire@f2",
    CROWD: "fire@e2 ice@h5 water@e8 wind@b8 lightning@b5 fire@e3 fire@d2",
}


def leaving_allies_out(seats, losses):
    match = Match(load_rules("elements"), humans("elements", seats, level="maestro"))
    for move in OPENINGS[seats].split():
        match.submit(move)
    while match.turn:
        match.submit(match.view(match.turn).legal_moves()[0])
    chances, better = dict.fromkeys(match.players, 1 / len(match.players)), match.rules.parse("earth@h2")
    judged = [Judged(seat, move, chances, None, None, 0) for seat, move in match.moves]
    for ply, loss in losses.items():
        judged[ply] = judged[ply]._replace(grade=grade_of(loss), better=better, loss=loss)
    return match, judged


@screen
def elements_review_with_a_habit(d, seats=DUEL, decided_at=10_000):
    match, judged = leaving_allies_out(seats, {6: 0.1, 7: 0.2} if seats == DUEL else {5: 0.1, 6: 0.2})
    sure = dict.fromkeys(match.players, 0) | {"water": 1}
    judged[decided_at:] = [one._replace(chances=sure) for one in judged[decided_at:]]
    d.app.reviews.put(match.record(), judged)
    d.app.push(ReplayScene(d.app, match, None, reviewing=True))
    d.until(lambda: "habit" in d.controls)


@screen
def elements_review_of_five_with_a_habit(d):
    elements_review_with_a_habit(d, CROWD)


@screen
def elements_review_decided_early(d):
    elements_review_with_a_habit(d, DUEL, 19)


@screen
def elements_review_of_five_decided_early(d):
    elements_review_with_a_habit(d, CROWD, 30)


@screen
def elements_review_of_another_element_on_the_same_cell(d):
    moves = ["fire@e2", "water@e8", "earth@h2", "earth@g2", "+e8", "water@e7", "fire@f2"]
    match = d.sit(humans("elements", "fire water"), moves).match
    match.give_up("water")
    judged = [Judged(*played, {"fire": 0.6, "water": 0.4}, None, None, 0) for played in match.moves]
    judged[-1] = judged[-1]._replace(grade="mistake", better=match.rules.parse("earth@f2"), loss=0.12)
    d.app.reviews.put(match.record(), judged)
    d.app.push(table := ReplayScene(d.app, match, None, reviewing=True))
    d.step(2)
    d.click("from_start")
    table.jump(len(moves) - 1)
    d.redraw()
