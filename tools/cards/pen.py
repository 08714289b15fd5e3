"""The marks that figures are made of: flat shapes, lines, brush strokes, beads and locks.

Wherever a mark takes curves, `;` may separate several in one string.
"""

from collections.abc import Iterable, Sequence

from tools.cards import geometry as geo
from tools.cards import kit
from tools.cards.kit import CONTOUR, DETAIL, GOLD, INK, WHITE, Tone
from tools.cards.polygons import Polygon, simplified


def each(*specs: str) -> list[str]:
    return [spec for several in specs for spec in several.split(";")]


def splines(specs: Iterable[str], closed: bool = True) -> str:
    return "".join(kit.spline(spec, closed) for spec in each(*specs))


def shape(spec: str, fill: str, width: float = CONTOUR, stroke: str = INK) -> str:
    """A flat colour with an outline."""
    return kit.path(splines([spec]), fill, stroke, width)


def tint(fill: str, *specs: str) -> str:
    """Flat colour with no outline."""
    return kit.path(splines(specs), fill)


def lines(colour: str, width: float, *specs: str) -> str:
    return kit.path(splines(specs, closed=False), "none", colour, width)


def brush(colour: str, width: float, *specs: str) -> str:
    """Strokes that swell to `width` and come to a point at both ends."""
    return tint(colour, *(geo.swell(spec, (0, width, width, 0), 44) for spec in each(*specs)))


def discs(centres: Iterable[complex], radius: float) -> str:
    """Path data for many circles, which draw faster as one element than as many."""
    # One arc that all but meets itself is half as long to write as two semicircles.
    ring = f"a{radius:.3g} {radius:.3g} 0 1 1 0 .1"
    return "".join(f"M{kit.num(c.real - radius)} {kit.num(c.imag)}{ring}" for c in centres)


def leaf(spec: str, width: float) -> Polygon:
    """The outline of a pen stroke, which swells in the middle."""
    return simplified(geo.ribbon(spec, [width * part for part in (0.1, 0.75, 1, 0.75, 0.1)]), 0.06)


def flick(colour: str, width: float, *specs: str) -> str:
    """Pen strokes, which are finer than the brush's away from their middle."""
    return kit.path("".join(kit.polygon(leaf(spec, width)) for spec in each(*specs)), colour)


def dots(points: Iterable[complex], radius: float, colour: str, edge: float = 0) -> str:
    """Beads, buttons and studs: the round ends of very short lines, which load faster than arcs."""
    starts = (complex(round(p.real, 1), p.imag) for p in points)
    data = "".join(kit.polygon([start, start + 0.2], closed=False) for start in starts)
    rim = kit.path(data, "none", INK, 2 * radius + edge) if edge else ""
    return rim + kit.path(data, "none", colour, 2 * radius - edge)


def beads(spec: str, radius: float, fill: str = WHITE.base, width: float = DETAIL) -> str:
    """A bead at each point of `spec`."""
    return dots(geo.points(spec), radius, fill, width)


def studs(spec: str, count: int, radius: float, colour: str, edge: float = 0.5) -> str:
    """A row of dots along a curve."""
    return dots((point for point, _ in geo.spaced(spec, count)), radius, colour, edge)


def pearls(spec: str, radius: float, fill: str = WHITE.base, width: float = 0.6) -> str:
    """Beads strung along a curve."""
    centres = [point for point, _ in geo.stations(spec, radius * 2.1)]
    return dots(centres, radius, fill, width)


def jewel(x: float, y: float, radius: float, tone: Tone) -> str:
    """A round stone with a glint."""
    glint = kit.circle(x - radius * 0.3, y - radius * 0.3, radius * 0.35, tone.light)
    return kit.circle(x, y, radius, tone.base, INK, 0.7) + glint


def gem(x: float, y: float, radius: float, tone: Tone, width: float = DETAIL) -> str:
    """A round stone in a gold setting."""
    return (
        kit.circle(x, y, radius * 1.45, GOLD.base, INK, width)
        + kit.circle(x, y, radius, tone.base, INK, width * 0.8)
        + kit.circle(x - radius * 0.3, y - radius * 0.3, radius * 0.33, WHITE.base)
    )


def lock(spec: str, widths: Sequence[float], tone: Tone, width: float = 1.8) -> str:
    """One tress of hair."""
    return (
        shape(geo.swell(spec, widths), tone.base, width)
        + brush(tone.shade, max(widths) * 0.2, geo.offset(spec, widths, -0.45))
        + brush(tone.light, max(widths) * 0.18, geo.offset(spec, widths, 0.3))
    )


def mane(spec: str, tone: Tone, first: str, last: str, count: int, width: float = 2.6) -> str:
    """A mass of hair combed into `count` strands from `first` to `last`."""
    strands = geo.between(first, last, count)
    return (
        shape(spec, tone.base, width)
        + brush(tone.light, 3.4, *strands[1::2])
        + brush(tone.shade, 3, *strands[::2])
    )


def curls(spec: str, radius: float, tone: Tone, flip: bool = False) -> str:
    """A ringlet at each point of `spec`."""
    spiral = "0.95,0.2 0.4,-0.5 -0.35,-0.4 -0.4,0.3 0.15,0.35 0.12,-0.05"
    return "".join(
        kit.circle(centre.real, centre.imag, radius, tone.base, INK, 2)
        + lines(tone.shade, 2, geo.moved(spiral, centre, radius, flip))
        for centre in geo.points(spec)
    )


def plume(spec: str, breadth: float, tone: Tone, width: float = 2.2) -> str:
    """An ostrich feather along `spec`."""
    widths = [breadth * share for share in (0.15, 0.7, 1, 1, 0.8, 0)]
    spots = geo.stations(spec, breadth * 0.42)[1:-1]
    barbs = [
        f"{geo.word(at)} {geo.word(at + heading * complex(0.28, side * 0.33) * breadth)}"
        for at, heading in spots
        for side in (-1, 1)
    ]
    outline = geo.scalloped(geo.swell(spec, widths), breadth * 0.5, breadth * 0.09)
    return (
        shape(outline, tone.base, width)
        + lines(tone.shade, width * 0.8, *barbs)
        + brush(INK, width * 0.8, spec)
    )


def both(body: str) -> str:
    """`body` and its mirror image across x = 0."""
    return body + kit.place(body, flip=True)
