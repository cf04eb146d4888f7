"""Why a move is worth making. Each function yields what is true of the move, the most telling first."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.actions import ABILITY_DRAWS, SEARCH_DRAWS, after, deed_of
from game.multiuniversum.coach import restacking
from game.multiuniversum.coach.change import Change, Reasons, is_sure_win, sure_winners
from game.multiuniversum.coach.consistency import is_belied
from game.multiuniversum.coach.draws import fetches_what_is_sought, looks_for
from game.multiuniversum.coach.foresight import (
    LONGEST_PLAN,
    Line,
    Plan,
    has_lost,
    is_sure,
    sealed_either_way,
    sure_seals,
)
from game.multiuniversum.legal import legal_moves
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import Pile, without


def reason(change: Change, sequel: Callable[[], Line] | None = None) -> Message:
    """With `sequel`, no plan is named but the one that it gives, less any step that its seal does not need."""
    found = _all_reasons(change, sequel)
    said = next(said for said in found if not (sequel and is_belied(said, change, sequel)))
    if sequel and said.key.endswith(".tool_towards"):  # or the next step would seem to bring what is lacking
        return Message("multiuniversum.plan.tool_towards", **said.values)
    return said


def is_true_of(change: Change, said: Message) -> bool:
    """It goes by the words, which may leave out what sets two moves apart, such as the tool."""
    is_of_any_tool = said.key.endswith(".drops_needless")
    holds = (one.key == said.key if is_of_any_tool else str(one) == str(said) for one in _all_reasons(change, None))
    return any(holds) or fetches_what_is_sought(change, said)


def _all_reasons(change: Change, sequel: Callable[[], Line] | None) -> Reasons:
    kind = deed_of(change.known, change.move)
    plain = _ABILITIES[kind] if change.move.kind == "ability" else _ACTIONS[kind]
    plans = _plans(change, sequel) if kind != "seal" else _seals_to_win(change)
    return chain(_wins(change), _detours(change, sequel), plans, plain(change))


def _detours(change: Change, sequel: Callable[[], Line] | None) -> Reasons:
    """A move that the advice follows with another, though one reaches any transformer."""
    if (
        sequel
        and change.move.kind == "move"
        and change.is_replaced()
        and [move.kind for move in sequel()[:1]] == ["move"]
    ):
        yield change.says("detour", "plan")


def is_a_plan(said: Message) -> bool:
    return said.key.endswith((".prepares_seal", ".prepares_win"))


def tells_the_way(said: Message, moves: int) -> bool:
    """Whether a reason leaves nothing to add about the so many moves that come next."""
    return is_a_plan(said) and (moves == 1 or bool(said.values.get("then")) or said.key.endswith(".prepares_win"))


def _wins(change: Change) -> Reasons:
    if is_sure_win(change.known, change.now):
        yield change.says("wins", points=scoring.score(change.now, change.seat))
    elif change.seat in sure_winners(change.known, change.now):
        yield change.says("shares_win", points=scoring.score(change.now, change.seat))


def best_plan(change: Change, sequel: Callable[[], Line] | None = None) -> Plan | None:
    """The best seal that the move brings within reach of this turn's remaining actions."""
    known, seat = change.known, change.seat
    if change.move.kind in ("drop", "seal") or not is_sure(known, change.before, change.move):
        return None
    actions = min(change.now.actions_left, LONGEST_PLAN)
    plans = list(sure_seals(known, change.now, actions))
    has_win = any(is_sure_win(known, end) for _, end in plans)
    anyway = sealed_either_way(seat, plans, _seals_without(change, actions))
    plans = [(line, end) for line, end in plans if end.sealed[seat][-1] not in anyway and not has_lost(end, seat)]
    if plans and sequel:
        meant = sequel()
        aims = [end.sealed[seat][-1] for line, end in plans if line == meant]
        plans = [(line, end) for line, end in plans if line in (meant, meant[-1:]) and end.sealed[seat][-1] in aims]
    if sequel and (has_win or change.now.actions_left > LONGEST_PLAN):
        plans += _advised_win(change, sequel())
    return max(
        plans, key=lambda plan: (is_sure_win(known, plan[1]), _worth(change, plan[1]), -len(plan[0])), default=None
    )


