"""Shapes modelled with shade on the side away from the light, which is at the upper left."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Self

from tools.cards import geometry as geo
from tools.cards import kit
from tools.cards.kit import CONTOUR, INK, Tone, path
from tools.cards.pen import each, leaf, shape, tint
from tools.cards.polygons import (
    Polygon,
    area,
    clockwise,
    contains,
    crossings,
    overlap,
    shifted,
    simplified,
    trimmed,
)

SHADOW = geo.polar(1, 25)
# A little under the kit's contour, since a figure is many small shapes side by side.
OUTLINE = 1.4


def crescent(spec: str, toward: complex, depth: float, tolerance: float = 0) -> str:
    """Path data for the rim of a shape on the side that faces `toward`."""
    outline = geo.trace(spec, step=max(4, depth))
    outward = -1j if area(outline) > 0 else 1j
    rim = []
    for i, point in enumerate(outline):
        normal = geo.unit(outline[(i + 1) % len(outline)] - outline[i - 1]) * outward
        facing = (normal / toward).real
        inward = -geo.unit(toward + normal)
        room = next((d for d in crossings(outline, point, inward) if d > 0.1), 0)
        room *= contains(outline, point + inward * room / 2)
        rim.append((facing > -0.1, point, point + inward * min(depth * max(facing, 0), room / 2)))
    first = next(i for i, (shaded, _, _) in enumerate(rim) if not shaded)
    runs = [list(run) for on, run in groupby(rim[first:] + rim[:first], lambda r: r[0]) if on]
    return "".join(
        kit.polygon(simplified([r[1] for r in run] + [r[2] for r in run[::-1]], tolerance))
        for run in runs
        if len(run) > 2
    )


def solid(spec: str, tone: Tone, over: str = "", depth: float = 5, width: float = CONTOUR) -> str:
    """A shape modelled with its shade and highlight, with `over` beneath its outline."""
    modelling = kit.path(crescent(spec, SHADOW, depth), tone.shade)
    if depth > 3:  # on anything smaller the outline would cover the highlight
        modelling += kit.path(crescent(spec, -SHADOW, depth * 0.55), tone.light)
    return tint(tone.base, spec) + modelling + over + shape(spec, "none", width)


def _flat(spec: str, closed: bool = True) -> Polygon:
    return simplified(geo.trace(spec, closed, step=1), 0.08)


def _data(polygons: Iterable[Polygon], closed: bool = True) -> str:
    return "".join(kit.polygon(simplified(polygon, 0.13), closed) for polygon in polygons)


def _fill(polygons: Iterable[Polygon], colour: str) -> str:
    """One path for all, wound the same way so that overlaps leave no holes."""
    return path(_data(map(clockwise, polygons)), colour)


def _brush(spec: str, widths: Sequence[float]) -> Polygon:
    return simplified(geo.ribbon(spec, widths), 0.06)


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
        self._panels.append((self._cut(_flat(spec) for spec in each(specs)), tone))
        return self

    def band(self, specs: str, width: float, tone: Tone) -> Self:
        """Stripes or trimming along curves."""
        return self.panel(";".join(geo.tube(spec, width) for spec in each(specs)), tone)

    def hem(self, spec: str, tone: Tone) -> Self:
        """A border from the curve, drawn left to right, down to the lower edge."""
        top = _flat(spec, closed=False)
        skirt = [*top, *shifted([top[-1], top[0]], 60j)]
        self._panels.append((self._cut([skirt]), tone))
        return self

    def slashes(self, specs: str, width: float, tone: Tone) -> Self:
        """Pointed openings that show a lining."""
        cuts = self._cut(leaf(spec, width) for spec in each(specs))
        self._panels.append((cuts, tone))
        return self

    def shadow(self, specs: str) -> Self:
        """Areas in shade."""
        self._shaded_to_edge = True
        self._shadows += [_flat(spec) for spec in each(specs)]
        return self

    def light(self, specs: str, width: float = 3) -> Self:
        """Highlights, as brush strokes."""
        self._lights += [leaf(spec, width) for spec in each(specs)]
        return self

    def creases(self, specs: str, width: float = 3) -> Self:
        """Short folds that fade at both ends: an ink stroke with shade beside it."""
        for spec in each(specs):
            if width:
                self._shadows.append(shifted(leaf(spec, width), width / 3 + width / 4 * 1j))
            self._creases += self._cut([simplified(leaf(spec, 0.9), 0.2)])
        return self

    def folds(self, specs: str, width: float = 6) -> Self:
        """Hanging folds, which start from nothing and deepen to the hem."""
        self._shaded_to_edge = True
        for spec in each(specs):
            self._shadows.append(shifted(_brush(spec, (0, width * 0.7, width)), width / 3))
            self._creases += self._cut([_brush(spec, (0.1, 0.9, 1.1))])
        return self

    def seams(self, specs: str) -> Self:
        """Thin even lines."""
        for spec in each(specs):
            self._seams += trimmed(_flat(spec, closed=False), self._area)
        return self

    def _hatching(self) -> str:
        lit = shifted(self._area, -self._depth * (1.75 + 0.6j))
        reach = [p.imag + p.real / 2 for p in self._area]
        runs = []
        for step in range(int(min(reach) / 2.4), int(max(reach) / 2.4) + 1):
            rule = shifted([-300 + 150.01j, 300 - 149.99j], step * 2.4j)
            runs += trimmed(rule, self._area, lit)
        data = _data((run for run in runs if abs(run[0] - run[-1]) > 3), closed=False)
        return (
            f'<path d="{data}" fill="none" stroke="{self._tone.shade}" stroke-width=".7" '
            'stroke-linecap="butt"/>'
        )

    def _paint(self, pieces: list[Polygon], tone: Tone) -> str:
        """The lit side of `pieces`, then the shadows and highlights that fall on them."""

        def within(polygons: list[Polygon]) -> list[Polygon]:
            return [part for piece in pieces for p in polygons for part in overlap(p, piece)]

        lit = shifted(self._area, -self._depth * (1 + 0.35j))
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
