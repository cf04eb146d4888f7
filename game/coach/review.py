"""Goes over a finished game: everyone's chances after each move, and what each move gave away."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from game.ai.levels import STRONGEST
from game.ai.strategist import Strategist, Worth
from game.chance import stream
from game.coach.chances import DECIDED, SEED, Chances, gone_before
from game.coach.hints import advice
from game.core import Move, State, View
from game.errors import GameError
from game.history import Record, helped_seats, players_after
from game.match import Match
from game.messages import Message

GRADES = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}  # the least chance given away, gravest first
SLIP, SLIP_SHARE = 0.02, 1 / 6  # the least that a slip gives away, outright and as a share of the mover's chance
SAFE = 0.85  # a chance to win that leaves little to give away
AS_SAFE = 0.005  # two chances that differ by less are the same to a search
WASTE = 0.04  # the least margin that a wasteful move gives away: about two idle actions' worth


class Judged(NamedTuple):
    seat: str
    move: Move
    chances: dict[str, float]  # every seat's, after the move
    grade: str | None
    better: Move | None  # only for a move with a mark
    loss: float  # of the mover's chance, as far as the mover could know
    sequel: Move | None = None  # the best way on after `better`, within its turn; see `_has_sequel`
    waste: float = 0.0  # of the mover's margin, only for a move that is marked for that
    is_fatal: bool = False  # with too little to lose for a grade, it led to a knockout that `better` would have put off

    @property
    def mark(self) -> str | None:
        """Its grade, or a lesser mark: "fatal", "waste" where the win was safe, or "slip" where it was remote."""
        return self.grade or ("fatal" if self.is_fatal else "waste" if self.waste else "slip" if self.better else None)

    @property
    def gravity(self) -> tuple[float, float]:
        """For ordering marked moves. The little chance that a wasteful one loses is noise."""
        return (0, self.waste) if self.waste else (self.loss, 0)


class Rating(NamedTuple):
    best: Move
    loss: float
    mark: str | None  # as that of a `Judged`
    waste: float = 0.0
    chance: float | None = None  # the mover's with the best move, if it was searched


def review(match: Match) -> Iterator[Judged]:
    """One judgement a move, in order. The same game always gets the same ones."""
    return review_record(match.record())


def review_record(record: Record, start: int = 0, stop: int | None = None) -> Iterator[Judged]:
    """A slice of a `review`, for a worker, which cannot be handed a match."""
    yield from map(Reviewer(record).judged, range(1, len(record.moves) + 1)[start:stop])


class Reviewer:
    """Works out as much of one game's review as it is asked for. A move's `ply` counts from 1."""

    def __init__(self, record: Record) -> None:
        if record.result is None:
            raise GameError(Message("review.not_over"))
        match = Match.from_record(record)
        self._record, self._strategist, self._states = record, record.rules.strategist(), match.states()
        self._last_turns = {ply for seat in match.knockouts() for ply in last_turn(match, seat)}
        self._chances = Chances(record, self._strategist, self._states)
        self._verdict = cache(self._find_verdict)

    def judged(self, ply: int) -> Judged:
        (seat, move), (rating, sequel) = self._record.moves[ply - 1], self._verdict(ply)
        better, grade, is_fatal = rating.best if rating.mark else None, grade_of(rating.loss), rating.mark == "fatal"
        return Judged(seat, move, self.chances(ply), grade, better, rating.loss, sequel, rating.waste, is_fatal)

    def chances(self, ply: int) -> dict[str, float]:
        """The rough ones, put right by the deeper searches behind the grades, so that a loss shows as a fall."""
        record, state, rough = self._record, self._states[ply], self._chances.rough
        if ply in (0, len(record.moves)):
            return rough(ply)
        (seat, move), last, coming = record.moves[ply - 1], self._verdict(ply)[0], self._verdict(ply + 1)[0]
        if move.kind == "pass" and rough(ply) == rough(ply - 1) and not coming.mark:
            return self.chances(ply - 1)
        is_luckless = not record.rules.has_secrets or (state.turn == seat and not state.showed_secret())
        opinions = []
        if last.chance is not None and last.mark and is_luckless:
            opinions.append((seat, last.chance - last.loss))
        if coming.chance is not None and (coming.mark or not opinions):
            opinions.append((str(state.turn), coming.chance))
        return self._chances.corrected(ply, opinions) if opinions else rough(ply)

    def _find_verdict(self, ply: int) -> tuple[Rating, Move | None]:
        """A move's rating, and the sequel of the better one."""
        record, strategist, state = self._record, self._strategist, self._states[ply - 1]
        seat, move = record.moves[ply - 1]
        rating = Rating(move, 0.0, None)
        if seat in gone_before(record, ply):
            return rating, None
        if _is_at_stake(state, self._chances.rough(ply - 1)[seat], self._chances.rough(ply)[seat]):
            rating = _rated(strategist, state, move, ply)
        if self._chances.rough(ply - 1)[seat] > SAFE:
            rating = _or_wasteful(state.view(seat), move, rating)
        faultless = Rating(move, 0.0, None, chance=rating.chance)
        if ply - 1 in self._last_turns:
            rating = _or_fatal(state.view(seat), move, rating)
        if rating.mark and _had_maestro(record, seat, ply) and move == advice(state.view(seat)):
            return faultless, None  # the hint searches longer than the review does, so it has the last word
        has_sequel = rating.mark not in (None, "fatal") and _has_sequel(record, state, rating.best, ply)
        sequel = _best_of(strategist, state.play(rating.best), ply) if has_sequel else None
        if sequel and _can_reach(self._states[ply], seat, state.play(rating.best).play(sequel)):
            return faultless, None  # the turn could still come to the same by another way
        return rating, sequel


