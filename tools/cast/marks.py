"""What the portraits add to the cards' pen: hair, limbs, and drawings bent or cut once made."""

import re
from collections.abc import Callable

from tools.cards import geometry as geo
from tools.cards import kit, outlines
from tools.cards.kit import INK, Tone, path
from tools.cards.pen import brush, each, lines, shape, tint
from tools.cards.polygons import Polygon, overlap, simplified, trimmed
from tools.cards.shading import SHADOW, crescent

EDGE = 1.9


def blend(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from one to the other."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()


def dye(base: str) -> Tone:
    """A colour with a cool shade and a warm highlight."""
    return Tone(base, blend(base, "#24122E", 0.3), blend(base, "#FFF6DC", 0.35))


def shade(spec: str, colour: str, depth: float) -> str:
    """The side of a shape that is away from the light."""
    return path(crescent(spec, SHADOW, depth, 0.3), colour) if depth else ""


def form(spec: str, tone: Tone, *over: str, depth: float = 6, edge: float = EDGE) -> str:
    """A shaded shape with `over` on it. Its outline swells on the side away from the light."""
    ink = shape(geo.moved(spec, SHADOW * edge * 0.26), INK, edge * 1.75)
    return ink + tint(tone.base, spec) + shade(spec, tone.shade, depth) + "".join(over)


def hair(spec: str, tone: Tone, partings: str, shine: str = "") -> str:
    gloss = brush(tone.light, 2.8, shine) if shine else ""
    soft = tone._replace(shade=blend(tone.base, tone.shade, 0.6))
    return form(spec, soft, gloss, brush(tone.shade, 2, partings), edge=1.7)


def ringlets(spec: str, radius: float, colour: str) -> str:
    """A curl at each point, each turned from the last."""
    curl = "-0.9,0.3 -0.4,-0.7 0.6,-0.6 0.8,0.4"
    turned = (
        geo.moved(curl, p, geo.polar(radius, i * 67 % 150 - 60))
        for i, p in enumerate(geo.points(spec))
    )
    return lines(colour, 1.7, *turned)


def cord(colour: str, width: float, *specs: str, edge: float = 1.5) -> str:
    """Round-ended strokes with one outline about them all."""
    return lines(INK, width + 2 * edge, *specs) + lines(colour, width, *specs)


def within(window: str, colour: str, *specs: str) -> str:
    """Flat colour, cut to the outline `window`."""
    fence = geo.trace(window)
    pieces = (piece for spec in each(*specs) for piece in overlap(geo.trace(spec), fence))
    return path("".join(kit.polygon(simplified(piece, 0.2)) for piece in pieces), colour)


def stripes(window: str, colour: str, width: float, *specs: str) -> str:
    """Bands along curves, cut to the outline `window`."""
    return within(window, colour, *(geo.swell(spec, (width, width)) for spec in each(*specs)))


def bent(drawing: str, move: Callable[[complex], complex]) -> str:
    """The drawing with each of its points moved."""

    def point(match: re.Match[str]) -> str:
        moved = move(complex(float(match[1]), float(match[2])))
        return f"{moved.real:.2f} {moved.imag:.2f}"

    return re.sub(r' d="[^"]*"', lambda d: re.sub(r"(-?[\d.]+) (-?[\d.]+)", point, d[0]), drawing)


def put(drawing: str, to: complex = 0, size: float = 1, turn: float = 0, flip: bool = False) -> str:
    """As `kit.place`, but the points themselves move, so that lines keep their weight."""
    factor = geo.polar(size, turn)
    return bent(drawing, lambda p: (-p.conjugate() if flip else p) * factor + to)


def cropped(drawing: str, radius: float) -> str:
    """What lies within `radius` of the origin. Cut shapes are outlined along the cut."""
    fence = [geo.polar(radius, degrees) for degrees in range(0, 360, 15)]

    def cut(data: str, filled: bool) -> str:
        segments = list(outlines.segments(data))
        flat: Polygon = [p for segment in segments for p in geo.flattened(segment, 3)]
        if all(abs(point) < radius for point in flat):
            return data
        pieces = overlap(flat, fence) if filled else trimmed([*flat, segments[-1][-1]], fence)
        return "".join(kit.polygon(simplified(piece, 0.2), filled) for piece in pieces)

    def element(match: re.Match[str]) -> str:
        data = "".join(cut(part, match[2] != "none") for part in outlines.subpaths(match[1]))
        return f'd="{data}" fill="{match[2]}"'

    return re.sub(r'd="([^"]*)" fill="([^"]*)"', element, drawing)
