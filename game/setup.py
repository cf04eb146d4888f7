"""Everything that is chosen before a game starts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game.chance import fresh_seed
from game.core import DEFAULT_LEVEL, Position, Rules, State
from game.definitions import LEVELS
from game.errors import SetupError
from game.messages import Message
from game.players import check_computer

HUMAN = "human"
AUTOMATON = "automaton"


def strongest(players: Iterable[str]) -> str | None:
    """The highest level among some players, if any is a level."""
    return max((player for player in players if player in LEVELS), key=LEVELS.index, default=None)


@dataclass(frozen=True)
class Setup:
    game: str
    players: Mapping[str, str]  # by seat; the first starts
    level: str = DEFAULT_LEVEL
    seed: int = field(default_factory=fresh_seed)
    options: Mapping[str, object] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)  # of human seats
    position: Position | None = None  # where play starts, in place of a deal
    trusted: bool = field(default=True, compare=False)  # False if a file chose the players: its plug-ins never run

    def start(self, rules: Rules) -> State:
        """The first state. A set-up that cannot start raises an error that says why."""
        if self.game != rules.game:
            raise SetupError(Message("setup.other_game", found=self.game, game=rules.game))
        state = rules.start(tuple(self.players), self.level, self.seed, **self.options)
        for player in self.players.values():
            if player != HUMAN:
                check_computer(player, rules)
        if self.position is None:
            return state
        state = rules.resume(self.position)
        if set(state.table.seats) != set(self.players):
            raise SetupError(Message("setup.position_seats", seats=state.table.seats))
        return state

    @property
    def strength(self) -> str:
        """The level of the strongest computer, which need not be the game's own. Alone, it is the automaton's."""
        return (strongest(self.players.values()) if len(self.players) > 1 else None) or self.level

    def rematch(self, rules: Rules, level: str | None = None) -> Self:
        """A new deal that the next seat starts. At another level, the strongest computers follow it."""
        changes = {self.strength: level} if level else {}
        level = rules.checked_level(level or self.level)
        first, *others = (seat for seat in rules.turn_order(tuple(self.players)) if seat in self.players)
        players = {seat: changes.get(self.players[seat], self.players[seat]) for seat in (*others, first)}
        return replace(self, players=players, level=level, seed=fresh_seed(), position=None)
