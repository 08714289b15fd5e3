"""Smooth-edged plates, icons and lines, drawn through the SVG rasteriser."""

import io
import math
from collections.abc import Sequence
from typing import Literal

import pygame
from pygame import Surface

from game.basics.assets import ASSETS
from game.ui.theme import Colour, Finish, Tint

Size = tuple[int, int]

LIP = 3  # How thick a raised plate looks, in layout units.


def load_svg(name: str, size: Size) -> Surface:
    """A drawing from assets/, as large as fits. It does not need the window, or hold the GIL."""
    data = io.BytesIO((ASSETS / f"{name}.svg").read_bytes())
    return pygame.image.load_sized_svg(data, size)


def tinted(drawing: Surface, colour: Colour | None) -> Surface:
    picture = drawing.convert_alpha()
    if colour:
        picture.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def plate(size: Size, finish: Finish, unit: float) -> Surface:
    """Only the two ends are rasterised; the column between them is stretched."""
    width, height = size
    end = math.ceil(max(min(finish.radius * unit, height / 2), 2 * finish.edge_width * unit)) + 2
    narrow = min(width, 2 * end + 1)
    ends = draw((narrow, height), _plate_drawing((narrow, height), finish, unit))
    if narrow == width:
        return ends
    picture = Surface(size, pygame.SRCALPHA)
    middle = picture.subsurface(end, 0, width - 2 * end, height)
    pygame.transform.scale(ends.subsurface(end, 0, 1, height), middle.size, middle)
    picture.blit(ends, (0, 0), (0, 0, end, height))
    picture.blit(ends, (width - end, 0), (end + 1, 0, end, height))
    return picture


def _plate_drawing(size: Size, finish: Finish, unit: float) -> str:
    edge = max(1, round(finish.edge_width * unit)) if finish.edge[3] else 0
    outline = _rounded(size, finish, unit, edge / 2)
    gradient = (
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="{size[1]}">'
        f'<stop offset="0" {ink("stop", finish.top)}/>'
        f'<stop offset="1" {ink("stop", finish.bottom)}/></linearGradient>'
    )
    body = f'<rect {outline} fill="url(#g)" stroke-width="{edge}" {ink("stroke", finish.edge)}/>'
    if not finish.raised:
        return gradient + body
    top = size[0], max(size[1] - round(LIP * unit), 4 * edge)
    return (
        f"{gradient}{body}<rect {outline} {ink('fill', (20, 8, 0, 130))}/>"
        f'<rect {_rounded(top, finish, unit, 1.5 * edge)} fill="url(#g)"/>'
        f'<rect {_rounded(top, finish, unit, 1.5 * edge)} fill="none" stroke-width="{edge}" '
        f"{ink('stroke', (255, 232, 190, 70))}/>"
    )


def _rounded(size: Size, finish: Finish, unit: float, inset: float) -> str:
    width, height = size
    radius = max(min(finish.radius * unit, width / 2, height / 2) - inset, 0)
    return (
        f'x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius}"'
    )


def polyline(
    size: Size, points: Sequence[tuple[float, float]], colour: Colour, width: float
) -> Surface:
    joined = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return draw(
        size,
        f'<polyline points="{joined}" fill="none" stroke-width="{width}" stroke-linejoin="round" '
        f'stroke-linecap="round" {ink("stroke", (*colour, 255))}/>',
    )


def ink(part: Literal["fill", "stroke", "stop"], tint: Tint) -> str:
    colour = "stop-color" if part == "stop" else part
    return f'{colour}="#{bytes(tint[:3]).hex()}" {part}-opacity="{tint[3] / 255:.3f}"'


def draw(size: Size, body: str) -> Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()
