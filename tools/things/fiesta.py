"""What makes a noise, and what comes out for the fiestas."""

from tools.cards import geometry as geo
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, SKIN, WHITE, Tone
from tools.cards.pen import beads, both, brush, dots, lines, shape, tint
from tools.cast.marks import blend, cord, dye, put, stripes
from tools.things.marks import BRASS, CREAM, IRON, OAK, STRAW, WALNUT, ball, box, flower, rod, solid

FESTIVE = ("#E0402F", "#F6C431", "#37A062", "#FBF3DC", "#3F84D8")


def castanuelas() -> str:
    shell = mirrored("0,-52 16,-54 20,-42 14,-32! 36,-10 40,20 24,44 0,50")
    gleam = brush(OAK.light, 8, "-14,-18 -28,4 -22,30")
    one = (
        solid(geo.moved(shell, 9 + 7j), WALNUT, depth=0)
        + solid(shell, OAK, gleam, flower(10j, 17, RED.base), depth=12)
        + beads("-7,-43 7,-43", 3, INK, 0)
    )
    return (
        put(one, -42 + 26j, 1, 18)
        + put(one, 36 + 26j, 1, -18)
        + cord(RED.base, 6, "-33,-16 -24,-46 0,-58 20,-44 27,-16", edge=2)
        + cord(GOLD.base, 6, "0,-58! -28,-84 -38,-66 0,-58! 28,-84 38,-66 0,-58", edge=2)
    )


def _strung(body: str, face: Tone, hole: float, head: float) -> str:
    """Lying along the y axis, with its sound hole at `hole` and its pegs from `head` up."""
    pegs = (complex(x, head - y) for x in (-16, 16) for y in (6, 15, 24))
    return (
        solid(body, face, shape(geo.moved(body, 5j, 0.9), "none", 2, face.shade))
        + dots(pegs, 4.5, CREAM.light, 3)
        + solid(box(-8, head, 8, hole - 12), WALNUT, depth=0)
        + solid(f"-10,{head}! -13,{head - 30}! 13,{head - 30}! 10,{head}!", WALNUT, depth=4)
        + shape(oval(0, hole, 16), INK, 5, RED.base)
        + shape(box(-19, hole + 38, 19, hole + 47), WALNUT.shade, 1.5)
        + lines(CREAM.light, 1.4, *(f"{x},{head - 8} {x * 1.3},{hole + 41}" for x in (-4, 0, 4)))
    )


def bandurria() -> str:
    pear = mirrored("0,-32 14,-28 34,-4 58,34 52,74 24,92 0,94")
    return put(_strung(pear, STRAW, 22, -62), -8 - 4j, 1, -32)


def guitarra() -> str:
    waisted = mirrored("0,-18 28,-14 36,8 28,36 44,64 40,94 18,106 0,107")
    return put(_strung(waisted, Tone("#E08A36", "#A85A1C", ""), 28, -82), 4 - 2j, 0.93, 40)


def campana() -> str:
    bronze = Tone("#C99A44", "#86601E", "#F6DE96")
    bell = mirrored("0,-36 26,-30 38,-4 44,36 64,62! 64,70! 0,74")
    yoke = mirrored("0,-90 20,-88 22,-70 42,-58! 80,-56! 80,-34! 0,-34")
    bands = stripes(bell, bronze.shade, 4, "-50,-6 0,0 50,-6;-70,48 0,56 70,48")
    return (
        ball(8, 79, 11, IRON)
        + solid(bell, bronze, bands, brush(bronze.light, 9, "-18,-22 -28,14 -42,54"), depth=16)
        + solid(yoke, WALNUT, depth=6)
        + cord(IRON.base, 5, "-11,-86 -13,-30;11,-86 13,-30")
    )


def cencerro() -> str:
    copper = Tone("#C9783C", "#8A4820", "#F6BC84")
    bell = mirrored("0,-16 30,-14 38,6 46,68! 0,72")
    collar = "-6,-18 -46,-40 -42,-74 0,-82 42,-74 46,-40 6,-18"
    return (
        cord(RED.shade, 15, collar, edge=2.2)
        + dots((at for at, _ in geo.stations(collar, 24)), 3.4, BRASS.light)
        + shape(oval(0, 70, 46, 11), "#2E1A0C", 4)
        + ball(8, 79, 11, CREAM)
        + solid(bell, copper, brush(copper.light, 9, "-22,-6 -29,22 -33,60"), depth=15)
        + beads("26,6 29,24 31,42 33,58", 2.8, copper.light, 1)
        + solid(box(-11, -30, 11, -12), IRON, depth=4)
    )


