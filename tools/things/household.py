"""Clothes, tools and furniture."""

from tools.cards import geometry as geo
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import BLUE, GOLD, INK, RED, SILVER, SKIN, WHITE, Tone
from tools.cards.pen import beads, both, brush, dots, lines, shape, tint
from tools.cast.marks import cord, put, stripes, within
from tools.things.marks import (
    BRASS,
    CREAM,
    IRON,
    OAK,
    STRAW,
    WALNUT,
    ball,
    box,
    flame,
    flower,
    ring,
    rod,
    solid,
)

FELT = Tone("#3C3A4C", "#1E1C28", "#7C7A96")


def cayado() -> str:
    stick = "-44,86 -14,24 18,-44 34,-74 60,-80 74,-58 62,-34"
    return put(
        rod(OAK, 17, stick)
        + lines(OAK.shade, 3, "-33,58 -27,56;-4,-2 2,-2;22,-56 28,-54")
        + ball(-24, 26, 6, OAK)
        + ball(16, -18, 6, OAK)
        + cord(IRON.base, 17, "-44,86 -39,76", edge=2.2),
        -14 - 3j,
    )


def duro() -> str:
    head = (
        "-26,44! -16,26 -28,4 -26,-24 -4,-40 20,-32 26,-12! 36,4! 27,8! 28,16 22,26 8,27! "
        "10,36 20,46! -4,50"
    )
    hair = "-16,22! -30,2 -27,-26 -4,-43 22,-33! 4,-24 -2,-6! -10,-4"
    return (
        solid(oval(5, 4, 82), Tone(GOLD.shade, BRASS.shade, ""), depth=4)
        + solid(oval(-2, -2, 82), GOLD, brush(GOLD.light, 7, "-76,-10 -56,-56 -10,-76"))
        + shape(oval(-2, -2, 62), "none", 3, GOLD.shade)
        + dots((geo.polar(71, a) - 2 - 2j for a in range(0, 360, 15)), 2.6, BRASS.shade)
        + put(
            shape(head, GOLD.light, 3, "#7A4E10") + shape(hair, GOLD.shade, 3, "#7A4E10"), -4 - 5j
        )
        + dots([11 - 15j], 3, "#7A4E10")
    )


def navaja() -> str:
    steel = "0,-15! 50,-18 84,-18! 116,-28! 96,2 56,18 0,15!"
    horn = "4,-15! 4,15! -40,15 -76,20 -102,38! -106,26 -82,-4 -40,-16"
    bands = within(horn, BRASS.base, box(-14, -30, 8, 30), box(-120, -30, -86, 50))
    return put(
        solid(steel, SILVER, brush(SILVER.light, 7, "8,7 58,8 104,-16"), depth=0)
        + brush(SILVER.shade, 4, "8,-7 50,-10 84,-11")
        + solid(horn, RED, bands, brush(RED.light, 5, "-20,-8 -50,-7 -76,2"), depth=8)
        + beads("-5,0 -36,1 -62,5", 3.6, CREAM.light, 1.2),
        -2,
        1,
        -36,
    )


def boina() -> str:
    top = "-90,18 -68,-22 -10,-44 56,-36 90,-4 74,26 10,42 -56,42"
    return (
        solid("-58,30! 56,20! 54,48! 0,62 -52,56!", WALNUT, depth=5)
        + solid(top, FELT, brush(FELT.light, 9, "-72,8 -50,-18 -12,-32"), depth=16)
        + brush(FELT.shade, 3, "14,-18 40,-12 62,2;-2,-14 -18,0 -28,20;8,-12 16,4 18,22")
        + rod(FELT, 7, "4,-24 6,-44 14,-58")
    )


def abanico() -> str:
    pivot = 58j

    def arc(radius: float, corners: bool = False) -> list[str]:
        return [geo.word(pivot + geo.dial(radius, a), corners) for a in range(-54, 55, 12)]

    outer, inner = arc(112, True), arc(50, True)
    folds = (f"{outer[i]} {outer[i + 1]} {inner[i + 1]} {inner[i]}" for i in range(1, 9, 2))
    return (
        cord(CREAM.base, 5, *(f"0,58 {tip}" for tip in inner), edge=2)
        + dots((pivot + geo.dial(113, a) for a in range(-48, 49, 12)), 11, CREAM.light, 3)
        + solid(" ".join(outer + inner[::-1]), RED, tint(RED.shade, *folds), depth=0)
        + "".join(flower(pivot + geo.dial(84, a), 17, WHITE.base) for a in (-32, 0, 32))
        + rod(WALNUT, 7, f"9,65 {outer[0]};-9,65 {outer[-1]}")
        + ball(0, 58, 7, BRASS)
    )


