"""How the Elements table is laid out and drawn."""

import pygame
import pytest
from pygame import FRect
from screens import SCREENS
from screens.staging import edit

from game import load_rules, paths
from ui import sprites
from ui.elements import art, panels, props, rim, traces
from ui.elements.pieces import COIN, FOOT, Geometry
from ui.kit.animation import around

AREAS = [FRect(8, 61, 756, 573), FRect(8, 61, 900, 622), FRect(106, 61, 1192, 650), FRect(8, 61, 760, 900)]
RING = 6  # how far a highlight reaches beyond what it rings


@pytest.fixture(params=[3, 4, 6])
def rules(request):
    edit("elements.yaml", "radius: 4", f"radius: {request.param}")
    return load_rules("elements", paths.home() / "config")


def gap(point, rect):
    return pygame.Vector2(point).distance_to(around(point, 0).clamp(rect).center)


@pytest.mark.parametrize("area", AREAS)
def test_no_stud_is_touched_by_a_ringed_scroll_or_a_badge(rules, area):
    geometry = Geometry(rules, area, panels.SCROLL, panels.BANNER)
    scrolls = [geometry.scroll(element) for element in rules.seats]
    badges = [traces.badge_spot(geometry, cell) for cell in rules.board.cells if cell not in rules.board.homes]
    assert all(area.inflate(0.1, 0.1).contains(scroll) for scroll in scrolls)
    for label, place in rim.ends(rules.board):
        stud = pygame.Vector2(geometry.point(*place))
        assert min(gap(stud, scroll) for scroll in scrolls) >= RING + rim.STUD / 2, label
        assert min(map(stud.distance_to, badges)) >= (traces.SMALLEST_BADGE + rim.STUD) / 2, label


@pytest.mark.parametrize("area", AREAS)
def test_props_lie_only_in_free_room(rules, area):
    geometry, tray = Geometry(rules, area, panels.SCROLL, panels.BANNER), FRect(area.x, area.bottom - 84, 222, 84)
    places = props.place(geometry, area, [tray])
    taken = [tray, *map(geometry.scroll, rules.seats), *map(geometry.rect, rules.board.cells)]
    assert {"candles", "spellbook", "quill"} <= set(places)
    for name, rect in places.items():
        body = FRect(art.prop(name, (round(rect.w), round(rect.h))).get_bounding_rect(240)).move(rect.topleft)
        assert area.contains(body) and body.collidelist(taken) < 0, name
        taken.append(body)


def test_props_keep_the_shape_of_their_pictures():
    for prop in props.PROPS:
        width, height = sprites.shipped(f"props/{prop.name}.webp").size
        assert prop.size[0] / prop.size[1] == pytest.approx(width / height, rel=0.01), prop.name


@pytest.mark.parametrize(("colour", "height"), [("#f5cf3a", 3), ("#b9ecf5", 2)])
def test_a_dark_ring_parts_a_pale_enamel_from_its_metal(colour, height):
    coins = art.stack(colour, None, "key", height, 44)
    y = round(44 * (art.STACK_FOOT - (height - 0.5) * art.COIN_STEP))
    for side in (range(5, 10), range(34, 39)):
        assert min(coins.get_at((x, y)).grayscale().r for x in side) < 70


def test_a_gold_stack_leaves_a_third_of_its_cell_on_show():
    cell = pygame.mask.from_surface(art.glaze("#2f6fd8", 93))
    coins = pygame.mask.from_surface(art.stack("#2f6fd8", None, "key", 3, round(100 * COIN)), 200)
    x, y = (side / 2 for side in cell.get_size())
    corner = round(x - 50 * COIN), round(y + 100 * (FOOT - art.STACK_FOOT * COIN))
    assert cell.overlap_area(coins, corner) < 2 / 3 * cell.count()


def test_cells_change_colour_before_a_clash_ends(driver):
    SCREENS["elements_attack"](driver)
    driver.app.settings.speed = "normal"
    driver.click("cell:d5")  # gold Fire leaves e4 and takes this from Water
    geometry, playback = driver.scene.board.geometry, driver.scene.playback
    while playback.before and playback.progress < 0.97:
        driver.step(1, 0.01)
    left, taken = (
        pygame.Color(pygame.transform.average_color(driver.app.window.surface, geometry.rect(cell).scale_by(0.8)))
        for cell in ("e4", "d5")
    )
    assert playback.before
    assert abs(left.r - left.b) < 25 and taken.r > taken.b + 60
