"""The card backs at the size of each deck: `python -m tools.cards.backs`.

Each design is drawn around the origin and mirrored both ways, so no back tells which way up
its card is. Repeats run under the border, which is painted last and stands in for a clip.
"""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tools.cards import geometry as geo
from tools.cards import kit, outlines, pen, polygons
from tools.cards.french import cloth
from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, GOLD, GREEN, IVORY, RED, Tone, path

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
            for a, b in polygons.edges(self.corners(MARGIN + BORDER / 2))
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


def _scroll(centre: complex, radius: float, start: float, root: str) -> str:
    """A stem that leaves `root` and winds in to a flower, putting out leaves as it goes."""
    stem = f"{root} {geo.coil(centre, radius, radius * 0.58, start, 405)}"
    size = radius * 0.55
    shoots = geo.stations(geo.coil(centre, radius, radius * 0.72, start, 270), size)
    shoots += geo.stations(" ".join(stem.split()[1:3]), 15)
    leaves = [geo.moved(LEAF, at, way * geo.polar(size, -46)) for at, way in shoots]
    return (
        pen.tint(GOLD.base, geo.swell(stem, (3.6, 3, 2.4, 1.2)))
        + pen.tint(GOLD.base, *leaves)
        + _stamp(IVORY, "0,0! 0.7,-0.26 1,0 0.7,0.26", _whorl([centre], 8, radius * 0.52, 0, 1.5))
        + _dots(RED.base, [centre], radius * 0.23)
        + _dots(GOLD.base, [centre], radius * 0.15)
    )


def _carnation(at: complex, size: float, degrees: float) -> str:
    fringe = "0,0! 0.86,-0.19! 0.82,-0.1! 1,-0.07! 0.92,0! 1,0.07! 0.82,0.1! 0.86,0.19!"
    petals = [(at, geo.polar(size, degrees + 29 * i)) for i in range(-2, 3)]
    calyx = "0.3,0! 0.08,0.1! 0.16,0.3! -0.3,0.2 -0.6,0! -0.3,-0.2 0.16,-0.3! 0.08,-0.1!"
    return (
        _stamp(IVORY, fringe, petals)
        + _stamp(RED.base, "0,0! 0.4,-0.06 0.68,0! 0.4,0.06", petals)
        + _stamp(GOLD.base, calyx, [petals[2]])
    )


def floral(card: Card) -> str:
    """Carnations and daisies on scrolling stems, as on an embroidered shawl."""
    edge = card.x - MARGIN - BORDER
    half = (
        _scroll(complex(edge - 37, -122), 28, 160, "1,-52 14,-78")
        + _scroll(complex(edge - 32, -56), 23, -110, "6,-62 30,-74")
        + _stamp(GOLD.base, LEAF, [(-80j, geo.polar(20, -62))])
        + _dots(IVORY, [complex(edge - 9, y) for y in (-155, -92, -24)] + [12 - 154j], 2.2)
    )
    top = (
        pen.both(half)
        + pen.tint(GOLD.base, "-1.4,-112! 1.4,-112! 1.8,-50! -1.8,-50!")
        + _carnation(-119j, 29, -90)
        + _carnation(edge - 37, 29, 0)
    )
    disc = geo.oval(0, 0, 50.3)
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
    field += cloth.trellis("#AB1E25", None, 8)(card.corners(MARGIN + BORDER))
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

    def within(petals: list[tuple[complex, complex]]) -> list[tuple[complex, complex]]:
        field = card.corners(MARGIN + BORDER + 5)
        return [(at, way) for at, way in petals if polygons.contains(field, at + way)]

    pattern = (
        path(card.rectangle(MARGIN + BORDER), BLUE.base)
        + pen.tint(IVORY, *(quatrefoil(middle, 1) for middle in middles))
        + pen.tint(BLUE.shade, *(quatrefoil(middle, 0.89) for middle in middles))
        + _stamp(IVORY, geo.moved(LILY, 0, 1j), _whorl(middles, 4, 15, 0, 10))
        + _stamp(BLUE.light, PETAL, _whorl(middles, 4, 13, 45, 5))
        + _dots(GOLD.base, middles, 5)
        + _stamp(GOLD.base, PETAL, within(_whorl(joints, 4, 17, 45, 2)))
        + _stamp(IVORY, PETAL, within(_whorl(joints, 4, 11, 0, 3)))
    )
    spots = card.around(12)
    border = _stamp(IVORY, "-6,4! -3,-1 0,-4.5! 3,-1 6,4! 0,1.5", spots)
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
        cut = (
            piece
            for centre in centres
            for piece in polygons.overlap([centre + point for point in outline], window)
        )
        return path("".join(map(kit.polygon, cut)), fill)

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
    border = _stamp(IVORY, "-5,4.5! 0,-4.5! 5,4.5!", card.around(11))
    return pattern + medallion + _frame(card, GREEN, border)