def alpargatas() -> str:
    sole = mirrored("0,-84 22,-74 32,-36 26,14 26,58 16,80 0,84")
    cloth = Tone("#FFFBF0", "#D5CDC4", "")
    toe = mirrored("0,-78 18,-69 26,-40 25,-26! 0,-32")
    shoe = (
        solid(sole, STRAW, shape(geo.moved(sole, 0, 0.8), "none", 2, STRAW.shade), depth=6)
        + solid(toe, cloth, depth=6)
        + solid("-23,48! -15,74 0,79 15,74 23,48! 0,60", cloth, depth=4)
        + lines(INK, 5.5, "-7,-72 -9,-32 22,14 -22,50;7,-72 9,-32 -22,14 22,50;0,-74 0,-32")
    )
    return put(shoe, -40 + 2j, 1, -9) + put(shoe, 40 - 2j, 1, 9)


def candil() -> str:
    pan = "-70,30! -30,42 50,38! 48,66 30,82! -22,82! -44,60"
    return (
        rod(IRON, 9, "46,44 48,-20 30,-48 12,-52;14,-52 12,-76 26,-88 38,-78")
        + solid("-70,30! -20,26 50,30! 50,42! -30,48!", BRASS, depth=0)
        + solid(pan, IRON, brush(IRON.light, 5, "-46,48 -20,54 30,52"), depth=11)
        + flame(-52 + 34j, 92)
    )


def herradura() -> str:
    bend = "-44,-78 -62,-20 -50,40 0,68 50,40 62,-20 44,-78"
    nails = (at for at, _ in geo.stations(bend, 42))
    return (
        solid(geo.tube(bend, 26, 34, 38, 34, 26), IRON, depth=8)
        + brush(IRON.light, 5, "-54,-66 -72,-16 -60,42;52,-20 44,24 16,50")
        + both(solid("-62,-86! -26,-80! -28,-66! -65,-70!", IRON, depth=4))
        + dots(nails, 5, INK)
    )


def tijeras() -> str:
    edge = solid("-10,22! -11,-30 -2,-98! 9,-40 8,22!", SILVER, depth=5)
    half = rod(GOLD, 10, "0,18 0,40") + ring(0, 63, 21, GOLD, 10) + edge
    return put(half, 2j, 1, 27) + put(half, 2j, 1, -27, flip=True) + ball(0, 2, 7, GOLD)


def dedal() -> str:
    body = mirrored("0,-80 28,-73 42,-46 54,56! 28,68 0,70")
    pits = (
        complex(x * (1 + (y + 56) / 300), y - x * x / 220)
        for row, y in enumerate(range(-56, 24, 13))
        for x in range(-28 + 7 * (row % 2), 30, 14)
    )
    band = stripes(body, GOLD.base, 17, "-60,30 0,44 60,30")
    return put(
        solid(body, SILVER, brush(SILVER.light, 10, "-22,-66 -36,-30 -42,30"), band, depth=18)
        + dots(pits, 3.5, IRON.shade)
        + rod(SILVER, 11, "-55,58 0,73 55,58"),
        0,
        1,
        12,
    )


def cachirulo() -> str:
    def checked(spec: str) -> str:
        across = ";".join(f"-99,{y} 99,{y}" for y in range(-66, 90, 26))
        down = ";".join(f"{x},-99 {x},99" for x in range(-78, 90, 26))
        dark = stripes(spec, "#741620", 12, across, down)
        squares = (
            box(x - 6, y - 6, x + 6, y + 6) for x in range(-78, 90, 26) for y in range(-66, 90, 26)
        )
        return solid(spec, RED._replace(base="#DC3030"), dark, within(spec, INK, *squares), depth=0)

    return (
        checked("-78,-50! -50,-76 0,-84 50,-76 70,-50! 0,-40")
        + shape(oval(-4, -52, 58, 19), "#3A0C12", 3)
        + checked("-80,-50! -44,-36 10,-34 70,-52! 72,-14! 10,4 -46,0 -82,-14!")
        + checked("38,-10! 8,22 -8,84! 32,52 48,14")
        + checked("46,-14! 76,14 88,72! 54,42 40,10")
        + solid(oval(44, -16, 19, 22), RED, lines(INK, 4, "34,-32 40,-16 36,2;50,-34 55,-16 50,2"))
    )


def reloj() -> str:
    hours = (geo.through(geo.dial(r, a) + 18j for r in (42, 50)) for a in range(0, 360, 30))
    return (
        ring(0, -74, 14, GOLD, 6)
        + solid(box(-11, -68, 11, -46), GOLD, depth=5)
        + ball(0, 18, 71, GOLD)
        + shape(oval(0, 18, 57), WHITE.base, 3)
        + lines(INK, 3.6, *hours)
        + lines(INK, 6, "-22,2 0,18! 28,-12")
        + dots([18j], 6, RED.base, 1.5)
    )


def escalera() -> str:
    rungs = (f"{-24 - (y + 84) / 11},{y} {24 + (y + 84) / 11},{y}" for y in range(-60, 70, 30))
    return put(rod(STRAW, 9, *rungs) + rod(OAK, 12, "-22,-82 -42,80;22,-82 42,80"), 0, 1, 10)


