"""The sprites and sounds: their sizes and places, the players' own pictures, and the cache."""

import itertools
import math
import wave
from functools import partial

import pygame
import pytest
import yaml
from PIL import Image

from game.paths import ASSETS, CONFIG
from tools import sounds
from tools.art.__main__ import RECIPES
from tools.art.portraits import SITTERS
from ui import sprites
from ui.audio import Audio
from ui.elements import art as elements
from ui.multiuniversum import art as multiuniversum

RED, BLUE = "#ff2020", "#2020ff"
CARDS = yaml.safe_load((CONFIG / "cards.yaml").read_bytes())
ELEMENTS = yaml.safe_load((CONFIG / "elements.yaml").read_bytes())["elements"]

# Each takes a picture's name and a key.
FACES = {
    "glyph": lambda picture, key: elements.glyph(picture, key, 48, RED),
    "home": lambda picture, key: elements.home(RED, picture, key, 48),
    "stack": lambda picture, key: elements.stack(RED, picture, key, 2, 48),
    "transformer": lambda picture, key: multiuniversum.transformer(RED, picture, key, 48, True),
    "tool": lambda picture, key: multiuniversum.tool(picture, key, 48),
    "dimension": lambda picture, key: multiuniversum.dimension(picture, key, 48),
    "portal": lambda picture, key: multiuniversum.portal(picture, key, (64, 48)),
}


@pytest.fixture(autouse=True)
def folder(tmp_path):
    pictures = tmp_path / "pictures"
    pictures.mkdir()
    sprites.look_in(pictures)
    yield pictures
    sprites.look_in(None)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def average(surface):
    return pygame.Color(pygame.transform.average_color(surface, consider_alpha=True))


def test_the_shipped_sprites_are_those_of_the_recipes():
    files = {path.relative_to(sprites.SPRITES).as_posix() for path in sprites.SPRITES.rglob("*.*")}
    assert {name.replace(".half", "").replace(".paint", "") for name in files} == set(RECIPES)


@pytest.mark.parametrize("kind", ["elements", "transformers", "tools", "dimensions", "portals"])
def test_everything_shipped_has_a_picture_of_its_own(kind):
    entries = ELEMENTS if kind == "elements" else CARDS[kind]
    found = [sprites.find(entry["picture"]) for entry in entries]
    assert None not in found
    assert len({pixels(picture) for picture in found}) == len(entries)


def test_the_worlds_differ_even_at_a_glance():
    glances = {p["id"]: pixels(sprites.scaled(sprites.find(p["picture"]), (6, 6))) for p in CARDS["portals"]}
    for first, second in itertools.combinations(glances, 2):
        assert math.dist(glances[first], glances[second]) > 200, (first, second)


@pytest.mark.parametrize("side", [1, 37, 200])
def test_sprites_have_the_size_asked_for_in_the_fast_format(side):
    square, wide = (side, side), (2 * side, side)
    made = [
        (sprites.icon("crown", side, RED), square),
        (sprites.app_icon(side), square),
        (sprites.glow(side, RED), square),
        (sprites.glow(wide, RED), wide),
        (elements.home(RED, None, "key", side), square),
        (elements.stack(RED, None, "key", 3, side), (side, round(1.25 * side))),
        (elements.scroll(wide, True), wide),
        (elements.scroll(square, False), square),
        (elements.seat_figure("human", side, RED), square),
        (multiuniversum.ring(wide), wide),
        (multiuniversum.transformer(RED, "transformers/red.png", "red", side, False), square),
        (multiuniversum.tool(None, "key", side), square),
        (multiuniversum.dimension(None, "key", side), square),
        (multiuniversum.action("seal", side, RED), square),
        (multiuniversum.portal(None, "key", wide), wide),
        (multiuniversum.portal_back(wide), wide),
        (multiuniversum.card_face(square), square),
        (multiuniversum.card_back(square), square),
    ]
    assert [surface.size for surface, _ in made] == [size for _, size in made]
    assert {surface.get_masks() for surface, _ in made} == {pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()}
    assert all(surface.get_flags() & pygame.SRCALPHA for surface, _ in made)


@pytest.mark.parametrize("game", ["elements", "multiuniversum", "menu"])
def test_backdrops_are_opaque_and_dark(game):
    backdrop = sprites.backdrop(game, (700, 300))
    assert (backdrop.size, backdrop.get_bitsize(), backdrop.get_masks()[3]) == ((700, 300), 32, 0)
    assert 8 < pygame.Color(pygame.transform.average_color(backdrop)).grayscale().r < 60


