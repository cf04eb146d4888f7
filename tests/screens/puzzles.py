"""Puzzles, their lists, and the end of a tutorial."""

from game.coach.puzzles import load_puzzles
from game.messages import Message

from .staging import screen


def puzzle_list(d, game):
    d.app.settings.puzzles = {game: [puzzle.id for puzzle in load_puzzles(game)[:6:2]]}
    d.app.settings.hinted = {game: d.app.settings.puzzles[game][-1:]}
    d.click(f"puzzles:{game}")
    d.step(20)


def open_puzzle(d, game, id_):
    d.click(f"puzzles:{game}", f"puzzle:{[puzzle.id for puzzle in load_puzzles(game)].index(id_)}")


def fail_puzzle(d, game, kind):
    """Plays a wrong line in the first puzzle with such a goal, and waits for any reply."""
    index, puzzle = next((i, puzzle) for i, puzzle in enumerate(load_puzzles(game)) if puzzle.goal.kind == kind)
    d.click(f"puzzles:{game}", f"puzzle:{index}")
    table = d.scene
    for move in next(line for line, verdict in puzzle.lines() if verdict == "failed"):
        d.make(move)
    if table.verdict == "open":
        d.click("pass")
    d.until(lambda: not table.playback.is_behind and table.playback.before is None)
    return table


@screen
def tutorial_passed(d):
    d.click("tutorial:elements")
    count = len(d.scene.tutorial.lessons)
    d.app.settings.tutorials = {"elements": count}
    d.scene.go_to(count)
    d.redraw()
    assert d.showing == "Graduation"


@screen
def elements_puzzle_refuted(d):
    fail_puzzle(d, "elements", "survive")


@screen
def elements_puzzle_escaped(d):
    fail_puzzle(d, "elements", "trap")


@screen
def multiuniversum_puzzle_failed(d):
    fail_puzzle(d, "multiuniversum", "seal")


@screen
def multiuniversum_puzzles(d):
    puzzle_list(d, "multiuniversum")


@screen
def elements_puzzles(d):
    puzzle_list(d, "elements")


@screen
def elements_puzzle(d):
    d.click("puzzles:elements", "puzzle:20")


@screen
def multiuniversum_puzzle(d):
    d.click("puzzles:multiuniversum", "puzzle:20")


@screen
def multiuniversum_puzzle_with_its_idea(d):
    open_puzzle(d, "multiuniversum", "set-cad44e")
    d.click("solution")


@screen
def elements_puzzle_with_its_idea(d):
    open_puzzle(d, "elements", "win-19f0fa")
    d.click("solution")


@screen
def multiuniversum_puzzle_hint_over_a_picker(d):
    open_puzzle(d, "multiuniversum", "win-4367bf")
    d.make(d.scene.rules.parse(d.scene.puzzle.solution[0]))
    d.click("card:c45", "action", "hint")
    d.step(2)
    assert d.showing == "PickerDialog" and not d.app.notice


@screen
def multiuniversum_puzzle_solved(d):
    open_puzzle(d, "multiuniversum", "score-c349a7")
    for move in d.scene.puzzle.solution:
        d.make(d.app.scenes[2].rules.parse(move))
    assert d.scene.verdict == "solved"


@screen
def elements_puzzle_won_on_the_tie_break(d):
    open_puzzle(d, "elements", "endgame-e77776")
    table = d.scene
    for move in table.puzzle.solution:
        d.make(table.rules.parse(move))
    d.until(lambda: not table.playback.is_behind and table.playback.before is None)
    assert d.app.frame.say(Message("elements.tie_broken")) in d.words


@screen
def elements_puzzle_solved_with_a_hint(d):
    d.app.settings.note_solved("elements", load_puzzles("elements")[20].id, with_hint=True)
    d.click("puzzles:elements", "puzzle:20")