def estampa() -> str:
    lace = geo.scalloped(box(-58, -82, 58, 82), 15, 5)
    niche = mirrored("0,-70 30,-60 44,-32 44,68! 0,68")
    return put(
        solid(lace, WHITE, depth=3)
        + shape(niche, BLUE.base, 3, GOLD.shade)
        + shape(geo.moved(geo.star(12, 35, 25), -28j), GOLD.light, 1.6, GOLD.shade)
        + shape("-11,-18! 11,-18! 32,58! 0,63 -32,58!", RED.base, 2)
        + shape("-4,-14! 4,-14! 12,61! -12,61!", CREAM.light, 1.6)
        + shape(oval(0, -27, 12, 14), SKIN.base, 2)
        + shape("-11,-37! -14,-52! -6,-46! 0,-55! 6,-46! 14,-52! 11,-37!", GOLD.base, 1.8),
        0,
        1,
        -7,
    )


def paraguas() -> str:
    hem = "90,4! 68,-6 45,6! 22,-6 0,6! -22,-6 -45,6! -68,-6 -90,4!"
    panels = tint(
        WHITE.base, "0,-72! -30,-44 -45,6! -22,-6 0,6!;0,-72! 30,-44 45,6! 68,-6 90,4! 62,-50"
    )
    ribs = lines(INK, 2, "0,-72 -30,-44 -45,6;0,-72 0,6;0,-72 30,-44 45,6")
    return put(
        rod(IRON, 5, "0,-86 0,50")
        + rod(OAK, 10, "0,46 0,72 -14,84 -28,70")
        + solid(f"-62,-50 0,-72 62,-50 {hem}", BLUE, panels, ribs, depth=0),
        0,
        0.98,
        12,
    )


def manta() -> str:
    wool = Tone("#EAD9B0", "#BFA676", "")
    bands = ((-52, RED.base, 13), (-34, FELT.base, 6), (14, FELT.base, 6), (32, RED.base, 13))

    def fold(y: float) -> str:
        spec = f"-66,{y}! 66,{y}! 84,{y + 14} 66,{y + 32}! -66,{y + 32}! -84,{y + 16}"
        return solid(spec, wool, *(stripes(spec, c, w, f"{x},-99 {x},99") for x, c, w in bands))

    top = "-46,-62! 80,-62! 66,-14! -66,-14!"
    return (
        cord(RED.base, 5, *(f"{x},46 {x - 3},68" for x in range(-58, 66, 13)), edge=2)
        + fold(16)
        + solid(top, wool, *(stripes(top, c, w, f"{x + 20},-66 {x - 1},-10") for x, c, w in bands))
        + fold(-16)
    )


def llave() -> str:
    bit = "54,4! 92,4! 92,42! 80,42! 80,28! 68,28! 68,42! 54,42!"
    return put(
        solid(bit, IRON, depth=5)
        + rod(IRON, 15, "-40,0 98,0")
        + ring(-70, 0, 29, IRON, 14)
        + brush(IRON.light, 4, "-100,-2 -90,-23 -68,-31")
        + rod(BRASS, 8, "-30,-11 -30,11;-17,-9 -17,9"),
        -2 - 2j,
        0.98,
        42,
    )


def silla() -> str:
    paint = Tone("#3C9A6A", "#226444", "#8ED6A8")
    rush = lines(
        STRAW.shade,
        2,
        "-34,6 52,28;34,6 -52,28;-16,7 -12,11;16,7 12,11",
        "-26,28 -14,21;26,28 14,21;0,20 0,29",
    )
    return (
        rod(paint, 9, "-33,-80 -33,66;33,-80 33,66")
        + "".join(
            solid(f"-30,{y}! 0,{y - 8} 30,{y}! 30,{y + 14}! -30,{y + 14}!", paint, depth=3)
            + flower(complex(0, y + 4), 8, WHITE.base)
            for y in (-66, -34)
        )
        + rod(paint, 7, "-48,62 48,62")
        + rod(paint, 11, "-49,30 -50,84;49,30 50,84")
        + solid("-36,2! 36,2! 56,28! 54,38! -54,38! -56,28!", STRAW, rush, depth=6)
        + both(ball(33, -82, 8, paint))
    )


def table_lamp() -> str:
    stem = mirrored("0,-20 7,-20! 7,14 20,36 8,58! 40,76! 42,88! 0,88")
    hood = mirrored("0,-82 34,-74 62,-44 70,-14! 0,-6")
    return (
        lines(BRASS.light, 3, *(f"{x},-12 {x},{8 - x * x / 600}" for x in range(-66, 67, 6)))
        + solid(stem, BRASS, brush(BRASS.light, 5, "-4,18 -12,36 -4,52"), depth=6)
        + solid(
            hood,
            Tone("#3CAE6C", "#22784A", ""),
            brush("#B8F4C8", 9, "-20,-68 -44,-46 -54,-20"),
            depth=14,
        )
        + ball(0, -85, 7, BRASS)
    )
