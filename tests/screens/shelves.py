"""The library."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

import pygame

from game import load_rules
from game.config import user_config
from game.match import Match
from game.messages import Message
from game.setup import HUMAN, Setup
from game.storage import read_record, write_record
from game.storage.report_cards import ReportCard, keep_card
from ui.i18n import CATALOGUE
from ui.scenes.game import open_table

from .staging import LONG_NAME, edit, fill_library, humans, moves_of, screen

TABLES = {
    "elements": ("fire water", "fire ice wind", "fire earth ice water wind lightning"),
    "multiuniversum": ("yellow", "yellow red", "yellow red blue"),
}


@cache
def played_at_random(game, seats, seed):
    match, rng = Match(load_rules(game), humans(game, seats, seed=seed)), Random(seed)
    while match.turn:
        match.submit(rng.choice(match.view(match.turn).legal_moves())) if match.is_human(match.turn) else match.poll()
    return match.record()


def crowd_library(d):
    """A month of games at every level and several tables. The newest are branches, and some are assisted."""
    rng, now = Random(4), datetime.now().astimezone().replace(microsecond=0)
    for number in range(60):
        game, level = list(TABLES)[number % 2], rng.choice(("aprendiz", "journeyman", "maestro"))
        record = played_at_random(game, rng.choice(TABLES[game]), rng.randrange(2))
        seats = list(record.setup.players)
        own = rng.choice([*seats, *sorted(record.result.winners & set(seats))])
        players = {seat: HUMAN if seat == own else level for seat in seats}
        record = replace(
            record,
            setup=replace(record.setup, players=players, names={own: LONG_NAME}),
            assisted=number % 7 == 0,
            branched_at={0: 24, 1: 0}.get(number),
            date=now - timedelta(hours=13 * number),
        )
        write_record(record, d.app.library.folder / f"{number}.yaml")


@screen
def library_of_seats_left(d):
    rules = load_rules("elements")
    given_up = Match(rules, Setup("elements", {"fire": HUMAN, "water": "aprendiz"}, seed=1, names={"fire": LONG_NAME}))
    given_up.submit(rules.parse("fire@e2"))
    given_up.give_up("fire")
    setup = Setup("multiuniversum", {"yellow": HUMAN, "red": "random"}, seed=1, names={"yellow": LONG_NAME})
    handed_over = Match(load_rules("multiuniversum"), replace(setup, options={"scoring": "deadly", "short": True}))
    handed_over.hand_over("yellow", "aprendiz")
    while handed_over.turn:
        handed_over.poll()
    for match in (given_up, handed_over):
        record = replace(match.record(), date=datetime(2025, 11, 28, 20, 48).astimezone())
        write_record(record, d.app.library.folder / f"{match.rules.game}.yaml")
    d.click("library")
    d.step(10)


@screen
def library_of_a_seat_left_among_humans(d):
    for game, seats in (("elements", "fire ice wind"), ("multiuniversum", "yellow purple red blue green")):
        match = Match(load_rules(game), humans(game, seats, names={seats.split()[0]: LONG_NAME}))
        match.mark_assisted()
        match.give_up("ice") if game == "elements" else match.hand_over("red", "aprendiz")
        write_record(match.record(), d.app.library.folder / f"{game}.yaml")
    d.click("library")
    d.step(10)


@screen
def library_of_a_crowd_that_two_humans_left(d):
    for game, seats in (("elements", "fire earth ice water wind"), ("multiuniversum", "yellow purple red blue green")):
        one, other, *rest = seats.split()
        players = {one: HUMAN, other: HUMAN, **dict.fromkeys(rest, "aprendiz")}
        match = Match(load_rules(game), Setup(game, players, seed=1, names={one: LONG_NAME, other: "Íñigo"}))
        match.mark_assisted()
        match.give_up(other)
        match.hand_over(one, "aprendiz")
        write_record(match.record(), d.app.library.folder / f"{game}.yaml")
    d.click("library")
    d.step(10)


@screen
def library_empty(d):
    d.click("library")


@screen
def library(d):
    fill_library(d)
    d.click("library")
    d.step(10)


@screen
def library_of_one(d):
    fill_library(d)
    for entry in d.app.library.entries()[1:]:
        d.app.library.delete(entry)
    d.click("library")
    d.step(4)


@screen
def library_of_three(d):
    fill_library(d)
    d.app.library.delete(d.app.library.entries()[0])
    d.click("library")
    d.step(8)


@screen
def library_crowded(d):
    crowd_library(d)
    d.click("library")
    d.step(16)


@screen
def library_filtered(d):
    library(d)
    d.click("filter:unfinished")


@screen
def library_delete(d):
    library(d)
    d.click("delete:0")


@screen
def library_delete_after_a_change_of_sides(d):
    table = d.sit(Setup("elements", {"fire": HUMAN, "water": "aprendiz"}, seed=1), ["fire@e2"])
    table.hand_over("water", HUMAN)
    table.hand_over("fire", "journeyman")
    d.click("menu", "to_menu", "library", "delete:0")


@screen
def library_of_a_change_of_sides_in_a_crowd(d):
    players = {"yellow": HUMAN} | dict.fromkeys(("purple", "red", "blue", "green"), "journeyman")
    match = Match(load_rules("multiuniversum"), Setup("multiuniversum", players, seed=1, names={"yellow": LONG_NAME}))
    match.submit("pass")
    branch = match.branch(1)
    branch.hand_over("purple", HUMAN)
    branch.hand_over("yellow", "journeyman")
    open_table(d.app, branch)
    d.step(2)
    d.scene.play(branch.rules.parse("pass"))
    d.step(2)
    d.click("menu", "to_menu", "library")


@screen
def result_of_a_seat_taken_over(d):
    setup = humans("elements", "fire water")
    match = Match(load_rules(setup.game), replace(setup, players={"fire": "maestro", "water": HUMAN}))
    match.hand_over("fire", HUMAN)
    *moves, last = moves_of(setup, player="random")
    for move in moves:
        match.submit(move)
    open_table(d.app, match)
    d.step(2)
    d.scene.play(last)
    d.until(lambda: d.showing == "ResultDialog")


@screen
def library_of_a_seat_taken_over(d):
    result_of_a_seat_taken_over(d)
    d.app.unwind(1)
    d.redraw()
    d.click("library")


@screen
def library_of_reviewed_games(d):
    crowd_library(d)
    for entry in d.app.library.entries():
        record = read_record(entry.path)
        if entry.result and entry.game == "elements":
            for copy in range(2):
                write_record(replace(record, assisted=bool(copy)), entry.path.with_stem(f"{entry.path.stem}-{copy}"))
    for index, entry in enumerate(entry for entry in d.app.library.entries() if entry.result):
        habit = max(load_rules(entry.game).coach().habits, key=lambda name: len(_in_spanish(entry.game, name)))
        keep_card(
            entry.path,
            read_record(entry.path),
            ReportCard((1, 0.03, 0.62, 0.78, 0.55)[index % 5], habit, (0.9, 0.7, None)[index % 3]),
        )
    d.click("library")


def _in_spanish(game, habit):
    return CATALOGUE.say(Message(f"{game}.habit.{habit}"), "es")


@screen
def library_delete_listed(d):
    fill_library(d)
    crowd_library(d)
    d.click("library", "filter:elements", "delete_listed")


@screen
def menu_with_a_branch_to_continue(d):
    record = played_at_random("multiuniversum", "yellow red", 0)
    branch = Match.from_record(record).branch(4)
    keeper = d.app.library.keep(branch)
    branch.submit(record.moves[4].move)
    keeper.close()
    d.click("library", "back")


@screen
def library_with_house_rules(d):
    edit("levels.yaml", "noise: 0.", "noise: 1.")
    for game, (you, rival), options in (
        ("elements", ("fire", "water"), {}),
        ("multiuniversum", ("yellow", "red"), {"scoring": "deadly", "short": True}),
    ):
        setup = Setup(game, {you: HUMAN, rival: HUMAN}, seed=3, options=options)
        match = Match(load_rules(game, user_config()), setup)
        for move in moves_of(setup, player="random"):
            match.submit(move)
        loser = next(seat for seat in setup.players if seat not in match.result().winners)
        record = replace(match.record(), setup=replace(setup, players={**setup.players, loser: "journeyman"}))
        write_record(record, d.app.library.folder / f"{game}.yaml")
    d.click("library")


@screen
def library_searched(d):
    library_crowded(d)
    d.click("fate:won", "search")
    d.post(pygame.TEXTINPUT, text="maes")
    d.step(12)


@screen
def damaged_files(d):
    fill_library(d)
    whole, cut, lost, _ = sorted(
        (entry.path for entry in d.app.library.entries()), key=lambda path: -path.stat().st_size
    )
    whole.write_text(whole.read_text("utf-8").replace("assisted:", "assisted"), "utf-8")
    lost.with_name("newer.yaml").write_text("format: 99\ngame: elements\n", "utf-8")
    cut.write_text(cut.read_text("utf-8").partition("result:")[0][:-20], "utf-8")
    lost.write_bytes(b"")
    d.click("library")
    d.step(2)


@screen
def library_of_rescued_games(d):
    damaged_files(d)
    d.click("answer:0")
    d.step(10)


@screen
def library_search_without_a_find(d):
    library_searched(d)
    d.post(pygame.TEXTINPUT, text="x")
    d.step(2)
