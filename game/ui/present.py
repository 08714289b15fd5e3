"""Sends only the changed areas of a window to the screen.

pygame's Window can only present all of itself, which at 1080p costs several times what painting
a moving card does. SDL can do better, so its function is called directly where it can be found.
"""

import struct

import pygame
from pygame import Rect

from game.ui.sdl import find_sdl, sdl_window


class AreaPresenter:
    def __init__(self, window: pygame.Window) -> None:
        self._sdl = find_sdl()
        self._window = self._sdl and sdl_window(self._sdl, window)

    def present(self, areas: list[Rect]) -> bool:
        """False if it could not be done, and the whole window must be presented."""
        if self._sdl is None:
            return False
        rects = b"".join(struct.pack("4i", *area) for area in areas)
        return bool(self._sdl.SDL_UpdateWindowSurfaceRects(self._window, rects, len(areas)) == 0)
