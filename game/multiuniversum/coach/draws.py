"""What a draw is said to be in search of."""

from collections.abc import Set

from game.messages import Message
from game.multiuniversum.actions import after
from game.multiuniversum.coach.change import Change, Reasons
from game.multiuniversum.table import without


def looks_for(change: Change) -> Reasons:
    """What the hand lacks for the portal that is nearest to being paid for, unless the advice would not use it so."""
    known, hand, cards = change.known, set(change.known.hands[change.seat]), change.known.rules.cards
    for portal in set(change.on_show()[: change.drawable(1)]) - change.no_aims:
        missing = change.missing(portal)
        for tool in dict.fromkeys(missing):
            sought = {card for card in cards if change.tool_of(card) == tool}
            if not sought & hand and _fate(change, sought, "tool", portal) != "spent otherwise":
                yield change.says("looks_for_tool", tool=tool, portal=portal)
        needed = "seal" if portal == known.top(change.here) else "move"
        sought = {card for card in cards if known.rules.action(card, change.here) == needed}
        if missing or sought & hand or any(change.seals_at_hand()):
            continue
        if (fate := _fate(change, sought, needed, portal)) != "spent otherwise":
            yield change.says(f"looks_for_{needed}", portal=portal, later=known.actions_left == 1 or fate == "kept")


def fetches_what_is_sought(change: Change, said: Message) -> bool:
    """Whether a move takes from the discards the very card that a draw is said to be in search of."""
    rules, card, (_, _, sought) = change.known.rules, change.move.taken, said.key.partition(".looks_for_")
    if not (card and sought):
        return False
    if sought == "tool":
        return rules.tools[change.tool_of(card)].name == said.values["tool"]
    return rules.action(card, change.here) == sought


def _fate(change: Change, sought: Set[str], kind: str, portal: str) -> str | None:
    """What the advice would do with such a card if it came first: "used", "kept" or "spent otherwise"."""
    deck = change.before.deck
    card = next(filter(sought.__contains__, deck), None)
    if change.advised is None or card is None:
        return None
    table = after(change.before._replace(deck=(card, *without(deck, card))), change.move)
    line = change.advised(table)
    for move in line:
        table = after(table, move)
        if move.kind == kind and (kind != "move" or table.top(table.pawns[change.seat]) == portal):
            return "used"
    is_left_behind = table.pawns[change.seat] != change.here and kind != "tool"  # it has another action there
    is_over = any(move.card == card or move.kind == "seal" for move in line)
    return "spent otherwise" if is_left_behind or is_over else "kept"
