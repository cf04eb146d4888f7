"""Where a puzzle leaves its solver."""

from screens.puzzles import fail_puzzle

from game.coach.puzzles import load_puzzles


def test_after_the_last_puzzle_comes_the_first_unsolved_and_then_the_list(driver):
    ids = [puzzle.id for puzzle in load_puzzles("elements")]
    driver.app.settings.puzzles = {"elements": ids[:7] + ids[8:]}
    driver.click("puzzles:elements", f"puzzle:{len(ids) - 1}", "next")
    assert driver.scene.index == 7
    driver.app.settings.puzzles = {"elements": ids}
    driver.click("leave", f"puzzle:{len(ids) - 1}", "next")
    assert driver.showing == "PuzzleListScene"


def test_a_failed_try_keeps_the_goal_in_sight(driver):
    table = fail_puzzle(driver, "elements", "trap")
    assert table.verdict == "failed" and driver.app.frame.say(table.puzzle.task) in driver.words
