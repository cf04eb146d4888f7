"""Choosing and playing cards at the table of Multiuniversum, and what it keeps hidden."""

import re
from collections import Counter
from dataclasses import replace

import pygame
import pytest
from screens import SCREENS
from screens.staging import card_position, card_that, humans, moves_of
from screens.studies import multiuniversum_finished, multiuniversum_result
from screens.tables import (
    multiuniversum_five_labs,
    multiuniversum_hint,
    multiuniversum_seal_out_of_reach,
)

from game import load_rules
from game.core import Event
from tests.positions import multiuniversum
from ui.games import PRESENTATIONS
from ui.i18n import CATALOGUE
from ui.multiuniversum import faces, miniature
from ui.multiuniversum.labs import nearest_set
from ui.multiuniversum.words import describe, narrate
from ui.scenes.seats import introduce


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
    assert "Refills the hand with 1 card" in driver.words and "Refills the hand:" not in driver.words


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


@pytest.mark.parametrize("place", [1, 3])
def test_a_portrait_marks_the_portal_whose_tools_a_rival_has(driver, place):
    rules, setup = load_rules("multiuniversum"), card_position("yellow red", ["c04"], place=place)
    position = setup.position
    for tool in rules.portals[position["stacks"][2][0]].tools:
        card = next(card for card in position["deck"] if rules.cards[card].tool == tool)
        position["deck"].remove(card)
        position["tools"]["red"].append(card)
    driver.sit(setup)
    frame = driver.app.frame
    portraits = [rect for rect, tip in frame.offer.tips if tip and frame.say(tip).startswith("Red has all the tools")]
    assert len(portraits) == 1 and portraits[0].colliderect(driver.controls["portal:3"].rect)
    assert any(tip and "stands at" in frame.say(tip) for _, tip in frame.offer.tips) == (place == 3)
    driver.app.settings.speed = "slow"
    driver.click("card:c04", "prepare")
    frame = driver.app.frame
    assert driver.scene.playback.before and any(
        frame.say(tip).startswith("Red has") for _, tip in frame.offer.tips if tip
    )


@pytest.mark.parametrize(("tools", "asks"), [(0, True), (1, True), (2, False)])
def test_ending_a_turn_with_most_of_it_unspent_asks_first(driver, tools, asks):
    table = driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    for card in ("c04", "c13")[:tools]:
        driver.click(f"card:{card}", "prepare")
    driver.key(pygame.K_e)
    assert (f"You have {3 - tools} actions left" in driver.words) == asks
    assert any(played.move.kind == "pass" for played in table.match.moves) != asks


def test_ending_a_turn_with_a_seal_in_hand_names_the_portal(driver):
    rules = load_rules("multiuniversum")
    table = driver.sit(card_position("yellow red", [card_that("seal")], lab=30))
    driver.click("pass")
    assert f"still seal {rules.portals[table.playback.view.table.top(1)].name.en}" in driver.words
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


@pytest.mark.parametrize("spot", ["transformer:3", "portal:3"])
def test_a_chosen_move_card_goes_where_the_player_clicks_and_no_other_card_does(driver, spot):
    move, search = card_that("move"), card_that("search")
    table = driver.sit(card_position("yellow red", [move, search]))
    driver.click(f"card:{search}", "transformer:3", f"card:{move}", "transformer:1")
    assert not table.match.moves
    driver.click(spot)
    assert str(table.match.moves[0].move) == f"move {move} 3"


@pytest.mark.parametrize("detour", ["follow_up", "menu resume", "menu player:red:next resume"])
def test_an_order_outlives_a_look_at_the_table_or_a_pause(driver, detour):
    card = card_that("reorder")
    table = driver.sit(card_position("yellow red", [card, card_that("move")]))
    driver.click(f"card:{card}", "action", "portal:2")
    last = table.playback.view.table.stacks[1][-1]
    driver.click(f"portal:{last}", "close", *detour.split(), "confirm")
    assert table.playback.view.table.top(2) == last and "on top of stack 2" in driver.words


def test_a_card_whose_action_is_barred_says_why_before_it_is_tried(driver):
    multiuniversum_seal_out_of_reach(driver)
    assert "your lab still needs" in driver.words and "Play its action" not in driver.words
    driver.hover("action")
    assert "your lab still needs" in driver.words


def test_cancelling_leaves_the_focus_on_something_that_can_be_used(driver):
    driver.sit(card_position("yellow red", ["c13", "c04", "c45"]))
    driver.click("card:c04", "action")
    for focus in ("action", "card:c04"):
        driver.key(pygame.K_ESCAPE)
        assert driver.app.input.focus == focus


def test_five_labs_leave_the_log_in_sight_under_a_hint(driver):
    multiuniversum_hint(driver)
    assert driver.app.frame.landmarks["log"].h > 90


def test_a_click_on_the_deck_says_how_cards_are_drawn(driver):
    driver.sit(card_position("yellow red", ["c13"]))
    driver.click("deck")
    assert "refilled from the deck" in driver.words


