"""Which of our languages the system speaks."""

import os
import sys
from pathlib import Path

from game.messages import LANGUAGES

FALLBACK = "en"


def system_language() -> str:
    """The first of the user's languages that we have."""
    codes = (name[:2].lower() for name in _from_environment() or _from_desktop())
    return next((code for code in codes if code in LANGUAGES), FALLBACK)


def _from_environment() -> list[str]:
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next((value.split(":") for value in values if value), [])


def _from_desktop() -> list[str]:
    """A program that was started by a double-click has no such variables on Windows or macOS."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib
        from contextlib import suppress

        with suppress(OSError, ValueError, KeyError):
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(preferences)["AppleLanguages"])
    return []
