"""What is eaten and drunk, and what it comes in."""

from tools.cards import geometry as geo
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, SILVER, WHITE, Tone
from tools.cards.pen import beads, both, brush, dots, lines, shape, tint
from tools.cast import prizes
from tools.cast.marks import cord, put, stripes, within
from tools.things.marks import (
    BRASS,
    CLAY,
    CREAM,
    GLASS,
    IRON,
    OAK,
    STRAW,
    WALNUT,
    ball,
    blade,
    box,
    ring,
    rod,
    solid,
)

PEEL = Tone("#F7931E", "#D9660F", "#FFC56A")


def porron() -> str:
    return put(prizes.porron(), 2 + 90j, 0.95)


def jamon() -> str:
    rind = Tone("#C07A34", "#8A4A1E", "#E6AE62")
    leg = "-86,44 -78,2 -44,-22 -4,-30 26,-42 48,-60! 66,-44! 48,-14 32,26 2,66 -38,86 -72,76"
    cut = "-78,36 -66,4 -36,-14 -4,-16 6,-4 -12,28 -42,52 -68,54"
    fat = brush("#F2B8A8", 3, "-62,32 -46,10 -18,-4;-54,42 -34,22 -10,4")
    hoof = "46,-62! 60,-78 80,-90! 78,-74! 90,-78! 84,-58 68,-42!"
    face = shape(cut, "#FBEBCB", 2) + tint("#B02A34", geo.moved(cut, -7 + 3.6j, 0.8)) + fat
    return (
        solid(leg, rind, face, brush(rind.light, 6, "14,-26 34,-38 48,-50"), depth=18)
        + solid(hoof, Tone("#3A3034", "#1A1416", "#776A6E"), depth=4)
        + cord(RED.base, 6, "36,-52 48,-42 56,-28")
    )


def botijo() -> str:
    belly = mirrored("0,-46 40,-34 66,4 62,48 36,78! 38,88! 0,88")
    wave = lines(CLAY.base, 4, "-56,22 -42,14 -28,28 -14,18 0,30 14,18 28,28 42,14 56,20")
    return (
        ring(0, -62, 22, CREAM, 11)
        + solid("-52,-18! -72,-48! -64,-56! -32,-36!", CREAM, depth=4)
        + solid("30,-36! 44,-62! 40,-68! 70,-54! 74,-46! 64,-44! 54,-14!", CREAM, depth=6)
        + solid(
            belly,
            CREAM,
            stripes(belly, CLAY.base, 5, "-70,-4 0,8 70,-4;-70,36 0,48 70,36"),
            wave,
            brush(CREAM.light, 8, "-48,-6 -36,-24 -14,-34"),
            depth=18,
        )
    )


def guindilla() -> str:
    pod = "18,-52! 46,-50 62,-28! 50,12 18,52 -30,80 -86,80! -44,58 -14,24 2,-22"
    cap = "10,-46! 24,-66 50,-64 68,-42 66,-22! 52,-36! 42,-30! 34,-44! 22,-38!"
    return (
        solid(pod, RED, brush("#FFB0A0", 8, "18,-28 6,10 -22,46"), depth=16)
        + rod(GREEN, 10, "44,-58 50,-78 72,-86")
        + solid(cap, GREEN, depth=6)
    )


def ajos() -> str:
    skin = Tone("#FBF3E4", "#D2BCC4", "#FFFFFF")
    head = mirrored("0,-34 5,-32! 10,-19 28,-6 29,14 12,26 0,25")
    cloves = lines("#A97FA0", 2.2, "-3,-20 -15,2 -9,23;3,-20 15,2 9,23;0,-12 0,22")
    heads = ((62j, 0), (-31 + 28j, 30), (31 + 22j, -30), (-27 - 18j, 36), (27 - 26j, -36))
    return (
        ring(0, -78, 10, STRAW, 6)
        + cord(STRAW.base, 15, "0,-62 0,40", edge=2.2)
        + lines(STRAW.shade, 2.4, *(f"-6,{y} 0,{y + 6}! 6,{y}" for y in range(-62, 30, 10)))
        + "".join(put(solid(head, skin, cloves, depth=7), at, 1.08, turn) for at, turn in heads)
    )


