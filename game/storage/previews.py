"""The position at which a saved game stands, for its picture in the library."""

from game.core import View
from game.match import Match
from game.storage.library import Entry
from game.storage.records import UnreadableRecordError, read_record

LONGEST = 1000  # moves; replaying a longer game would hold up the list


def preview(entry: Entry) -> View | None:
    """What an onlooker sees after the last move. It leaves a file that cannot be read as it is."""
    if entry.problem or entry.move_count > LONGEST:
        return None
    try:
        record = read_record(entry.path)
    except UnreadableRecordError:
        return None
    return Match.from_record(record).view(None) if record.setup.game == entry.game else None