def test_the_figures_in_the_log_add_up_to_what_a_seal_scored():
    state = multiuniversum(hand="c05", tools="c08", sealed="sunken_city")
    after = state.play("seal c05")
    lines = PRESENTATIONS["multiuniversum"].narrate(after.view(None))
    figures = [int(figure) for line in lines for figure in re.findall(r"\+\d+", CATALOGUE.say(line, "en"))]
    assert len(figures) == 3 and sum(figures) == after.scores()["yellow"] - state.scores()["yellow"]


def test_the_log_counts_drawn_cards_of_one_tool(driver):
    rules = load_rules("multiuniversum")
    flasks, prisms = ([card for card in rules.cards if rules.cards[card].tool == tool] for tool in ("flask", "prism"))
    events = tuple(Event("draw", "red", (card,)) for card in (flasks[0], prisms[0], flasks[1]))
    assert driver.app.frame.say(narrate(rules, events)[0]) == "Draws: Flask \N{MULTIPLICATION SIGN}2 and Prism"


@pytest.mark.parametrize("keys", [[pygame.K_u], [pygame.K_b, pygame.K_ESCAPE]])
def test_a_pointer_left_on_a_transformer_previews_nothing_after_a_key_until_it_moves(driver, keys):
    driver.sit(card_position("yellow red", ["c04", "c13", "c45"]))
    here = driver.words
    driver.hover("transformer:3")
    there = driver.words
    assert there != here
    driver.key(*keys)
    driver.app.notice = None
    driver.redraw()
    assert re.sub(r" \d", "", driver.words) == re.sub(r" \d", "", here)  # the cards may now carry their keys
    driver.hover("transformer:3")
    assert driver.words == there


def test_a_finished_table_with_no_hand_to_show_shows_the_winner_instead(driver):
    multiuniversum_finished(driver)
    private = driver.app.frame.landmarks["private"]
    below = [one.block.lines for one in driver.app.frame.written if private.contains(one.rect)]
    assert [*below[0], *below[1]] == ["Red", "30"] and driver.scene.match.result().winners == {"red"}


def test_a_lab_points_at_its_nearest_set_bonus():
    def tip(sealed):
        return CATALOGUE.say(nearest_set(multiuniversum(sealed=sealed).view("yellow").table, "yellow"), "en")

    assert tip("paper_moon") == "1 more Dream portal: +4"
    assert tip("moss_garden twin_suns") == "1 more Ember portal: +4"  # no Forest portal is on show
    assert tip("paper_moon black_star quartz_cave titan_graves") == "1 more dimension would add +9"


def written_in(driver, rect):
    return [" ".join(one.block.lines) for one in driver.app.frame.written if rect.collidepoint(one.rect.center)]


def test_four_dimensions_keep_their_whole_figures_among_five_labs(driver):
    driver.sit(card_position("yellow purple red blue green", ["c13"], sealed=4))
    assert written_in(driver, driver.app.frame.landmarks["sealed:yellow"]) == ["1/3"] * 4


@pytest.mark.parametrize("sealed", [4, 10])
def test_a_deadly_lab_gives_each_dimension_its_points_however_narrow_the_slot(driver, sealed):
    scene = driver.sit(card_position("yellow purple red blue green", ["c13"], sealed=sealed, scoring="deadly"))
    points = Counter()
    for portal in map(scene.rules.portals.get, scene.playback.view.table.sealed["yellow"]):
        points[portal.dimension] += portal.points
    figures = written_in(driver, driver.app.frame.landmarks["sealed:yellow"])
    assert sorted(int(figure.strip("()")) for figure in figures) == sorted(points.values())


def test_a_labs_tooltip_promises_what_its_window_shows(driver):
    def promises(setup):
        driver.sit(setup)
        tips = [control.tip for key, control in driver.controls.items() if key.startswith("lab:")]
        return {driver.app.frame.say(tip).partition("the score in detail")[2] for tip in tips}

    assert promises(card_position("blue red", ["c13"])) == {"", ", and what you know of the hand"}
    assert promises(humans("multiuniversum", "blue")) == {"", ", and how the automaton plays"}


def test_the_result_shows_the_points_of_every_sealed_portal(driver):
    multiuniversum_result(driver)
    held = sum(map(len, driver.scene.below.playback.view.table.sealed.values()))
    starred = [tip for _, tip in driver.app.input.offer.tips if tip and tip.key == "multiuniversum.tip.points"]
    assert len(starred) == held > 0


def test_the_recycling_card_is_not_counted_in_the_hand(driver):
    driver.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    driver.click("card:c03", "action")
    assert driver.scene.table.hands["yellow"] == ("c13", "c45")


def test_every_rival_who_stands_ready_at_a_portal_has_a_warning(driver, monkeypatch):
    warnings = set()
    monkeypatch.setattr("ui.multiuniversum.traces.draw_warning", lambda _, *spot: warnings.add(spot))
    SCREENS["multiuniversum_four_threats"](driver)
    assert len(warnings) == 4