def paella() -> str:
    prawn = cord("#F0643C", 10, "-11,7 -8,-7 6,-9 12,3", edge=1.6)
    lemon = shape("-14,-4! 14,-4! 9,8 0,11 -9,8", "#FFF3A0", 2)
    grains = (geo.polar(7.6 * i**0.5, 137.5 * i) for i in range(62))
    return (
        both(cord(RED.base, 7, "70,-22 85,-17 85,17 70,22", edge=2.2))
        + solid(oval(0, 0, 76), IRON, depth=6)
        + shape(oval(0, 0, 66), "#F4BC2C", 2.4)
        + dots(grains, 2.2, "#FFE68C")
        + "".join(put(prawn, geo.dial(44, a), 1, a) for a in range(0, 360, 72))
        + cord(
            GREEN.base, 6, *(geo.moved("26,-3 56,4", 0, geo.dial(1, a)) for a in range(36, 360, 72))
        )
        + put(lemon, 0, 1.2, -20)
    )


def sifon() -> str:
    glass = Tone("#4FA6DC", "#2A6EB0", "#C4EAFF")
    bottle = mirrored("0,-44 12,-44! 16,-28 36,-6 39,30 38,78! 32,90! 0,90")
    return (
        rod(SILVER, 9, "-8,-66 -36,-66 -50,-50")
        + rod(SILVER, 7, "4,-84 34,-82 54,-58")
        + solid(
            bottle,
            glass,
            lines(glass.light, 3, "0,-40 0,82"),
            brush(glass.light, 8, "-14,-18 -27,8 -27,72"),
            shape(oval(0, 36, 21), WHITE.base, 2)
            + tint(RED.base, geo.moved(geo.star(5, 16, 7), 36j)),
            depth=13,
        )
        + solid(mirrored("0,-90 9,-86 13,-72 13,-54! 17,-40! 0,-40"), SILVER, depth=7)
    )


def almirez() -> str:
    body = mirrored("0,7 40,3 66,-8! 52,14 46,56! 58,76! 58,86! 0,86")
    ribs = lines(BRASS.shade, 4, "-28,26 -25,58;0,28 0,60;28,26 25,58;-45,66 0,70 45,66")
    return (
        solid(oval(0, -8, 68, 17), BRASS, shape(oval(0, -8, 56, 10), "#6A4210", 2), depth=0)
        + solid(geo.tube("-4,10 56,-74", 28, 16, 14, 18), BRASS, depth=5)
        + ball(58, -76, 15, BRASS)
        + solid(
            body,
            BRASS,
            ribs,
            brush(BRASS.light, 8, "-46,10 -38,34 -37,60"),
            depth=15,
        )
    )


def naranja() -> str:
    pores = beads("30,44 44,24 18,58 46,42 34,8 4,46 22,28", 2, PEEL.shade, 0)
    return (
        ball(-4, 20, 68, PEEL)
        + pores
        + rod(WALNUT, 7, "-2,-40 0,-56 -8,-70")
        + blade(GREEN, -54j, -18, 86, 21)
    )


def bota() -> str:
    hide = Tone("#A8622E", "#70391A", "#DA9858")
    skin = "22,-52! 44,-38! 44,-4 50,36 26,76 -22,88 -66,70 -82,30! -50,26 -20,6 2,-26"
    seam = "-70,38 -56,64 -20,78 20,68 40,34 36,-4"
    return (
        cord(RED.base, 5, "26,-52 -20,-74 -66,-46 -78,28", edge=2)
        + solid(skin, hide, brush(hide.light, 8, "18,-32 -4,6 -40,36"), depth=16)
        + dots((at for at, _ in geo.stations(seam, 11)), 2.2, CREAM.base)
        + solid("30,-64! 50,-86! 58,-80! 50,-50!", Tone("#3A3034", "#1A1416", "#776A6E"), depth=3)
        + cord(RED.base, 11, "23,-57 47,-42", edge=2.2)
    )


