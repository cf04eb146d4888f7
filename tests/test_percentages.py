"""The chances that a review shows side by side."""

from hypothesis import given
from hypothesis import strategies as st

from ui.scenes.grades import adding_up


@given(st.lists(st.integers(1, 10_000), min_size=2, max_size=6, unique=True))
def test_unlike_chances_add_up_to_100_and_keep_their_order(weights):
    shown = adding_up({weight: weight / sum(weights) for weight in weights})
    assert round(100 * sum(shown.values())) == 100
    assert all(abs(shown[weight] - weight / sum(weights)) < 0.01 for weight in weights)
    assert [shown[weight] for weight in sorted(weights)] == sorted(shown.values())


def test_equal_chances_stay_equal():
    assert set(adding_up(dict.fromkeys("abc", 1 / 3)).values()) == {0.33}