def damascene(card: Card) -> str:
    """Gold wire beaten into black steel, as in Toledo."""
    steel = Tone("#241D1C", "#120E0E", "#4A3A26")
    edge = card.x - MARGIN - BORDER

    def spray(centre: complex, radius: float, start: float, root: str) -> str:
        stem = f"{root} {geo.coil(centre, radius, radius * 0.4, start, 450)}"
        shoots = geo.stations(stem, radius * 0.62)[1:-2]
        leaves = [(at, way * geo.polar(radius * 0.46, -48)) for at, way in shoots]
        return (
            pen.tint(GOLD.base, geo.swell(stem, (3, 2.6, 2, 1)))
            + _stamp(GOLD.base, LEAF, leaves)
            + _stamp(GOLD.light, PETAL, _whorl([centre], 6, radius * 0.34, 0, 1))
        )

    half = (
        spray(complex(edge - 40, -122), 29, 160, "1,-56 12,-80")
        + spray(complex(edge - 30, -58), 20, -110, "6,-66 30,-76")
        + _stamp(GOLD.base, LEAF, [(edge - 6, geo.polar(26, a)) for a in (180, 215)])
    )
    top = pen.both(half) + _stamp(GOLD.light, LILY, [(-138j, 17)])
    top += pen.lines(GOLD.base, 2.4, "0,-130 0,-50")
    sun = (
        pen.tint(GOLD.base, geo.star(16, 60, 44))
        + kit.circle(0, 0, 42, steel.shade)
        + _dots(GOLD.light, [at for at, _ in _whorl([0], 32, 1, 0, 37.5)], 1.7)
        + _stamp(GOLD.shade, PETAL, _whorl([0], 8, 24, 22.5, 8))
        + _stamp(GOLD.light, PETAL, _whorl([0], 8, 29, 0, 4))
        + kit.circle(0, 0, 8, GOLD.base, steel.shade, 2)
    )
    field = path(card.rectangle(MARGIN + BORDER), steel.base)
    field += cloth.trellis(steel.light, None, 8)(card.corners(MARGIN + BORDER))
    border = _stamp(GOLD.base, geo.star(4, 5, 2), card.around(12))
    return field + top + kit.place(top, turn=180) + sun + _frame(card, steel, border)


DESIGNS: dict[str, Callable[[Card], str]] = {
    "red": floral,
    "blue": tiles,
    "green": lattice,
    "gold": damascene,
}


def back(design: Callable[[Card], str], width: int) -> str:
    card = Card(width / 2, kit.HEIGHT / 2)
    stock = path(card.rectangle(0.6, kit.RADIUS - 0.6), IVORY, kit.EDGE, 1.2)
    return outlines.compact(kit.document(kit.place(stock + design(card), card.x, card.y), width))


def main() -> None:
    files = {
        f"{deck}-{colour}": back(design, width)
        for deck, width in WIDTHS.items()
        for colour, design in DESIGNS.items()
    }
    kit.write(kit.ASSETS / "backs", files)


if __name__ == "__main__":
    main()
