"""How the Elements table is laid out and drawn."""

from functools import reduce

import pygame
import pytest
from pygame import FRect
from screens import SCREENS
from screens.staging import LONG_NAME, edit, humans, moves_of

from game import load_rules, paths
from game.setup import Setup
from tests.positions import ELEMENTS, elements
from ui import i18n, sprites
from ui.elements import art, panels, props, rim, traces, words
from ui.elements.choosing import Choice
from ui.elements.pieces import COIN, FOOT, LEFT, RIGHT, Geometry
from ui.elements.words import describe
from ui.i18n import CATALOGUE
from ui.kit import shapes
from ui.kit.animation import around
from ui.kit.canvas import Canvas

AREAS = [FRect(8, 61, 756, 573), FRect(8, 61, 900, 622), FRect(106, 61, 1192, 650), FRect(8, 61, 760, 900)]
RING = 6  # how far a highlight reaches beyond what it rings


@pytest.fixture(params=[3, 4, 6])
def rules(request):
    edit("elements.yaml", "radius: 4", f"radius: {request.param}")
    return load_rules("elements", paths.home() / "config")


def gap(point, rect):
    return pygame.Vector2(point).distance_to(around(point, 0).clamp(rect).center)


@pytest.mark.parametrize("area", AREAS)
def test_no_stud_is_touched_by_a_ringed_scroll(rules, area):
    geometry = Geometry(rules, area, panels.SCROLL, panels.BANNER)
    scrolls = [geometry.scroll(element) for element in rules.seats]
    assert all(area.inflate(0.1, 0.1).contains(scroll) for scroll in scrolls)
    for label, place in rim.ends(rules.board):
        stud = pygame.Vector2(geometry.point(*place))
        assert min(gap(stud, scroll) for scroll in scrolls) >= RING + rim.STUD / 2, label


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_a_tag_stays_inside_its_cell_and_off_its_middle(rules, area, side):
    geometry = Geometry(rules, area, panels.SCROLL, panels.BANNER)
    tag, cell = geometry.tag("d4", side), geometry.rect("d4")
    corners = [pygame.Vector2(tag.w / 2, 0).rotate(turn) + tag.center for turn in range(0, 360, 60)]
    assert all(geometry.covers("d4", corner) and cell.collidepoint(corner) for corner in corners)
    assert gap(cell.center, tag) > 0.2 * geometry.cell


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
    cell = pygame.mask.from_surface(art.glaze("#2f6fd8", 93, 3))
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


def tip_of(driver, key):
    driver.hover(key)
    return driver.app.frame.say(driver.app.input.tip()[1])


@pytest.mark.parametrize(("name", "rivals"), [("elements_duel", 1), ("elements_three", 2)])
def test_every_rivals_last_turn_is_told_on_its_cells_until_the_player_acts(driver, name, rivals):
    SCREENS[name](driver)
    table, cells = driver.scene, traces.touched(driver.scene.playback.recent)
    assert len({event.seat for events in cells.values() for event in events}) == rivals
    for cell, events in cells.items():
        assert all(f"In {event.seat.title()}'s last turn:" in tip_of(driver, f"cell:{cell}") for event in events)
    driver.make(table.playback.view.legal_moves()[0])
    assert not any("last turn" in driver.app.frame.say(control.tip) for control in driver.controls.values())


@pytest.mark.parametrize(("name", "is_signed"), [("elements_duel", False), ("elements_hint_among_six", True)])
def test_a_move_with_an_ally_bears_its_players_sign_only_among_several_rivals(driver, monkeypatch, name, is_signed):
    SCREENS[name](driver)
    tagged, tag = set(), Geometry.tag
    monkeypatch.setattr(Geometry, "tag", lambda self, cell, side: tagged.add(cell) or tag(self, cell, side))
    driver.app.frame.parts = {}  # so that steady drawings run
    driver.redraw()
    moves = {cell: events[-1] for cell, events in traces.touched(driver.scene.playback.recent).items()}
    by_allies = {cell for cell, event in moves.items() if event.things[0] != event.seat}
    assert tagged == (by_allies if is_signed else set())
    assert not is_signed or set() < by_allies < set(moves)


