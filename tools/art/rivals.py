"""The wizards who play Elements: a dress for each level, a face for each seat, in every mood.

Their robes take the element's colour.
"""

from collections.abc import Callable
from functools import partial

from tools.art import looks, wizard
from tools.art.challenger import challenger
from tools.art.features import DEEP, FAIR, GOLDEN, PALE, TANNED
from tools.art.looks import Look
from tools.art.moods import MOODS, Mood
from tools.art.paths import oval, star
from tools.art.portraits import portrait
from tools.art.sketch import INK, SHADE, WHITE, Sketch
from tools.art.wizard import GOLD

SIDE = 288
VIEW = (4, -4, 96, 96)
LEATHER, WOOL = "#6c4028", "#ead8b0"


def _neck(s: Sketch, look: Look) -> None:
    with s.form("M42 58V76Q51 84 60 76V58Z", look.skin.base):
        s.fill("M40 56V66Q50 76 62 74V56Z", look.skin.shade, 0.6, 0.3)


def apprentice(look: Look, s: Sketch, mood: Mood) -> None:
    """Young, in a scarf and a patched hat that is too big."""
    with s.form("M38 73L22 81Q13 86 11 110H91Q89 86 80 81L63 73Z", s.paint, 6):
        s.brush("24 90 27 98 26 110, 78 90 75 98 76 110", SHADE, 2, 0.5)
    looks.hair_behind(s, look)
    _neck(s, look)
    with s.form("M55 80L67 78Q72 92 69 108L57 106Q60 94 55 80Z", WOOL, 2.5):
        s.line("M56 90L71 87M57 98L71 96", s.paint, 3)
    with s.form("M35 69Q51 78 65 69Q71 76 67 83Q51 92 34 82Q31 75 35 69Z", WOOL, 3):
        s.line("M40 70L38 86M51 73V90M62 70L63 87", s.paint, 3.2)
        s.brush("34 75 50 85 68 76", SHADE, 1.2, 0.45)
    looks.face(s, look, mood, eyes=1.25, nose_size=0.88, blush=0.32)
    looks.plaits(s, look)
    mood.brows(s, look.hair.brows, 1.7)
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


def journeyman(look: Look, s: Sketch, mood: Mood) -> None:
    """A traveller with a hood and a staff."""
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
        looks.hair_behind(s, look)
        s.shape("M41 58V74L53 84L62 74V58Z", look.skin.shade)
        looks.face(s, look, mood, eyes=1.05, nose_size=1.08, blush=0.14)
        mood.brows(s, look.hair.brows, 1.7 if look.lips else 2.5)
    s.line(opening, INK, 3.2, 0.8)
    s.line(opening, GOLD, 2)
    s.shape(oval(53, 84, 4.6), GOLD, 1.4)
    s.shape(oval(53, 84, 2.4), "#48d0ff", 1, 0.3)
    looks.plaits(s, look)
    _staff(s)


def elder(look: Look, s: Sketch, mood: Mood) -> None:
    """Lined with age, in a starry mantle and a tall hat."""
    wizard.robes(s)
    looks.hair_behind(s, look)
    _neck(s, look)
    s.shape("M36 71Q51 82 66 71L68 79Q52 92 34 79Z", s.paint, 2)
    s.line("M36 71Q51 82 66 71", GOLD, 1.6)
    s.shape(oval(52, 85, 3.6), GOLD, 1.2)
    looks.face(s, look, mood, eyes=0.9, nose_size=1.14, blush=0.16)
    wrinkles = "41 48.4 46 50.8 51 48, 59.5 48.4 63 50.4 67 48, 40 45 38.6 45.6 37.4 47.4"
    folds = ", 50.6 54 46 57.6 45.4 63, 62.4 54.6 65 57.6 64.6 62" * (look.whiskers is None)
    s.brush(wrinkles + folds, look.skin.line, 0.6, 0.7)
    looks.plaits(s, look)
    s.shape(wizard.BRIM, s.paint, 2.4)
    with s.moved("translate(0 1)"):
        mood.brows(s, look.hair.brows, 1.8 if look.lips else 3)
    wizard.crown_of_the_hat(s)


RED, ROSE, PLUM = "#b42c3c", "#dc6864", "#8c2844"
GREEN, BLUE, GREY, AMBER, HAZEL = "#3c9c58", "#38b8f0", "#90a8c0", "#e0a030", "#7c4820"
APPRENTICES = (
    Look(TANNED, looks.AUBURN, looks.PLAITS, AMBER, ROSE),
    Look(DEEP, looks.BLACK, looks.CURLS, HAZEL),
    Look(PALE, looks.FLAXEN, looks.FLOWING, BLUE, ROSE, trinket=looks.freckles),
    Look(FAIR, looks.GINGER, looks.TOUSLED, GREEN, trinket=looks.freckles),
    Look(GOLDEN, looks.RAVEN, looks.BOB, HAZEL, ROSE),
    Look(TANNED, looks.BROWN, looks.CROPPED, HAZEL, trinket=looks.spectacles),
)
JOURNEYMEN = (
    Look(FAIR, looks.AUBURN, looks.FLOWING, GREEN, RED, trinket=looks.freckles),
    Look(PALE, looks.GINGER, looks.TOUSLED, GREY, whiskers=looks.full_beard),
    Look(GOLDEN, looks.RAVEN, looks.BOB, GREY, PLUM, trinket=looks.scar),
    Look(DEEP, looks.BLACK, looks.CROPPED, AMBER, whiskers=looks.chin_beard),
    Look(TANNED, looks.BLACK, looks.PLAIT, HAZEL, RED, trinket=looks.gem),
    Look(FAIR, looks.FLAXEN, looks.FLOWING, BLUE, whiskers=looks.goatee),
)
ELDERS = (
    Look(DEEP, looks.SILVER, looks.CURLS, AMBER, PLUM, trinket=looks.earring),
    Look(TANNED, looks.IRON, looks.TOUSLED, GREEN, whiskers=looks.full_beard),
    Look(FAIR, looks.SILVER._replace(brows=looks.IRON.brows), looks.PLAITS, BLUE, ROSE, trinket=looks.spectacles),
    None,  # the wizard of the title picture
    Look(TANNED, looks.IRON, looks.FLOWING, GREY, RED),
    Look(GOLDEN, looks.SILVER, looks.CROPPED, HAZEL, whiskers=looks.goatee),
)


def _posed(draw: Callable[[Sketch, Mood], None], mood: Mood, s: Sketch) -> None:
    with s.moved(f"rotate({mood.tilt} 52 80)"):
        draw(s, mood)


RECIPES = {
    f"rivals/{level}_{seat}_{name}.webp": partial(
        portrait, partial(_posed, partial(dress, look) if look else wizard.master, mood), SIDE, VIEW
    )
    for level, dress, faces in (
        ("aprendiz", apprentice, APPRENTICES),
        ("journeyman", journeyman, JOURNEYMEN),
        ("maestro", elder, ELDERS),
    )
    for seat, look in enumerate(faces, 1)
    for name, mood in MOODS.items()
} | {
    f"rivals/human_{name}.webp": partial(portrait, partial(_posed, challenger, mood), SIDE, VIEW)
    for name, mood in MOODS.items()
}
