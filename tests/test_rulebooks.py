"""The rulebooks in the window: every part of every page, and examples that stay true under edited files."""

import pytest
from editing import deck, portals, shipped_data, write_config
from test_layout import clipped, overlapping, without_glyphs

from game import load_rules
from game.elements import scoring
from game.elements.table import Stack
from game.registry import GAMES
from ui.elements import examples as elements
from ui.kit import typeset
from ui.multiuniversum.examples import example
from ui.scenes.rulebook import RulebookScene

DEEDS = ("tool", "discard", "move", "seal", "search", "recycle", "reorder", "draw", "swap", "rotate", "keep")


def pages(driver):
    """Scrolls through every chapter, turning with the button at its foot."""
    book = driver.scene
    while True:
        offset = -1
        while book.scroll.offset > offset:
            yield driver.app.frame
            offset = book.scroll.offset
            book.scroll.offset += 400
            driver.redraw()
        if "next" not in driver.controls:
            return
        driver.step(30)  # or the click would be the second half of a double-click
        driver.click("next")


def edited(folder, game, change):
    files = shipped_data()
    change(files)
    return load_rules(game, write_config(folder, files))


@pytest.mark.parametrize(("size", "language"), [((1024, 640), "es"), ((1024, 640), "en"), ((1920, 1080), "es")])
@pytest.mark.parametrize("game", GAMES)
def test_a_book_is_readable_from_cover_to_cover(driver, monkeypatch, game, size, language):
    fit, shrunk = typeset.fit, set()

    def noting_shrunk_paragraphs(text, face, size, *box):
        block = fit(text, face, size, *box)
        if block.size < size and len(block.lines) > 1:
            shrunk.add(text)
        return block

    monkeypatch.setattr(typeset, "fit", noting_shrunk_paragraphs)
    driver.resize(size)
    driver.app.language = language
    driver.click(f"rules:{game}")
    checks = clipped, overlapping, without_glyphs
    assert not {fault for frame in pages(driver) for check in checks for fault in check(frame)}
    assert not shrunk, "\n".join(shrunk)
    last = len(driver.scene.chapters) - 1
    assert driver.scene.index == last
    driver.click("previous")
    assert (driver.scene.index, driver.scene.scroll.offset) == (last - 1, 0)


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
@pytest.mark.parametrize("game", GAMES)
def test_the_summary_is_one_page(driver, game, size):
    driver.resize(size)
    driver.click(f"rules:{game}")
    assert "page" not in driver.controls and "previous" not in driver.controls


@pytest.mark.parametrize("radius", [3, 4, 6])
def test_the_examples_of_elements_show_what_their_words_say(tmp_path, radius):
    rules = edited(tmp_path, "elements", lambda files: files["elements"]["board"].update(radius=radius))
    shown = elements.examples(rules)
    kinds = {key: one.after.events[0].kind for key, one in shown.items()}
    assert kinds == {"place": "enter", "expand": "expand", "build": "build", "attack": "attack", "death": "attack"}
    assert shown["build"].after.board[shown["build"].move.cell] == Stack("fire", 2)
    assert len(shown["attack"].after.cells_of("fire")) == 2 and not shown["attack"].after.dead()
    assert shown["death"].after.dead() == {"water"}
    assert scoring.result(elements.final_table(rules)).winners == {"fire"}


def test_the_examples_of_multiuniversum_show_what_their_words_say():
    rules = load_rules("multiuniversum")
    tool, discard, move, seal, search, recycle, reorder, draw, swap, rotate, keep = (
        example(rules, deed) for deed in DEEDS
    )
    assert all(one.after.tools["yellow"] == (one.card,) for one in (tool, keep))
    assert [len(one.after.hands["yellow"]) for one in (discard, search, draw, keep)] == [2, 3, 2, 3]
    assert draw.before.hands["yellow"][1] in draw.after.hands["yellow"]
    assert move.after.pawns["yellow"] == move.places[1]
    assert seal.after.sealed["yellow"] == (seal.before.top(seal.places[0]),) and not seal.after.tools["yellow"]
    assert recycle.before.discard[0] in recycle.after.hands["yellow"]
    assert swap.after.top(swap.places[0]) == swap.before.top(swap.places[1])
    for one in (reorder, rotate):
        stack = one.after.stacks[one.places[0] - 1]
        assert all(stack) and stack[-1] == one.before.top(one.places[0])


def no_searches(files):
    for card in files["cards"]["cards"]:
        card["actions"] = ["seal" if action in ("search", "ability") else action for action in card["actions"]]


def one_action(files):
    files["cards"]["turn"]["actions"] = files["elements"]["turn"]["actions"] = 1


def tiny(files):
    cards = files["cards"]
    cards |= {"tools": cards["tools"][:1], "dimensions": cards["dimensions"][:1], "open_discards": 0}
    tools, dimensions = [cards["tools"][0]["id"]], [cards["dimensions"][0]["id"]]
    cards |= {"cards": deck(6, tools), "portals": portals(10, tools, dimensions, 6)}
    cards["turn"]["hand"] = 1
    cards["scoring"] |= {"same_dimension": {}, "different_dimensions": {}}


def huge(files):
    cards = files["cards"]
    tools, dimensions = ([one["id"] for one in cards[kind]] for kind in ("tools", "dimensions"))
    cards |= {"cards": deck(80, tools), "portals": portals(30, tools, dimensions, 6)}
    cards["turn"]["hand"], cards["scoring"]["same_dimension"] = 12, {size: size for size in (2, 3, 4, 30)}
    files["elements"]["board"]["radius"] = 6


@pytest.mark.parametrize(
    ("change", "left_out"),
    [(no_searches, {"search", "reorder", "draw", "swap", "rotate", "keep"}), (one_action, set(DEEDS) - {"keep"})],
)
def test_an_example_that_the_cards_do_not_allow_is_left_out(tmp_path, change, left_out):
    rules = edited(tmp_path, "multiuniversum", change)
    assert {deed for deed in DEEDS if example(rules, deed) is None} == left_out


@pytest.mark.parametrize(
    ("game", "change"),
    [("elements", huge), *(("multiuniversum", change) for change in (no_searches, one_action, tiny, huge))],
)
def test_a_book_of_edited_files_can_be_read_to_its_end(driver, tmp_path, game, change):
    driver.app.push(RulebookScene(driver.app, edited(tmp_path, game, change)))
    driver.step(14)
    assert all(frame.written for frame in pages(driver)) and driver.scene.index == len(driver.scene.chapters) - 1
