"""Where a beaten element's tokens went. All elements start with as many, so one that did not score is the gap."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.core import Event
from game.elements.coach.foresight import lead
from game.elements.coach.ground import room, tokens_on_board
from game.elements.scoring import score, tie_break
from game.elements.table import ElementsTable as Table
from game.messages import Message

FOOTHOLD = 3  # stacks; an element that never had more was not worn down but caught early


class Leaks(NamedTuple):
    """An element's tokens that scored nothing."""

    fights: int
    height: int
    unplaced: int


class Cause(NamedTuple):
    """Of an element's loss in a fight."""

    foe: str
    spender: str | None  # the neighbour who made it attack


def _leaks(tables: Sequence[Table], element: str) -> Leaks:
    first, last = tables[0], tables[-1]
    had, has = (table.supply[element] + tokens_on_board(table, element) for table in (first, last))
    return Leaks(had - has, tokens_on_board(last, element) - score(last, element), last.supply[element])


def _says(kind: str, table: Table, element: str, other: str | None = None, **values: object) -> Message:
    """`loser` and `rival` are the same two as players, whom a window calls by their own names."""
    own, theirs = table.rules.seat_name(element), other and table.rules.seat_name(other)
    return Message(f"elements.post_mortem.{kind}", element=own, other=theirs, loser=own, rival=theirs, **values)


def post_mortem(tables: Sequence[Table], seat: str, winner: str) -> Message | None:
    end = tables[-1]
    if seat not in end.still_in():
        return _knockout(tables, seat)
    if score(end, seat) == score(end, winner):
        own, theirs = tie_break(end, seat), tie_break(end, winner)
        return _says("tie_break", end, seat, winner, cells=score(end, seat), count=own, theirs=theirs)
    if overrun := _overrun(tables, seat, winner):
        return overrun
    leaks, others = _leaks(tables, seat), _leaks(tables, winner)
    gaps = Leaks(*(own - theirs for own, theirs in zip(leaks, others, strict=True)))
    # With no room, the rules make a player build, so height can be an effect rather than the cause.
    ply, stranded = _boxed_in(tables, seat)
    if stranded - _boxed_in(tables, winner)[1] >= max(*gaps, 1):
        return _says("boxed_in", end, seat, winner, ply=ply, count=stranded)
    worst = gaps.index(max(gaps))
    kind, own, theirs = Leaks._fields[worst], leaks[worst], others[worst]
    whose = {"by_rivals": _was_built_by_rivals(tables, seat)} if kind == "height" else {}
    return _says(kind, end, seat, winner, count=own, theirs=theirs, **whose) if own > theirs else None


def _was_built_by_rivals(tables: Sequence[Table], element: str) -> bool:
    events = (event for table in tables[1:] for event in table.events)
    builders = [event.seat for event in events if event.kind == "build" and event.things[0] == element]
    return 2 * builders.count(element) < len(builders)


def _overrun(tables: Sequence[Table], seat: str, winner: str) -> Message | None:
    """It once led with more cells than the winner ended on, and never placed another."""
    scores = [score(table, seat) for table in tables]
    ply = max(range(len(tables)), key=lambda ply: (scores[ply], ply))
    if scores[ply] <= score(tables[-1], winner) or lead(tables[ply], seat) <= 0:
        return None
    taken = Counter[Cause]()
    for before, now in pairwise(tables[ply:]):
        if score(now, seat) > score(before, seat):
            return None
        if score(now, seat) < score(before, seat):
            taken[_cause(next(event for event in now.events if event.kind == "attack"), seat)] += 1
    end = tables[-1]
    return _says("overrun", end, seat, peak=scores[ply], ply=ply, count=taken.total(), blame=_blame(end, taken))


def _cause(attack: Event, element: str) -> Cause:
    attacker, _, defender, _ = attack.things
    return Cause(
        defender if attacker == element else attacker, attack.seat if attacker == element != attack.seat else None
    )


def _blame(table: Table, causes: Counter[Cause]) -> Message:
    """One element, or the neighbours who spent its stacks, are chiefly to blame only for over half of the loss."""
    spenders = [cause.spender for cause in causes.elements() if cause.spender]
    if 2 * len(spenders) > causes.total():
        names = tuple(table.rules.seat_name(seat) for seat, _ in Counter(spenders).most_common())
        return Message("elements.blame.spent", rival=names, count=len(names))
    taken = Counter(cause.foe for cause in causes.elements())
    foes = [foe for foe, _ in taken.most_common()]
    is_chief = 2 * taken[foes[0]] > taken.total()
    kind = "all" if len(foes) == 1 else "chiefly" if is_chief else "among"
    return Message(f"elements.blame.{kind}", foes=tuple(map(table.rules.seat_name, foes[:1] if is_chief else foes)))


def _boxed_in(tables: Sequence[Table], element: str) -> tuple[int, int]:
    """The move after which it had no room for good, and the tokens that it had left then.

    A break-out that wins one cell and loses it again does not count. Being boxed in cost it nothing unless it had a
    turn to come.
    """
    has_room = [bool(room(table, element)) for table in tables]
    last = max((ply + 1 for ply, is_free in enumerate(has_room) if is_free), default=0)
    scores = [score(table, element) for table in tables]
    in_vain = (ply for ply in range(1, last) if scores[-1] <= scores[ply] >= max(scores[ply:]) - 1)
    ply = next((ply for ply in in_vain if has_room[ply - 1] and not has_room[ply]), last)
    has_a_turn = any(table.turn == element for table in tables[ply:])
    return (ply, tables[ply].supply[element]) if has_a_turn else (0, 0)


def _knockout(tables: Sequence[Table], seat: str) -> Message | None:
    end, peak, taken = tables[-1], max(score(table, seat) for table in tables), Counter[Cause]()
    spent = 0
    for event in (event for table in tables[1:] for event in table.events if event.kind == "attack"):
        attacker, _, defender, _ = event.things
        if seat in (attacker, defender):
            taken[_cause(event, seat)] += min(event.numbers)
            spent += min(event.numbers) * (attacker == event.seat == seat)
    if not taken:
        return None
    if 2 * spent >= taken.total() > 1:
        return _says("traded_away", end, seat, count=spent, total=taken.total())
    if peak <= FOOTHOLD and end.supply[seat]:
        return _says("caught_early", end, seat, peak=peak, count=end.supply[seat])
    return _says("worn_down", end, seat, peak=peak, total=taken.total(), blame=_blame(end, taken))