def test_a_chosen_stack_leaves_only_its_own_tags(driver, monkeypatch):
    SCREENS["elements_three"](driver)
    choice, sides, tag = driver.scene.board.choice, set(), Geometry.tag
    driver.click("cell:" + next(filter(choice.can_act, choice.view.table.board)))
    monkeypatch.setattr(Geometry, "tag", lambda self, cell, side: sides.add(side) or tag(self, cell, side))
    driver.post(pygame.WINDOWLEAVE)
    driver.app.frame.parts = {}
    driver.redraw()
    assert sides == {RIGHT}


def test_a_hint_leads_back_to_its_element_once_another_is_picked(driver):
    SCREENS["elements_hint_left_behind"](driver)
    move = driver.scene.adviser.hint.move
    assert driver.app.input.offer.preferred == f"element:{move.element}"
    driver.click(f"element:{move.element}")
    assert driver.app.input.offer.preferred == f"cell:{move.cell}"


@pytest.mark.parametrize(
    ("attacker", "defender", "line"),
    [
        (2, 1, "Fire on e4 takes e5 from Water"),
        (2, 2, "Fire on e4 attacks Water on e5: both fall"),
        (1, 2, "Fire on e4 falls, weakening Water on e5"),
    ],
)
def test_the_log_tells_how_an_attack_ended(attacker, defender, line):
    state = elements(e4=f"fire {attacker}", e5=f"water {defender}", e2="fire 1", e8="water 1").play("e4xe5")
    assert i18n.CATALOGUE.say(words.told(ELEMENTS, state.table.events[0]), "en") == line


def test_a_name_that_runs_over_is_cut_with_a_notice(driver):
    driver.click("play:elements", "name:fire")
    driver.post(pygame.TEXTINPUT, text="x" * 18)
    driver.step(2)
    assert driver.app.notice is None
    driver.post(pygame.TEXTINPUT, text="y")
    driver.step(2)
    assert driver.scene.names["fire"] == "x" * 18 and "up to 18 characters" in driver.words


def test_a_cell_that_can_be_attacked_keeps_its_owners_colour(driver):
    SCREENS["elements_attack"](driver)
    geometry = driver.scene.board.geometry
    x, y = geometry.centre("d5")
    ground = driver.app.window.surface.get_at((round(x - 0.77 * geometry.cell), round(y)))
    assert "d5" in driver.scene.board.choice.targets() and ground.b > ground.r + 60


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_a_seat_shows_its_typed_name_while_a_human_has_it(driver, game):
    SCREENS[f"{game}_setup_named"](driver)
    named = len(driver.scene.names)
    assert driver.words.count(LONG_NAME) == 2 * named + 1  # in the field and on the seat, and as who starts
    driver.click(f"seat:{driver.scene.seats[0]}")
    assert driver.words.count(LONG_NAME) == 2 * (named - 1)


def test_a_closed_seat_says_whose_ally_it_is(driver):
    SCREENS["elements_setup_named"](driver)
    for label in ("Lightning Ally of Fire", "Earth Ally of Fire and Ice", "Water Ally of Ice", "Wind Not in play"):
        assert label in driver.words
    assert tip_of(driver, "seat:wind").startswith("This seat is closed.")


def test_the_grounds_of_fires_pattern_and_earths_differ_in_lightness_to_an_eye_without_green_cones():
    def lightness(element):
        red, green, blue, _ = (
            art.glaze(load_rules("elements").seat_colour(element), 100, int(element == "earth"))
            .get_at((30, 110))
            .normalize()
        )
        return 0.28 * red**2.2 + 0.67 * green**2.2 + 0.05 * blue**2.2

    assert lightness("fire") > 3 * lightness("earth") > 0


def test_pointing_at_a_target_shows_who_will_hold_it(driver):
    SCREENS["elements_attack"](driver)
    geometry = driver.scene.board.geometry
    x, y = geometry.centre("e5")
    ground = driver.app.window.surface.get_at((round(x - 0.77 * geometry.cell), round(y)))
    assert ground.r > ground.b + 60


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("seats", ["fire ice wind", "earth water lightning"])
def test_every_shared_allys_label_is_whole(driver, seats, language):
    driver.click("play:elements")
    driver.scene.players, driver.app.language = dict.fromkeys(seats.split(), "aprendiz"), language
    driver.redraw()
    labels = [text.block for text in driver.app.frame.written if text.block.lines[0].startswith(("Ally", "Aliado"))]
    assert len(labels) == 3 and not any(label.cut for label in labels)