def tambor() -> str:
    shell = "-72,-8! 72,-8! 72,60! 40,78 0,82 -40,78 -72,60!"
    ropes = "-70,4 -54,68! -36,16! -18,78! 0,20! 18,78! 36,16! 54,68! 70,4"
    return (
        solid(shell, BLUE, lines(CREAM.light, 4, ropes), depth=16)
        + cord(RED.base, 10, "-72,60 -40,77 0,82 40,77 72,60", edge=2.2)
        + solid(oval(0, -8, 77, 31), RED, shape(oval(0, -11, 66, 22), CREAM.light, 2), depth=4)
        + rod(OAK, 7, "-72,-80 14,-20;72,-80 -14,-20")
        + both(ball(18, -17, 8, OAK))
    )


def cohete() -> str:
    tube = box(-19, -62, 19, 14)
    spiral = stripes(tube, WHITE.base, 11, *(f"-30,{y + 12} 30,{y - 12}" for y in (-48, -22, 4)))
    return put(
        rod(STRAW, 6, "20,-30 20,104")
        + cord(CREAM.base, 3, "-2,14 -6,30 -20,40 -22,54")
        + shape(geo.moved(geo.star(8, 30, 13), -24 + 66j), GOLD.base, 3)
        + tint(WHITE.base, geo.moved(geo.star(8, 14, 6), -24 + 66j))
        + solid(tube, RED, spiral)
        + solid("0,-110! 29,-60! -29,-60!", BLUE, brush(BLUE.light, 5, "-3,-96 -17,-66")),
        2 - 2j,
        0.96,
        38,
    )


def cabezudo() -> str:
    face = (
        both(tint("#F08A7C", oval(38, 26, 14)))
        + both(shape(oval(23, -4, 14, 13), WHITE.base, 2.4) + dots([20 - 3j], 6, INK))
        + both(brush(INK, 7, "8,-21 24,-28 42,-18"))
        + shape("-26,42! 0,46 26,42! 14,62 -14,62", RED.shade, 2.4)
        + tint(WHITE.base, "-21,45! 0,48 21,45! 18,51! -18,51!")
        + both(shape("0,28! 20,28 44,28! 28,42 0,38!", INK, 1))
        + shape(oval(0, 18, 14), "#EE9480", 2.4)
    )
    crown = "-50,-36! -60,-80! -30,-60! 0,-88! 30,-60! 60,-80! 50,-36! 0,-42"
    return (
        solid(geo.scalloped(oval(0, 74, 44, 13), 16, 4), WHITE, depth=3)
        + both(solid(oval(66, 10, 13, 18), SKIN, depth=4))
        + solid(oval(0, 10, 64, 66), SKIN, face)
        + solid(crown, GOLD, beads("-30,-49 0,-54 30,-49", 5.5, RED.base, 1.5), depth=6)
    )


def lantern(colour: str) -> str:
    """A lit paper one, which hangs from (0, -70)."""
    paper = dye(colour)
    pleats = lines(paper.shade, 2.4, "-12,-50 -36,0 -12,50;12,-50 36,0 12,50;0,-50 0,50")
    light = tint(blend(colour, "#FFF6C8", 0.45), oval(0, 2, 40, 38)) + tint(
        "#FFF6D0", oval(0, 4, 19, 22)
    )
    return (
        lines(INK, 3, "0,-72 0,-50")
        + solid(oval(0, 0, 60, 52), paper, light, pleats, depth=6)
        + solid(box(-20, -60, 20, -48), WALNUT, depth=0)
        + solid(box(-17, 48, 17, 58), WALNUT, depth=0)
    )


def lanterns() -> str:
    """The run's emblem."""
    string = "-94,-74 0,-44 94,-74"
    flags = (
        shape(geo.moved("-12,0! 12,0! 0,30!", at, way), colour, 3)
        for (at, way), colour in zip(geo.stations(string, 28), FESTIVE * 2, strict=False)
    )
    return (
        cord(CREAM.base, 2, "-58,-56 -58,-10;58,-56 58,-10;0,-44 0,0")
        + "".join(flags)
        + cord(CREAM.base, 3, string)
        + put(lantern(GREEN.light), -58 + 12j, 0.56)
        + put(lantern(FESTIVE[4]), 58 + 12j, 0.56)
        + put(lantern(FESTIVE[0]), 42j, 0.8)
    )