def tonel() -> str:
    cask = mirrored("0,-70 52,-70! 68,-30 71,8 66,46 52,76! 28,86 0,88")
    staves = lines(
        OAK.shade,
        2.4,
        "-32,-60 -44,8 -32,82;-10,-56 -15,10 -10,86;12,-56 16,10 12,86;34,-60 46,8 34,82",
    )
    hoops = "-74,-42 0,-26 74,-42;-74,44 0,60 74,44"
    return (
        solid(
            cask,
            OAK,
            staves,
            stripes(cask, INK, 15, hoops),
            stripes(cask, IRON.base, 10, hoops),
            depth=16,
        )
        + solid(oval(0, -70, 52, 16), OAK, shape(oval(0, -70, 43, 10), OAK.light, 2), depth=0)
        + rod(BRASS, 9, "0,14 0,34;-10,8 10,8")
        + ball(0, 18, 9, BRASS)
    )


def cesta() -> str:
    body = mirrored("0,4 80,4! 72,48 54,86! 0,86")
    weave = (
        f"{x},{y} {x + 9},{y + 3} {x + 18},{y}"
        for row, y in enumerate(range(22, 84, 12))
        for x in range(-69 + 12 * (row % 2), 60, 24)
        if abs(x + 9) < 68 - row * 4
    )
    return (
        rod(STRAW, 11, "-66,6 -56,-52 0,-84 56,-52 66,6")
        + ball(-34, -8, 25, RED)
        + ball(36, -6, 24, Tone("#A5C63C", "#6C9428", "#E2F09A"))
        + ball(2, -14, 26, PEEL)
        + solid(body, STRAW, lines(WALNUT.light, 5, *weave), depth=14)
        + rod(OAK, 12, "-80,5 0,10 80,5")
    )


def hucha() -> str:
    pink = Tone("#EE9C88", "#C4665A", "#FFD2C0")
    return (
        put(ball(0, 0, 22, GOLD) + lines(GOLD.shade, 3, "0,-11 0,8"), 8 - 62j)
        + cord(pink.base, 5, "70,6 86,-2 84,-16 74,-10 90,-22", edge=2)
        + solid(box(-42, 50, -16, 84), pink, depth=8)
        + solid(box(24, 50, 50, 84), pink, depth=8)
        + solid(oval(2, 16, 74, 56), pink, brush(pink.light, 8, "-20,-22 6,-26 40,-18"), depth=16)
        + solid("-54,-18! -54,-54! -24,-32!", pink, depth=6)
        + solid(oval(-73, 22, 15, 20), pink, beads("-78,22 -68,22", 3, INK, 0), depth=4)
        + dots([-44 + 2j], 5.5, INK)
        + lines(INK, 6, "-8,-32 26,-31")
    )


def olivo() -> str:
    leaf = Tone("#7FA05A", "#4E7040", "#CFE0A8")
    olive = Tone("#5A3A6E", "#32203E", "#C0A0D4")
    leaves = (
        (-52 + 44j, -112),
        (-26 + 10j, -106),
        (2 - 18j, -98),
        (32 - 42j, -42),
        (14 - 28j, 4),
        (-62 + 58j, 14),
    )
    return (
        "".join(blade(leaf, at, turn, 70, 12) for at, turn in leaves)
        + rod(WALNUT, 7, "-80,84 -30,14 36,-46;-22,6 -4,22;2,-18 36,4")
        + put(
            solid(oval(0, 0, 19, 26), olive, brush(olive.light, 5, "-10,4 -9,-10 0,-18")),
            2 + 42j,
            1,
            -20,
        )
        + put(
            solid(
                oval(0, 0, 19, 26),
                Tone("#A9B83A", "#6F8424", ""),
                brush("#EEF4A8", 5, "-10,4 -9,-10 0,-18"),
            ),
            48 + 22j,
            1,
            -35,
        )
    )


