"""Collects what a coach says about many moves, for tests that check each kind of claim against the engine."""

from collections import defaultdict
from types import SimpleNamespace

from game.messages import CATALOGUE, LANGUAGES, Name


def kinds_in_catalogue(prefix):
    return {key.removeprefix(prefix) for key in CATALOGUE.entries if key.startswith(prefix)}


def claims(moves, things):
    """By kind, what is said of each (state, move), with the names of `things` turned back into their ids."""
    ids, found = {thing.name: thing.id for thing in things}, defaultdict(list)
    for state, move in moves:
        reason = state.rules.coach().reason(state.view(state.turn), move)
        assert all(CATALOGUE.say(reason, language).endswith(".") for language in LANGUAGES)
        values = {key: ids[value] if isinstance(value, Name) else value for key, value in reason.values.items()}
        claim = SimpleNamespace(seat=state.turn, before=state, move=move, after=state.play(move), **values)
        found[reason.key.rpartition(".")[2]].append(claim)
    return found


def spread(items, count):
    return items[:: max(1, len(items) // count)][:count]


def random_games(rules, tables, rng, pick):
    """Every state of one game at each table, but the last."""
    for seats, options in tables:
        state = rules.start(seats.split(), "maestro", rng.randrange(10**6), **options)
        while state.turn:
            yield state
            state = state.play(pick(state, rng))


def word(message):
    return message.key.rpartition(".")[2]
