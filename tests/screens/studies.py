"""Results, replays and reviews."""

import pygame

from game import load_rules
from game.coach.hints import Mark, hint
from game.coach.review import Judged, grade_of
from game.house_rules import with_house_rules
from game.messages import Message
from game.setup import HUMAN, Setup
from tests.positions import elements

from .staging import LONG_NAME, fill_library, finish, humans, moves_of, screen

_reviews = {}  # a seeded game always gets the same one, so only the first screen that shows it waits for it


@screen
def elements_duel_result(d):
    finish(d, Setup("elements", {"fire": HUMAN, "water": "journeyman"}, seed=3, names={"fire": LONG_NAME}), "random")


@screen
def elements_knockout_result(d):
    position = elements(e4="fire 3", e3="fire 1", e2="fire 2", e5="water 1").position()
    d.sit(Setup("elements", {"fire": HUMAN, "water": "maestro"}, position=position), ["e4xe5"])
    d.until(lambda: d.showing == "ResultDialog")


@screen
def multiuniversum_finished(d):
    multiuniversum_sets_result(d)
    d.click("see_table")


@screen
def multiuniversum_finished_in_a_tie_of_five(d):
    passed_out(d, "yellow purple red blue green")
    d.click("see_table")


@screen
def elements_result(d):
    finish(d, humans("elements", "fire earth ice water wind lightning", names={"fire": LONG_NAME}), "random")


def short_duel(tokens):
    position = load_rules("elements").start(["fire", "water"]).position()
    position["supply"] = dict.fromkeys(position["supply"], tokens)
    return humans("elements", "fire water", position=position)


def review(d, setup, player="random", relieved=()):
    finish(d, setup, player, relieved)
    record = d.scene.match.record()
    d.app.reviews.put(record, _reviews.get(record.moves, ()))
    d.click("review")
    d.until(lambda: d.scene.review.is_done)
    _reviews[record.moves] = d.scene.review.judged
    d.click(f"moment:{d.scene.review.costliest()[0]}")


@screen
def elements_review(d):
    review(d, short_duel(tokens=3))


@screen
def multiuniversum_sets_result(d):
    finish(d, humans("multiuniversum", "yellow red green", names={"yellow": LONG_NAME}), "aprendiz")


@screen
def multiuniversum_duel_result(d):
    finish(
        d, humans("multiuniversum", "purple blue", names={"blue": LONG_NAME}, options={"scoring": "deadly"}), "aprendiz"
    )


def passed_out(d, seats):
    table = d.sit(humans("multiuniversum", seats, names={"yellow": LONG_NAME}))
    while table.match.turn:
        table.match.submit("pass") if table.match.is_human(table.match.turn) else table.match.poll()
    table.refresh()
    d.until(lambda: d.showing == "ResultDialog")


@screen
def multiuniversum_result_of_a_tie_of_three(d):
    passed_out(d, "yellow red green")


@screen
def multiuniversum_solo_result(d):
    passed_out(d, "yellow")


@screen
def multiuniversum_review(d):
    review(d, humans("multiuniversum", "yellow red green", options={"short": True}), "aprendiz")


@screen
def elements_review_summary(d):
    elements_review(d)
    d.click("overview")


@screen
def multiuniversum_review_summary(d):
    multiuniversum_review(d)
    d.click("overview")


@screen
def multiuniversum_review_of_scores(d):
    multiuniversum_review_summary(d)
    d.click("graph:score")


@screen
def multiuniversum_result(d):
    finish(
        d,
        humans("multiuniversum", "yellow purple red blue green", options={"scoring": "deadly", "short": True}),
        "aprendiz",
    )


@screen
def multiuniversum_replay(d):
    fill_library(d)
    d.click("library")
    index = next(i for i, entry in enumerate(d.scene.entries) if entry.game == "multiuniversum" and entry.result)
    d.click(f"replay:{index}", "last", "previous")


@screen
def multiuniversum_retry(d):
    multiuniversum_review(d)
    d.click("retry")


@screen
def multiuniversum_retry_pause(d):
    multiuniversum_retry(d)
    d.click("menu")


@screen
def elements_shared_result(d):
    finish(d, short_duel(tokens=1), "random")


@screen
def multiuniversum_review_of_five(d):
    review(d, humans("multiuniversum", "yellow purple red blue green", options={"short": True}), "aprendiz")


@screen
def elements_result_after_a_hand_over(d):
    setup = humans("elements", "fire earth water wind", names={"earth": LONG_NAME})
    finish(d, setup, "random", ["earth"])