def test_picking_an_element_by_key_takes_the_focus_to_its_cells(driver):
    setup = humans("elements", "fire water")
    table = driver.sit(setup, moves_of(setup, 2))
    driver.key(pygame.K_TAB, pygame.K_DOWN, pygame.K_1, pygame.K_RETURN)
    assert table.match.moves[2].move.element == "lightning"


@pytest.mark.parametrize("screen", ["elements_hint", "elements_hint_among_six", "elements_hint_to_an_empty_cell"])
def test_a_hints_pointer_never_runs_into_the_name_of_its_cell(driver, monkeypatch, screen):
    SCREENS[screen](driver)
    pointers, put = [], Canvas.put
    marker = shapes.pointer(15, "red")
    monkeypatch.setattr(shapes, "pointer", lambda *_: marker)
    monkeypatch.setattr(
        Canvas, "put", lambda c, image, at, *more: pointers.append(at) if image is marker else put(c, image, at, *more)
    )
    driver.redraw()
    move = driver.scene.adviser.hint.move
    names = [one.rect for one in driver.app.frame.written if one.block.lines in ((move.cell,), (move.target,))]
    assert names and bool(pointers) == (move.kind == "put")
    assert not any(around(at, 15).collidelistall(names) for at in pointers)


@pytest.mark.parametrize(("seats", "lit"), [("fire earth", {"b4", "b5", "a6"}), ("fire earth lightning", set())])
def test_a_player_who_cannot_expand_is_never_led_to_score_for_a_rival(seats, lit):
    state = elements(seats, e2="fire 1", h2="earth 1", supply={"fire": 0})
    choice = Choice(state.view("fire"), bool, None, leads=True)
    assert choice.lit() == lit and choice.is_picked == bool(lit)


@pytest.mark.parametrize(("seats", "then"), [("fire earth", []), ("fire water", ["water@e7", "water@e6"])])
def test_after_an_undo_no_element_stays_picked_from_a_later_turn(seats, then):
    state = ELEMENTS.start(seats.split(), seed=1).play("fire@e2")
    middle = state.play(state.legal_moves()[0] if not then else "water@e8").play("fire@e3")
    later = reduce(lambda state, move: state.play(move), ["fire@e4", *then], middle)
    picked = Choice(later.view(later.turn), bool, None, leads=True)
    picked.pick("earth")
    assert Choice(middle.view("fire"), bool, picked, leads=True).element == "fire"


@pytest.mark.parametrize(
    ("stacks", "supply", "ending"),
    [
        ({"e7": "water 1"}, {}, "for Fire, or one of your stacks to build on."),
        ({"e3": "water 1"}, {}, "for Fire, or one of your stacks to build or attack."),
        ({"e3": "water 1"}, {"fire": 0}, ", or a stack to attack with."),
        ({"e7": "water 1"}, {"fire": 0}, "a lit cell for Lightning."),
        ({"e3": "water 1"}, 0, "Choose a stack to attack with, or pass."),
        ({"e7": "water 1"}, 0, "You can only pass."),
    ],
)
def test_the_status_line_offers_only_what_a_stack_can_do(stacks, supply, ending):
    choice = Choice(elements(e2="fire 1", supply=supply, **stacks).view("fire"), bool, None, leads=True)
    assert i18n.CATALOGUE.say(choice.invitation(), "en").endswith(ending)


def test_the_frame_round_a_scroll_takes_in_the_seals_that_hang_from_it(driver):
    scroll = driver.sit(humans("elements", "fire ice")).board.geometry.scroll("earth")
    assert driver.app.frame.landmarks["seat:earth"].contains(panels.seals_room(scroll))


@pytest.mark.parametrize(("ally", "cells"), [("earth", ("h1", "h2")), ("lightning", ("b4", "b5"))])
def test_with_no_tokens_of_their_own_a_player_finds_the_last_ally_picked_again(driver, ally, cells):
    position = elements(e2="fire 1", e8="water 1", supply={"fire": 0}).position()
    table = driver.sit(Setup("elements", {"fire": "human", "water": "aprendiz"}, position=position))
    driver.click(f"element:{ally}", *(f"cell:{cell}" for cell in cells))
    driver.until(lambda: table.active and len(table.match.moves) > 2)
    assert table.board.choice.element == ally


