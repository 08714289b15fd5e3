"""pygame's own copy of SDL, for the few calls that pygame does not offer."""

import sys
from functools import cache
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from ctypes import CDLL


@cache
def find_sdl() -> "CDLL | None":
    try:
        import ctypes

        # On Unix a symbol is looked for in a module's libraries too.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    except (ImportError, OSError):
        return None
    return sdl if hasattr(sdl, "SDL_Init") else None
