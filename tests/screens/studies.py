"""Results, reviews, puzzles and the library."""

from game import load_rules

from .staging import LONG_NAME, fill_library, finish, humans, screen


@screen
def library_empty(d):
    d.click("library")


@screen
def library(d):
    fill_library(d)
    d.click("library")


@screen
def library_delete(d):
    library(d)
    d.click("delete:0")


@screen
def statistics(d):
    library(d)
    d.click("tab:statistics")


@screen
def elements_result(d):
    finish(d, humans("elements", "fire earth ice water wind lightning", names={"fire": LONG_NAME}), "random")


def review(d, setup):
    finish(d, setup, "random")
    d.click("review")
    d.until(lambda: "next_mark" in d.controls)
    d.click("next_mark")


@screen
def elements_review(d):
    position = load_rules("elements").start(["fire", "water"]).position()
    position["supply"] = dict.fromkeys(position["supply"], 3)
    review(d, humans("elements", "fire water", position=position))


@screen
def multiuniversum_puzzles(d):
    d.click("puzzles:multiuniversum")


@screen
def elements_review_summary(d):
    elements_review(d)
    d.click("first")


@screen
def elements_puzzles(d):
    d.click("puzzles:elements")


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
