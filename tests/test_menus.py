"""Set-up, settings and the library, through the real event loop."""

import pygame
import pytest
from screens.staging import edit, humans, moves_of

from game import load_rules
from game.coach.lessons import load_tutorial
from game.coach.puzzles import load_puzzles
from game.messages import Message
from game.setup import HUMAN
from ui import launch
from ui.last_size import keep_size, last_size
from ui.settings import Settings
from ui.window import opening_size


def test_leaving_and_continuing_keeps_the_game(driver):
    driver.sit(humans("elements", "fire water"))
    driver.click("cell:e2", "cell:e8", "menu", "to_menu", "continue")
    assert [str(played.move) for played in driver.scene.match.moves] == ["fire@e2", "water@e8"]


def test_a_dropped_file_opens_and_a_bad_one_is_named(driver, tmp_path):
    driver.sit(humans("elements", "fire water"))
    driver.click("cell:e2", "menu", "to_menu")
    (tmp_path / "notes.yaml").write_text("hello")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "notes.yaml"))
    driver.step(2)
    assert "Cannot be opened" in driver.words
    driver.post(pygame.DROPFILE, file=str(driver.app.library.entries()[0].path))
    driver.step(2)
    assert len(driver.scene.match.moves) == 1


def test_replay_plays_on_as_a_new_game(driver):
    setup = humans("elements", "fire water")
    driver.sit(setup, moves_of(setup, 8))
    driver.click("menu", "to_menu", "library", "replay:0")
    driver.key(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT)
    driver.click("play_on")
    assert [entry.move_count for entry in driver.app.library.entries()] == [8]
    driver.scene.match.submit(moves_of(setup, 4)[-1])
    driver.click("menu", "to_menu")
    assert {(entry.move_count, entry.branched_at) for entry in driver.app.library.entries()} == {(4, 3), (8, None)}


def test_set_up_is_remembered_with_a_name_typed_with_accents(driver):
    driver.click("play:elements", "seat:ice", "level:maestro", "name:fire")
    for text in ("Ín", "\u0303", "igo {x}", "!"):
        driver.post(pygame.TEXTINPUT, text=text)
    driver.key(pygame.K_BACKSPACE)
    driver.click("start")
    assert "Your turn, Íñigo {x}" in driver.words
    last = Settings.load().setups["elements"]
    assert (last.players, last.names) == ({"fire": HUMAN, "ice": HUMAN, "water": "maestro"}, {"fire": "Íñigo {x}"})


def test_escape_leaves_a_names_field_before_it_leaves_the_set_up(driver):
    driver.click("play:elements", "name:fire")
    driver.post(pygame.TEXTINPUT, text="Ana")
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "SetupScene" and "Ana" in driver.words
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "MenuScene"
    driver.click("play:elements", "name:fire", "back")
    assert driver.showing == "MenuScene"


def test_a_set_up_that_cannot_start_says_why(driver):
    driver.click("play:elements", "seat:water", "start")
    assert driver.showing == "SetupScene" and "At least 2 seats" in driver.words


def test_edited_games_are_used_and_one_click_goes_back(driver, home):
    edit("elements.yaml", "en: Fire", "en: Lava")
    driver.click("play:elements")
    assert "Lava" in driver.words and "Your edited game" in driver.words
    driver.click("files")
    assert "Lava" not in driver.words and "Lava" in (home / "config" / "elements.yaml").read_text("utf-8")
    driver.click("files")
    assert "Lava" in driver.words


def test_faulty_files_are_listed_and_the_originals_offered(driver):
    edit("elements.yaml", "radius: 4", "radius: 40")
    driver.click("play:elements")
    assert "elements.yaml:" in driver.words
    driver.click("answer:2", "start")
    assert driver.scene.rules == load_rules("elements")


def test_settings_apply_at_once_and_are_remembered(driver):
    driver.click("settings", "language:es", "speed:slow", "coaching", "volume")
    stored = Settings.load()
    assert "Ajustes" in driver.words
    assert (stored.language, stored.speed, stored.coaching, stored.volume) == ("es", "slow", True, 0.5)


