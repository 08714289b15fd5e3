"""Plane geometry on the kit's curves, with points as complex numbers.

The game's SVG loader has no clips or patterns, so ornament is cut to shape here instead.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from tools.cards import kit

Outline = Sequence[complex]


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def polar(radius: float, degrees: float) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def word(point: complex, corner: bool = False) -> str:
    """One point of a curve, in the kit's notation."""
    return f"{point.real:.2f},{point.imag:.2f}{'!' if corner else ''}"


def points(spec: str) -> list[complex]:
    return [complex(*point) for point, _ in kit.knots(spec)]


def trace(spec: str, closed: bool = True, step: float = 4) -> list[complex]:
    return [complex(*point) for point in kit.sample(spec, closed, step)]


def polygon(outline: Outline, closed: bool = True) -> str:
    return kit.polygon([(p.real, p.imag) for p in outline], closed) if outline else ""


def moved(spec: str, to: complex = 0, factor: complex = 1, flip: bool = False) -> str:
    """The curve flipped left to right, multiplied by `factor` and moved."""
    return " ".join(
        word(complex(-x if flip else x, y) * factor + to, corner)
        for (x, y), corner in kit.knots(spec)
    )


def flipped(spec: str) -> str:
    return moved(spec, flip=True)


def between(first: str, last: str, count: int) -> list[str]:
    """`count` curves that change evenly from `first` to `last`, which have as many points."""
    pairs = list(zip(points(first), points(last), strict=True))
    return [" ".join(word(a + (b - a) * i / (count - 1)) for a, b in pairs) for i in range(count)]


def _spine(spec: str, widths: Sequence[float], gap: float) -> Iterator[tuple[complex, complex]]:
    """Points on an open curve, each with the vector to the right edge of a stroke along it."""
    segments = [[complex(*p) for p in cubic] for cubic in kit.cubics(spec, closed=False)]
    stops: list[tuple[complex, complex]] = []
    for a, b, c, d in segments:
        stops.append((a, (b - a) or (d - a)))
        if len(segments) == 1 or abs(d - a) > gap:
            stops.append(((a + 3 * b + 3 * c + d) / 8, d + c - b - a))
    stops.append((d, (d - c) or (d - a)))
    run = [0.0]
    for (here, _), (there, _) in pairwise(stops):
        run.append(run[-1] + abs(there - here))
    for distance, (point, heading) in zip(run, stops, strict=True):
        along = distance / run[-1] * (len(widths) - 1)
        k = min(int(along), len(widths) - 2)
        width = widths[k] + (widths[k + 1] - widths[k]) * (along - k)
        yield point, unit(heading) * 0.5j * width


def offset(spec: str, widths: Sequence[float], share: float, gap: float = 22) -> str:
    """A curve along a stroke: `share` is -1 at its left edge and 1 at its right."""
    return " ".join(word(point + side * share) for point, side in _spine(spec, widths, gap))


def swell(spec: str, widths: Sequence[float], gap: float = 22) -> str:
    """The outline of a stroke along `spec` whose width runs through `widths`.

    Points further apart than `gap` get another between them.
    """
    left, right = (offset(spec, widths, share, gap).split() for share in (-1, 1))
    for edge in (left, right):
        edge[0] += "!"
        edge[-1] += "!"
    return " ".join(left + right[::-1][widths[-1] == 0 : len(right) - (widths[0] == 0)])


def stations(spec: str, pitch: float, closed: bool = False) -> list[tuple[complex, complex]]:
    """Evenly spaced points along a curve, each with its heading."""
    spine = trace(spec, closed, 1)
    steps = list(pairwise(spine + spine[:closed]))
    length = sum(abs(b - a) for a, b in steps)
    pitch = length / max(1, round(length / pitch))
    found, due = [], pitch / 2
    for a, b in steps:
        while due < abs(b - a):
            found.append((a + unit(b - a) * due, unit(b - a)))
            due += pitch
        due -= abs(b - a)
    return found


def scalloped(spec: str, pitch: float, depth: float, closed: bool = True) -> str:
    """The curve as a row of lobes, which bulge outward when it runs clockwise."""
    spots = [point for point, _ in stations(spec, pitch, closed)]
    lobes = [
        f"{word(a, True)} {word((a + b) / 2 - 1j * unit(b - a) * depth)}"
        for a, b in pairwise(spots + spots[:closed])
    ]
    return " ".join(lobes if closed else [*lobes, word(spots[-1], True)])


def coil(centre: complex, outer: float, inner: float, start: float, sweep: float) -> str:
    """A spiral that winds in through `sweep` degrees, clockwise if that is positive."""
    steps = round(abs(sweep) / 45)
    return " ".join(
        word(centre + polar(outer + (inner - outer) * i / steps, start + sweep * i / steps))
        for i in range(steps + 1)
    )


def ring(centre: complex, radius: float) -> str:
    return " ".join(word(centre + polar(radius, 45 * i)) for i in range(8))


def star(rays: int, outer: float, inner: float, start: float = -90) -> str:
    return " ".join(
        word(polar(inner if i % 2 else outer, start + 180 * i / rays), True)
        for i in range(2 * rays)
    )


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def edges(outline: Outline) -> Iterable[tuple[complex, complex]]:
    return pairwise([*outline, *outline[:1]])


def area(outline: Outline) -> float:
    """Positive when the outline runs clockwise on the screen."""
    return sum(_cross(a, b) for a, b in edges(outline)) / 2


def crossings(outline: Outline, origin: complex, heading: complex) -> list[float]:
    """How far along a line it enters and leaves the outline, in order."""
    turned = [(point - origin) / heading for point in outline]
    return sorted(
        a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        for a, b in edges(turned)
        if (a.imag > 0) != (b.imag > 0)
    )


def inside(outline: Outline, point: complex) -> bool:
    return sum(distance > 0 for distance in crossings(outline, point, 1)) % 2 == 1


def clip(outline: Outline, window: Outline) -> Outline:
    """The part of `outline` within a convex, clockwise `window` (Sutherland-Hodgman)."""
    for start, end in edges(window):
        kept = []
        for a, b in edges(outline):
            here, there = _cross(end - start, a - start), _cross(end - start, b - start)
            if here >= 0:
                kept.append(a)
            if here * there < 0:
                kept.append(a + (b - a) * here / (here - there))
        outline = kept
    return outline
