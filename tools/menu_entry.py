"""Adds the game to the applications menu of a Linux desktop. `./play.sh --add-to-menu` runs it."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

ROOT = Path(__file__).resolve().parent.parent


def entry(root: Path) -> str:
    """The desktop entry for a checkout. Its window class is what lets a dock match the window to the icon."""
    argument = re.sub(r'(["`$\\])', r"\\\1", str(root / "play.sh")).replace("%", "%%")
    values = {
        "Type": "Application",
        "Name": "Portales y Elementos",
        "Comment": "Two tabletop games: Elements and Multiuniversum",
        "Comment[es]": "Dos juegos de mesa: Elements y Multiuniversum",
        "Exec": f'sh "{argument}"',
        "Icon": str(root / "assets" / "sprites" / "icon.png"),
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "StartupWMClass": "portales",
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={_escaped(value)}\n" for key, value in values.items())


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")


def main() -> str | None:
    """Gives what went wrong, if anything."""
    if sys.platform in ("win32", "darwin"):
        return "This is for Linux desktops.\nEsto es para escritorios de Linux."
    file = user_data_path() / "applications" / "portales.desktop"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(entry(ROOT), encoding="utf-8")
    except (OSError, UnicodeError) as error:
        return f"The menu entry could not be written: {error}\nNo se pudo escribir la entrada del menú: {error}"
    print(f"The game is in the applications menu. To take it out, delete {file}")
    print(f"El juego ya está en el menú de aplicaciones. Para quitarlo, borra {file}")
    return None


if __name__ == "__main__":
    sys.exit(main())
