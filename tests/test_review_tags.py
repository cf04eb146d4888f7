"""The verdict on a marked move, and its tags on the board."""

from functools import partial
from typing import get_args

import pygame
import pytest
from reviews import made_up_review, review_marking_every_move
from screens import SCREENS
from screens.staging import card_position, card_that, humans
from screens.tables import elements_attack

from game.coach.coach import followed_by
from game.coach.review import Judged
from game.messages import LANGUAGES, Message
from game.multiuniversum.moves import MultiuniversumMove
from game.setup import HUMAN, Setup
from tests.positions import multiuniversum
from ui.kit.animation import Glides, around
from ui.kit.canvas import Canvas
from ui.kit.theme import DANGER
from ui.scenes.grades import TICK, Explanation, Shown, draw_tags, draw_verdict
from ui.scenes.replay import ReplayScene
from ui.scenes.review import Luck


def test_the_better_move_is_tagged_on_its_own_cell_and_not_on_its_sequels(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("elements", "fire ice wind"))
    one, ticks = table.review.judged[4], []
    sequel = next(move for move in table.match.view(one.seat, 4).legal_moves() if move.cell != one.move.cell)
    table.review.judged[4] = one._replace(sequel=sequel)
    monkeypatch.setattr("ui.scenes.replay.draw_tags", lambda _, played, better: ticks.append(better.points))
    monkeypatch.setattr("ui.scenes.replay.explain", lambda *_: Explanation("played", None, "better", "reason"))
    driver.click("from_start")
    table.jump(4)
    driver.redraw()
    assert ticks[-1] == (f"cell:{one.move.cell}",) and f"cell:{sequel.cell}" in dict(table.marks())


def test_a_verdict_short_of_room_keeps_its_reason(driver):
    def shown(height):
        c = Canvas((1024, 640), "en", driver.app.input, Glides())
        c.theme = driver.scene.theme
        c.begin_scene(on_top=True)
        verdict = Judged("fire", None, {}, "mistake", None, 0.1)
        draw_verdict(c, pygame.FRect(0, 0, 244, height), verdict, told, print, print, 0)
        return [one.block.lines[0] for one in c.written[3:]]

    told = Explanation("Played this", "Alas", "Better that", "Because")
    assert shown(200) == [*told, "Watch both play out"]
    assert [shown(height) for height in (135, 111, 90)] == [list(told), list(told[1:]), list(told[2:])]
    told = told._replace(reason=followed_by(Message("log.turn", name="Fire"), Message("house.note")))
    assert shown(130) == ["Played this", "Alas", "Better that", "Fire's turn […]"]


def test_tags_on_one_card_name_its_two_uses_and_keep_apart(driver):
    table = driver.sit(card_position("yellow red", [card := card_that("search")]))
    played, better = (
        Shown((f"card:{card}",), table.presentation.name_move(table.playback.view, MultiuniversumMove(kind, card)))
        for kind in ("discard", "search")
    )
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, played, better)
    left, right = c.written
    assert [*left.block.lines, *right.block.lines] == ["Discard", "Search"] and left.rect.right < right.rect.left
    assert max(left.rect.centery, right.rect.centery) < c.landmarks[f"card:{card}"].top


def test_a_tag_names_its_move_though_the_other_has_no_name(driver):
    driver.sit(card_position("yellow red", ["c04"]))
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, Shown(("pass",)), Shown(("card:c04",), "Move"))
    assert [one.block.lines for one in c.written] == [("Played",), ("Move",)]


@pytest.mark.parametrize("place", range(1, 6))
@pytest.mark.parametrize("spot", ["portal", "transformer"])
def test_a_tag_keeps_off_the_top_bar_and_a_portals_points_and_tools(driver, spot, place):
    driver.sit(card_position("yellow red", ["c04"]))
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, Shown((f"{spot}:{place}",), "Reorder"), Shown())
    portal = driver.controls[f"portal:{place}"].rect
    bands = [pygame.FRect(portal.x, y, portal.w, 0.3 * portal.h) for y in (portal.y, portal.bottom - 0.3 * portal.h)]
    assert c.written[0].rect.collidelist([c.landmarks["status"], *bands]) < 0


