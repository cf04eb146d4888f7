"""What a move lacks beside a better one. Each finder yields what is true of the two."""

from itertools import chain

from game.elements.coach.change import Change
from game.elements.coach.drawbacks import fights, growth
from game.messages import Message

GRAVEST_FIRST = (
    fights.loses,
    fights.spares,
    fights.endangers,
    fights.hands_over,
    fights.wipes_out_ally,
    fights.spares_an_ally,
    growth.exhausts,
    fights.exposes,
    fights.lets_in,
    fights.leaves_way,
    growth.leaves_gap,
    fights.sacrifices,
    growth.crowds,
    growth.piles_up_afar,
    growth.falls_behind,
    growth.lags_in_the_tie,
    fights.abandons,
    fights.overstretches,
    fights.exposes_ally,
    fights.lends,
    growth.squanders,
    growth.concedes,
    fights.opens,
    fights.trades,
    growth.cramps,
    growth.enters_aside,
    growth.shuts_out,
    growth.benches,
    growth.can_wait,
    fights.breaks_up,
    fights.idles,
    fights.leaves_standing,
    fights.offers,
    growth.lags,
    growth.stays_back,
    growth.overreaches,
    growth.hugs_the_rim,
    growth.spends,
    growth.towers,
    growth.piles_up,
    fights.aims_low,
    fights.wrong_attacker,
    growth.lags_afar,
    growth.overreaches_afar,
)
HABITS = {
    "allies": ("benches", "benches_for_nothing", "shuts_out"),
    "front": (
        "can_wait",
        "less_urgent",
        "off_the_front",
        "stays_back",
        "concedes",
        "lags",
        "squanders",
        "spends",
        "spends_last",
    ),
    "score": ("falls_behind", "lags_in_the_tie", "aims_low"),
    "land": ("crowds", "leaves_gap"),
    "centre": ("cramps", "enters_aside", "hugs_the_rim"),
    "building": ("towers", "piles_up"),
    "safety": ("endangers", "leaves_way", "abandons", "exposes", "exposes_to_ally", "offers", "overreaches", "lends"),
    "wall": ("lets_in",),
    "costs": ("goes_out", "wipes_out_ally", "sacrifices", "trades", "opens", "breaks_up", "wrong_attacker"),
    "initiative": ("spares", "leaves_standing", "waits", "idles"),
    "ending": ("loses", "lets_win_board_full", "lets_win_all_passed", "exhausts"),
}


def drawback(played: Change, better: Change) -> Message | None:
    return next(chain.from_iterable(find(played, better) for find in GRAVEST_FIRST), None)
