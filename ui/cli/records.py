"""The `replay` and `review` commands."""

import time
from argparse import Namespace
from itertools import groupby

from game.coach.review import Judged, review_record
from game.crew import Crew, full_size
from game.errors import GameError
from game.history import Change, Record
from game.messages import Message
from game.storage import read_record
from game.storage.summary import Outcome
from game.worker import Worker
from ui.cli.console import OK, Console

GLANCE = 0.1  # seconds between updates of the progress bar


def replay(arguments: Namespace, console: Console) -> int:
    record = read_record(arguments.file)
    if arguments.json:
        outcome = Outcome.of(record)
        moves = [str(played.move) for played in record.moves]
        result = outcome.model_dump() if outcome else None
        console.show_json({"game": record.setup.game, "moves": moves, "result": result})
        return OK
    _show_setup(record, console)
    turns = [(seat, ", ".join(str(one.move) for one in turn)) for seat, turn in groupby(record.moves, lambda m: m.seat)]
    console.show_table([(f"{number}.", *turn) for number, turn in enumerate(turns, 1)], "><<")
    console.show()
    for change in record.changes:
        console.show(_change(change))
    _show_result(record, console)
    return OK


def _judge(record: Record, console: Console) -> list[Judged]:
    foreman = Worker()
    crew = Crew(foreman, full_size(), review_record, record, range(len(record.moves)))
    try:
        with console.progress("cli.review.moves", len(record.moves)) as progress:
            while not crew.done():
                time.sleep(GLANCE)
                progress.update(len(crew.items) - progress.n)
        crew.finish()
        return crew.items
    finally:
        crew.dismiss()
        foreman.close()


def review(arguments: Namespace, console: Console) -> int:
    record = read_record(arguments.file)
    if record.result is None:
        raise GameError(Message("cli.review.unfinished", file=str(arguments.file)))
    judged = _judge(record, console)
    if arguments.json:
        moves = [{"seat": j.seat, "move": str(j.move), "chances": dict(j.chances), "grade": j.grade} for j in judged]
        console.show_json({"moves": moves})
        return OK
    _show_setup(record, console)
    seats = list(record.players)
    rows: list[list[object]] = [["", Message("cli.column.seat"), Message("cli.column.move"), *seats, ""]]
    for number, one in enumerate(judged, 1):
        remark: object = Message(f"cli.grade.{one.grade}") if one.grade else ""
        if one.grade and one.better:
            remark = Message("cli.review.better", grade=remark, move=str(one.better))
        rows.append([f"{number}.", one.seat, one.move, *(f"{one.chances[seat]:.0%}" for seat in seats), remark])
    console.show_table(rows, "><<" + ">" * len(seats) + "<")
    console.show()
    _show_result(record, console)
    return OK


def _show_setup(record: Record, console: Console) -> None:
    setup = record.setup
    options = "".join(f", {option}: {str(value).lower()}" for option, value in setup.options.items())
    console.show(Message("cli.replay.title", game=setup.game, level=setup.level, seed=str(setup.seed), options=options))
    players = [(seat, setup.players.get(seat, now), setup.names.get(seat, "")) for seat, now in record.players.items()]
    console.show_table(players, "<<<")
    console.show()


def _change(change: Change) -> Message:
    key = "cli.replay.gave_up" if change.gave_up else "cli.replay.handed_over"
    return Message(key, count=change.ply, seat=change.seat, player=change.player)


def _show_result(record: Record, console: Console) -> None:
    if record.branched_at is not None:
        console.show(Message("cli.replay.branched", count=record.branched_at))
    if record.assisted:
        console.show(Message("cli.replay.assisted"))
    if outcome := Outcome.of(record):
        scores = ", ".join(f"{seat} {score}" for seat, score in outcome.scores.items())
        console.show(Message("cli.replay.result", scores=scores, winners=outcome.winners, count=len(outcome.winners)))
    else:
        console.show(Message("cli.replay.unfinished", count=len(record.moves)))
