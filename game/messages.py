"""Things to say, kept as a key and its values until someone picks the language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from string import Formatter

import yaml

LANGUAGES = ("es", "en")
_AND_A_BLANK = re.compile(r"(?<= )y(?= \{(\w+)\})")


@dataclass(frozen=True, slots=True)
class Name:
    """A text that brings its own translations, such as an element's name."""

    es: str
    en: str


@dataclass(frozen=True, init=False)
class Message:
    """A catalogue key with the values for its blanks. A tuple among them reads as a list: "a, b and c"."""

    key: str
    values: Mapping[str, object]

    def __init__(self, key: str, /, **values: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return CATALOGUE.say(self, "en")


class _Blanks(Formatter):
    """Adds plurals to `str.format`: `{count:card|cards}` picks a word by the number, or a clause by a truth.

    `{move:lower}` sets a sentence inside another.
    """

    def __init__(self, minus: str) -> None:
        self.minus = minus

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return one if value in (1, -1) else many
        if format_spec == "lower":
            return str(value)[:1].lower() + str(value)[1:]
        text = format(value, format_spec)
        return text.replace("-", self.minus) if isinstance(value, int) else text


@cache
def _texts_in(folder: Path) -> dict[str, dict[str, str]]:
    """Read off the nodes, which is twice as quick as loading, and leaves every value a text, "No" included."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = (yaml.compose(file.read_bytes(), loader) for file in sorted(folder.glob("*.yaml")))
    entries = (entry for file in files if file for entry in file.value)
    return {key.value: {tongue.value: text.value for tongue, text in texts.value} for key, texts in entries}


class Catalogue:
    """The texts of some folders of YAML files, each entry `key: {en: ..., es: ...}`."""

    def __init__(self, *folders: Path, minus: str = "-") -> None:
        self.folders = folders
        self._blanks = _Blanks(minus)

    @cached_property
    def entries(self) -> dict[str, dict[str, str]]:
        return {key: texts for folder in self.folders for key, texts in _texts_in(folder).items()}

    def say(self, what: object, language: str) -> str:
        """Puts a message, a name or a tuple of them into words. Anything else is its own text."""
        if isinstance(what, Message):
            values = {k: v if isinstance(v, int) else self.say(v, language) for k, v in what.values.items()}
            text = self.entries[what.key][language]
            if language == "es" and " y {" in text:
                text = _AND_A_BLANK.sub(lambda found: _conjunction(str(values[found[1]]), language), text)
            return self._blanks.format(text, **values)
        if isinstance(what, Name):
            return what.es if language == "es" else what.en
        if isinstance(what, tuple):
            return _listed([self.say(item, language) for item in what], language)
        return self._blanks.format_field(what, "") if isinstance(what, int) else str(what)


def _listed(words: list[str], language: str) -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {_conjunction(words[-1], language)} {words[-1]}"


def _conjunction(following: str, language: str) -> str:
    if language != "es":
        return "and"
    # Spanish says "Llave e Imán", but "Fuego y Hielo".
    word = following.lower().removeprefix("h")
    return "e" if word[:1] in ("i", "í") and word[1:2] not in ("a", "e", "o") else "y"


CATALOGUE = Catalogue(Path(__file__).parent / "text")
