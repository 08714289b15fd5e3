"""The aces: one large sign among gold scrolls, and an engraved spade."""

from tools.cards import geometry as geo
from tools.cards import pen, shading
from tools.cards.french import card, cloth, headwear
from tools.cards.geometry import mirrored
from tools.cards.kit import GOLD, GREEN, INK, IVORY, RED, circle, path, place

LEAF = "0,0! 0.35,-0.24 0.75,-0.16 1,0.08! 0.66,0.14 0.3,0.17"


def _foliage(
    stem: str, pitch: float, size: float, angles: tuple[int, int] = (-42, 42)
) -> list[str]:
    return [
        geo.moved(LEAF, at, heading * geo.polar(size, angles[i % 2]))
        for i, (at, heading) in enumerate(geo.stations(stem, pitch))
    ]


def _scroll(stem: str, width: float) -> str:
    return geo.swell(stem, (width * 0.3, width, width * 0.7, width * 0.4, width * 0.8))


def _plain(suit: str) -> str:
    ring = geo.oval(0, 0, 88)
    scrolls = (
        "2,-94 16,-108 34,-111 45,-101 40,-91 31,-94 33,-100",
        "3,-97 10,-118 22,-125 27,-119 22,-116",
    )
    crest = pen.both("".join(pen.shape(_scroll(s, 5), GOLD.base, 0.8) for s in scrolls))
    crest += shading.solid(mirrored("0,-142! 6,-126 3,-110 0,-90!"), GOLD, depth=3, width=0.8)
    crest += pen.gem(0, -95, 4, RED)
    return (
        crest
        + place(crest, turn=180)
        + circle(0, 0, 82, "none", GOLD.shade, 1.2)
        + path(pen.discs([at for at, _ in geo.stations(ring, 7.5, True)], 1.9), GOLD.shade)
        + card.sign(suit, 0, {"h": 5, "c": -5}.get(suit, 0), 122 if suit == "d" else 112)
    )


def _spade() -> str:
    blade = mirrored("0,-79! 22,-52 54,-21 71,10 65,39 42,51 18,44 0,22!")
    stems = (
        "1,16 6,2 " + geo.coil(36 + 15j, 27, 5, -135, 540),
        "0.5,2 2,-12 " + geo.coil(17 - 25j, 14, 3, -160, 450),
    )
    tracery = pen.both(
        "".join(pen.tint(IVORY, _scroll(stem, 4.2)) for stem in stems)
        + pen.tint(GOLD.base, *_foliage(geo.coil(36 + 15j, 24, 14, -100, 290), 13, 11, (50, 50)))
        + pen.beads("37,17 17,-24", 3.4, GOLD.base, 0)
    )
    bough = "6,110 40,100 74,74 95,36 98,-6"
    laurel = pen.both(
        pen.lines(INK, 1.6, bough)
        + "".join(pen.shape(leaf, GREEN.base, 0.9) for leaf in _foliage(bough, 9, 23))
    )
    ribbon = pen.both(
        shading.solid(
            "2,112! 18,124 36,122 54,130! 45,133! 48,142! 32,134 14,133", RED, depth=3, width=1
        )
    )
    return (
        laurel
        + ribbon
        + pen.gem(0, 112, 5.5, RED)
        + place(path(card.SIGNS["s"], INK, GOLD.base, 2), 0, -2, 1.82)
        + pen.shape(blade, "none", 1.6, GOLD.base)
        + tracery
        + pen.tint(GOLD.base, geo.moved(cloth.LILY, -52j, 13))
        + pen.tint(GOLD.base, mirrored("0,48! 4,68 11,80! 0,80!"))
        + pen.gem(0, 9, 6, RED)
        + place(headwear.crown("lilies", RED, RED), 0, -92, 0.7)
    )


def face(suit: str) -> str:
    return place(
        place(_spade(), 0, 0, 0.94) if suit == "s" else _plain(suit), card.MIDDLE_X, card.MIDDLE_Y
    )