def test_advice_tells_apart_two_discards_that_read_alike_where_the_player_stands():
    rules = load_rules("multiuniversum")
    alike = [card for card in rules.cards if (rules.cards[card].tool, rules.deed(card, 1)) == ("wrench", "recycle")]
    player = next(card for card in rules.cards if rules.deed(card, 1) == "recycle" and card not in alike)
    table = multiuniversum(hand=player, discard=" ".join(alike)).table
    told = {CATALOGUE.say(describe(table, rules.parse(f"recycle {player} {card}")), "en") for card in alike}
    assert len(told) == len(alike) > 1


@pytest.mark.parametrize(("place", "move"), [(1, "search c01"), (2, "ability c01")])
def test_the_log_says_when_there_was_nothing_to_draw(place, move):
    after = multiuniversum(at=place, hand="c01 c02", spare="hand").play(move)
    assert (
        CATALOGUE.say(PRESENTATIONS["multiuniversum"].narrate(after.view(None))[-1], "en") == "Nothing is left to draw"
    )


@pytest.mark.parametrize("scoring", ["standard", "deadly"])
def test_the_figures_in_a_seals_log_add_up_to_what_it_scored(scoring):
    said, presentation = set(), PRESENTATIONS["multiuniversum"]
    for seed in range(6):
        setup = humans("multiuniversum", "yellow red", seed=seed, options={"scoring": scoring})
        state = setup.start(load_rules(setup.game))
        for move in moves_of(setup):
            before, state = state.view(state.turn), state.play(move)
            if move.kind == "seal":
                told = presentation.chronicle(before, state.view(None), introduce(state.rules, setup.players, {}))
                lines = [line for line in told if not line.key.endswith("of_rival")]
                figures = re.findall(r"[+−-]\d+", " ".join(CATALOGUE.say(line, "en") for line in lines))
                gain = state.view(None).scores()[before.seat] - before.scores()[before.seat]
                assert sum(int(figure.replace("−", "-")) for figure in figures) == gain
                said |= {line.key.rpartition(".")[2] for line in lines}
    assert said >= ({"at_risk", "freed"} if scoring == "deadly" else {"set", "spent"})


@pytest.mark.parametrize("width", range(300, 901, 40))
def test_no_sealed_world_covers_the_dimension_of_the_one_before(driver, monkeypatch, width):
    table = card_position("yellow red", sealed=12).start(load_rules("multiuniversum")).view(None).table
    worlds, marks = [], []
    monkeypatch.setattr(faces, "draw_world", lambda c, rect, *_: worlds.append(rect))
    monkeypatch.setattr(faces, "draw_dimension", lambda c, rules, dimension, centre, size: marks.append(centre))
    miniature.draw_holdings(driver.app.frame, pygame.FRect(0, 0, width, 48), table, "yellow")
    assert len(marks) == 12 and not any(
        world.collidepoint(mark) for mark, world in zip(marks, worlds[1:], strict=False)
    )


def test_the_recycling_picker_reads_and_filters_its_cards_for_another_transformer(driver):
    table = driver.sit(card_position("yellow red", ["c03", "c13", "c45"], discards=12))
    driver.click("card:c03", "action", "only:search", "row:2", "only:seal")
    sealers = [card for card in table.playback.view.table.discard if table.rules.deed(card, 2) == "seal"]
    assert sealers and {key for key in driver.controls if key.startswith("card:")} == {f"card:{one}" for one in sealers}
    driver.click(f"card:{sealers[0]}", "take")
    assert table.match.moves[0].move.taken == sealers[0]


def test_the_frame_round_a_transformer_takes_in_both_its_scientists(driver):
    position = multiuniversum(hand="c04 c13 c45", rival={"at": 1}).position()
    floor = driver.sit(replace(humans("multiuniversum", "yellow red"), position=position)).board.floor
    assert driver.app.frame.landmarks["transformer:1"].right > floor.pawn(1, 1, 2)[0] + 10


def test_the_log_says_whose_turn_its_top_line_is_from(driver):
    multiuniversum_five_labs(driver)
    log, owners = driver.scene.log, set()
    for top, line in list(zip(log._tops, log._lines, strict=False))[:8]:
        log.scroll.offset = top
        driver.redraw()
        frame = driver.app.frame
        tips = [
            frame.say(words) for rect, words, *_ in frame.offer.tips if words and frame.landmarks["log"].contains(rect)
        ]
        assert tips == [f"{frame.say(line.who.name)}'s turn"] * bool(line.words)
        owners.add(line.seat)
    assert len(owners) > 1


@pytest.mark.parametrize(
    ("tools", "clicks", "played"),
    [
        ("c08", "card:c05 portal:1", ["seal c05"]),
        ("c08", "card:c05 portal:2", []),
        ("c08", "card:c04 portal:1", []),
        ("", "card:c05 portal:1", []),
    ],
)
def test_a_click_on_a_portal_seals_it_if_the_chosen_card_can_and_otherwise_looks_at_it(driver, tools, clicks, played):
    position = multiuniversum(hand="c05 c04", tools=tools).position()
    table = driver.sit(replace(humans("multiuniversum", "yellow red"), position=position))
    driver.click("ready", *clicks.split())
    assert [str(one.move) for one in table.match.moves] == played
    assert (driver.showing == "StackDialog") == (not played)
