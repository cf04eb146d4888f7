"""The words of a review's verdict on a marked move, and of its note on a swing with no mark."""

from functools import partial
from itertools import chain

from game.coach.coach import followed_by
from game.coach.explanation import contrast, rest_of_turn
from game.core import View
from game.match import Match
from game.messages import Message
from game.setup import AUTOMATON
from ui.games import PRESENTATIONS
from ui.i18n import in_lines
from ui.scenes.grades import Explanation, points_of
from ui.scenes.review import Review
from ui.scenes.seats import introduce_at, naming_rivals

SOON = 4  # moves for each seat: two rounds of Elements
SPEAK_FOR_THEMSELVES = ("loses", "lets_win_board_full", "lets_win_all_passed", "goes_out", "endangers")


def explain(review: Review, view: View, ply: int) -> Explanation:
    """`view` is the mover's, of the position that the move was made from."""
    match, verdict, describe = review.match, review.judged[ply], PRESENTATIONS[view.rules.game].describe
    assert verdict.better is not None
    found, better = contrast(view, verdict, rest_of_turn(match, ply)), verdict.better
    named = partial(naming_rivals, rules=match.rules, seats=introduce_at(match, ply))
    drawback = _with_gain(found.drawback, review.beneficiary(ply))
    told = Explanation(
        describe(view, verdict.move), drawback and named(drawback), describe(view, better), named(found.reason)
    )
    if not (found.later and verdict.sequel):
        return told
    # Each sentence stands right under the moves that it counts.
    then, sequel = partial(Message, "review.then"), describe(found.later, verdict.sequel)
    if match.rules.has_secrets:
        return told._replace(drawback=Message("review.better_use", move=sequel))
    if not found.is_of_turns:
        return told if found.tells_sequel else told._replace(reason=then(first=told.reason, second=sequel))
    second = describe(match.view(view.seat, ply + 1), better)
    return told._replace(played=then(first=told.played, second=second), better=then(first=told.better, second=sequel))


def _with_gain(drawback: Message | None, gain: Message | None) -> Message | None:
    """Who gained by the move stands in for a drawback that could not be found, and follows one that is not final."""
    if drawback is None or drawback.key == "review.nothing_plain":
        return gain or drawback
    return drawback if drawback.key.rpartition(".")[2] in SPEAK_FOR_THEMSELVES else followed_by(drawback, gain)


def explain_swing(review: Review, ply: int) -> tuple[Message, Message] | None:
    """What the unmarked move that was made from a position did for its player, under whose chance it moved."""
    match, (seat, move) = review.match, review.match.moves[ply]
    view, seats, (gain, whose) = match.view(seat, ply), introduce_at(match, ply), review.shift(ply)
    title = Message("review.swing.title", name=seats[whose].name, rose=gain > 0, points=points_of(abs(gain)))
    if review.knockouts.get(whose) == ply:
        title = Message("review.swing.out", name=seats[whose].name)
    if held := review.held_words(ply):
        return title, followed_by(held, _payoff(review, ply, match.moves[ply + 1].seat))
    payoff = _standing(review, ply) or _gain(review, ply, whose)
    if not review.is_graded(ply):
        return (title, payoff) if payoff else None
    if len(view.legal_moves()) < 2 or move.kind == "pass":
        turn, has_secrets = match.view(None, ply + 1).turn, match.rules.has_secrets
        cause = Message("review.swing.hands" if has_secrets else "review.swing.in_sight", name=seats[seat].name)
        return None if turn is None or (has_secrets and turn == seat) else (title, followed_by(cause, payoff))
    has_scored = review.scores[ply + 1][seat] > review.scores[ply][seat]
    if match.rules.has_secrets and not has_scored and (waiting := _waits_to_score(review, ply)):
        cause = Message("review.swing.nears", name=seats[waiting].name, is_now=match.moves[ply + 1].seat == waiting)
        return title, followed_by(cause, _payoff(review, ply, waiting))
    if match.rules.has_secrets and match.states()[ply + 1].showed_secret():
        if not has_scored:
            return title, followed_by(Message("review.swing.cards"), payoff)
        payoff = payoff or Message("review.swing.cards_too")
    reason = naming_rivals(view.rules.coach().reason(view, move), match.rules, seats)
    return title, followed_by(Message("review.swing.reason", name=seats[seat].name, reason=reason), payoff)


