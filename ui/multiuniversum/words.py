"""Multiuniversum in words: the log, advice, and what each icon means."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from game.core import Event
from game.messages import Message, Name
from game.multiuniversum import scoring
from game.multiuniversum.actions import deed_of, deep_stacks
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.table import MultiuniversumTable
from ui.board import Who
from ui.i18n import in_lines

ORDINALS = 5
WITH_A_CARD = ("tool", "discard", "drop", "keep", "recycle", "move", "search", "sealing", "ability")  # events


def say(key: str, /, **values: object) -> Message:
    return Message(f"multiuniversum.{key}", **values)


def deed_name(name: str) -> Message:
    return say(f"action.{name}")


def deed_meaning(name: str) -> Message:
    return say("meaning", name=deed_name(name), meaning=say(f"does.{name}"))


def tool_name(rules: MultiuniversumRules, card: str) -> Name:
    return rules.tools[rules.cards[card].tool].name


def tool_cost(rules: MultiuniversumRules) -> dict[str, object]:
    """The blanks that say what a tool scores until it is spent, if anything."""
    points = rules.definitions.scoring.unused_tool
    return {"counts": points != 0, "points": points}


def dimension_names(rules: MultiuniversumRules, portals: Iterable[str]) -> tuple[Name, ...]:
    return tuple(dict.fromkeys(rules.dimensions[rules.portals[portal].dimension].name for portal in portals))


def transformer_meaning(rules: MultiuniversumRules, place: int) -> Message:
    name, ability = rules.transformers[place].name, deed_meaning(rules.ability(place))
    return say("tip.transformer", place=place, name=name, ability=ability)


def portal_meaning(rules: MultiuniversumRules, portal: str) -> Message:
    found = rules.portals[portal]
    tools = tuple(rules.tools[tool].name for tool in found.tools)
    dimension = rules.dimensions[found.dimension].name
    return say("tip.portal", portal=found.name, points=found.points, dimension=dimension, tools=tools)


def portal_prospect(table: MultiuniversumTable, seat: str | None, portal: str) -> Message:
    """A portal's meaning, with what it would give this seat and what the seat lacks for it."""
    meaning = portal_meaning(table.rules, portal)
    if seat is None or table.turn is None:
        return meaning
    missing = tuple(table.rules.tools[tool].name for tool in table.payment(seat, portal)[1])
    tools = say("tip.lacking", tools=missing, count=len(missing)) if missing else say("tip.ready")
    bonus = scoring.set_gain(table, seat, portal)
    more = say("tip.set_gain", bonus=bonus) if bonus else peril(table, seat, portal)
    is_last = any(table.top(place) == portal and table.is_last_seal(place) for place in table.rules.places)
    return in_lines(meaning, tools, *filter(None, (more, say("tip.last_seal") if is_last else None)))


def rival_prospect(
    table: MultiuniversumTable, seat: str | None, portal: str, seats: Mapping[str, Who]
) -> Message | None:
    """Of the rivals whose sets a portal would add to, one who can pay for it, or else the one who gains most."""
    stakes = [
        (not table.payment(rival, portal)[1], bonus, rival)
        for rival in table.order
        if rival != seat and table.turn and (bonus := scoring.set_gain(table, rival, portal))
    ]
    if not stakes:
        return None
    can_pay, bonus, rival = max(stakes)
    return say("tip.rival_set", name=seats[rival].name, bonus=bonus, can_pay=can_pay)


def peril(table: MultiuniversumTable, seat: str, portal: str) -> Message | None:
    """Under deadly scoring, the seat's points that a portal puts at risk whenever it is on show."""
    points = scoring.points_of(table, scoring.lost_portals(table._replace(stacks=((portal,),)), seat))
    name = table.rules.dimensions[table.rules.portals[portal].dimension].name
    return say("tip.at_risk", name=name, points=points) if points else None


