"""What tells one wizard from another under the same hat: skin, hair, whiskers and trinkets."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.features import Skin, head, nose
from tools.art.moods import Mood
from tools.art.paths import oval
from tools.art.sketch import INK, WHITE, Sketch

BRASS = "#ffd468"
SOFT_JAW = "Q68.6 44 69.6 50Q68.8 58 64.6 64.4Q60.6 71.4 55.6 71.2Q46 70 39.8 62.4Q34 56 32 42"
FULL_JAW = "Q69.4 44 70.4 50Q70 60 65.6 67Q61.6 74 55.4 74Q45 72.6 39 64Q34 57 32 42"
CROWN = "L30 29Q37 15 52 15Q66 15 72 27"  # of every fringe: over the head, and under any hat
PARTED = f"M31 50{CROWN}L72.6 48Q70 33 56 26Q49 34 38.6 37.4Q36 42 36 51Z"

Detail = Callable[[Sketch, "Look"], None]


class Hair(NamedTuple):
    base: str
    sheen: str
    brows: str


class Cut(NamedTuple):
    behind: str
    fringe: str
    strands: str  # that catch the light
    plaits: tuple[tuple[float, float], ...] = ()  # where each hangs from, and how it leans


class Look(NamedTuple):
    skin: Skin
    hair: Hair
    cut: Cut
    iris: str
    lips: str = ""  # a woman's; she also has lashes and a softer jaw
    whiskers: Detail | None = None
    trinket: Detail | None = None


GINGER = Hair("#b8642a", "#f4b060", "#7c3814")
AUBURN = Hair("#8c2c1c", "#e07440", "#581810")
BLACK = Hair("#24161e", "#6c4c58", INK)
RAVEN = Hair("#1e2034", "#66749c", INK)
BROWN = Hair("#54321e", "#a87448", "#381c10")
FLAXEN = Hair("#e0b860", "#fff0b8", "#8c6428")
SILVER = Hair("#e6e8f4", "#8488b0", "#f8f8ff")
IRON = Hair("#8c90a4", "#e0e4f0", "#5c6078")

TOUSLED = Cut(
    "M30 30L20 46L26 45L22 55L29 52L30 62L37 57L66 58L72 60L72 52L79 53L75 45L80 44L72 28Z",
    f"M30 46{CROWN}L72 44L68 33L65 35L61 29L55 36L54 30L46 35L45 31L38 38L36 48L34 42Z",
    "42 26 37 33 33 40, 52 26 50 30 47 33, 62 25 58 30 56 33, 68 26 70 32 71 38",
)
CROPPED = Cut(
    "M30 28Q26 40 30 50H71Q75 40 72 28Z",
    "M33 44Q28 20 52 14Q74 18 70 38Q66 27 54 26Q42 26 37.6 36L36.4 46Z",
    "35 36 37 25 48 20, 56 19 65 22 68 30",
)
BOB = Cut(
    "M29 26Q18 50 23 67Q34 72 44 68H66Q74 70 79 64Q82 46 73 26Z",
    f"M36.6 62Q28 64 26 58{CROWN}L74 54Q70 44 68.4 33.6Q54 30.6 39 33.6Q35.6 46 36.6 62Z",
    "33 30 29 44 31 58, 45 22 43 27 43 32, 54 22 54 26 54 31, 63 22 65 27 65 31",
)
FLOWING = Cut(
    "M31 30Q20 54 24 70L21 82Q28 80 31 76L32 86L44 72H64L72 84L74 76Q78 80 83 80Q78 70 79 60Q78 44 72 30Z",
    PARTED,
    "53 25 45 31 36 35, 33 32 31 40 33 47, 60 25 68 31 71 41",
)
PLAITS = Cut("M30 26Q23 44 27 60H74Q78 44 73 26Z", PARTED, FLOWING.strands, ((29, -1), (73, 1)))
PLAIT = PLAITS._replace(plaits=((32, 0.4),))
CURLS = Cut(
    "".join(oval(x, y, 7) for x, y in ((28, 32), (23, 41), (22, 51), (27, 60), (74, 31), (78, 40), (78, 50), (73, 59)))
    + oval(51, 44, 25, 18),
    "".join(oval(x, y, 4.6) for x, y in ((32, 39), (35, 31), (41, 27), (48, 26), (55, 26), (62, 26), (68, 29)))
    + f"M32 30{CROWN}Z",
    "30 39 31 35 34 36, 34 31 36 28 39 30, 45 27 48 24 51 27, 53 27 55 24 58 27, 60 27 63 24 66 28",
)


def hair_behind(s: Sketch, look: Look) -> None:
    with s.form(look.cut.behind, look.hair.base, 2.5):
        s.fill(oval(52, 52, 22, 24), INK, 0.3, 2)
        s.brush("28 44 23 58 26 74, 75 44 77 58 78 74", look.hair.sheen, 1.2, 0.6)


def face(s: Sketch, look: Look, mood: Mood, eyes: float, nose_size: float, blush: float) -> None:
    """With its fringe, but no brows: those may have to go over a hat."""
    skin, cut = look.skin, look.cut
    head(s, skin, SOFT_JAW if look.lips else FULL_JAW, cut.fringe, blush)
    mood.eyes(s, skin, look.iris, eyes, lashes=bool(look.lips))
    slender = 0.86 if look.lips else 1
    if look.whiskers:
        look.whiskers(s, look)
    with s.moved("translate(5.5 6) scale(.9)"):
        mood.mouth(s, skin, look.lips)
    nose(s, skin, slender * nose_size, 0.5 + 0.44 * nose_size)
    with s.form(cut.fringe, look.hair.base, 1.6):
        s.brush(cut.strands, look.hair.sheen, 1.3, 0.85)
    if look.trinket:
        look.trinket(s, look)


def plaits(s: Sketch, look: Look) -> None:
    for x, lean in look.cut.plaits:
        for link in range(6, -1, -1):
            place = f"translate({x + lean * link + 1.6 * (link % 2)} {60 + 5 * link})"
            with s.moved(f"{place} rotate({35 if link % 2 else -20})"):
                s.shape("M0 -5.6C6 -3 5 3 0 6C-5 3 -6 -3 0 -5.6Z", look.hair.base, 1.8)
                s.brush("-1 -4 -3 0 -.6 4", look.hair.sheen, 1.1)


def _hairy(s: Sketch, look: Look, outline: str, strands: str) -> None:
    with s.form(outline, look.hair.base, 1.5, edge=0.25):
        s.brush(strands, look.hair.sheen, 1, 0.8)


def chin_beard(s: Sketch, look: Look) -> None:
    outline = (
        "M34 46L37 45Q37.6 60 46 68Q51 71.6 55.6 69.6Q60 71 63.6 67Q68.6 61 70.4 52Q72 63 66.6 71Q62 78 55.6 80"
        "Q45 76 39 67Q33.4 59 34 46Z"
    )
    _hairy(s, look, outline, "37 58 39 64 44 69, 47 72 50 75 54 77, 58 77 62 74 66 68")


def goatee(s: Sketch, look: Look) -> None:
    """Under a curled moustache."""
    _hairy(s, look, "M50 69Q55.6 70.6 61 68.6Q61 77 55 83Q50 77 50 69Z", "53 71 53 76 55 80, 58 71 58 75 56 79")
    outline = (
        "M56 56.6Q50 54.6 46 58Q43 59 41.6 55Q41 62 47 61Q53 60.6 56 58.6Q60 60.6 65 60.6Q71 61 70 55Q68 59 65 57.6"
    )
    _hairy(s, look, f"{outline}Q61 54.6 56 56.6Z", "54 57.4 49 57.6 45 60, 58 57.4 63 57.6 67 59.6")


def full_beard(s: Sketch, look: Look) -> None:
    outline = (
        "M33 42L37.6 41Q37 51 42 55Q47 57.6 51 56.4Q57 55 62 56.2Q68 56.6 70.6 48Q75 60 72 71Q70 82 64 86L62 84L56 89"
        "L53 86L48 87Q38 80 34 68Q32 56 33 42Z"
    )
    strands = "36 54 36 62 40 70, 41 62 41 71 45 79, 48 72 49 79 52 84, 56 73 57 80 56 86, 64 70 65 77 62 82"
    _hairy(s, look, outline, strands)
    s.fill(oval(55.2, 63.4, 7.6, 4.4), look.skin.base)


def freckles(s: Sketch, look: Look) -> None:
    spots = ((41, 52), (44, 53.6), (46.6, 51.6), (43.4, 50.6), (40.6, 54.6), (63.4, 52), (66, 53.4), (66.6, 51))
    s.fill("".join(oval(x, y, 0.5) for x, y in spots), look.skin.line, 0.65)


def spectacles(s: Sketch, look: Look) -> None:
    frame = f"{oval(45.8, 45, 6.8, 6.2)}{oval(63.4, 45, 6, 6.2)}M52.6 44Q54.8 42.4 57 44M39 44L33 42.6"
    s.fill(oval(45.8, 45, 6.8, 6.2) + oval(63.4, 45, 6, 6.2), WHITE, 0.14)
    s.line(frame, INK, 1.7, 0.8)
    s.line(frame, BRASS, 0.9)


def earring(s: Sketch, look: Look) -> None:
    s.line(oval(32.4, 59.6, 3.2, 4.6), INK, 2.2)
    s.line(oval(32.4, 59.6, 3.2, 4.6), BRASS, 1.3)


def scar(s: Sketch, look: Look) -> None:
    s.brush("44 49 42.6 54 41 59", look.skin.shade, 1.6, 0.8)
    s.line("M41.6 51.4l3.2 1M40.6 55l3 1", look.skin.line, 0.5, 0.8)


def gem(s: Sketch, look: Look) -> None:
    """On the brow."""
    s.shape("M55.4 29.6L57.6 33L55.4 36.6L53.2 33Z", "#48d0ff", 1, 0.4)
