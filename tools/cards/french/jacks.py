"""The four jacks, each from the waist up."""

from tools.cards import geometry as geo
from tools.cards import pen, shading
from tools.cards.french import cloth, faces, hands, props
from tools.cards.french.faces import AUBURN, CHESTNUT, FLAXEN, LINE, RAVEN, Look, head
from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, BROWN, GOLD, GREEN, INK, RED, SABLE, SILVER, WHITE, Tone, place

DOUBLET = mirrored("0,120 18,115! 56,125! 54,170 50,220! 0,220!")
ARM = "40,126! 68,130 87,156 100,220! 40,220!"


def _bob(tone: Tone) -> tuple[str, str]:
    """A page's hair in three-quarter view: what is behind the face, and what is before it."""
    far = pen.mane(
        "-34,-36! -47,-16 -50,12 -54,34 -44,48 -20,46! 0,-30!",
        tone, "-42,-20 -45,12 -48,38", "-36,-10 -39,16 -38,42", 3,
    )  # fmt: skip
    near = pen.mane(
        "20,-38! 28,-16 33,8 32,34 38,52 56,54 68,38 63,10 61,-14 50,-38!",
        tone, "28,-30 36,0 38,28 42,48", "50,-28 57,0 60,24 60,46", 6,
    )  # fmt: skip
    return far, near


def spades() -> str:
    """The halberdier, in profile, with a crested morion and a shield."""
    hair = pen.mane(
        "4,-26! 6,-4 10,14! 18,8 24,36 42,46 54,30 54,0 50,-26!",
        RAVEN, "12,-20 24,6 32,36", "44,-20 50,6 48,34", 5,
    )  # fmt: skip
    skull = "-36,-28! -30,-56 -10,-72 14,-74 38,-60 52,-24!"
    brim = "-62,-46! -42,-34 -10,-32 26,-29 56,-28 76,-38! 62,-19 28,-16 -10,-20 -44,-25"
    helmet = (
        pen.plume("36,-60 58,-84 84,-76 94,-46 88,-18", 26, RED)
        + shading.solid("-26,-58! -16,-84 12,-94 38,-80 46,-46!", GOLD, depth=7, width=LINE)
        + shading.solid(
            skull, SILVER, pen.brush(SILVER.light, 7, "-22,-38 -14,-56 2,-66"), 14, LINE
        )
        + pen.beads("-26,-39 -12,-39 2,-38 16,-37 30,-36 43,-35", 3, GOLD.base, 1.2)
        + shading.solid(brim, SILVER, depth=5, width=LINE)
    )
    portrait = (
        faces.profile(Look(CHESTNUT.base, INK, frown=2, smile=0))
        + hair
        + faces.ear(19, 8)
        + faces.moustache(RAVEN, "-37,32 -27,34 -17,35 -9,27", breadth=6.5)
        + helmet
    )
    plate = mirrored("0,124 22,118! 46,124! 42,150 50,170! 46,220! 0,220!")
    puff = "44,124! 64,118 84,128 93,150 88,164! 68,160 48,164!"
    cuts = ("52,128 56,143 56,158", "70,124 83,138 86,158")
    return (
        faces.neck()
        + cloth.arms(ARM, BLUE, cloth.stripes(GOLD.base, 90, 8, 2.6))
        + cloth.puffs(puff, RED, GOLD.base, *cuts)
        + cloth.robe(plate, SILVER, folds=("2,130 3,160 2,200",))
        + pen.lines(
            SILVER.shade, 1, *geo.between("-34,128 -32,160 -24,200", "34,128 32,160 24,200", 9)
        )
        + cloth.vine("0,134 0,200", 9, INK)
        + cloth.studded("-44,124 -40,150 -48,172", 6, INK)
        + cloth.toothed("52,124 8,162 -46,204", 13, GOLD.base, RED)
        + shading.solid(mirrored("0,112! 20,112! 33,121! 19,133 0,137"), SILVER, depth=4, width=1.3)
        + cloth.studded("-31,122 -17,133 0,137 17,133 31,122", 5, INK)
        + cloth.ruff(0, 114, 23, 8)
        + head(portrait, -3)
        + place(props.shield(BLUE), 66, 139, 0.98, turn=-8)
        + place(props.halberd(), -56, 166)
        + hands.fist(-56, 168)
        + cloth.sleeve(
            "-96,218 -90,194 -77,179", (32, 29, 20), BLUE, cloth.stripes(GOLD.base, 120, 7, 2.4)
        )
    )


