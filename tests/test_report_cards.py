"""Accuracy and habits, from one review to the next."""

import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from matches import SAMPLES
from screens.habits import DUEL, leaving_allies_out

from game.setup import HUMAN
from game.storage import Library, write_record
from game.storage.report_cards import ReportCard, cards_of, keep_card, recurring_habit
from ui.scenes.grades import points_of
from ui.scenes.opening import open_saved


@pytest.fixture(scope="module")
def played():
    """Against a computer, with its review."""
    match, judged = leaving_allies_out(DUEL, {6: 0.1, 7: 0.2})
    return replace(match.record(), setup=replace(match.setup, players={"fire": HUMAN, "water": "aprendiz"})), judged


def review(driver, record, judged, path):
    write_record(record, path)
    driver.app.reviews.put(record, judged)
    open_saved(driver.app, path, "review")
    driver.step(3)
    table = driver.app.scenes[-2]
    driver.app.unwind()
    driver.step(2)
    return table.review


def test_the_library_remembers_a_reviews_accuracy_and_a_fault_that_recurs(driver, home, played):
    figure = f"{points_of(review(driver, *played, home / 'games' / 'one.yaml').accuracy('fire'))}%"
    shutil.rmtree(driver.app.reviews.folder)
    driver.click("library")
    assert f"Accuracy {figure}" in driver.words
    driver.click("tab:statistics")
    assert (
        f" {figure.removesuffix('%')} " in driver.words
        and "To work on" not in driver.words
        and "You Best rival" in driver.words
    )
    review(driver, *played, home / "games" / "two.yaml")
    driver.click("library", "tab:statistics")
    assert "in 2 of these 2 games Bring your allies" in driver.words
    for key in ("accuracy.1:elements", "habit:elements"):
        driver.click(key)
        assert driver.showing == "OverviewDialog"
        driver.click("close")


def test_a_review_from_the_result_leaves_a_card_as_it_ends(driver, home, played, monkeypatch):
    record, judged = played
    write_record(record, home / "games" / "one.yaml")
    job = SimpleNamespace(items=[], done=lambda: bool(job.items), result=lambda: None)
    monkeypatch.setattr(driver.app.coach, "submit", lambda *_: job)
    driver.click("library", "open:0", "review")
    assert not cards_of(driver.app.library.entries())
    job.items += judged
    driver.step(3)
    assert [card.habit for card in cards_of(driver.app.library.entries()).values()] == ["allies"]


def test_a_game_among_humans_a_branch_and_a_file_from_elsewhere_leave_no_card(driver, home, played, tmp_path):
    record, judged = played
    shared = replace(record, setup=replace(record.setup, players={"fire": HUMAN, "water": HUMAN}))
    review(driver, shared, judged, home / "games" / "shared.yaml")
    review(driver, replace(record, branched_at=3), judged, home / "games" / "branch.yaml")
    write_record(record, home / "games" / "same-name.yaml")
    review(driver, record, judged, tmp_path / "same-name.yaml")
    assert cards_of(driver.app.library.entries()) == {}


def test_a_card_is_not_taken_for_that_of_the_same_game_finished_anew(home, played):
    write_record(played[0], path := home / "games" / "one.yaml")
    keep_card(path, played[0], card := ReportCard(0.5, None))
    (entry,) = Library().entries()
    assert cards_of([entry]) == {path: card} and not cards_of([replace(entry, move_count=entry.move_count + 2)])


def test_the_released_format_opens_and_a_damaged_file_is_merely_not_there(home, played):
    write_record(played[0], path := home / "games" / "one.yaml")
    entries, file = Library().entries(), home / "cache" / "report-cards.json"
    file.parent.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "report-cards-1.json", file)
    assert cards_of(entries) == {path: ReportCard(0.75, "allies", 0.9)}
    whole = file.read_bytes()
    for damaged in (b"", b"\xff\xfe", whole[:-9], whole.replace(b"0.75", b"7.5"), whole.replace(b"0.75", b"NaN")):
        file.write_bytes(damaged)
        assert cards_of(entries) == {}
        keep_card(path, played[0], card := ReportCard(0.5, None))
        assert cards_of(entries) == {path: card}


@pytest.mark.parametrize(("habits", "found"), [("a b c", None), ("a a b b", "b"), ("a a a b b", "a"), ("- - a", None)])
def test_the_commonest_habit_recurs_and_the_later_wins_a_tie(habits, found):
    assert recurring_habit([ReportCard(0.5, habit.strip("-") or None) for habit in habits.split()]) == found
