"""Smooth-edged plates, icons and lines, drawn through the SVG rasteriser."""

import io
import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from game.basics.assets import ASSETS
from game.ui.theme import Colour, Finish, Tint

Size = tuple[int, int]


def load_svg(name: str, size: Size) -> Surface:
    """A drawing from assets/, as large as fits. It does not need the window, or hold the GIL."""
    data = io.BytesIO((ASSETS / f"{name}.svg").read_bytes())
    return pygame.image.load_sized_svg(data, size)


def icon(name: str, size: Size, colour: Colour | None) -> Surface:
    picture = load_svg(name, size).convert_alpha()
    if colour:
        picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def plate(size: Size, finish: Finish, unit: float) -> Surface:
    """Only the two ends are rasterised; the column between them is stretched."""
    width, height = size
    edge = max(1, round(finish.edge_width * unit)) if finish.edge[3] else 0
    radius = min(finish.radius * unit, width / 2, height / 2)
    end = math.ceil(max(radius, edge)) + 1
    narrow = min(width, 2 * end + 1)
    outline = (
        f'x="{edge / 2}" y="{edge / 2}" width="{narrow - edge}" height="{height - edge}" '
        f'rx="{max(radius - edge / 2, 0)}"'
    )
    ends = _draw(
        (narrow, height),
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" {_ink("stop-color", "stop-opacity", finish.top)}/>'
        f'<stop offset="1" {_ink("stop-color", "stop-opacity", finish.bottom)}/></linearGradient>'
        f'<rect {outline} fill="url(#g)" stroke-width="{edge}" '
        f"{_ink('stroke', 'stroke-opacity', finish.edge)}/>",
    )
    if narrow == width:
        return ends
    picture = Surface(size, pygame.SRCALPHA)
    middle = picture.subsurface(end, 0, width - 2 * end, height)
    pygame.transform.scale(ends.subsurface(end, 0, 1, height), middle.size, middle)
    picture.blit(ends, (0, 0), (0, 0, end, height))
    picture.blit(ends, (width - end, 0), (end + 1, 0, end, height))
    return picture


def polyline(
    size: Size, points: Sequence[tuple[float, float]], colour: Colour, width: float
) -> Surface:
    joined = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return _draw(
        size,
        f'<polyline points="{joined}" fill="none" stroke-width="{width}" stroke-linejoin="round" '
        f'stroke-linecap="round" {_ink("stroke", "stroke-opacity", (*colour, 255))}/>',
    )


def _ink(colour_name: str, opacity_name: str, tint: Tint) -> str:
    return f'{colour_name}="#{bytes(tint[:3]).hex()}" {opacity_name}="{tint[3] / 255:.3f}"'


def _draw(size: Size, body: str) -> Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()
