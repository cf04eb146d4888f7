"""The measurements run, on tiny amounts of work. What they find belongs to the performance page."""

import pytest

from game import bench
from game.registry import GAMES
from tests.matches import rules_of


@pytest.mark.parametrize("game", GAMES)
def test_each_figure_can_be_measured(game):
    views = bench.typical_views(rules_of(game), count=2)
    assert [len(view.legal_moves()) > 1 for view in views] == [True, True]
    timing = bench.time_a_move("aprendiz", views)
    assert 0 <= timing.mean <= timing.longest
    assert bench.positions_a_second(views, work=100, seconds=0.01) > 0
    assert bench.moves_a_second(rules_of(game), seconds=0.01) > 0
    assert 10 < bench.peak_megabytes() < 100_000  # the unit differs between systems
