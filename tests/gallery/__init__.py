"""Every screen, in its most crowded states.

Each module has `SCREENS`: functions that take a driver from the menu to one of them.
"""

from importlib import import_module
from pkgutil import iter_modules


def every_screen():
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {name: screen for module in modules for name, screen in module.SCREENS.items()}