@screen
def elements_result_of_six_after_a_hand_over(d):
    setup = humans("elements", "fire earth ice water wind lightning", names={"earth": LONG_NAME})
    finish(d, setup, "random", ["earth"])


@screen
def multiuniversum_result_after_a_hand_over(d):
    setup = humans("multiuniversum", "yellow purple red blue green", options={"short": True}, names={"red": LONG_NAME})
    finish(d, setup, "aprendiz", ["red"])


@screen
def multiuniversum_review_after_a_hand_over(d):
    setup = humans("multiuniversum", "yellow red green", options={"short": True}, names={"red": LONG_NAME})
    review(d, setup, "aprendiz", ["red"])
    d.click("overview")


@screen
def multiuniversum_review_summary_of_five(d):
    multiuniversum_review_of_five(d)
    d.click("overview")


@screen
def multiuniversum_review_summary_of_five_after_a_hand_over(d):
    setup = humans("multiuniversum", "red yellow purple blue green", options={"short": True}, names={"red": LONG_NAME})
    review(d, setup, "aprendiz", ["red"])
    d.click("overview", "reviewed:red")


@screen
def elements_review_summary_of_six(d):
    """Its judgements are made up, since real ones take a minute."""
    setup = humans("elements", "fire earth ice water wind lightning", names={"earth": LONG_NAME})
    finish(d, setup, "random", ["fire"], hints_every=2)
    match, judged = d.scene.match, []
    for ply, (seat, move) in enumerate(match.moves):
        weights = {one: 1 + score**2 for one, score in match.view(None, ply + 1).scores().items()}
        chances, loss = {one: weight / sum(weights.values()) for one, weight in weights.items()}, 0.06 * (ply % 6 == 1)
        loss = loss or 0.04 * (ply % 12 == 8)  # a slip
        judged.append(Judged(seat, move, chances, grade_of(loss), move if loss else None, loss))
    d.app.reviews.put(match.record(), judged)
    d.click("review")


@screen
def elements_review_with_hinted_moves(d):
    elements_review_summary_of_six(d)
    d.click("from_start")


@screen
def elements_review_of_a_stand_ins_move(d):
    elements_review_summary_of_six(d)
    d.click("from_start")
    table = d.scene
    table.jump(next(ply for ply in table.review.stood_in if table.review.verdict(ply)))
    d.redraw()


@screen
def multiuniversum_retry_tried(d):
    multiuniversum_retry(d)
    d.make(d.scene.branching.retry.played)


@screen
def multiuniversum_retry_found(d):
    multiuniversum_retry(d)
    d.make(d.scene.branching.retry.advice.move)


@screen
def multiuniversum_retry_with_a_warning(d):
    multiuniversum_retry_tried(d)
    words = Message("multiuniversum.warning.quiet", count=4)
    d.scene.adviser.warnings = [Mark(words, ("end",))]
    d.redraw()


@screen
def multiuniversum_retry_among_four_with_two_warnings(d):
    review(d, humans("multiuniversum", "yellow purple red blue", options={"short": True}), "aprendiz")
    d.click("retry")
    d.make(d.scene.branching.retry.played)
    d.until(lambda: d.scene.active)
    outcome = Message(
        "multiuniversum.warning.loss", yours=6, best=10, crowd=True, rival=d.scene.rules.seat_name("blue")
    )
    names = {"portal": d.scene.rules.portals["tide_pool"].name, "rival": d.scene.rules.seat_name("red")}
    words = Message("multiuniversum.warning.rival_seal", outcome=outcome, in_hand=False, **names)
    d.scene.adviser.warnings = [Mark(words, ("end",))] * 2
    d.redraw()


@screen
def multiuniversum_review_of_an_easy_solo(d):
    review(d, humans("multiuniversum", "blue", level="aprendiz", options={"short": True}), "aprendiz")
    d.scene.jump(next(ply for ply, one in enumerate(d.scene.review.judged) if one.waste))
    d.redraw()


@screen
def multiuniversum_review_summary_of_an_easy_solo(d):
    multiuniversum_review_of_an_easy_solo(d)
    d.click("overview")


@screen
def multiuniversum_review_summary_of_a_rout(d):
    """The winner's wasteful moves and the loser's slips have a column each."""
    review(d, humans("multiuniversum", "purple blue", names={"blue": LONG_NAME}, options={"short": True}), "aprendiz")
    judged = d.scene.review.judged = list(d.scene.review.judged)
    judged[0] = judged[0]._replace(grade=None, better=judged[0].move, loss=0.03, waste=0)
    judged[4] = judged[4]._replace(grade=None, better=judged[4].move, loss=0, waste=0.05)
    d.click("overview")


