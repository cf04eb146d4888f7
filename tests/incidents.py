"""Random games with all that can befall their seats."""

from screens.shelves import TABLES

from game import load_rules
from game.match import Match
from game.setup import HUMAN, Setup


def eventful_game(game, rng):
    """Humans give up, seats change hands and games branch. About half are left unfinished."""
    seats = rng.choice(TABLES[game]).split()
    humans = seats[: rng.choice((0, 1, 1, 1, 2))]
    players = {seat: HUMAN if seat in humans else "random" for seat in seats}
    match = Match(load_rules(game), Setup(game, players, seed=rng.randrange(1000), level="aprendiz"))
    for _ in range(rng.randrange(4)):
        _play(match, rng.randrange(8), rng)
        if match.turn:
            seat = rng.choice(seats + humans * len(seats))
            if match.is_human(seat) and rng.random() < 0.6:
                match.give_up(seat)
            else:
                match.hand_over(seat, "random" if match.is_human(seat) else HUMAN)
    if rng.random() < 0.2:
        match = match.branch(rng.randint(0, len(match.moves)))
    _play(match, rng.choice((2, 1000)), rng)
    return match.record()


def _play(match, count, rng):
    for _ in range(count):
        if match.is_human(match.turn):
            match.submit(rng.choice(match.view(match.turn).legal_moves()))
        else:
            match.poll()
