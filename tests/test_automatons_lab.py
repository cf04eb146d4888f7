"""What the table tells of the automaton."""

import pytest
from screens.staging import humans


@pytest.mark.parametrize("level", ["aprendiz", "maestro"])
def test_its_tooltip_names_its_level_and_the_tools_that_it_takes(driver, level):
    table = driver.sit(humans("multiuniversum", "blue", level=level))
    tip = driver.app.frame.say(driver.controls[f"lab:{table.playback.view.table.automaton}"].tip)
    assert tip.startswith(f"Automaton, {level.title()}: it takes {table.rules.levels[level].automaton_draws} tool")


def test_the_automatons_panel_names_its_level(driver):
    driver.sit(humans("multiuniversum", "blue", level="maestro"))
    assert "Maestro" in driver.words
