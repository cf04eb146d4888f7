"""Saved games: their files, the library that lists them, and the statistics drawn from it."""

from game.history import Record
from game.storage.keeper import Keeper
from game.storage.library import Entry, Library, Opened
from game.storage.records import UnreadableRecordError, read_record
from game.storage.statistics import Statistics, statistics
from game.storage.writing import write_record

__all__ = [
    "Entry",
    "Keeper",
    "Library",
    "Opened",
    "Record",
    "Statistics",
    "UnreadableRecordError",
    "read_record",
    "statistics",
    "write_record",
]
