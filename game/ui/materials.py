"""Plates of wood, slate, paper and cloth: a smooth shape, multiplied by a tile of grain."""

import math
from collections.abc import Callable, Iterator

import pygame
from pygame import Color, Rect, Surface, Vector2

from game.basics.assets import ASSETS
from game.ui import shapes, theme
from game.ui.shapes import Size, draw, ink
from game.ui.theme import Colour, Finish, Grain

# In layout units.
_STITCH = 8
_STITCH_INSET = 3
_FRAME_SHADOW = 6
_PLAIN_REPEAT = (8, 32)  # In stitches.


def load(name: str) -> Surface:
    return pygame.image.load_basic(ASSETS / "grains" / f"{name}.bmp").convert()


def tile(grain: Grain, unit: float) -> Surface:
    return pygame.transform.smoothscale(load(grain.name), _tile_size(grain, unit))


def ends_and_repeat(finish: Finish, unit: float) -> tuple[int, Size]:
    """How far in from its sides a plate becomes a pattern, and that pattern's size, in pixels."""
    border = (
        finish.frame + _FRAME_SHADOW if finish.frame else max(finish.edge_width, shapes.LIP + 2)
    )
    end = math.ceil(max(finish.radius, border) * unit) + 2
    if finish.grain:
        return end, _tile_size(finish.grain, unit)
    across, down = _PLAIN_REPEAT
    return end, (across * round(_STITCH * unit), down * round(_STITCH * unit))


def plate(size: Size, finish: Finish, unit: float, tiles: Callable[[Grain], Surface]) -> Surface:
    picture = shapes.plate(size, finish, unit)
    if finish.grain:
        engrain(picture, tiles(finish.grain))
    if finish.frame:
        picture = picture.convert()  # It is square and solid, and so is quicker to paint.
        width = round(finish.frame * unit)
        frame(picture, width, theme.FRAME, tiles(theme.WOOD_GRAIN))
        sink(picture, width, round(_FRAME_SHADOW * unit))
    if finish.thread and min(size) > 3 * _STITCH * unit:
        path = "".join(
            f"M{start.x:.1f} {start.y:.1f}L{end.x:.1f} {end.y:.1f}"
            for start, end in _stitches(size, finish, unit)
        )
        seam = f'<path d="{path}" {ink("stroke", finish.thread)} stroke-width="{1.3 * unit}"/>'
        picture.blit(draw(size, seam))
    return picture


def _stitches(size: Size, finish: Finish, unit: float) -> Iterator[tuple[Vector2, Vector2]]:
    """One by one, as the rasteriser's own dashes throw stray lines across a rounded corner."""
    repeat = ends_and_repeat(finish, unit)[1][0]
    pitch, inset = repeat / round(repeat / (_STITCH * unit)), _STITCH_INSET * unit
    corner = max(inset, min(finish.radius * unit, size[0] / 2, size[1] / 2))
    for along, across in ((Vector2(1, 0), Vector2(0, 1)), (Vector2(0, 1), Vector2(1, 0))):
        for place in range(int((along.dot(size) - 2 * corner) / pitch + 0.3)):
            for side in (inset, across.dot(size) - inset):
                start = along * (corner + (place + 0.2) * pitch) + across * side
                yield start, start + along * 0.6 * pitch
    count = round((corner - inset) * math.pi / 2 / pitch)
    for place in range(4 * count):
        arm = Vector2(corner - inset, 0).rotate((place + 0.2) * 90 / count)
        centre = [side - corner if out > 0 else corner for side, out in zip(size, arm, strict=True)]
        yield centre + arm, centre + arm.rotate(0.6 * 90 / count)


def engrain(surface: Surface, grain: Surface) -> None:
    across, down = range(0, surface.width, grain.width), range(0, surface.height, grain.height)
    surface.fblits([(grain, (x, y)) for x in across for y in down], pygame.BLEND_RGB_MULT)


def frame(surface: Surface, width: int, colour: Colour, wood: Surface) -> None:
    """Four rounded battens along a picture's sides, each with the grain along its length."""
    section = Surface((1, width))
    for step in range(width):
        bulge = math.sin(math.pi * (step + 0.5) / width) ** 0.6
        section.set_at((0, step), Color(colour).lerp(theme.BLACK, 0.75 * (1 - bulge)))
    batten = pygame.transform.scale(section, (wood.width, width)).convert()
    engrain(batten, wood)
    upright = pygame.transform.rotate(batten, 90)
    right = surface.width - width
    for y in range(0, surface.height, upright.height):
        surface.fblits([(upright, (0, y)), (upright, (right, y))])
    # Row by row, the two that lie across stop short of the corners, which mitres them.
    for step in range(width):
        for y, row in ((step, step), (surface.height - 1 - step, width - 1 - step)):
            line = surface.subsurface(step, y, surface.width - 2 * step, 1)
            line.fblits([(batten, (x - step, -row)) for x in range(0, surface.width, wood.width)])


def sink(surface: Surface, inset: int, depth: int) -> None:
    """The shadow that a frame casts on what it holds."""
    area = surface.get_rect().inflate(-2 * inset, -2 * inset)
    for step in range(depth):
        level = [round(255 - 130 * (1 - step / depth) ** 2)] * 3
        for side in (
            Rect(area.left, area.top, area.width, 1),
            Rect(area.left, area.bottom - 1, area.width, 1),
            Rect(area.left, area.top + 1, 1, area.height - 2),
            Rect(area.right - 1, area.top + 1, 1, area.height - 2),
        ):
            surface.fill(level, side, pygame.BLEND_RGB_MULT)
        area.inflate_ip(-2, -2)


def _tile_size(grain: Grain, unit: float) -> Size:
    return round(grain.width * unit), round(grain.height * unit)
