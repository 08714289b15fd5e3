"""Three card backs at the size of each deck: `python -m tools.cards.backs`.

Each design is drawn around the origin and mirrored both ways, so no back tells which way up
its card is. Repeats run under the border, which is painted last and stands in for a clip.
"""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tools.cards import kit
from tools.cards.french import geometry as geo
from tools.cards.french import pen
from tools.cards.kit import BLUE, GOLD, GREEN, IVORY, RED, Tone, mirrored, path

WIDTHS = {"spanish": kit.WIDTH, "french": 272}
MARGIN, BORDER = 11, 15
PETAL = "0,0! 0.62,-0.2 1,0! 0.62,0.2"
LEAF = "0,0! 0.35,-0.24 0.75,-0.16 1,0.08! 0.66,0.14 0.3,0.17"
LILY = mirrored("0,-1! 0.2,-0.6 0.1,-0.22! 0.4,-0.5 0.62,-0.26 0.46,-0.04! 0.3,-0.14 0,0.2!")


class Card(NamedTuple):
    """Half the width and half the height of a card."""

    x: float
    y: float

    def rectangle(self, inset: float, radius: float = 0) -> str:
        x, y = self.x - inset, self.y - inset
        arc = f"A{radius:g} {radius:g} 0 0 1 "
        if not radius:
            return f"M{-x:g} {-y:g}H{x:g}V{y:g}H{-x:g}z"
        return (
            f"M{radius - x:g} {-y:g}H{x - radius:g}{arc}{x:g} {radius - y:g}"
            f"V{y - radius:g}{arc}{x - radius:g} {y:g}H{radius - x:g}{arc}{-x:g} {y - radius:g}"
            f"V{radius - y:g}{arc}{radius - x:g} {-y:g}z"
        )

    def corners(self, inset: float) -> list[complex]:
        x, y = self.x - inset, self.y - inset
        return [complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)]

    def around(self, pitch: float) -> list[tuple[complex, complex]]:
        """Points and headings along the middle of the border, clear of its corners."""
        return [
            station
            for a, b in geo.edges(self.corners(MARGIN + BORDER / 2))
            for gap in [geo.unit(b - a) * BORDER / 2]
            for station in geo.stations(f"{geo.word(a + gap)} {geo.word(b - gap)}", pitch)
        ]


def _stamp(fill: str, motif: str, spots: Iterable[tuple[complex, complex]]) -> str:
    return pen.tint(fill, *(geo.moved(motif, at, factor) for at, factor in spots))


def _whorl(
    centres: Iterable[complex], count: int, size: float, start: float = 0, reach: float = 0
) -> list[tuple[complex, complex]]:
    """Places for `count` motifs that point away from each centre."""
    angles = [start + 360 * i / count for i in range(count)]
    return [(c + geo.polar(reach, a), geo.polar(size, a)) for c in centres for a in angles]


def _dots(fill: str, centres: Iterable[complex], radius: float) -> str:
    return path(pen.discs(centres, radius), fill)


def _frame(card: Card, tone: Tone, ornament: str) -> str:
    def ring(outer: float, inner: float, fill: str) -> str:
        return path(card.rectangle(outer, 4 * (outer == MARGIN)) + card.rectangle(inner), fill)

    inner = MARGIN + BORDER
    return (
        ring(MARGIN, inner + 3.2, tone.shade)
        + ring(inner, inner + 2, GOLD.base)
        + ornament
        + _dots(GOLD.base, card.corners(MARGIN + BORDER / 2), 4.6)
        + _dots(tone.shade, card.corners(MARGIN + BORDER / 2), 1.8)
    )


