"""The list of moves beside a replay."""

import pygame
from reviews import made_up_review, reviewing
from screens.staging import finished_match, humans

from game.history import Change
from game.match import Match
from game.messages import Message
from game.registry import load_rules
from ui.scenes.replay import ReplayScene


def row_of(driver, number):
    inside = driver.controls["moves"].rect.contains
    return next(one.rect for one in driver.app.frame.written if one.block.lines == (number,) and inside(one.rect))


def click_row(driver, number):
    row = row_of(driver, number)
    driver.post(pygame.MOUSEMOTION, pos=row.center)
    driver.press_at(row.center)
    driver.step(3)


def test_a_click_on_the_move_before_a_marked_one_shows_that_move_and_the_next_step_the_verdict(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {2})
    finish()
    driver.click("from_start")
    click_row(driver, "2")
    assert (table.playback.ply, table.log.current) == (2, 1) and "Mistake" not in driver.words
    driver.key(pygame.K_RIGHT)
    assert (table.playback.ply, table.log.current) == (2, 2) and "Mistake" in driver.words


def test_a_click_in_the_move_list_goes_after_a_move_but_before_a_marked_one(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1})
    finish()
    driver.click("from_start")
    for number, ply in (("3", 3), ("2", 1)):
        click_row(driver, number)
        assert table.playback.ply == ply
    assert "Mistake" in driver.words  # though it is not the move of the seat under review


def test_the_move_list_shows_the_beginning_of_an_automatons_turn_that_does_not_fit(driver):
    match = Match(load_rules("multiuniversum"), humans("multiuniversum", "blue"))
    while match.turn:
        match.submit("pass") if match.is_human(match.turn) else match.poll()
    driver.app.push(table := ReplayScene(driver.app, match, None))
    cut_short = 0
    for _ in match.moves:
        driver.key(pygame.K_RIGHT)
        cut_short += "…" in driver.words
    assert cut_short and table.playback.ply == len(match.moves)


def test_a_clicked_row_stays_under_the_pointer(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {1})
    finish()
    driver.click("from_start")
    table.jump(20)
    driver.redraw()
    before = row_of(driver, "18")
    click_row(driver, "18")
    assert (table.playback.ply, row_of(driver, "18")) == (18, before)


def test_a_stand_ins_sign_takes_no_room_from_the_rows_of_others(driver, monkeypatch):
    def first_rows(*changes):
        table = made_up_review(driver, monkeypatch, humans("multiuniversum", "yellow red"), changes)
        driver.click("from_start")
        return table.log._tops[:30]

    assert first_rows(Change(30, "red", "aprendiz")) == first_rows()


def test_the_end_of_the_list_begins_with_a_whole_row(driver):
    match = finished_match(humans("multiuniversum", "yellow red"), "aprendiz")
    driver.app.push(table := ReplayScene(driver.app, match, None))
    driver.step()
    driver.click("last")
    assert table.log.scroll.offset in table.log._tops[1:]


def test_a_line_that_is_taller_than_the_log_is_abridged(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2"])
    table.log._lines[-1] = table.log._lines[-1]._replace(words=Message("verbatim", text="word " * 400))
    table.log._measured_for = None
    driver.redraw()
    assert "word…" in driver.words
