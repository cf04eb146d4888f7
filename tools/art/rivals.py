"""The three wizards who play Elements, one for each level, in every mood. Their robes take the element's colour."""

from collections.abc import Callable
from functools import partial

from tools.art.features import DEEP, FAIR, head, nose
from tools.art.moods import MOODS, Mood
from tools.art.paths import oval, star
from tools.art.portraits import portrait
from tools.art.sketch import INK, SHADE, WHITE, Sketch
from tools.art.wizard import GOLD, master

SIDE = 288
VIEW = (4, -4, 96, 96)
LEATHER, WOOL = "#6c4028", "#ead8b0"


def apprentice(s: Sketch, mood: Mood) -> None:
    """Young and freckled, under a patched hat that is too big."""
    hair, sheen = "#b8642a", "#f4b060"
    with s.form("M38 73L22 81Q13 86 11 110H91Q89 86 80 81L63 73Z", s.paint, 6):
        s.brush("24 90 27 98 26 110, 78 90 75 98 76 110", SHADE, 2, 0.5)
    with s.form("M42 58V76H60V58Z", FAIR.base):
        s.fill("M40 56V66Q50 76 62 74V56Z", FAIR.shade, 0.6, 0.3)
    with s.form("M55 80L67 78Q72 92 69 108L57 106Q60 94 55 80Z", WOOL, 2.5):
        s.line("M56 90L71 87M57 98L71 96", s.paint, 3)
    with s.form("M35 69Q51 78 65 69Q71 76 67 83Q51 92 34 82Q31 75 35 69Z", WOOL, 3):
        s.line("M40 70L38 86M51 73V90M62 70L63 87", s.paint, 3.2)
        s.brush("34 75 50 85 68 76", SHADE, 1.2, 0.45)
    s.shape("M30 30L20 46L26 45L22 55L29 52L30 62L37 57L66 58L72 60L72 52L79 53L75 45L80 44L72 28Z", hair, 2.5)
    fringe = "M30 46L29 24H73L72 44L68 33L65 35L61 29L55 36L54 30L46 35L45 31L38 38L36 48L34 42Z"
    head(s, FAIR, "Q69 44 70.4 51Q70 59 65.4 65Q61 71.4 55.4 71.4Q46 70.6 39.4 63Q34 57 32 42", fringe, 0.34)
    mood.eyes(s, FAIR, "#3c9c58", 1.25)
    nose(s, FAIR, 0.9, 0.84)
    mood.mouth(s, FAIR)
    freckles = ((41, 52), (44, 53.6), (46.6, 51.6), (43.4, 50.6), (40.6, 54.6), (63.4, 52), (66, 53.4), (66.6, 51))
    s.fill("".join(oval(x, y, 0.5) for x, y in freckles), "#b05830", 0.8)
    with s.form(fringe, hair, 1.6):
        s.brush("42 26 37 33 33 40, 52 26 50 30 47 33, 62 25 58 30 56 33, 68 26 70 32 71 38", sheen, 1.3, 0.85)
    mood.brows(s, "#7c3814", 1.7)
    with s.moved("rotate(-9 50 28)"):
        s.shape("M9 33Q16 21 50 18Q82 18 93 30Q86 35 76 30Q52 22 30 31Q17 39 9 33Z", s.paint, 2.4)
        with s.form("M28 24Q33 8 45 0Q62 -8 78 2Q85 8 87 17Q78 9 69 9Q72 16 74 23Q52 16 28 24Z", s.paint, 4):
            s.brush("69 9 62 6 55 7, 70 15 63 11 57 13", SHADE, 1.8, 0.55)
            s.brush("34 15 40 4 54 -1", WHITE, 2, 0.3)
            s.shape("M26 19Q52 10 76 18V26H26Z", LEATHER, 1.5)
            s.shape("M41 5L49 3L51 10L43 12Z", WOOL, 1, 0.3)
            s.line("M43 3.4l.8 2.4M47 2.4l.8 2.4M45 10.4l.8 2.4M49 9.4l.8 2.4", INK, 0.5)
        s.shape(star(87, 20, 5, 2.3, 5), GOLD, 1, 0.4)


