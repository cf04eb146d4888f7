"""Narrowing the library down: by game, by how it went and by words."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import partial

import pygame
from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.registry import GAMES
from game.setup import HUMAN
from game.storage import Entry
from ui.i18n import CATALOGUE
from ui.kit.canvas import Canvas
from ui.kit.controls import Control
from ui.kit.layout import cut_left, cut_right, inset
from ui.kit.text_field import text_field
from ui.kit.widgets import choice
from ui.scenes.house_rules import short_label
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words, fate_of, recent_date_words

KINDS = ("all", *GAMES, "unfinished")
FATES = ("any", "played", "won", "lost")
FILLERS = ("de", "del", "of")  # of a date
MANY = 8  # games; fewer are quicker to scroll through than to search
LONGEST_SEARCH = 40
TABS, CHOICES = 340, 620  # the widths of the two columns over the list


class Filters:
    """`changed` is called when the player sets one."""

    def __init__(self, rules: Mapping[str, Rules], language: str, changed: Callable[[], None]) -> None:
        self.kind, self.fate, self.words = "all", "any", ""
        self._rules, self._language, self._changed = rules, language, changed
        self._every_entry: list[Entry] = []
        self._texts: dict[int, str] = {}  # by an entry's place, made at the first search
        self._sifted: dict[str, list[Entry]] = {kind: [] for kind in KINDS}

    @property
    def entries(self) -> list[Entry]:
        return self._sifted[self.kind]

    @property
    def is_searching(self) -> bool:
        return self.fate != "any" or bool(self.words)

    @property
    def offers_search(self) -> bool:
        return len(self._every_entry) > MANY or self.is_searching

    def clear_words(self) -> None:
        self._set("words", "")

    def clear(self) -> None:
        self._set("kind", "all")
        self._set("fate", "any")
        self.clear_words()

    def take(self, entries: list[Entry]) -> None:
        self._every_entry, self._texts = entries, {}
        self._sift()

    def _set(self, name: str, value: str) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            self._sift()
            self._changed()

    def _sift(self) -> None:
        wanted = [_as_sought(word) for word in _plain(self.words).split() if word not in FILLERS]
        found = [
            entry
            for place, entry in enumerate(self._every_entry)
            if _has_fate(entry, self.fate, wanted) and all(word in self._text_of(place) for word in wanted)
        ]
        self._sifted = {kind: [entry for entry in found if _is_of_kind(entry, kind)] for kind in KINDS}

    def _text_of(self, place: int) -> str:
        if place not in self._texts:
            terms = self._terms(self._every_entry[place])
            self._texts[place] = _plain(" ".join(CATALOGUE.say(term, self._language) for term in terms))
        return self._texts[place]

    def _terms(self, entry: Entry) -> Iterator[object]:
        if entry.problem:
            yield entry.path.name
            return
        yield from (Message(f"game.{entry.game}"), *entry.names.values(), *entry.seat_names.values())
        yield from (player_name(self._rules[entry.game], player) for player in entry.players.values())
        yield from [Message("library.given_up")] * bool(entry.given_up)
        yield from [short_label(entry.quick)] * entry.house_rules + [Message("library.assisted.label")] * entry.assisted
        date, months = entry.date, CATALOGUE.say(Message("months"), self._language).split()
        yield from (date_words(date), recent_date_words(date, datetime.now()), months[date.month - 1])
        yield from (f"{date:%d/%m/%Y %Y-%m-%d}", f"{date.day}/{date.month}/{date.year}")

    def draw_kinds(self, c: Canvas, row: FRect) -> None:
        names = {kind: Message(f"game.{kind}" if kind in GAMES else f"library.filter.{kind}") for kind in KINDS}
        labels = {kind: Message("library.filter", name=names[kind], count=len(self._sifted[kind])) for kind in KINDS}
        choice(c, "filter", inset(cut_right(row, CHOICES), 0, 2), labels, self.kind, partial(self._set, "kind"))

    def draw_search(self, c: Canvas, row: FRect) -> FRect:
        """Leaves room at the end of the row for a button, and says where."""
        prompt, edit = Message("library.search"), partial(self._set, "words")
        field, icon = cut_left(row, TABS), None if self.words else "search"
        text_field(c, "search", field, self.words, prompt, edit, LONGEST_SEARCH, lambda: None, icon)
        c.shortcut(pygame.K_F3, partial(setattr, c.input, "focus", "search"))
        if self.words:
            cross = cut_right(field.copy(), field.h)
            hot = c.add(Control("search:clear", cross, self.clear_words, Message("library.search.clear")))
            c.icon("x", cross.center, 16, c.theme.accent if hot else c.theme.ink)
        labels = {fate: Message(f"library.fate.{fate}") for fate in FATES}
        choices = cut_right(row, CHOICES)
        spare = cut_right(choices, 38, 10)
        choice(c, "fate", choices, labels, self.fate, partial(self._set, "fate"))
        return spare


def _plain(text: str) -> str:
    """Words between spaces, without capitals or accents, so that "inigo" finds Íñigo."""
    letters = unicodedata.normalize("NFD", text.casefold().replace(",", " "))
    return f" {''.join(letter for letter in letters if not unicodedata.combining(letter))} "


def _as_sought(word: str) -> str:
    """The start of a word will do, but a day must not be taken for the start of a year or an hour."""
    day = re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)?", word)
    return f" {int(day[1])} " if day else f" {word}"


def _is_of_kind(entry: Entry, kind: str) -> bool:
    if kind == "unfinished":
        return entry.result is None and not entry.problem
    return kind in ("all", entry.game)


def _has_fate(entry: Entry, fate: str, wanted: list[str]) -> bool:
    """Among humans, "won" and "lost" are of the one whose name is sought, and otherwise of nobody."""
    if fate == "played":
        return bool(entry.humans) or HUMAN in entry.players.values()
    if fate == "any" or not entry.is_settled:
        return fate == "any"
    named = {seat for seat, name in entry.names.items() if any(word in _plain(name) for word in wanted)}
    if named and entry.result and fate_of(entry) == "won":
        return fate == ("lost" if named.isdisjoint(entry.result.winners) else "won")
    is_among_humans = set(entry.players.values()) == {HUMAN}
    return fate_of(entry) == fate and not is_among_humans
