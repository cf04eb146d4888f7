"""Expressions that fit any face made of `features`."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from tools.art import features
from tools.art.features import Skin
from tools.art.paths import oval
from tools.art.sketch import INK, WHITE, Sketch

THROAT, TONGUE = "#581420", "#e0686c"


@dataclass(frozen=True)
class Mood:
    draw_mouth: Callable[[Sketch, Skin, str], None]
    lids: float = 1  # how far the eyes open
    gaze: tuple[float, float] = (0, 0)
    near_brow: str = ""  # each is a transform
    far_brow: str = ""
    tilt: float = 0  # of the whole sitter, in degrees

    def mouth(self, s: Sketch, skin: Skin, lips: str = "") -> None:
        """`lips` is the colour of painted ones."""
        self.draw_mouth(s, skin, lips)

    def eyes(self, s: Sketch, skin: Skin, iris: str, wide: float, lashes: bool = False) -> None:
        features.eyes(s, skin, iris, wide * self.lids, lashes, self.gaze)

    def brows(self, s: Sketch, ink: str, width: float) -> None:
        with s.moved(self.near_brow):
            s.brush("52 39 45 35.4 39.6 39", ink, width)
        with s.moved(self.far_brow):
            s.brush("58.4 38.6 64 35 68.6 38.4", ink, width)


def _smile(s: Sketch, skin: Skin, lips: str) -> None:
    if lips:
        s.fill(
            "M47.6 60Q52 60.6 54.4 59.6L55.6 60.2L56.8 59.6Q59 60.6 62.6 59.8Q61 66.6 55.4 66.6Q49.6 66.6 47.6 60Z",
            lips,
        )
    s.brush("50 63.4 55.6 67 61 63.2", "#b8505c", 2.2, 0.7)
    s.brush("47.6 60 55.4 65.4 62.6 59.8", INK, 1.1)
    s.brush("46.8 61.4 47 59.6 48.6 59", skin.line, 0.6, 0.8)


def _pursed(s: Sketch, skin: Skin, lips: str) -> None:
    if lips:
        s.fill("M48.6 63.4Q51 59.4 54.6 60.4Q57 59 60.4 61Q59 66.6 54.4 66.4Q50.4 66.4 48.6 63.4Z", lips)
    s.brush("50 64.4 54 65.2 58 63.6", "#b8505c", 2.2, 0.7)
    s.brush("48.6 63.4 53 61.6 56 63 60.4 61", INK, 1.2)
    s.brush("60.4 59.4 61.8 60.6 61.6 62.4", skin.line, 0.6, 0.8)


def _open(s: Sketch, outline: str, lips: str) -> AbstractContextManager[None]:
    if lips:
        s.line(outline, lips, 2.6)
    return s.form(outline, THROAT, edge=0.35)


def _grin(s: Sketch, skin: Skin, lips: str) -> None:
    with _open(s, "M46 58.6Q55 61.6 64 58.4Q62.6 68.4 55.4 68.6Q48 68.4 46 58.6Z", lips):
        s.fill(oval(55.4, 68.6, 4.6, 2.8), TONGUE)
        s.fill("M45 57H65V61Q55 65.6 45 61Z", WHITE)
    s.brush("44.8 60 45 57.6 47 56.8, 63.4 56.8 65 57.6 65.2 59.6", skin.line, 0.6, 0.8)


def _gasp(s: Sketch, skin: Skin, lips: str) -> None:
    with _open(s, "M49 66.6Q49.6 59.6 55.4 59.8Q61 59.6 61.4 66.4Q55.4 65 49 66.6Z", lips):
        s.fill(oval(55.4, 66.4, 4, 2), TONGUE)
        s.fill("M48 58H62V61Q55 62.4 48 61Z", WHITE)
    s.brush("52 68.6 55.4 67.8 58.6 68.6", skin.line, 0.7, 0.7)


MOODS = {
    "calm": Mood(_smile),
    "thinking": Mood(_pursed, 0.9, (-2, 0.5), "translate(0 1.2) rotate(13 46 38)", "translate(0 -2.4)", -4),
    "pleased": Mood(_grin, 0.75, (0, 0), "translate(0 -2) rotate(-9 46 38)", "translate(0 -2) rotate(9 63 38)", 3),
    "upset": Mood(_gasp, 1.3, (0, 0), "translate(0 -2) rotate(-20 46 38)", "translate(0 -2) rotate(20 63 38)", -2),
}