def _staff(s: Sketch) -> None:
    s.fill(oval(86, 36, 7, 11), "#ffd070", 0.55, 2.5)
    with s.form("M83 110L84 52Q77 46 79 37L83 45H89L93 36Q95 47 88.6 52L88 110Z", LEATHER, 1.6):
        s.line("M82 58l8 2M82 62l8 2M82 66l8 2", WOOL, 1.4)
    with s.form("M86 24L91 34L88.6 45H83.4L81 34Z", "#ffc850", 1.5):
        s.fill("M86 24L85.6 45H83.4L81 34Z", WHITE, 0.55)


def journeyman(s: Sketch, mood: Mood) -> None:
    """A traveller with a short beard, a hood and a staff."""
    hair, sheen = "#24161e", "#6c4c58"
    with s.form("M34 68L14 80Q4 86 2 110H98Q96 86 86 80L68 68Z", s.paint, 6):
        s.brush("20 86 25 96 23 110, 80 86 76 96 78 110", SHADE, 2.4, 0.5)
        s.shape("M44 80L38 110H68L62 80Z", LEATHER, 3)
        s.line("M44 82L38 110M62 82L68 110", GOLD, 1.8)
    with s.form("M47 1Q20 10 17 46Q13 64 22 74Q36 84 53 85Q70 83 80 72Q85 60 80 42Q76 10 47 1Z", s.paint, 5):
        s.brush("41 8 22 20 21 50", WHITE, 2.6, 0.3)
        s.brush("20 56 19 68 34 78, 46 4 48 9 52 13", SHADE, 2, 0.5)
    opening = "M53 13Q28 22 26 48Q26 70 53 82Q77 68 76 46Q74 22 53 13Z"
    with s.form(opening, s.paint):
        s.fill(opening, SHADE, 0.5)
        s.shape("M41 58V74L53 84L62 74V58Z", DEEP.shade)
        fringe = "M33 44Q28 20 52 14Q74 18 70 38Q66 27 54 26Q42 26 37.6 36L36.4 46Z"
        head(s, DEEP, "Q69.4 44 70.4 50Q70 60 65.6 67Q61.6 74 55.4 74Q45 72.6 39 64Q34 57 32 42", fringe, 0.1)
        beard = (
            "M34 46L37 45Q37.6 60 46 68Q51 71.6 55.6 69.6Q60 71 63.6 67Q68.6 61 70.4 52Q72 63 66.6 71Q62 78 55.6 80"
            "Q45 76 39 67Q33.4 59 34 46Z"
        )
        with s.form(beard, hair, 1.5, edge=0.2):
            s.brush("37 58 39 64 44 69, 47 72 50 75 54 77, 58 77 62 74 66 68", sheen, 1, 0.8)
        s.shape(fringe, hair, 1.2, 0.2)
        mood.eyes(s, DEEP, "#e0a030", 1)
        nose(s, DEEP, 1.1, 0.98)
        with s.moved("translate(8.3 9.6) scale(.85)"):
            mood.mouth(s, DEEP)
        mood.brows(s, INK, 2.5)
    s.line(opening, INK, 3.2, 0.8)
    s.line(opening, GOLD, 2)
    s.shape(oval(53, 84, 4.6), GOLD, 1.4)
    s.shape(oval(53, 84, 2.4), "#48d0ff", 1, 0.3)
    _staff(s)


def _posed(draw: Callable[[Sketch, Mood], None], mood: Mood, s: Sketch) -> None:
    with s.moved(f"rotate({mood.tilt} 52 80)"):
        draw(s, mood)


RECIPES = {
    f"rivals/{level}_{name}.webp": partial(portrait, partial(_posed, draw, mood), SIDE, VIEW)
    for level, draw in (("aprendiz", apprentice), ("journeyman", journeyman), ("maestro", master))
    for name, mood in MOODS.items()
}
