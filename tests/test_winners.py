"""The picture beside a Multiuniversum result."""

import pytest
from screens import SCREENS

from game.multiuniversum.scoring import lost_portals
from ui.multiuniversum import art
from ui.multiuniversum.winners import best_worlds


def test_it_shows_the_winners_best_worlds_and_none_that_was_lost(driver):
    SCREENS["multiuniversum_duel_result"](driver)
    table, (winner,) = driver.scene.view.table, driver.scene.winners
    portals, shown = table.rules.portals, best_worlds(table, [winner])
    assert set(shown) < set(table.sealed[winner])
    lost = lost_portals(table, winner)
    points = sorted((portals[one].points for one in table.sealed[winner] if one not in lost), reverse=True)
    assert [portals[one].points for one in shown] == points[:3]
    assert lost
    assert best_worlds(table._replace(sealed={**table.sealed, winner: lost}), [winner]) == ()


@pytest.mark.parametrize(
    ("screen", "sitters"),
    [
        ("multiuniversum_sets_result", {"3"}),
        ("multiuniversum_solo_result", {"automaton"}),
        ("multiuniversum_result_of_a_tie_of_three", {"1", "3", "5"}),
        ("multiuniversum_result", set()),
    ],
)
def test_it_shows_every_winner_where_few_seats_leave_it_room(driver, monkeypatch, screen, sitters):
    painted, bust = set(), art.bust
    monkeypatch.setattr(art, "bust", lambda name, *rest: painted.add(name) or bust(name, *rest))
    SCREENS[screen](driver)
    driver.redraw()
    assert painted == sitters
