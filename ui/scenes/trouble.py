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
    player, title = match.players[seat], Message("trouble" if match.failure else "trouble.who")
    way, best = "body", []
    if match.failure:
        way, best = "mend" if is_plug_in(player) else way, [Answer(Message("trouble.retry"), match.retry, "primary")]
    elif own := _at_home(player):
        way, best = "own", [Answer(Message("trouble.seat_again"), partial(hand_over, seat, own), "primary")]
    look: Look = "plain" if best else "primary"
    levels = [Answer(level.name, partial(hand_over, seat, id_), look) for id_, level in match.rules.levels.items()]
    body = [match.trouble, Message(f"trouble.{way}", seat=match.rules.seat_name(seat))]
    app.push(Question(app, title, body, *best, *levels, dismissal=Answer(Message("pause.to_menu"), app.unwind)))


def _at_home(player: str) -> str | None:
    """Its namesake in the user's own folder. The path that a saved game gives is never followed."""
    return next((one.player for one in plug_ins() if plug_in_name(one.player) == plug_in_name(player)), None)
