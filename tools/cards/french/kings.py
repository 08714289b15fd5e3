"""The four kings, each from the waist up."""

from tools.cards import geometry as geo
from tools.cards import pen, shading
from tools.cards.french import cloth, faces, hands, props
from tools.cards.french.faces import AUBURN, CHESTNUT, FLAXEN, SNOW, Look, head
from tools.cards.french.headwear import crown
from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, SABLE, SILVER, WHITE, Tone, place

FOLDS = ("62,146 66,178 65,220", "82,148 90,182 92,220")
TUNIC = mirrored("0,112! 34,112! 34,220! 0,220!")
CLOAK = "30,114! 52,118 78,129 97,158 106,220! 34,220! 29,160"


def _left(spec: str) -> str:
    """The other side's outline, still running clockwise."""
    return " ".join(geo.flipped(spec).split()[::-1])


def _cloak(tone: Tone, weave: cloth.Weave) -> str:
    left = cloth.robe(_left(CLOAK), tone, weave, [geo.flipped(fold) for fold in FOLDS])
    return cloth.robe(CLOAK, tone, weave, FOLDS) + left


def spades() -> str:
    """The old king, with a long white beard and a drawn sword."""
    hair = pen.mane(
        "-36,-34! -50,-14 -53,16 -60,44 -50,66 0,70 56,74 74,56 66,26 64,-6 52,-34!",
        SNOW, "-42,-24 -47,14 -52,56", "-36,-20 -40,14 -42,56", 2,
    )  # fmt: skip
    side = pen.mane(
        "28,-34! 31,-10 35,16 34,44 42,66 60,72 74,56 66,26 64,-6 52,-34!",
        SNOW, "35,-26 39,8 41,42 48,64", "52,-26 59,6 61,32 68,56", 5,
    )  # fmt: skip
    beard = pen.mane(
        "-37,18! -28,34 -20,45 -8,48 8,44 23,28 33,6! 41,14 42,46 32,78 14,104 4,122 -12,140! "
        "-14,122 -28,100 -39,72 -42,42",
        SNOW, "-35,40 -33,68 -22,96 -11,126", "36,24 34,54 20,86 -2,120", 9,
    )  # fmt: skip
    portrait = (
        faces.three_quarter(
            Look(BLUE.base, SNOW.shade, aged=True, frown=3, smile=-1, build="gaunt")
        )
        + side
        + beard
        + faces.lower_lip(-9)
        + faces.moustache(
            SNOW, "-13,31 -26,35 -36,46 -44,60", "-10,31 6,34 19,45 26,62", breadth=12
        )
        + place(crown("rays", RED, BLUE), 5, -32)
    )
    cape = "12,108! 44,112 72,122 88,142 66,151 40,152 18,140"
    lilies = cloth.powder(cloth.LILY, GOLD.base, 5.6, 19)
    return (
        cloth.robe(TUNIC, RED, cloth.trellis(GOLD.base, WHITE.base))
        + _cloak(BLUE, lilies)
        + cloth.jewelled("28,140 33,180 36,222", 12, RED)
        + cloth.jewelled("-28,140 -33,180 -36,222", 12, RED)
        + cloth.fur(cape)
        + cloth.fur(_left(cape))
        + head(hair + portrait, -2)
        + place(props.sword(), -60, 168)
        + hands.fist(-60, 168)
        + cloth.sleeve("-99,218 -93,194 -81,179", (34, 30, 20), RED, cloth.stripes(GOLD.base, 25))
    )


def hearts() -> str:
    """Full face under a closed crown, with a forked beard and a hand on his heart."""
    hair = pen.both(
        pen.mane(
            "34,-32! 36,-6 37,20 34,50 50,62 66,48 60,20 58,-8 47,-32!",
            CHESTNUT, "40,-24 42,8 42,44", "48,-24 54,8 59,44", 4,
        )
        + pen.curls("60,48 46,58", 10, CHESTNUT)
    )  # fmt: skip
    beard = pen.both(
        pen.mane(
            "0,48! 12,45 26,32 38,12! 41,38 35,66 26,88 17,104! 9,90 0,78!",
            CHESTNUT, "5,54 7,72 15,94", "35,30 32,60 20,94", 5,
        )
    )  # fmt: skip
    portrait = (
        faces.frontal(Look(GREEN.base, CHESTNUT.shade, aged=True, smile=2))
        + hair
        + beard
        + pen.both(faces.moustache(CHESTNUT, "1,31 14,34 26,40 39,33"))
        + place(crown("arches", BLUE, RED), 0, -31)
    )
    lapel = "14,106! 40,108 62,120 56,142 44,170 40,222! 20,222! 22,170 22,140"
    hearts = cloth.powder(cloth.HEART, GOLD.base, 5, 17)
    return (
        cloth.robe(TUNIC, GOLD, cloth.trellis(RED.shade, None, 8))
        + _cloak(RED, hearts)
        + cloth.fur(lapel, 13)
        + cloth.fur(_left(lapel), 13)
        + cloth.chain("-40,108 -30,135 0,149 30,135 40,108", BLUE)
        + head(portrait, 0)
        + place(props.sceptre("h", RED), -64, 166, turn=2)
        + hands.fist(-64, 166)
        + cloth.sleeve(
            "-100,218 -96,193 -85,177", (32, 29, 20), BLUE, cloth.stripes(WHITE.base, 20, 7, 1)
        )
        + hands.resting(46, 163, flip=True, turn=10)
        + cloth.sleeve(
            "86,168 68,168 48,163", (28, 25, 18), BLUE, cloth.stripes(WHITE.base, 100, 7, 1)
        )
    )


