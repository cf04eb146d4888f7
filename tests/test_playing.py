"""Whole games and their incidents, through the real event loop."""

import math

import pygame
import pytest
from screens.staging import card_position, finish, humans
from screens.tables import (
    elements_attack,
    elements_decided,
    multiuniversum_five_labs,
    multiuniversum_seal_out_of_reach,
    rival_out_of_tokens,
)

from game import load_rules, make_controller
from game.multiuniversum.moves import PASS
from game.setup import HUMAN, Setup

GAMES = ("elements", "multiuniversum")


def play_out(d, table, make, player="aprendiz"):
    bot = make_controller(player, table.rules, seed=2)
    while d.showing != "ResultDialog":
        d.until(lambda: table.active or d.showing == "ResultDialog")
        moves, played = table.playback.view.legal_moves(), len(table.match.moves)
        if table.active and [move.kind for move in moves] != ["pass"]:
            move = bot.choose(table.playback.view)
            make(move)
            assert table.match.moves[played].move == move


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_mouse_starts_two_clicks_from_the_menu(driver, game, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 11)
    driver.click(f"play:{game}", "start")
    table = driver.scene
    assert list(table.match.players.values()) == [HUMAN, "aprendiz"]
    play_out(driver, table, driver.make)
    assert all(str(score) in driver.words for score in table.match.result().scores.values())
    driver.click("harder")
    assert list(driver.scene.match.players.values()) == ["journeyman", HUMAN]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard(driver, game, monkeypatch):
    def press(*keys):
        for key in keys:
            for _ in range(len(driver.controls) + 2):
                if driver.app.input.by_keyboard and driver.app.input.focus == key:
                    break
                driver.app.input.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))
            driver.key(pygame.K_RETURN)

    monkeypatch.setattr(driver, "click", press)
    monkeypatch.setattr("secrets.randbits", lambda _: 12)
    press(
        f"play:{game}", *(["short"] if game == "multiuniversum" else ["level:maestro", "strength:water:next"]), "start"
    )
    play_out(driver, driver.scene, driver.make)
    assert driver.app.input.pointer is None


@pytest.mark.parametrize(
    ("place", "hand", "moves"),
    [
        (1, "c01 c02 c04", "search c01, ability c02 3, order, move c04 2"),
        (2, "c01 c02 c05", "ability c01, drop c02, drop c05, pass"),
        (3, "c01 c05 c03", "recycle, ability c05 2 5, seal c03"),
        (4, "c04 c13 c45", "ability c04, tool c13, discard c45"),
        (5, "c03 c02 c45", "ability c03, search c02, pass, keep c02"),
    ],
)
def test_every_kind_of_card_move_can_be_clicked_and_animated(driver, place, hand, moves):
    driver.app.settings.speed = "fast"
    table = driver.sit(card_position("yellow red", hand.split(), lab=25, place=place))
    for index, beginning in enumerate(moves.split(", ")):
        driver.until(lambda: table.active)
        move = [move for move in table.playback.view.legal_moves() if str(move).startswith(beginning)][-1]
        driver.make(move)
        assert table.match.moves[index].move == move
    driver.until(lambda: table.playback.before is None)


def test_arrow_keys_walk_the_board(driver):
    elements_attack(driver)
    driver.key(pygame.K_DOWN, pygame.K_DOWN)
    assert driver.app.input.hot.key == "cell:e5"
    driver.key(pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RETURN)
    assert str(driver.scene.match.moves[0].move) == "e4xe5"


def test_hovering_a_target_says_what_will_be_left(driver):
    elements_attack(driver)
    assert "leaves bronze Fire on e4 and bronze Fire on e5" in driver.words


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("e6", "does not touch"), ("a7", "Fire expands only"), ("g2", "Earth can, and is now picked")],
)
def test_a_refused_click_says_why_and_changes_nothing(driver, cell, reason):
    elements_attack(driver)
    driver.click(f"cell:{cell}")
    assert reason in driver.words
    assert not driver.scene.match.moves


