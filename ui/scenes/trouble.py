"""What to do about a computer seat that cannot move."""

from collections.abc import Callable
from functools import partial

from game.messages import Message
from ui.scenes.dialogs import Answer, Question
from ui.scenes.table import TableScene


def report_trouble(table: TableScene, hand_over: Callable[[str, str], None]) -> None:
    app, match, seat = table.app, table.match, table.match.troubled_seat
    assert seat is not None
    answers = [
        Answer(level.name, partial(hand_over, seat, id_), "primary") for id_, level in match.rules.levels.items()
    ]
    if match.failure:
        answers.insert(0, Answer(Message("trouble.retry"), match.retry))
    body = [match.trouble, Message("trouble.body", seat=match.rules.seat_name(seat))]
    leave = Answer(Message("pause.to_menu"), app.unwind)
    app.push(Question(app, Message("trouble"), body, *answers, dismissal=leave))
