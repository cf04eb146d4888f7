"""What a legal move does to the table."""

from typing import Any

from game.multiuniversum import knowledge
from game.multiuniversum.deck import draw
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.table import MultiuniversumTable as Table
from game.multiuniversum.table import Pile, Step, adding, without

SEARCH_DRAWS = 2
ABILITY_DRAWS = 3
ABILITY_DROPS = 2


def after(table: Table, move: MultiuniversumMove) -> Table:
    if move.kind == "auto":
        return _automaton_turn(table._replace(events=()))
    if move.kind == "pass":
        table = table._replace(events=(), actions_left=0).noting("pass")
    elif table.due:
        table = _follow_up(table._replace(events=()), table.due, move)
    else:
        table = _act(table._replace(events=(), actions_left=table.actions_left - 1), move)
    if is_overloaded(table):
        return _end_game(table)
    return table if table.actions_left or table.due else _close_turn(table)


def deed_of(table: Table, move: MultiuniversumMove) -> str:
    """A move's kind, with "ability" narrowed to that of the mover's transformer."""
    return table.rules.ability(table.pawns[table.mover]) if move.kind == "ability" else move.kind


def is_overloaded(table: Table) -> bool:
    """Enough stacks are empty for the game to end at once."""
    return table.empty_stacks() >= table.rules.definitions.end.empty_stacks


def deep_stacks(table: Table) -> tuple[int, ...]:
    """The places of the stacks with a portal under the top one, which are those that a rotation changes."""
    return tuple(place for place, stack in enumerate(table.stacks, 1) if len(stack) > 1)


def _act(table: Table, move: MultiuniversumMove) -> Table:
    seat, card = table.mover, move.card
    assert card is not None
    if move.kind == "tool":
        return _from_hand(table, card, tools=adding(table.tools, seat, card)).noting("tool", card)
    if move.kind == "discard":
        return draw(_throw_away(table, card).noting("discard", card), 1)
    table = _from_hand(table, card, played=(*table.played, card))
    match move.kind:
        case "search":
            return draw(table.noting("search", card), SEARCH_DRAWS)
        case "move":
            return _travel(table.noting("move", card, numbers=(table.pawns[seat], *move.places)), *move.places)
        case "recycle":
            assert move.taken is not None
            return _recycle(table.noting("recycle", card, move.taken), move.taken)
        case "seal":
            return _seal(table.noting("sealing", card))
    return _use_ability(table, card, move.places)


def _from_hand(table: Table, card: str, **arrival: Any) -> Table:
    """`arrival` is the pile that the card goes to, with the card in it."""
    hands = {**table.hands, table.mover: without(table.hands[table.mover], card)}
    return table._replace(hands=hands, recycled=table.recycled - {card}, **arrival)


def _throw_away(table: Table, card: str) -> Table:
    return _from_hand(table, card, discard=(*table.discard, card))


def _travel(table: Table, place: int) -> Table:
    return table._replace(pawns={**table.pawns, table.mover: place})


def _recycle(table: Table, card: str) -> Table:
    return table._replace(
        discard=without(table.discard, card),
        hands=adding(table.hands, table.mover, card),
        recycled=table.recycled | {card},
    )


def _seal(table: Table) -> Table:
    seat = table.mover
    place = table.pawns[seat]
    portal, *rest = table.stacks[place - 1]
    cards, _ = table.payment(seat, portal)
    table = table._replace(
        tools={**table.tools, seat: without(table.tools[seat], *cards)},
        spent=table.spent + cards,
        sealed=adding(table.sealed, seat, portal),
    ).noting("seal", portal, *cards, numbers=(place,))
    return _restack(table, {place: tuple(rest)})


def _restack(table: Table, changed: dict[int, Pile]) -> Table:
    stacks = tuple(changed.get(place, stack) for place, stack in enumerate(table.stacks, 1))
    return knowledge.see_tops(table._replace(stacks=stacks))


def _use_ability(table: Table, card: str, places: tuple[int, ...]) -> Table:
    ability = table.rules.ability(table.pawns[table.mover])
    table = table.noting("ability", card, ability, numbers=places)
    match ability:
        case "reorder":
            (place,) = places
            table = table.noting("look", *table.stacks[place - 1], numbers=places, secret=True)
            return knowledge.look_through(table._replace(due=Step("order", place)))
        case "draw":
            table = draw(table, ABILITY_DRAWS)
            return table._replace(due=_step("drop", min(ABILITY_DROPS, len(table.hands[table.mover]))))
        case "swap":
            one, other = (table.stacks[place - 1] for place in places)
            return _restack(table, {places[0]: other[:1] + one[1:], places[1]: one[:1] + other[1:]})
        case "rotate":
            return _restack(table, {place: stack[1:] + stack[:1] for place, stack in enumerate(table.stacks, 1)})
        case "keep":
            return table._replace(keeps=table.keeps + 1)


def _step(kind: str, count: int) -> Step | None:
    return Step(kind, count) if count else None


def _follow_up(table: Table, due: Step, move: MultiuniversumMove) -> Table:
    if move.card is None:
        table = knowledge.lose_track(table, move.portals).noting("order", move.portals[0], numbers=(due.number,))
        return _restack(table._replace(due=None), {due.number: move.portals})
    table = table._replace(due=_step(due.kind, due.number - 1)).noting(due.kind, move.card)
    if due.kind == "drop":
        return _throw_away(table, move.card)
    return table._replace(played=without(table.played, move.card), tools=adding(table.tools, table.mover, move.card))


def _close_turn(table: Table) -> Table:
    """First the keep steps; then played cards and spent tools are discarded, and the hand is refilled."""
    if table.keeps:
        return table._replace(due=Step("keep", table.keeps), keeps=0)
    has_sealed = bool(table.spent)
    table = _clear_away(table).noting("end_turn")
    table = draw(table, table.rules.definitions.turn.hand - len(table.hands[table.mover]))
    return _next_turn(table, has_sealed)


def _clear_away(table: Table) -> Table:
    return table._replace(discard=table.discard + table.played + table.spent, played=(), spent=())


def _automaton_turn(table: Table) -> Table:
    table = draw(table, table.rules.levels[table.level].automaton_draws)
    seals = table.can_seal(table.mover)
    if seals:
        table = _clear_away(_seal(table))
        if is_overloaded(table):
            return _end_game(table)
    here = table.pawns[table.mover]
    there = here % len(table.stacks) + 1
    return _next_turn(_travel(table.noting("step", numbers=(here, there)), there), seals)


def _next_turn(table: Table, has_sealed: bool) -> Table:
    table = table._replace(quiet_turns=0 if has_sealed else table.quiet_turns + 1)
    if table.quiet_turns_left() <= 0:
        return _end_game(table)
    seat = table.order[(table.order.index(table.mover) + 1) % len(table.order)]
    actions = 1 if seat == table.automaton else table.rules.definitions.turn.actions
    return table._replace(turn=seat, actions_left=actions)


def _end_game(table: Table) -> Table:
    return table._replace(turn=None, actions_left=0, keeps=0)
