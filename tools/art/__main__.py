"""Remakes the sprites: all of them, or those whose names start with one of the arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from game.paths import ASSETS
from tools.art import (
    awards,
    coins,
    friezes,
    laboratory,
    machines,
    marks,
    pawns,
    portraits,
    rivals,
    room,
    table,
    titles,
    toolbox,
    worlds,
)
from tools.art.studio import Piece

HALVED_FROM = 600  # a picture this wide gets a half-size copy, which is four times quicker to read

# The titles and friezes come last because they show other sprites.
RECIPES: dict[str, Callable[[], Image.Image | Piece]] = {
    name: recipe
    for module in (
        marks,
        awards,
        coins,
        machines,
        pawns,
        portraits,
        rivals,
        room,
        toolbox,
        table,
        laboratory,
        worlds,
        titles,
        friezes,
    )
    for name, recipe in module.RECIPES.items()
}


def save(picture: Image.Image | Piece, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(picture, Piece):
        save(picture.paint, path.with_suffix(f".paint{path.suffix}"))
        picture = picture.base
    if path.suffix != ".webp":
        picture.save(path, optimize=True)
        return
    quality = 94 if path.parent.name == "backdrops" else 88  # dark, even pictures show blocks soonest
    picture.save(path, quality=quality, exact=True)
    if picture.width >= HALVED_FROM:
        bands = [band.reduce(2) for band in picture.split()]  # band by band, so that clear pixels keep their colour
        Image.merge(picture.mode, bands).save(path.with_suffix(".half.webp"), quality=quality + 2, exact=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", help="such as coins or portals/tide_pool")
    wanted = tuple(parser.parse_args().names)
    for start in wanted:
        if not any(name.startswith(start) for name in RECIPES):
            parser.error(f"no sprite's name starts with {start!r}")
    for name, recipe in RECIPES.items():
        if name.startswith(wanted or ""):
            save(recipe(), ASSETS / "sprites" / name)
            print(name)


if __name__ == "__main__":
    main()
