"""Games of Elements that Maestro may finish."""

import pygame
from positions import elements

from game.setup import HUMAN, Setup

from .staging import screen
from .tables import elements_decided

FIRES = ("e2", "d2", "f1", "e3", "d3", "f2", "e4", "d4", "f3")
MORE_FIRES = ("c3", "g1")


def only_allies_left(lead, rival="aprendiz", **supply):
    cells = dict.fromkeys((FIRES + MORE_FIRES)[: lead + 1], "fire 1") | {
        "e8": "water 3",
        "a6": "lightning 1",
        "b8": "wind 1",
    }
    state = elements(supply={"fire": 0, "water": 0} | supply, **cells)
    return Setup("elements", {"fire": HUMAN, "water": rival}, seed=1, position=state.position())


@screen
def elements_being_finished(d):
    elements_decided(d)
    d.scene.adviser.finishing, d.scene.adviser.collect = True, lambda: False  # held before Maestro's first move
    d.redraw()


@screen
def elements_small_lead(d):
    d.sit(only_allies_left(3))


@screen
def elements_finishing_as_help(d):
    elements_small_lead(d)
    d.click("finish")


@screen
def elements_review_of_a_game_that_maestro_finished(d):
    elements_decided(d)
    _finish_and_review(d)


def _finish_and_review(d):
    d.click("finish")
    d.until(lambda: d.showing == "ResultDialog")
    d.click("review")
    d.until(lambda: d.showing == "OverviewDialog" and d.scene.review.is_done)


@screen
def elements_moves_that_maestro_made(d):
    elements_decided(d)
    d.make(next(move for move in d.scene.playback.view.legal_moves() if move.kind == "put"))
    d.until(lambda: d.scene.active)
    _finish_and_review(d)
    d.click("from_start")
    d.key(pygame.K_END)
