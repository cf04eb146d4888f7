"""The table shows its keys to a player who is using the keyboard."""

import pygame
import pytest
from screens.tables import elements_by_keyboard, multiuniversum_by_keyboard

from ui.kit.theme import BLACK


def caps(driver, prefix):
    """The figure on the top edge of each of some controls, from left to right."""
    edges = sorted(
        (one.rect for key, one in driver.controls.items() if key.startswith(prefix)), key=lambda rect: rect.x
    )
    written = [one for one in driver.app.frame.written if one.colour == BLACK and one.block.lines[0].isdigit()]
    return [
        one.block.lines[0]
        for edge in edges
        for one in written
        if edge.move(0, -14).colliderect(one.rect) and one.rect.y < edge.y
    ]


@pytest.mark.parametrize(
    ("stage", "prefix"), [(elements_by_keyboard, "element:"), (multiuniversum_by_keyboard, "card:")]
)
def test_what_a_digit_picks_carries_it_until_the_mouse_moves(driver, stage, prefix):
    stage(driver)
    assert caps(driver, prefix) == ["1", "2", "3"]
    driver.hover("menu")
    assert caps(driver, prefix) == []


def test_the_prompt_for_a_chosen_card_names_its_keys(driver):
    multiuniversum_by_keyboard(driver)
    assert "Press A for Move, T to prepare" in driver.words
    driver.key(pygame.K_a, pygame.K_3)
    assert driver.scene.playback.view.table.pawns["yellow"] == 3
