"""The cloth: a pool of lamplight, the nap of the felt, and a wooden rim."""

from random import Random

import pygame
from pygame import Color, Surface

from game.ui import theme

_LIGHT = (33, 21)  # The light is worked out this coarsely, and stretched.
_SMOOTHED = (480, 300)
_NAP = 128
_NAP_DEPTH = 9
# The rim from the outside in, as (width in layout units, colour); then its shadow on the cloth.
_RIM = ((1, (44, 24, 12)), (2.5, (112, 68, 34)), (1, (150, 100, 54)), (1, (58, 32, 16)))
_RIM_SHADOW = 7


def cloth(size: tuple[int, int], colour: str, unit: float) -> Surface:
    # Smoothing is the slow part, and the nap hides the steps that are left by doing it small.
    smooth = pygame.transform.smoothscale(_light(*theme.CLOTHS[colour]), _SMOOTHED)
    surface = pygame.transform.scale(smooth, size)
    nap = _nap()
    tiles = [(x, y) for x in range(0, size[0], _NAP) for y in range(0, size[1], _NAP)]
    surface.fblits([(nap, corner) for corner in tiles], pygame.BLEND_RGB_SUB)
    _rim(surface, unit)
    return surface


def _light(lit: theme.Colour, far: theme.Colour) -> Surface:
    light = Surface(_LIGHT).convert()
    columns, rows = _LIGHT
    for x in range(columns):
        for y in range(rows):
            distance = ((2 * x / (columns - 1) - 1) ** 2 + (2 * y / (rows - 1) - 0.95) ** 2) / 2
            light.set_at((x, y), Color(lit).lerp(far, min(1.0, distance**0.85)))
    return light


def _nap() -> Surface:
    """Always the same grain, so that a repainted cloth matches the last."""
    depth = bytes(value * _NAP_DEPTH // 255 for value in range(256))
    grain = Random(0).randbytes(_NAP * _NAP).translate(depth)
    pixels = bytearray(3 * len(grain))
    pixels[0::3] = pixels[1::3] = pixels[2::3] = grain
    return pygame.image.frombuffer(pixels, (_NAP, _NAP), "RGB").convert()


def _rim(surface: Surface, unit: float) -> None:
    area = surface.get_rect()
    for units, colour in _RIM:
        width = max(1, round(units * unit))
        pygame.draw.rect(surface, colour, area, width)
        area.inflate_ip(-2 * width, -2 * width)
    depth = round(_RIM_SHADOW * unit)
    for step in range(depth):
        level = [round(255 - 120 * (1 - step / depth) ** 2)] * 3
        for side in (
            (area.left, area.top, area.width, 1),
            (area.left, area.bottom - 1, area.width, 1),
            (area.left, area.top + 1, 1, area.height - 2),
            (area.right - 1, area.top + 1, 1, area.height - 2),
        ):
            surface.fill(level, side, pygame.BLEND_RGB_MULT)
        area.inflate_ip(-2, -2)
