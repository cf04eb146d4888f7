"""A Multiuniversum table as plain data, and back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, StrictInt

from game.chance import stream
from game.core import Position
from game.multiuniversum import knowledge
from game.multiuniversum.actions import ABILITY_DROPS, is_overloaded
from game.multiuniversum.deck import deal_stacks
from game.multiuniversum.definitions import TALLEST_STACK
from game.multiuniversum.table import Memory, MultiuniversumTable, Pile, Step
from game.positions import CommonKeys, Count, common_keys, read_keys, require, require_known

if TYPE_CHECKING:
    from game.multiuniversum.rules import MultiuniversumRules

Whereabouts = dict[str, tuple[int, int | None]]  # a portal's transformer, and its depth if known


class Remembered(BaseModel):
    cards: dict[str, Pile] = {}
    public: Whereabouts = {}
    private: dict[str, Whereabouts] = {}


class Keys(CommonKeys):
    deck: Pile
    discard: Pile
    stacks: tuple[Pile, ...]
    played: Pile
    spent: Pile
    hands: dict[str, Pile]
    tools: dict[str, Pile]
    sealed: dict[str, Pile]
    pawns: dict[str, StrictInt]
    scoring: Literal["standard", "basic", "deadly"] = "standard"
    short: bool = False
    due: tuple[Literal["order", "drop", "keep"], Count] | None = None
    keeps: Count = 0
    quiet_turns: Count = 0
    seed: int = 0
    shuffles: Count = 0
    boxed: tuple[Pile, ...] = ()
    remembered: Remembered = Remembered()


def open_keys(table: MultiuniversumTable) -> Position:
    """The keys that a view has too, with None for what it cannot know."""
    return common_keys(table) | {
        "deck": _listed(table.deck),
        "discard": _listed(table.discard),
        "stacks": [_listed(stack) for stack in table.stacks],
        "played": _listed(table.played),
        "spent": _listed(table.spent),
        "hands": {seat: _listed(table.hands[seat]) for seat in table.order},
        "tools": {seat: _listed(table.tools[seat]) for seat in table.order},
        "sealed": {seat: _listed(table.sealed[seat]) for seat in table.order},
        "pawns": dict(table.pawns),
        "scoring": table.scoring,
        "short": table.short,
        "due": list(table.due) if table.due else None,
        "keeps": table.keeps,
        "quiet_turns": table.quiet_turns,
    }


def secret_keys(table: MultiuniversumTable) -> Position:
    return {
        "seed": table.seed,
        "shuffles": table.shuffles,
        "boxed": [list(boxed) for boxed in table.boxed],
        "remembered": {
            "cards": {seat: [c for c in table.hands[seat] if c in table.recycled] for seat in table.order},
            "public": _whereabouts(table, table.memories[None]),
            "private": {seat: _whereabouts(table, table.memories[seat]) for seat in table.order},
        },
    }


def _listed(pile: Pile) -> list[str | None]:
    return [item or None for item in pile]


def _whereabouts(table: MultiuniversumTable, memory: Memory) -> dict[str, list[int | None]]:
    return {
        portal: [place, depth if portal in memory.placed else None]
        for place, stack in enumerate(table.stacks, 1)
        for depth, portal in enumerate(stack)
        if portal in memory.seen
    }


def from_position(rules: MultiuniversumRules, position: Position) -> MultiuniversumTable:
    keys = read_keys(rules, Keys, position, rules.definitions.turn.actions)
    order = rules.turn_order(keys.seats)
    _check_seats(rules, keys, order)
    _check_pieces(rules, keys)
    remembered = keys.remembered
    table = MultiuniversumTable(
        rules=rules,
        seats=keys.seats,
        order=order,
        level=keys.level,
        scoring=keys.scoring,
        short=keys.short,
        turn=keys.turn,
        actions_left=keys.actions_left if keys.turn else 0,
        deck=keys.deck,
        discard=keys.discard,
        stacks=keys.stacks,
        boxed=_boxed(rules, keys),
        hands={seat: keys.hands[seat] for seat in order},
        tools={seat: keys.tools[seat] for seat in order},
        sealed={seat: keys.sealed[seat] for seat in order},
        pawns={seat: keys.pawns[seat] for seat in order},
        memories={
            who: _memory(keys.stacks, remembered.public, remembered.private.get(who or "", {}))
            for who in (None, *order)
        },
        seed=keys.seed,
        played=keys.played,
        spent=keys.spent,
        quiet_turns=keys.quiet_turns,
        shuffles=keys.shuffles,
        recycled=frozenset(c for seat in order for c in keys.hands[seat] if c in remembered.cards.get(seat, ())),
    )
    if keys.turn:
        require(not is_overloaded(table), "position.over")
        table = _with_turn_in_progress(table, keys)
    return knowledge.look_through(knowledge.see_tops(table))._replace(events=())


def _check_seats(rules: MultiuniversumRules, keys: Keys, order: tuple[str, ...]) -> None:
    by_seat: dict[str, Mapping[str, object]] = {
        "hands": keys.hands,
        "tools": keys.tools,
        "sealed": keys.sealed,
        "pawns": keys.pawns,
    }
    for key, values in by_seat.items():
        require_known(values, order, key)
        for seat in order:
            require(seat in values, "position.missing", key=f"{key}.{seat}")
    for seat, place in keys.pawns.items():
        require(place in rules.places, "position.malformed", key=f"pawns.{seat}")
    automaton = rules.automaton(keys.seats)
    require(not (automaton and keys.hands[automaton]), "position.automaton_hand")


def _check_pieces(rules: MultiuniversumRules, keys: Keys) -> None:
    require(len(keys.stacks) == len(rules.places), "position.malformed", key="stacks")
    require(max(map(len, keys.stacks)) <= TALLEST_STACK, "position.tall_stack", count=TALLEST_STACK)
    cards = Counter(chain(keys.deck, keys.discard, keys.played, keys.spent, *keys.hands.values(), *keys.tools.values()))
    portals = Counter(chain(*keys.stacks, *keys.sealed.values()))
    require_known(cards, rules.cards, "cards")
    require_known(portals, rules.portals, "portals")
    for piece, copies in chain(cards.items(), portals.items()):
        require(copies == 1, "position.repeated", id=piece)
    for card in rules.cards:
        require(card in cards, "position.lost_card", id=card)


def _boxed(rules: MultiuniversumRules, keys: Keys) -> tuple[Pile, ...]:
    """The portals that are nowhere on the table, each under the stack that it most likely left."""
    present = set(chain(*keys.stacks, *keys.sealed.values()))
    absent = [portal for portal in rules.portals if portal not in present]
    if len(keys.boxed) == len(keys.stacks) and sorted(chain(*keys.boxed)) == sorted(absent):
        return keys.boxed
    lacking = [
        Counter(map(rules.cost, dealt)) - Counter(map(rules.cost, stack))
        for dealt, stack in zip(deal_stacks(rules, stream(0, "any deal")), keys.stacks, strict=True)
    ]
    boxed: list[Pile] = [()] * len(lacking)
    for portal in absent:
        cost = rules.cost(portal)
        _, _, index = min((not lacks[cost], len(boxed[index]), index) for index, lacks in enumerate(lacking))
        boxed[index] += (portal,)
        lacking[index] -= Counter([cost])
    return tuple(boxed)


def _memory(stacks: tuple[Pile, ...], *sources: Whereabouts) -> Memory:
    """What is remembered, less whatever the stacks contradict."""
    actual = {portal: (place, depth) for place, stack in enumerate(stacks, 1) for depth, portal in enumerate(stack)}
    claims = [(portal, claim) for source in sources for portal, claim in source.items() if portal in actual]
    placed = frozenset(portal for portal, claim in claims if claim == actual[portal])
    return Memory(placed.union(portal for portal, claim in claims if claim == (actual[portal][0], None)), placed)


def _with_turn_in_progress(table: MultiuniversumTable, keys: Keys) -> MultiuniversumTable:
    if table.quiet_turns_left() <= 0:
        table = table._replace(quiet_turns=0)
    if table.turn == table.automaton:
        require(keys.actions_left, "position.actions_left", count=keys.actions_left)
        return table._replace(actions_left=1)
    due = Step(*keys.due) if keys.due and _can_be_due(table, Step(*keys.due)) else None
    if due is None and not keys.actions_left:
        require(keys.played, "position.actions_left", count=keys.actions_left)
        due = Step("keep", 1)
    return table._replace(due=due, keeps=0 if due and due.kind == "keep" else min(keys.keeps, len(keys.played)))


def _can_be_due(table: MultiuniversumTable, step: Step) -> bool:
    if step.kind == "order":
        return step.number in table.rules.places and len(table.stacks[step.number - 1]) > 1
    if step.kind == "drop":
        return 0 < step.number <= min(ABILITY_DROPS, len(table.hands[table.mover]))
    return 0 < step.number <= len(table.played) and not table.actions_left
