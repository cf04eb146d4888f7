"""Playing a review's marked move again, through the real event loop."""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest
from reviews import reviewing
from screens import SCREENS
from screens.staging import finished_match, humans

from game import load_rules
from game.ai.strategist import Worth
from game.coach.hints import Hint
from game.coach.review import Judged, Rating, grade_of, loss_of, rating_of
from game.history import Change
from game.match import Match
from game.messages import Message
from tests.positions import NEARLY_OVER, elements, multiuniversum
from ui.i18n import CATALOGUE
from ui.scenes.branching import Retry, retry_of
from ui.scenes.game import play_on
from ui.scenes.playing_on import take_the_movers_seat
from ui.scenes.replay import ReplayScene
from ui.scenes.review import Review

MARKED = 3


def at_a_marked_move(d, game="multiuniversum", seats="yellow red", marks=1):
    """A review at its first mark. Gives it, the move played, the better one and the others."""
    setup = humans(game, seats)
    match = finished_match(setup)
    seat, played = match.moves[MARKED]
    better, *others = (move for move in match.view(seat, MARKED).legal_moves() if move != played)
    judged = [Judged(*one, dict.fromkeys(match.players, 0.5), None, None, 0.0) for one in match.moves]
    judged[MARKED] = judged[MARKED]._replace(grade="mistake", better=better, loss=0.12)
    for ply in [ply for ply, one in enumerate(match.moves) if one.seat == seat and ply > MARKED][: marks - 1]:
        judged[ply] = judged[ply]._replace(grade="mistake", better=match.view(seat, ply).legal_moves()[0], loss=0.11)
    d.app.reviews.put(match.record(), judged)
    d.app.push(ReplayScene(d.app, match, partial(play_on, d.app), reviewing=True))
    d.step(2)
    d.click(f"moment:{MARKED}")
    return d.scene, played, better, others


def test_retrying_a_computers_move_changes_sides(driver):
    review, *_ = at_a_marked_move(driver, "elements", "fire water")
    seat = review.playback.view.turn
    review.match.changes.append(Change(0, seat, "aprendiz"))
    driver.click("retry")
    match = driver.scene.match
    assert [one for one in match.players if match.is_human(one)] == [seat] and match.assisted
    driver.click("menu", "to_replay")
    assert driver.scene is review


def test_the_pause_menu_does_not_promise_to_keep_a_mere_try(driver):
    _, _, better, _ = at_a_marked_move(driver, "elements", "fire water")
    driver.click("retry")
    driver.make(better)
    driver.click("menu")
    assert "If you leave now, it is thrown away" in driver.words
    driver.click("to_replay")
    assert not driver.app.library.entries()


def test_a_retry_keeps_the_answer_for_the_hint(driver):
    review, _, better, _ = at_a_marked_move(driver)
    driver.click("retry")
    assert driver.scene.active and driver.scene.adviser.hint is None and "Find a better move" in driver.words
    driver.click("hint")
    assert driver.scene.adviser.hint.move == better
    driver.make(better)
    assert "That is the move" in driver.words
    driver.click("way_back")
    assert driver.scene is review


@pytest.mark.parametrize(("game", "seats"), [("elements", "fire water"), ("multiuniversum", "yellow red")])
def test_a_good_try_leads_on_to_the_next_retry_and_from_the_last_to_the_overview(driver, game, seats):
    review, played, better, _ = at_a_marked_move(driver, game, seats, marks=2)
    first, second = review.review.marked(review.playback.view.turn)
    driver.click("retry")
    driver.make(played)
    assert first == MARKED and "next_mark" not in driver.controls
    driver.click("again")
    driver.make(better)
    assert "Retry the next one" in driver.words and "again" in driver.controls
    driver.click("next_mark")
    assert "Find a better move" in driver.words and driver.app.scenes[-2] is review
    assert len(driver.scene.match.moves) == second and not driver.app.library.entries()
    driver.make(review.review.verdict(second).better)
    driver.click("next_mark")
    assert driver.showing == "OverviewDialog"


def test_trying_again_keeps_only_the_last_attempt(driver):
    _, played, better, _ = at_a_marked_move(driver)
    driver.click("retry")
    assert "again" not in driver.controls
    driver.make(played)
    told = CATALOGUE.say(driver.scene.presentation.describe(driver.scene.branching.view, played), "en")
    assert f"The same as in the game Your try: {told}" in driver.words
    driver.click("again")
    assert len(driver.scene.match.moves) == MARKED and not driver.app.library.entries()
    driver.make(better)
    assert [entry.move_count for entry in driver.app.library.entries()] == [MARKED + 1]