def floral(card: Card) -> str:
    """Carnations on scrolling stems, as on an embroidered shawl."""
    stretch = (card.x - MARGIN - BORDER) / 97

    def fit(spec: str) -> str:
        return " ".join(geo.word(complex(p.real * stretch, p.imag)) for p in geo.points(spec))

    stems = [
        fit("2,-58 16,-80 30,-112 46,-142 68,-148 83,-130 76,-110 60,-109"),
        fit("8,-68 30,-86 58,-92 79,-76 80,-53 65,-43 53,-52"),
        fit("81,-60 85,-38 80,-18 68,-6"),
    ]
    leaves = [
        (at, heading * geo.polar(13.5, 48 if i % 2 else -48))
        for stem in stems
        for i, (at, heading) in enumerate(geo.stations(stem, 11.5)[1:])
        if abs(at) > 66 and (at + heading * 10).real < 87 * stretch
    ]
    flowers = geo.points(fit("62,-126 62,-68"))
    half = pen.tint(GOLD.base, *(geo.swell(stem, (3.4, 2.8, 2.4, 1)) for stem in stems))
    half += _stamp(GOLD.base, LEAF, leaves) + _dots(RED.shade, flowers, 15)
    half += _stamp(IVORY, "0,0! 0.7,-0.28 1,0 0.7,0.28", _whorl(flowers, 7, 12.5, -90, 1.5))
    half += _dots(RED.base, flowers, 5) + _dots(GOLD.base, flowers, 3.2)
    half += _dots(IVORY, geo.points(fit("89,-154 88,-98 30,-152 20,-155 40,-100 90,-8")), 2)
    fringe = "0,0! 0.88,-0.2! 0.84,-0.1! 0.98,-0.08! 0.92,0! 0.98,0.08! 0.84,0.1! 0.88,0.2!"
    carnation = (
        _stamp(IVORY, fringe, [(-118j, geo.polar(30, -90 + 29 * i)) for i in range(-2, 3)])
        + _stamp(RED.light, PETAL, [(-118j, geo.polar(19, -90 + 29 * i)) for i in range(-2, 3)])
        + pen.tint(GOLD.base, mirrored("0,-126! 3,-120! 9,-123! 6,-109 1.4,-100! 1.4,-56! 0,-56!"))
    )
    top = pen.both(half) + carnation
    disc = " ".join(geo.word(geo.polar(50, 30 * i)) for i in range(12))
    medallion = (
        pen.tint(IVORY, geo.scalloped(disc, 13.1, 4))
        + _dots(RED.base, [at for at, _ in _whorl([0], 24, 1, 0, 48)], 1.8)
        + kit.circle(0, 0, 43, RED.shade, GOLD.base, 2.4)
        + _stamp(GOLD.base, PETAL, _whorl([0], 12, 22, 15, 18))
        + _stamp(IVORY, PETAL, _whorl([0], 12, 33, 0, 5))
        + _stamp(RED.base, PETAL, _whorl([0], 12, 17, 0, 12))
        + kit.circle(0, 0, 11, GOLD.base, RED.shade, 2)
        + kit.circle(0, 0, 4.5, RED.base)
    )
    spots = card.around(13)
    border = _stamp(IVORY, "-4.4,0! 0,-3.6! 4.4,0! 0,3.6!", spots)
    field = path(card.rectangle(MARGIN + BORDER), RED.base)
    return field + top + kit.place(top, turn=180) + medallion + _frame(card, RED, border)


def tiles(card: Card) -> str:
    """Valencian tiles in cobalt and yellow, whose corners join to make a second flower."""
    across, down = 2 * (card.x - 28) / 3, 2 * (card.y - 28) / 5
    middles = [complex(i * across, j * down) for i in range(-1, 2) for j in range(-2, 3)]
    joints = [
        complex((i + 0.5) * across, (j + 0.5) * down) for i in range(-2, 2) for j in range(-3, 3)
    ]
    lobe = [
        (1, 0, "!"),
        (0.86, 11, ""),
        (0.86, 27, ""),
        (0.69, 45, "!"),
        (0.86, 63, ""),
        (0.86, 79, ""),
    ]

    def quatrefoil(centre: complex, size: float) -> str:
        return " ".join(
            geo.word(centre + complex(p.real * across, p.imag * down) * size / 2, bool(corner))
            for quarter in range(4)
            for radius, angle, corner in lobe
            for p in [geo.polar(radius, angle + 90 * quarter)]
        )

    pattern = (
        path(card.rectangle(MARGIN + BORDER), BLUE.base)
        + pen.tint(IVORY, *(quatrefoil(middle, 1) for middle in middles))
        + pen.tint(BLUE.shade, *(quatrefoil(middle, 0.89) for middle in middles))
        + _stamp(IVORY, geo.moved(LILY, 0, 1j), _whorl(middles, 4, 15, 0, 10))
        + _stamp(BLUE.light, PETAL, _whorl(middles, 4, 13, 45, 5))
        + _dots(GOLD.base, middles, 5)
        + _stamp(GOLD.base, PETAL, _whorl(joints, 4, 17, 45, 2))
        + _stamp(IVORY, PETAL, _whorl(joints, 4, 11, 0, 3))
    )
    spots = card.around(12)
    border = _stamp(IVORY, "-6,4! -3,-1 0,-4.500! 3,-1 6,4! 0,1.500", spots)
    return pattern + _frame(card, BLUE, border)


