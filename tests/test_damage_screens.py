"""What the window says of damaged files, and does with them."""

import pygame
from screens.shelves import damaged_files, library_of_rescued_games

from tests.matches import SAMPLES


def test_each_damaged_game_is_told_by_what_is_left_of_it_and_the_folder_once(driver):
    damaged_files(driver)
    words = " ".join(driver.words.split())
    assert "Trouble with some files" in words
    assert [words.count(part) for part in ("all its moves", "up to move", "none of it", "this folder")] == [1] * 4


def test_the_list_labels_rescued_games_and_says_why_another_cannot_be_opened(driver):
    library_of_rescued_games(driver)
    assert driver.words.count("Rescued") == 2 and "newer version" in driver.words


def test_a_damaged_file_from_elsewhere_joins_the_library_only_when_it_is_played_on(driver, tmp_path):
    whole = (SAMPLES / "records" / "format-1-elements.yaml").read_text("utf-8")
    (file := tmp_path / "cut.yaml").write_text("\n".join(whole.split("\n")[:22]), "utf-8")
    driver.post(pygame.DROPFILE, file=str(file))
    driver.step(2)
    assert "as it stood after move" in driver.words and driver.app.library.entries() == []
    driver.click("answer:0")
    match = driver.scene.match
    match.submit(match.view(match.turn).legal_moves()[0]) if match.is_human(match.turn) else match.poll()
    driver.until(driver.app.library.entries)


def test_a_game_that_cannot_be_opened_says_why_and_can_be_deleted(driver):
    library_of_rescued_games(driver)
    row, entry = next((row, entry) for row, entry in enumerate(driver.scene.entries) if entry.problem)
    driver.click(f"why:{row}")
    assert "newer.yaml: The file comes from a newer version" in driver.words
    driver.click("answer:0", f"delete:{row}")
    assert "The file newer.yaml will be gone" in driver.words
    driver.click("answer:1")
    assert not entry.path.exists() and entry not in driver.scene.entries
