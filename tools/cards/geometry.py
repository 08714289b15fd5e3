"""Curves, and what is built on them. Points are complex numbers, with y downward.

A curve is written as the points it passes through: `"0,0 10,4 20,0! 10,-4"`. It is smooth at
every point except those marked `!`, which are corners.
"""

import cmath
import math
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

Cubic = tuple[complex, complex, complex, complex]
Mark = tuple[complex, complex]  # a point on a curve, and the curve's unit heading there


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def polar(radius: float, degrees: float) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def dial(radius: float, degrees: float) -> complex:
    """The point `degrees` clockwise from straight up."""
    return polar(radius, degrees - 90)


def word(point: complex, corner: bool = False) -> str:
    """One point of a curve."""
    return f"{point.real:.2f},{point.imag:.2f}{'!' * corner}"


def through(spots: Iterable[complex], corners: bool = False) -> str:
    """The curve through computed points."""
    return " ".join(word(spot, corners) for spot in spots)


def knots(spec: str) -> list[tuple[complex, bool]]:
    """The points of a curve, each with whether it is a corner."""
    return [
        (complex(*map(float, text.removesuffix("!").split(","))), text.endswith("!"))
        for text in spec.split()
    ]


def points(spec: str) -> list[complex]:
    return [point for point, _ in knots(spec)]


def moved(spec: str, to: complex = 0, factor: complex = 1, flip: bool = False) -> str:
    """The curve flipped left to right, multiplied by `factor` and moved."""
    return " ".join(
        word((-point.conjugate() if flip else point) * factor + to, corner)
        for point, corner in knots(spec)
    )


def flipped(spec: str) -> str:
    return moved(spec, flip=True)


def mirrored(spec: str, axis: float = 0) -> str:
    """Complete a symmetric outline from one half, drawn from top to bottom."""
    other = (word(2 * axis - p.conjugate(), corner) for p, corner in knots(spec) if p.real != axis)
    return " ".join([spec, *reversed(list(other))])


def between(first: str, last: str, count: int) -> list[str]:
    """`count` curves that change evenly from `first` to `last`, which have as many points."""
    pairs = list(zip(points(first), points(last), strict=True))
    return [through(a + (b - a) * i / (count - 1) for a, b in pairs) for i in range(count)]


def cubics(spec: str, closed: bool = True) -> list[Cubic]:
    """Bézier segments through the points of `spec`.

    Handles are proportional to their own chord, so unevenly spaced points do not overshoot.
    """
    spots, corners = zip(*knots(spec), strict=True)
    count = len(spots)

    def tangent(i: int) -> complex | None:
        if corners[i] or (not closed and i in (0, count - 1)):
            return None
        before, after = spots[i] - spots[i - 1], spots[(i + 1) % count] - spots[i]
        return unit(before / (abs(before) or 1) ** 0.75 + after / (abs(after) or 1) ** 0.75)

    segments = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        a, d = spots[i], spots[j]
        reach = abs(d - a) * 0.36
        leaving, arriving = tangent(i), tangent(j)
        b = a if leaving is None else a + leaving * reach
        c = d if arriving is None else d - arriving * reach
        if leaving is None and arriving is not None:
            b = (a + c) / 2
        elif arriving is None and leaving is not None:
            c = (b + d) / 2
        segments.append((a, b, c, d))
    return segments


def flattened(segment: Sequence[complex], step: float) -> Iterator[complex]:
    """Points about `step` apart on a Bézier segment of any order, without its last."""
    order = len(segment) - 1
    pieces = max(2, math.ceil(abs(segment[-1] - segment[0]) / step))
    for t in (i / pieces for i in range(pieces)):
        yield sum(
            math.comb(order, k) * t**k * (1 - t) ** (order - k) * p for k, p in enumerate(segment)
        )


def trace(spec: str, closed: bool = True, step: float = 4) -> list[complex]:
    """Points along the curve, about `step` apart."""
    segments = cubics(spec, closed)
    spots = [point for segment in segments for point in flattened(segment, step)]
    return spots if closed else [*spots, segments[-1][3]]


def _marks(spec: str, closed: bool, step: float) -> list[Mark]:
    spine = trace(spec, closed, step)
    marks = [(a, unit(b - a)) for a, b in pairwise(spine + spine[:closed])]
    return [*marks, (spine[0 if closed else -1], marks[-1][1])]


def _run(marks: Sequence[Mark]) -> list[float]:
    """How far along the curve each mark is."""
    return [0, *accumulate(abs(b - a) for (a, _), (b, _) in pairwise(marks))]


