"""A settled game keeps its date, since streaks and records go by it."""

import os
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from screens.staging import finished_match, humans

from game import load_rules
from game.match import Match
from game.setup import HUMAN, Setup
from game.storage import Library, read_record, write_record

LONG_AGO = datetime(2001, 2, 3, tzinfo=UTC)


@pytest.fixture
def reopened(home):
    def reopen(match):
        write_record(replace(match.record(), date=LONG_AGO), path := home / "games" / "old.yaml")
        again = Match.from_record(read_record(path))
        keepers.append(Library().keep(again, path))
        return again, lambda: read_record(path).date

    keepers = []
    yield reopen
    for keeper in keepers:
        keeper.close()


def test_an_ending_that_is_undone_and_redone_keeps_its_date(reopened):
    setup = humans("elements", "fire water")
    match = finished_match(setup)
    match, date = reopened(match)
    match.undo()
    assert date() > LONG_AGO
    match.redo()
    assert match.result() and date() == LONG_AGO


def test_a_game_that_was_given_up_keeps_its_date_while_computers_play_on(reopened):
    match = Match(load_rules("elements"), Setup("elements", {"fire": HUMAN, "ice": "aprendiz", "wind": "aprendiz"}))
    match.give_up("fire")
    match, date = reopened(match)
    match.poll()
    assert match.moves and date() == LONG_AGO


def test_a_game_with_no_date_keeps_that_of_its_file(home):
    match = Match(load_rules("elements"), Setup("elements", {"fire": HUMAN, "ice": "aprendiz", "wind": "aprendiz"}))
    match.give_up("fire")
    write_record(replace(match.record(), date=None), path := home / "games" / "old.yaml")
    os.utime(path, (LONG_AGO.timestamp(),) * 2)
    keeper = Library().keep(again := Match.from_record(read_record(path)), path)
    again.poll()
    keeper.close()
    assert read_record(path).date == LONG_AGO
