"""Plans the rest of a turn.

A beam search follows the steps whose result is certain. It stops where the turn is done or where luck comes in.
The best of the plans that stop at luck are then played on under many imagined lucks, and take the average.
Work is counted in nodes made.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.multiuniversum.ai.evaluator import Evaluator, Value
from game.multiuniversum.ai.luck import Luck, can_imagine, imagined, spread_luck
from game.multiuniversum.ai.turn import Branch, Node, Step, branches, is_over

BEAM_SHARE = 1 / 4  # of the work goes to the certain steps
IMAGINED_BREADTH = 40  # nodes at each depth, under one imagined luck
WIN_BREADTH = 400  # nodes at each depth, in a look for the win alone
LUCKS_A_ROUND = 30
MOST_ROUNDS = 6
MOST_CONTENDERS = 8
TRUST = 6  # the network's own guess counts as much as so many lucks
DOUBT = 0.06  # how far that guess can be out in an even game
NO_CHANCE = 0.002  # too little to play on for


class Plan(NamedTuple):
    value: Value
    node: Node  # where it stops
    first: Step | None


def by_value(plan: Plan) -> Value:
    return plan.value


@dataclass
class Estimate:
    """A plan's value, as the average of the network's guess and of the lucks tried so far."""

    value: Value
    rounds: int = 0

    def add(self, values: Sequence[Value]) -> None:
        weight = TRUST + self.rounds * len(values)
        utility, win = (sum(column) for column in zip(*values, strict=True))
        total = weight + len(values)
        self.value = Value((self.value.utility * weight + utility) / total, (self.value.win * weight + win) / total)
        self.rounds += 1


class Planner:
    """`notices` says which steps the player thinks of at all."""

    def __init__(self, evaluator: Evaluator, rng: Random, notices: Callable[[Step], bool] | None = None) -> None:
        self.evaluator, self.setting, self.rng, self.notices = evaluator, evaluator.setting, rng, notices
        self.work_done = 0
        self.estimates: dict[Node, Estimate] = {}
        self.lucks: list[list[Luck]] = []  # by round; every plan meets the same ones

    def best_plan(self, root: Node, work: int) -> Plan:
        limit = self.work_done + work
        (plans,) = self._search([root], int(work * BEAM_SHARE / max(root.actions, 1)))
        if win := self._shortest_win(plans):
            return win
        # No gain in points is worth ending the game for, while playing on gives a better chance.
        hope = max(plan.value.win for plan in plans) - NO_CHANCE
        plans = [plan for plan in plans if plan.value.win >= hope or not is_over(self.setting, plan.node)]
        return self._best_after_luck(plans, limit)

    def win_by_sealing(self, root: Node) -> Plan | None:
        """A sure win in this turn, looked for only when the actions left could empty the stacks that end the game."""
        if sum(sorted(map(len, root.board.stacks))[: self.setting.chart.empty_stacks]) > root.actions:
            return None
        return self._shortest_win(self._search([root], WIN_BREADTH)[0])

    def quick_value(self, root: Node) -> Value:
        return max(map(by_value, self._search([root], IMAGINED_BREADTH)[0]))

    def _shortest_win(self, plans: list[Plan]) -> Plan | None:
        """The search finds its plans shortest first."""
        return next((plan for plan in plans if plan.value.win == 1 and is_over(self.setting, plan.node)), None)

    def _best_after_luck(self, plans: list[Plan], limit: int) -> Plan:
        """Rounds of lucks for ever fewer plans, until all that are left begin alike or the work is spent."""
        for rounds in range(MOST_ROUNDS):
            plans = sorted(map(self._estimated, plans), key=by_value, reverse=True)
            plans = self._contenders(plans, rounds)
            if rounds and len({plan.first for plan in plans}) == 1 and plans[0].first:
                break
            for plan in plans:
                if self.work_done + LUCKS_A_ROUND * IMAGINED_BREADTH <= limit:
                    self._try_luck(plan, rounds)
        return max(map(self._estimated, plans), key=by_value)

    def _contenders(self, ranked: list[Plan], rounds: int) -> list[Plan]:
        """The plans that luck could yet put first. Of those whose value is settled, only the best can be."""
        best = ranked[0].value
        doubt = DOUBT * (0.1 + 3.6 * best.win * (1 - best.win)) / (1 + rounds)
        close = [plan for plan in ranked if plan.value.utility >= best.utility - doubt]
        settled = next((plan for plan in close if not self._is_open_to_luck(plan.node)), None)
        return [plan for plan in close if plan is settled or self._is_open_to_luck(plan.node)][:MOST_CONTENDERS]

    def _is_open_to_luck(self, node: Node) -> bool:
        return can_imagine(node) and not is_over(self.setting, node)

    def _estimated(self, plan: Plan) -> Plan:
        return plan._replace(value=self.estimates[plan.node].value) if plan.node in self.estimates else plan

    def _try_luck(self, plan: Plan, rounds: int) -> None:
        if not self._is_open_to_luck(plan.node):
            return
        estimate = self.estimates.setdefault(plan.node, Estimate(plan.value))
        if estimate.rounds > rounds:
            return
        if estimate.rounds == len(self.lucks):
            self.lucks.append(spread_luck(LUCKS_A_ROUND, self.rng))
        outcomes = [imagined(self.setting, plan.node, luck) for luck in self.lucks[estimate.rounds]]
        self.work_done += len(outcomes)
        estimate.add([max(map(by_value, plans)) for plans in self._search(outcomes, IMAGINED_BREADTH)])

    def _search(self, roots: Sequence[Node], breadth: int) -> list[list[Plan]]:
        """For each root, the plans found. All roots go down a step together, so the network gets large batches."""
        found: list[list[Plan]] = [[] for _ in roots]
        levels: list[dict[Node, Step | None]] = [{root: None} for root in roots]
        while any(levels):
            values = iter(self.evaluator.values([node for level in levels for node in level]))
            for index, level in enumerate(levels):
                unfinished: list[Plan] = []
                for node, first in level.items():
                    stops = node.is_done() or node.is_blind() or is_over(self.setting, node)
                    (found[index] if stops else unfinished).append(Plan(next(values), node, first))
                levels[index] = self._next_level(sorted(unfinished, key=by_value, reverse=True), breadth)
        return found

    def _noticed(self, options: list[Branch]) -> list[Branch]:
        """A player who sees nothing to do, or only a seal (which may lose the game), looks again."""
        if self.notices is None:
            return options
        noticed = [(step, child) for step, child in options if self.notices(step)]
        return noticed if any(kind != "seal" for (kind, _, _), _ in noticed) else options

    def _next_level(self, ranked: list[Plan], breadth: int) -> dict[Node, Step | None]:
        """The children of the best plans, each with the first step towards it. Other ways to the same one merge."""
        level: dict[Node, Step | None] = {}
        enough = self.work_done + breadth
        for _, node, first in ranked:
            options = branches(self.setting.chart, node)
            self.work_done += len(options)
            for step, child in self._noticed(options):
                level.setdefault(child, first or step)
            if self.work_done >= enough:
                break
        return level
