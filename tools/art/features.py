"""A face in three-quarter view, feature by feature, for a drawing 100 units square."""

from dataclasses import dataclass

from tools.art.paths import oval
from tools.art.sketch import INK, SHADE, WHITE, Sketch


@dataclass(frozen=True)
class Skin:
    base: str
    shade: str
    light: str
    line: str


PALE = Skin("#efb996", "#a8504c", "#ffe6cc", "#7a3830")
DEEP = Skin("#96583a", "#401824", "#dc9c6c", "#34141a")
TANNED = Skin("#cf8c5c", "#7a302c", "#f8c898", "#58241c")
FAIR = Skin("#fbcdae", "#c05c58", "#fff0e0", "#8c4038")
GOLDEN = Skin("#ecbf92", "#a05844", "#ffe8c4", "#70382c")


def head(s: Sketch, skin: Skin, jaw: str, fringe: str = "", blush: float = 0.2) -> None:
    """`jaw` runs from the far temple to the near ear; `fringe` is what casts a shadow on the brow."""
    with s.form(f"M32 42C29 12 71 12 69.5 39{jaw}Z", skin.base):
        s.fill(
            "M64 16Q67 30 65.5 38Q64 42 66 46Q68 51 64 56Q62 62 62 67Q58 73 44 69L50 80H80V16Z", skin.shade, 0.5, 0.5
        )
        s.fill("M28 30L37 36Q35 48 39 55Q40 62 45 69L28 70Z", skin.shade, 0.22, 1.2)
        s.fill(oval(49, 30, 9, 4.5) + oval(44, 50.5, 4.5, 2) + oval(55, 68, 3, 1.4), skin.light, 0.65, 1.4)
        s.fill(oval(43, 54, 5, 3.2) + oval(65, 53.5, 3, 3), "#e83c48", blush, 1.8)
        s.fill("M40 42Q46 37 52.5 40L52 45Q46 41 40 45ZM57 40Q62 37 68 40V45Q62 42 58 47Z", skin.shade, 0.38, 0.6)
        with s.moved("translate(.5 2.6)"):
            s.fill(fringe, skin.shade, 0.55)
    with s.form("M34.5 45C31 39 27 42 28.4 48Q30 56 35 55", skin.base):
        s.brush("33 47 29 41 30 50 33.5 52", skin.shade, 1.7, 0.75)


def eyes(
    s: Sketch, skin: Skin, iris: str, wide: float = 1, lashes: bool = False, gaze: tuple[float, float] = (0, 0)
) -> None:
    for x, across, ahead in ((46, 1, 0), (62.3, -0.8, 0.7)):
        look, down = ahead + gaze[0] / across, gaze[1]
        with s.moved(f"translate({x} 44.6) scale({across} 1)"):
            lid = f"M-4.6 0C-3 {-3.6 * wide} 2.6 {-3.8 * wide} 4.3 .9"
            with s.form(f"{lid}Q-1.5 {3.6 * wide} -4.6 0Z", "#fbf4f0", edge=0.1):
                s.fill(oval(look, down - 0.3, 2.45), INK)
                s.fill(oval(look, down - 0.1, 2), iris)
                s.fill(oval(look, down - 0.4, 1.15), INK)
                s.line(lid, SHADE, 2.4, 0.3)
            s.line(lid, INK, 1.05 if lashes else 0.8)
            s.fill(oval(look - 0.9 * across, down - 0.9, 0.62), "#ffffff")
            s.brush(f"-4.4 -2 0 {-3.6 * wide - 2.2} 4 -1.8", skin.line, 0.45, 0.7)
            if lashes:
                s.brush("-2 -2 -4.4 0 -6.6 -2", INK, 1.3)


def nose(s: Sketch, skin: Skin, wide: float = 1, long: float = 1) -> None:
    with s.moved(f"translate(56 43) scale({wide} {long})"):
        s.fill("M.4 -1Q1 4 3.8 8.6Q5.6 12.4 1 13.4Q-2 13.4 -3.6 11.6Q2 11.8 1.8 9Q0 4 .4 -1Z", skin.shade, 0.55, 0.25)
        s.brush("1.4 4 6 11 4 12 0 12.4, -3.2 8.6 -5.6 11 -3 12", skin.line, 0.7, 0.85)
        s.brush("-3 11.3 -1.6 10.8 0 12.2", skin.line, 1)
        s.brush("-.8 1 -.4 5 .6 8", skin.light, 1.2, 0.8)
        s.fill(oval(0.5, 9.2, 1.1, 0.8), skin.light, 0.9, 0.25)


def lips(s: Sketch, skin: Skin, ink: str, full: float = 1, parted: bool = False) -> None:
    with s.moved(f"translate(55 61) scale(1 {full})"):
        s.fill(oval(0.6, 5.2, 3.4, 0.9), skin.shade, 0.45, 0.4)
        s.fill("M-7 -1.4Q-3 -.8 -.4 -1.8L1 -1.2L2.2 -1.8Q4 -1 6 -1.4Q4.6 4 .4 4Q-4.4 4 -7 -1.4Z", ink)
        if parted:
            s.shape("M-6.4 -1Q0 .6 5.4 -1Q4 2 .4 2Q-4 2 -6.4 -1Z", "#ffffff", edge=0.22)
        else:
            s.brush("-7.6 -1.8 0 2.8 6.4 -1.6", INK, 0.8, 0.85)
        s.brush("-2.2 2.6 0 3.2 2 2.7", WHITE, 0.7, 0.5)
        s.brush("-8.2 -.6 -8 -2 -6.8 -2.6", skin.line, 0.5, 0.7)
