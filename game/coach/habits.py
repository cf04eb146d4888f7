"""The kind of fault that cost a player most over a game."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from game.coach.explanation import drawback_kind
from game.coach.review import Judged
from game.match import Match
from game.messages import Message

FEWEST = 2  # moves that make a habit, unless one was fatal


class Habit(NamedTuple):
    name: str
    advice: Message
    plies: list[int]  # the positions that its moves were made from, the costliest first


def costliest_habit(match: Match, judged: Mapping[int, Judged]) -> Habit | None:
    """Among some moves, by position. It goes by the drawbacks that the review gives them."""
    habits, found = match.rules.coach().habits, defaultdict(list)
    for ply in sorted((ply for ply in judged if judged[ply].mark), key=lambda ply: judged[ply].gravity, reverse=True):
        kind = drawback_kind(match, ply, judged[ply])
        for habit, kinds in habits.items():
            if kind in kinds:
                found[habit].append(ply)

    def is_fatal(habit: str) -> bool:
        return any(judged[ply].is_fatal for ply in found[habit])

    def cost(habit: str) -> list[float]:
        return [is_fatal(habit), *map(sum, zip(*(judged[ply].gravity for ply in found[habit]), strict=True))]

    worst = max((habit for habit in found if len(found[habit]) >= FEWEST or is_fatal(habit)), key=cost, default=None)
    return Habit(worst, Message(f"{match.rules.game}.habit.{worst}"), found[worst]) if worst else None
