"""What to do about a computer seat that cannot move."""

from collections.abc import Callable
from functools import partial

from game.messages import Message
from game.plugins import is_plug_in, plug_in_name, plug_ins
from ui.kit.widgets import Look
from ui.scenes.dialogs import Answer, Question
from ui.scenes.table import TableScene


def report_trouble(table: TableScene, hand_over: Callable[[str, str], None]) -> None:
    app, match, seat = table.app, table.match, table.match.troubled_seat
    assert seat is not None
    first = Answer(Message("trouble.retry"), match.retry, "primary") if match.failure else None
    if not first and (own := _at_home(match.players[seat])):
        first = Answer(Message("trouble.seat_again"), partial(hand_over, seat, own), "primary")
    look: Look = "plain" if first else "primary"
    levels = [Answer(level.name, partial(hand_over, seat, id_), look) for id_, level in match.rules.levels.items()]
    way = (
        "mend"
        if match.failure and is_plug_in(match.players[seat])
        else "own"
        if first and not match.failure
        else "body"
    )
    body = [match.trouble, Message(f"trouble.{way}", seat=match.rules.seat_name(seat))]
    title, leave = Message("trouble" if match.failure else "trouble.who"), Answer(Message("pause.to_menu"), app.unwind)
    app.push(Question(app, title, body, *filter(None, [first]), *levels, dismissal=leave))


def _at_home(player: str) -> str | None:
    """Its namesake in the user's own folder. The path that a saved game gives is never followed."""
    return next((one.player for one in plug_ins() if plug_in_name(one.player) == plug_in_name(player)), None)
