"""The rulebook of Elements. Its numbers and its examples come from the rules in force."""

from functools import partial
from itertools import cycle

from game.elements import scoring
from game.elements.rules import SEATINGS, ElementsRules
from game.elements.table import BRONZE, GOLD, SILVER, Stack
from game.messages import Message
from ui import book
from ui.board import Chapter, Figure, Heading
from ui.book import Detail, Draw, Entry
from ui.elements import examples, illustrations
from ui.elements.words import metal

TITLE_PICTURE = "titles/elements.webp"


def chapters(rules: ElementsRules) -> list[Chapter]:
    author = _Author(rules)
    return [
        author.summary(),
        author.board(),
        author.allies(),
        author.turn(),
        author.attacks(),
        author.end(),
        author.house(),
    ]


class _Author:
    def __init__(self, rules: ElementsRules) -> None:
        self.rules, self.examples, self.final = rules, examples.examples(rules), examples.final_table(rules)
        self.own, self.rival = examples.duel(rules)
        self.values = {
            "actions": rules.actions,
            "cells": len(rules.board.cells),
            "radius": rules.board.radius,
            "journeyman": rules.levels["journeyman"].tokens,
            "element": rules.seat_name(self.own),
            "rival": rules.seat_name(self.rival),
            "allies": tuple(map(rules.seat_name, rules.allies(self.own))),
            "own_cells": scoring.score(self.final, self.own),
            "rival_cells": scoring.score(self.final, self.rival),
        }
        self.trio = partial(illustrations.emblems, rules, rules.controlled(self.own))
        self.home = partial(illustrations.emblems, rules, [self.own])
        self.fallen = partial(illustrations.fallen, rules, self.rival)
        self.fight = self.face_off(Stack(self.rival, BRONZE))

    def say(self, key: str) -> Message:
        return Message(f"elements.book.{key}", **self.values)

    def entry(self, key: str, picture: Draw) -> Entry:
        return Entry(self.say(f"{key}.title"), self.say(key), picture)

    def worked(self, key: str, picture: Draw) -> Entry:
        return self.entry(key, picture)._replace(example=self.say(f"{key}.example"))

    def chapter(self, key: str, emblem: Draw, detail: tuple[float, ...], *parts: book.Part | None) -> Chapter:
        title = Message(f"book.{key}") if key in ("summary", "house") else self.say(f"{key}.title")
        lead = Message("book.house.intro") if key == "house" else self.say("goal" if key == "summary" else key)
        return book.chapter(title, emblem, Detail(TITLE_PICTURE, *detail), lead, *parts)

    def example(self, key: str, rule: str) -> Figure | None:
        if key not in self.examples:
            return None
        picture = partial(illustrations.example, self.examples[key])
        return book.beside(self.worked(rule, picture), 190, 0.55)

    def coins(self, *heights: int) -> Draw:
        return partial(illustrations.coins, self.rules, [Stack(self.own, height) for height in heights])

    def face_off(self, defender: Stack) -> Draw:
        return partial(illustrations.face_off, self.rules, Stack(self.own, SILVER), defender)

    def summary(self) -> Chapter:
        pictures: tuple[Draw, ...] = (
            self.trio,
            self.home,
            self.coins(BRONZE, SILVER, GOLD),
            self.fight,
            self.fallen,
            book.draw_trophy,
        )
        entries = [self.entry(f"summary.{number}", picture) for number, picture in enumerate(pictures, 1)]
        return self.chapter("summary", book.prop("spellbook"), (0.45, 0.26, 0.9), *book.tiles(entries, 106, share=0.27))

    def board(self) -> Chapter:
        rules, board = self.rules, partial(illustrations.start_cells, self.rules)
        metals = [
            Entry(None, Message("elements.book.metal", metal=metal(height), count=height), self.coins(height))
            for height in (BRONZE, SILVER, GOLD)
        ]
        levels = [
            Entry(
                level.name,
                Message("elements.book.level", tokens=level.tokens),
                partial(illustrations.supply, rules, level.tokens),
            )
            for level in rules.levels.values()
        ]
        return self.chapter(
            "board",
            board,
            (0.44, 0.8, 0.62),
            book.beside(self.entry("homes", board), 310, 0.5),
            Heading(self.say("stacks.title")),
            book.plates(metals, 124, 0.2),
            Heading(self.say("supply.title")),
            book.plates(levels, 170, 0.3),
            book.tip(self.say("board.tip")),
        )

    def allies(self) -> Chapter:
        rules = self.rules
        seatings = [
            Entry(
                None,
                Message(f"elements.seating.{SEATINGS[gap]}"),
                partial(illustrations.seating, rules, (self.own, rules.seats[gap])),
            )
            for gap in reversed(SEATINGS)
        ]
        return self.chapter(
            "allies",
            self.trio,
            (0.66, 0.17, 0.6),
            book.beside(self.entry("walls", partial(illustrations.ring, rules)), 260, 0.58),
            Heading(self.say("seatings")),
            book.plates(seatings, 290, 0.28),
            book.tip(self.say("allies.tip")),
        )

    def turn(self) -> Chapter:
        return self.chapter(
            "turn",
            self.coins(GOLD),
            (0.44, 0.77, 0.54),
            *(self.example(key, key) for key in ("place", "expand", "build")),
            *book.tiles([self.entry("or_attack", self.fight), self.entry("pass", book.sign("skip-forward"))], 116),
            book.tip(self.say("turn.tip")),
        )

    def attacks(self) -> Chapter:
        def clash(attacker: int, defender: int) -> Entry:
            label = Message("elements.book.versus", attacker=metal(attacker), defender=metal(defender))
            stacks = Stack(self.own, attacker), Stack(self.rival, defender)
            return Entry(None, label, partial(illustrations.clash, self.rules, *stacks))

        safe = [
            self.entry("gold", self.face_off(Stack(self.rival, GOLD))),
            self.entry("friends", self.face_off(Stack(self.rules.seats[1], BRONZE))),
        ]
        return self.chapter(
            "attack",
            self.fight,
            (0.75, 0.43, 0.5),
            self.example("attack", "losses"),
            *book.tiles(safe, 96, share=0.36),
            Heading(self.say("outcomes")),
            *(
                book.plates([clash(height, BRONZE), clash(height, SILVER)], 104, 0.22)
                for height in (BRONZE, SILVER, GOLD)
            ),
            self.example("death", "death"),
            book.tip(self.say("attack.tip")),
        )

    def end(self) -> Chapter:
        rules, stacks = self.rules, (Stack(element, BRONZE) for element in cycle(self.rules.seats))
        full = self.final._replace(board=dict(zip(rules.board.cells, stacks, strict=False)))
        endings = [
            self.entry("full", partial(illustrations.position, full)),
            self.entry("alone", self.fallen),
            self.entry("passes", book.sign("skip-forward")),
        ]
        return self.chapter(
            "end",
            book.draw_trophy,
            (0.75, 0.71, 0.5),
            book.plates(endings, 210, 0.36),
            book.beside(self.worked("score", partial(illustrations.position, self.final)), 300),
        )

    def house(self) -> Chapter:
        rules = self.rules
        one, other = (Stack(ally, BRONZE) for ally in rules.allies(self.own))
        pictures = (
            partial(illustrations.start_cells, rules),
            self.home,
            self.coins(BRONZE, BRONZE),
            book.sign("redo-2"),
            book.sign("plus"),
            partial(illustrations.face_off, rules, one, other),
            book.sign("skip-forward"),
            self.fallen,
            book.sign("flag"),
            book.draw_trophy,
        )
        return self.chapter("house", book.prop("quill"), (0.46, 0.31, 0.56), *book.rulings(self.entry, pictures))
