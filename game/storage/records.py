"""Reads a saved game by playing it again, and rescues what it can of a damaged one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from game.core import Position, Rules, State
from game.errors import ConfigError, Fault, GameError, RecordError
from game.history import Change, Played, Record, given_up_in, outcome
from game.messages import Message
from game.players import check_computer
from game.plugins import is_plug_in
from game.reading import Document, Id, Model, Spelling, check_format, read_document, salvage, unknown, validate
from game.reading.decoding import decode
from game.reading.document import Items, Keys, Node, Scalar, is_null, plain
from game.reading.spelling import fold, guess, shown
from game.registry import GAMES
from game.setup import HUMAN, Setup
from game.storage.editions import UnknownEditionError, rules_from
from game.storage.summary import FORMAT, YEARS, Outcome

MOST_MOVES = 50_000
MOST_CHANGES = 5_000
_DEFINING_KEYS = {"seats", "options", "position", "definitions"}  # with a part of one, the moves are another game's


class UnreadableRecordError(RecordError):
    """`salvaged` is the game as far as it could be read. A file from a later version is not `damaged`."""

    def __init__(
        self, faults: Sequence[Fault], salvaged: Record | None = None, damaged: bool = True, has_all_moves: bool = False
    ) -> None:
        super().__init__(faults[0].message)
        self.faults, self.salvaged, self.damaged = tuple(faults), salvaged, damaged
        self.has_all_moves = has_all_moves

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.faults, self.salvaged, self.damaged, self.has_all_moves)


def _player(text: str) -> str:
    return text.strip() if is_plug_in(text.strip()) else fold(text)


Player = Annotated[str, Spelling(_player)]


class _Seat(Model):
    seat: Id
    player: Player
    name: str = ""


class _Change(Model):
    after: Annotated[int, Field(ge=0)]
    seat: Id
    player: Player
    gave_up: bool = False


class _Result(Model):
    scores: dict[Id, int]
    winners: tuple[Id, ...]


class _File(Model):
    format: Annotated[int, Field(ge=1)]
    date: datetime | None = None
    game: Id
    level: Id
    seed: int
    seats: tuple[_Seat, ...]
    options: Document | None = None
    position: Document | None = None
    definitions: Document
    branched_at: Annotated[int, Field(ge=0)] | None = None
    assisted: bool = False
    changes: Annotated[tuple[_Change, ...], Field(max_length=MOST_CHANGES)] = ()
    hinted: Annotated[tuple[int, ...], Field(max_length=MOST_MOVES)] | None = None
    moves: Document
    result: _Result | None = None


def read_record(path: Path) -> Record:
    """The game in a file, with every move checked. Otherwise an `UnreadableRecordError`."""
    try:
        document = read_document(path, partial=True)
        check_format(document, FORMAT)
    except ConfigError as error:  # out of reach, too large or too new: none of it is known to be wrong
        raise UnreadableRecordError(error.faults, damaged=False) from None
    reader = _Reader(document, path)
    try:
        record = reader.read()
    except ConfigError as error:
        faults = document.faults or (*reader.faults, *error.faults)
        raise UnreadableRecordError(faults, damaged=not isinstance(error, UnknownEditionError)) from None
    if reader.faults:
        salvaged, has_all = record if record.moves else None, record.result is not None or reader.spared_the_moves()
        raise UnreadableRecordError(document.faults or reader.faults, salvaged, has_all_moves=has_all)
    return record


class _Reader:
    """Faults that leave no game are raised. The others are noted, and the reading goes on as far as it can."""

    def __init__(self, document: Document, path: Path) -> None:
        self.document, self.path = document, path
        self.faults: list[Fault] = []

    def read(self) -> Record:
        file = self._keys()
        rules = self._rules(file)
        setup, state = self._start(file, rules)
        changes = list(self._changes(file, rules, setup))
        moves, state = self._play(file.moves, state, changes)
        if not self.faults and changes and changes[-1].ply > len(moves):
            self._note(Message("record.change_order"), "changes", len(changes) - 1)
        kept = tuple(change for change in changes if change.ply <= len(moves))
        record = Record(
            rules, setup, moves, kept, file.assisted or bool(file.hinted), outcome(state, given_up_in(kept))
        )
        self._check_result(file.result, Outcome.of(record))
        branched_at, hinted = self._branch_point(file, len(moves)), self._hinted(file.hinted or (), len(moves))
        return replace(record, branched_at=branched_at, hinted=hinted, date=self._date(file.date))

    def spared_the_moves(self) -> bool:
        moves = self.document.part("moves")
        lines = [*(fault.line for fault in self.faults), *(key.line for key in self.document.spoilt)]
        return moves is not None and max(lines) < moves.data.line - 1

    def _note(self, problem: Message, *trail: str | int) -> None:
        self.faults.append(self.document.fault(problem, *trail))

    def _fatal(self, problem: Message | str, *trail: str | int) -> ConfigError:
        return ConfigError([self.document.fault(Message("verbatim", text=problem), *trail)])

    def _keys(self) -> _File:
        if not any(self.document.part(key) for key in ("game", "seats", "moves")):
            raise self._fatal(Message("record.not_a_record"))
        if _DEFINING_KEYS.intersection(self.document.spoilt):
            raise ConfigError(self.document.faults)
        file, faults = salvage(_File, self.document)
        if file is None:
            raise ConfigError(faults)
        self.faults += faults
        return file

    def _rules(self, file: _File) -> Rules:
        if file.game not in GAMES:
            raise self._fatal(unknown(file.game, GAMES), "game")
        return rules_from(file.game, file.definitions)

    def _start(self, file: _File, rules: Rules) -> tuple[Setup, State]:
        options = read_options(type(rules), file.options)
        key = "level"
        try:
            rules.checked_level(file.level)
            key = "seats"
            rules.checked_seats(seat.seat for seat in file.seats)
            players = {seat.seat: seat.player for seat in file.seats}
            names = {seat.seat: seat.name for seat in file.seats if seat.name}
            setup = Setup(file.game, players, file.level, file.seed, options, names, trusted=False)
            state = setup.start(rules)
            if file.position is None:
                return setup, state
            key = "position"
            setup = replace(setup, position=_position(rules, file.position.data))
            return setup, setup.start(rules)
        except GameError as error:
            raise self._fatal(error.reason, key) from None

    def _changes(self, file: _File, rules: Rules, setup: Setup) -> Iterable[Change]:
        ply = 0
        for index, change in enumerate(file.changes):
            try:
                if change.seat not in setup.players:
                    raise RecordError(Message("setup.seat_not_playing", seat=change.seat, seats=tuple(setup.players)))
                if change.after < ply:
                    raise RecordError(Message("record.change_order"))
                if change.player != HUMAN:
                    check_computer(change.player, rules)
            except GameError as error:
                self._note(Message("verbatim", text=error.reason), "changes", index)
            else:
                ply = change.after
                yield Change(ply, change.seat, change.player, change.gave_up)

    def _play(self, written: Document, state: State, changes: list[Change]) -> tuple[tuple[Played, ...], State]:
        moves: list[Played] = []
        surrenders = {change.seat: change.ply for change in reversed(changes) if change.gave_up}
        for node in self._whole_moves(written):
            try:
                if not isinstance(node, Scalar):
                    raise RecordError(Message("reading.not_single"))
                move = state.rules.parse(fold(node))
                if not state.turn or outcome(state, {seat for seat, ply in surrenders.items() if ply <= len(moves)}):
                    raise RecordError(Message("illegal", move=shown(node), reason=Message("illegal.over")))
                played, state = Played(state.turn, move), state.play(move)
            except GameError as error:
                problem = Message("record.move", number=len(moves) + 1, reason=error.reason)
                self.faults.append(Fault(written.name, node.line, problem))
                break
            moves.append(played)
        return tuple(moves), state

    def _whole_moves(self, written: Document) -> Sequence[Node]:
        nodes = Items() if is_null(written.data) else written.data
        if not isinstance(nodes, Items):
            raise self._fatal(Message("reading.not_list"), "moves")
        if len(nodes) > MOST_MOVES:
            raise self._fatal(Message("record.too_many_moves", count=MOST_MOVES), "moves")
        if self.document.part("result"):
            return nodes
        self._note(Message("record.cut_short"), "moves", len(nodes) - 1)
        with suppress(OSError):
            # Half a move can spell another: e10 is cut to e1.
            whole_lines = decode(self.path.read_bytes()).count("\n")
            return [node for node in nodes if node.line <= whole_lines]
        return nodes[:-1]

    def _check_result(self, written: _Result | None, found: Outcome | None) -> None:
        agree = written and found and written.scores == found.scores and set(written.winners) == set(found.winners)
        if written and not agree and not self.faults:
            self._note(Message("record.other_result"), "result")

    def _branch_point(self, file: _File, move_count: int) -> int | None:
        """A branch that is rescued is still a branch."""
        if file.branched_at is None:
            written = self.document.part("branched_at")
            return 0 if written and not is_null(written.data) else None
        if file.branched_at > move_count and not self.faults:
            self._note(Message("record.branch_point", count=move_count), "branched_at")
        return min(file.branched_at, move_count)

    def _hinted(self, numbers: Sequence[int], move_count: int) -> frozenset[int]:
        strays = {number for number in numbers if not 1 <= number <= move_count}
        if strays and not self.faults:
            self._note(Message("record.hinted_move", number=min(strays), count=move_count), "hinted")
        return frozenset(number - 1 for number in set(numbers) - strays)

    def _date(self, written: datetime | None) -> datetime | None:
        if written and written.year not in YEARS:
            self._note(Message("reading.not_date", found=str(written)), "date")
            return None
        return written.astimezone() if written else None


def read_options(kind: type[Rules], written: Document | None) -> dict[str, object]:
    """The options of a game that a file sets."""
    return validate(_options_model(kind), written).model_dump(exclude_unset=True) if written else {}


@cache
def _options_model(kind: type[Rules]) -> type[Model]:
    fields: dict[str, Any] = {option: (Literal[values], values[0]) for option, values in kind.options.items()}
    return create_model("Options", __base__=Model, **fields)


def _position(rules: Rules, node: Node) -> Position:
    """The position as written or, if that is impossible, with its letter case, spaces and quotes tidied."""
    as_written: Any = plain(node)
    with suppress(RecordError):
        return rules.resume(as_written).position()
    return rules.resume(_tidied(node)).position()


def _tidied(node: Node) -> Any:
    if isinstance(node, Keys):
        return {fold(key): _tidied(value) for key, value in node.items()}
    return [_tidied(item) for item in node] if isinstance(node, Items) else guess(fold(node))