def _advised_win(change: Change, line: Line) -> Iterator[Plan]:
    """The advice itself, if it wins for sure, though it be longer than the plans searched or one of several ways."""
    table = change.now
    for move in line:
        if not is_sure(change.known, table, move):
            return
        table = after(table, move)
        if move.kind == "seal" and is_sure_win(change.known, table):
            yield line, table


def _plans(change: Change, sequel: Callable[[], Line] | None) -> Reasons:
    known, seat = change.known, change.seat
    if plan := best_plan(change, sequel):
        line, end = plan
        key = "prepares_win" if is_sure_win(known, end) else "prepares_seal"
        portal = end.sealed[seat][-1]
        sets = scoring.set_gain(known, seat, portal) > 0
        way = tuple(
            change.says("prepare", "step", tool=change.tool_of(move.card), count=1) if move.kind == "tool" else step
            for move, step in zip(line, steps(change.now, line), strict=True)
        )
        then = change.says("then", "plan", steps=way) if len(way) > 1 else ""
        yield change.says(key, portal=portal, steps=way, sets=sets, then=then)


def _seals_to_win(change: Change) -> Reasons:
    """The first of two seals that win in this turn."""
    known = change.known
    if is_sure(known, change.before, change.move):
        plans = sure_seals(known, change.now, min(change.now.actions_left, LONGEST_PLAN))
        for line, end in sorted((plan for plan in plans if is_sure_win(known, plan[1])), key=lambda plan: len(plan[0])):
            yield change.says("prepares_win", portal=end.sealed[change.seat][-1], steps=tuple(steps(change.now, line)))


def steps(table: Table, line: Line) -> Reasons:
    """Each with the places that it names, and an ability under its own name."""
    for move in line:
        yield Message(f"multiuniversum.step.{deed_of(table, move)}", places=move.places)
        table = after(table, move)


def _seals_without(change: Change, actions: int) -> Iterator[Plan]:
    """What could be sealed had the move not been made, or had the stack been put back as it was."""
    return sure_seals(change.known, change.before._replace(due=None), actions)


def _worth(change: Change, end: Table) -> int:
    """Under deadly scoring, less what the portals that are known to show then would take."""
    placed = change.known.memories[change.seat].placed
    known_tops = tuple(stack[:1] for stack in end.stacks if placed.issuperset(stack[:1]))
    parts = scoring.score_parts(end._replace(stacks=known_tops), change.seat)
    return parts["portals"] + parts["sets"] + parts["lost"]


def _seal(change: Change) -> Reasons:
    known, seat = change.known, change.seat
    portal = known.rules.portals[str(known.top(change.here))]
    if has_lost(change.now, seat):
        yield change.says("seals_beaten", portal=portal.id)
    if bonus := scoring.set_gain(known, seat, portal.id):
        repeats = any(known.rules.portals[other].dimension == portal.dimension for other in known.sealed[seat])
        key = "seals_same" if repeats else "seals_different"
        yield change.says(key, portal=portal.id, dimension=portal.dimension, points=portal.points, bonus=bonus)
    if freed := change.freed(portal.id):
        yield change.says("seals_frees", portal=portal.id, dimension=portal.dimension, count=freed, more=change.buried)
    if change.deadly_kin(portal.id):
        yield change.says("seals_at_risk", portal=portal.id, dimension=portal.dimension, points=portal.points)
    for rival in (rivals := change.rivals_paying(portal.id)):
        yield change.says("seals_first", portal=portal.id, points=portal.points, rival=rival, crowd=len(rivals) > 1)
    yield change.says("seals", portal=portal.id, points=portal.points)


def _tool(change: Change) -> Reasons:
    tool = change.tool_of(change.move.card)
    wanting = change.aims_wanting(tool)
    completed = [portal for portal in wanting if change.missing(portal) == [tool]]
    for rival, portal in change.poised():
        is_dearest = all(change.worth(portal) > change.worth(other) for other in completed)
        if completed and is_dearest and change.missing(portal) == [tool] and portal not in change.losing():
            yield change.says("last_tool_contested", tool=tool, portal=portal, rival=rival)
    if completed:
        dearest, local = change.dearest(completed), change.known.top(change.here)
        if local and local in wanting and change.worth(local) > change.worth(dearest):
            yield change.says("tool_for_two", tool=tool, portal=dearest, other=change.known.rules.portals[local].name)
        if others := set(completed) - {dearest}:
            if (count := sum(change.missing(portal) == [tool] for portal in change.on_show())) > 2:
                yield change.says("last_tool_many", tool=tool, portal=dearest, count=count)
            other = change.known.rules.portals[change.dearest(others)].name
            yield change.says("last_tool_twice", tool=tool, portal=dearest, other=other)
        yield change.says("last_tool", tool=tool, portal=dearest)
    for portal in wanting:
        lacking = without(tuple(change.missing(portal)), tool)
        names = tuple(change.known.rules.tools[one].name for one in lacking)
        yield change.says("tool_towards", tool=tool, portal=portal, count=len(lacking), tools=names)
    yield from _stores(change, tool)


