"""Every screen that reads a saved game, on games whose seats changed hands at random."""

from random import Random

import pygame
import pytest
from monkey import escape_to_the_menu
from paced import PacedWorker
from screens.shelves import TABLES

from game import load_rules
from game.match import Match
from game.setup import HUMAN, Setup
from game.storage import write_record


def eventful_game(game, rng):
    """Humans give up, seats change hands and games branch. About half are left unfinished."""
    seats = rng.choice(TABLES[game]).split()
    humans = seats[: rng.choice((0, 1, 1, 1, 2))]
    players = {seat: HUMAN if seat in humans else "random" for seat in seats}
    match = Match(load_rules(game), Setup(game, players, seed=rng.randrange(1000), level="aprendiz"))
    for _ in range(rng.randrange(4)):
        _play(match, rng.randrange(8), rng)
        if match.turn:
            seat = rng.choice(seats + humans * len(seats))
            if match.is_human(seat) and rng.random() < 0.6:
                match.give_up(seat)
            else:
                match.hand_over(seat, "random" if match.is_human(seat) else HUMAN)
    if rng.random() < 0.2:
        match = match.branch(rng.randint(0, len(match.moves)))
    _play(match, rng.choice((2, 1000)), rng)
    return match.record()


def _play(match, count, rng):
    for _ in range(count):
        if match.is_human(match.turn):
            match.submit(rng.choice(match.view(match.turn).legal_moves()))
        else:
            match.poll()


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