def narrate(rules: MultiuniversumRules, events: tuple[Event, ...]) -> list[Message]:
    shuffles = [index for index, event in enumerate(events) if event.kind == "shuffle"]
    told = [event for index, event in enumerate(events) if index not in shuffles[:-1]]  # the last leaves the pile
    lines = [line for event in told if (line := _told(rules, event))]
    end = next((index for index, event in enumerate(events) if event.kind == "end_turn"), len(events))
    drawn, refill = ([one.things[0] for one in part if one.kind == "draw"] for part in (events[:end], events[end:]))
    if drawn and events[0].kind == "discard":
        new = tool_name(rules, drawn[0]) if drawn[0] else ""
        lines[0] = say("log.exchange", tool=tool_name(rules, events[0].things[-1]), seen=bool(new), new=new)
    elif drawn:
        lines.append(_drawing(rules, "draws", drawn))
    elif any(event.kind == "search" or (event.kind == "ability" and event.things[1] == "draw") for event in events):
        lines.append(say("log.draws_nothing"))
    return [*lines, _drawing(rules, "refills", refill)] if refill else lines


def _drawing(rules: MultiuniversumRules, verb: str, cards: list[str]) -> Message:
    if not all(cards):
        return say(f"log.{verb}", count=len(cards))
    tools = (
        say("log.times", tool=rules.tools[tool].name, count=count) if count > 1 else rules.tools[tool].name
        for tool, count in Counter(rules.cards[card].tool for card in cards).items()
    )
    return say(f"log.{verb}_seen", tools=tuple(tools))


def _set_made(before: MultiuniversumTable, table: MultiuniversumTable, seat: str, bonus: int) -> Message:
    """Names the set, or all of those that the portals were regrouped into."""
    was, now = (Counter(scoring.sets_of(one, one.sealed[seat])) for one in (before, table))
    made = list((now - was).elements())
    alike = table.dimensions_of(table.sealed[seat])[table.rules.portals[table.sealed[seat][-1]].dimension]
    if all(one.kind == "same" and one.size > alike for one in made):  # the new portal only set others free for it
        made = list(now.elements())
    if len(made) == 1:
        kind, size, worth = made[0]
        return say(f"log.set.{kind}", count=size, bonus=bonus, grew=worth != bonus, worth=worth, before=worth - bonus)
    return say("log.set", sets=tuple(say(f"log.one_set.{one.kind}", count=one.size) for one in made), bonus=bonus)


def seal_news(table: MultiuniversumTable) -> list[Message]:
    """What the last move's seal scored besides its portal: in sets, and for the tools it spent."""
    lines, penalty = [], table.rules.definitions.scoring.unused_tool
    for seal in (event for event in table.events if event.kind == "seal"):
        *earlier, portal = table.sealed[seal.seat]
        before = table._replace(sealed={**table.sealed, seal.seat: tuple(earlier)})
        if bonus := scoring.set_gain(before, seal.seat, portal):
            lines.append(_set_made(before, table, seal.seat, bonus))
        if penalty and seal.seat != table.automaton and (count := len(seal.things) - 1):
            lines.append(say("log.spent", count=count, gain=penalty < 0, points=-penalty * count))
    return lines


def risk_news(before: MultiuniversumTable, table: MultiuniversumTable, seat: str) -> Iterator[Message]:
    """Under deadly scoring, the points of a seat that a move freed, and those that it put at risk."""
    was, now = (scoring.lost_portals(one, seat) for one in (before, table))
    news = ("log.freed", 1, was, now), ("log.at_risk" if table.turn else "log.lost", -1, now, was)
    for key, sign, portals, others in news:
        changed = [portal for portal in portals if portal not in others]
        if points := scoring.points_of(table, changed):
            yield say(key, points=sign * points, dimensions=dimension_names(table.rules, changed))


def stack_news(table: MultiuniversumTable) -> list[Message]:
    """What the last move's seal, swap or rotation left on top, whether or not anyone knew that it lay there."""
    lines, portals = [], table.rules.portals
    for event in table.events:
        if event.kind == "seal":
            place, top = event.numbers[0], table.top(event.numbers[0])
            lines.append(
                say("log.uncovered", portal=portals[top].name, place=place) if top else say("log.emptied", place=place)
            )
        elif event.kind == "ability" and event.things[1] == "swap":
            tops = ((place, table.top(place)) for place in event.numbers)
            lines += [say("log.swapped", portal=portals[top].name, place=place) for place, top in tops if top]
        elif event.kind == "ability" and event.things[1] == "rotate":
            risen = tuple(portals[table.stacks[place - 1][0]].name for place in deep_stacks(table))
            lines += [say("log.risen", portals=risen)] if risen else []
    return lines