def _waits_to_score(review: Review, ply: int) -> str | None:
    """The seat that gained as another's turn ended, if it scores in its own next one."""
    match, riser, scores = review.match, review.gainer(ply), review.scores
    turn, has_a_hand = _turn_after(match, ply, riser), riser in review.seats
    if not (turn and has_a_hand) or riser == match.moves[ply].seat or rest_of_turn(match, ply):
        return None
    return riser if scores[turn.stop][riser] > scores[turn.start][riser] and not _standing(review, ply) else None


def _turn_after(match: Match, ply: int, seat: str) -> range:
    """The positions from which a seat made its next moves in a row, if it made any."""
    first = next((later for later in range(ply + 1, len(match.moves)) if match.moves[later].seat == seat), None)
    return range(0) if first is None else range(first, first + 1 + len(rest_of_turn(match, first)))


def _gain(review: Review, ply: int, whose: str) -> Message | None:
    """Where the chance went that a move took from a seat."""
    if review.match.rules.has_secrets:
        gainer, is_crowd = review.gainer(ply), len(review.match.players) > 2
        return _payoff(review, ply, gainer, is_crowd and gainer not in (whose, review.match.moves[ply].seat))
    told = None if whose == review.gainer(ply) else review.beneficiary(ply)
    named = told and naming_rivals(told, review.match.rules, introduce_at(review.match, ply))
    return named or _overtake(review, ply) or _next_turn(review, ply) or _lead_kept(review, ply)


def _lead_kept(review: Review, ply: int) -> Message | None:
    """Of the seat that gained by a swing, over the one that lost by it."""
    riser, faller, seats = review.gainer(ply), review.fall(ply).seat, introduce_at(review.match, ply)
    if any(scores[riser] <= scores[faller] for scores in review.scores[ply : ply + 2]):
        return None
    own, theirs = review.scores[ply + 1][riser], review.scores[ply + 1][faller]
    return Message("review.swing.leads", name=seats[riser].name, other=seats[faller].name, own=own, theirs=theirs)


def _next_turn(review: Review, ply: int) -> Message | None:
    """That of the seat that gained by a swing, unless it only passes."""
    match, riser = review.match, review.gainer(ply)
    if not (turn := _turn_after(match, ply, riser)) or match.moves[turn.start].move.kind == "pass":
        return None
    name = introduce_at(match, turn.start)[riser].name
    if graded := [later for later in turn if (one := review.verdict(later)) and one.grade]:
        return Message("review.swing.squandered", ply=graded[0] + 1, name=name)
    views = (match.view(None, later + 1) for later in turn)
    story = chain.from_iterable(map(PRESENTATIONS[match.rules.game].headlines, views))
    return Message("review.swing.follows", ply=turn.start + 1, name=name, story=in_lines(*story))


def _overtake(review: Review, ply: int) -> Message | None:
    """The move with which the seat that gained by a swing soon passed the one that lost by it."""
    match, riser, faller = review.match, review.gainer(ply), review.fall(ply).seat
    soon = review.scores[ply + 1 : ply + 2 + SOON * len(match.players)]
    later = next((later for later, scores in enumerate(soon, ply + 1) if scores[riser] > scores[faller]), ply + 1)
    if later == ply + 1:
        return None
    seats, story = introduce_at(match, ply), PRESENTATIONS[match.rules.game].headlines(match.view(None, later))
    names = {"name": seats[riser].name, "other": seats[faller].name}
    return Message("review.swing.overtakes", ply=later, story=in_lines(*story), **names)


def _standing(review: Review, ply: int) -> Message | None:
    """Between the seats that rose and fell most at a move."""
    match = review.match
    views = match.view(None, ply), match.view(None, ply + 1)
    told = match.rules.coach().standing(*views, review.gainer(ply), review.fall(ply).seat)
    return told and naming_rivals(told, match.rules, introduce_at(match, ply))


def _payoff(review: Review, ply: int, seat: str, gains: bool = False) -> Message | None:
    """How a seat scored in its next turn. With `gains`, it has to be said what the move was to that seat."""
    match, scores = review.match, review.scores
    if match.players[seat] == AUTOMATON or scores[ply + 1][seat] > scores[ply][seat]:
        return None
    scoring = [later for later in _turn_after(match, ply, seat) if scores[later + 1][seat] > scores[later][seat]]
    if not scoring:
        return None
    wins = scoring[-1] + 1 == len(match.moves) and seat in review.winners
    later = scoring[-1 if wins else 0]
    story = in_lines(*PRESENTATIONS[match.rules.game].headlines(match.view(None, later + 1)))
    key, name = "review.swing.payoff" + ".gainer" * gains, introduce_at(match, later)[seat].name
    return Message(key, ply=later + 1, name=name, wins=wins, story=story)