def _had_maestro(record: Record, seat: str, ply: int) -> bool:
    """As its helper, or as its player."""
    player = players_after(record.rules, record.setup, record.changes, ply - 1)[seat]
    return seat in helped_seats(record) or player == STRONGEST


def last_turn(match: Match, seat: str) -> list[int]:
    """The positions from which a seat made the moves of its last turn, the latest first."""
    earlier = dropwhile(lambda ply: match.moves[ply].seat != seat, reversed(range(len(match.moves))))
    return list(takewhile(lambda ply: match.moves[ply].seat == seat, earlier))


def _or_fatal(view: View, played: Move, rating: Rating) -> Rating:
    escape = None if rating.mark else view.rules.coach().escape(view, played)
    return rating._replace(best=escape, mark="fatal") if escape else rating


def _or_wasteful(view: View, played: Move, rating: Rating) -> Rating:
    """The coach sees the waste, which a search for chances cannot, and a search confirms that thrift is as safe."""
    if rating.mark or (thrifty := view.rules.coach().thrift(view, played)) is None:
        return rating
    rate = view.rules.strategist().rate
    kept, had = (rate(view, move, stream(SEED, "thrift"))[move] for move in (thrifty, played))
    return rating._replace(best=thrifty, mark="waste", waste=WASTE) if kept > max(SAFE, had - AS_SAFE) else rating


def loss_of(view: View, move: Move) -> float:
    return rating_of(view, move).loss


def rating_of(view: View, move: Move) -> Rating:
    """Of a move of any position, as a review would have it. It searches, so call it in a worker."""
    rating = _rating(view, move, view.rules.strategist().weigh(view, move, stream(SEED, "rating")))
    return _or_fatal(view, move, _or_wasteful(view, move, rating))


def grade_of(loss: float) -> str | None:
    return next((grade for grade, least in GRADES.items() if loss >= least), None)


def _is_at_stake(state: State, before: float, after: float) -> bool:
    """Whether a move is worth a deep search. Where there are secrets the chances hold luck, and settle nothing."""
    return len(state.legal_moves()) > 1 and (state.rules.has_secrets or (before > DECIDED and after < 1 - DECIDED))


def _rated(strategist: Strategist, state: State, played: Move, ply: int) -> Rating:
    """From the mover's view, so that luck does not count."""
    view = state.view(state.turn)
    return _rating(view, played, strategist.weigh(view, played, stream(SEED, f"rating {ply}")))


def _rating(view: View, played: Move, worth: Mapping[Move, Worth]) -> Rating:
    best = max(worth, key=lambda move: worth[move].chance)
    chance = float(worth[best].chance)
    loss = chance - float(worth[played].chance)
    rating = Rating(best, loss, grade_of(loss), chance=chance)
    if rating.mark:
        return rating
    if loss >= max(SLIP, SLIP_SHARE * chance):
        return rating._replace(mark="slip")
    if len(view.still_in()) > 2:
        return rating
    widest = max(worth, key=lambda move: worth[move].margin)
    waste = float(worth[widest].margin - worth[played].margin)
    is_wasteful = waste >= WASTE and worth[widest].chance > SAFE
    return rating._replace(best=widest, mark="waste", waste=waste) if is_wasteful else rating


def _has_sequel(record: Record, state: State, best: Move, ply: int) -> bool:
    """With secrets, only where nothing else teaches: the best move came next, and the one played has no drawback."""
    then, (seat, played) = state.play(best), record.moves[ply - 1]
    if then.turn != seat or not state.rules.has_secrets:
        return then.turn == seat
    could_follow = (seat, best) in record.moves[ply : ply + 1] and played in then.legal_moves()
    return could_follow and not (then.showed_secret() or state.rules.coach().drawback(state.view(seat), played, best))


def _best_of(strategist: Strategist, state: State, ply: int) -> Move:
    return _rated(strategist, state, state.legal_moves()[0], ply).best


def _can_reach(state: State, seat: str, goal: State) -> bool:
    """With at most one more action of the seat's."""
    ends = map(state.play, state.legal_moves()) if state.turn == seat else (state,)
    return goal.position() in (end.position() for end in ends)