@pytest.mark.parametrize(("tokens", "attackers"), [(0, {"e4", "h2"}), (1, set())])
def test_with_no_token_to_spend_the_stacks_that_can_attack_are_pointed_at(driver, monkeypatch, tokens, attackers):
    board = {"e2": "fire 1", "e4": "fire 2", "e5": "water 1", "h2": "earth 1", "h3": "wind 1", "e8": "water 2"}
    table = driver.sit(humans("elements", "fire water", position=elements(**board, supply=tokens).position()))
    pointed = []
    monkeypatch.setattr(table.board, "_annotate", lambda *given: pointed.append(set(given[-1])))
    driver.redraw()
    assert pointed[-1] == attackers
    driver.click("cell:e4")
    assert pointed[-1] == set()


@pytest.mark.parametrize(("passes", "e8", "outcome"), [(0, "water", None), (1, "water", "lose"), (1, "fire", "win")])
def test_the_prompt_says_how_a_pass_ends_the_game(driver, passes, e8, outcome):
    position = elements(e2="fire 1", e3="water 1", e8=f"{e8} 1", supply=0).position() | {"passes": passes}
    driver.sit(humans("elements", "fire water", position=position))
    said = [one for one in ("win", "lose") if f"A pass ends the game: you {one}." in driver.words]
    assert said == [outcome] * passes


@pytest.mark.parametrize(("attacker", "told"), [("fire", "on e5 from e4."), ("earth", "on e5 with Earth from e4.")])
def test_an_attack_in_words_names_the_attacker_if_it_is_an_ally(attacker, told):
    view = elements(e2="fire 1", e4=f"{attacker} 2", e5="water 1", e8="water 1").view("fire")
    assert CATALOGUE.say(describe(view, view.rules.parse("e4xe5")), "en") == f"Attack Water {told}"


@pytest.mark.parametrize(("neighbour", "reason"), [("lightning 1", "uses_up"), ("wind 3", "prepares_gold")])
def test_a_build_is_for_safety_only_where_an_attack_could_come(neighbour, reason):
    around = dict.fromkeys(elements().rules.neighbours("e4"), "earth 1") | {"e5": neighbour}
    view = elements(e2="fire 3", e4="fire 1", e8="water 1", **around).view("fire")
    assert view.rules.coach().reason(view, view.rules.parse("+e4")).key == f"elements.hint.{reason}"


def test_shards_lie_where_a_stack_fell_and_not_where_its_conqueror_set_out():
    state = elements(e2="fire 1", e3="fire 1", e4="water 1", e5="water 1", d4="fire 2", d5="ice 1", h5="ice 1")
    even, won = (state.play(move).view(None) for move in ("e3xe4", "d4xd5"))
    assert traces.fallen(even.events) == {"e3": "fire", "e4": "water"}
    assert traces.fallen(won.events) == {"d5": "ice"}


def test_the_seals_under_a_scroll_say_who_plays_its_element(driver):
    board = driver.sit(humans("elements", "fire ice wind")).board
    below = panels.seals_room(board.geometry.scroll("earth")).center
    (tip,) = (words for rect, words in driver.app.frame.offer.tips if rect.collidepoint(below))
    assert "Fire (Human) and Ice (Human)" in CATALOGUE.say(tip, "en")


def test_a_lesson_gives_no_advice_that_it_would_then_refuse(driver):
    driver.click("tutorial:elements", "skip_lesson", "skip_lesson", "cell:e5")
    assert "Use the two marked stacks" in driver.words
    driver.click("cell:c6")
    assert "first choose one of yours" in driver.words


def test_a_hint_to_build_names_its_own_cell_even_under_the_focus(driver):
    SCREENS["elements_hint_to_build_by_keyboard"](driver)
    assert {("e5",), ("e6",)} <= {tuple(written.block.lines) for written in driver.app.frame.written}


@pytest.mark.parametrize(("neighbour", "words"), [("lightning", "only your own side"), ("wind", "Choose a stack")])
def test_with_no_tokens_the_prompt_invites_an_attack_only_on_a_foe(driver, neighbour, words):
    state = elements(e2="fire 3", e8="water 3", g3="earth 1", g4=f"{neighbour} 1", supply=0)
    driver.sit(humans("elements", "fire water", position=state.position()))
    assert words in driver.words
