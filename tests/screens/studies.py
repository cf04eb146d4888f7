"""Results, reviews, puzzles and the library."""

from dataclasses import replace

import pygame

from game import load_rules
from game.coach.puzzles import load_puzzles
from game.storage import read_record, write_record

from .staging import LONG_NAME, fill_library, finish, humans, screen


@screen
def library_empty(d):
    d.click("library")


@screen
def library(d):
    fill_library(d)
    d.click("library")
    d.step(10)


@screen
def library_filtered(d):
    library(d)
    d.click("filter:unfinished")


@screen
def library_delete(d):
    library(d)
    d.click("delete:0")


@screen
def statistics(d):
    library(d)
    d.click("tab:statistics")


@screen
def statistics_empty(d):
    d.click("library", "tab:statistics")


@screen
def statistics_assisted(d):
    fill_library(d)
    for entry in d.app.library.entries():
        record = replace(read_record(entry.path), assisted=True)
        write_record(record, entry.path.with_stem(f"{entry.path.stem}-assisted"))
    d.click("library", "tab:statistics")
    d.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)


@screen
def elements_duel_result(d):
    finish(d, humans("elements", "fire water", names={"fire": LONG_NAME}, level="maestro"), "random")


@screen
def elements_result(d):
    finish(d, humans("elements", "fire earth ice water wind lightning", names={"fire": LONG_NAME}), "random")


def review(d, setup, player="random"):
    finish(d, setup, player)
    d.click("review")
    d.until(lambda: "next_mark" in d.controls)
    d.click("reviewed:" + next(one.seat for one in d.scene.review.judged if one.grade), "next_mark")


@screen
def elements_review(d):
    position = load_rules("elements").start(["fire", "water"]).position()
    position["supply"] = dict.fromkeys(position["supply"], 3)
    review(d, humans("elements", "fire water", position=position))


def puzzle_list(d, game):
    d.app.settings.puzzles = {game: [puzzle.id for puzzle in load_puzzles(game)[:6:2]]}
    d.click(f"puzzles:{game}")
    d.step(20)


def fail_puzzle(d, game, kind):
    """Plays a wrong line in the first puzzle with such a goal, and waits for any reply."""
    index, puzzle = next((i, puzzle) for i, puzzle in enumerate(load_puzzles(game)) if puzzle.goal.kind == kind)
    d.click(f"puzzles:{game}", f"puzzle:{index}")
    table = d.scene
    for move in next(line for line, verdict in puzzle.lines() if verdict == "failed"):
        d.make(move)
    if table.verdict == "open":
        d.click("pass")
    d.until(lambda: not table.playback.is_behind and table.playback.before is None)
    return table


@screen
def elements_puzzle_refuted(d):
    fail_puzzle(d, "elements", "survive")


@screen
def elements_puzzle_escaped(d):
    fail_puzzle(d, "elements", "trap")


@screen
def multiuniversum_puzzle_failed(d):
    fail_puzzle(d, "multiuniversum", "seal")


@screen
def multiuniversum_sets_result(d):
    finish(d, humans("multiuniversum", "yellow red green", names={"yellow": LONG_NAME}), "aprendiz")


@screen
def multiuniversum_review(d):
    review(d, humans("multiuniversum", "yellow red green", options={"short": True}), "aprendiz")


@screen
def multiuniversum_puzzles(d):
    puzzle_list(d, "multiuniversum")


@screen
def elements_review_summary(d):
    elements_review(d)
    d.click("first")


@screen
def elements_puzzles(d):
    puzzle_list(d, "elements")


@screen
def elements_puzzle(d):
    d.click("puzzles:elements", "puzzle:20")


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
def multiuniversum_puzzle(d):
    d.click("puzzles:multiuniversum", "puzzle:20")


@screen
def multiuniversum_puzzle_solved(d):
    d.click("puzzles:multiuniversum", "puzzle:30")
    for move in d.scene.puzzle.solution:
        d.make(d.app.scenes[2].rules.parse(move))
    assert d.scene.verdict == "solved"
