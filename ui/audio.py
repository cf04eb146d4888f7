"""The sound effects."""

import logging

import pygame

from game.paths import ASSETS

log = logging.getLogger(__name__)


class Audio:
    """Plays the effects in assets/sounds. Opens the device at the first sound, and stays silent without one."""

    def __init__(self, volume: float = 0.7, muted: bool = False) -> None:
        self.volume = volume
        self.muted = muted
        self._has_device = True
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}

    def play(self, name: str) -> None:
        if self.muted or self.volume <= 0 or not self.open():
            return
        if name not in self._sounds:
            self._sounds[name] = self._load(name)
        if sound := self._sounds[name]:
            sound.set_volume(min(self.volume, 1.0) ** 2)  # the ear hears the square as an even scale
            sound.play()

    def open(self) -> bool:
        """Says whether there is a device."""
        if self._has_device:
            try:
                if not pygame.mixer.get_init():
                    self._sounds.clear()
                    pygame.mixer.init(buffer=512)
            except (pygame.error, NotImplementedError) as error:  # the second: a pygame built with no mixer
                log.info("No sound: %s", error)
                self._has_device = False
        return self._has_device

    @staticmethod
    def _load(name: str) -> "pygame.mixer.Sound | None":
        try:
            return pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        except (pygame.error, OSError) as error:
            log.warning("Cannot play the sound %s: %s", name, error)
            return None