def hearts() -> str:
    """The troubadour, in a feathered bonnet, with a lute."""
    far, near = _bob(FLAXEN)
    bonnet = "-42,-32! -62,-44 -56,-66 -20,-82 26,-80 64,-60 74,-36 52,-22!"
    gathers = geo.between("-36,-42 -46,-52 -46,-64", "44,-34 56,-42 58,-56", 6)
    hat = (
        pen.plume("4,-54 32,-80 66,-78 90,-52 90,-14", 28, WHITE)
        + shading.solid(bonnet, RED, pen.brush(RED.shade, 4, *gathers), 10, LINE)
        + cloth.jewelled("-43,-31 -10,-37 24,-33 55,-22", 14, BLUE)
    )
    portrait = (
        far
        + faces.three_quarter(Look(BLUE.base, FLAXEN.shade, frown=-1.5, smile=3, build="round"))
        + near
        + pen.curls("-47,42 60,46 44,52", 10, FLAXEN)
        + hat
    )
    puff = "42,124! 62,116 84,125 96,148 90,164! 68,160 48,166!"
    cuts = ("52,127 56,143 56,160", "70,122 85,136 88,158")
    return (
        faces.neck()
        + cloth.arms(ARM, BLUE, cloth.stripes(BLUE.light, 90, 6, 1.2))
        + cloth.robe(DOUBLET, RED, cloth.trellis(GOLD.base, GOLD.light, 13))
        + pen.shape(mirrored("0,121 19,116! 14,142 0,166!"), WHITE.base, 1)
        + pen.lines(
            WHITE.shade, 1.2, *geo.between("-12,124 -9,138 -3,154", "12,124 9,138 3,154", 5)
        )
        + cloth.studded("-16,114 0,121 16,114", 6, RED.base)
        + cloth.vine("-22,116 -16,144 0,170", 8, RED.shade)
        + cloth.vine("22,116 16,144 0,170", 8, RED.shade)
        + cloth.puffs(puff, BLUE, GOLD.base, *cuts)
        + head(portrait, -3, turn=-5)
        + place(props.lute(), -60, 102, turn=-6)
        + hands.fist(-60, 106, turn=-30, size=0.52)
        + cloth.sleeve(
            "-88,180 -87,148 -75,123", (30, 25, 16), BLUE, cloth.stripes(GOLD.base, 15, 8, 2)
        )
    )