def test_an_unexpected_error_names_the_log_and_the_game_goes_on(driver, home, monkeypatch):
    table = driver.sit(humans("elements", "fire water"))
    driver.click("cell:e2")
    monkeypatch.setattr(table, "update", lambda seconds: 1 / 0)
    monkeypatch.setattr(driver.app, "wait_for_frame", lambda began: driver.app.quit())
    launch.run(driver.app)
    driver.step()
    assert (
        "portales.log" in driver.words.replace(" ", "") and "ZeroDivisionError" in (home / "portales.log").read_text()
    )
    driver.click("answer:0", "continue")
    assert len(driver.scene.match.moves) == 1


def test_damaged_files_are_named_and_the_menu_still_opens(driver, home):
    driver.sit(humans("elements", "fire water"))
    driver.click("cell:e2", "cell:e8", "cell:e3", "menu", "to_menu")
    (path,) = (home / "games").glob("*.yaml")
    path.write_text(path.read_text("utf-8").partition("- fire@e3")[0], "utf-8")
    driver.click("credits", "close")
    assert path.name in driver.words.replace(" ", "")
    driver.click("answer:0", "continue")
    assert len(driver.scene.match.moves) == 2


@pytest.mark.parametrize("desktop", [(800, 600), (1024, 768), (1366, 768), (1920, 1080), (1080, 1920), (5120, 1440)])
def test_the_window_never_opens_larger_than_the_desktop(desktop):
    width, height = opening_size(desktop)
    assert min(1024, desktop[0]) <= width <= desktop[0] and min(640, desktop[1]) <= height <= desktop[1]


def test_a_name_is_edited_at_the_caret(driver):
    driver.click("play:elements", "name:fire")
    driver.post(pygame.TEXTINPUT, text="xIigo Pérez")
    driver.key(pygame.K_BACKSPACE, mod=pygame.KMOD_CTRL)
    driver.key(pygame.K_HOME, pygame.K_DELETE, pygame.K_RIGHT)
    driver.post(pygame.TEXTINPUT, text="ñ")
    driver.click("start")
    assert driver.scene.match.setup.names == {"fire": "Iñigo"}


@pytest.mark.parametrize(
    ("keys", "name"),
    [([], "Ana"), ([pygame.K_BACKSPACE], "Ana"), ([pygame.K_LEFT], "AnaLuz"), ([pygame.K_RIGHT], "LuzAna")],
)
def test_a_selected_name_is_typed_over_until_an_arrow_lets_it_go(driver, keys, name):
    driver.click("play:elements", "name:fire")
    driver.post(pygame.TEXTINPUT, text="Luz")
    driver.step()
    driver.key(pygame.K_a, mod=pygame.KMOD_CTRL)
    driver.key(*keys, pygame.K_LSHIFT)
    for letter in "Ana":
        driver.post(pygame.TEXTINPUT, text=letter)
        driver.step()
    driver.click("start")
    assert driver.scene.match.setup.names == {"fire": name}


def test_one_button_seats_a_player_alone_and_brings_the_rival_back(driver):
    driver.click("play:multiuniversum", "solo")
    assert driver.scene.players == {"yellow": "human"}
    driver.click("solo")
    assert driver.scene.players == {"yellow": "human", "red": "aprendiz"}


def test_one_screen_fades_into_the_next_and_then_nothing_is_drawn(driver):
    driver.app.settings.speed = "normal"
    driver.press_at(driver.where("library"))
    driver.step(1, 0.01)
    fading = pygame.image.tobytes(driver.app.window.surface, "RGB")
    driver.step(20)
    frame = driver.app.frame
    driver.step(20)
    assert driver.app.frame is frame and pygame.image.tobytes(driver.app.window.surface, "RGB") != fading


@pytest.mark.parametrize(
    ("clicks", "start", "walk"),
    [
        ((), "tutorial:elements", ["puzzles:elements", "rules:elements", "tutorial:multiuniversum"]),
        (("settings",), "speed:fast", ["speed:instant", "speed:instant"]),
    ],
)
def test_the_right_arrow_keeps_to_its_row(driver, clicks, start, walk):
    driver.click(*clicks)
    driver.app.input.focus, driver.app.input.by_keyboard = start, True
    for key in walk:
        driver.key(pygame.K_RIGHT)
        assert driver.app.input.focus == key


@pytest.mark.parametrize(
    "clicks",
    [
        ("kind:fire", "kind:water"),
        ("kind:water", "kind:fire"),
        ("seat:fire", "seat:ice", "seat:ice", "kind:water"),
    ],
)
def test_a_name_follows_its_player_to_another_seat(driver, clicks):
    driver.click("play:elements", "name:fire")
    driver.post(pygame.TEXTINPUT, text="Ana")
    driver.click(*clicks, "start")
    assert driver.scene.match.setup.names == {"water": "Ana"}


