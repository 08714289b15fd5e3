"""pygame's own copy of SDL, for the few calls that pygame does not offer."""

import sys
from functools import cache
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from ctypes import CDLL, c_void_p


def find_sdl() -> "CDLL | None":
    return _find("SDL2.dll", pygame.base.__file__, "SDL_Init")


def find_mixer() -> "CDLL | None":
    return _find("SDL2_mixer.dll", pygame.mixer.__file__, "Mix_Init")


def sdl_window(sdl: "CDLL", window: pygame.Window) -> "c_void_p":
    from ctypes import c_void_p

    sdl.SDL_GetWindowFromID.restype = c_void_p
    return c_void_p(sdl.SDL_GetWindowFromID(window.id))


@cache
def _find(on_windows: str, module: str | None, symbol: str) -> "CDLL | None":
    try:
        import ctypes

        # On Unix a symbol is looked for in a module's libraries too.
        library = ctypes.CDLL(on_windows if sys.platform == "win32" else module)
    except (ImportError, OSError):
        return None
    return library if hasattr(library, symbol) else None
