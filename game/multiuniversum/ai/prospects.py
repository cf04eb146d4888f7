"""What each portal that is still to be had would add to one seat's collection."""

from typing import NamedTuple

from game.multiuniversum.ai.chart import Bits, Chart, members

KIN_AHEAD = 3  # a portal, and two more of its dimension


class Prospect(NamedTuple):
    worth: float = 0  # its points and the bonus that it brings at once
    second: float = 0  # the bonus for the next of its dimension, if there is one left
    third: float = 0
    is_new: float = 0  # the seat has none of its dimension
    at_stake: float = 0  # what the seat loses under deadly scoring if this portal shows at the end


class Prospects(NamedTuple):
    portals: list[Prospect]
    summary: tuple[float, ...]
    banked: int


def prospects(chart: Chart, sealed: Bits, free: Bits) -> Prospects:
    holdings, unit = chart.holdings(sealed), chart.unit
    bonus = chart.bonus(holdings.values())
    portals, promise = [Prospect()] * len(chart.points), 0
    for dimension, kin in chart.kin.items():
        held, left = holdings[dimension], (free & kin).bit_count()
        gains = [
            chart.bonus({**holdings, dimension: held + more}.values()) - bonus
            for more in range(1, min(left, KIN_AHEAD) + 1)
        ] or [0]
        first, second, third = gains + gains[-1:] * (KIN_AHEAD - len(gains))
        promise += third if held else 0
        at_stake = chart.deadly * chart.points_of(sealed & kin) / unit
        for portal in members(free & kin):
            worth = (chart.points[portal] + first) / (2 * unit)
            portals[portal] = Prospect(worth, (second - first) / unit, (third - second) / unit, not held, at_stake)
    summary = (
        sealed.bit_count() / 8,
        sum(map(bool, holdings.values())) / 5,
        bonus / (4 * unit),
        *((chart.bonus([*holdings.values(), *[1] * new]) - bonus) / (2 * unit) for new in (1, 2, 3)),
        sum(portal.worth for portal in portals) / max(free.bit_count(), 1),
        promise / (4 * unit),
    )
    return Prospects(portals, summary, chart.points_of(sealed) + bonus)
