"""Rasterises one card exactly as it is to be seen: at its size and angle, with its shadow.

Turning or shrinking a bitmap blurs a card's fine lines, so a card at rest is never made that way.
"""

import io
import math
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Surface

from game.basics.assets import ASSETS
from game.ui import theme

# In the drawings' own units.
_HEIGHT, _SPANISH_WIDTH, _FRENCH_WIDTH, _CORNER = 380, 246, 272, 14
_MARGIN = 19
_SHADOW_DROP = 4
_SHADOW = ((1, 0.34), (4, 0.24), (7, 0.14), (10, 0.07), (13, 0.025))  # (How far out, how dark.)

SPANISH_ASPECT = _SPANISH_WIDTH / _HEIGHT
FRENCH_ASPECT = _FRENCH_WIDTH / _HEIGHT


class Look(Enum):
    PLAIN = auto()
    STACKED = auto()  # No shadow: those of a whole pile would add up to black.
    FORBIDDEN = auto()
    GREY = auto()
    GLOWING = auto()
    DOUBTED = auto()
    FOCUSED = auto()
    FORBIDDEN_FOCUSED = auto()


_RINGS = {
    Look.GLOWING: theme.GOLD,
    Look.DOUBTED: theme.RED,
    Look.FOCUSED: theme.CHALK_BLUE,
    Look.FORBIDDEN_FOCUSED: theme.CHALK_BLUE,
}


class Wanted(NamedTuple):
    name: str  # A path under assets/cards/, such as "spanish/1o".
    height: int  # In pixels.
    angle: int = 0  # Anticlockwise, in degrees.
    look: Look = Look.PLAIN


def aspect_of(name: str) -> float:
    return FRENCH_ASPECT if "french" in name else SPANISH_ASPECT


def draw_card(wanted: Wanted) -> Surface:
    """The card is at the picture's centre. It needs no window, and releases the GIL."""
    name, height, angle, look = wanted
    width, scale = round(_HEIGHT * aspect_of(name)), height / _HEIGHT
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    across = math.ceil((width * cos + _HEIGHT * sin + 2 * _MARGIN) * scale)
    down = math.ceil((width * sin + _HEIGHT * cos + 2 * _MARGIN) * scale)

    def placed(body: str, drop: float = 0) -> str:
        return (
            f'<g transform="translate({across / 2} {down / 2 + drop * scale}) scale({scale}) '
            f'rotate({-angle}) translate({-width / 2} {-_HEIGHT / 2})">{body}</g>'
        )

    shadow = "".join(_outline(width, out, 3, theme.BLACK, dark) for out, dark in _SHADOW)
    under = _outline(width, -2.5, 4, theme.BLACK, 0.4)
    ring = _outline(width, 4.5, 11, _RINGS[look], 1) if look in _RINGS else ""
    svg = (
        f'<svg width="{across}" height="{down}">'
        + ("" if look is Look.STACKED else placed(under + shadow, _SHADOW_DROP))
        + placed(ring + _body(f"cards/{name}") + _veil(width, look))
        + "</svg>"
    )
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (across, down))
    return pygame.transform.grayscale(picture) if look is Look.GREY else picture


def _body(name: str) -> str:
    """A drawing without its outermost element."""
    svg = (ASSETS / f"{name}.svg").read_text("utf-8")
    return svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]


def _outline(width: int, out: float, thickness: float, colour: theme.Colour, opacity: float) -> str:
    return (
        f'<rect x="{-out}" y="{-out}" width="{width + 2 * out}" height="{_HEIGHT + 2 * out}" '
        f'rx="{_CORNER + out}" fill="none" stroke="#{bytes(colour).hex()}" '
        f'stroke-width="{thickness}" stroke-opacity="{opacity}"/>'
    )


def _veil(width: int, look: Look) -> str:
    """A forbidden card gets a padlock too, as darkness alone would be too little for some eyes."""
    veil = f'<rect width="{width}" height="{_HEIGHT}" rx="{_CORNER}" fill="#000" fill-opacity='
    if look is Look.GREY:
        return veil + '"0.18"/>'
    if look not in (Look.FORBIDDEN, Look.FORBIDDEN_FOCUSED):
        return ""
    return (
        f'{veil}"0.42"/><circle cx="58" cy="126" r="36" fill="#{bytes(theme.INK).hex()}"/>'
        f'<g transform="translate(35 102) scale(0.46)">{_body("icons/lock")}</g>'
    )
