"""The rulebook of Multiuniversum. Its numbers, cards, portals and examples come from the rules in force."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.messages import Message
from game.multiuniversum.rules import MultiuniversumRules
from ui import book
from ui.board import Chapter, Figure, Heading
from ui.book import Detail, Draw, Entry
from ui.kit.canvas import Canvas
from ui.kit.layout import at_most, columns, cut_left, cut_top, inset
from ui.multiuniversum import examples, faces, illustrations, words
from ui.multiuniversum.dialogs import offer_card, offer_portal

if TYPE_CHECKING:
    from ui.app import App

TITLE_PICTURE = "titles/multiuniversum.webp"
HEADS = {
    "summary": Detail(TITLE_PICTURE, 0.46, 0.47, 0.92),
    "pieces": Detail(TITLE_PICTURE, 0.75, 0.17, 0.52),
    "turn": Detail("portals/clock_tower.webp"),
    "abilities": Detail("portals/quartz_cave.webp"),
    "end": Detail("portals/black_star.webp"),
    "variants": Detail("portals/neon_hive.webp"),
    "portals": Detail("portals/floating_isles.webp", y=0.38),
    "cards": Detail("portals/toy_workshop.webp"),
    "house": Detail("portals/twin_suns.webp", y=0.38),
}


def chapters(app: App, rules: MultiuniversumRules) -> list[Chapter]:
    author = _Author(rules)
    return [
        author.summary(),
        author.pieces(),
        author.turn(),
        author.abilities(),
        author.end(),
        author.variants(),
        author.chapter("portals", author.stack, *_portal_gallery(app, rules)),
        author.chapter("cards", author.hand, *_card_gallery(app, rules)),
        author.house(),
    ]


class _Author:
    def __init__(self, rules: MultiuniversumRules) -> None:
        self.rules, self.final, found = rules, examples.final_table(rules), rules.definitions
        self.values = {
            "actions": found.turn.actions,
            "hand": found.turn.hand,
            "discards": found.open_discards,
            "stacks": found.end.empty_stacks,
            "rounds": found.end.quiet_rounds,
            "penalty": found.scoring.unused_tool,
            "portals": len(rules.portals),
            "cards": len(rules.cards),
            "draws": tuple(
                words.say("book.draws", level=level.name, count=level.automaton_draws)
                for level in rules.levels.values()
            ),
        }
        some_cards = tuple(rules.cards)[:: max(1, len(rules.cards) // 3)][:3]
        self.hand = partial(illustrations.small_cards, rules, some_cards)
        self.backs = partial(illustrations.small_cards, rules, ("", "", ""))
        self.stack = partial(illustrations.worlds, rules, self.final.sealed[rules.seats[0]])
        self.tool: Draw = partial(illustrations.tools, rules, list(rules.tools)[:1])
        self.scientist = partial(illustrations.pawn, rules, rules.seats[0], False)
        self.automaton = partial(illustrations.pawn, rules, rules.seats[1], True)
        self.pair = partial(illustrations.dimensions, rules, list(rules.dimensions)[:1] * 2)

    def say(self, key: str) -> Message:
        return words.say(f"book.{key}", **self.values)

    def entry(self, key: str, picture: Draw) -> Entry:
        return Entry(self.say(f"{key}.title"), self.say(key), picture)

    def chapter(self, key: str, emblem: Draw, *parts: book.Part | None) -> Chapter:
        title = Message(f"book.{key}") if key in ("summary", "house") else self.say(f"{key}.title")
        lead = Message("book.house.intro") if key == "house" else self.say("goal" if key == "summary" else key)
        return book.chapter(title, emblem, HEADS[key], lead, *parts)

    def machine(self, place: int) -> Draw:
        return partial(illustrations.machine, self.rules, place)

    def deed(self, deed: str, place: int | None = None) -> Figure:
        """An action, or the ability of a transformer, over its example if the cards allow one."""
        shown = examples.example(self.rules, deed, place)
        name = words.deed_name(deed)
        title = words.say("book.ability_at", place=place, name=name) if place else name
        picture = self.machine(place) if place else _action(deed)
        entry = Entry(title, self.say(f"rule.{deed}"), picture, self.say(f"example.{deed}") if shown else None)
        return Figure(282 if shown else 84, partial(_deed, entry, shown))

    def summary(self) -> Chapter:
        pictures: Sequence[Draw] = (self.hand, self.machine(1), self.tool, self.backs, _action("seal"), self.stack)
        entries = [self.entry(f"summary.{number}", picture) for number, picture in enumerate(pictures, 1)]
        return self.chapter("summary", self.machine(1), *book.tiles(entries, 106, share=0.23))

    def pieces(self) -> Chapter:
        rules = self.rules
        card = partial(illustrations.card, rules, next(iter(rules.cards)), 1)
        portal = partial(illustrations.portal, rules, list(rules.portals)[len(rules.portals) // 2])
        return self.chapter(
            "pieces",
            self.tool,
            book.beside(self.entry("set_up", partial(illustrations.set_up, self.final)), 310, 0.56),
            book.lettered(self.entry("card", card), 240, 0.44),
            book.lettered(self.entry("portal", portal), 210, 0.44),
            book.beside(self.entry("memory", self.backs), 160, 0.44),
        )

    def turn(self) -> Chapter:
        return self.chapter(
            "turn",
            self.scientist,
            Heading(self.say("anywhere")),
            *map(self.deed, examples.ANYWHERE),
            Heading(self.say("by_row")),
            *map(self.deed, ("move", "seal", "search", "recycle")),
            *book.tiles([Entry(self.say("ability.title"), self.say("ability"), _action("ability"))], 84, 1, 0.1),
            book.beside(self.entry("cleanup", self.backs), 170, 0.34),
            book.tip(self.say("turn.tip")),
        )

    def abilities(self) -> Chapter:
        rules = self.rules
        has_swap = "swap" in map(rules.ability, rules.places)
        return self.chapter(
            "abilities",
            self.machine(2),
            *(self.deed(rules.ability(place), place) for place in rules.places),
            book.tip(self.say("abilities.tip")) if has_swap else None,
        )

    def end(self) -> Chapter:
        rules, bonuses, kinds = self.rules, self.rules.definitions.scoring, list(self.rules.dimensions)
        sets = [("same", kinds[:1] * size, bonus) for size, bonus in bonuses.same_dimension.items()]
        sets += [
            ("different", kinds[:n], bonus) for n, bonus in bonuses.different_dimensions.items() if n <= len(kinds)
        ]
        entries = [
            Entry(
                Message("signed", number=bonus),
                words.say(f"book.{kind}", size=len(marks)),
                partial(illustrations.dimensions, rules, marks),
            )
            for kind, marks, bonus in sets
        ]
        endings = [
            self.entry("overload", partial(illustrations.empty_stacks, rules.definitions.end.empty_stacks)),
            self.entry("quiet", book.sign("hourglass")),
        ]
        return self.chapter(
            "end",
            book.draw_trophy,
            book.plates(endings, 150, 0.52),
            book.beside(self.entry("score", partial(illustrations.score, self.final)), 200, 0.58),
            Heading(self.say("sets")) if entries else None,
            *(book.plates(entries[first : first + 3], 112, 0.5) for first in range(0, len(entries), 3)),
            *book.tiles([Entry(None, self.say("sets_note"), self.pair)] if entries else [], 84, 1, 0.12),
            book.tip(self.say("end.tip")),
        )

    def variants(self) -> Chapter:
        notes: dict[str, Draw] = {
            "scoring.basic": _action("points"),
            "scoring.deadly": book.sign("skull"),
            "short": self.stack,
        }
        variants = [self.entry(f"variant.{key}", picture) for key, picture in notes.items()]
        steps = [
            Entry(None, self.say(f"automaton.{deed}"), picture)
            for deed, picture in (("tool", self.tool), ("seal", _action("seal")), ("move", _action("move")))
        ]
        return self.chapter(
            "variants",
            self.automaton,
            book.plates(variants, 180, 0.48),
            book.beside(self.entry("solo", self.automaton), 190, 0.4),
            Heading(self.say("automaton.title")),
            book.plates(steps, 160, 0.48),
        )

    def house(self) -> Chapter:
        pictures = (
            *(self.hand, book.sign("eye"), self.tool, _action("reorder"), _action("keep")),
            *(self.backs, book.sign("hourglass"), self.pair, book.draw_trophy, self.automaton),
        )
        return self.chapter("house", self.backs, *book.rulings(self.entry, pictures))


def _action(deed: str) -> Draw:
    return partial(illustrations.action, deed)


def _deed(entry: Entry, shown: examples.Example | None, c: Canvas, rect: FRect) -> None:
    book.draw_frame(c, rect)
    room = inset(rect, 12, 9)
    header = cut_top(room, 0.28 * room.h, 6) if shown else room
    entry.picture(c, cut_left(header, 0.09 * header.w, 10))
    rule, remark = columns(header, 2, 20) if shown else (header, header)
    book.write(c, rule, entry._replace(example=None), 14)
    if shown:
        book.draw_remark(c, remark, entry.example)
        illustrations.example(shown, c, room)


def _portal_gallery(app: App, rules: MultiuniversumRules) -> Iterator[book.Part]:
    """A heading for each dimension that can make a set, and one for all the others."""
    groups: dict[object, list[str]] = {}
    for id_, portal in sorted(rules.portals.items(), key=lambda item: -faces.copies(rules, item[1].dimension)):
        is_alone, name = faces.copies(rules, portal.dimension) == 1, rules.dimensions[portal.dimension].name
        groups.setdefault(words.say("lone_portals") if is_alone else name, []).append(id_)
    for title, portals in groups.items():
        yield Heading(title)
        yield from _gallery(portals, 3, 188, lambda c, cell, portal: offer_portal(c, app, cell, rules, portal))


def _card_gallery(app: App, rules: MultiuniversumRules) -> Iterator[book.Part]:
    """A heading for each tool."""
    for id_, tool in rules.tools.items():
        if cards := [card.id for card in rules.cards.values() if card.tool == id_]:
            yield Heading(words.say("book.tool_cards", tool=tool.name, count=len(cards)))
            yield from _gallery(cards, 4, 180, lambda c, cell, card: offer_card(c, app, cell, rules, card, None))


def _gallery(
    ids: Sequence[str], across: int, height: float, draw: Callable[[Canvas, FRect, str], None]
) -> Iterator[Figure]:
    def draw_row(row: Sequence[str], c: Canvas, rect: FRect) -> None:
        room = at_most(rect, (rect.w - 8 + book.GAP) * len(row) / across - book.GAP, rect.h)
        for id_, cell in zip(row, columns(room, len(row), book.GAP), strict=True):
            draw(c, cell, id_)

    for first in range(0, len(ids), across):
        yield Figure(height, partial(draw_row, ids[first : first + across]))
