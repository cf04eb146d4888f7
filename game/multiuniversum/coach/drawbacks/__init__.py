"""What a move lacks beside a better one. Each finder yields what is true of the two."""

from itertools import chain

from game.messages import Message
from game.multiuniversum.coach.change import Change
from game.multiuniversum.coach.drawbacks import cards, journeys, rivals, seals

GRAVEST_FIRST = (
    seals.loses,
    seals.misses,
    rivals.lets_end,
    rivals.lets_seal,
    rivals.leaves_set,
    rivals.serves,
    rivals.uncovers,
    seals.dawdles,
    seals.peeks,
    seals.risks,
    seals.repeats,
    seals.hastens,
    seals.idles,
    journeys.walks_off,
    cards.spends,
    cards.wrong_card,
    seals.forfeits,
    cards.clutters,
    cards.narrows,
    journeys.strays,
    seals.depletes,
    cards.forgoes_tool,
    cards.gambles,
    journeys.unequipped,
    cards.draws_less,
    journeys.leaves_seal,
    journeys.aims_amiss,
    cards.no_tool,
    cards.stockpiles,
    rivals.tempts,
)
HABITS = {
    "sealing": (
        "misses_win",
        "misses_share",
        "misses_seal",
        "stakes_seal",
        "forfeits",
        "settles",
        "walks_off",
        "dawdles",
        "peeks",
        "aims_low",
        "repeats",
    ),
    "rivals": ("lets_seal", "leaves_set", "serves", "tempts", "uncovers", "could_wait"),
    "stocking": ("forgoes_tool", "no_tool"),
    "choosing": ("clutters", "narrows", "stockpiles"),
    "keeping": ("spends_seal", "spends_tool", "depletes"),
    "travel": ("strands", "strays", "unequipped", "leaves_seal"),
    "patience": ("detours", "seals_only"),
    "ending": ("loses", "lets_end", "hastens"),
    "idling": ("idles",),
    "drawing": ("gambles", "draws_less", "draws_nothing"),
    "risking": ("risks",),
}


def drawback(played: Change, better: Change) -> Message | None:
    return next(chain.from_iterable(find(played, better) for find in GRAVEST_FIRST), None)