def spaced(spec: str, count: int) -> list[Mark]:
    """`count` marks on an open curve, its ends included."""
    marks = _marks(spec, False, 0.3)
    return [marks[round(n / (count - 1) * (len(marks) - 2))] for n in range(count)]


def stations(spec: str, pitch: float, closed: bool = False) -> list[Mark]:
    """Marks about `pitch` apart, each in the middle of its own stretch of the curve."""
    marks = _marks(spec, closed, 1)
    run = _run(marks)
    count = max(1, round(run[-1] / pitch))
    found = []
    for due in ((n + 0.5) * run[-1] / count for n in range(count)):
        i = bisect(run, due) - 1
        point, heading = marks[i]
        found.append((point + heading * (due - run[i]), heading))
    return found


def _knuckles(spec: str, gap: float) -> list[Mark]:
    """The curve's own points, with another between those further apart than `gap`."""
    segments = cubics(spec, closed=False)
    marks = []
    for a, b, c, d in segments:
        marks.append((a, unit((b - a) or (d - a))))
        if len(segments) == 1 or abs(d - a) > gap:
            marks.append(((a + 3 * b + 3 * c + d) / 8, unit(d + c - b - a)))
    return [*marks, (d, unit((d - c) or (d - a)))]


def _side(marks: Sequence[Mark], widths: Sequence[float], share: float) -> list[complex]:
    """Points along a stroke: `share` is -1 at its left edge and 1 at its right."""
    run, side = _run(marks), []
    for distance, (point, heading) in zip(run, marks, strict=True):
        k, part = divmod(distance / run[-1] * (len(widths) - 1), 1)
        here, there = widths[int(k)], widths[min(int(k) + 1, len(widths) - 1)]
        side.append(point + heading * 0.5j * share * (here + (there - here) * part))
    return side


def _stroke(marks: Sequence[Mark], widths: Sequence[float]) -> str:
    left, right = (
        [word(p, i in (0, len(marks) - 1)) for i, p in enumerate(_side(marks, widths, share))]
        for share in (-1, 1)
    )
    return " ".join(left + right[::-1][widths[-1] == 0 : len(right) - (widths[0] == 0)])


def offset(spec: str, widths: Sequence[float], share: float) -> str:
    """A curve along a stroke: `share` is -1 at its left edge and 1 at its right."""
    return through(_side(_knuckles(spec, 22), widths, share))


def swell(spec: str, widths: Sequence[float], gap: float = 22) -> str:
    """The outline, in few points, of a stroke whose width runs through `widths`."""
    return _stroke(_knuckles(spec, gap), widths)


def tube(spec: str, *widths: float) -> str:
    """As `swell`, with points enough to meet every one of the widths."""
    return _stroke(spaced(spec, max(4, 2 * len(spec.split()), 2 * len(widths) - 1)), widths)


def ribbon(spec: str, widths: Sequence[float]) -> list[complex]:
    """As `swell`, as a polygon that can be cut."""
    marks, widths = _marks(spec, False, 1), [max(width, 0.02) for width in widths]
    return _side(marks, widths, 1) + _side(marks, widths, -1)[::-1]


def scalloped(spec: str, pitch: float, depth: float, closed: bool = True) -> str:
    """The curve as a row of lobes, which bulge outward when it runs clockwise."""
    spots = [point for point, _ in stations(spec, pitch, closed)]
    lobes = [
        f"{word(a, True)} {word((a + b) / 2 - 1j * unit(b - a) * depth)}"
        for a, b in pairwise(spots + spots[:closed])
    ]
    return " ".join(lobes if closed else [*lobes, word(spots[-1], True)])


def frilled(spec: str, count: int, depth: float) -> str:
    """An open curve as `count` bumps on its left, for curls, fur, ruffs and dagged hems."""
    marks = spaced(spec, 2 * count + 1)
    return " ".join(
        word(point - heading * 1j * depth) if i % 2 else word(point, True)
        for i, (point, heading) in enumerate(marks)
    )


def coil(centre: complex, outer: float, inner: float, start: float, sweep: float) -> str:
    """A spiral that winds in through `sweep` degrees, clockwise if that is positive."""
    steps = round(abs(sweep) / 45)
    return " ".join(
        word(centre + polar(outer + (inner - outer) * i / steps, start + sweep * i / steps))
        for i in range(steps + 1)
    )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ring = (polar(1, 45 * i) for i in range(8))
    return through(complex(x + p.real * rx, y + p.imag * (ry or rx)) for p in ring)


def star(rays: int, outer: float, inner: float, start: float = -90) -> str:
    return " ".join(
        word(polar(inner if i % 2 else outer, start + 180 * i / rays), True)
        for i in range(2 * rays)
    )