def lattice(card: Card) -> str:
    """The eight-pointed stars and crosses of Teruel's towers, in green and white glaze."""
    pitch = (card.y - 28) / 3
    stars = [complex(i, j) * pitch for i in range(-2, 3) for j in range(-3, 4)]
    crosses = [complex(i + 0.5, j + 0.5) * pitch for i in range(-2, 2) for j in range(-3, 3)]
    window = card.corners(MARGIN + BORDER)
    notch = math.cos(math.pi / 4) / math.cos(math.pi / 8)

    def repeat(fill: str, motif: str, centres: list[complex]) -> str:
        outline = geo.points(motif)
        cut = (geo.clip([centre + point for point in outline], window) for centre in centres)
        return path("".join(map(geo.polygon, cut)), fill)

    def eight(radius: float, inner: float = notch, start: float = 0) -> str:
        return geo.star(8, radius, radius * inner, start)

    half = pitch / 2
    pattern = (
        path(card.rectangle(MARGIN + BORDER), GREEN.base)
        + repeat(IVORY, eight(half + 1.8), stars[::2])
        + repeat(IVORY, eight(half + 1.8), stars[1::2])
        + repeat(GREEN.shade, eight(half - 3), stars)
        + repeat(GOLD.base, eight(half - 8, 0.54), stars)
        + repeat(GREEN.shade, eight(6.5, start=22.5), stars)
        + repeat(IVORY, geo.star(4, 15, 4.2, 45), crosses)
    )
    for fill, radius in ((GREEN.shade, 66), (IVORY, 63), (GREEN.shade, 57), (GOLD.base, 54)):
        pattern += pen.tint(fill, eight(radius))
    kite = "0,0! 0.68,-0.13! 1,0! 0.68,0.13!"
    medallion = (
        pen.tint(GREEN.shade, eight(51))
        + _stamp(IVORY, kite, _whorl([0], 8, 42, 0, 4))
        + _stamp(GREEN.light, kite, _whorl([0], 8, 27, 22.5, 9))
        + pen.tint(GREEN.shade, eight(21, start=22.5))
        + pen.tint(GOLD.base, eight(18, start=22.5))
        + pen.tint(RED.base, eight(10))
    )
    border = _stamp(IVORY, "-5,4.500! 0,-4.500! 5,4.500!", card.around(11))
    return pattern + medallion + _frame(card, GREEN, border)


DESIGNS: dict[str, Callable[[Card], str]] = {"red": floral, "blue": tiles, "green": lattice}


def back(design: Callable[[Card], str], width: int) -> str:
    card = Card(width / 2, kit.HEIGHT / 2)
    stock = path(card.rectangle(0.6, kit.RADIUS - 0.6), IVORY, kit.EDGE, 1.2)
    return geo.compact(kit.document(kit.place(stock + design(card), card.x, card.y), width))


def main() -> None:
    files = {
        f"{deck}-{colour}": back(design, width)
        for deck, width in WIDTHS.items()
        for colour, design in DESIGNS.items()
    }
    kit.write(kit.ASSETS / "backs", files)


if __name__ == "__main__":
    main()