def diamonds() -> str:
    """The herald, in a quartered tabard and a rolled hood, with a pennant and a horn."""
    far = pen.curls("-42,-14 -45,3 -42,20", 10, RAVEN, flip=True)
    near = pen.curls("54,-12 37,-16 57,6 55,24 46,36", 10, RAVEN) + faces.ear(41, 8)
    roll = "-44,-26 -54,-42 -40,-58 4,-64 50,-54 66,-36 54,-20 6,-32"
    twists = geo.between("-44,-29 -42,-44 -30,-58", "46,-24 54,-34 54,-49", 7)
    tail = "-36,-54! -60,-42 -68,0 -66,44 -78,88! -66,82! -58,94! -48,80! -46,30 -44,-10"
    comb = (
        "-30,-54! -42,-74! -26,-76! -26,-92! -8,-84! 4,-97! 16,-83! 36,-90! 38,-74! 56,-72! 46,-48!"
    )
    pleats = geo.between("-18,-58 -20,-70 -24,-82", "32,-56 34,-66 42,-72", 4)
    hat = shading.solid(comb, RED, pen.brush(RED.shade, 4, *pleats), 7, LINE)
    hat += shading.solid(roll, BLUE, pen.brush(GOLD.base, 6, *twists), 8, LINE)
    portrait = (
        shading.solid(tail, RED, depth=8, width=LINE)
        + far
        + faces.three_quarter(Look(GREEN.base, INK, frown=1, build="gaunt"))
        + near
        + hat
    )
    right = "0,120! 18,115! 58,123 90,140! 82,166! 54,156! 52,220! 0,220!"
    return (
        faces.neck()
        + cloth.arms(ARM, GREEN, cloth.stripes(GREEN.light, 0, 6, 1.2))
        + cloth.robe(right, BLUE, cloth.powder(cloth.LILY, GOLD.base, 5, 16))
        + cloth.robe(geo.flipped(right), GOLD, cloth.harlequin(RED.base, 13))
        + cloth.studded("90,139 82,167", 7, INK)
        + cloth.studded("-90,139 -82,167", 7, INK)
        + cloth.jewelled("0,124 0,200", 9, GREEN)
        + pen.both(shading.solid("0,122! 15,110! 30,118! 20,136! 8,130", WHITE, depth=3, width=1.2))
        + pen.gem(0, 124, 3.2, RED)
        + head(portrait, 4, flip=True)
        + place(props.scroll(), 66, 146, turn=8)
        + hands.fist(66, 146, flip=True, turn=8)
        + cloth.sleeve("94,172 91,165 84,159", (24, 23, 19), GREEN, cloth.stripes(GOLD.base, 150))
        + place(props.pennant(), -68, 166)
        + hands.fist(-68, 168)
        + cloth.sleeve(
            "-101,218 -98,194 -89,179", (28, 27, 20), GREEN, cloth.stripes(GOLD.base, 20)
        )
    )


def clubs() -> str:
    """The falconer, in a peaked cap and a dagged hood."""
    far, near = _bob(AUBURN)
    peak = "-40,-38! -22,-66 6,-88 26,-92 40,-70 54,-30!"
    brim = "-70,-26! -36,-42 10,-48 46,-58! 62,-40 60,-20! 14,-29 -30,-28"
    hat = (
        shading.solid(peak, GREEN, pen.brush(GREEN.shade, 4, "20,-86 14,-68 18,-50"), 12, LINE)
        + pen.lock("22,-40 44,-68 70,-88 100,-94", (4, 17, 14, 0), RED, 2)
        + shading.solid(brim, GOLD, depth=6, width=LINE)
        + pen.gem(34, -39, 5, RED, 1.4)
    )
    portrait = (
        far
        + faces.three_quarter(Look(CHESTNUT.base, AUBURN.shade, frown=1.5, smile=2))
        + near
        + pen.lock("-9,50 -11,62 -15,78", (9, 15, 0), AUBURN)
        + faces.moustache(AUBURN, "-13,33 -23,35 -34,33", "-10,33 2,36 17,33", breadth=6)
        + hat
    )
    hem = "78,134 52,146 26,153 0,155 -26,153 -52,146 -78,134"
    hood = f"-20,108! 0,118 20,108! 50,118 {geo.scalloped(hem, 15, 8, closed=False)} -50,118"
    return (
        faces.neck()
        + cloth.arms(ARM, GOLD, cloth.stripes(RED.base, 90, 7, 2))
        + cloth.robe(DOUBLET, GREEN, cloth.trellis(GREEN.light, GOLD.base, 14))
        + cloth.studded("0,150 0,200", 9, GOLD.base, SABLE)
        + cloth.studded("50,140 20,166 -30,200", 9, GOLD.light, BROWN)
        + cloth.robe(hood, RED, cloth.powder(cloth.TREFOIL, GOLD.base, 4.6, 18))
        + shading.solid("-22,106! 0,116 22,106! 25,116 0,127 -25,116", RED, depth=4, width=1.3)
        + head(portrait, 0)
        + hands.fist(-60, 170, turn=-4)
        + cloth.sleeve("-96,220 -92,198 -80,182", (32, 29, 20), BROWN)
        + place(props.falcon(), -63, 157, 1.16)
    )


FIGURES = {"s": spades, "h": hearts, "d": diamonds, "c": clubs}