def test_a_move_that_puts_the_player_out_asks_first(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e4": ["fire", 1], "e5": ["water", 2]}, "entered": ["fire", "water"], "actions_left": 2}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.click("cell:e4", "cell:e5", "answer:0")
    assert not table.match.moves
    driver.click("cell:e5", "answer:1")
    assert table.match.result().winners == {"water"}


def test_a_human_with_no_other_move_passes(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e2": ["fire", 1], "e8": ["water", 1]}, "entered": ["fire", "water"], "actions_left": 2}
    position["supply"] = dict.fromkeys(position["supply"], 0) | {"water": 3}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.step(3)
    assert [str(played.move) for played in table.match.moves] == ["pass"]


def test_a_double_click_makes_one_move(driver):
    driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    table, spot = driver.scene, driver.where("cell:e3")
    driver.app.now += 1
    for _ in range(2):
        driver.press_at(spot)
    driver.step(3)
    assert len(table.match.moves) == 3 and table.board.choice.selected is None


def test_a_click_during_an_animation_only_hurries_it(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    driver.app.settings.speed = "slow"
    driver.click("cell:e3")
    assert table.playback.before is not None
    driver.click("cell:d3")
    assert table.playback.before is None and len(table.match.moves) == 3


def test_the_wheel_is_never_a_click(driver):
    table = driver.sit(humans("elements", "fire water"))
    for button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN):
        driver.press_at(driver.where("cell:e2"), button)
    driver.step(3)
    assert not table.match.moves


@pytest.mark.parametrize("size", [(1024, 640), (3440, 1440), (3840, 2160), (1100, 1400)])
def test_clicks_land_after_a_resize_in_mid_animation(driver, size):
    table = driver.sit(humans("elements", "fire water"))
    driver.app.settings.speed = "normal"
    driver.click("cell:d2")
    driver.resize(size)
    driver.step(6, 0.1)
    driver.click("cell:f8")
    assert [str(played.move) for played in table.match.moves] == ["fire@d2", "water@f8"]


def test_clicks_land_on_a_high_density_screen(driver, monkeypatch):
    dense = pygame.Surface((2048, 1280))
    monkeypatch.setattr(type(driver.app.window), "surface", dense)
    table = driver.sit(humans("elements", "fire water"))
    x, y = driver.where("cell:f1")
    driver.press_at((x // 2, y // 2))
    driver.step()
    assert str(table.match.moves[0].move) == "fire@f1"


def test_no_single_click_spends_a_card(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    for key in [key for key in driver.controls if key != "pass"]:
        driver.click(key)
        driver.app.unwind(2)
        table.board.cancel()
        driver.redraw()
    assert not table.match.moves


def test_a_half_made_choice_is_cancelled_step_by_step(driver):
    table = driver.sit(card_position("yellow red", ["c06", "c10", "c45"], place=3))
    driver.click("card:c06", "action")
    driver.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert driver.scene is table and table.board.choice.card is None and not table.match.moves
    driver.key(pygame.K_ESCAPE)
    assert driver.showing == "PauseDialog"


def test_with_two_humans_a_hand_and_its_refill_wait_for_their_owner(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    assert not any(key.startswith("card:") for key in driver.controls)
    driver.click("ready")
    first = table.match.view("yellow").table.hands["yellow"][0]
    driver.click(f"card:{first}", "prepare")
    driver.app.settings.speed = "slow"
    driver.click("pass", "answer:1")
    assert table.playback.before.seat is None and table.playback.view.seat is None
    driver.until(lambda: "ready" in driver.controls)
    assert not any(key.startswith("card:") for key in driver.controls)
    assert "Draws 1 card" in driver.words and "Draws:" not in driver.words


def test_enter_pressed_to_hurry_a_turn_does_not_show_the_next_hand(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    driver.click("ready", "pass", "answer:1")
    driver.key(pygame.K_RETURN, pygame.K_RETURN)
    assert table.playback.view.seat is None
    driver.step(30)
    driver.key(pygame.K_RETURN)
    assert table.playback.view.seat == "red"


def test_handing_a_seat_to_the_computer_does_not_show_the_other_humans_hand(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"), ["pass", "pass"])
    driver.click("menu", "player:yellow:next", "resume")
    assert table.playback.view.seat is None and table.log_reader() is None
    driver.until(lambda: "ready" in driver.controls)
    driver.click("ready", "pass", "answer:1")
    assert table.playback.view.seat == "red"


def test_undo_is_free_until_a_draw_and_then_asks(driver):
    table = driver.sit(card_position("yellow red", ["c01", "c13", "c45"]))
    driver.click("card:c13", "prepare", "undo")
    assert not table.match.moves and not table.match.assisted
    driver.click("redo", "card:c01", "action", "undo")
    assert driver.showing == "Question"
    driver.click("answer:1")
    assert len(table.match.moves) == 1 and table.match.assisted


def test_computers_can_be_paused_and_skipped(driver):
    driver.app.settings.speed = "slow"
    table = driver.sit(Setup("elements", {"fire": "aprendiz", "water": "random"}, "maestro", seed=1))
    driver.click("pause")
    driver.until(lambda: table.playback.before is None)
    played = len(table.match.moves)
    driver.until(lambda: table.playback.rested > 20)
    assert len(table.match.moves) == played
    driver.click("skip")
    driver.until(lambda: driver.showing == "ResultDialog")


def test_the_pause_menu_hands_a_seat_over_and_gives_up(driver):
    table = driver.sit(humans("elements", "fire water"))
    driver.click("menu", "player:water:next", "player:water:next", "resume")
    assert table.match.players["water"] == "journeyman"
    driver.click("menu", "give_up:fire", "answer:1")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert table.match.result().winners == {"water"} and "Fire gave up" in driver.words


def test_a_failing_plug_in_is_named_and_its_seat_handed_to_a_level(driver, home):
    (home / "players").mkdir()
    source = "from game import ComputerController\nclass Clumsy(ComputerController):\n  def choose(self, view): 1 / 0"
    (home / "players" / "clumsy.py").write_text(source)
    driver.click("play:elements", "strength:water:previous", "start", "cell:e2")
    table = driver.app.scenes[1]
    driver.until(lambda: driver.showing == "Question")
    assert "Clumsy" in driver.words and "ZeroDivisionError" in driver.words
    driver.click("answer:2")
    driver.until(lambda: len(table.match.moves) == 2)


def test_nothing_is_drawn_while_waiting_for_a_human(driver):
    driver.sit(humans("multiuniversum", "yellow"))
    driver.step(30)
    frame = driver.app.frame
    driver.step(100)
    assert driver.app.frame is frame


def test_a_portrait_marks_the_portal_whose_tools_a_rival_has(driver):
    rules, setup = load_rules("multiuniversum"), card_position("yellow red", ["c04"])
    position = setup.position
    for tool in rules.portals[position["stacks"][2][0]].tools:
        card = next(card for card in position["deck"] if rules.cards[card].tool == tool)
        position["deck"].remove(card)
        position["tools"]["red"].append(card)
    driver.sit(setup)
    frame = driver.app.frame
    portraits = [rect for rect, tip in frame.offer.tips if tip and frame.say(tip).startswith("Red has all the tools")]
    assert len(portraits) == 1 and portraits[0].colliderect(driver.controls["portal:3"].rect)


def test_a_decided_game_is_finished_in_a_click_and_is_not_assisted(driver):
    elements_decided(driver)
    match = driver.scene.match
    driver.click("finish")
    driver.until(lambda: driver.showing == "ResultDialog")
    assert match.result().winners == {"fire"} and not match.assisted


def test_a_game_is_not_finished_for_a_player_who_is_not_ahead(driver):
    rival_out_of_tokens(driver, {"e2": "fire", "e8": "water"})
    assert "finish" not in driver.controls


def test_the_arrows_keep_to_the_targets_of_an_action(driver):
    driver.sit(card_position("yellow red", ["c05", "c13"], place=3))
    driver.key(pygame.K_1, pygame.K_a)
    visited = set()
    for arrow in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP):
        for _ in range(3):
            driver.key(arrow)
            visited.add(driver.app.input.focus)
    assert len(visited) > 3 and all(key.startswith("portal:") for key in visited)


def test_not_your_turn_is_taken_down_when_it_is(driver):
    table = driver.sit(Setup("elements", {"fire": "aprendiz", "water": HUMAN}, seed=1))
    table.refuse_waiting()
    driver.app.notice = driver.app.notice._replace(until=math.inf)
    driver.until(lambda: table.active)
    assert driver.app.notice is None


def test_letting_go_of_a_stack_picks_an_element_that_can_be_placed(driver):
    position = load_rules("elements").start(["fire", "water"]).position()
    position |= {"board": {"e2": ["fire", 1], "e8": ["water", 1]}, "entered": ["fire", "water"], "actions_left": 2}
    position["supply"] |= {"fire": 0, "lightning": 0}
    table = driver.sit(humans("elements", "fire water", position=position))
    driver.click("cell:e2")
    driver.key(pygame.K_ESCAPE)
    assert table.board.choice.element == "earth"


def test_enter_starts_a_rematch_only_once_the_result_has_been_seen(driver):
    finish(driver, humans("elements", "fire water", level="maestro"), "random")
    driver.key(pygame.K_RETURN, pygame.K_RETURN)
    assert driver.showing == "ResultDialog"
    driver.step(40)
    driver.key(pygame.K_RETURN)
    assert driver.showing == "GameScene" and not driver.scene.match.moves


def test_z_enlarges_the_chosen_card_and_leaves_it_chosen(driver):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    driver.key(pygame.K_TAB, pygame.K_2, pygame.K_z)
    assert (driver.showing, driver.scene.card) == ("CardDialog", "c13")
    driver.key(pygame.K_ESCAPE, pygame.K_t)
    assert str(table.match.moves[0].move) == "tool c13"


def test_the_focus_stays_on_show_when_the_window_changes_under_the_pointer(driver):
    driver.key(pygame.K_TAB)
    driver.resize((1400, 900))
    driver.post(pygame.MOUSEMOTION, pos=(5, 5))
    driver.step(20)
    assert driver.app.input.by_keyboard
    driver.post(pygame.MOUSEMOTION, pos=(9, 9))
    driver.step()
    assert not driver.app.input.by_keyboard


@pytest.mark.parametrize(("tools", "asks"), [(0, True), (1, True), (2, False)])
def test_ending_a_turn_with_most_of_it_unspent_asks_first(driver, tools, asks):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    for card in ("c04", "c13")[:tools]:
        driver.click(f"card:{card}", "prepare")
    driver.key(pygame.K_e)
    assert (f"You have {3 - tools} actions left" in driver.words) == asks
    assert any(played.move.kind == "pass" for played in table.match.moves) != asks


@pytest.mark.parametrize(("key", "dialog"), [(pygame.K_e, "Question"), (pygame.K_ESCAPE, "PauseDialog")])
def test_a_dialog_opened_by_a_key_shows_its_focus_and_follows_the_first_tab(driver, key, dialog):
    driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    driver.click("card:c04", "prepare")
    driver.key(key)
    first = driver.app.input.hot.key
    assert driver.showing == dialog and driver.app.input.by_keyboard
    driver.key(pygame.K_TAB)
    assert driver.app.input.hot.key != first


def test_a_page_opened_by_a_key_is_not_covered_by_a_tooltip(driver):
    driver.sit(card_position("yellow red", ["c04"]))
    driver.key(pygame.K_k)
    driver.step(40)
    assert driver.app.input.hot.key == "close" and "Close" not in driver.words


def test_ending_a_turn_with_a_seal_in_hand_names_the_portal(driver):
    rules = load_rules("multiuniversum")
    table = driver.sit(card_position("yellow red", [card_that("seal")], lab=30))
    driver.click("pass")
    assert f"to seal {rules.portals[table.playback.view.table.top(1)].name.en}" in driver.words
    driver.key(pygame.K_ESCAPE)
    assert not table.match.moves


def test_the_discard_pile_can_be_narrowed_to_one_action(driver):
    table = driver.sit(card_position("yellow red", ["c04"], discards=30))
    driver.key(pygame.K_b)
    driver.click("only:seal")
    seals = {card for card in table.playback.view.table.discard if table.rules.action(card, 1) == "seal"}
    assert {key[5:] for key in driver.controls if key.startswith("card:")} == seals != set()


def test_a_longer_log_shows_more_turns_until_it_is_put_back(driver):
    multiuniversum_five_labs(driver)
    heights = []
    for _ in range(3):
        heights.append(driver.app.frame.landmarks["log"].h)
        driver.key(pygame.K_l)
    assert heights[0] == heights[2] < heights[1] / 2


def card_that(deed, place=1):
    rules = load_rules("multiuniversum")
    return next(card for card in rules.cards if rules.deed(card, place) == deed)


def test_a_chosen_move_card_goes_where_the_player_clicks_and_no_other_card_does(driver):
    move, search = card_that("move"), card_that("search")
    table = driver.sit(card_position("yellow red", [move, search]))
    driver.click(f"card:{search}", "transformer:3", f"card:{move}", "transformer:1")
    assert not table.match.moves
    driver.click("transformer:3")
    assert str(table.match.moves[0].move) == f"move {move} 3"


def test_an_order_outlives_a_look_at_the_table(driver):
    card = card_that("reorder")
    table = driver.sit(card_position("yellow red", [card, card_that("move")]))
    driver.click(f"card:{card}", "action", "portal:2")
    last = table.playback.view.table.stacks[1][-1]
    driver.click(f"portal:{last}", "close", "follow_up", "confirm")
    assert table.playback.view.table.top(2) == last and "is on top at 2" in driver.words


def test_the_top_line_tells_what_a_computer_is_doing(driver):
    driver.app.settings.speed = "normal"
    table = driver.sit(card_position("yellow red", ["c04"]))
    table.play(PASS)
    driver.until(lambda: table.playback.ply > 1)
    told = driver.app.frame.say(table.presentation.narrate(table.playback.view)[0])
    assert driver.words.startswith("Red to play") and told in driver.words.split("María")[0]


def test_a_card_whose_action_is_barred_says_why_before_it_is_tried(driver):
    multiuniversum_seal_out_of_reach(driver)
    assert "your lab still needs" in driver.words and "Play its action" not in driver.words
    driver.hover("action")
    assert "your lab still needs" in driver.words