def test_the_laboratory_is_dark_where_headings_are_written():
    backdrop = sprites.backdrop("multiuniversum", (160, 90))
    assert max(backdrop.get_at((x, y)).grayscale().r for x in range(60, 100) for y in range(8)) < 60


@pytest.mark.parametrize("place", [1, 2, 3])
def test_a_medal_has_a_light_centre_to_write_on(place):
    medal = sprites.find(f"awards/medal_{place}.png")
    assert min(medal.get_at((x, y)).grayscale().r for x in range(36, 92) for y in range(44, 84)) > 160


def test_the_backing_of_a_tool_adds_nothing_at_its_edges():
    scene = sprites.find("cards/scene.webp")
    last = scene.width - 1
    edges = [spot for n in range(last) for spot in ((n, 0), (n, last), (0, n), (last, n))]
    assert max(scene.get_at(spot).grayscale().r for spot in edges) < 4
    assert scene.get_at(scene.get_rect().center).r > 100


def test_every_icon_draws_something_in_its_colour():
    for path in (ASSETS / "icons").glob("*.svg"):
        icon = sprites.icon(path.stem, 24, RED)
        assert pygame.mask.from_surface(icon).count() > 15, path.name
        assert icon.get_at((12, 12))[:3] == pygame.Color(RED)[:3]


@pytest.mark.parametrize("radius", [3, 4, 5, 6])
def test_the_board_has_its_cells_where_clicks_expect_them(radius):
    cell = 40.5
    board = elements.board(radius, cell)

    def lightness(q, r):
        x, y = board.width / 2 + 1.5 * cell * q, board.height / 2 + math.sqrt(3) * cell * (r + q / 2)
        return average(board.subsurface(x - 1, y - 1, 2, 2)).grayscale().r

    for q, r in itertools.product(range(-radius, radius + 1), repeat=2):
        steps = sorted((abs(q), abs(r), abs(q + r)))
        if steps == [0, radius, radius]:
            assert lightness(q, r) < 48, "a home is dark"
        elif steps[2] <= radius:
            assert lightness(q, r) > 48, "a cell is stone"
            assert lightness(q, r + 0.5) < 0.75 * lightness(q, r), "with a joint below it"


def test_each_coin_makes_a_stack_taller():
    tops = [elements.stack(RED, None, "key", height, 100).get_bounding_rect(250).top for height in (1, 2, 3)]
    assert tops[0] - 8 > tops[1] > tops[2] + 8


@pytest.mark.parametrize(
    "piece",
    [
        lambda colour: elements.stack(colour, None, "key", 1, 60),
        lambda colour: elements.home(colour, None, "key", 60),
        lambda colour: multiuniversum.transformer(colour, "transformers/green.png", "green", 60, False),
        lambda colour: multiuniversum.scientist(colour, 5, 60),
        lambda colour: multiuniversum.automaton(colour, 60),
        *(partial(sprites.painted, f"portraits/{name}.png") for name in SITTERS),
        *(partial(multiuniversum.bust, name, width=60) for name in SITTERS),
    ],
)
def test_pieces_take_the_colour_that_the_player_chose(piece):
    red, blue = average(piece(RED)), average(piece(BLUE))
    assert red.r > blue.r + 15
    assert blue.b > red.b + 15


@pytest.mark.parametrize("face", FACES.values(), ids=FACES)
def test_without_a_readable_picture_the_key_gives_the_face(face, folder):
    (folder / "broken.png").write_bytes(b"not a picture")
    generated = pixels(face(None, "comet"))
    for name in ("missing.png", "broken.png", "", ".", "nul\0.png", "x" * 5000):
        assert pixels(face(name, "comet")) == generated
    assert pixels(face(None, "swamp")) != generated


@pytest.mark.parametrize("face", FACES.values(), ids=FACES)
@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [("a.jpg", "RGB", (900, 30)), ("a.gif", "P", (1, 1)), ("a.png", "LA", (9, 70)), ("ñ.bmp", "1", (8, 8))],
)
def test_a_picture_of_any_format_and_size_is_used(face, folder, name, mode, size):
    Image.new("RGB", size, "white").convert(mode).save(folder / name)
    own, generated = face(name, "comet"), face(None, "comet")
    assert own.size == generated.size
    assert pixels(own) != pixels(generated)


def test_a_palette_picture_keeps_its_clear_parts(folder):
    picture = Image.new("P", (2, 1))
    picture.putpalette([0, 0, 0, 255, 0, 0])
    picture.putpixel((1, 0), 1)
    picture.save(folder / "own.png", transparency=0)
    found = sprites.find("own.png")
    assert (found.get_at((0, 0)).a, found.get_at((1, 0))) == (0, pygame.Color("red"))


