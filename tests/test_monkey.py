import monkey
import pytest

SCENES = "MenuScene SetupScene GameScene PauseDialog LessonScene PuzzleListScene PuzzleScene LibraryScene ReplayScene"


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_meet_no_error_and_no_dead_end(driver, seed):
    """Ten thousand in all, in two halves that can run side by side."""
    driver.app.settings.speed = "fast"
    visits = monkey.run(driver, 5_000, seed)
    assert set(visits) >= {*SCENES.split(), "RulebookScene", "SettingsDialog", "CreditsDialog", "Question"}
