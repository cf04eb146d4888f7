"""Runs of taps, and of clicks on one spot. One that hurries a turn along must not go on into the next."""

import math

from ui.kit.animation import Point

TAP_SECONDS = 0.6  # between presses of a key that is being tapped
CLICK_SECONDS = 0.9  # between clicks
REACH = 20  # how far the pointer may wander between them


class Runs:
    def __init__(self) -> None:
        self._when = -math.inf  # of the last press
        self._spot: Point | None = None  # where it was, or None for a tap
        self._is_spent = False  # the run belongs to a turn that is over

    def end(self) -> None:
        self._when = -math.inf

    def spend(self) -> None:
        self._is_spent = True

    def is_near(self, spot: Point) -> bool:
        return self._spot is not None and math.dist(spot, self._spot) < REACH

    def is_too_many(self, now: float, spot: Point | None, is_waiting: bool) -> bool:
        """Takes note of a press, and says whether it should be dropped."""
        is_alike = self.is_near(spot) if spot else self._spot is None
        goes_on = is_alike and now - self._when < (CLICK_SECONDS if spot else TAP_SECONDS)
        self._when, self._spot, self._is_spent = now, spot, is_waiting or (goes_on and self._is_spent)
        return self._is_spent and not is_waiting