def _stores(change: Change, tool: str) -> Reasons:
    """Why a tool that no portal on show lacks is worth the point that it costs until it is spent."""
    known, portals = change.known, change.known.rules.portals
    held = change.held(tool)
    on_show = [portal for portal in change.on_show() if tool in portals[portal].tools]
    if held == 1 < len(on_show):
        yield change.says("serves_twice", tool=tool, portal=on_show[0], other=portals[on_show[1]].name)
    if (uses := _most_uses(known, tool)) > held:
        if change.move.kind == "tool" and (portal := _short_of_a_seal(change)):
            yield change.says("makes_room", tool=tool, portal=portal)
        yield change.says("stocks", tool=tool, count=uses, held=held, has_some=held > 0)
    penalty = -known.rules.definitions.scoring.unused_tool
    yield change.says("withholds", tool=tool, costs=penalty > 0, points=penalty)


def _most_uses(known: Table, tool: str) -> int:
    """The portals in the stacks that are known to need a tool, and as many of the unseen ones as could."""
    seen, stacked = known.memories[known.mover].seen, sum(map(len, known.stacks))
    needing = {portal.id for portal in known.rules.portals.values() if tool in portal.tools}
    return len(needing & seen) + min(stacked - len(seen), len(needing.difference(seen, *known.sealed.values())))


def _short_of_a_seal(change: Change) -> str | None:
    """A portal that is paid for, if the hand seals none that is, and a shorter hand is refilled with more."""
    known, hand = change.known, change.known.hands[change.seat]
    paid = {
        portal: place for place in known.rules.places if (portal := known.top(place)) and not change.missing(portal)
    }
    can_seal = any(known.rules.action(card, place) == "seal" for card in hand for place in paid.values())
    aims = paid.keys() - change.no_aims
    is_short = aims and change.is_replaced() and not can_seal and not any(change.seals_at_hand())
    return change.dearest(aims) if is_short else None


def _move(change: Change) -> Reasons:
    known, (place,) = change.known, change.move.places
    hand = without(known.hands[change.seat], str(change.move.card))
    if (portal := known.top(place)) and portal not in change.no_aims:
        missing = change.missing(portal)
        if not missing:
            yield from _goes_ready(change, portal, place, hand)
            yield change.says("goes_equipped", portal=portal)
        if all(missing.count(tool) <= [*map(change.tool_of, hand)].count(tool) for tool in missing):
            tools = tuple(known.rules.tools[tool].name for tool in missing)
            yield change.says("goes_holding", portal=portal, tools=tools)
        if len(missing) < known.rules.cost(portal):
            yield change.says("goes_towards", portal=portal, count=len(missing))
    if any(known.rules.action(card, place) != "move" for card in hand):  # moving on is no reason to go
        actions = dict.fromkeys(action_name(known, card, place) for card in hand)
        yield change.says("goes_for_actions", place=place, actions=tuple(actions))
    if portal and portal not in change.no_aims and len(change.missing(portal)) == 1:
        yield change.says("goes_towards", portal=portal, count=1)
    yield change.says("goes", place=place)


def _goes_ready(change: Change, portal: str, place: int, hand: Pile) -> Reasons:
    """With the turn's last action. An earlier one would have a plan to tell."""
    known, seat = change.known, change.seat
    card = next((card for card in hand if known.rules.action(card, place) == "seal"), None)
    if card and known.actions_left == 1 and change.now.turn:
        end = after(change.before._replace(pawns={**known.pawns, seat: place}), MultiuniversumMove("seal", card))
        if not has_lost(end, seat):
            yield change.says("goes_ready", portal=portal, wins=is_sure_win(known, end))


def action_name(known: Table, card: str, place: int) -> Message:
    """As the card shows it, with an ability under its own name."""
    return Message(f"multiuniversum.action.{known.rules.deed(card, place)}")


