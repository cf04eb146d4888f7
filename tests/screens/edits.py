"""Elements that a player has renamed."""

from game import load_rules, paths

from .staging import against_computers, edit, humans, screen


def rename_elements():
    for old, new in (("Fuego, en: Fire", "Lava volcánica"), ("Rayo, en: Lightning", "Tormenta solar")):
        edit("elements.yaml", old, f"{new}, en: {new}")


@screen
def elements_with_long_names(d):
    rename_elements()
    against_computers(d, humans("elements", "fire earth water"), 15, load_rules("elements", paths.home() / "config"))


@screen
def elements_setup_with_long_names(d):
    rename_elements()
    d.click("play:elements")
