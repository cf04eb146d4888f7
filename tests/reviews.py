"""Reviews with made-up grades, since real ones take a minute."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

from screens.staging import finished_match, humans

from game.coach.review import Judged
from game.match import Match
from game.setup import HUMAN
from ui.scenes.replay import ReplayScene


def finished_job(judged):
    return SimpleNamespace(items=judged, done=lambda: True, result=lambda: None)


def open_review(driver, monkeypatch, record, job):
    monkeypatch.setattr(driver.app.coach, "submit", lambda *_: job)
    driver.app.push(table := ReplayScene(driver.app, Match.from_record(record), None, reviewing=True))
    driver.step(2)
    return table


def reviewing(driver, monkeypatch, marked):
    """A replay of a human against a computer, and a job that ends with marks on these moves."""
    setup = humans("elements", "fire water")
    match = finished_match(setup)
    match.setup = replace(setup, players={"fire": HUMAN, "water": "aprendiz"})
    job = SimpleNamespace(items=[], done=lambda: bool(job.items), result=lambda: None)
    table = open_review(driver, monkeypatch, match.record(), job)

    advised = set()  # so that no two marks teach the same

    def judge(ply, seat, move):
        others = [other for other in match.view(seat, ply).legal_moves() if other != move]
        better = next((other for other in others if (seat, other) not in advised), others[0]) if ply in marked else None
        advised.add((seat, better))
        return Judged(seat, move, {"fire": 0.5, "water": 0.5}, better and "mistake", better, 0.1 + ply / 1000)

    def finish():
        job.items += [judge(ply, *played) for ply, played in enumerate(match.moves)]
        driver.step(2)

    return table, finish


def made_up_review(driver, monkeypatch, setup, changes=(), chance=0.2):
    """Of a random game in which each of the first twelve moves is a blunder. The overview is open."""
    match = finished_match(setup)
    chances = dict.fromkeys(match.players, chance)
    judged = [Judged(seat, move, chances, None, None, 0) for seat, move in match.moves]
    judged[:12] = [one._replace(grade="blunder", better=one.move, loss=0.3) for one in judged[:12]]
    table = open_review(driver, monkeypatch, replace(match.record(), changes=tuple(changes)), finished_job(judged))
    driver.step(2)
    return table


def review_marking_every_move(driver, monkeypatch, setup):
    """Any legal move is the better one. Where it can, its sequel acts on the stack that it has just put down."""
    match, rng = finished_match(setup), Random(1)
    chances, judged = dict.fromkeys(match.players, 0.3), []
    for state, (seat, move) in zip(match.states(), match.moves, strict=False):
        better = rng.choice(state.legal_moves())
        then, sequel = state.play(better), None
        if then.turn == seat and not match.rules.has_secrets:
            sequel = rng.choice([one for one in then.legal_moves() if one.cell == better.cell] or then.legal_moves())
        elif then.turn == seat and not then.showed_secret() and move in then.legal_moves():
            sequel = rng.choice(then.legal_moves())
        judged.append(Judged(seat, move, chances, "mistake", better, 0.1, sequel))
    return open_review(driver, monkeypatch, match.record(), finished_job(judged))


def decided_early(driver, monkeypatch, setup):
    """As `made_up_review`, but from move 21 on the last seat is sure to win."""
    table = made_up_review(driver, monkeypatch, setup, chance=1 / len(setup.players))
    *losers, winner = setup.players
    sure = dict.fromkeys(losers, 0) | {winner: 1}
    table.review.judged[20:] = [one._replace(chances=sure) for one in table.review.judged[20:]]
    driver.redraw()
    return table
