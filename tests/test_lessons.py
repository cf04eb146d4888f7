"""Plays every tutorial through, along every path that it accepts."""

from functools import cache

import pytest

from game import load_rules
from game.coach.lessons import load_tutorial
from game.match import Match
from game.messages import LANGUAGES
from game.registry import GAMES

LONGEST_SAY = 230
WORDS_A_MINUTE, SECONDS_A_MOVE = 180, 5
FIXED_POINTS = {
    "elements": {"status", "pass", "log", "hint", "undo", "rules"},
    "multiuniversum": {"status", "pass", "log", "hint", "undo", "rules", "hand", "deck", "discard", "played", "end"},
}

tutorial = cache(load_tutorial)
every_game = pytest.mark.parametrize("game", GAMES)


@cache
def walk(game):
    """Each step with its lesson and a state in which it can come up, then each state that an accepted move gives."""
    visits, moved = [], []
    for lesson in tutorial(game).lessons:
        states = [lesson.setup.start(load_rules(game))]
        for step in lesson.steps:
            visits += [(lesson, step, state) for state in states]
            if step.waits:
                states = [state.play(move) for state in states for move in state.legal_moves() if step.accepts(move)]
                moved += states
            for reply in step.replies:
                assert all(state.turn not in (lesson.seat, None) for state in states), step.say.en
                states = [state.play(reply) for state in states]
    return visits, moved


def note(step, language):
    return " ".join(getattr(part, language) for part in (step.say, step.do) if part)


def on_the_table(state, seat):
    position = state.position()
    if position["game"] == "elements":
        kinds = {"cell": state.rules.board.cells, "seat": state.rules.seats, "element": state.rules.controlled(seat)}
    else:
        portals = [place for place, stack in enumerate(position["stacks"], 1) if stack]
        kinds = {"card": position["hands"][seat], "transformer": range(1, 6), "portal": portals, "lab": state.order}
    return FIXED_POINTS[position["game"]] | {f"{kind}:{one}" for kind, things in kinds.items() for one in things}


@every_game
def test_every_accepted_path_leads_on(game):
    visits, _ = walk(game)
    assert len({id(step) for _, step, _ in visits}) == sum(len(lesson.steps) for lesson in tutorial(game).lessons)
    for lesson, step, state in visits:
        assert state.turn in (lesson.seat, None), step.say.en
        if step.waits:
            assert any(map(step.accepts, state.legal_moves())), step.say.en
            assert len(state.legal_moves()) > 1, "the table would make a forced pass by itself"


@every_game
def test_a_step_points_at_what_is_there_and_accepts_what_it_points_at(game):
    for lesson, step, state in walk(game)[0]:
        assert step.points, step.say.en
        assert set(step.points) <= on_the_table(state, lesson.seat), step.say.en
        pointed = {point.partition(":")[2] for point in step.points if point.startswith(("card:", "cell:"))}
        accepted = " ".join(str(move) for move in state.legal_moves() if step.accepts(move))
        assert not step.waits or all(thing in accepted for thing in pointed), step.say.en


@every_game
def test_the_texts_are_short_and_translated_and_most_steps_are_doing(game):
    steps = [step for lesson in tutorial(game).lessons for step in lesson.steps]
    for step in steps:
        assert step.say.en != step.say.es
        assert all(len(note(step, language)) <= LONGEST_SAY for language in LANGUAGES), step.say.en
        assert bool(step.do and step.do.en != step.do.es) == step.waits
        assert not step.waits or step.say != step.wrong
        assert step.wrong.en != step.wrong.es
    assert all(bool(lesson.recap) == lesson.steps[-1].waits for lesson in tutorial(game).lessons)
    doing = sum(step.waits for step in steps)
    assert doing > 2 * (len(steps) - doing)
    for language in LANGUAGES:
        words = sum(len(note(step, language).split()) for step in steps)
        assert words / WORDS_A_MINUTE + doing * SECONDS_A_MOVE / 60 < 10


def test_the_elements_tutorial_covers_the_game():
    states = walk("elements")[1]
    events = [event for state in states for event in state.events]
    assert {event.kind for event in events} == {"enter", "expand", "build", "attack", "death", "out", "pass"}
    assert {event.numbers for event in events if event.kind == "attack"} == {(1, 1), (1, 2), (2, 1), (3, 1), (3, 2)}
    assert {state.rules.seating(state.order) for state in states} == {"opposite", "asymmetric", "adjacent"}
    assert {state.result().ending for state in states if state.result()} == {"last_standing", "all_passed"}
    assert (states[-1].result().scores, states[-1].result().winners) == ({"fire": 7, "water": 6}, {"fire"})


def test_the_multiuniversum_tutorial_covers_the_game():
    visits, states = walk("multiuniversum")
    events = [event for state in states for event in state.events]
    opening = [move for step in tutorial("multiuniversum").lessons[0].steps for move in step.moves]
    assert [move.split()[0] for move in opening] == ["tool", "move", "seal"]
    assert {event.kind for event in events} >= {"search", "recycle", "discard", "pass", "order", "drop", "keep"}
    abilities = {event.things[1] for event in events if event.kind == "ability"}
    assert abilities == {"reorder", "draw", "swap", "rotate", "keep"}
    assert visits[-4][2].scores() == {"yellow": 9, "red": 14}  # as the last lesson says
    assert states[-1].result().scores == {"yellow": 21, "red": 14}
    assert tutorial("multiuniversum").first_game.options == {"scoring": "basic"}


@every_game
def test_lessons_are_all_human_and_the_first_game_is_freshly_dealt_against_an_aprendiz(game):
    assert {player for lesson in tutorial(game).lessons for player in lesson.setup.players.values()} == {"human"}
    match = Match(load_rules(game), tutorial(game).first_game)
    assert list(match.players.values()) == ["human", "aprendiz"]
    assert load_tutorial(game).first_game.seed != match.setup.seed
