"""Which turning points a review finds in a turn, and going through them."""

import pytest
from reviews import made_up_review
from screens.staging import humans


def with_chances(driver, monkeypatch, chance_after, marked):
    """Fire is under review, and has no marks. Water's moves are those at 1, 4, 5, 8, 9 and so on."""
    table = made_up_review(driver, monkeypatch, humans("elements", "fire water"))
    for ply, one in enumerate(table.review.judged):
        chances = {"fire": chance_after(ply), "water": 1 - chance_after(ply)}
        grade, better, loss = ("inaccuracy", one.move, 0.06) if ply in marked else (None, None, 0)
        assert not grade or one.seat == "water"
        table.review.judged[ply] = one._replace(chances=chances, grade=grade, better=better, loss=loss)
    driver.redraw()
    return table


def test_a_swing_over_two_actions_of_a_turn_takes_a_place_from_small_marks(driver, monkeypatch):
    table = with_chances(driver, monkeypatch, lambda ply: 0.35 + 0.25 * (ply >= 14) + 0.25 * (ply >= 15), (1, 4, 5, 8))
    assert {14, 15} & set(table.review.turning_points())


def test_the_tour_stops_at_a_fall_and_again_at_the_marked_move_that_follows_it(driver, monkeypatch):
    with_chances(driver, monkeypatch, lambda ply: 0.8 if ply < 7 else 0.3, (8, 12))
    driver.click("first_mark")
    seen = []
    while driver.showing == "ReplayScene":
        seen.append((driver.scene.playback.ply, "retry" in driver.controls, f"{len(seen) + 1}/3 ·" in driver.words))
        driver.click("next_mark")
    assert seen == [(8, False, True), (8, True, True), (12, True, True)]


def test_the_settings_are_within_reach_of_a_review(driver, monkeypatch):
    made_up_review(driver, monkeypatch, humans("elements", "fire water"))
    driver.click("first_mark", "speed")
    assert driver.showing == "SettingsDialog"


@pytest.mark.parametrize(("each", "is_listed"), [(0.13, True), (0.1, False)])
def test_two_small_falls_in_a_row_make_a_turning_point_together(driver, monkeypatch, each, is_listed):
    table = with_chances(driver, monkeypatch, lambda ply: 0.6 - each * (ply >= 14) - each * (ply >= 15), ())
    assert len({14, 15} & set(table.review.turning_points())) == is_listed


def test_the_reviewed_seats_chance_comes_first_whoever_leads(driver, monkeypatch):
    table = with_chances(driver, monkeypatch, lambda ply: 0.6 if ply < 10 else 0.4, ())
    driver.click("from_start")
    for ply, chances in ((5, "Fire 60% and Water 40%"), (15, "Fire 40% and Water 60%")):
        table.jump(ply)
        driver.redraw()
        assert chances in driver.words
