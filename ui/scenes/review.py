"""The grades of a finished game, as they come in from the workers."""

from functools import cached_property, partial
from itertools import chain
from typing import Literal, NamedTuple

from game.coach.chances import DECIDED
from game.coach.explanation import drawback_kind, rest_of_turn
from game.coach.habits import Habit, costliest_habit
from game.coach.post_mortem import post_mortem
from game.coach.review import GRADES, SAFE, Judged, last_turn, review_record
from game.crew import Crew
from game.definitions import LEVELS
from game.errors import GameError
from game.history import given_up_in, helped_seats
from game.match import Match
from game.messages import Message
from game.setup import AUTOMATON, HUMAN
from game.storage.report_cards import ReportCard
from game.storage.reviews import ReviewStore
from game.worker import Worker
from ui.scenes.grades import adding_up, percent, points_of
from ui.scenes.seats import human_moves, introduce_at, leavers_on_the_table, stood_in
from ui.scenes.turning_points import MOST, STEEP, turning_points

FEWEST_MOVES = 5  # that an accuracy is given for
FLAWLESS = 0.99  # of its chance, what a move keeps that is as good as the best
ROUNDING = 1  # point, by which a loss and a fall may differ on screen without a word
REDRAWS = 25  # of the graph while a review comes in

Measure = Literal["chance", "score"]
Luck = Literal["lucky", "unlucky", "hidden", "unseen"]


class Fall(NamedTuple):
    size: float
    seat: str


class Shift(NamedTuple):
    gain: float
    seat: str


class Stop(NamedTuple):
    """A position to look at: for the fall that led to it, or for the verdict on the move made from it."""

    ply: int
    is_verdict: bool