def test_the_two_moves_on_one_cell_take_signs_that_keep_apart_and_within_it(driver, monkeypatch):
    elements_attack(driver)
    c, signs = Canvas((1024, 640), "en", driver.app.input, Glides()), {}
    c.landmarks = driver.app.frame.landmarks
    monkeypatch.setattr("ui.scenes.grades.tick", lambda _, at, size, good: signs.update({good: around(at, size)}))
    draw_tags(c, Shown(("cell:e4",)), Shown(("cell:e4",)))
    assert not c.written and not signs[True].colliderect(signs[False])
    assert all(c.landmarks["cell:e4"].inflate(4, 4).contains(sign) for sign in signs.values())


@pytest.mark.parametrize(
    "setup",
    [
        humans("elements", "fire water"),
        humans("elements", "fire earth ice wind"),
        humans("multiuniversum", "yellow red", options={"short": True}),
    ],
    ids=["duel", "crowd", "cards"],
)
def test_any_better_move_and_any_sequel_can_be_shown(driver, monkeypatch, setup):
    table = review_marking_every_move(driver, monkeypatch, setup)
    driver.click("from_start")
    for ply, one in enumerate(table.review.judged[:120]):
        table.jump(ply)
        driver.redraw()
        assert "retry" in driver.controls
        assert not one.sequel or set(table.board.points(one.sequel)) <= dict(table.marks()).keys()
        assert ("A better use of this action" in driver.words) == bool(one.sequel and table.rules.has_secrets)


@pytest.mark.parametrize("game, seats", [("elements", "fire water"), ("multiuniversum", "yellow red blue purple")])
def test_the_graph_and_retry_stay_put_and_the_moves_stay_in_sight_under_any_verdict(driver, monkeypatch, game, seats):
    driver.app.set_language("es")
    table, places = review_marking_every_move(driver, monkeypatch, humans(game, seats)), set()
    driver.click("from_start")
    for ply in range(30):
        table.jump(ply)
        driver.redraw()
        places.add((*driver.controls["graph"].rect, *driver.controls["retry"].rect.topright))
        assert "moves" in driver.controls
    assert len(places) == 1


@pytest.mark.parametrize(("other", "words"), [("c13", ["Prepare", "Prepare"]), ("c04", ["Played", "Better"])])
def test_two_moves_of_one_name_keep_it_unless_they_share_a_card(driver, other, words):
    driver.sit(card_position("yellow red", ["c04", "c13"]))
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    draw_tags(c, Shown(("card:c04",), "Prepare"), Shown((f"card:{other}",), "Prepare"))
    assert [one.block.lines[0] for one in c.written] == words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "seats"), [("elements", "fire water"), ("multiuniversum", "yellow red")])
def test_every_note_of_the_status_line_fits_beside_a_long_name(driver, monkeypatch, game, seats, language):
    table = made_up_review(driver, monkeypatch, humans(game, seats, names={seats.split()[0]: "María José Ñúñez G"}))
    driver.click("from_start")
    driver.app.language, where = language, Message("replay.position", ply=188, total=188)
    excuses = ("unforeseeable", "foregone", "kingmaker", "turned", "turned_by_cards", "held_by_next")
    change = Message("review.graph_moves", before=">99", after=">99")
    notes = [Message(f"review.{luck}", change=change) for luck in get_args(Luck)]
    told = partial(Message, where=where, name="María José Ñúñez G")
    for note in notes + [told(f"review.{excuse}", ends=ends) for excuse in excuses for ends in (False, True)]:
        monkeypatch.setattr(table, "waiting_words", lambda *_, note=note: Message("lines", first=note, second=where))
        driver.redraw()
        assert driver.app.frame.say(note) in driver.words


