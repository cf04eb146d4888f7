"""Field types for the models of files."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

from game.messages import Message, Name
from game.reading.spelling import CURLY_QUOTES, RefusalError, fold, shown

LONGEST_ID = 40
LONGEST_NAME = 80
LONGEST_PATH = 200
PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp")


class Model(BaseModel):
    """A mapping in a file. It cannot change, and a key that it lacks is a fault."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Spelling(AfterValidator):
    """Tidies a text or raises `RefusalError`. The reader applies it early, so a `Draft` holds the tidy form."""


def _id(text: str) -> str:
    """One word, because moves and the command line are split at spaces and signs."""
    word = fold(text)
    if len(word) > LONGEST_ID or not re.fullmatch(r"\w[\w-]*", word):
        raise RefusalError(Message("reading.not_id", found=shown(text), count=LONGEST_ID))
    return word


def _text(text: str) -> str:
    if not text.strip():
        raise RefusalError(Message("reading.no_text"))
    if control := re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]", text):
        raise RefusalError(Message("reading.control", code=f"U+{ord(control[0]):04X}"))
    return unicodedata.normalize("NFC", text.strip())


def _colour(text: str) -> str:
    found = re.fullmatch(r"#([0-9a-f]{3})|#?([0-9a-f]{6})", fold(text))
    if not found:
        raise RefusalError(Message("reading.not_colour", found=shown(text)))
    return "#" + (found[2] or "".join(2 * digit for digit in found[1]))


def _picture(text: str) -> str:
    path = _text(text).strip(CURLY_QUOTES).replace("\\", "/").removeprefix("./")
    if len(path) > LONGEST_PATH or path.startswith(("/", "~")) or ":" in path or ".." in path.split("/"):
        raise RefusalError(Message("reading.picture_outside", found=shown(text)))
    if not path.lower().endswith(PICTURE_TYPES):
        raise RefusalError(Message("reading.picture_type", found=shown(text), types=", ".join(PICTURE_TYPES)))
    return path


def _short(name: Name) -> Name:
    if max(len(name.es), len(name.en)) > LONGEST_NAME:
        raise RefusalError(Message("reading.too_long", count=LONGEST_NAME))
    return name


Id = Annotated[str, Spelling(_id)]
Text = Annotated[str, Spelling(_text)]
Colour = Annotated[str, Spelling(_colour)]  # always "#rrggbb"
Picture = Annotated[str, Spelling(_picture)]  # a path that stays inside its folder
ShortName = Annotated[Name, AfterValidator(_short)]  # a plain `Name` may be of any length
