"""What the card table says to a player who has read nothing."""

import re

import pytest
from positions import MULTIUNIVERSUM as RULES
from positions import NEARLY_OVER, STACKS, multiuniversum
from pygame import FRect
from screens import SCREENS
from screens.staging import card_position, card_that

from game.setup import HUMAN, Setup
from ui.i18n import CATALOGUE
from ui.kit.overlays import place_beside
from ui.multiuniversum.labs import set_progress
from ui.multiuniversum.words import describe, portal_prospect


def say(message):
    return CATALOGUE.say(message, "en")


def test_the_aim_is_told_until_a_tool_is_prepared_and_the_log_shows_what_that_costs(driver):
    driver.sit(card_position("yellow red", ["c03", "c13", "c45"]))
    assert "To seal a portal, prepare its tools" in driver.words
    driver.click("card:c03")
    driver.hover("prepare")
    assert "It counts −1 until you spend it" in driver.words
    driver.click("prepare")
    assert "(−1)" in driver.words and "Its lit row" in driver.words and "To seal" not in driver.words


def test_a_seal_that_is_ready_is_announced(driver):
    table = driver.sit(card_position("yellow red", [card_that("seal")], lab=25))
    portal = RULES.portals[table.playback.view.table.top(1)].name.en
    assert f"You can seal {portal} now" in driver.words


@pytest.mark.parametrize(
    ("deed", "lab", "told"),
    [
        ("move", 0, "Click a lit transformer"),
        ("seal", 25, "Click the lit portal"),
        ("seal", 0, "your lab still needs"),
        ("search", 0, "title to play Search"),
    ],
)
def test_a_pointer_left_on_the_picture_hides_nothing_about_the_cards_action(driver, deed, lab, told):
    card = card_that(deed)
    driver.sit(card_position("yellow red", [card], lab=lab))
    driver.click(f"card:{card}")
    driver.hover("part:prepare")
    assert told in driver.words and "picture to prepare" in driver.words


def test_a_lone_move_card_promises_no_preview(driver):
    card = card_that("move")
    driver.sit(card_position("yellow red", [card]))
    driver.click(f"card:{card}")
    driver.hover("transformer:2")
    assert "Click to go to transformer 2." in driver.words and "now show" not in driver.words


def test_an_action_that_cannot_be_played_says_why_on_its_button(driver):
    SCREENS["multiuniversum_seal_out_of_reach"](driver)
    tip = driver.app.frame.say(driver.controls["action"].tip)
    assert "key A" not in tip and tip in driver.words


@pytest.mark.parametrize("sealed", [0, 4, 7])
def test_a_seal_shows_what_it_will_score(driver, sealed):
    card = card_that("seal")
    table = driver.sit(card_position("yellow red", [card], lab=25, sealed=sealed))
    before = table.playback.view.scores()["yellow"]
    driver.click(f"card:{card}")
    driver.hover("action")
    told, tip = driver.words, say(driver.controls["action"].tip)
    driver.click("action")
    after = table.match.view(None, 1).scores()["yellow"]
    assert f"Seal (+{after - before})" in told
    assert sum(map(int, re.findall(r"\+\d+", tip))) == after - before
    assert say(table.presentation.announcement(table.match.view(None, 0), table.match.view(None, 1))).endswith(
        f"+{after - before} in all"
    )
    assert f"takes your score from {before} to {after}".replace("-", "−") in told


def test_the_bin_promises_no_card_while_cards_are_being_dropped(driver):
    SCREENS["multiuniversum_drop"](driver)
    assert "Discard: throw this card away. You draw nothing for it." in driver.tips
    assert not any("draw another" in tip for tip in driver.tips)


def test_only_the_portal_whose_seal_would_end_the_game_says_so():
    table = multiuniversum(stacks=NEARLY_OVER).table
    tops = {place: top for place in RULES.places if (top := table.top(place))}
    warned = {place for place, top in tops.items() if "ends the game" in say(portal_prospect(table, "yellow", top))}
    assert warned == {place for place in tops if len(NEARLY_OVER[place - 1]) == 1} != set(tops) and warned


