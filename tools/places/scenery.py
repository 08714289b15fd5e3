"""What the places are built of: light, the table's edges, floors, people and still lifes."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from game.ui.cloth import SIDE, WALL
from tools.cards import geometry as geo
from tools.cards import kit
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import INK, SKIN, Tone
from tools.cards.pen import both, dots, lines, shape, tint
from tools.cast.marks import bent, blend, dye, form, within
from tools.things.marks import box

WIDTH = WALL[0]
HORIZON = 122  # The table's far edge, which is level with the foot of the slate.
_TABLE_SIDE = f"{SIDE[0]},126! 150,126! 126,131 111,148! -6,436"
_FLOOR = f"0,{HORIZON}! 150,{HORIZON}! 126,131 111,148! 0,421!"
_VANISHING = 420 - 560j


class Place(NamedTuple):
    top: str
    wall: str
    side: str
    left: str
    right: str
    landmark: str  # From outside, for the circuit's road.


def rect(x: float, y: float, width: float, height: float, fill: str, edge: float = 0) -> str:
    spec = box(x, y, x + width, y + height)
    return shape(spec, fill, edge) if edge else tint(fill, spec)


def along(draw: Callable[[int], str], pitch: int, start: int = 0) -> str:
    """Something at each step along the wall."""
    return "".join(map(draw, range(start, WIDTH + pitch // 2, pitch)))


def lit(drawing: str, light: str) -> str:
    """As it looks by a light of that colour. No light here is as bright as the cards."""

    def dimmed(match: re.Match[str]) -> str:
        pairs = zip(bytes.fromhex(match[1]), bytes.fromhex(light[1:]), strict=True)
        return "#" + bytes(a * b // 255 for a, b in pairs).hex()

    return re.sub(r"#([0-9A-Fa-f]{6})", dimmed, drawing)


def veil(drawing: str, opacity: float) -> str:
    return f'<g opacity="{opacity:g}">{drawing}</g>'


def _stops(stops: Iterable[tuple[float, str, float]]) -> str:
    return "".join(
        f'<stop offset="{at:g}" stop-color="{colour}" stop-opacity="{opacity:.2f}"/>'
        for at, colour, opacity in stops
    )


def glow(x: float, y: float, radius: float, colour: str, strength: float = 0.5) -> str:
    name = f"glow{x:.0f}_{y:.0f}_{radius:.0f}"
    stops = _stops(((0, colour, strength), (0.45, colour, strength * 0.35), (1, colour, 0)))
    circle = f'cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"'
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {circle}>{stops}'
        f'</radialGradient><circle fill="url(#{name})" {circle}/>'
    )


def wash(top: float, bottom: float, first: tuple[str, float], last: tuple[str, float]) -> str:
    """A band along the wall, from one colour and opacity down to another."""
    name = f"wash{top:.0f}_{bottom:.0f}"
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top}" '
        f'y2="{bottom}">{_stops(((0, *first), (1, *last)))}</linearGradient>'
        f'<rect y="{top}" width="{WIDTH}" height="{bottom - top}" fill="url(#{name})"/>'
    )


def _edge(spec: str, rim: Tone) -> str:
    return lines(INK, 10, spec) + lines(rim.base, 7.4, spec) + lines(rim.light, 1.6, spec)


def far_edge(rim: Tone) -> str:
    return (
        wash(HORIZON - 26, HORIZON + 2, ("#000000", 0), ("#000000", 0.45))
        + wash(HORIZON + 8, WALL[1], ("#000000", 0.3), ("#000000", 0))
        + _edge(f"-9,126 {WIDTH + 9},126", rim)
    )


def side(rim: Tone, tiles: tuple[str, str], across: float, rows: Iterable[int]) -> str:
    """A floor of tiles in two colours, in perspective, and the table's edge over it."""

    def corner(column: int, y: float) -> str:
        near = complex(column * across, SIDE[1]) - _VANISHING
        return geo.word(_VANISHING + near * (y - _VANISHING.imag) / near.imag, True)

    levels = [HORIZON - 1, *rows]
    cells = (
        f"{corner(i, top)} {corner(i + 1, top)} {corner(i + 1, low)} {corner(i, low)}"
        for row, (top, low) in enumerate(pairwise(levels))
        for i in range(-round(230 / across), 2)
        if (i + row) % 2
    )
    shadows = (
        veil(within(_FLOOR, "#000000", f"190,120! {128 - d},120! {-d},436! 190,436!"), 0.16)
        for d in (14, 24, 36)
    )
    floor = tint(tiles[0], _FLOOR) + within(_FLOOR, tiles[1], *cells)
    return floor + "".join(shadows) + _edge(_TABLE_SIDE, rim)


