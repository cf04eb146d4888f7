"""The wizard of a human seat. The hood hides all but the eyes, so that anyone may be under it."""

from tools.art.moods import Mood
from tools.art.paths import oval, star
from tools.art.sketch import INK, SHADE, WHITE, Sketch
from tools.art.wizard import GOLD

DARK, EYE, GLOW = "#0c0818", "#fff2b8", "#ffb838"
CLOAK = "M34 66L13 79Q3 86 1 110H99Q97 86 87 79L68 66Z"
HOOD = "M36 -1Q43 1 50 2Q78 9 83 42Q87 60 80 71Q70 82 53 84Q35 83 23 73Q14 62 19 42Q23 22 35 12Q39 6 36 -1Z"
OPENING = "M54 18Q31 26 28 49Q29 67 54 76Q76 66 76 47Q74 26 54 18Z"
SMILING = 0.8  # lids that open less than this
MUFFLER = "M27 60Q53 69 78 58Q82 68 76 76Q54 90 29 77Q23 69 27 60Z"


def challenger(s: Sketch, mood: Mood) -> None:
    with s.form(CLOAK, s.paint, 6):
        s.brush("19 87 24 97 22 110, 81 87 77 97 79 110", SHADE, 2.4, 0.5)
        s.line("M5 93Q22 100 40 88M95 93Q82 100 66 88", GOLD, 2)
        s.shape("M48 82L42 110H65L59 82Z", DARK, 2)
    with s.form(HOOD, s.paint, 5):
        s.brush("40 12 25 25 22 50", WHITE, 2.6, 0.3)
        s.brush("39 4 46 9 46 17, 21 55 20 64 27 73", SHADE, 2, 0.5)
    with s.form(OPENING, DARK):
        _eyes(s, mood)
    s.line(OPENING, INK, 4, 0.8)
    s.line(OPENING, GOLD, 2.6)
    with s.form(MUFFLER, s.paint, 3.5):
        s.brush("29 67 53 76 77 65, 33 74 53 82 73 73", SHADE, 1.6, 0.5)
        s.brush("30 62 40 66 52 67", WHITE, 1.4, 0.35)
    s.shape(star(54, 15, 6.4, 2.6, 4), GOLD, 1, 0.4)
    s.shape(oval(53.5, 86, 5), GOLD, 1.4)
    s.shape(oval(53.5, 86, 2.7), EYE, 1, 0.3)


def _eyes(s: Sketch, mood: Mood) -> None:
    """Brows and cheeks are the hood's own dark, and show only by what they cover."""
    y, eyes = 47 + 1.6 * mood.gaze[1], {45 + mood.gaze[0]: mood.near_brow, 63 + mood.gaze[0]: mood.far_brow}
    for x, brow in eyes.items():
        s.fill(oval(x, y, 4.2, 5.6 * mood.lids), EYE)
        if mood.lids < SMILING:
            s.fill(oval(x, y + 3.6, 4.6, 4.2), DARK)
        with s.moved(brow):
            s.fill(f"M{x - 8} 30H{x + 8}V41.8H{x - 8}Z", DARK)
    s.fill(oval(54, 48, 19, 10), GLOW, 0.16, 4)
    for x in eyes:
        s.fill(oval(x, y, 5.5, 6), GLOW, 0.36, 2.2)
