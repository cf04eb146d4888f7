"""The system's window: its size, full screen, and the one conversion from its units to a scene's."""

import os

import pygame

from ui import sprites
from ui.kit.animation import Point
from ui.kit.canvas import SMALLEST_WINDOW, scale_for
from ui.sprites import Size

TITLE = "Portales y Elementos"
DESKTOP_SHARE = 0.84  # leaves room for a title bar and a task bar
DIRECT_DRIVERS = ("x11", "offscreen")  # these can show a frame without OpenGL, which Wayland and macOS cannot


def opening_size(desktop: Size, last: Size | None = None) -> Size:
    """The `last` one, if it still suits the desktop."""
    if last and all(least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, last, desktop, strict=True)):
        return last
    height = min(desktop[1], desktop[0] / 1.6) * DESKTOP_SHARE
    wanted = max(SMALLEST_WINDOW[0], round(height * 1.6)), max(SMALLEST_WINDOW[1], round(height))
    return min(wanted[0], desktop[0]), min(wanted[1], desktop[1])


class Window:
    def __init__(self, size: Size | None = None, last: Size | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "portales"  # pygame has put the script's name there
        pygame.display.init()
        if pygame.display.get_driver() in DIRECT_DRIVERS:
            # Frames are drawn in software. OpenGL would only copy them, slowly and at 200 MB if there is no GPU.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        size = size or opening_size(pygame.display.get_desktop_sizes()[0], last)
        self.native = pygame.Window(TITLE, size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = min(size[0], SMALLEST_WINDOW[0]), min(size[1], SMALLEST_WINDOW[1])
        self.native.set_icon(sprites.app_icon(128))
        pygame.key.set_repeat(380, 45)
        self._full_screen = False
        self._size_before_full_screen = size
        self._hand = False

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def windowed_size(self) -> Size:
        return self._size_before_full_screen if self._full_screen else self.native.size

    def to_units(self, position: Point) -> Point:
        """On a high-density screen the surface has more pixels than the window has points."""
        pixels, points = self.surface.size, self.native.size
        scale = scale_for(pixels)
        return position[0] * pixels[0] / points[0] / scale, position[1] * pixels[1] / points[1] / scale

    def set_full_screen(self, on: bool) -> None:
        if on != self._full_screen:
            self._full_screen = on
            if on:
                self._size_before_full_screen = self.native.size
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def show_hand(self, on: bool) -> None:
        if on != self._hand:
            self._hand = on
            try:
                pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if on else pygame.SYSTEM_CURSOR_ARROW)
            except pygame.error:
                return  # some video drivers have no system cursors

    def close(self) -> None:
        self.native.destroy()
