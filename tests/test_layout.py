"""Every screen, in both languages and at three sizes: readable, whole, and within reach of the keyboard."""

import gc
import os
import weakref
from itertools import combinations

import pygame
import pytest
from screens import SCREENS

from ui import sprites
from ui.kit import typeset
from ui.kit.layout import columns

SIZES = ((1024, 640), (1920, 1080), (2560, 1080))


def clipped(frame):
    for written in frame.written:
        if written.block.cut or not frame.rect.inflate(2, 2).contains(written.rect):
            yield f"clipped: {written.block.lines}"
        if not written.block.whole_words and not any(os.sep in line for line in written.block.lines):
            yield f"a word is broken: {written.block.lines}"
        if written.block.size < 12:
            yield f"under 12 px: {written.block.lines}"


def overlapping(frame):
    def ink(written):
        return written.rect.inflate(-1, -0.4 * written.block.size / frame.scale)

    for one, other in combinations((written for written in frame.written if written.rect.h > 8), 2):
        if one.layer == other.layer and ink(one).colliderect(ink(other)):
            yield f"overlap: {one.block.lines} and {other.block.lines}"


def without_glyphs(frame):
    for written in frame.written:
        typeface = typeset.font(written.face, written.block.size)
        missing = typeface.render("\U0010fffd", "white")
        for letter in set("".join(written.block.lines)) - set(" "):
            if not letter.isascii() and _pixels(typeface.render(letter, "white")) == _pixels(missing):
                yield f"no glyph for {letter!r}: {written.block.lines}"


def _pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def _luminance(colour):
    channels = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalize()[:3]
    )
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


def faint(d, monkeypatch):
    """Draws the frame without its letters, and compares each text's colour with what lies behind it."""
    with monkeypatch.context() as patch:
        patch.setattr(typeset, "render", lambda *_: sprites.blank((1, 1)))
        d.app.notice = None
        d.post(pygame.WINDOWLEAVE)
        d.redraw()
    frame = d.app.frame
    top = max(written.layer for written in frame.written)
    for written in frame.written:
        for part in columns(written.rect.inflate(0, -5), 3, 0) if written.layer == top and written.rect.h > 8 else ():
            area = pygame.Rect([side * frame.scale for side in part])
            behind = pygame.transform.average_color(d.app.window.surface, area)[:3]
            dark, light = sorted(_luminance(colour) + 0.05 for colour in (behind, written.colour))
            if area.w and light / dark < 4.5:
                yield f"contrast {light / dark:.1f}: {written.block.lines}"


def out_of_reach(d):
    """Tabs round the screen. Nothing is drawn meanwhile, so that a scrolling list stays as it is."""
    keyboard, reached = d.app.input, set()
    for _ in range(len(d.controls) + 1):
        keyboard.key(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0), 0)
        reached.add(keyboard.hot.key)
    for key, control in d.controls.items():
        if key not in reached or not (control.action or control.handle):
            yield f"no keyboard for {key}"
        if not control.clip and not d.app.frame.rect.contains(control.rect):
            yield f"off the window: {key}"


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, driver, monkeypatch):
    SCREENS[name](driver)
    faults, first_frame = set(), weakref.ref(driver.app.frame)
    for size in SIZES:
        driver.resize(size)
        for language in ("es", "en"):
            driver.app.language = language
            driver.redraw()
            frame = driver.app.frame
            assert frame.pixels == size and frame.written
            faults |= {(size, f) for check in (clipped, overlapping, without_glyphs) for f in check(frame)}
    driver.resize(SIZES[0])
    faults |= {*faint(driver, monkeypatch), *out_of_reach(driver)}
    assert not faults, "\n".join(sorted(map(str, faults)))
    gc.collect()
    assert first_frame() is None, "something keeps the frames that were drawn"


def test_the_checks_see_faults(driver, monkeypatch):
    def draw(c):
        c.rule(c.rect, "#777777")
        c.text("far too many words for this", pygame.FRect(10, 10, 60, 16))
        c.text("over 漢", pygame.FRect(20, 12, 200, 16), colour="#888888")

    monkeypatch.setattr(driver.scene, "draw", draw)
    driver.redraw()
    assert all(list(check(driver.app.frame)) for check in (clipped, overlapping, without_glyphs))
    assert list(faint(driver, monkeypatch))


@pytest.mark.parametrize("figure", ["2.", "(+3)", "e6.", "up"])
def test_a_closing_figure_or_little_word_never_stands_alone_on_its_line(driver, figure):
    face, text = driver.app.frame.theme.body, f"Kraken Trench appears on stack {figure}"
    for width in range(70, 240, 3):
        lines = typeset.fit(text, face, 14, 14, width, 500).lines
        assert " ".join(lines) == text
        assert lines[-1] != figure


def test_a_figure_keeps_its_unit_on_its_line(driver):
    face, text = driver.app.frame.theme.body, "Magma Forge (Ember, 3 DP; Magnet) is worth 12 PD up"
    for width in range(70, 340, 3):
        lines = typeset.fit(text, face, 14, 14, width, 500).lines
        assert " ".join(lines) == text and not any(line.startswith(("DP", "PD")) for line in lines)


def test_a_name_too_wide_for_its_box_is_broken_between_its_parts(driver):
    face = driver.app.frame.theme.bold
    width = typeset.font(face, 12).width("MyCarefulTurtleBo")
    assert typeset.fit("MyCarefulTurtleBot", face, 12, 12, width, 40).lines == ("MyCarefulTurtle", "Bot")
