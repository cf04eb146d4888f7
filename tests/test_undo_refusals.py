"""Why a move among several humans cannot be taken back."""

import pygame
import pytest
from screens.staging import humans


@pytest.mark.parametrize(("kind", "why"), [("discard", "cards have come to light"), ("pass", "the turn has passed")])
def test_a_refused_undo_gives_the_one_reason_that_applies(driver, kind, why):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    table.match.submit(next(move for move in table.match.view("yellow").legal_moves() if move.kind == "discard"))
    if kind == "pass":
        table.match.submit("pass")
    table.refresh()
    driver.redraw()
    driver.key(pygame.K_u)
    assert why in driver.words