@pytest.mark.parametrize(
    ("way_out", "plays_on", "kept"),
    [
        (["way_back"], False, 0),
        (["menu", "to_replay"], False, 0),
        (["menu", "to_menu"], False, 0),
        (["menu", "to_menu"], True, 1),
        (["way_back"], True, 1),
    ],
)
def test_a_single_turn_tried_on_the_way_through_a_review_stays_out_of_the_library(driver, way_out, plays_on, kept):
    _, _, better, _ = at_a_marked_move(driver, "elements", "fire water")
    driver.click("retry")
    driver.make(better)
    for _ in range(4 * plays_on):
        driver.make(driver.scene.playback.view.legal_moves()[0])
    driver.click(*way_out)
    assert len(driver.app.library.entries()) == kept
    assert ("That branch is kept in the library" in driver.words) == bool(kept)


@pytest.mark.parametrize("pick", [min, max])
def test_an_attempt_of_ones_own_is_graded(driver, pick):
    review, _, better, others = at_a_marked_move(driver)
    losses = {move: loss_of(review.playback.view, move) for move in others[-4:]}
    move = pick(losses, key=losses.get)
    driver.click("retry")
    driver.make(move)
    driver.until(lambda: "weighing" not in driver.words)
    assert bool(grade_of(losses[move])) == (pick is max)
    assert (f"{int(100 * losses[move])}%" if pick is max else "A good move too") in driver.words
    drawback = review.rules.coach().drawback(review.playback.view, move, better)
    assert pick is min or str(drawback) in driver.words


def test_playing_on_from_a_review_leads_back_to_the_review(driver):
    at_a_marked_move(driver)
    driver.click("play_on")
    assert "Back to the review" in driver.words


@pytest.mark.parametrize(("began_as", "seats"), [("human", ["fire", "water"]), ("aprendiz", ["fire"])])
def test_playing_on_where_only_computers_were_left_gives_the_player_a_seat(driver, began_as, seats):
    review, *_ = at_a_marked_move(driver, "elements", "fire water")
    review.match.setup = replace(review.match.setup, players=dict.fromkeys(("fire", "water"), began_as))
    review.match.changes += [Change(0, "fire", "aprendiz"), Change(0, "water", "aprendiz")]
    driver.click("play_on")
    assert review.playback.view.turn == "fire" and driver.scene.humans() == seats


@pytest.mark.parametrize(
    ("seats", "best", "mark"),
    [
        ("fire ice wind", 0.2, "slip"),
        ("fire ice wind", 0.6, None),
        ("fire water", 0.2, "slip"),
        ("fire water", 0.5, None),
    ],
)
def test_a_try_is_a_slip_by_the_reviews_own_measure(monkeypatch, seats, best, mark):
    view = elements(seats, e2="fire 1").view("fire")
    better, tried, *_ = view.legal_moves()
    strategist = SimpleNamespace(weigh=lambda *_: {better: Worth(best), tried: Worth(best - 0.04)})
    monkeypatch.setattr(type(view.rules), "strategist", lambda _: strategist)
    assert rating_of(view, tried) == (better, pytest.approx(0.04), mark, 0, best)


@pytest.mark.parametrize(
    ("seats", "chance", "loss", "narrower", "mark"),
    [
        ("fire water", 0.99, 0.01, 0.05, "waste"),
        ("fire water", 0.99, -0.005, 0.05, "waste"),
        ("fire water", 0.99, 0.01, 0.03, None),
        ("fire water", 0.8, 0.01, 0.3, None),
        ("fire water", 0.99, 0.06, 0.3, "inaccuracy"),
        ("fire ice wind", 0.99, 0.01, 0.3, None),
    ],
)
def test_a_move_that_narrows_a_safe_win_of_a_duel_is_wasteful(monkeypatch, seats, chance, loss, narrower, mark):
    view = elements(seats, e2="fire 1").view("fire")
    better, tried, *_ = view.legal_moves()
    worth = {better: Worth(chance, 0.5), tried: Worth(chance - loss, 0.5 - narrower)}
    monkeypatch.setattr(type(view.rules), "strategist", lambda _: SimpleNamespace(weigh=lambda *_: worth))
    rating = rating_of(view, tried)
    assert (rating.best, rating.mark) == (better, mark)
    assert rating.waste == pytest.approx(narrower if mark == "waste" else 0)


@pytest.mark.parametrize(("in_the_game", "is_better"), [(0.19, True), (0.08, False)])
def test_a_marked_try_is_credited_if_it_clearly_beats_the_move_played(driver, in_the_game, is_better):
    *_, others = at_a_marked_move(driver)
    driver.click("retry")
    branching = driver.scene.branching
    branching.retry = branching.retry._replace(loss=in_the_game)
    branching._ratings[(others[0],)] = Rating(others[1], 0.06, "inaccuracy")
    branching._drawbacks[(others[0],)] = Message("branch.worse.body")
    driver.make(others[0])
    assert ("Better than in the game" in driver.words) == is_better


