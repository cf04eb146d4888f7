"""The computer's play, ratings and chances in Multiuniversum. docs/computer-multiuniversum.md has the method."""

from collections.abc import Mapping
from random import Random

from game.ai.strategist import Strategist, Worth
from game.core import Move, State, View, shares
from game.definitions import Effort
from game.multiuniversum.ai.attention import Attention, is_plain
from game.multiuniversum.ai.evaluator import Evaluator, Value, shipped_network
from game.multiuniversum.ai.planner import Planner
from game.multiuniversum.ai.reading import Reader
from game.multiuniversum.ai.turn import after_step
from game.multiuniversum.moves import AUTO, PASS, MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.state import MultiuniversumView

RATING_WORK = 20_000
OPTIMISM = 1.3  # the best of many rough values overstates the odds of the seat to move by this factor
NEXT_TURN = 0.75  # the weight of what the next seat could do, which the rest of this turn may yet spoil
TRACE = 1e-6  # so that seats that see no chance at all can still share one


def _sober(chance: float) -> float:
    return chance / (chance + OPTIMISM * (1 - chance))


def _sharing(seat: str, chance: float, claims: Mapping[str, float]) -> dict[str, float]:
    """One seat has this chance, and the others share the rest by their claims."""
    claimed = sum(claim for other, claim in claims.items() if other != seat)
    return {other: chance if other == seat else (1 - chance) * claim / claimed for other, claim in claims.items()}


class MultiuniversumStrategist(Strategist):
    def __init__(self, rules: MultiuniversumRules) -> None:
        super().__init__(rules)
        self.reader = Reader(rules)
        self.network = shipped_network()

    def choose(self, view: View, effort: Effort, rng: Random) -> Move:
        assert isinstance(view, MultiuniversumView)
        if view.seat == view.table.automaton:
            return AUTO
        setting, node = self.reader.setting(view), self.reader.node(view)
        attention = Attention(effort.noise, setting.chart, node, rng)
        evaluator = Evaluator(self.network, setting, attention.believed(setting, self.reader.charts["basic"]))
        win = Planner(evaluator, rng, is_plain).win_by_sealing(node) if attention.checks_for_a_win else None
        plan = win or Planner(evaluator, rng, attention.notices if effort.noise else None).best_plan(node, effort.work)
        assert plan.first is not None
        return self.reader.move(node, plan.first)

    def rate(self, view: View, played: Move, rng: Random) -> dict[Move, float]:
        return {move: worth.chance for move, worth in self.weigh(view, played, rng).items()}

    def weigh(self, view: View, played: Move, rng: Random) -> dict[Move, Worth]:
        assert isinstance(view, MultiuniversumView)
        if view.seat == view.table.automaton:
            return {AUTO: Worth(self.chances(view.sample(rng), rng)[str(view.seat)])}
        node, planner = self.reader.node(view), self._planner(view, rng)
        best = planner.best_plan(node, RATING_WORK)
        assert best.first is not None
        values: dict[Move, Value] = {self.reader.move(node, best.first): best.value}
        if played not in values:
            assert isinstance(played, MultiuniversumMove)
            child = after_step(planner.setting.chart, node, self.reader.step(played))
            values[played] = planner.best_plan(child, RATING_WORK // 2).value
        return {move: Worth(_sober(value.win), value.margin) for move, value in values.items()}

    def chances(self, state: State, rng: Random) -> dict[str, float]:
        if result := state.result():
            return shares(result)
        # The seat to move knows what it can do with its turn, so its own estimate stands. The others share the rest.
        players = state.table.seats
        first = state.turn if state.turn in players else players[0]
        own = self._own_chance(state.view(first), rng)
        chance = _sober(own) if first == state.turn else own
        if len(state.order) == 2:
            return _sharing(first, chance, dict.fromkeys(state.order, 1))
        claims = {s: TRACE + (own if s == first else self._own_chance(state.view(s), rng)) for s in state.order}
        now, later = _sharing(first, chance, claims), _sharing(first, chance, self._once_passed(state, claims, rng))
        return {seat: now[seat] + NEXT_TURN * (later[seat] - now[seat]) for seat in state.order}

    def _once_passed(self, state: State, claims: Mapping[str, float], rng: Random) -> Mapping[str, float]:
        """The claims if the turn ended here. Only a seat's own turn shows what its hand can do."""
        mover = state.turn
        while state.turn == mover:
            moves = state.legal_moves()
            state = state.play(PASS if PASS in moves else moves[0])
        if state.turn is None:
            return claims
        return _sharing(state.turn, _sober(self._own_chance(state.view(state.turn), rng)), claims)

    def positions_searched(self, view: View, work: int) -> int:
        assert isinstance(view, MultiuniversumView)
        planner = self._planner(view, Random(0))
        planner.best_plan(self.reader.node(view), work)
        return planner.work_done

    def _planner(self, view: MultiuniversumView, rng: Random) -> Planner:
        return Planner(Evaluator(self.network, self.reader.setting(view)), rng)

    def _own_chance(self, view: View, rng: Random) -> float:
        assert isinstance(view, MultiuniversumView)
        return self._planner(view, rng).quick_value(self.reader.node(view)).win
