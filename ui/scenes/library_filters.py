"""Narrowing the library down: by game, by how it went and by words."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import partial

from pygame import FRect

from game.core import Rules
from game.messages import Message
from game.registry import GAMES
from game.setup import HUMAN
from game.storage import Entry
from ui.i18n import CATALOGUE
from ui.kit.canvas import Canvas
from ui.kit.layout import cut_left, cut_right, inset
from ui.kit.text_field import text_field
from ui.kit.widgets import choice
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import date_words, fate_of, recent_date_words

KINDS = ("all", *GAMES, "unfinished")
FATES = ("any", "played", "won", "lost")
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
        self._sifted: dict[str, list[Entry]] = {}

    @property
    def entries(self) -> list[Entry]:
        return self._sifted[self.kind]

    @property
    def offers_search(self) -> bool:
        return len(self._every_entry) > MANY or self.fate != "any" or bool(self.words)

    def take(self, entries: list[Entry]) -> None:
        self._every_entry, self._texts = entries, {}
        self._sift()

    def _set(self, name: str, value: str) -> None:
        if getattr(self, name) != value:
            setattr(self, name, value)
            self._sift()
            self._changed()

    def _sift(self) -> None:
        wanted = _plain(self.words).split()
        found = [
            entry
            for place, entry in enumerate(self._every_entry)
            if _has_fate(entry, self.fate) and all(f" {word}" in self._text_of(place) for word in wanted)
        ]
        self._sifted = {kind: [entry for entry in found if _is_of_kind(entry, kind)] for kind in KINDS}

    def _text_of(self, place: int) -> str:
        if place not in self._texts:
            terms = self._terms(self._every_entry[place])
            self._texts[place] = _plain("".join(f" {CATALOGUE.say(term, self._language)}" for term in terms))
        return self._texts[place]

    def _terms(self, entry: Entry) -> Iterator[object]:
        if entry.problem:
            yield entry.path.name
            return
        yield from (Message(f"game.{entry.game}"), *entry.names.values(), *entry.seat_names.values())
        yield from (player_name(self._rules[entry.game], player) for player in entry.players.values())
        yield from (date_words(entry.date), recent_date_words(entry.date, datetime.now()))

    def draw_kinds(self, c: Canvas, row: FRect) -> None:
        names = {kind: Message(f"game.{kind}" if kind in GAMES else f"library.filter.{kind}") for kind in KINDS}
        labels = {kind: Message("library.filter", name=names[kind], count=len(self._sifted[kind])) for kind in KINDS}
        choice(c, "filter", inset(cut_right(row, CHOICES), 0, 2), labels, self.kind, partial(self._set, "kind"))

    def draw_search(self, c: Canvas, row: FRect) -> None:
        prompt, edit = Message("library.search"), partial(self._set, "words")
        text_field(c, "search", cut_left(row, TABS), self.words, prompt, edit, LONGEST_SEARCH, lambda: None)
        labels = {fate: Message(f"library.fate.{fate}") for fate in FATES}
        choice(c, "fate", cut_right(row, CHOICES), labels, self.fate, partial(self._set, "fate"))


def _plain(text: str) -> str:
    """Without capitals or accents, so that "inigo" finds Íñigo."""
    return "".join(
        letter for letter in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(letter)
    )


def _is_of_kind(entry: Entry, kind: str) -> bool:
    if kind == "unfinished":
        return entry.result is None and not entry.problem
    return kind in ("all", entry.game)


def _has_fate(entry: Entry, fate: str) -> bool:
    if fate == "played":
        return bool(entry.humans) or HUMAN in entry.players.values()
    return fate == "any" or (entry.is_settled and fate_of(entry) == fate)