def test_a_retry_handed_to_a_computer_is_not_said_to_count(driver):
    at_a_marked_move(driver)
    driver.click("retry", "menu")
    seat = driver.scene.match.turn
    driver.scene.players[seat] = "aprendiz"
    driver.redraw()
    assert "This is a retry" in driver.words and "assisted" not in driver.words


def test_a_try_that_slips_is_not_called_good(driver):
    *_, others = at_a_marked_move(driver)
    driver.click("retry")
    driver.scene.branching._ratings[(others[0],)] = Rating(others[1], 0.045, "slip")
    driver.scene.branching._drawbacks[(others[0],)] = ""
    driver.make(others[0])
    assert "Slip: \N{MINUS SIGN}4%" in driver.words


def test_a_trys_drawback_goes_once_the_next_action_may_have_mended_it(driver):
    *_, others = at_a_marked_move(driver)
    driver.click("retry")
    table = driver.scene
    table.branching._ratings[(others[0],)] = Rating(others[1], 0.1, "mistake")
    table.branching._drawbacks[(others[0],)] = "It lacks an ally."
    driver.make(others[0])
    assert "It lacks an ally." in driver.words and table.active
    table.play(table.playback.view.legal_moves()[0])
    table.hurry()
    driver.redraw()
    assert "Your try began with" in driver.words and "It lacks an ally." not in driver.words


def test_a_warning_does_not_take_the_place_of_a_trys_verdict(driver):
    SCREENS["multiuniversum_retry_with_a_warning"](driver)
    assert "Careful" in driver.words and "Try again" in driver.words


def test_a_branch_does_not_wait_for_the_review_which_goes_on_afterwards(driver, monkeypatch):
    table, _ = reviewing(driver, monkeypatch, set())
    coach, asked = driver.app.coach, []
    first = coach.submit()
    first.done = lambda: False
    first.items.append(Judged(*table.match.moves[0], {"fire": 0.5, "water": 0.5}, None, None, 0))
    job = SimpleNamespace(items=[], done=lambda: False)
    monkeypatch.setattr(coach, "cancel", lambda: asked.append("cancel"))
    monkeypatch.setattr(coach, "submit", lambda _function, _record, start: asked.append(start) or job)
    table.play_on = partial(play_on, driver.app)
    driver.click("from_start", "play_on")
    assert asked == ["cancel"]
    driver.click("way_back")
    assert asked == ["cancel", 1] and not table.review.is_done


def test_giving_a_retry_up_is_not_said_to_count(driver):
    at_a_marked_move(driver)
    driver.click("retry", "menu")
    driver.click(next(key for key in driver.controls if key.startswith("give_up")))
    assert "The game ends." in driver.words and "loss" not in driver.words


def test_a_branch_in_which_no_human_moved_is_not_kept(driver):
    at_a_marked_move(driver)
    driver.click("play_on")
    table = driver.scene
    table.hand_over(table.match.turn, "aprendiz")
    driver.until(lambda: len(table.match.moves) > MARKED and table.playback.is_settled)
    assert driver.app.library.entries()
    driver.click("way_back")
    assert not driver.app.library.entries()


@pytest.mark.parametrize(("top", "title"), [("tide_pool", "Blunder"), ("black_star", "That is the move!")])
def test_a_retry_of_a_reorder_is_graded_by_the_order_too(driver, top, title):
    stacks = [["tide_pool", "black_star"], [], [], ["titan_graves"], ["quartz_cave"]]
    state = multiuniversum(hand="c02", stacks=stacks, actions_left=1)
    match = Match(state.rules, humans("multiuniversum", "yellow red", position=state.position()))
    reorder, played = map(state.rules.parse, ("ability c02 1", "pass"))
    play_on(driver.app, match, Retry(played, Hint(reorder, Message("hint.forced")), lambda: match))
    table = driver.scene
    match.submit(reorder)
    orders = {move.portals[0]: move for move in match.view("yellow").legal_moves()}
    rating = Rating(orders["black_star"], *((0.4, "blunder") if top == "tide_pool" else (0, None)))
    table.branching._jobs[reorder, orders[top]] = SimpleNamespace(done=lambda: True, result=lambda: rating)
    match.submit(orders[top])
    assert table.branching.collect() and CATALOGUE.say(table.branching._current_note().title, "en").startswith(title)