def test_a_name_is_remembered_while_a_computer_has_its_seat(driver):
    driver.click("play:elements", "name:fire")
    driver.post(pygame.TEXTINPUT, text="Ana")
    driver.click("seat:fire", "start")
    assert driver.scene.match.setup.names == {}
    driver.click("menu", "to_menu", "play:elements", "seat:fire", "seat:fire")
    assert "Ana" in driver.words


def test_the_button_in_a_seats_row_swaps_human_and_computer(driver):
    driver.click("play:elements", "kind:fire", "kind:water")
    assert driver.scene.players == {"fire": "aprendiz", "water": "human"}


@pytest.mark.parametrize(("left_at", "is_kept"), [((1024, 640), True), ((2560, 1440), False), ((300, 200), False)])
def test_the_window_opens_as_it_was_left_if_that_suits_the_desktop(left_at, is_kept):
    keep_size(left_at)
    assert opening_size((1920, 1200), last_size()) == (left_at if is_kept else opening_size((1920, 1200)))


@pytest.mark.parametrize(
    "stored", [b"", b"\xff", b"[]", b'{"format": 1, "size": ["a", 2]}', b'{"format": 2, "size": [1, 2]}']
)
def test_a_damaged_window_size_is_passed_over(home, stored):
    keep_size((1024, 640))
    (home / "cache" / "window.json").write_bytes(stored)
    assert last_size() is None


def test_leaving_set_up_keeps_what_was_changed_and_nothing_else(driver):
    driver.click("play:elements", "back")
    assert not driver.app.settings.setups
    driver.click("play:elements", "count:3", "level:maestro", "back", "play:elements")
    assert (len(driver.scene.seats), driver.scene.level) == (3, "maestro")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_set_up_says_in_full_how_each_level_plays_but_only_while_the_computers_play_at_it(driver, game, language):
    driver.app.set_language(language)
    driver.click(f"play:{game}")
    levels = load_rules(game).levels
    for level in levels.values():
        driver.click(f"level:{level.id}")
        rivalry = driver.app.frame.say(Message(f"setup.level.{level.id}", level=level.name))
        assert rivalry in driver.words and not any(one.block.cut for one in driver.app.frame.written)
    mixed = driver.app.frame.say(Message("setup.level.mixed"))
    driver.click("count:3")
    rivals = driver.scene.seats[1:]
    driver.click(f"strength:{rivals[0]}:previous")
    assert rivalry not in driver.words and mixed in driver.words
    driver.click(*(f"kind:{rival}" for rival in rivals))
    assert rivalry not in driver.words and mixed not in driver.words


def test_the_players_keep_their_places_where_the_other_files_have_other_ids(driver):
    edit("elements.yaml", "id: wind", "id: shadow")
    driver.click("play:elements", "count:6", "seat:shadow", "seat:shadow")
    driver.scene.names["shadow"] = "Ana"
    driver.click("files")
    assert (len(driver.scene.players), driver.scene.players["wind"], driver.scene.names) == (
        6,
        "human",
        {"wind": "Ana"},
    )


def test_set_up_warns_of_a_picture_that_is_not_there(driver):
    edit("elements.yaml", "elements/fire.png", "my/lava.png")
    driver.click("play:elements")
    assert "Picture not found: my/lava.png." in driver.words
    driver.click("back", "play:multiuniversum")
    assert "not found" not in driver.words


def test_more_players_are_as_strong_as_the_computers_already_there(driver):
    driver.click("play:elements", "level:maestro")
    driver.scene.players["water"] = "aprendiz"
    driver.click("count:3")
    assert sorted(driver.scene.players.values()) == ["aprendiz", "aprendiz", "human"]


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_the_menu_counts_the_lessons_finished_and_the_puzzles_solved(driver, game):
    settings, puzzles = driver.app.settings, [puzzle.id for puzzle in load_puzzles(game)]
    assert "/" not in driver.words
    settings.tutorials, settings.skipped, settings.puzzles = {game: 4}, {game: [2]}, {game: [*puzzles[1:], "gone-0"]}
    driver.redraw()
    assert f"3/{len(load_tutorial(game).lessons)}" in driver.words
    assert f"{len(puzzles) - 1}/{len(puzzles)}" in driver.words
