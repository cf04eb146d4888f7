"""Proves every shipped puzzle by searching its whole turn."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
import yaml

from game import paths
from game.coach.coach import Goal
from game.coach.puzzles import Puzzle, load_puzzles
from game.match import Match
from game.messages import CATALOGUE, LANGUAGES
from game.registry import GAMES
from tests.positions import STACKS, elements, multiuniversum, play, turn_ends
from tools.find_puzzles import __main__ as find_puzzles
from tools.find_puzzles.search import Find, hardest_first, varied
from ui import i18n
from ui.scenes.puzzle import title_of

PUZZLES = [puzzle for game in GAMES for puzzle in load_puzzles(game)]


def those(wanted):
    return pytest.mark.parametrize("puzzle", [*filter(wanted, PUZZLES)], ids=lambda puzzle: puzzle.id)


def start_of(puzzle):
    return puzzle.rules.resume(puzzle.position)


def verdicts(state, goal, *moves):
    puzzle, found = Puzzle(state.rules, state.position(), goal), []
    for move in moves:
        state = state.play(move)
        found.append(puzzle.verdict(state.view(puzzle.seat)))
    return " ".join(found)


@pytest.mark.parametrize("game", GAMES)
def test_there_are_thirty_or_more_varied_and_from_easy_to_hard(game):
    puzzles = load_puzzles(game)
    difficulties, goals = [puzzle.difficulty for puzzle in puzzles], Counter(puzzle.goal.kind for puzzle in puzzles)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 30
    assert (difficulties, set(difficulties)) == (sorted(difficulties), {1, 2, 3, 4})
    assert len(goals) >= 5
    assert min(goals.values()) >= 3
    plain = yaml.safe_load((paths.ASSETS / "puzzles" / f"{game}.yaml").read_bytes())["puzzles"]
    assert [(one["position"], one["goal"]) for one in plain] == [(one.position, one.goal.kind) for one in puzzles]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_puzzle_has_a_title_of_its_own(language):
    keys = {key for key in i18n.CATALOGUE.entries if key.startswith("puzzles.name.")}
    assert keys == {title_of(puzzle).key for puzzle in PUZZLES}
    assert len({i18n.CATALOGUE.say(title_of(puzzle), language) for puzzle in PUZZLES}) == len(PUZZLES)


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_order_and_difficulties_are_the_finders(game, tmp_path):
    find_puzzles.main([game, "--rate", "--out", str(tmp_path / "rated.yaml")])
    shipped = paths.ASSETS / "puzzles" / f"{game}.yaml"
    assert (tmp_path / "rated.yaml").read_text("utf-8") == shipped.read_text("utf-8")


@those(lambda puzzle: all(move.startswith(("+", f"{puzzle.seat}@")) for move in puzzle.solution))
def test_a_puzzle_that_only_spends_tokens_is_easy(puzzle):
    assert puzzle.difficulty == 1


@those(lambda puzzle: True)
def test_a_puzzle_has_few_solutions_among_many_lines_and_its_own_is_one(puzzle):
    lines = {tuple(map(str, line)): verdict for line, verdict in puzzle.lines()}
    assert lines[puzzle.solution] == "solved"
    assert 5 * Counter(lines.values())["solved"] <= len(lines)
    match = Match(puzzle.rules, puzzle.setup)
    for move in puzzle.solution:
        assert puzzle.verdict(match.view(puzzle.seat)) == "open"
        match.submit(move)
    assert puzzle.verdict(match.view(puzzle.seat)) == "solved"
    assert len({CATALOGUE.say(puzzle.task, language) for language in LANGUAGES}) == 2


@those(lambda puzzle: puzzle.rules.has_secrets)
def test_no_puzzle_depends_on_a_hidden_card(puzzle):
    view, rng = start_of(puzzle).view(puzzle.seat), Random(1)
    for _ in range(10):
        assert puzzle.verdict(play(view.sample(rng), *puzzle.solution).view(puzzle.seat)) == "solved"
    for stack in view.position()["stacks"]:
        for portal in filter(None, stack[1:]):
            assert puzzle.rules.portals[portal].name.en in str(puzzle.task)


@those(lambda puzzle: puzzle.goal.kind == "survive")
def test_no_reply_at_all_kills_a_saved_element(puzzle):
    assert all(puzzle.seat in end.still_in() for end in turn_ends(play(start_of(puzzle), *puzzle.solution)))


@those(lambda puzzle: puzzle.goal.kind == "trap")
def test_no_reply_at_all_escapes_a_trap(puzzle):
    for reply in turn_ends(play(start_of(puzzle), *puzzle.solution)):
        assert any(end.result() and end.result().winners == {puzzle.seat} for end in turn_ends(reply))


def test_any_correct_solution_is_accepted_and_a_turn_without_one_fails():
    state = elements(e3="fire 1", e2="fire 1", e5="water 1", f3="earth 1")
    assert verdicts(state, Goal("win"), "fire@e4", "e4xe5") == "open solved"
    assert verdicts(state, Goal("win"), "earth@f4", "f4xe5") == "open solved"
    assert verdicts(state, Goal("win"), "fire@e4", "+e4") == "open failed"


def test_a_shared_win_or_a_kill_that_costs_ones_life_solves_nothing():
    assert verdicts(elements(e4="fire 1", e5="water 1"), Goal("win"), "e4xe5") == "failed"
    assert verdicts(elements(e4="fire 1", e5="ice 1", e8="water 1"), Goal("kill", target="ice"), "e4xe5") == "failed"


def test_survival_is_judged_when_the_turn_is_over():
    state = elements(e4="fire 1", e5="water 1", e6="water 1")
    assert verdicts(state, Goal("survive"), "+e4", "+e4") == "open solved"
    assert verdicts(state, Goal("survive"), "+e4", "earth@h2") == "open failed"


def test_an_endgame_is_won_only_if_the_rival_has_no_answer():
    state = elements(supply=0, e2="fire 3", d2="fire 3", e4="fire 1", e5="wind 1", e8="water 3", f8="water 3")
    assert verdicts(state, Goal("endgame"), "pass") == "failed"  # Wind would level the score
    state = elements(supply=0, e2="fire 3", e4="fire 2", e5="wind 2", d5="earth 2", e8="water 3", h5="ice 3")
    assert verdicts(state, Goal("endgame"), "d5xe5", "pass") == "open solved"
    assert verdicts(state, Goal("endgame"), "e4xe5", "pass") == "open failed"


def test_a_score_counts_only_once_the_kept_tool_is_paid_for():
    state = multiuniversum(at=5, hand="c03 c01", tools="c41", stacks=STACKS)
    assert verdicts(state, Goal("score", 2), "seal c01") == "solved"
    assert verdicts(state, Goal("score", 2), "ability c03", "seal c01", "pass", "keep c01") == "open open open failed"


@pytest.mark.parametrize(("game", "games"), [("elements", 50), ("multiuniversum", 2)])
def test_the_finder_writes_puzzles_that_load(game, games, tmp_path, monkeypatch):
    (tmp_path / "puzzles").mkdir()
    monkeypatch.setattr(paths, "ASSETS", tmp_path)
    find_puzzles.main([game, "--games", str(games), "--count", "1"])
    (puzzle,) = load_puzzles.__wrapped__(game)
    assert puzzle.verdict(play(start_of(puzzle), *puzzle.solution)) == "solved"
    first_line = (tmp_path / "puzzles" / f"{game}.yaml").read_text("utf-8").splitlines()[0]
    assert first_line == f"# Written by: python -m tools.find_puzzles {game} --games {games} --seed 1 --count 1"


@pytest.mark.parametrize(
    ("options", "words"),
    [("--games 1", "No puzzle was found"), ("--count -1", "at least 1"), ("--out gone/mine.yaml", "folder")],
)
def test_a_finder_with_nothing_to_write_leaves_the_file_alone(options, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text("mine")
    with pytest.raises(SystemExit):
        find_puzzles.main(["elements", "--out", "mine.yaml", *options.split()])
    assert words in capsys.readouterr().err
    assert (tmp_path / "mine.yaml").read_text() == "mine"


def test_the_finder_takes_one_puzzle_from_a_table():
    one = load_puzzles("multiuniversum")[0]
    told = one.position | {"remembered": {"public": {"black_star": [1, 1]}}}
    twin = replace(one, goal=Goal("score", 3), solution=("pass",), position=told)
    assert len(list(varied([Find(puzzle, 0, ("seal",), 0.1, 1) for puzzle in (one, twin)], Random(1)))) == 1


def test_the_hardest_come_from_different_games_with_different_ideas_and_no_goal_takes_over_half():
    trap, lead = (next(one for one in PUZZLES if one.goal.kind == kind) for kind in ("trap", "lead"))
    offered = ((trap, 0, "a"), (trap, 0, "b"), (trap, 1, "a"), (trap, 2, "c"), (trap, 3, "d"), (lead, 4, "a"))
    finds = [Find(puzzle, game, (idea,), 0.1, -rank) for rank, (puzzle, game, idea) in enumerate(offered)]
    assert list(hardest_first(finds[::-1], 4)) == [finds[0], finds[3], finds[5]]


def test_harder_puzzles_join_the_shipped_ones_which_keep_their_ids(tmp_path):
    find_puzzles.main(
        ["multiuniversum", "--games", "2", "--count", "1", "--harder", "--out", str(tmp_path / "more.yaml")]
    )
    text, shipped = (tmp_path / "more.yaml").read_text("utf-8"), {one.id for one in load_puzzles("multiuniversum")}
    ids = {one["id"] for one in yaml.safe_load(text)["puzzles"]}
    assert shipped < ids and len(ids) == len(shipped) + 1
    assert "--games 2 --seed 1 --count 1 --harder\n" in text


@those(lambda puzzle: puzzle.goal.kind == "trap" and puzzle.difficulty == 4)
def test_the_rival_of_an_experts_trap_can_do_more_than_pass(puzzle):
    assert len(play(start_of(puzzle), *puzzle.solution).legal_moves()) > 1


def test_a_sprung_trap_ends_with_the_solvers_blow():
    for puzzle in (puzzle for puzzle in load_puzzles("elements") if puzzle.goal.kind == "trap"):
        solved = play(start_of(puzzle), *puzzle.solution)
        *reply, _ = solved.rules.coach().payoff(puzzle.goal, solved.view(puzzle.seat))
        assert play(solved, *reply).turn == puzzle.seat, puzzle.id


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_a_hint_goes_on_from_any_start_that_can_still_be_solved(game):
    other_ways = 0
    for puzzle in (puzzle for puzzle in load_puzzles(game) if puzzle.goal.kind in ("win", "seal", "kill")):
        ways = [line for line, verdict in puzzle.lines() if verdict == "solved" and len(line) > 1]
        for line in (line for line in ways if str(line[0]) != puzzle.solution[0]):
            kept, way = puzzle.way_on(line[:1])
            assert kept == 1 and way[0] == line[0] and way in ways
            other_ways += 1
    assert other_ways


def test_a_hint_prefers_the_solving_move_that_the_player_has_begun():
    others = 0
    for puzzle in load_puzzles("multiuniversum"):
        for first in {line[0] for line, verdict in puzzle.lines() if verdict == "solved"}:
            kept, way = puzzle.way_on((), first.__eq__)
            assert (kept, way[0]) == (0, first)
            others += str(first) != puzzle.solution[0]
        assert tuple(map(str, puzzle.way_on(())[1])) == puzzle.solution
    assert others
