"""The old wizard, who stands on the title of Elements and plays as its Maestro."""

from tools.art.features import PALE, head, nose
from tools.art.moods import MOODS, Mood
from tools.art.paths import oval, star
from tools.art.sketch import INK, SHADE, WHITE, Sketch

GOLD = "#e8b452"
SILVER, GREY = "#e6e8f4", "#8488b0"
BRIM = "M6 38Q24 24 50 23Q78 21 98 32Q84 38 70 34Q52 29 32 38Q18 43 6 38Z"


def _arm(s: Sketch) -> None:
    """Held out to the left, with its palm up."""
    with s.form("M26 78Q8 82 2 98L-4 108L-20 98Q-26 122 -12 150H30Z", s.paint, 4):
        s.brush(
            "-3 108 2 122 -2 146, -12 108 -12 124 -6 142, 12 94 14 112 8 134, 20 92 25 116 20 146", SHADE, 3.4, 0.55
        )
        s.brush("20 82 8 86 4 100, -6 112 -5 124 -5 134, 8 102 9 112 6 122", WHITE, 1.8, 0.25)
    s.shape("M-19 97C-29 100 -26 130 -14 146C-12 130 -12 106 -19 97Z", "#30102c", edge=1.6)
    s.line("M-19 97C-29 100 -26 130 -14 146C-12 130 -12 106 -19 97Z", GOLD, 2)
    with s.moved("translate(-24 104) rotate(12) scale(.92)"):
        for finger in (
            "M-9 0L-15 -5L-16 -11",
            "M-11 1L-19 -3L-21.5 -10",
            "M-11 3L-22 .5L-26 -6.5",
            "M-10 5L-22 5L-28 0",
        ):
            s.line(finger, INK, 4.7)
            s.line(finger, PALE.base, 3.6)
        palm = "M11 1L0 -1Q-2 -4 -2 -8L-4 -13Q-7 -15 -7.5 -11.5L-7 -6L-9 -2.5Q-15 -1 -15.5 6Q-8 10 -1 8L13 10.6Z"
        s.line(palm, INK, 1)
        s.line("M-11 0L-14 -4M-12 1L-18 -2.5M-12 3L-20 1M-12 5H-20", PALE.base, 3.4)
        s.fill(palm, PALE.base)
        s.brush("8 8.6 -6 7 -14 8 -23 5.6", PALE.shade, 3, 0.55)
        s.brush("-7 -4 -6 2 -1 3, -10 -1 -10 2 -12 4", PALE.line, 0.6, 0.7)
    s.shape("M-20 97C-14.6 106 -14.6 130 -15 146L-10.6 146C-9 128 -9 108 -14.6 99.6Z", GOLD, 1.2)


def wizard(s: Sketch) -> None:
    for side in ("", "translate(104 0) scale(-1 1)"):
        with s.moved(f"{side} rotate(13 22 84)"):
            _arm(s)
    master(s, MOODS["calm"])


def robes(s: Sketch) -> None:
    with s.form("M36 70L20 80Q20 110 16 150H88Q84 110 84 80L68 70Z", s.paint, 6):
        s.shape("M38 80L34 150H70L66 80Z", "#6c1c3c", 4)
        s.line("M37 80L32 150M67 80L72 150", GOLD, 2.6)
    mantle = "M34 62L26 72Q10 76 3 92Q20 104 38 100L52 84L66 100Q84 104 101 92Q94 76 78 72L70 62Z"
    with s.moved("translate(0 3)"):
        s.fill(mantle, SHADE, 0.6, 1.2)
    with s.form(mantle, s.paint, 3):
        s.fill(mantle, WHITE, 0.08)
        s.line("M3 90Q20 102 38 98M101 90Q84 102 66 98", GOLD, 2.4)
        s.fill(
            "".join(star(x, y, 3, 1, 4) for x, y in ((15, 87), (25, 91), (24, 81), (89, 87), (79, 91), (80, 81))), GOLD
        )


def master(s: Sketch, mood: Mood) -> None:
    robes(s)
    with s.form(
        "M31 32Q20 54 24 70L21 82Q28 80 31 76L32 86L44 72H64L72 84L74 76Q78 80 83 80Q78 70 79 60Q78 44 72 32Z",
        SILVER,
        3,
    ):
        s.fill(oval(52, 52, 22, 26), GREY, 0.9, 2)
        s.brush("29 46 24 62 27 76, 33 56 30 68 34 80, 75 46 75 62 78 76", GREY, 1.2)
    head(s, PALE, "Q69 44 70 50Q69 70 55 74Q36 70 32 42", BRIM)
    s.fill(oval(52, 34, 20, 6), SHADE, 0.45, 2.4)
    mood.eyes(s, PALE, "#38b8f0", 0.82)
    s.brush("41 48 46 50.6 51 47.6, 59.5 48 63 50 67 47.6, 54 37 54.6 39 54.4 42", PALE.line, 0.6, 0.7)
    beard = (
        "M34 46Q38 56 46 57L56 55L64 57Q69 55 70.4 48Q76 66 71 82L73 84Q68 96 64 101L63 98Q62 114 50 124Q53 116 50 110"
        "L48 113Q41 102 41 92L38 94Q31 74 34 46Z"
    )
    with s.form(beard, SILVER, 3.5):
        s.brush(
            "37 60 36 74 41 88, 44 70 42 86 49 104, 51 72 49 92 56 100 54 116, 58 72 62 84 58 100, 66 68 68 80 64 94",
            GREY,
            1.4,
            0.85,
        )
    with s.moved("translate(-4.6 -2) scale(1.1)"):
        mood.mouth(s, PALE)
    with s.form("M56 57C47 54 43 64 39 74Q51 70 56.4 61.6Q61 70 70 73C68 64 65 54 56 57Z", "#f8f8ff", 1.4, edge=0.35):
        s.brush("54 59 48 62 43 70, 58 59 63 63 67 70", GREY, 0.7)
    nose(s, PALE, 1.1, 1.1)
    s.shape(BRIM, s.paint, 2.4)
    with s.moved(mood.near_brow):
        s.shape("M53 41Q50 36.4 44 36.6L36 35.6L38 38.4L35 40Q44 39.6 53 41Z", "#f8f8ff", 1, 0.35)
    with s.moved(mood.far_brow):
        s.shape("M57.6 40.6Q60 36 66 35.8L74 34.6L72 37.4L75 39Q66 38.6 57.6 40.6Z", "#f8f8ff", 1, 0.35)
    crown_of_the_hat(s)


def crown_of_the_hat(s: Sketch) -> None:
    with s.form("M29 28Q38 10 43 -6Q48 -20 62 -21Q74 -18 82 -6Q72 -11 63 -9Q64 10 74 26Q52 20 29 28Z", s.paint, 5):
        s.brush("62 -9 54 -8 47 -2, 64 3 56 1 48 7", SHADE, 2, 0.55)
        s.brush("36 18 44 0 46 -14 58 -18", WHITE, 2, 0.25)
        s.shape("M28 21Q52 12 74 19V30H28Z", GOLD, 1.5)
        s.fill(star(50, 9, 3.4, 1.1, 4) + star(54, -12, 2.2, 0.8, 4) + star(59, 7, 1.8, 0.7, 4), GOLD)
    s.shape(oval(55, 19.6, 3.4, 4), "#48d0ff", 1.4)
