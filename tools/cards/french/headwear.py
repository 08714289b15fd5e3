"""Crowns, at the scale of the faces, with the middle of the lower edge at the origin."""

from tools.cards import geometry as geo
from tools.cards import pen, shading
from tools.cards.french import cloth
from tools.cards.french.faces import FINE, LINE
from tools.cards.geometry import mirrored
from tools.cards.kit import GOLD, INK, WHITE, Tone, path

_LEAF = mirrored("0,-1.2! 0.36,-0.5 0.26,-0.2! 0.85,-0.4! 0.6,0.35 0,0.8!")
# The right half of each rim, then what stands on its points: a motif, its size and the points.
_RIMS = {
    "rays": (
        "0,-58! 6,-34 15,-24! 23,-33 30,-54! 33,-32 40,-21! 50,-30 60,-48! 54,-24",
        "",
        5,
        "0,-59 30,-55 60,-49",
    ),
    "lilies": (
        "0,-38! 6,-26 13,-23 19,-31! 24,-22 31,-24 37,-34! 42,-22 48,-20 55,-27!",
        cloth.LILY,
        19,
        "0,-47 39,-43",
    ),
    "trefoils": (
        "0,-40! 8,-27 19,-23 29,-28 35,-37! 39,-25 46,-21 55,-29!",
        cloth.TREFOIL,
        16,
        "0,-49 37,-45",
    ),
    "arches": (
        "0,-38! 12,-23! 24,-35! 35,-20! 45,-30! 48,-20! 54,-24!",
        "",
        3.6,
        "0,-39 24,-36 45,-31",
    ),
    "hearts": (
        "0,-34! 7,-24 15,-21 24,-25 29,-32! 34,-22 42,-19 50,-22 55,-28!",
        cloth.HEART,
        13,
        "0,-43 31,-40 57,-35",
    ),
    "tiara": (
        "0,-56! 9,-36 12,-30! 19,-46! 24,-26! 35,-37! 37,-20! 49,-26!",
        "",
        5,
        "0,-58 19,-48 36,-39 50,-28",
    ),
    "gothic": (
        "0,-62! 7,-42 16,-28! 25,-37 33,-52! 34,-34 39,-22! 48,-28 56,-37! 52,-20",
        "",
        3.4,
        "0,-63 33,-53 56,-38",
    ),
    "leaves": (
        "0,-34! 8,-24 16,-21 25,-24 31,-31! 37,-20 45,-18 53,-27!",
        _LEAF,
        14,
        "0,-44 34,-41",
    ),
}


def _arches(cap: Tone) -> str:
    dome = mirrored("0,-50! 24,-56 47,-49 55,-30 47,-8! 0,-8!")
    ribs = pen.both(
        pen.shape(geo.swell("48,-14 55,-36 44,-52 22,-57 2,-50", (8, 8)), GOLD.base, 2)
        + pen.pearls("53,-26 54,-39 44,-52 22,-57 7,-53", 3.2, width=1.1)
    )
    return (
        shading.solid(dome, cap, depth=12, width=LINE)
        + ribs
        + pen.shape("-5,-20! -6,-54! 6,-54! 5,-20!", GOLD.base, 2)
        + pen.gem(0, -59, 5, cap, 1.8)
    )


def crown(style: str, stone: Tone, cap: Tone | None = None) -> str:
    half, motif, size, tips = _RIMS[style]
    spots = geo.points(tips)
    spots += [-spot.conjugate() for spot in spots if spot.real]
    if motif:
        leaning = (geo.moved(motif, spot, geo.polar(size, spot.real / 3)) for spot in spots)
        finials = path(pen.splines(leaning), GOLD.base, INK, 2)
    else:
        finials = path(pen.discs(spots, size), WHITE.base, INK, 1.8)
    lining = ""
    if cap and style == "arches":
        lining = _arches(cap)
    elif cap:
        lining = shading.solid(mirrored("0,-50 30,-43 46,-14! 0,-14!"), cap, depth=12, width=LINE)
    studs = [
        complex(spot.real * 0.9, -22 + abs(spot.real) / 12) for spot in spots if abs(spot.real) < 40
    ]
    return (
        lining
        + finials
        + shading.solid(mirrored(f"{half} 48,-6! 0,-10!"), GOLD, depth=5, width=2.2)
        + path(pen.discs(studs, 3), stone.base, INK, 1.1)
        + shading.solid(mirrored("0,-16 26,-14 49,-8! 47,7! 25,2 0,0"), GOLD, depth=5, width=2.2)
        + pen.shape(geo.moved(cloth.LOZENGE, -8j, 9.5), stone.base, FINE)
        + pen.both(
            pen.shape(geo.moved(cloth.LOZENGE, 29 - 5.4j, geo.polar(8, 11)), stone.base, FINE)
        )
        + pen.beads("-15,-7.4 15,-7.4 -42,-2.4 42,-2.4", 3, width=1.1)
    )