def test_the_pause_menu_does_not_call_a_branch_a_retry(driver):
    at_a_marked_move(driver, "elements", "fire water")
    driver.click("play_on", "menu")
    assert "The library keeps it once you move in it" in driver.words and "This is a retry" not in driver.words


@pytest.mark.parametrize("first", ["fire@c7", "fire@b7"])
@pytest.mark.parametrize("kills", [False, True])
def test_a_well_begun_turn_of_elements_is_graded_by_its_second_action_too(driver, first, kills):
    state = elements(e2="fire 1", e8="water 1", c6="fire 1", b8="wind 1")
    match, parse = Match(state.rules, humans("elements", "fire water", position=state.position())), state.rules.parse
    kill, hint = parse(f"{first[-2:]}xb8"), Hint(parse("fire@c7"), Message("hint.forced"))
    line = parse(first), kill if kills else parse("fire@f1")
    play_on(driver.app, match, Retry(parse("fire@e3"), hint, lambda: match))
    branching = driver.scene.branching
    for moves, rating in (
        (line[:1], Rating(hint.move, 0, None)),
        (line, Rating(kill, 0.3, None if kills else "blunder")),
    ):
        branching._jobs[moves] = SimpleNamespace(done=lambda: True, result=lambda rating=rating: rating)
        match.submit(moves[-1])
        branching.collect()
    _, title, body, _ = (CATALOGUE.say(part, "en") for part in branching._current_note())
    assert title.startswith("Blunder" if not kills else "That is" if first == "fire@c7" else "A good move")
    assert body.startswith("And you followed it up well" if kills else "A good start")
    assert ("chance to wipe out Wind" in body) != kills


@pytest.mark.parametrize(("sealed", "kept", "told"), [("black_star", 1, "It wins the game."), ("", 0, "not enough")])
def test_a_retry_that_ends_the_game_is_kept_only_if_it_wins(driver, sealed, kept, told):
    state = multiuniversum(hand="c05 c11", tools="c08", stacks=NEARLY_OVER)
    position = state.position() | {"sealed": {"yellow": sealed.split(), "red": [] if sealed else ["black_star"]}}
    match = Match(state.rules, humans("multiuniversum", "yellow red", position=position))
    seal, played = map(state.rules.parse, ("seal c05", "pass"))
    play_on(driver.app, match, Retry(played, Hint(seal, Message("hint.forced")), lambda: match))
    table = driver.scene
    table.play(seal)
    driver.until(lambda: table.playback.is_settled)
    assert told in driver.app.frame.say(table.branching._current_note().body)
    driver.step(5)
    assert (driver.showing == "ResultDialog") == bool(kept)  # though the rival is a human too
    driver.app.unwind()
    assert len(driver.app.library.entries()) == kept


def test_the_hint_of_a_retry_goes_on_as_the_review_did(driver):
    state, parse = elements(e2="fire 1", e8="water 1"), load_rules("elements").parse
    match = Match(state.rules, humans("elements", "fire water", position=state.position()))
    verdict = Judged("fire", parse("+e2"), {}, "mistake", parse("fire@e3"), 0.1, parse("earth@h1"))
    play_on(driver.app, match, retry_of(state.view("fire"), verdict, lambda: match))
    driver.redraw()
    driver.make(verdict.better)
    driver.click("hint")
    assert driver.scene.adviser.hint.move == verdict.sequel
    driver.make(verdict.sequel)
    assert "That is the move!" in driver.words


def test_a_forced_pass_does_not_take_away_the_verdict_on_a_try(driver):
    supply = dict.fromkeys(("earth", "lightning"), 0) | {"fire": 1}
    state, parse = elements(e2="fire 1", e8="water 1", supply=supply, actions=1), load_rules("elements").parse
    match = Match(state.rules, humans("elements", "fire water", position=state.position()))
    play_on(driver.app, match, Retry(parse("+e2"), Hint(parse("fire@e3"), Message("hint.forced")), lambda: match))
    driver.redraw()
    for move in ("fire@e3", "water@e7", "water@d8"):
        driver.make(parse(move))
    driver.until(lambda: len(match.moves) == 4 and driver.scene.playback.is_settled)
    assert "That is the move!" in driver.words and "Try again" in driver.words


def test_the_review_of_a_branch_is_about_the_seat_in_which_the_human_played_on(driver):
    original = finished_match(humans("elements", "fire water"))
    original.changes.append(Change(0, "water", "aprendiz"))
    branch = original.branch(1, driver.app.thinker)
    take_the_movers_seat(branch)
    branch.submit(branch.view("water").legal_moves()[0])
    branch.give_up("water")
    assert Review(branch, driver.app.coach, driver.app.reviews).seat == "water"
