"""Painting only what changed gives the picture that painting everything would."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from screens.staging import humans, moves_of

from ui.kit import brushes
from ui.kit.painter import Painter
from ui.kit.steady import steady
from ui.scenes.scene import Scene

SIZE = (160, 120)
GROUND = ((0, 0, *SIZE), None, brushes.flat, ("#202020",))
boxes = st.tuples(st.integers(0, 165), st.integers(0, 125), st.integers(1, 60), st.integers(1, 60))
colours = st.sampled_from(["#ff000080", "#00ff0080", "#0000ffff"])
strokes = st.tuples(
    boxes, st.none() | boxes, st.just(brushes.rounded), st.tuples(st.just(3), colours, st.none(), st.just(1))
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted_whole(like, frame):
    surface = pygame.Surface(like.size, 0, like)
    Painter().paint(surface, frame)
    return pixels(surface)


@given(st.data(), st.lists(strokes, min_size=1, max_size=30))
def test_strokes_may_come_go_repeat_and_change_places(data, stock):
    surface, painter = pygame.Surface(SIZE), Painter()
    for frame in data.draw(st.lists(st.lists(st.sampled_from(stock), max_size=30), min_size=2, max_size=4)):
        painter.paint(surface, [GROUND, *frame])
        assert pixels(surface) == painted_whole(surface, [GROUND, *frame])


def test_only_what_changed_is_painted_until_the_window_loses_its_picture():
    surface, painter, dot = pygame.Surface(SIZE), Painter(), ((3, 4, 5, 6), None, brushes.flat, ("#ffffff",))
    assert painter.paint(surface, [GROUND]) == [surface.get_rect()]
    assert painter.paint(surface, [GROUND, dot]) == [pygame.Rect(3, 4, 5, 6)]
    assert painter.paint(surface, [GROUND, dot]) == []
    painter.forget()
    assert painter.paint(surface, [GROUND, dot]) == [surface.get_rect()]


@pytest.mark.parametrize(("game", "seats"), [("elements", "fire earth water"), ("multiuniversum", "yellow red")])
def test_animations_and_tooltips_leave_nothing_behind(driver, game, seats):
    setup = humans(game, seats)
    moves = moves_of(setup, 52)
    driver.resize((1181, 700))
    table = driver.sit(setup, moves[:40])
    driver.app.settings.speed = "normal"
    for move in moves[40:]:
        table.match.submit(move)
    frames = 0
    while table.playback.is_behind or table.playback.before:
        frames += 1
        if frames % 8 == 0:
            driver.hover(list(driver.controls)[frames % len(driver.controls)])
        driver.step(1, 0.11)
        window = driver.app.window.surface
        assert pixels(window) == painted_whole(window, driver.app.frame.strokes)
        if frames % 4 == 0:
            kept = driver.app.draw(0)
            kept.parts = {}
            assert contents(kept) == contents(driver.app.draw(0))
    assert frames > 40


def contents(frame):
    """A picture that is made anew for each frame is told by its size."""
    strokes = [(*stroke[:3], [getattr(one, "size", one) for one in stroke[3]]) for stroke in frame.strokes]
    return strokes, frame.written, frame.landmarks, frame.offer.tips, frame.offer.wholes, list(frame.offer.controls)


def test_a_steady_drawing_runs_again_only_when_its_cause_changes(driver, monkeypatch):
    runs, words = [], ["one"]

    @steady
    def label(c, rect, text):
        runs.append(text)
        c.text(text, rect)

    monkeypatch.setattr(driver.scene, "draw", lambda c: label(c, pygame.FRect(0, 0, 90, 20), words[0]))
    for change in (lambda: None, lambda: words.insert(0, "two"), lambda: driver.resize((1100, 700))):
        change()
        driver.redraw()
        driver.redraw()
        assert driver.words == words[0]
    assert runs == ["one", "two", "two"]


def test_a_clip_inside_another_keeps_within_both_and_gives_the_outer_one_back(driver):
    class Nested(Scene):
        def draw(self, c):
            c.rule(c.rect, "black")
            with c.clipped(pygame.FRect(0, 0, 100, 100)):
                with c.clipped(pygame.FRect(50, 0, 100, 50)):
                    c.rule(c.rect, "red")
                with c.clipped(pygame.FRect(300, 300, 50, 50)):
                    c.rule(c.rect, "red")
                c.rule(pygame.FRect(0, 60, 500, 500), "blue")

    driver.app.push(Nested(driver.app))
    driver.step(20)
    colours = {(75, 25): "red", (25, 25): "black", (125, 25): "black", (25, 75): "blue", (325, 325): "black"}
    assert {spot: driver.app.window.surface.get_at(spot) for spot in colours} == {
        spot: pygame.Color(colour) for spot, colour in colours.items()
    }