class Review:
    """It is about one seat at a time: to begin with a human's, or else the winner's."""

    def __init__(self, match: Match, worker: Worker, store: ReviewStore, processes: int = 1) -> None:
        self.match, setup = match, match.setup
        self.seats = [seat for seat in match.players if match.players[seat] != AUTOMATON]
        self.winners = result.winners if (result := match.result()) else frozenset()
        humans = [seat for seat in self.seats if setup.players[seat] == HUMAN] or filter(match.is_human, self.seats)
        # In a branch the human may have changed sides.
        played_on = () if match.branched_at is None else human_moves(match, match.branched_at).values()
        self.chosen = next(chain(played_on, humans, filter(self.winners.__contains__, self.seats), self.seats))
        self.seat = self.chosen  # or else the one whose turning point is being visited
        self._measure: Measure | None = None  # as the player chose
        self._hire, self._store, self._record = partial(Crew, worker, processes), store, match.record()
        whole = store.get(self._record)
        self.judged = self._earlier = whole or store.beginning(self._record)
        self.failure: GameError | None = None
        self.is_done = bool(whole)
        self._job: Crew | None = None
        self._habits: dict[str, Habit | None] = {}
        self._missed_wins: dict[int, bool] = {}
        self._post_mortems: dict[str, Message | None] = {}
        self._go_on()

    def _go_on(self) -> None:
        if not (self.is_done or self._job):
            self._job = self._hire(review_record, self._record, range(len(self._earlier), len(self.match.moves)))

    def suspend(self) -> None:
        """Frees the workers. The next `collect`, or the next review of this game, goes on from here."""
        if self._job:
            self._job.dismiss()
            self._earlier, self._job = self._earlier + self._job.items, None
            self._store.interrupt(self._record, self._earlier)

    def choose(self, seat: str) -> None:
        self.chosen = self.seat = seat

    @property
    def measure(self) -> Measure:
        """What the graph shows. Unless the player says otherwise, chances that never moved give way to the scores."""
        return self._measure or ("score" if self.is_done and any(map(self._was_safe, self.seats)) else "chance")

    @measure.setter
    def measure(self, measure: Measure) -> None:
        self._measure = measure

    @cached_property
    def scores(self) -> list[dict[str, int]]:
        """Every seat's, at the start and after each move."""
        return [self.match.view(None, ply).scores() for ply in range(len(self.match.moves) + 1)]

    def collect(self) -> bool:
        """Says whether enough has come in to be shown."""
        self._go_on()
        if (job := self._job) is None:
            return False
        is_done, unshown = job.done(), len(self._earlier) + len(job.items) - len(self.judged)
        if not is_done and unshown <= len(self.match.moves) // REDRAWS:
            return False
        self.judged = self._earlier + job.items
        if is_done:
            self._job, self.is_done = None, True
            try:
                job.finish()
                self._store.put(self._record, self.judged)
            except GameError as error:
                self.failure = error
        return True

    @cached_property
    def stood_in(self) -> dict[int, str]:
        return stood_in(self.match)

    @cached_property
    def knockouts(self) -> dict[str, int]:
        return self.match.knockouts()

    def downfall(self) -> int | None:
        """The last marked move of the reviewed seat's last turn if it was knocked out, or else the blow itself."""
        blow = self.knockouts.get(self.seat, len(self.judged))
        if blow >= len(self.judged):
            return None
        return next(filter(self.verdict, last_turn(self.match, self.seat)), blow)

    def is_shared(self, seat: str) -> bool:
        return seat in self.stood_in.values()

    def is_graded(self, ply: int) -> bool:
        """The automaton's moves are not, nor those of a seat that gave up."""
        seat = self.match.moves[ply].seat
        return seat in self.seats and seat not in given_up_in(self.match.changes, ply)

    def judged_of(self, seat: str) -> dict[int, Judged]:
        return {ply: one for ply, one in enumerate(self.judged) if one.seat == seat and ply not in self.stood_in}

    def accuracy(self, seat: str) -> float | None:
        """From the share of its own chance that each move kept. Marks alone would flatter one with little to lose."""
        strictness = self.match.rules.coach().strictness
        kept = [share**strictness for share in self._shares_kept(seat).values()]
        return sum(kept) / len(kept) if len(kept) >= FEWEST_MOVES else None

    def praise(self, seat: str) -> Message | None:
        kept = self._shares_kept(seat)
        flawless = sum(share >= FLAWLESS and not self.judged[ply].mark for ply, share in kept.items())
        is_earned = flawless and len(kept) >= FEWEST_MOVES and self.is_done
        help_had = (
            ".unhinted" if self.hints_followed(seat) else ".assisted" * (seat in helped_seats(self.match.record()))
        )
        return Message(f"review.praise{help_had}", count=flawless, total=len(kept)) if is_earned else None

    def hints_followed(self, seat: str) -> int:
        return len(self.match.hinted.intersection(self.judged_of(seat)))

    def _shares_kept(self, seat: str) -> dict[int, float]:
        """Of its chance, by each move that the seat chose for itself while the game was open."""
        hinted, settled = self.match.hinted, self.match.rules.coach().settled
        return {
            ply: max(0, 1 - one.loss / before)
            for ply, one in self.judged_of(seat).items()
            if ply not in hinted and (before := self.chance_before(ply)) > DECIDED and one.chances[seat] < settled
        }

    def chance_before(self, ply: int) -> float:
        """The mover's."""
        return self.chances_at(ply)[self.judged[ply].seat]

    def chances_at(self, ply: int) -> dict[str, float]:
        """After so many moves. Those of the start are the first move's, with what it is marked for given back."""
        one = self.judged[max(0, ply - 1)]
        after = one.chances[one.seat]
        if ply or not one.mark or after + one.loss >= 1:
            return one.chances
        rest = (1 - after - one.loss) / (1 - after)
        return {seat: chance * rest for seat, chance in one.chances.items()} | {one.seat: after + one.loss}

    def gravest_first(self) -> list[int]:
        graded = (ply for ply, one in enumerate(self.judged) if one.mark)
        return sorted(graded, key=lambda ply: self.judged[ply].gravity, reverse=True)

    def costliest(self) -> list[int]:
        """The positions before the marked moves: the game's costliest, then the reviewed player's, then the others."""
        graded, own = self.gravest_first(), self.judged_of(self.seat)
        return graded[:1] + sorted(graded[1:], key=lambda ply: ply not in own)

    def fall(self, ply: int) -> Fall:
        """The steepest of any seat's at the move made from a position. Giving up makes none."""
        changes = self.match.changes
        if ply == 0 or given_up_in(changes, ply) != given_up_in(changes, ply - 1):
            return Fall(0, self.judged[ply].seat)
        before, after = self.judged[ply - 1].chances, self.judged[ply].chances
        return max(Fall(before[seat] - after[seat], seat) for seat in after)

    def gainer(self, ply: int) -> str:
        """The seat whose chance rose most at the move made from a position."""
        before, after = self.judged[max(0, ply - 1)].chances, self.judged[ply].chances
        return max(after, key=lambda seat: after[seat] - before[seat])

    def shift(self, ply: int) -> Shift:
        """A move's steepest fall, unless the seat under review gained most of it or was knocked out by it.

        A bystander's fall is told as the rise of whoever gained most of it.
        """
        fall, now, before = self.fall(ply), self.judged[ply], self.judged[max(0, ply - 1)]
        is_bystander = fall.seat not in (self.seat, now.seat)
        for seat in (self.seat, self.gainer(ply)) if is_bystander else (self.seat,):
            rise = now.chances[seat] - before.chances[seat]
            if rise > MOST * fall.size or ply == self.knockouts.get(seat):
                return Shift(rise, seat)
        return Shift(-fall.size, fall.seat)

    def turning_points(self) -> list[int]:
        return turning_points(self)

    def opening(self, ply: int) -> Stop:
        """Where a turning point is shown: a marked move at the position before it, and a fall at the one after."""
        return Stop(ply, True) if self.judged[ply].mark else Stop(ply + 1, False)

    def marked(self, seat: str | None = None) -> list[int]:
        """Those of a seat, or else of the one under review, in the order of play."""
        return [ply for ply, one in self.judged_of(seat or self.seat).items() if one.mark]

    def habit(self, seat: str) -> Habit | None:
        """Once all the moves are judged."""
        if self.is_done and seat not in self._habits:
            self._habits[seat] = costliest_habit(self.match, self.judged_of(seat))
        return self._habits.get(seat)

    def misses_a_win(self, ply: int) -> bool:
        """Whether a marked move let slip a win that its turn was sure of."""
        if ply not in self._missed_wins:
            self._missed_wins[ply] = drawback_kind(self.match, ply, self.judged[ply]) == "misses_win"
        return self._missed_wins[ply]

    def report_card(self) -> ReportCard | None:
        """Of a whole review, if one human began the game."""
        humans = [seat for seat, player in self.match.setup.players.items() if player == HUMAN]
        if not self.is_done or self.failure or len(humans) != 1 or (accuracy := self.accuracy(humans[0])) is None:
            return None
        habit = self.habit(humans[0])
        rivals = [figure for seat in self.seats if seat != humans[0] and (figure := self.accuracy(seat)) is not None]
        return ReportCard(accuracy, habit.name if habit else None, max(rivals, default=None))

    def post_mortem(self) -> Message | None:
        if self.seat not in self._post_mortems:
            self._post_mortems[self.seat] = post_mortem(self.match, self.seat)
        return self._post_mortems[self.seat]

    def beneficiary(self, ply: int) -> Message | None:
        """In a crowd, the rival to whom a move gives most of what all the others lose. Cards would muddle that."""
        before, after = self.judged[max(0, ply - 1)].chances, self.judged[ply].chances
        gains = {seat: max(0, after[seat] - before[seat]) for seat in after}
        seat, rules = self.gainer(ply), self.match.rules
        is_crowd = len(self.match.view(None, ply).still_in()) > 2 and not rules.has_secrets
        if is_crowd and seat != self.judged[ply].seat and gains[seat] >= max(STEEP, MOST * sum(gains.values())):
            figures = {"before": percent(adding_up(before)[seat]), "after": percent(adding_up(after)[seat])}
            return Message("review.beneficiary", rival=rules.seat_name(seat), **figures)
        return None

    def verdict(self, ply: int) -> Judged | None:
        """On the move that was made from a position, if it has a mark."""
        return self.judged[ply] if ply < len(self.judged) and self.judged[ply].mark else None

    def stops(self) -> list[Stop]:
        """The positions to go through: the seat's marked moves or, if it has none, the game's turning points."""
        if (marked := self.marked()) or not self.is_done:
            return [Stop(ply, True) for ply in marked]
        return [*map(self.opening, self.turning_points())]

    def stop_after(self, now: Stop) -> Stop | None:
        stops = self.stops()
        return next((stop for stop in stops if stop > now), next(iter(stops), None))

    def luck(self, ply: int) -> Luck | None:
        """Why the graph's fall is far from a move's loss: the cards that it showed, others, or the search's noise."""
        one, gap = self.judged[ply], self.surprise(ply)
        slack, has_secrets = GRADES["inaccuracy"], self.match.rules.has_secrets
        if has_secrets:
            is_near = -min(one.loss / 2, slack) <= gap <= max(one.loss / 3, slack)
        else:
            fall = round(100 * self.chance_before(ply)) - round(100 * one.chances[one.seat])
            is_near = abs(fall - points_of(one.loss)) <= ROUNDING
        if one.waste or one.is_fatal or ply == 0 or is_near:
            return None
        after = self.match.states()[ply + 1]
        if after.showed_secret() and after.turn == one.seat:
            return "unlucky" if gap > 0 else "lucky"
        return "hidden" if has_secrets and after.turn != one.seat else "unseen"

    def caveat(self, ply: int) -> Message | None:
        """For a marked move's verdict: once, who counts as a rival; or why the graph differs."""
        gone = partial(leavers_on_the_table, self.match)
        marked = self.marked(self.chosen) if self.judged[ply].seat == self.chosen else self.gravest_first()
        if (names := gone(ply)) and all(gone(one) != names for one in marked if one < ply):
            return Message("review.counts_leavers", names=names, count=len(names))
        return self.luck_words(ply) if self.measure == "chance" else None

    def best_chance(self, ply: int) -> float:
        """The mover's with the better move. With secrets the chances after a move hold its luck, so not from those."""
        one = self.judged[ply]
        if self.match.rules.has_secrets:
            return adding_up(self.chances_at(ply))[one.seat]
        return min(1, adding_up(one.chances)[one.seat] + points_of(one.loss) / 100)

    def luck_words(self, ply: int) -> Message | None:
        luck, one = self.luck(ply), self.judged[ply]
        before, after = (percent(adding_up(chances)[one.seat]) for chances in (self.chances_at(ply), one.chances))
        if luck == "unseen" and after.isdigit() and (best := int(after) + points_of(one.loss)) < 100:
            return Message("review.unseen.figures", best=best, after=after)
        change = Message("review.graph_stays" if before == after else "review.graph_moves", before=before, after=after)
        return Message(f"review.{luck}", change=change) if luck else None

    def surprise(self, ply: int) -> float:
        """How much further than its loss the mover's chance fell at a move."""
        one = self.judged[ply]
        return self.chance_before(ply) - one.chances[one.seat] - one.loss

    def excusing(self, ply: int, where: Message) -> Message:
        """Adds a word to a position's name if the move that led to it has no mark, though a line plunges."""
        if not 0 < ply <= len(self.judged) or (one := self.judged[ply - 1]).mark:
            return where
        has_secrets, before = self.match.rules.has_secrets, self.chance_before(ply - 1)
        costs_mover = self._costs_mover(ply - 1)
        if not costs_mover and self.fall(ply - 1).size < STEEP:
            return where
        name = introduce_at(self.match, ply - 1)[one.seat].name
        if costs_mover:
            return Message("review.unforeseeable" if has_secrets else "review.foregone", where=where, name=name)
        if holder := self.holder(ply - 1):
            name = introduce_at(self.match, ply)[holder].name
            return Message("review.held_by_next", where=where, name=name, ends=self.ends_next(ply))
        if has_secrets and (self.match.states()[ply].showed_secret() or self.match.view(None, ply).turn != one.seat):
            return Message("review.turned_by_cards", where=where)
        cause = "kingmaker" if not has_secrets and max(before, one.chances[one.seat]) <= DECIDED else "turned"
        return Message(f"review.{cause}", where=where, name=name)

    def _costs_mover(self, ply: int) -> bool:
        one = self.judged[ply]
        return self.is_graded(ply) and self.chance_before(ply) - one.chances[one.seat] >= STEEP

    def holder(self, ply: int) -> str | None:
        """The next player, if a swing at an unmarked move is owed to the cards that they held, and not to the move."""
        is_swing = not self.judged[ply].mark and self.fall(ply).size >= STEEP and not self._costs_mover(ply)
        is_held = self.match.rules.has_secrets and is_swing and self._next_scores(ply + 1)
        return self.match.moves[ply + 1].seat if is_held else None

    def held_words(self, ply: int) -> Message | None:
        """What is said of a swing that has a `holder`."""
        if (holder := self.holder(ply)) is None:
            return None
        name = introduce_at(self.match, ply)[holder].name
        return Message("review.swing.held", name=name, ends=self.ends_next(ply + 1))

    def _next_scores(self, ply: int) -> bool:
        """Whether a turn begins here that scores, and either ends the game or is that of the seat that rose most."""
        moves = self.match.moves
        if ply == len(moves) or (seat := moves[ply].seat) == moves[ply - 1].seat:
            return False
        scores = self.scores[self._end_of_turn(ply)][seat] > self.scores[ply][seat]
        return scores and (seat == self.gainer(ply - 1) or self.ends_next(ply))

    def ends_next(self, ply: int) -> bool:
        """Whether the turn that begins here ends the game."""
        return self._end_of_turn(ply) == len(self.match.moves) and self.match.view(None).turn is None

    def _end_of_turn(self, ply: int) -> int:
        return ply + 1 + len(rest_of_turn(self.match, ply))

    def why_unmarked(self) -> Message:
        if self.is_shared(self.seat):
            return Message("review.no_marks.human")
        if self._was_safe(self.seat):
            return Message("review.never_in_doubt", has_harder=self.match.setup.strength != LEVELS[-1])
        return Message("review.no_marks")

    def _was_safe(self, seat: str) -> bool:
        return bool(self.judged) and all(one.chances[seat] > SAFE for one in self.judged)
