"""The marks that the figures are made of: shaded shapes, brush strokes, locks and beads."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tools.cards import kit
from tools.cards.french import geometry as geo
from tools.cards.kit import CONTOUR, DETAIL, GOLD, INK, WHITE, Tone

SABLE = Tone("#33303C", "#1A181F", "#6B6880")
SILVER = Tone("#CBD6DF", "#8C9FB3", "#F6FAFD")
SHADOW = geo.polar(1, 25)  # away from the light, which is at the upper left


def splines(specs: Iterable[str], closed: bool = True) -> str:
    return "".join(kit.spline(spec, closed) for spec in specs)


def shape(spec: str, fill: str, width: float = CONTOUR, stroke: str = INK) -> str:
    """A flat colour with an outline."""
    return kit.path(kit.spline(spec), fill, stroke, width)


def tint(fill: str, *specs: str) -> str:
    """Flat colour with no outline."""
    return kit.path(splines(specs), fill)


def lines(colour: str, width: float, *specs: str) -> str:
    return kit.path(splines(specs, closed=False), "none", colour, width)


def brush(colour: str, width: float, *specs: str) -> str:
    """Strokes that swell to `width` and come to a point at both ends."""
    return tint(colour, *(geo.swell(spec, (0, width, width, 0), 44) for spec in specs))


def discs(centres: Iterable[complex], radius: float) -> str:
    """Path data for many circles, which draw faster as one element than as many."""
    # One arc that all but meets itself is half as long to write as two semicircles.
    ring = f"a{radius:.3g} {radius:.3g} 0 1 1 0 .1"
    return "".join(f"M{kit.num(c.real - radius)} {kit.num(c.imag)}{ring}" for c in centres)


def beads(spec: str, radius: float, fill: str = WHITE.base, width: float = DETAIL) -> str:
    """A bead at each point of `spec`."""
    return kit.path(discs(geo.points(spec), radius), fill, INK if width else None, width)


def pearls(spec: str, radius: float, fill: str = WHITE.base, width: float = 0.6) -> str:
    """Beads strung along a curve."""
    centres = [point for point, _ in geo.stations(spec, radius * 2.1)]
    return kit.path(discs(centres, radius), fill, INK, width)


def crescent(spec: str, toward: complex, depth: float) -> str:
    """Path data for the rim of a shape on the side that faces `toward`."""
    outline = geo.trace(spec, step=max(4, depth))
    outward = -1j if geo.area(outline) > 0 else 1j
    rim = []
    for i, point in enumerate(outline):
        normal = geo.unit(outline[(i + 1) % len(outline)] - outline[i - 1]) * outward
        facing = (normal / toward).real
        inward = -geo.unit(toward + normal)
        room = next((d for d in geo.crossings(outline, point, inward) if d > 0.1), 0)
        room *= geo.inside(outline, point + inward * room / 2)
        rim.append((facing > -0.1, point, point + inward * min(depth * max(facing, 0), room / 2)))
    first = next(i for i, (shaded, _, _) in enumerate(rim) if not shaded)
    runs = [list(run) for on, run in groupby(rim[first:] + rim[:first], lambda r: r[0]) if on]
    return "".join(
        geo.polygon([edge for _, edge, _ in run] + [inner for _, _, inner in run[::-1]])
        for run in runs
        if len(run) > 2
    )


def solid(spec: str, tone: Tone, over: str = "", depth: float = 5, width: float = CONTOUR) -> str:
    """A shape modelled with its shade and highlight, with `over` beneath its outline."""
    modelling = kit.path(crescent(spec, SHADOW, depth), tone.shade)
    if depth > 3:  # on anything smaller the outline would cover the highlight
        modelling += kit.path(crescent(spec, -SHADOW, depth * 0.55), tone.light)
    return tint(tone.base, spec) + modelling + over + shape(spec, "none", width)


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
