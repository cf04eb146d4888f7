"""Games that a player has edited."""

from game import load_rules, paths

from .staging import against_computers, card_position, edit, humans, screen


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


@screen
def multiuniversum_of_own_design(d, name="Soga"):
    """A photo and a stand-in among the tools, and a portal of six tools and three figures."""
    edit("cards.yaml", "{es: Llave, en: Wrench}, picture: tools/wrench.png", f"{name}, picture: null")
    edit("cards.yaml", "tools/prism.png", "portals/tide_pool.webp")
    edit("cards.yaml", "points: 5, tools: [wrench, magnet, flask]", f"points: 120, tools: [{'wrench, prism, ' * 3}]")
    setup = card_position("yellow red", ["c03", "c13", "c50"])
    stacks = setup.position["stacks"]
    next(stack for stack in stacks if "black_star" in stack).remove("black_star")
    stacks[0].insert(0, "black_star")
    d.sit(setup, rules=load_rules("multiuniversum", paths.home() / "config"))


@screen
def multiuniversum_stack_of_six(d):
    more = "".join(
        f"  - {{id: moon_{index}, name: Luna menguante {index}, dimension: sky, points: 2, tools: [prism, flask]}}\n"
        for index in range(10)
    )
    edit("cards.yaml", "\nportals:\n", f"\nportals:\n{more}")
    d.sit(humans("multiuniversum", "yellow"), rules=load_rules("multiuniversum", paths.home() / "config"))
    d.click("portal:2")
