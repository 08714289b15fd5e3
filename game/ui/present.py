"""Sends only the changed areas of a window to the screen.

pygame's Window can only present all of itself, which at 1080p costs several times what painting
a moving card does. SDL can do better, so its function is called directly where it can be found.
"""

import struct
from collections.abc import Callable
from functools import cache

import pygame
from pygame import Rect

from game.ui.sdl import find_sdl

Presenter = Callable[[int, list[Rect]], bool]


def present_areas(window: pygame.Window, areas: list[Rect]) -> bool:
    """False if it could not be done, and the whole window must be presented."""
    presenter = _presenter()
    return presenter is not None and presenter(window.id, areas)


@cache
def _presenter() -> Presenter | None:
    if (sdl := find_sdl()) is None:
        return None
    import ctypes

    window_from_id, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    window_from_id.argtypes, window_from_id.restype = [ctypes.c_uint32], ctypes.c_void_p
    update.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int]

    def present(window_id: int, areas: list[Rect]) -> bool:
        rects = b"".join(struct.pack("4i", *area) for area in areas)
        return bool(update(window_from_id(window_id), rects, len(areas)) == 0)

    return present