def _recycle(change: Change) -> Reasons:
    known, card = change.known, str(change.move.taken)
    tool, rest = change.tool_of(card), without(known.hands[change.seat], str(change.move.card))
    for place in sorted(known.rules.places, key=lambda place: place != change.here):
        portal = known.top(place)
        is_aim = portal and portal not in change.no_aims and not change.missing(portal)
        if is_aim and [one for one in (card, *rest) if known.rules.action(one, place) == "seal"] == [card]:
            yield change.says("fetches_seal", portal=portal, place=place)
    in_hand = Counter(map(change.tool_of, rest))
    local = known.top(change.here) if known.rules.action(card, change.here) == "seal" else None
    if local and local not in change.losing() and Counter() < Counter(change.missing(local)) <= in_hand:
        yield change.says("fetches_seal_holding", portal=local)
    yield from _fetches_to_save(change, card)
    yield from _fetches_to_thwart(change, card)
    for portal in change.aims_wanting(tool):
        if change.missing(portal).count(tool) > in_hand[tool] or _is_prepared_next(change, card):
            yield change.says("fetches_tool", tool=tool, portal=portal)
    yield change.says("fetches", tool=tool, action=action_name(known, card, change.here))


def _is_prepared_next(change: Change, card: str) -> bool:
    return change.advised is not None and MultiuniversumMove("tool", card) in change.advised(change.now)


def _fetches_to_save(change: Change, card: str) -> Reasons:
    if change.known.actions_left > 1 and change.known.rules.deed(card, change.here) in ("rotate", "reorder"):
        for portal, dimension in restacking.perils_to_bury(change):
            action = action_name(change.known, card, change.here)
            yield change.says("fetches_to_save", action=action, portal=portal, dimension=dimension)


def _fetches_to_thwart(change: Change, card: str) -> Reasons:
    now = change.now
    uses = [move for move in legal_moves(now) if (move.kind, move.card) == ("ability", card)]
    for rival, portal in change.poised() if now.turn == change.seat else ():
        if any(after(now, move).top(now.pawns[rival]) != portal for move in uses):
            action = action_name(change.known, card, change.here)
            yield change.says("fetches_to_thwart", action=action, rival=rival, portal=portal)


def _search(change: Change) -> Reasons:
    yield from looks_for(change)
    count = change.drawable(SEARCH_DRAWS)
    yield change.says("searches", count=count) if count > 1 else change.says("redraws" if count else "sheds")


def _discard(change: Change) -> Reasons:
    yield from looks_for(change)
    yield change.says("redraws" if change.drawable(1) else "bides")


def _draw(change: Change) -> Reasons:
    yield from looks_for(change)
    count = change.drawable(ABILITY_DRAWS)
    yield change.says("sifts", count=count) if count else change.says("sheds")


def _drop(change: Change) -> Reasons:
    known, card = change.known, str(change.move.card)
    tool = change.tool_of(card)
    if change.has_enough(tool):
        yield change.says("drops_needless", tool=tool)
    if tool in map(change.tool_of, without(known.hands[change.seat], card)):
        yield change.says("drops_spare", tool=tool)
    yield change.says("drops", tool=tool, action=action_name(known, card, change.here))


def _will_keep(change: Change) -> Reasons:
    for tool in map(change.tool_of, (change.move.card, *change.known.played)):
        if wanting := change.aims_wanting(tool):
            yield change.says("keeps_for", tool=tool, portal=change.dearest(wanting))
    yield change.says("will_keep")


def _pass(change: Change) -> Reasons:
    known = change.known
    hand = known.hands[change.seat]
    if (portal := known.top(change.here)) and any(known.rules.action(card, change.here) == "seal" for card in hand):
        yield change.says("holds_seal", portal=portal)
    yield change.says("holds", count=len(hand))


_ACTIONS: dict[str, Callable[[Change], Reasons]] = {
    "seal": _seal,
    "tool": _tool,
    "keep": _tool,
    "move": _move,
    "recycle": _recycle,
    "search": _search,
    "discard": _discard,
    "drop": _drop,
    "order": restacking.order,
    "pass": _pass,
}
_ABILITIES = {
    "reorder": restacking.reorder,
    "draw": _draw,
    "swap": restacking.swap,
    "rotate": restacking.rotate,
    "keep": _will_keep,
}
