"""Flowers and animals."""

from tools.cards import geometry as geo
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, SILVER, WHITE, Tone, place
from tools.cards.pen import both, brush, dots, lines, shape, tint
from tools.cast.marks import cord, put
from tools.things.marks import (
    CLAY,
    CREAM,
    STRAW,
    WALNUT,
    blade,
    box,
    flower,
    rod,
    solid,
)


def geranio() -> str:
    def bloom(at: complex) -> str:
        florets = [at + geo.dial(15, a) for a in range(0, 360, 60)] + [at]
        red = dots(florets, 12, "#E2303A", 4)
        return red + "".join(flower(spot, 8, "#FF7A74", RED.shade) for spot in florets)

    def leaf(x: float, y: float) -> str:
        band = shape(oval(x, y, 11, 8), "none", 3, GREEN.shade)
        return solid(geo.scalloped(oval(x, y, 22, 17), 16, 3), GREEN, band, depth=4)

    return (
        cord(GREEN.light, 4, "0,24 2,-50;-6,24 -44,-32;6,24 48,-28")
        + "".join(leaf(*at) for at in ((-46, 12), (46, 14), (-16, -2), (20, 0)))
        + "".join(map(bloom, (-48 - 38j, 50 - 34j, 2 - 62j)))
        + solid("-38,36! 38,36! 28,90! -28,90!", CLAY, brush(CLAY.light, 6, "-26,48 -20,84"))
        + solid(box(-45, 22, 45, 40), CLAY, depth=5)
    )


def colmena() -> str:
    coils = ((62, 72), (36, 70), (10, 64), (-16, 54), (-40, 38), (-58, 16))
    bee = (
        shape("0,-8! -18,-22 -12,-34 0,-26;2,-8! 4,-30 18,-32 18,-18", WHITE.base, 3)
        + solid(oval(0, 0, 21, 14), GOLD, lines(INK, 6, "-3,-11 -3,11;9,-9 9,9"), depth=3)
        + dots([-22], 8, INK)
    )
    return (
        "".join(
            cord(STRAW.base, 25, f"{2 - half},{y} -8,{y + 7} {half - 18},{y}", edge=2.2)
            + brush(STRAW.shade, 7, f"{-half + 4},{y + 8} -8,{y + 15} {half - 10},{y + 6}")
            for y, half in coils
        )
        + shape("-26,80! -24,58 -8,48 8,58 10,80!", "#3A220E", 3)
        + put(bee, 62 - 52j, 1, -15)
    )


def gato() -> str:
    fur = Tone("#EC9A44", "#B8641E", "#FFD08A")
    head = mirrored("0,-70 18,-68! 40,-90! 44,-52 42,-26 22,-8 0,-4")
    face = (
        both(tint("#F4A8A0", "25,-66! 37,-79! 38,-58!"))
        + tint(WHITE.base, oval(0, -20, 18, 13))
        + both(shape(oval(19, -42, 9, 8), "#B8DC5A", 2) + tint(INK, oval(19, -42, 3, 7)))
        + tint("#C9565A", "-6,-31! 6,-31! 0,-23!")
        + both(lines(INK, 1.8, "0,-23 5,-17 11,-19;24,-26 54,-30;24,-21 52,-16"))
        + lines(fur.shade, 4, "0,-66 0,-54;-10,-65 -8,-56;10,-65 8,-56")
    )
    return place(
        rod(fur, 15, "36,78 72,66 78,34 68,10")
        + solid(
            mirrored("0,-20 28,-14 42,24 52,62 40,86! 0,86"),
            fur,
            tint(WHITE.base, mirrored("0,-10 18,-4 14,26 0,44!")),
            both(brush(fur.shade, 6, "40,20 26,26;47,42 30,46")),
        )
        + both(lines(INK, 2.4, "22,48 20,80") + shape(oval(12, 82, 12, 8), WHITE.base, 3))
        + solid(head, fur, face, depth=7),
        -12,
        2,
    )


def gallo() -> str:
    plumes = ("20,10 44,-52 84,-50", "22,16 60,-24 90,-6", "22,22 64,6 84,40", "16,4 26,-54 56,-78")
    coat = Tone("#C8501E", "#8C2C14", "#F08C48")
    ruff = "-62,-56 -44,-68 -28,-54 -20,-22 -4,-2! -22,-4! -24,14! -38,2! -50,18! -66,4! -64,-28"
    return (
        "".join(
            solid(geo.tube(spec, 14, 22, 18, 0), (GREEN, BLUE)[i % 2], depth=5)
            for i, spec in enumerate(plumes)
        )
        + cord(
            GOLD.base, 5, "-18,54 -20,84! -38,86;-20,84 -8,88;6,54 10,84! -4,87;10,84 22,88", edge=2
        )
        + solid("-64,-6 -24,-16 10,0 38,-2! 36,32 6,60 -34,56 -60,30", coat)
        + solid(
            "-30,14 0,10 28,22! 8,42 -20,38",
            WALNUT,
            brush(WALNUT.light, 3, "-18,22 16,24;-14,31 8,33"),
            depth=4,
        )
        + dots(geo.points("-60,-72 -47,-79 -33,-73 -25,-62 -66,-32"), 10, "#E2303A", 4)
        + solid(ruff, GOLD, depth=7)
        + shape("-63,-56! -84,-47! -63,-41!", CREAM.light, 3)
        + dots([-50 - 51j], 4.4, INK)
    )


def bouquet() -> str:
    """Carnations in a jug."""
    heads = (
        (-38 - 48j, "#E2303A"),
        (34 - 52j, WHITE.base),
        (-2 - 68j, "#E2303A"),
        (-24j, "#F490A0"),
    )
    jug = mirrored("0,4 24,4! 18,22 36,52 24,88! 0,88")
    return (
        blade(GREEN, 4j, -155, 66, 10)
        + blade(GREEN, 4j, -28, 66, 10)
        + cord(GREEN.base, 4, *(f"0,10 {geo.word(at)}" for at, _ in heads))
        + "".join(
            shape(geo.moved(geo.star(13, 22, 17), at), colour, 3)
            + shape(geo.moved(geo.star(8, 12, 8), at), "none", 1.6, RED.shade)
            for at, colour in heads
        )
        + solid(jug, SILVER, brush(SILVER.light, 7, "-12,24 -25,52 -17,80"))
    )
