"""Ermine, chains, brocade and the other things that only kings have."""

from collections.abc import Iterable

from tools.cards import geometry as geo
from tools.cards.geometry import frilled, mirrored, spaced, through, tube
from tools.cards.kit import GOLD, INK, RED, Tone, place
from tools.cards.pen import jewel, lines, shape, studs, tint
from tools.cards.shading import Shape, draw

FUR = Tone("#FFFDF6", "#D9D2C3", "#FFFFFF")


def tails(points: Iterable[complex]) -> str:
    """The black spots of ermine."""
    spot = (-3.4j, 1.7 + 1.6j, 3.8j, -1.7 + 1.6j)
    return tint(INK, ";".join(through((p + step for step in spot), True) for p in points))


def ermine(spine: str, count: int, *widths: float) -> str:
    """A strip of fur with `count` spots."""
    marks = spaced(spine, 2 * count + 1)[1::2]
    return draw(Shape(tube(spine, *widths), FUR, 3, 1), tails(point for point, _ in marks))


def tippet(shoulders: str, hem: str, spots: str) -> str:
    """The ermine cape over the shoulders."""
    return draw(
        Shape(f"{shoulders} {frilled(hem, 12, 2)}", FUR, 4.4, 1.1), tails(geo.points(spots))
    )


def chain(spine: str, stone: Tone) -> str:
    """A collar of gold and stones, with a pendant at its lowest point."""
    low = max((point for point, _ in spaced(spine, 21)), key=lambda point: point.imag)
    return draw(
        lines(INK, 4.6, spine),
        lines(GOLD.shade, 3.2, spine),
        studs(spine, 13, 3, GOLD.base, 0.7),
        studs(spine, 13, 1.3, stone.base, 0),
        jewel(low.real, low.imag + 8, 6.6, GOLD),
        jewel(low.real, low.imag + 8, 3.6, stone),
    )


def brocade(points: Iterable[complex], colour: str, size: float = 1) -> str:
    """Embroidered quatrefoils."""
    petal = (0, 3.6 + 2j, 6.4, 3.6 - 2j)
    flowers = (
        through((point + size * way * p for way in (1, 1j, -1, -1j) for p in petal), corners=True)
        for point in points
    )
    return tint(colour, ";".join(flowers))


def row(spine: str, count: int) -> list[complex]:
    """Evenly spaced places for spots or embroidery."""
    return [point for point, _ in spaced(spine, count)]


def slipper(x: float, tone: Tone, flip: bool = False) -> str:
    """The toe of a shoe, showing under a hem."""
    shape = Shape("8,-14! 9,0 0,5 -16,7 -15,2 -7,-14!", tone, 2.4, 1.1)
    return place(draw(shape.light("-12,4 -7,0 -3,-6", 2.4)), x, 349, flip=flip)


def sceptre() -> str:
    """An upright sceptre, held at the origin."""
    lily = mirrored("0,-112! 5,-102 2.6,-94! 8,-99 12,-94 8,-88 3,-87! 5,-83 0,-81")
    return draw(
        Shape(tube("0,28 0,-84", 4.4, 5.4), GOLD, 1.6, 0.9),
        Shape(lily, GOLD, 1.6, 0.9),
        jewel(0, -78, 4, RED),
        jewel(0, 28, 3.8, GOLD),
    )


def pavement() -> str:
    """The tiled floor of a hall, which stops short of the lower corner number."""

    def corner(column: int, rank: int) -> complex:
        return complex(104 + (column - 4) * (17.5 + rank * 1.3), (330, 339, 350, 363)[rank])

    tiles = (
        through((corner(c + i, r + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))), corners=True)
        for r in range(3)
        for c in range(r % 2, 8, 2)
    )
    floor = through([corner(0, 0), corner(8, 0), corner(8, 3), corner(0, 3)], corners=True)
    return tint("#F0E2BC", floor) + tint("#D2B684", ";".join(tiles)) + shape(floor, "none", 0.6)
