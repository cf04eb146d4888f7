"""The ways in which people write a number, a yes or no, a key or an id, and what to say when one is unknown."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from game.messages import Message
from game.reading.limits import MOST_DIGITS

CURLY_QUOTES = "“”‘’«»"  # a word processor's, which YAML takes for part of the text
LONGEST_SHOWN = 50
MOST_CHOICES_SHOWN = 12
MOST_CHOICES_COMPARED = 60  # comparing is slow, and no sound file has more

_YES = ("true", "yes", "y", "on", "1", "sí", "si", "verdadero")
_NO = ("false", "no", "n", "off", "0", "falso")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_DIGITS = rf"[0-9]{{1,{MOST_DIGITS}}}"
_WHOLE = re.compile(rf"([-+]?{_DIGITS})(?:[.,]0{{0,2}})?")
_DECIMAL = re.compile(rf"[-+]?(?:{_DIGITS}[.,]?|(?:{_DIGITS})?[.,]{_DIGITS})(?:e[-+]?[0-9]{{1,2}})?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:[.,'\s][0-9]{3})+")  # 1.000 is a thousand in Spanish, and one in English


class RefusalError(ValueError):
    """Raised by a validator to refuse a value in words that can be translated."""

    def __init__(self, problem: Message) -> None:
        super().__init__(problem)
        self.problem = problem


def fold(text: str) -> str:
    """One spelling for all that differ only in letter case, outer spaces or how accents are stored."""
    return unicodedata.normalize("NFC", text.strip().strip(CURLY_QUOTES).strip().lower())


def fold_key(text: str) -> str:
    return "_".join(fold(text).replace("-", " ").split())


def shown(text: str) -> str:
    """A user's text, cut and escaped to fit in a message of one line."""
    cut = text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in cut)


def _numeral(text: str) -> str:
    return re.sub(r"^[-−–]\s*", "-", fold(text)).replace("_", "")


def whole_number(text: str) -> int:
    if found := _WHOLE.fullmatch(_numeral(text)):
        return int(found[1])
    raise RefusalError(
        Message("reading.grouped" if _GROUPED.fullmatch(_numeral(text)) else "reading.not_whole", found=shown(text))
    )


def number(text: str) -> float:
    numeral = _numeral(text)
    if "," in numeral and _GROUPED.fullmatch(numeral):
        raise RefusalError(Message("reading.grouped", found=shown(text)))
    if not _DECIMAL.fullmatch(numeral):
        raise RefusalError(Message("reading.not_number", found=shown(text)))
    return float(numeral.replace(",", "."))


def flag(text: str) -> bool:
    if fold(text) not in _YES + _NO:
        raise RefusalError(Message("reading.not_flag", found=shown(text)))
    return fold(text) in _YES


def guess(text: str) -> object:
    """What a value without quotes means where no model says: nothing, true, false, a number or itself."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if re.fullmatch(rf"[-+]?{_DIGITS}", text):
        return int(text)
    return float(text) if "," not in text and _DECIMAL.fullmatch(text) else str(text)


def nearest(text: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(fold(text)[:LONGEST_SHOWN], list(known), n=1)), None)


def unknown(text: str, known: Iterable[str], problem: str = "reading.unknown_value") -> Message:
    """Says that a word is none of the known ones, and which was probably meant."""
    choices = tuple(islice(known, MOST_CHOICES_COMPARED))
    if meant := nearest(text, choices):
        advice = Message("reading.did_you_mean", meant=meant)
    else:
        listed = ", ".join(choices[:MOST_CHOICES_SHOWN]) + ("…" if len(choices) > MOST_CHOICES_SHOWN else "")
        advice = Message("reading.choices", choices=listed or "—")
    return Message(problem, found=shown(text), advice=advice)
