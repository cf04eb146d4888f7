"""A player's own pictures and long lists at the table, and what stands in for a picture."""

import pygame
import pytest
from PIL import Image
from screens.edits import multiuniversum_of_own_design
from screens.staging import edit

from game import load_rules, paths
from game.pictures import unusable_pictures
from tests.editing import shipped_data, write_config
from ui import sprites
from ui.elements import art as elements_art
from ui.multiuniversum import art

SVG = b'<?xml version="1.0"?>\n<!-- mine -->\n<svg width="8" height="8"><rect width="8" height="8"/></svg>'


@pytest.fixture(autouse=True)
def shipped_pictures_afterwards():
    yield
    sprites.look_in(None)


def troubles(folder, picture):
    files = shipped_data()
    files["cards"]["tools"][0]["picture"] = picture
    return unusable_pictures([load_rules("multiuniversum", write_config(folder, files))], folder)


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp", "webp", "svg"])
def test_a_sound_picture_is_not_complained_of(tmp_path, kind):
    path = tmp_path / f"mine.{kind}"
    if kind in ("webp", "svg"):
        path.write_bytes(SVG if kind == "svg" else (paths.SPRITES / "ring.webp").read_bytes())
    else:
        pygame.image.save(pygame.Surface((8, 8)), path)
    assert troubles(tmp_path, path.name) == {}


@pytest.mark.parametrize("content", [b"", b"not a picture", b"<!DOCTYPE html><html>", b"\0\0\0\x18ftypheic"])
def test_a_file_that_is_no_picture_is_named(tmp_path, content):
    (tmp_path / "mine.png").write_bytes(content)
    assert troubles(tmp_path, "mine.png") == {"unreadable": ("mine.png",)}


def test_set_up_warns_of_a_file_that_is_no_picture(driver, home):
    edit("elements.yaml", "elements/fire.png", "lava.png")
    (home / "config" / "lava.png").write_text("lava")
    driver.click("play:elements")
    assert "lava.png is damaged or in another format." in driver.words


@pytest.mark.parametrize("draw", [art.tool, art.dimension])
def test_a_photo_is_cut_round_and_a_sign_on_a_clear_ground_is_left_whole(draw):
    photo = draw("portals/tide_pool.webp", "mine", 64)
    assert (photo.get_at((4, 4)).a, photo.get_at((32, 32)).a > 250) == (0, True)
    whole = sprites.fitted(sprites.shipped("tools/wrench.png"), (64, 64))
    assert pygame.image.tobytes(draw("tools/wrench.png", "mine", 64), "RGBA") == pygame.image.tobytes(whole, "RGBA")


def test_one_long_name_leaves_the_other_tools_theirs(driver):
    multiuniversum_of_own_design(driver, "Linterna de minero")
    card = driver.controls["card:c13"].rect
    assert ("Magnet",) in [one.block.lines for one in driver.app.frame.written if card.contains(one.rect)]


def test_a_portals_six_tools_stand_in_two_rows_and_its_points_are_whole(driver):
    multiuniversum_of_own_design(driver)
    frame, portal = driver.app.frame, driver.controls["portal:1"].rect
    tools = [rect for rect, tip in frame.offer.tips if portal.contains(rect) and tip.key.endswith(".needed")]
    assert len(tools) == 6 and len({rect.y for rect in tools}) == 2 and min(rect.w for rect in tools) > 17
    assert ("120",) in [one.block.lines for one in frame.written if portal.contains(one.rect)]


def test_a_redrawn_picture_shows_in_the_next_game(driver, home):
    def sign():
        driver.click("play:elements")
        colour = elements_art.glyph("lava.png", "fire", 16, "#ffffff").get_at((8, 8))
        driver.click("back")
        return colour[:3]

    edit("elements.yaml", "elements/fire.png", "lava.png")
    sprites.look_in(home / "config")
    signs = [sign()]
    for side, colour in ((16, "red"), (32, "green")):
        Image.new("RGB", (side, side), colour).save(home / "config" / "lava.png")
        signs.append(sign())
    assert signs[0] not in signs[1:] and [max(range(3), key=one.__getitem__) for one in signs[1:]] == [0, 1]


def test_a_black_sign_of_a_black_element_shows_on_its_emblem(home):
    sign = Image.new("RGBA", (32, 32))
    sign.paste("black", (4, 4, 28, 28))
    sign.save(home / "night.png")
    sprites.look_in(home)
    assert elements_art.home("#151020", "night.png", "night", 64).get_at((32, 32)).grayscale().r > 140
