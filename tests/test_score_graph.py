"""What the graph of scores leaves out."""

from pygame import FRect
from reviews import reviewing

from game.messages import Message
from ui.i18n import CATALOGUE
from ui.scenes.graph import plot_of

AREA = FRect(0, 0, 400, 200)


def test_it_says_nothing_of_the_other_graphs_percentages(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, {4})
    finish()
    monkeypatch.setattr(table.review, "luck_words", lambda ply: Message("review.unlucky"))
    told = {}
    for table.review.measure in ("chance", "score"):
        told[table.review.measure] = "Bad luck" in CATALOGUE.say(plot_of(AREA, table.review, None).reading(4), "en")
    assert told == {"chance": True, "score": False}


def test_of_a_rivals_marks_it_shows_only_the_turning_points(driver, monkeypatch):
    table, finish = reviewing(driver, monkeypatch, set(range(1, 9)))
    finish()
    review = table.review
    assert len(plot_of(AREA, review, None).marks) == 8
    review.measure = "score"
    kept = {*review.marked(), *review.turning_points()}
    assert set(plot_of(AREA, review, None).marks) == kept < set(range(1, 9))
