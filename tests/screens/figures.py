"""The statistics."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle

import pygame

from game import load_rules, make_controller
from game.house_rules import QUICK, with_house_rules
from game.match import Match
from game.messages import Message
from game.setup import HUMAN, Setup
from game.storage import read_record, write_record

from .shelves import TABLES, crowd_library, library, library_of_reviewed_games, played_at_random
from .staging import LONG_NAME, fill_library, humans, screen


@screen
def statistics(d):
    library(d)
    d.click("tab:statistics")


@screen
def statistics_crowded(d):
    crowd_library(d)
    d.click("library", "tab:statistics")


@screen
def statistics_of_reviewed_games(d):
    library_of_reviewed_games(d)
    d.click("tab:statistics")


@screen
def statistics_of_solo_variants(d):
    for index, options in enumerate(({"short": True, "scoring": "deadly"}, {"short": True}, {})):
        match = Match(load_rules("multiuniversum"), humans("multiuniversum", "blue", options=options))
        while match.turn:
            match.submit("pass") if match.is_human(match.turn) else match.poll()
        write_record(match.record(), d.app.library.folder / f"{index}.yaml")
    d.click("library", "tab:statistics")
    d.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    d.step(10)


@screen
def statistics_of_a_first_game(d):
    record = played_at_random("elements", "fire water", 0)
    setup = replace(record.setup, players={"fire": HUMAN, "water": "aprendiz"})
    write_record(replace(record, setup=setup), d.app.library.folder / "first.yaml")
    d.click("library", "tab:statistics")


@screen
def statistics_crowded_with_one_game(d):
    library_of_reviewed_games(d)
    for entry in d.app.library.entries():
        if entry.game == "elements":
            d.app.library.delete(entry)
    d.click("back", "library", "tab:statistics")


@screen
def statistics_crowded_foot(d):
    statistics_crowded(d)
    d.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)


@screen
def statistics_with_a_game_among_humans(d):
    crowd_library(d)
    write_record(played_at_random("elements", "fire water", 0), d.app.library.folder / "humans.yaml")
    d.click("library", "tab:statistics")


@screen
def statistics_of_friends(d):
    for seed, names in enumerate((("Inés", LONG_NAME), ("Inés", "Begoña"), ("", "Begoña"))):
        for game, seats in (("elements", "fire water"), ("multiuniversum", "yellow red")):
            record = played_at_random(game, seats, seed)
            setup = replace(
                record.setup, names={seat: name for seat, name in zip(seats.split(), names, strict=True) if name}
            )
            write_record(replace(record, setup=setup), d.app.library.folder / f"{game}{seed}.yaml")
    d.click("library", "tab:statistics")
    d.key(pygame.K_PAGEDOWN)


@screen
def statistics_of_games_given_up_in_a_crowd(d):
    for game, seats in TABLES.items():
        own, *rivals = seats[-1].split()
        match = Match(load_rules(game), Setup(game, {own: HUMAN, **dict.fromkeys(rivals, "aprendiz")}, seed=1))
        match.give_up(own)
        write_record(match.record(), d.app.library.folder / f"{game}.yaml")
    d.click("library", "tab:statistics")


@screen
def statistics_empty(d):
    d.click("library", "tab:statistics")


@screen
def statistics_assisted(d):
    fill_library(d)
    for entry in d.app.library.entries():
        record = replace(read_record(entry.path), assisted=True)
        write_record(record, entry.path.with_stem(f"{entry.path.stem}-assisted"))
    d.click("library", "tab:statistics")
    d.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)


@screen
def statistics_only_assisted(d):
    fill_library(d)
    for entry in d.app.library.entries():
        write_record(replace(read_record(entry.path), assisted=True), entry.path)
    d.click("library", "tab:statistics")


def write_quick_wins(d, count, levels=("aprendiz",)):
    """Duels of a day each, the narrowest win first, filed under the levels in turn."""
    rules = with_house_rules(load_rules("elements"), {"radius": QUICK})
    records = []
    for seed in range(count):
        setup = humans("elements", "fire water", seed=seed)
        match, bot = Match(rules, setup), make_controller("aprendiz", rules, seed=seed + 1)
        while match.turn:
            match.submit(bot.choose(match.view(match.turn)))
        loser = next(seat for seat in setup.players if seat not in match.result().winners)
        records.append((match.record(), loser))
    records.sort(key=lambda pair: max(pair[0].result.scores.values()) - pair[0].result.scores[pair[1]])
    for day, ((record, loser), level) in enumerate(zip(records, cycle(levels))):
        setup = replace(record.setup, players={**record.setup.players, loser: level})
        date = datetime.now().astimezone().replace(microsecond=0) - timedelta(count - day)
        write_record(replace(record, setup=setup, date=date), d.app.library.folder / f"quick{day}.yaml")


@screen
def statistics_of_quick_games(d):
    fill_library(d)
    write_quick_wins(d, 3)
    d.click("library", "tab:statistics")
    d.key(pygame.K_PAGEDOWN)


@screen
def library_of_quick_games(d):
    write_quick_wins(d, 3)
    d.click("library")


@screen
def elements_result_with_quick_records(d):
    library_of_quick_games(d)
    d.click("open:0")
    d.until(lambda: d.showing == "ResultDialog")
    d.step(90)


@screen
def elements_result_of_a_quick_step_up(d):
    write_quick_wins(d, 2, ("aprendiz", "journeyman"))
    d.click("library", "open:0")
    d.until(lambda: d.showing == "ResultDialog")
    d.step(90)


@screen
def elements_result_with_the_longest_honours(d):
    elements_result_of_a_quick_step_up(d)
    kinds = ("first_win", "level_score", "level_margin")
    d.scene.honours = [(kind, Message(f"honour.{kind}.quick", figure=10, level="Journeyman")) for kind in kinds]
    d.redraw()


@screen
def statistics_of_records_by_level(d):
    write_quick_wins(d, 3, ("aprendiz", "journeyman"))
    d.click("library", "tab:statistics")


@screen
def delete_the_holder_of_quick_records(d):
    library_of_quick_games(d)
    d.click("delete:0")
