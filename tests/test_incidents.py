"""Every screen that reads a saved game, on games whose seats changed hands at random."""

from random import Random

import pygame
import pytest
from incidents import eventful_game
from monkey import escape_to_the_menu
from paced import PacedWorker
from screens.shelves import TABLES

from game.storage import write_record


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", TABLES)
def test_any_game_is_listed_counted_opened_and_replayed(driver, game, seed):
    rng, library = Random(seed), driver.app.library
    driver.app.thinker, driver.app.coach = PacedWorker(), PacedWorker()
    for _ in range(8):
        record, path = eventful_game(game, rng), library.folder / "game.yaml"
        write_record(record, path)
        ways = {
            "tab:statistics": "LibraryScene",
            "delete:0": "Question",
            "replay:0": "ReplayScene",
            "open:0": "ResultDialog" if record.result else "GameScene",
        }
        for way, scene in ways.items():
            driver.click("library", way)
            assert driver.showing == scene
            driver.key(pygame.K_END)
            escape_to_the_menu(driver)
        assert [entry.path for entry in library.entries()] == [path]
