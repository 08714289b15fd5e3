"""The cloth: a pool of lamplight, the nap of the felt, and a wooden rim."""

import pygame
from pygame import Color, Surface

from game.ui import materials, shapes, theme

_LIGHT = (25, 15)  # The light is worked out this coarsely, and stretched.
_SMOOTHED = (200, 120)
RIM = 9  # In layout units, as is the next.
_RIM_SHADOW = 7
_RIM_COLOUR = (128, 80, 42)


def cloth(size: shapes.Size, colour: str, unit: float, wood: Surface) -> Surface:
    surface = _lit(size, colour)
    weave = theme.WEAVES.get(colour)
    # Felt's nap is as fine as the pixels, at any size.
    materials.engrain(surface, materials.tile(weave, unit) if weave else materials.load("felt"))
    width = round(RIM * unit)
    materials.frame(surface, width, _RIM_COLOUR, wood)
    materials.sink(surface, width, round(_RIM_SHADOW * unit))
    return surface


def _lit(size: shapes.Size, colour: str) -> Surface:
    # Smoothing is the slow part, and the nap hides the steps that are left by doing it small.
    smooth = pygame.transform.smoothscale(_light(*theme.CLOTHS[colour]), _SMOOTHED)
    # Copying a row is several times quicker than scaling to make it.
    wide = pygame.transform.scale(smooth, (size[0], smooth.height))
    rows = [wide.subsurface(0, y, wide.width, 1) for y in range(wide.height)]
    surface = Surface(size, 0, wide)
    surface.fblits([(rows[y * len(rows) // size[1]], (0, y)) for y in range(size[1])])
    return surface


def _light(lit: theme.Colour, far: theme.Colour) -> Surface:
    light = Surface(_LIGHT).convert()
    columns, rows = _LIGHT
    for x in range(columns):
        for y in range(rows):
            distance = ((2 * x / (columns - 1) - 1) ** 2 + (2 * y / (rows - 1) - 0.95) ** 2) / 2
            light.set_at((x, y), Color(lit).lerp(far, min(1.0, distance**0.85)))
    return light
