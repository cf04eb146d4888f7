"""The rules of Multiuniversum for one set of definitions: the cards, the machine and the set-up."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.ai.strategist import Strategist
from game.chance import shuffled, stream
from game.coach.coach import Coach
from game.core import Position, Rules
from game.definitions import Levels
from game.messages import Name
from game.multiuniversum import moves
from game.multiuniversum.deck import deal_stacks, turn_up
from game.multiuniversum.definitions import Ability, Action, MultiuniversumDefinitions
from game.multiuniversum.knowledge import see_tops
from game.multiuniversum.position import from_position
from game.multiuniversum.scoring import SetFinder
from game.multiuniversum.state import MultiuniversumState
from game.multiuniversum.table import Memory, MultiuniversumTable


class MultiuniversumRules(Rules):
    game = "multiuniversum"
    file = "cards.yaml"
    schema = MultiuniversumDefinitions
    move_type = moves.MultiuniversumMove
    fewest_seats = 1
    has_secrets = True
    options: ClassVar[Mapping[str, tuple[object, ...]]] = {
        "scoring": ("standard", "basic", "deadly"),
        "short": (False, True),
    }

    definitions: MultiuniversumDefinitions

    def __init__(self, definitions: MultiuniversumDefinitions, levels: Levels) -> None:
        super().__init__(definitions, levels)
        self.cards = {card.id: card for card in definitions.cards}
        self.portals = {portal.id: portal for portal in definitions.portals}
        self.tools = {tool.id: tool for tool in definitions.tools}
        self.dimensions = {dimension.id: dimension for dimension in definitions.dimensions}
        self.transformers = dict(enumerate(definitions.transformers, 1))
        self.places = tuple(self.transformers)
        self.seats = tuple(transformer.id for transformer in definitions.transformers)
        self.set_finder = SetFinder(definitions.scoring.same_dimension, definitions.scoring.different_dimensions)

    def action(self, card: str, place: int) -> Action:
        """What a card does at a transformer."""
        return self.cards[card].actions[place - 1]

    def deed(self, card: str, place: int) -> str:
        """What a card does at a transformer, with "ability" narrowed to that transformer's own."""
        action = self.action(card, place)
        return self.ability(place) if action == "ability" else action

    def ability(self, place: int) -> Ability:
        return self.transformers[place].ability

    def cost(self, portal: str) -> int:
        """How many tools a portal needs."""
        return len(self.portals[portal].tools)

    def starting_place(self, seat: str) -> int:
        return self.seats.index(seat) + 1

    def automaton(self, seats: Sequence[str]) -> str | None:
        """Alone, a player faces an automaton on the next colour clockwise."""
        return self.seats[self.starting_place(seats[0]) % len(self.seats)] if len(seats) == 1 else None

    def seat_name(self, seat: str) -> Name:
        return self.transformers[self.starting_place(seat)].name

    def seat_colour(self, seat: str) -> str:
        return self.transformers[self.starting_place(seat)].colour

    def parse(self, notation: str) -> moves.MultiuniversumMove:
        return moves.parse(notation)

    def resume(self, position: Position) -> MultiuniversumState:
        return MultiuniversumState(from_position(self, position))

    def strategist(self) -> Strategist:
        from game.multiuniversum.ai.strategist import MultiuniversumStrategist

        return MultiuniversumStrategist(self)

    def coach(self) -> Coach:
        from game.multiuniversum.coach import MultiuniversumCoach

        return MultiuniversumCoach()

    def _deal(
        self, seats: tuple[str, ...], level: str, seed: int, options: Mapping[str, object]
    ) -> MultiuniversumState:
        rng, order, short = stream(seed, "deal"), self.turn_order(seats), bool(options["short"])
        stacks, left_out = deal_stacks(self, rng), int(short)
        cards, size = tuple(shuffled(self.cards, rng)), self.definitions.turn.hand
        hands = {}
        for seat in order:
            count = size if seat in seats else 0
            hands[seat], cards = cards[:count], cards[count:]
        deck, discard = turn_up(cards, self.definitions.open_discards)
        table = MultiuniversumTable(
            rules=self,
            seats=seats,
            order=order,
            level=level,
            scoring=str(options["scoring"]),
            short=short,
            turn=seats[0],
            actions_left=self.definitions.turn.actions,
            deck=deck,
            discard=discard,
            stacks=tuple(stack[left_out:] for stack in stacks),
            boxed=tuple(stack[:left_out] for stack in stacks),
            hands=hands,
            tools=dict.fromkeys(order, ()),
            sealed=dict.fromkeys(order, ()),
            pawns={seat: self.starting_place(seat) for seat in order},
            memories=dict.fromkeys((None, *order), Memory()),
            seed=seed,
        )
        return MultiuniversumState(see_tops(table)._replace(events=()))
