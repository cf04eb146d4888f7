"""A game remembers which moves followed a hint, and the review gives the player no credit for them."""

from dataclasses import replace

import pytest
from reviews import finished_job, open_review
from screens.staging import finished_match, humans

from game import RecordError
from game.coach.review import Judged
from game.match import Match
from game.storage import read_record
from tests.matches import SAMPLES, new_match

SAMPLE = SAMPLES / "records" / "format-3-hinted.yaml"


def duel():
    match = new_match(fire="human", water="human")
    for move in ("fire@e2", "water@e8"):
        match.submit(move)
    return match


def advised(match, hint, move):
    match.note_hint(match.rules.parse(hint))
    match.submit(move)
    return match


def test_only_the_move_that_the_hint_gave_counts_as_hinted():
    match = advised(advised(duel(), "+e2", "+e2"), "+e2", "fire@e3")
    assert (match.hinted, match.assisted) == ({2}, True)


def test_a_hint_is_remembered_through_undo_and_redo_but_only_for_its_own_position():
    match = duel()
    match.submit("fire@e3")
    advised(match, "+e2", "+e2").undo()
    assert not match.hinted
    match.redo()
    assert match.hinted == {3}
    match.undo()
    match.undo()
    match.submit("fire@d2")
    match.submit("+e2")
    assert not match.hinted


def test_a_reopened_game_and_a_branch_keep_the_hints_of_their_moves():
    match = Match.from_record(advised(advised(duel(), "fire@e3", "fire@e3"), "+e2", "+e2").record())
    assert (match.branch(3).hinted, match.branch(2).hinted) == ({2}, set())
    match.undo()
    match.submit("+e2")
    assert match.hinted == {2, 3}


def test_a_hint_that_is_followed_at_the_table_is_saved(driver):
    table = driver.sit(humans("elements", "fire water"), ["fire@e2", "water@e8"])
    driver.hint()
    driver.make(table.adviser.hint.move)
    assert read_record(driver.app.library.entries()[0].path).hinted == {2}


def test_the_sample_of_format_3_knows_its_hints():
    assert read_record(SAMPLE).hinted == {2, 3}


@pytest.mark.parametrize(
    ("old", "new", "cause", "kept"),
    [
        ("[3, 4]", "[3, 9]", "no move 9", {2}),
        ("[3, 4]", "[0, 4]", "no move 0", {3}),
        ("[3, 4]", "often", "often", set()),
        ("- +e2", "- +a1", "Move 4", {2}),
    ],
)
def test_a_damaged_game_keeps_the_hints_of_the_moves_that_are_rescued(tmp_path, old, new, cause, kept):
    (file := tmp_path / "game.yaml").write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(file)
    assert len(caught.value.faults) == 1 and caught.value.salvaged.assisted
    assert caught.value.salvaged.hinted == kept


def test_the_review_leaves_hinted_moves_out_of_accuracy_and_praise(driver, monkeypatch):
    match = finished_match(humans("elements", "fire water"))
    own = [ply for ply, played in enumerate(match.moves) if played.seat == "fire"]
    hinted, perfect, even = own[:8], own[:10], {"fire": 0.5, "water": 0.5}
    judged = [Judged(*played, even, None, None, 0.01 * (ply not in perfect)) for ply, played in enumerate(match.moves)]
    record = replace(match.record(), assisted=True, hinted=frozenset(hinted))
    review = open_review(driver, monkeypatch, record, finished_job(judged)).review
    driver.step(2)
    chosen = len(own) - 8
    assert review.accuracy("fire") == pytest.approx((2 + (chosen - 2) * 0.98**3) / chosen)
    assert f"2 of {chosen} moves at Maestro's level, hints aside" in driver.words
    assert "8 moves followed a hint, and do not count in the accuracy." in driver.tips
    driver.click("from_start")
    assert "This move followed a hint" in driver.tips