def standing(thing: str, x: float, y: float, scale: float, foot: float = 60) -> str:
    """A thing on the table at x, y, with its shadow. `foot` is half the width of its base."""
    shadows = (oval(8, 82, foot + spread, foot * 0.26 + spread * 0.6) for spread in (4, 12, 20))
    cast = "".join(veil(tint("#000000", spec), 0.16) for spec in shadows)
    return kit.place(cast + thing, x, y - 86 * scale, scale)


def lying(thing: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    shadow = veil(lit(kit.place(thing, x + 3, y + 4, scale, turn), "#000000"), 0.12)
    return shadow + kit.place(thing, x, y, scale, turn)


def onlooker(x: float, y: float, coat: str, hair: str, wears: str, *, scale: float) -> str:
    """Head and shoulders, with the eyes on the cards. He or she `wears` a beret, a bun,
    spectacles or a moustache."""
    skin = dye(blend(SKIN.base, "#B9784C", x * 7 % 10 / 16))
    figure = (
        form(mirrored("0,14 12,18 31,27 37,44! 38,80! 0,80"), dye(coat), depth=7, edge=1.3)
        + shape("-10,18! 10,18! 0,36!", "#F6EEDC", 1.2)
        + (shape(oval(0, -23, 10, 8), hair, 1.3) if "bun" in wears else "")
        + shape(oval(0, -5, 19, 17), hair, 1.3)
        + both(shape(oval(17, 3, 4, 5), skin.base, 1.2))
        + form(mirrored("0,-14 12,-12 16,2 11,16 0,21"), skin, depth=3, edge=1.2)
        + both(dots([6.4 + 2j], 1.8, INK) + lines(blend(hair, INK, 0.5), 1.7, "3,-4 7,-5 11,-3"))
        + lines(skin.shade, 1.6, "0,2 2,8 -1,9")
        + lines("#8A3A30", 1.4, "-4,14 0,15.4 4,14")
    )
    if "beret" in wears:
        figure += shape("-23,-12 -12,-24 10,-26 24,-16 16,-9 -4,-11", "#2C2A36", 1.3)
        figure += lines(INK, 2.4, "0,-26 1,-30")
    if "spectacles" in wears:
        figure += both(shape(oval(7, 2, 5.4), "none", 1.3))
    if "moustache" in wears:
        figure += shape("0,9! 7,10 10,15! 0,13! -10,15! -7,10", hair, 0.9)
    return kit.place(_down_to((HORIZON + 4 - y) / scale, figure), x, y, scale)


def crowd(y: float, pitch: int, colour: str, scale: float) -> str:
    """A row of heads against the light."""
    person = mirrored("0,-11 8,-7 8,4 5,10! 17,16 20,40! 0,40")
    spots = (complex(x + x * 7 % 9, y + x * 13 % 7) for x in range(pitch // 3, WIDTH - 9, pitch))
    return _down_to(
        HORIZON + 4, "".join(tint(colour, geo.moved(person, at, scale)) for at in spots)
    )


def _down_to(level: float, drawing: str) -> str:
    return bent(drawing, lambda point: complex(point.real, min(point.imag, level)))