def diamonds() -> str:
    """The soldier, in profile, with scale armour and a battle-axe."""
    hair = pen.mane(
        "2,-34! 6,-14 12,4 20,30 26,52 44,58 60,42 60,6 52,-34!",
        AUBURN, "12,-26 22,4 32,46", "46,-26 54,6 54,42", 6,
    ) + pen.curls("56,30 54,48 38,54 40,36", 10, AUBURN)  # fmt: skip
    beard = pen.mane(
        "-33,48! -22,46 -10,34 2,20 6,-6! 15,-6! 20,24 18,52 0,74 -24,88 -46,88! -39,72 -38,58",
        AUBURN, "-30,52 -32,68 -41,84", "13,14 8,52 -26,82", 7,
    )  # fmt: skip
    portrait = (
        faces.profile(Look(CHESTNUT.base, AUBURN.shade, frown=3))
        + hair
        + beard
        + faces.ear(20, 6)
        + faces.moustache(AUBURN, "-37,31 -25,33 -14,42 -2,44")
        + place(crown("lilies", BLUE, GREEN), 9, -32, turn=3)
    )
    cuirass = "-14,118! 24,116! 14,160! -24,220! -60,220! -54,121! -24,115!"
    mantle = "14,108! 48,112 80,126 98,156 106,220! -30,220! -8,178 14,146 20,124"
    folds = geo.between("28,128 16,160 -10,200", "70,134 80,160 76,200", 4)
    plate = "-42,118! -66,118 -86,131 -94,150! -70,143 -46,148!"
    plates = "".join(
        shading.solid(geo.moved(plate, complex(-2.5, 11) * i), SILVER, depth=4, width=1.3)
        for i in (2, 1, 0)
    )
    return (
        faces.neck()
        + cloth.robe("-50,130! -92,150! -105,220! -50,220!", RED)
        + cloth.robe(cuirass, GOLD, cloth.scales(INK))
        + plates
        + cloth.studded("-93,148 -70,141 -46,146", 5, INK)
        + cloth.jewelled("-28,115 -4,126 26,116", 11, RED, BLUE)
        + cloth.robe(mantle, RED, cloth.powder(cloth.SPARK, GOLD.light, 4.5, 16), folds)
        + cloth.toothed("18,110 22,126 14,148 -8,180 -30,222", 11, BLUE.base)
        + pen.gem(23, 128, 6.5, BLUE, 1.1)
        + head(portrait, -1)
        + place(props.axe(), -54, 166)
        + hands.fist(-54, 168)
        + cloth.sleeve("-97,218 -89,194 -75,179", (34, 30, 20), BLUE, cloth.stripes(GOLD.base, 30))
    )


def clubs() -> str:
    """The lawgiver, with a square curled beard, a sceptre and an orb."""
    back = pen.curls("-44,-18 -48,0 -49,18 -47,36", 11, FLAXEN, flip=True)
    hair = pen.shape("30,-34! 34,10 36,50! 60,50 62,0 52,-34!", FLAXEN.shade, 2) + pen.curls(
        "56,-18 40,-20 60,0 43,-2 62,19 45,16 62,38 56,55 46,36", 11, FLAXEN
    )
    beard = pen.mane(
        "-37,20! -28,36 -20,46 -8,49 8,45 23,30 33,10! 41,18 41,52 33,84! -4,92 -36,84! -41,50",
        FLAXEN, "-35,42 -35,60 -31,82", "35,30 34,56 27,82", 9,
    ) + pen.curls("-30,84 28,84 -16,90 14,90 -1,92", 9, FLAXEN)  # fmt: skip
    portrait = (
        back
        + faces.three_quarter(Look(CHESTNUT.base, FLAXEN.shade, aged=True, frown=1))
        + hair
        + beard
        + faces.lower_lip(-9)
        + faces.moustache(
            FLAXEN, "-13,31 -25,36 -37,39 -47,31", "-10,31 5,36 20,39 33,30", breadth=11
        )
        + place(crown("trefoils", GREEN, RED), 5, -32)
    )
    collar = mirrored("0,104! 26,104! 54,114 74,126! 58,146 30,158 0,162")
    trefoils = cloth.powder(cloth.TREFOIL, GOLD.base, 5.4, 19)
    return (
        cloth.robe(TUNIC, RED, cloth.stripes(GOLD.base, 90, 7))
        + _cloak(GREEN, trefoils)
        + cloth.vine("-27,150 -31,186 -34,222", 12, RED.shade)
        + cloth.vine("27,150 31,186 34,222", 12, RED.shade)
        + cloth.robe(collar, SABLE, cloth.trellis(GOLD.shade, GOLD.light, 14))
        + cloth.jewelled("-73,124 -57,144 -30,156 0,160 30,156 57,144 73,124", 10, RED)
        + head(portrait, 3, flip=True)
        + place(props.sceptre("c", GREEN), -62, 168, turn=1)
        + hands.fist(-62, 168)
        + cloth.sleeve("-100,218 -95,194 -83,179", (32, 29, 20), RED, cloth.stripes(GOLD.base, 115))
        + place(props.orb(), 72, 142)
        + hands.cupped(72, 141, flip=True)
        + cloth.sleeve("94,174 94,164 89,155", (26, 25, 18), RED, cloth.stripes(GOLD.base, 65))
    )


FIGURES = {"s": spades, "h": hearts, "d": diamonds, "c": clubs}