def test_the_players_folder_comes_first(folder):
    (folder / "tools").mkdir()
    Image.new("RGB", (8, 8), "blue").save(folder / "tools/magnet.png")
    assert multiuniversum.tool("tools/magnet.png", "magnet", 8).get_at((4, 4)) == pygame.Color("blue")
    sprites.look_in(None)
    assert multiuniversum.tool("tools/magnet.png", "magnet", 8).get_at((4, 4)) != pygame.Color("blue")


def test_a_players_transformer_replaces_the_shipped_one_of_its_name(folder):
    (folder / "transformers").mkdir()
    Image.new("RGB", (8, 8), "blue").save(folder / "transformers/red.png")
    assert multiuniversum.transformer(RED, "transformers/red.png", "red", 100, True).get_at((50, 36)).b > 240


def test_no_picture_comes_from_outside_the_folders(folder):
    outside = folder.parent / "outside.png"
    Image.new("RGB", (8, 8)).save(outside)
    assert sprites.find("../outside.png") is None
    assert sprites.find(str(outside)) is None


def test_a_surface_is_made_once():
    assert sprites.glow(20, RED) is sprites.glow(20, RED)
    assert sprites.glow(20, RED) is not sprites.glow(20, BLUE)


def test_the_largest_backdrop_takes_no_room_from_other_sprites():
    backdrop = sprites.backdrop("menu", (3840, 2160))
    large = sprites.cached(sprites.blank)((4000, sprites.CACHE_BYTES // 20_000))
    assert large.width * large.height * 4 + 3840 * 2160 * 4 > sprites.CACHE_BYTES
    assert sprites.backdrop("menu", (3840, 2160)) is backdrop


def test_a_large_ingredient_is_not_kept_beside_what_it_went_into():
    cache = sprites.SurfaceCache(limit=sprites.CACHE_BYTES)
    cache.make("poster", lambda: cache.make("picture", lambda: sprites.blank((900, 900))).copy())
    assert cache.get("poster").size == (900, 900)
    assert cache.get("picture") is None


def test_the_cache_drops_what_was_used_longest_ago():
    cache = sprites.SurfaceCache(limit=90_000)
    cache.put("first", sprites.blank((100, 100)))
    cache.put("second", sprites.blank((100, 100)))
    cache.get("first")
    cache.put("third", sprites.blank((100, 100)))
    assert [key for key in ("first", "second", "third") if cache.get(key)] == ["first", "third"]
    assert cache.used <= cache.limit


@pytest.mark.parametrize("name", sounds.EFFECTS)
def test_each_effect_is_short_and_ends_in_silence(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        seconds = file.getnframes() / file.getframerate()
        samples = memoryview(file.readframes(file.getnframes())).cast("h")
    assert seconds < 3
    assert 5000 < max(map(abs, samples)) < 30000
    assert samples[-1] == 0


@pytest.fixture
def device(monkeypatch):
    pygame.mixer.quit()
    yield lambda driver: monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.mixer.quit()


def test_the_mixer_opens_at_the_first_sound_that_is_not_muted(device):
    device("dummy")
    audio = Audio(muted=True)
    audio.play("win")
    assert not pygame.mixer.get_init()
    audio.muted = False
    audio.play("win")
    assert pygame.mixer.get_busy()


def test_with_no_device_the_game_is_silent(device):
    device("none such")
    Audio().play("win")
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("size", [14, 18, 24])
def test_the_dots_of_an_icon_show_at_any_size(size):
    keys = sprites.icon("keyboard", size, "#ffffff")
    assert max(keys.get_at((x, size // 3)).a for x in range(size // 5, size - size // 5)) > 100


@pytest.mark.parametrize("radius", [16, 40])
def test_each_land_has_its_own_pattern_and_greens_is_far_bolder_than_reds(radius):
    def contrast(cell):
        row = [cell.get_at((x, round(cell.height / 2 - 0.6 * radius))).grayscale().r for x in range(cell.width)]
        middle = row[round(0.3 * len(row)) : round(0.7 * len(row))]
        return max(middle) - min(middle)

    cells = [elements.glaze("#e8542f", radius, corner) for corner in range(6)]
    assert len({pygame.image.tobytes(cell, "RGBA") for cell in cells}) == 6
    green = elements.glaze("#6f9a3c", radius, 1)
    assert contrast(green) > 2 * contrast(cells[0]) > 0
    assert all(cell.get_bounding_rect() == green.get_bounding_rect() for cell in cells)