def _told(rules: MultiuniversumRules, event: Event) -> Message | None:
    key, things, numbers = f"log.{event.kind}", event.things, event.numbers
    match event.kind:
        case "tool" | "keep":
            return say(key, tool=tool_name(rules, things[-1]), **tool_cost(rules))
        case "discard" | "drop" | "equip" | "recycle":
            return say(key, tool=tool_name(rules, things[-1]))
        case "move" | "step":
            return say("log.move", place=numbers[1])
        case "seal" | "order":
            portal = rules.portals[things[0]]
            return say(key, portal=portal.name, points=portal.points, place=numbers[0])
        case "ability":
            return say(f"{key}.{things[1]}", places=numbers)
        case "shuffle" if numbers[0]:
            return say(f"{key}.turned_up", count=numbers[0])
        case "search" | "shuffle" | "pass":
            return say(key)
    return None


def card_named(table: MultiuniversumTable) -> Message | None:
    """All that stands on the card of the last move. For Recycle, it is the card that was taken."""
    rules = table.rules
    things = next((event.things for event in table.events if event.kind in WITH_A_CARD), ())
    card = next((thing for thing in reversed(things) if thing in rules.cards), None)
    return card_in_full(rules, card) if card else None


def card_in_full(rules: MultiuniversumRules, card: str) -> Message:
    rows = (say("log.card.row", action=deed_name(rules.deed(card, place)), place=place) for place in rules.places)
    return say("log.card", tool=tool_name(rules, card), deeds=tuple(rows))


def describe(table: MultiuniversumTable, move: MultiuniversumMove) -> Message:
    rules = table.rules
    if move.card is None:
        return say(f"do.{move.kind}", portals=tuple(rules.portals[portal].name for portal in move.portals))
    kind = f"ability.{rules.ability(table.pawns[table.mover])}" if move.kind == "ability" else move.kind
    card, here = _card_name(table, move.card), table.pawns[table.mover]
    if move.taken:
        place = _telling_place(table, move.taken)
        action, other = (deed_name(rules.deed(move.taken, row)) for row in (here, place))
        key = "do.recycle" if place == here else "do.recycle.elsewhere"
        return say(key, card=card, taken=tool_name(rules, move.taken), action=action, other=other, place=place)
    return say(f"do.{kind}", card=card, places=move.places)


def _telling_place(table: MultiuniversumTable, card: str) -> int:
    """The row that tells a discard from those that read alike where the mover stands. With none, it is that row.

    A Seal reads as the reason for taking the card, so it comes first where the mover can pay, and otherwise last.
    A Move is reason enough.
    """
    rules, here = table.rules, table.pawns[table.mover]
    face = rules.cards[card].tool, rules.deed(card, here)
    alike = [one for one in table.discard if one != card and (rules.cards[one].tool, rules.deed(one, here)) == face]

    def doubt(place: int) -> tuple[int, bool, bool, bool]:
        deed = rules.deed(card, place)
        can_seal = deed == "seal" and table.can_seal(table.mover, place)
        return sum(rules.deed(one, place) == deed for one in alike), not can_seal, place != here, deed == "seal"

    return min(rules.places, key=doubt) if alike or face[1] != "move" else here


def name_move(table: MultiuniversumTable, move: MultiuniversumMove) -> object:
    if move.card is None or move.kind in ("drop", "keep"):
        return ""
    if move.kind in ("tool", "discard"):
        return say(f"verb.{move.kind}")
    return deed_name(deed_of(table, move))


def _card_name(table: MultiuniversumTable, card: str) -> Message:
    """By its tool, and by its place from the left among those of the hand that have the same."""
    cards, tool = table.rules.cards, tool_name(table.rules, card)
    alike = [other for other in table.hands[table.mover] if other and cards[other].tool == cards[card].tool]
    if len(alike) > 1 and card in alike[:ORDINALS]:
        return say("nth_card", nth=say(f"nth.{alike.index(card) + 1}"), tool=tool)
    return say("the_card", tool=tool)
