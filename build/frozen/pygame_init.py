"""Takes the place of pygame's own __init__.py, which loads all of pygame at every start."""

import os
import sys
from importlib import import_module

if sys.platform == "win32":
    # SDL itself looks along the path, and Python only where it is told to.
    os.environ["PATH"] += os.pathsep + os.path.dirname(__file__)
    os.add_dll_directory(os.path.dirname(__file__))

from pygame.base import *  # noqa: F403
from pygame.constants import *  # noqa: F403

_CLASSES = {
    "Color": "color",
    "Cursor": "cursors",
    "Event": "event",
    "FRect": "rect",
    "Font": "font",
    "Rect": "rect",
    "Surface": "surface",
    "Vector2": "math",
    "Window": "window",
}
_MODULES = {*_CLASSES.values(), "display", "draw", "image", "key", "mixer", "mouse", "scrap"}
_MODULES |= {"system", "time", "transform"}


def __getattr__(name: str) -> object:
    if name in _CLASSES:
        globals()[name] = getattr(__getattr__(_CLASSES[name]), name)
        return globals()[name]
    if name not in _MODULES:
        raise AttributeError(f"pygame.{name} is not in the packaged game")
    if name == "mouse":
        import_module("pygame.cursors")  # It gives the mouse its set_cursor.
    return import_module(f"pygame.{name}")
