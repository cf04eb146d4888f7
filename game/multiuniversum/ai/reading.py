"""Between the public game and the planner's form: a view becomes a node, and a step becomes a move."""

from collections.abc import Iterable

from game.multiuniversum.ai.chart import Bits, Counts, bits, chart_of
from game.multiuniversum.ai.turn import HIDDEN, NOWHERE, Board, Buried, Node, Rival, Setting, Step
from game.multiuniversum.moves import MultiuniversumMove
from game.multiuniversum.rules import MultiuniversumRules
from game.multiuniversum.state import MultiuniversumView


class Reader:
    def __init__(self, rules: MultiuniversumRules) -> None:
        self.rules = rules
        self.charts = {str(scoring): chart_of(rules, str(scoring)) for scoring in rules.options["scoring"]}
        self.card_ids, self.portal_ids = list(rules.cards), list(rules.portals)
        self.card_index = {card: index for index, card in enumerate(self.card_ids)}
        self.portal_index = {portal: index for index, portal in enumerate(self.portal_ids)}

    def setting(self, view: MultiuniversumView) -> Setting:
        table, seat = view.table, str(view.seat)
        after = table.order.index(seat) + 1
        rivals = tuple(
            Rival(
                place=table.pawns[rival] - 1,
                hand_size=len(table.hands[rival]),
                sealed=self._portals(table.sealed[rival]),
                known=self._cards(table.hands[rival]),
                lab=self._lab(table.tools[rival]),
            )
            for rival in table.order[after:] + table.order[: after - 1]
        )
        piles = (table.discard, table.played, table.spent, *table.hands.values(), *table.tools.values())
        return Setting(
            chart=self.charts[table.scoring],
            rivals=rivals,
            sealed=self._portals(table.sealed[seat]),
            unseen=(1 << len(self.card_ids)) - 1 - sum(map(self._cards, piles)),
            automaton_draws=self.rules.levels[table.level].automaton_draws if table.automaton else 0,
            turns_left=self._turns_left(view),
        )

    def node(self, view: MultiuniversumView) -> Node:
        """The seat's node. Out of turn, it is that of a seat which has just finished one."""
        table, seat = view.table, str(view.seat)
        board = Board(
            tuple(tuple(self.portal_index.get(portal, HIDDEN) for portal in stack) for stack in table.stacks),
            tuple(Buried(tuple(self.portal_index[portal] for portal in named), costs) for named, costs in view.backs),
            self._portals(table.sealed[seat]),
        )
        lab, hand, pile = self._lab(table.tools[seat]), self._cards(table.hands[seat]), self._cards(table.discard)
        node = Node(board, lab, hand, pile, played=0, place=table.pawns[seat] - 1, actions=0, deck=len(table.deck))
        if seat != table.turn:
            return node
        due = {table.due.kind: table.due.number} if table.due else {}
        return node._replace(
            played=self._cards(table.played),
            actions=table.actions_left,
            keeps=due.get("keep", table.keeps),
            drops=due.get("drop", 0),
            ordering=due["order"] - 1 if "order" in due else NOWHERE,
        )

    def move(self, node: Node, step: Step) -> MultiuniversumMove:
        kind, card, choice = step
        if kind == "order":
            rest = (portal for portal in node.board.stacks[node.ordering] if portal not in choice)
            return MultiuniversumMove(kind, portals=tuple(self.portal_ids[portal] for portal in (*choice, *rest)))
        if kind == "recycle":
            return MultiuniversumMove(kind, self.card_ids[card], taken=self.card_ids[choice[0]])
        return MultiuniversumMove(kind, self.card_ids[card] if card >= 0 else None, tuple(p + 1 for p in choice))

    def step(self, move: MultiuniversumMove) -> Step:
        if move.portals:
            choice = tuple(self.portal_index[portal] for portal in move.portals[:2])
        else:
            choice = (self.card_index[move.taken],) if move.taken else tuple(place - 1 for place in move.places)
        return move.kind, self.card_index[move.card] if move.card else -1, choice

    def _turns_left(self, view: MultiuniversumView) -> int:
        table = view.table
        if table.spent:  # a seal in this turn will start the count anew
            return self.rules.definitions.end.quiet_rounds * len(table.order)
        return table.quiet_turns_left() + (view.seat != table.turn)

    def _cards(self, cards: Iterable[str]) -> Bits:
        return bits(self.card_index[card] for card in cards if card)

    def _portals(self, portals: Iterable[str]) -> Bits:
        return bits(self.portal_index[portal] for portal in portals)

    def _lab(self, cards: Iterable[str]) -> Counts:
        tools = [self.rules.cards[card].tool for card in cards]
        return tuple(map(tools.count, self.rules.tools))
