"""No test needs a display or a sound device, and none touches the user's files."""

import os
from functools import cache
from pathlib import Path

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True, scope="session")
def _home_of_shared_fixtures(tmp_path_factory):
    os.environ["PORTALES_HOME"] = str(tmp_path_factory.mktemp("shared-home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty folder for the user's files, on a system that speaks English."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PORTALES_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return folder


@pytest.fixture(scope="session")
def load_picture():
    """Decodes each shipped picture once. The app keeps no large original, so every resize would decode it again."""
    import pygame

    from ui.sprites import SPRITES

    load, once = pygame.image.load, cache(pygame.image.load)
    return lambda file, *hint: (once if isinstance(file, Path) and SPRITES in file.parents else load)(file, *hint)


@pytest.fixture
def driver(home, load_picture, monkeypatch):
    """The smallest window, at its menu."""
    from driver import Driver

    monkeypatch.setattr("pygame.image.load", load_picture)
    opened = Driver()
    yield opened
    opened.close()
