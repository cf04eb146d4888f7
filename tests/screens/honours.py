"""Results that add to the player's records, and the solo score to beat."""

from dataclasses import replace
from datetime import datetime, timedelta

from game import load_rules, make_controller
from game.match import Match
from game.setup import HUMAN
from game.storage import write_record
from ui.scenes.game import open_table

from .staging import LONG_NAME, humans, screen


def solo_game(player, seed=3, **more):
    """Played by a computer in a human's seat, or by passing."""
    match = Match(load_rules("multiuniversum"), humans("multiuniversum", "blue", seed=seed, **more))
    bot = player and make_controller(player, match.rules, seed=1)
    while match.turn:
        if match.is_human(match.turn):
            match.submit(bot.choose(match.view(match.turn)) if bot else "pass")
        else:
            match.poll()
    return match


def shelve(d, match, days_ago):
    date = datetime.now().astimezone().replace(microsecond=0) - timedelta(days_ago)
    write_record(replace(match.record(), date=date), d.app.library.folder / f"{days_ago}.yaml")


def show_result(d, match):
    open_table(d.app, match)
    d.until(lambda: d.showing == "ResultDialog")


@screen
def result_of_a_solo_record(d):
    shelve(d, solo_game("random"), 1)
    show_result(d, solo_game("aprendiz"))


@screen
def solo_setup_with_a_score_to_beat(d):
    shelve(d, solo_game("aprendiz", level="aprendiz"), 1)
    d.click("play:multiuniversum", "solo")


@screen
def library_delete_of_a_record(d):
    shelve(d, solo_game("aprendiz", level="aprendiz"), 1)
    d.click("library", "delete:0")


def won_among_six(seed):
    """A random game, filed as if its winner had been the only human."""
    rules = load_rules("elements")
    humans_all = humans("elements", " ".join(rules.seats), names={"fire": LONG_NAME})
    match, bot = Match(rules, humans_all), make_controller("random", rules, seed=seed)
    while match.turn:
        match.submit(bot.choose(match.view(match.turn)))
    winner = min(match.result().winners)
    players = {seat: HUMAN if seat == winner else "maestro" for seat in rules.seats}
    return Match.from_record(
        replace(match.record(), setup=replace(humans_all, players=players, names={winner: LONG_NAME}))
    )


@screen
def result_of_six_with_three_honours(d):
    games = sorted(map(won_among_six, range(4)), key=lambda match: max(match.result().scores.values()))
    shelve(d, games[0], 1)
    show_result(d, games[-1])
