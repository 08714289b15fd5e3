"""What the cards lie on: a cloth in a wooden rim, or a table in one of the six places."""

import pygame
from pygame import Color, Surface

from game.ui import materials, shapes, theme

_LIGHT = (25, 15)  # The light is worked out this coarsely, and stretched.
_SMOOTHED = (200, 120)
RIM = 9  # In layout units, as is the next.
_RIM_SHADOW = 7
_RIM_COLOUR = (128, 80, 42)

# The drawings of a place, in layout units.
TOP = (240, 240)  # A tile of the table's top.
WALL = (1440, 150)  # Down to the table's far edge. It is centred, and repeats.
SIDE = (180, 440)  # The floor and the table's left edge, mirrored for the right.
PROPS = (180, 260)
_PROPS_TOP = 270  # In a window 600 high. In a taller one they keep to the middle, as the cards do.


def cloth(size: shapes.Size, colour: str, unit: float, wood: Surface) -> Surface:
    surface = _lit(size, *theme.CLOTHS[colour])
    weave = theme.WEAVES.get(colour)
    # Felt's nap is as fine as the pixels, at any size.
    materials.engrain(surface, materials.tile(weave, unit) if weave else materials.load("felt"))
    width = round(RIM * unit)
    materials.frame(surface, width, _RIM_COLOUR, wood)
    materials.sink(surface, width, round(_RIM_SHADOW * unit))
    return surface


def table_in_place(size: shapes.Size, name: str, unit: float) -> Surface:
    """The room is seen over the table's far edge and down its sides. Its pieces keep their size
    in a window of any shape: a wider one shows more of the wall, and a taller one more table."""
    place, width = theme.PLACES[name], size[0]

    def piece(part: str, units: shapes.Size) -> Surface:
        pixels = round(units[0] * unit), round(units[1] * unit)
        return shapes.load_svg(f"places/{name}/{part}", pixels)

    surface = _lit(size, theme.WHITE, place.dusk)
    materials.engrain(surface, piece("top", TOP).convert())
    materials.engrain(surface, materials.tile(place.grain, unit))
    wall = piece("wall", WALL)
    # Opaque, its last column cannot show as a seam between two lengths of it.
    wall = wall.subsurface(0, 0, wall.width - 1, wall.height)
    first = (width - wall.width) // 2 % wall.width - wall.width
    surface.fblits([(wall, (x, 0)) for x in range(first, width, wall.width)])
    side = piece("side", SIDE)
    surface.blit(side)
    surface.blit(pygame.transform.flip(side, True, False), (width - side.width, 0))
    # The still lifes move in from the sides as the hand leaves them room.
    inset = round(min(0.1 * (width - 1000 * unit), 24 * unit))
    top = round(_PROPS_TOP * unit + (size[1] - 600 * unit) / 2)
    surface.blit(piece("left", PROPS), (inset, top))
    right = piece("right", PROPS)
    surface.blit(right, (width - max(0, 9 * inset // 2) - right.width, top))
    return surface


def _lit(size: shapes.Size, lit: theme.Colour, far: theme.Colour) -> Surface:
    # Smoothing is the slow part, and the nap hides the steps that are left by doing it small.
    smooth = pygame.transform.smoothscale(_light(lit, far), _SMOOTHED)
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