def wine_glass() -> str:
    tumbler = "-40,-56! 40,-56! 32,62! 0,68 -32,62!"
    wine = within(tumbler, prizes.WINE.base, box(-50, -14, 50, 50))
    return (
        solid(tumbler, GLASS, wine, tint(prizes.WINE.light, oval(0, -14, 36, 8)), depth=8)
        + brush(GLASS.light, 7, "-27,-40 -24,4 -20,50")
        + shape(oval(0, -56, 40, 10), GLASS.shade, 3)
    )


def coffee_cup() -> str:
    china = prizes.GLAZE
    cup = "-48,-30! 48,-30! 42,10 22,36! -22,36! -42,10"
    return (
        solid(
            oval(0, 34, 84, 28), china, shape(oval(0, 32, 68, 19), "none", 2.4, BLUE.base), depth=5
        )
        + ring(52, -4, 16, china, 7)
        + solid(cup, china, stripes(cup, BLUE.base, 6, "-50,-12 0,0 50,-12"), depth=13)
        + solid(oval(0, -30, 48, 15), china, tint("#4A2612", oval(0, -28, 40, 10)), depth=0)
    )


def fruit_bowl() -> str:
    bowl = mirrored("0,22 50,18 90,6! 72,44 34,64! 40,78! 0,80")
    pear = Tone("#BCCB48", "#86A02E", "#EEF4A8")
    grapes = geo.points("50,-22 64,-14 76,-2 48,-6 62,2 40,8 54,16 72,14 64,28 78,28 72,42")
    return (
        shape(oval(0, 6, 90, 18), CREAM.shade, 4)
        + solid(
            geo.moved(mirrored("0,-44 11,-36 16,-14 28,10 20,32 0,36"), 16 - 30j, geo.polar(1, 12)),
            pear,
        )
        + ball(-26, -26, 29, PEEL)
        + blade(GREEN, -28 - 52j, -150, 40, 10)
        + ball(-52, 2, 27, PEEL)
        + ball(6, 4, 28, RED)
        + solid(
            bowl, prizes.GLAZE, stripes(bowl, BLUE.base, 7, "-92,18 0,36 92,18;-50,56 0,62 50,56")
        )
        + "".join(
            dots([at], 9.5, "#7A52B8", 2) + dots([at - 3 - 3j], 2.4, "#C4A9E6") for at in grapes
        )
    )


def olives() -> str:
    green = Tone("#A9B83A", "#6F8424", "#EEF4A8")
    heap = "".join(
        ball(at.real, at.imag, 17, green)
        for at in geo.points("-14,-16 16,-18 -42,2 44,0 -14,6 16,6")
    )
    dish = mirrored("0,22 50,17 80,4! 68,42! 0,56")
    return (
        shape(oval(0, 4, 80, 20), CLAY.shade, 4)
        + rod(STRAW, 4, "16,-18 44,-70")
        + heap
        + solid(dish, CLAY)
    )


def brandy() -> str:
    bowl = mirrored("0,-76 34,-76! 56,-20 42,22 6,38! 5,70! 40,82! 40,88! 0,88")
    spirit = within(bowl, "#C4701C", "-70,-12! 70,-12! 44,22 0,34 -44,22")
    return solid(
        bowl,
        GLASS,
        spirit,
        tint("#F0AA48", oval(0, -12, 54, 9)),
        brush(GLASS.light, 8, "-28,-64 -44,-26 -34,12"),
        depth=7,
    )


def cava() -> str:
    """A bottle on ice."""
    glass = Tone("#2F7444", "#1A4A2C", "#8CCB90")
    bottle = mirrored("0,-96 8,-94 8,-56 22,-20 23,30! 0,30")
    foil = within(bottle, GOLD.base, box(-30, -100, 30, -46))
    pail = mirrored("0,12 30,9 54,0! 42,80! 0,88")
    return (
        solid(oval(0, 0, 55, 14), GLASS, depth=0)
        + put(solid(bottle, glass, foil, brush(glass.light, 6, "-7,-40 -15,-16 -15,20")), 4, 1, 16)
        + solid(pail, SILVER, brush(SILVER.light, 9, "-38,16 -34,46 -30,76"), depth=16)
        + ring(4, 42, 13, GOLD, 4)
    )
