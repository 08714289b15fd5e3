"""The drawing style: inked shapes in flat colour, shaded on the side away from the light.

Curves use the notation of `tools.cards.kit`. Where several are wanted, `;` separates them.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from typing import Self

from tools.cards import kit
from tools.cards.kit import DETAIL, INK, Tone, path
from tools.cards.spanish.geometry import Polygon, clockwise, overlap, shifted, simplified, trimmed

# A little under the kit's contour, since a figure is many small shapes side by side.
OUTLINE = 1.4


def _flat(spec: str, closed: bool = True) -> Polygon:
    return simplified(kit.sample(spec, closed, step=1), 0.08)


def _data(polygons: Iterable[Polygon], closed: bool = True) -> str:
    return "".join(kit.polygon(simplified(polygon, 0.13), closed) for polygon in polygons)


def _fill(polygons: Iterable[Polygon], colour: str) -> str:
    """One path for all, wound the same way so that overlaps leave no holes."""
    return path(_data(map(clockwise, polygons)), colour)


def _brush(spec: str, widths: Sequence[float]) -> Polygon:
    return simplified(kit.brush(spec, widths, step=1, finest=0.02), 0.06)


def _leaf(width: float) -> list[float]:
    return [width * part for part in (0.1, 0.75, 1, 0.75, 0.1)]


def through(points: Iterable[complex], corners: bool = False) -> str:
    """The curve through computed points."""
    return " ".join(f"{p.real:.2f},{p.imag:.2f}{'!' * corners}" for p in points)


def polar(radius: float, degrees: float) -> complex:
    """The point `degrees` clockwise from straight up."""
    return cmath.rect(radius, math.radians(degrees - 90))


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """A round outline."""
    ring = (polar(1, 45 * i) for i in range(8))
    return through(complex(x + p.real * rx, y + p.imag * (ry or rx)) for p in ring)


def spaced(spec: str, count: int) -> list[tuple[complex, complex]]:
    """Evenly spaced points on an open curve, ends included, each with its unit heading."""
    points = [complex(*point) for point in kit.sample(spec, closed=False, step=0.3)]
    found = []
    for n in range(count):
        i = round(n / (count - 1) * (len(points) - 2))
        heading = points[i + 1] - points[i]
        found.append((points[i], heading / abs(heading)))
    return found


def tube(spine: str, *widths: float) -> str:
    """The outline of a band along `spine` whose width runs through `widths`."""
    count = max(4, 2 * len(spine.split()), 2 * len(widths) - 1)
    left: list[complex] = []
    right: list[complex] = []
    for i, (point, heading) in enumerate(spaced(spine, count)):
        along = i / (count - 1) * (len(widths) - 1)
        k = int(along)
        width = widths[k] + (widths[min(k + 1, len(widths) - 1)] - widths[k]) * (along - k)
        left.append(point + heading * 0.5j * width)
        right.insert(0, point - heading * 0.5j * width)
    return " ".join(
        f"{through(side[:1], True)} {through(side[1:-1])} {through(side[-1:], True)}"
        for side in (left, right)
    )


def scalloped(spec: str, count: int, depth: float) -> str:
    """An open curve as a row of bumps on its left, for curls, fur, ruffs and dagged hems."""
    marks = spaced(spec, 2 * count + 1)
    return " ".join(
        through([point - heading * 1j * depth]) if i % 2 else through([point], True)
        for i, (point, heading) in enumerate(marks)
    )


def line(specs: str, width: float = DETAIL, colour: str = INK) -> str:
    """Lines of even width."""
    return path("".join(kit.spline(s, False) for s in specs.split(";")), "none", colour, width)


def flick(specs: str, width: float = 1, colour: str = INK) -> str:
    """Pen strokes that swell in the middle."""
    return _fill([_brush(spec, _leaf(width)) for spec in specs.split(";")], colour)


def blot(specs: str, colour: str, edge: float = 0) -> str:
    """Unshaded shapes, inked if `edge` is given."""
    data = "".join(kit.spline(spec) for spec in specs.split(";"))
    return path(data, colour, INK if edge else None, edge)


def dots(points: Iterable[complex], radius: float, colour: str, edge: float = 0) -> str:
    """Beads, buttons and studs: the round ends of very short lines, which load faster than arcs."""
    corners = [(round(p.real, 1), p.imag) for p in points]
    data = "".join(kit.polygon([(x, y), (x + 0.2, y)], closed=False) for x, y in corners)
    rim = path(data, "none", INK, 2 * radius + edge) if edge else ""
    return rim + path(data, "none", colour, 2 * radius - edge)


def beads(spec: str, count: int, radius: float, colour: str, edge: float = 0.5) -> str:
    """A row of dots along a curve."""
    return dots((point for point, _ in spaced(spec, count)), radius, colour, edge)


def jewel(x: float, y: float, radius: float, tone: Tone) -> str:
    """A round stone with a glint."""
    glint = kit.circle(x - radius * 0.3, y - radius * 0.3, radius * 0.35, tone.light)
    return kit.circle(x, y, radius, tone.base, INK, 0.7) + glint


class Shape:
    """An inked shape. Whatever its methods add is cut to its outline.

    `depth` is the width of the shade on its lower right; a deep one is feathered with hatching.
    """

    def __init__(self, outline: str, tone: Tone, depth: float = 3, edge: float = OUTLINE) -> None:
        self._outline, self._tone, self._depth, self._edge = outline, tone, depth, edge
        self._area = _flat(outline)
        self._panels: list[tuple[list[Polygon], Tone]] = []
        self._shadows: list[Polygon] = []
        self._lights: list[Polygon] = []
        self._creases: list[Polygon] = []
        self._seams: list[Polygon] = []
        self._shaded_to_edge = False

    def _cut(self, polygons: Iterable[Polygon]) -> list[Polygon]:
        return [piece for polygon in polygons for piece in overlap(polygon, self._area)]

    def panel(self, specs: str, tone: Tone) -> Self:
        """Colour areas differently, with a seam round them."""
        self._panels.append((self._cut(_flat(spec) for spec in specs.split(";")), tone))
        return self

    def band(self, specs: str, width: float, tone: Tone) -> Self:
        """Stripes or trimming along curves."""
        return self.panel(";".join(tube(spec, width) for spec in specs.split(";")), tone)

    def hem(self, spec: str, tone: Tone) -> Self:
        """A border from the curve, drawn left to right, down to the lower edge."""
        top = _flat(spec, closed=False)
        skirt = [*top, *shifted([top[-1], top[0]], 0, 60)]
        self._panels.append((self._cut([skirt]), tone))
        return self

    def slashes(self, specs: str, width: float, tone: Tone) -> Self:
        """Pointed openings that show a lining."""
        cuts = self._cut(_brush(spec, _leaf(width)) for spec in specs.split(";"))
        self._panels.append((cuts, tone))
        return self

    def shadow(self, specs: str) -> Self:
        """Areas in shade."""
        self._shaded_to_edge = True
        self._shadows += [_flat(spec) for spec in specs.split(";")]
        return self

    def light(self, specs: str, width: float = 3) -> Self:
        """Highlights, as brush strokes."""
        self._lights += [_brush(spec, _leaf(width)) for spec in specs.split(";")]
        return self

    def creases(self, specs: str, width: float = 3) -> Self:
        """Short folds that fade at both ends: an ink stroke with shade beside it."""
        for spec in specs.split(";"):
            if width:
                self._shadows.append(shifted(_brush(spec, _leaf(width)), width / 3, width / 4))
            self._creases += self._cut([simplified(_brush(spec, _leaf(0.9)), 0.2)])
        return self

    def folds(self, specs: str, width: float = 6) -> Self:
        """Hanging folds, which start from nothing and deepen to the hem."""
        self._shaded_to_edge = True
        for spec in specs.split(";"):
            self._shadows.append(shifted(_brush(spec, (0, width * 0.7, width)), width / 3, 0))
            self._creases += self._cut([_brush(spec, (0.1, 0.9, 1.1))])
        return self

    def seams(self, specs: str) -> Self:
        """Thin even lines."""
        for spec in specs.split(";"):
            self._seams += trimmed(_flat(spec, closed=False), self._area)
        return self

    def _hatching(self) -> str:
        lit = shifted(self._area, -self._depth * 1.75, -self._depth * 0.6)
        reach = [y + x / 2 for x, y in self._area]
        runs = []
        for step in range(int(min(reach) / 2.4), int(max(reach) / 2.4) + 1):
            rule = [(-300.0, step * 2.4 + 150.01), (300.0, step * 2.4 - 149.99)]
            runs += trimmed(rule, self._area, lit)
        data = _data((run for run in runs if math.dist(run[0], run[-1]) > 3), closed=False)
        return (
            f'<path d="{data}" fill="none" stroke="{self._tone.shade}" stroke-width=".7" '
            'stroke-linecap="butt"/>'
        )

    def _paint(self, pieces: list[Polygon], tone: Tone) -> str:
        """The lit side of `pieces`, then the shadows and highlights that fall on them."""

        def within(polygons: list[Polygon]) -> list[Polygon]:
            return [part for piece in pieces for p in polygons for part in overlap(p, piece)]

        lit = shifted(self._area, -self._depth, -self._depth * 0.35)
        return (
            (_fill(within([lit]), tone.base) if self._depth else "")
            + _fill(within(self._lights), tone.light)
            + _fill(within(self._shadows), tone.shade)
        )

    def __str__(self) -> str:
        def ground(tone: Tone) -> str:
            return tone.shade if self._depth else tone.base

        contour = _data([self._area])
        inside = self._paint([self._area], self._tone)
        hatched = self._depth >= 5
        if hatched:
            inside += self._hatching()
        for pieces, tone in self._panels:
            if self._depth > 3 or self._shadows or self._lights:
                inside += _fill(pieces, ground(tone)) + self._paint(pieces, tone)
                inside += path(_data(pieces), "none", INK, 0.65)
            else:
                inside += path(_data(pieces), tone.base, INK, 0.65)
        inside += _fill(self._creases, INK) + path(_data(self._seams, False), "none", INK, 0.6)
        if self._depth and not (hatched or self._panels or self._shaded_to_edge):
            # The lit colour hides the inner half of the ink, so the line swells on the dark side.
            return path(contour, self._tone.shade, INK, self._edge * 1.45) + inside
        return path(contour, ground(self._tone)) + inside + path(contour, "none", INK, self._edge)


def draw(*layers: Shape | str) -> str:
    """Layers from back to front."""
    return "".join(map(str, layers))
