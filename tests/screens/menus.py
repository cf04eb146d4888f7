"""The menu, its dialogs, set-up and the rulebooks."""

import pygame

from game.coach.puzzles import load_puzzles
from ui.launch import recover

from .staging import LONG_NAME, SCREENS, edit, fill_library, screen


@screen
def menu_first_launch(d):
    assert "learn:elements" in d.controls


@screen
def menu_with_a_game_to_continue(d):
    fill_library(d)
    d.click("decline:elements", "decline:multiuniversum", "library", "back")


@screen
def menu_with_progress(d):
    solved = [puzzle.id for puzzle in load_puzzles("multiuniversum")[:23]]
    d.app.settings.tutorials, d.app.settings.puzzles = {"elements": 3, "multiuniversum": 99}, {"multiuniversum": solved}
    d.click("decline:elements", "decline:multiuniversum")


@screen
def settings(d):
    d.click("settings")


@screen
def keys(d):
    d.key(pygame.K_k)


@screen
def credits(d):
    d.click("credits")


@screen
def faults(d):
    edit("cards.yaml", " tool: ", " tool: x")
    d.click("play:multiuniversum")


@screen
def unexpected_error(d):
    recover(d.app, ValueError("for the test"))
    d.step()


@screen
def elements_setup(d):
    d.click("play:elements")


@screen
def elements_setup_pointed_at(d):
    d.click("play:elements")
    d.hover("seat:lightning")


@screen
def elements_setup_six(d):
    edit("elements.yaml", "radius: 4", "radius: 6")
    d.click("play:elements", "seat:earth", "seat:ice", "seat:ice", "seat:wind", "seat:lightning")


@screen
def elements_setup_named(d):
    d.click("play:elements", "seat:water", "seat:ice", "name:fire")
    d.post(pygame.TEXTINPUT, text=LONG_NAME)
    d.step()


@screen
def elements_setup_name_selected(d):
    elements_setup_named(d)
    d.key(pygame.K_a, mod=pygame.KMOD_CTRL)


@screen
def multiuniversum_setup_named(d):
    d.click("play:multiuniversum", "seat:green", "seat:purple")
    for seat in ("yellow", "green", "purple"):
        d.click(f"name:{seat}")
        d.post(pygame.TEXTINPUT, text=LONG_NAME)
        d.step()


@screen
def elements_setup_impossible(d):
    d.click("play:elements", "seat:water", "start")


@screen
def multiuniversum_setup(d):
    d.click("play:multiuniversum")


@screen
def multiuniversum_setup_five(d):
    d.click("play:multiuniversum", "seat:purple", "seat:blue", "seat:green", "seat:green", "scoring:deadly", "short")


@screen
def multiuniversum_setup_solo(d):
    d.click("play:multiuniversum", "seat:red")


@screen
def elements_house_rules(d):
    d.click("play:elements", "house_rules", "radius:6", "actions:3")


@screen
def elements_quick_game(d):
    d.click("play:elements", "count:6", "quick")


@screen
def multiuniversum_house_rules(d):
    d.click("play:multiuniversum", "house_rules", "actions:4", "hand:5", "empty_stacks:2")


@screen
def multiuniversum_setup_with_house_rules_over_edits(d):
    edit("cards.yaml", "unused_tool: -1", "unused_tool: 0")
    multiuniversum_house_rules(d)
    d.click("done")


@screen
def multiuniversum_pause_with_house_rules(d):
    multiuniversum_house_rules(d)
    d.click("done", "count:5", "start", "menu")


def _chapter(game, index):
    return lambda d: d.click(f"rules:{game}", f"chapter:{index}")


SCREENS |= {f"elements_book_{index}": _chapter("elements", index) for index in range(7)}
SCREENS |= {f"multiuniversum_book_{index}": _chapter("multiuniversum", index) for index in range(9)}
