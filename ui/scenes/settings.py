"""The settings. Each applies at once and is remembered."""

from functools import partial

from pygame import FRect

from game.config import copy_originals
from game.errors import GameError
from game.messages import Message
from ui.desktop import open_folder
from ui.i18n import LANGUAGE_NAMES
from ui.kit.canvas import Canvas
from ui.kit.layout import columns, cut_left, cut_right, cut_top, inset
from ui.kit.widgets import button, choice, slider, switch
from ui.scenes.dialogs import report
from ui.scenes.keys import KeysDialog
from ui.scenes.playback import PACES
from ui.scenes.scene import Dialog

VOLUME_STEPS = 10
ICONS = {
    "language": "languages",
    "speed": "gauge",
    "volume": "volume-2",
    "muted": "volume-x",
    "full_screen": "maximize",
    "cell_names": "hexagon",
    "coaching": "triangle-alert",
    "remarks": "message-circle",
}


class SettingsDialog(Dialog):
    def _set_volume(self, step: int) -> None:
        if step / VOLUME_STEPS != self.app.settings.volume:
            self.app.change_setting("volume", step / VOLUME_STEPS)
            self.app.audio.play("coin")

    def _edit_games(self) -> None:
        try:
            folder = copy_originals()
        except GameError as error:
            self.app.refuse(error.reason)
            return
        self.app.use_edits(True)
        open_folder(folder)
        report(self.app, Message("settings.edit"), Message("settings.edit.body", folder=str(folder)))

    def draw(self, c: Canvas) -> None:
        app, settings, room = self.app, self.app.settings, self.draw_frame(c, Message("pause.settings"), 600, 456)

        def row(key: str) -> FRect:
            rect = cut_top(room, 38, 10)
            c.disc(spot := cut_left(rect, 34, 10).center, 34, c.theme.well, c.theme.line, 1)
            c.icon(ICONS[key], spot, 18, c.theme.accent)
            return rect

        def labelled(key: str) -> FRect:
            rect = row(key)
            c.text(Message(f"settings.{key}"), cut_left(rect, 100, 8))
            return rect

        choice(c, "language", labelled("language"), LANGUAGE_NAMES, app.language, app.set_language)
        speeds = {speed: Message(f"settings.speed.{speed}") for speed in PACES}
        choice(c, "speed", labelled("speed"), speeds, settings.speed, partial(app.change_setting, "speed"))
        volume = labelled("volume")
        c.text(f"{settings.volume:.0%}", cut_right(volume, 44, 6), 14, "bold", c.theme.soft, "right")
        slider(c, "volume", volume, round(settings.volume * VOLUME_STEPS), VOLUME_STEPS, self._set_volume)
        for name in ("muted", "full_screen", "cell_names", "coaching", "remarks"):
            switch(
                c,
                name,
                row(name),
                Message(f"settings.{name}"),
                getattr(settings, name),
                partial(app.change_setting, name),
            )
        c.rule(cut_top(room, 1, 14))
        edit, keys = columns(inset(room, 0, 8), 2)
        button(
            c, "edit", edit, Message("settings.edit"), self._edit_games, "folder-open", tip=Message("settings.edit.tip")
        )
        button(c, "keys", keys, Message("pause.keys"), app.opener(KeysDialog), "keyboard")
        c.offer.preferred = f"language:{app.language}"