@pytest.mark.parametrize("target", ["d4", "d5", "e3", "e5", "f3", "f4"])
def test_no_sign_hides_the_arrow_of_an_attack(driver, monkeypatch, target):
    elements_attack(driver)
    c, signs = Canvas((1024, 640), "en", driver.app.input, Glides()), []
    c.landmarks = cells = driver.app.frame.landmarks
    monkeypatch.setattr("ui.scenes.grades.tick", lambda _, at, size, good: signs.append(pygame.Vector2(at)))
    attack, build = Shown(("cell:e4", f"cell:{target}")), Shown(("cell:e4",))
    draw_tags(c, attack, build)
    draw_tags(c, build, attack)
    arrow = cells["cell:e4"].union(cells[f"cell:{target}"]).center
    assert len(signs) == 4 and min(sign.distance_to(arrow) for sign in signs) >= TICK


def test_two_cards_to_keep_take_signs_among_the_cards_in_play(driver, monkeypatch):
    position = multiuniversum(at=5, hand="c12", played=["c03", "c46"], actions_left=0).position()
    driver.sit(Setup("multiuniversum", {"yellow": HUMAN, "red": "aprendiz"}, position=position))
    table, signs = driver.app.scenes[-2], {}  # behind its picker
    c = Canvas((1024, 640), "en", driver.app.input, Glides())
    c.landmarks = driver.app.frame.landmarks
    monkeypatch.setattr("ui.scenes.grades.tick", lambda _, at, size, good: signs.update({good: at}))
    draw_tags(c, *(Shown(table.board.points(table.rules.parse(f"keep {card}"))) for card in ("c03", "c46")))
    assert signs == {False: c.landmarks["played:c03"].midbottom, True: c.landmarks["played:c46"].midbottom}


def test_the_status_line_has_as_many_seats_chances_as_fit_and_its_tooltip_has_all(driver, monkeypatch):
    table = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red blue green purple"))
    driver.click("from_start")
    table.jump(20)
    driver.app.language = "es"
    driver.redraw()
    assert 3 <= driver.words.count(" 20%") < 5
    assert 5 in [tip.count(" 20%") for tip in driver.tips]
    driver.resize((1920, 1080))
    assert driver.words.count(" 20%") == 5


def test_a_played_cell_stays_red_though_the_better_turn_comes_to_it_later(driver, monkeypatch):
    table = review_marking_every_move(driver, monkeypatch, humans("elements", "fire water"))
    ply, one = next((ply, one) for ply, one in enumerate(table.review.judged) if one.sequel and one.move.element)
    table.review.judged[ply] = one._replace(sequel=one.move)
    table.jump(ply)
    assert one.better.cell != one.move.cell and dict(table.marks())[f"cell:{one.move.cell}"] == DANGER


def test_the_replay_of_an_unfinished_game_shows_no_hand_if_two_humans_ever_played(driver):
    table = driver.sit(humans("multiuniversum", "yellow red"))
    table.hand_over("yellow", "aprendiz")
    assert ReplayScene(driver.app, table.match, None).playback.view.seat is None


def test_two_elements_on_one_cell_each_show_their_emblem_there(driver, monkeypatch):
    SCREENS["elements_review_of_another_element_on_the_same_cell"](driver)
    drawn, cell = [], driver.app.frame.landmarks["cell:f2"]
    monkeypatch.setattr(driver.scene.presentation, "draw_emblem", lambda *args: drawn.append(args[2:4]))
    driver.redraw()
    assert [seat for seat, spot in sorted(drawn, key=lambda one: one[1][0]) if cell.collidepoint(spot)] == [
        "fire",
        "earth",
    ]


@pytest.mark.parametrize(("played", "better"), [("c6", "b7"), ("b7", "c6")])
def test_the_signs_of_neighbouring_cells_stand_on_their_far_sides(driver, monkeypatch, played, better):
    driver.sit(humans("elements", "fire water"))
    c, signs = Canvas((1024, 640), "en", driver.app.input, Glides()), {}
    c.landmarks = driver.app.frame.landmarks
    monkeypatch.setattr("ui.scenes.grades.tick", lambda _, at, size, good: signs.update({(played, better)[good]: at}))
    draw_tags(c, Shown((f"cell:{played}",)), Shown((f"cell:{better}",)))
    assert signs["b7"][0] < c.landmarks["cell:b7"].centerx < c.landmarks["cell:c6"].centerx < signs["c6"][0]
