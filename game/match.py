"""One game being played: whose turn it is, its history and its controllers."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import takewhile
from operator import attrgetter, eq
from typing import Literal, Self

from game.chance import draw_seed, stream
from game.controllers import HumanController
from game.core import Move, Result, Rules, State, View
from game.errors import GameError, IllegalMoveError, SetupError
from game.history import Change, Played, Record, began_as_a_humans_rival, given_up_in, outcome, players_after
from game.messages import Message
from game.players import check_computer
from game.plugins import is_plug_in, plug_in_name
from game.setup import AUTOMATON, HUMAN, Setup
from game.thinking import Question, Thinker
from game.worker import Worker


class Match:
    """Runs any mix of humans and computers. Without a worker, computers think in this process."""

    def __init__(self, rules: Rules, setup: Setup, worker: Worker | None = None) -> None:
        self.rules = rules
        self.setup = setup
        self.moves: list[Played] = []
        self.changes: list[Change] = []
        self.assisted = False
        self.on_change: Callable[[], None] | None = None
        self.listeners: list[Callable[[], None]] = []  # told before `on_change`; saving is one of them
        self.failure: GameError | None = None  # of the seat to move; a worker's traceback is among its notes
        self.thinker = Thinker(worker)
        self._states = [setup.start(rules)]
        self._undone: list[Played] = []  # the next to redo comes last
        self._changes_before_undo: list[Change] = []
        self._inherited: tuple[Played, ...] | None = None  # the moves that a branch began with
        self._hints: dict[int, tuple[State, Move]] = {}  # by position; they outlast an undo, as in the player's mind
        self._hinted: set[int] = set()
        self._human = HumanController(rules)
        self._trusted = set(setup.players.values()) if setup.trusted else set()
        self._closed = False
        self._take_stock()

    @classmethod
    def from_record(cls, record: Record, worker: Worker | None = None) -> Self:
        """The game where the record leaves it. A plug-in that it names means `trouble` until it is handed over."""
        match = cls(record.rules, replace(record.setup, trusted=False), worker)
        match.changes, match.assisted = list(record.changes), record.assisted
        if record.branched_at is not None:
            match._inherited = record.moves[: record.branched_at]
        match._replay(record.moves)
        match._hints = {ply: (match._states[ply], record.moves[ply].move) for ply in record.hinted}
        match._hinted = set(record.hinted)
        match._take_stock()
        return match

    def record(self) -> Record:
        played = Record(self.rules, self.setup, tuple(self.moves), tuple(self.changes), self.assisted, self._result)
        return replace(played, branched_at=self.branched_at, hinted=self.hinted)

    def close(self) -> None:
        """Stops the thinking for good. The worker stays its owner's."""
        self._closed = True
        self.thinker.forget()

    # What can be seen

    @property
    def turn(self) -> str | None:
        return None if self._result else self._states[-1].turn

    def result(self) -> Result | None:
        return self._result

    @property
    def branched_at(self) -> int | None:
        """How many moves a branch took over from its game and still has: undoing can go back past them."""
        if self._inherited is None:
            return None
        return len(list(takewhile(bool, map(eq, self._inherited, self.moves))))

    @property
    def hinted(self) -> frozenset[int]:
        """The positions from which the move that a hint had given was made."""
        return frozenset(self._hinted)

    def is_human(self, seat: str | None) -> bool:
        return seat is not None and self.players.get(seat) == HUMAN

    def view(self, seat: str | None, ply: int | None = None) -> View:
        """What a seat, or an onlooker, knows now or knew after `ply` moves."""
        return self._states[-1 if ply is None else ply].view(seat)

    def knockouts(self) -> dict[str, int]:
        """Each seat that was put out, with the position from which that was done."""

        def is_out_after(seat: str, ply: int) -> bool:
            return seat not in self.view(None, ply + 1).still_in()

        plies, fallen = range(len(self.moves)), set(self.view(None, 0).still_in()) - set(self.view(None).still_in())
        return {seat: bisect_left(plies, True, key=partial(is_out_after, seat)) for seat in fallen}

    def states(self) -> tuple[State, ...]:
        """Every state of a finished game, hidden cards and all: the first, then one after each move."""
        if self.turn:
            raise GameError(Message("match.not_over"))
        return tuple(self._states)

    # Playing

    def submit(self, move: Move | str) -> None:
        """Plays the move of the human whose turn it is."""
        if not self.is_human(self.turn):
            raise IllegalMoveError(Message("illegal.not_your_turn" if self.turn else "illegal.over"))
        self._human.give(move)
        chosen = self._human.choose(self.view(self.turn))
        self.assisted |= began_as_a_humans_rival(self.setup, self.turn)
        self._play(chosen)

    def poll(self, may_play: bool = True) -> bool:
        """Starts or checks the computer's thinking, and plays its answer if allowed. Says whether a move was made."""
        seat = self.turn
        if seat is None or self._closed or self.is_human(seat) or self.trouble:
            return False
        try:
            move = self._computer_move(seat)
        except GameError as error:
            self.thinker.forget()
            self.failure = error
            return False
        if move is None or not may_play:
            return False
        self.assisted |= self.setup.players.get(seat) == HUMAN and seat not in self.given_up
        self._play(move)
        return True

    def _computer_move(self, seat: str) -> Move | None:
        player, state = self.players[seat], self._states[-1]
        if player == AUTOMATON:
            return state.legal_moves()[0]
        if self.thinker.question is None:
            seed = draw_seed(stream(self.setup.seed, f"{seat} thinks {len(self.moves)}"))
            self.thinker.ask(Question(player, state.view(seat), seed))
        answer = self.thinker.answer()
        if answer is None:
            return None
        try:
            move = self.rules.parse(answer)
            reason: Message | str | None = state.refusal(move)
        except IllegalMoveError as error:
            reason = error.reason
        if reason:
            raise GameError(Message("plugin.illegal", player=plug_in_name(player), move=answer, reason=reason))
        return move

    @property
    def troubled_seat(self) -> str | None:
        """The computer seat that cannot go on."""
        if self.failure or not self.turn:
            return self.turn
        strangers = (
            seat for seat, player in self.players.items() if is_plug_in(player) and player not in self._trusted
        )
        return next((seat for seat in strangers if seat in self._states[-1].still_in()), None)

    @property
    def trouble(self) -> Message | None:
        """Why `troubled_seat` cannot go on. Computers wait until `hand_over` or `retry` mends it."""
        if self.failure:
            reason = self.failure.reason
            return reason if isinstance(reason, Message) else Message("verbatim", text=reason)
        if (seat := self.troubled_seat) is None:
            return None
        return Message("plugin.untrusted", player=plug_in_name(self.players[seat]), seat=self.rules.seat_name(seat))

    def retry(self) -> None:
        """Asks the seat that failed again. It does nothing for a plug-in that only a file has named."""
        self.failure = None
        self.thinker.start_afresh()

    # Going back

    def undo_kind(self) -> Literal["free", "assisted"] | None:
        """What it costs to go back to a human's last decision, or None if that is not on offer."""
        ply = self._last_decision()
        if ply is None or (self._result and self.given_up):
            return None
        if not self._showed_secret_since(ply):
            return "free"
        return "assisted" if self._humans() == 1 and not self._were_shared_since(ply) else None

    def undo(self) -> None:
        kind, ply = self.undo_kind(), self._last_decision()
        if kind is None or ply is None:
            raise GameError(Message("match.no_undo"))
        self.assisted |= kind == "assisted"
        if not self._undone:
            self._changes_before_undo = list(self.changes)
        self._undone += reversed(self.moves[ply:])
        del self.moves[ply:], self._states[ply + 1 :]
        self._hinted = self._hinted_before(ply)
        self.changes = [change._replace(ply=min(change.ply, ply)) for change in self.changes]
        self._moved_on()

    def can_redo(self) -> bool:
        return bool(self._undone) and self.turn is not None

    def redo(self) -> None:
        """Plays the undone moves again, as far as a human's next decision."""
        if not self.can_redo():
            raise GameError(Message("match.no_redo"))
        self._replay([self._undone.pop()])
        while self._undone and not self._is_decision(self._states[-1]):
            self._replay([self._undone.pop()])
        # The redone moves are still those of whoever made them.
        now, earlier = len(self.moves), self._changes_before_undo
        self.changes = [change._replace(ply=min(change.ply, now)) for change in earlier] + [
            change._replace(ply=now) for change in self.changes[len(earlier) :]
        ]
        self._moved_on()

    def branch(self, ply: int, worker: Worker | None = None) -> Self:
        """A new game that goes on from after `ply` moves of this one. A human who left just then is still seated."""
        seated = players_after(self.rules, self.setup, self.changes, ply - 1)
        changes = tuple(
            change
            for change in self.changes
            if change.ply < ply or (change.ply == ply and seated[change.seat] != HUMAN and not change.gave_up)
        )
        assisted = self.assisted or self._showed_secret_since(ply)
        record = Record(self.rules, self.setup, tuple(self.moves[:ply]), changes, assisted, branched_at=ply)
        branch = self.from_record(replace(record, hinted=frozenset(self._hinted_before(ply))), worker)
        branch.setup, branch._trusted = self.setup, set(self._trusted)
        return branch

    def _hinted_before(self, ply: int) -> set[int]:
        return {earlier for earlier in self._hinted if earlier < ply}

    def _humans(self) -> int:
        return sum(map(self.is_human, self.players))

    def _were_shared_since(self, ply: int) -> bool:
        """Whether one of several humans has moved since, whose seat may have gone to a computer later."""
        for later, (seat, _) in enumerate(self.moves[ply:], ply):
            players = players_after(self.rules, self.setup, self.changes, later)
            if not self.is_human(seat) and players[seat] == HUMAN and list(players.values()).count(HUMAN) > 1:
                return True
        return False

    def _is_decision(self, state: State) -> bool:
        return self.is_human(state.turn) and len(state.legal_moves()) > 1

    def _last_decision(self) -> int | None:
        return next((ply for ply in reversed(range(len(self.moves))) if self._is_decision(self._states[ply])), None)

    def _showed_secret_since(self, ply: int) -> bool:
        """Besides draws and looks, a rival's move shows their cards, a human's turn their hand, and the end all."""
        if not self.rules.has_secrets:
            return False
        mover = self._states[ply].turn
        return (
            self._result is not None
            or any(state.showed_secret() for state in self._states[ply + 1 :])
            or any(played.seat != mover for played in self.moves[ply:])
            or (self.turn != mover and self.is_human(self.turn))
        )

    # Changing who plays

    def hand_over(self, seat: str, player: str) -> None:
        """Gives a seat to a human, a level or a plug-in. Whoever calls this vouches for the plug-in."""
        self._check_changeable(seat)
        if player != HUMAN:
            check_computer(player, self.rules)
        self._trusted.add(player)
        if player == HUMAN and began_as_a_humans_rival(self.setup, seat):
            self.assisted |= self.rules.has_secrets  # a rival's hand comes into sight
        if player != self.players[seat]:
            self.changes.append(Change(len(self.moves), seat, player))
        self._seat_changed(seat)

    def note_stand_in(self, seat: str, player: str, since: int) -> None:
        """Records that a computer chose the moves submitted for a human after so many, up to now.

        The seat stays the human's. Called again with the same `since`, it lengthens that stretch.
        """
        later = [change for change in self.changes if change.seat == seat and change.ply > since]
        if players_after(self.rules, self.setup, self.changes, since)[seat] != player:
            insort(self.changes, Change(since, seat, player), key=attrgetter("ply"))
        if all(change.player == HUMAN and not change.gave_up for change in later):
            self.changes = [change for change in self.changes if change not in later]
            self.changes.append(Change(len(self.moves), seat, HUMAN))
        self._tell()

    def goes_on_without(self, seat: str) -> bool:
        """Whether the game would go on if this seat gave up."""
        return outcome(self._states[-1], self.given_up | {seat}) is None

    def give_up(self, seat: str) -> None:
        """The seat loses. If two or more others can still win, a computer of the game's level plays it on."""
        self._check_changeable(seat)
        if not self.is_human(seat):
            raise SetupError(Message("match.only_humans_give_up"))
        player = self.setup.level if self.goes_on_without(seat) else HUMAN
        self.changes.append(Change(len(self.moves), seat, player, gave_up=True))
        self._undone.clear()
        self._seat_changed(seat)

    def mark_assisted(self) -> None:
        if not self.assisted:
            self.assisted = True
            self._tell()

    def note_hint(self, move: Move) -> None:
        """The human to move was advised to make this move."""
        self._hints[len(self.moves)] = self._states[-1], move
        self.mark_assisted()

    def _check_changeable(self, seat: str) -> None:
        if seat not in self.setup.players:
            raise SetupError(Message("setup.seat_not_playing", seat=seat, seats=tuple(self.setup.players)))
        if self.turn is None:
            raise SetupError(Message("illegal.over"))

    def _seat_changed(self, seat: str) -> None:
        self._take_stock()
        if self.turn in (seat, None):
            self.retry()
        self._tell()

    # Keeping count

    def _replay(self, moves: Iterable[Played]) -> None:
        for played in moves:
            if self._hints.get(len(self.moves)) == (self._states[-1], played.move):
                self._hinted.add(len(self.moves))
            self._states.append(self._states[-1].play(played.move))
            self.moves.append(played)

    def _play(self, move: Move) -> None:
        assert self.turn is not None
        self._replay([Played(self.turn, move)])
        self._undone.clear()
        self._moved_on()

    def _moved_on(self) -> None:
        self.failure = None
        self.thinker.forget()
        self._take_stock()
        self._tell()

    def _take_stock(self) -> None:
        self.players = players_after(self.rules, self.setup, self.changes)
        self.given_up = given_up_in(self.changes)
        self._result = outcome(self._states[-1], self.given_up)

    def _tell(self) -> None:
        for listener in (*self.listeners, self.on_change):
            if listener:
                listener()
