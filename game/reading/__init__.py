"""The one reader of YAML that people may have touched: definitions, saved games, settings, lessons and puzzles.

    settings = validate(Settings, read_document(path))

Reading keeps every value as text, with its line. The model then decides what each text means, so `No` stays a name
and `010` is ten. Every failure is a `ConfigError` that lists all the faults found.
"""

from game.reading.document import Document
from game.reading.draft import Draft
from game.reading.fields import Colour, Id, Model, Picture, ShortName, Spelling, Text
from game.reading.parsing import parse_document, read_document, refused, unreadable
from game.reading.spelling import RefusalError, unknown
from game.reading.validation import check_format, salvage, validate
from game.reading.writing import dump

__all__ = [
    "Colour",
    "Document",
    "Draft",
    "Id",
    "Model",
    "Picture",
    "RefusalError",
    "ShortName",
    "Spelling",
    "Text",
    "check_format",
    "dump",
    "parse_document",
    "read_document",
    "refused",
    "salvage",
    "unknown",
    "unreadable",
    "validate",
]