@pytest.mark.parametrize(
    ("sealed", "dimension", "told"),
    [
        ("tide_pool sunken_city kraken_trench", "ocean", "3 of 3 (a set: +9)"),
        (
            "tide_pool sunken_city kraken_trench clock_tower frozen_aurora ash_dunes floating_isles",
            "ocean",
            "3 of 3 (+4, and 1 mixed)",
        ),
        ("floating_isles", "sky", "1 of 1 (in no set)"),
        ("floating_isles black_star titan_graves frozen_aurora quartz_cave", "sky", "1 of 1 (1 in a mixed set)"),
    ],
)
def test_a_dimension_with_nothing_to_come_says_what_it_scores(sealed, dimension, told):
    table = multiuniversum(sealed=sealed).table
    assert told in say(set_progress(table, table.mover, dimension))


def test_a_filter_names_the_transformer_whose_row_it_reads(driver):
    driver.sit(card_position("yellow red", [card_that("seal")], discards=20, place=2))
    driver.click("discard")
    tips = [say(control.tip) for key, control in driver.controls.items() if key.startswith("only:")]
    assert tips and all(
        re.fullmatch(r"Show only the (card that says|\d+ cards that say) .+ at transformer 2", tip) for tip in tips
    )


@pytest.mark.parametrize(("tools", "more"), [("c06", ", and has its tools"), ("c11", "")])
def test_a_portal_says_what_it_would_add_to_a_rivals_sets(driver, tools, more):
    state = multiuniversum(rival={"tools": tools, "sealed": "sunken_city"})
    driver.sit(Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, position=state.position()))
    tips = {}
    for key in ("portal:1", "portal:2"):
        driver.hover(key)
        tips[key] = say(driver.controls[key].tip)
    assert tips["portal:1"].endswith(f"Red would gain +4 in sets{more}.") and "Red" not in tips["portal:2"]


def test_a_long_portal_tooltip_leaves_the_count_of_empty_stacks_in_sight(driver):
    driver.sit(card_position("yellow red", ["c04"]))
    driver.hover("portal:5")
    frame = driver.app.frame
    place = place_beside(driver.app.input.tip()[0], FRect(0, 0, 280, 115), frame.rect.inflate(-8, -8), frame.offer)
    assert not place.colliderect(frame.landmarks["end"]) and not place.colliderect(frame.landmarks["status"])


@pytest.mark.parametrize(("stack", "label"), [(STACKS[0][:1], "Seal (+5)"), (STACKS[0][::3], "Seal")])
def test_a_deadly_seal_shows_its_score_unless_that_hangs_on_an_unseen_portal(driver, stack, label):
    """Tide Pool scores 1, frees the 3 of Sunken City, and spends a tool."""
    stacks = [stack, *STACKS[1:]]
    state = multiuniversum(hand="c05", tools="c08", sealed="sunken_city", stacks=stacks, scoring="deadly")
    driver.sit(Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, position=state.position()))
    driver.click("card:c05")
    assert set(re.findall(r"Seal(?: \(.\d+\))?", driver.words)) == {"Seal", label}


def test_a_card_that_is_carried_to_a_transformer_asks_to_be_let_go(driver):
    card = card_that("move")
    driver.sit(card_position("yellow red", [card]))
    driver.carry(f"card:{card}", "transformer:3", let_go=False)
    assert "Drop it to go to transformer 3." in driver.words


@pytest.mark.parametrize(("tools", "told"), [("c08", "here and “Seal” in row 1."), ("", "”.")])
def test_a_card_to_recycle_is_named_by_its_seal_only_where_you_can_pay(tools, told):
    player = card_that("recycle", 3)
    table = multiuniversum(at=3, hand=player, tools=tools).table._replace(discard=("c05",))
    assert say(describe(table, RULES.parse(f"recycle {player} c05"))).endswith(told)


def test_a_deadly_seal_shows_its_score_if_no_unseen_portal_could_change_it(driver):
    stacks = [[portal for portal in stack if portal != "black_star"] for stack in STACKS]
    stacks[0].insert(0, "black_star")
    state = multiuniversum(hand="c05", tools="c08 c11 c21", stacks=stacks, scoring="deadly")
    driver.sit(Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, position=state.position()))
    driver.click("card:c05")
    assert "Seal (+8)" in driver.words


def test_a_card_that_is_recycled_to_move_is_not_named_by_its_seal():
    player = card_that("recycle", 3)
    taken = next(one for one in RULES.cards if (RULES.action(one, 3), RULES.action(one, 1)) == ("move", "seal"))
    table = multiuniversum(at=3, hand=player, tools="c08").table._replace(discard=(taken,))
    assert say(describe(table, RULES.parse(f"recycle {player} {taken}"))).endswith("that says “Move”.")
