"""Goes over a finished game: everyone's chances after each move, and what each move gave away."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from game.ai.strategist import Strategist, Worth
from game.chance import stream
from game.coach.hints import advice
from game.core import Move, State, View, shares
from game.errors import GameError
from game.history import Record, given_up_in, leaders, outcome
from game.match import Match
from game.messages import Message
from game.setup import HUMAN

GRADES = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}  # the least chance given away, gravest first
SLIP, SLIP_SHARE = 0.02, 1 / 6  # the least that a slip gives away, outright and as a share of the mover's chance
SAFE = 0.85  # a chance to win that leaves little to give away
WASTE = 0.04  # the least margin that a wasteful move gives away: about two idle actions' worth
DECIDED = 0.02  # a mover who had no more than this, or keeps all but this, has given nothing away
SLIVER = 0.01  # of chance, below which the shares of those who did not give up are mere noise
TIPPED = 0.25  # a change of chance that is more than the noise of a new search
SEED = 0  # never the game's own, which would tell a search the deal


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
        """Its grade, or a lesser mark: "fatal", "waste" where the win was safe, or "slip" in a crowd."""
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


def review(match: Match) -> Iterator[Judged]:
    """One judgement a move, in order. The same game always gets the same ones."""
    return review_record(match.record())


def review_record(record: Record, start: int = 0) -> Iterator[Judged]:
    """`review` for a worker, which cannot be handed a match. It leaves out the first `start` moves."""
    if record.result is None:
        raise GameError(Message("review.not_over"))
    match = Match.from_record(record)
    strategist, states = record.rules.strategist(), match.states()
    last_turns = {ply for seat in match.knockouts() for ply in last_turn(match, seat)}
    chances_after = _chances_of(record, strategist, states)
    for ply, (seat, move) in enumerate(record.moves[start:], start + 1):
        state, earlier, chances = states[ply - 1], chances_after(ply - 1)[seat], chances_after(ply)
        is_at_stake = seat not in _gone_before(record, ply) and _is_at_stake(state, earlier, chances[seat])
        faultless = Rating(move, 0.0, None)
        rating = _rated(strategist, state, move, ply) if is_at_stake else faultless
        if ply - 1 in last_turns and seat not in _gone_before(record, ply):
            rating = _or_fatal(state.view(seat), move, rating)
        could_ask = record.assisted and record.setup.players.get(seat) == HUMAN
        if could_ask and rating.mark and move == advice(state.view(seat)):
            rating = faultless  # the hint searches longer than the review does, so it has the last word
        has_sequel = rating.mark not in (None, "fatal") and _has_sequel(record, state, rating.best, ply)
        sequel = _best_of(strategist, state.play(rating.best), ply) if has_sequel else None
        if sequel and _can_reach(states[ply], seat, state.play(rating.best).play(sequel)):
            rating, sequel = faultless, None  # the turn could still come to the same by another way
        best, loss, mark, waste = rating
        yield Judged(seat, move, chances, grade_of(loss), best if mark else None, loss, sequel, waste, mark == "fatal")


def last_turn(match: Match, seat: str) -> list[int]:
    """The positions from which a seat made the moves of its last turn, the latest first."""
    earlier = dropwhile(lambda ply: match.moves[ply].seat != seat, reversed(range(len(match.moves))))
    return list(takewhile(lambda ply: match.moves[ply].seat == seat, earlier))


def _or_fatal(view: View, played: Move, rating: Rating) -> Rating:
    escape = None if rating.mark else view.rules.coach().escape(view, played)
    return Rating(escape, rating.loss, "fatal") if escape else rating


def _chances_of(record: Record, strategist: Strategist, states: Sequence[State]) -> Callable[[int], dict[str, float]]:
    """By the number of moves made. A beaten seat's pass changes none, unless it tips the game."""

    @cache
    def chances_after(ply: int) -> dict[str, float]:
        gone = _gone_before(record, ply)
        if result := outcome(states[ply], gone):
            return shares(result)
        chances = chances_at(strategist, states[ply], ply)
        chances = _shared_out(chances, states[ply], gone) if gone else chances
        if ply and gone == _gone_before(record, ply - 1) and not record.rules.has_secrets:
            is_pass = str(record.moves[ply - 1].move) == "pass"
            if is_pass and _is_idle(states[ply - 1], chances_after(ply - 1), chances):
                return dict(chances_after(ply - 1))
        return chances

    return chances_after


def _is_idle(state: State, before: Mapping[str, float], after: Mapping[str, float]) -> bool:
    """Whether the mover was beaten, and what its pass seems to change is only the noise of a new search."""
    tips_by_choice = len(state.legal_moves()) > 1 and any(abs(after[one] - before[one]) >= TIPPED for one in after)
    return before[str(state.turn)] <= DECIDED < before[max(after, key=after.__getitem__)] and not tips_by_choice


def _gone_before(record: Record, ply: int) -> set[str]:
    """The seats that had given up when the last of so many moves was made."""
    return given_up_in(record.changes, ply - 1)


def _shared_out(chances: Mapping[str, float], state: State, gone: Set[str]) -> dict[str, float]:
    """The search does not know who gave up. Their chances go to the rest, or to its leaders if the rest had none."""
    rest = [seat for seat in state.still_in() if seat not in gone]
    ahead = leaders(state, rest)
    weights = {seat: chances[seat] + SLIVER * (seat in ahead) for seat in rest}
    return {seat: weights.get(seat, 0) / sum(weights.values()) for seat in chances}


def chances_at(strategist: Strategist, state: State, ply: int) -> dict[str, float]:
    """The chances that the review shows after `ply` moves, with the game still on."""
    return {seat: float(chance) for seat, chance in strategist.chances(state, stream(SEED, f"chances {ply}")).items()}


def loss_of(view: View, move: Move) -> float:
    return rating_of(view, move).loss


def rating_of(view: View, move: Move) -> Rating:
    """Of a move of any position, as a review would have it. It searches, so call it in a worker."""
    return _or_fatal(view, move, _rating(view, move, view.rules.strategist().weigh(view, move, stream(SEED, "rating"))))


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
    if grade := grade_of(loss):
        return Rating(best, loss, grade)
    if len(view.still_in()) > 2:
        return Rating(best, loss, "slip" if loss >= max(SLIP, SLIP_SHARE * chance) else None)
    widest = max(worth, key=lambda move: worth[move].margin)
    waste = float(worth[widest].margin - worth[played].margin)
    is_wasteful = waste >= WASTE and worth[widest].chance > SAFE
    return Rating(widest, loss, "waste", waste) if is_wasteful else Rating(best, loss, None)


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