@screen
def elements_review_of_a_kingmakers_move(d):
    setup = humans("elements", "fire ice wind", names={"fire": LONG_NAME})
    finish(d, setup, "random")
    match = d.scene.match
    turn = max(ply for ply, played in enumerate(match.moves[:-1]) if played.seat == "fire")
    judged = [
        Judged(seat, move, {"fire": 0, "ice": float(ply < turn), "wind": float(ply >= turn)}, None, None, 0)
        for ply, (seat, move) in enumerate(match.moves)
    ]
    d.app.reviews.put(match.record(), judged)
    d.click("review", f"moment:{turn}")


@screen
def multiuniversum_review_of_a_swing(d, as_the_turn_begins=False):
    finish(d, humans("multiuniversum", "yellow red green", names={"yellow": LONG_NAME}), "aprendiz")
    match = d.scene.match
    turn = max(ply for ply, (seat, move) in enumerate(match.moves) if (seat, move.kind) == ("yellow", "seal"))
    while as_the_turn_begins and match.moves[turn].seat == "yellow":
        turn -= 1
    judged = [
        Judged(
            seat,
            move,
            {"yellow": 0.2 + 0.6 * (ply >= turn), "red": 0.7 - 0.6 * (ply >= turn), "green": 0.1},
            None,
            None,
            0,
        )
        for ply, (seat, move) in enumerate(match.moves)
    ]
    d.app.reviews.put(match.record(), judged)
    d.click("review", f"moment:{turn}")


@screen
def multiuniversum_review_of_a_hand_that_was_ready(d):
    multiuniversum_review_of_a_swing(d, as_the_turn_begins=True)


@screen
def multiuniversum_review_summary_of_a_hand_that_was_ready(d):
    multiuniversum_review_of_a_hand_that_was_ready(d)
    d.key(pygame.K_ESCAPE)


@screen
def elements_result_of_a_tie_that_two_won(d):
    cells = {"e2": "fire 1", "h5": "ice 1", "b8": "wind 1", "h2": "earth 1"}
    position = elements("fire ice wind", supply=0, **cells).position()
    d.sit(humans("elements", "fire ice wind", position=position))
    d.until(lambda: d.showing == "ResultDialog")
    assert "players whose allies hold most cells" in d.words or "quienes tienen más casillas" in d.words


@screen
def multiuniversum_review_of_a_missed_recycle(d):
    finish(d, humans("multiuniversum", "yellow red green", options={"short": True}), "aprendiz")
    match, chances = d.scene.match, {"yellow": 0.4, "red": 0.3, "green": 0.3}
    judged = [Judged(seat, move, chances, None, None, 0) for seat, move in match.moves]
    ply, better = next(
        (ply, other)
        for ply, (seat, move) in reversed([*enumerate(match.moves)])
        for other in match.view(seat, ply).legal_moves()
        if seat == "yellow" and other.taken and other != move
    )
    judged[ply] = judged[ply]._replace(grade="mistake", better=better, loss=0.15)
    d.app.reviews.put(match.record(), judged)
    d.click("review", f"moment:{ply}")
    return better


@screen
def multiuniversum_hand_laid_open(d):
    finish(d, Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, seed=1), "random")
    d.click("see_table", "lab:red")


def level_on_cells(d):
    """Fire trails Ice on the tie-break, and an attack on d7 would narrow the gap."""
    board = {"e2": "fire 1", "h5": "ice 1", "d6": "earth 1", "d7": "water 1", "e8": "water 1", "b4": "lightning 1"}
    start = elements("fire ice", **board, f7="water 1", supply=0).position()
    d.sit(humans("elements", "fire ice", position=start, names={"ice": LONG_NAME}))


@screen
def elements_level_on_cells(d):
    level_on_cells(d)
    d.scene.adviser.give(hint(d.scene.playback.view))
    d.redraw()


@screen
def multiuniversum_result_with_house_rules(d):
    rules = with_house_rules(load_rules("multiuniversum"), {"actions": 4, "hand": 5, "empty_stacks": 2})
    setup = humans("multiuniversum", "yellow red", options={"scoring": "deadly", "short": True})
    d.sit(setup, moves_of(setup, rules=rules), rules).match.mark_assisted()
    d.until(lambda: d.showing == "ResultDialog")
