import monkey


def test_ten_thousand_random_events_meet_no_error_and_no_dead_end(driver, monkeypatch):
    monkeypatch.setattr("ui.scenes.settings.open_folder", lambda folder: None)
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    driver.app.settings.speed = "fast"
    visits = monkey.run(driver, 10_000, seed=1)
    scenes = "MenuScene SetupScene GameScene PauseDialog LessonScene PuzzleListScene PuzzleScene LibraryScene"
    assert set(visits) >= {*scenes.split(), "ReplayScene", "RulebookScene", "SettingsDialog", "CardsDialog", "Question"}
