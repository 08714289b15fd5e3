"""The four queens, each from the waist up."""

from tools.cards import geometry as geo
from tools.cards import pen, shading
from tools.cards.french import cloth, faces, hands, props
from tools.cards.french.faces import AUBURN, CHESTNUT, FLAXEN, RAVEN, Look, head
from tools.cards.french.headwear import crown
from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, SABLE, WHITE, Tone, place

ARM = "44,128! 66,132 84,156 98,220! 44,220! 46,170"


def _parted(tone: Tone) -> str:
    """Hair swept to both sides of a face in three-quarter view."""
    far = pen.mane(
        "-9,-38! -19,-26 -32,-17 -37,4! -46,-6 -46,-28 -34,-46 -10,-52!",
        tone, "-14,-38 -28,-24 -39,-6", "-20,-46 -38,-34 -43,-12", 3, 2.2,
    )  # fmt: skip
    near = pen.mane(
        "-9,-38! 4,-26 22,-18 32,-2 37,20! 52,16 58,-10 52,-36 28,-52 -10,-52!",
        tone, "-3,-37 16,-25 32,-12 40,14", "14,-48 40,-40 53,-18 50,10", 6, 2.2,
    )  # fmt: skip
    return far + near


def _braid(spec: str, tone: Tone) -> str:
    strand = "-1,-0.75! 0.1,-0.8 1.1,0.3! 0.1,0.35 -0.6,0"
    plaits = []
    for i, (at, heading) in enumerate(geo.stations(spec, 11)):
        side = 1 if i % 2 else -1
        outline = " ".join(
            geo.word(at + complex(p.real, p.imag * side) * heading * 15.5, j in (0, 2))
            for j, p in enumerate(geo.points(strand))
        )
        shine = geo.moved(
            f"-0.6,{-0.55 * side} 0.1,{-0.35 * side} 0.7,{0.1 * side}", at, heading * 15.5
        )
        plaits.append(pen.shape(outline, tone.base, 1.8) + pen.brush(tone.light, 2.6, shine))
    end = geo.points(spec)[-1]
    tuft = pen.lock(geo.moved("0,-2 1,12 -2,28", end), (8, 17, 0), tone)
    return tuft + "".join(reversed(plaits)) + pen.gem(end.real, end.imag, 5, RED, 1.6)


def spades() -> str:
    """In profile against a standing lace collar, her black hair in a pearl net."""
    net = "34,-22 58,-24 74,-2 70,26 50,38 30,26"
    hair = pen.mane(
        "-33,-34! -22,-24 -4,-16 8,0 16,20! 34,26 50,8 52,-24 40,-46 0,-52 -26,-46",
        RAVEN, "-24,-32 0,-21 14,-2 22,18", "4,-46 32,-38 45,-16 42,12", 6,
    )  # fmt: skip
    portrait = (
        shading.solid(net, RAVEN, cloth.trellis(GOLD.base, WHITE.base, 15)(geo.trace(net)), 8, 2.6)
        + faces.profile(Look(BLUE.base, INK, lady=True))
        + hair
        + faces.earring(17, 22)
        + place(crown("gothic", RED), 9, -38, 0.88, turn=6)
    )
    rim = "-20,128 -42,112 -50,90 -40,74 0,80 48,70 62,88 52,112 22,128"
    ribs = [f"0,134 {geo.word(at)}" for at, _ in geo.stations(rim, 9)]
    bodice = mirrored("0,156! 14,140 24,121! 52,127! 48,170 42,220! 0,220!")
    puff = "40,124! 60,118 80,127 89,146 84,158! 66,154 48,160! 44,142"
    cuts = ("48,128 52,141 53,154", "66,124 79,135 82,152")
    return (
        pen.shape(geo.scalloped(rim, 9, 3), WHITE.base, 1.2)
        + pen.lines(BLUE.light, 0.8, *ribs)
        + pen.beads(
            " ".join(geo.word(at + way * 2j) for at, way in geo.stations(rim, 4.5)), 1, BLUE.base, 0
        )
        + faces.neck(lady=True)
        + pen.pearls("-11,116 0,122 12,116", 2)
        + pen.gem(0, 129, 3, RED)
        + cloth.arms(ARM, RED, cloth.trellis(GOLD.base, None, 10))
        + cloth.robe(bodice, SABLE, cloth.powder(cloth.LILY, GOLD.base, 5.4, 19))
        + cloth.jewelled("-25,121 -15,141 0,157", 8, BLUE)
        + cloth.jewelled("25,121 15,141 0,157", 8, BLUE)
        + cloth.jewelled("0,158 0,200", 10, RED)
        + pen.gem(0, 157, 4.6, BLUE)
        + cloth.puffs(puff, BLUE, WHITE.base, *cuts)
        + head(portrait, -1)
        + place(props.sceptre("s", SABLE), -60, 170, 0.98)
        + hands.pinch(-60, 171)
        + cloth.sleeve(
            "-92,220 -89,199 -80,184", (26, 24, 15), RED, cloth.trellis(GOLD.base, None, 8)
        )
    )


def hearts() -> str:
    """Loose golden hair, a square neckline and a rose."""
    back = pen.mane(
        "-36,-40! -52,-12 -52,20 -62,52 -56,84 -30,96 50,96 76,80 74,48 64,18 62,-14 48,-42!",
        FLAXEN, "-46,-10 -46,22 -55,54 -48,86", "-30,0 -28,30 -28,60 -24,86", 5,
    )  # fmt: skip
    tresses = (
        pen.lock("-14,-42 -38,-26 -45,10 -43,44 -49,78 -41,112", (12, 14, 16, 0), FLAXEN)
        + pen.lock("-8,-40 -27,-25 -38,-6 -39,20", (8, 13, 8, 0), FLAXEN)
        + pen.lock("14,-48 48,-30 57,4 60,36 72,66 68,98 78,124", (16, 20, 20, 16, 0), FLAXEN)
        + pen.lock("0,-46 34,-28 46,4 48,40 57,72 52,106 62,138", (16, 20, 20, 18, 0), FLAXEN)
        + pen.lock(
            "-9,-41 12,-25 32,-8 38,18 36,46 43,76 37,106 43,128", (10, 15, 14, 13, 0), FLAXEN
        )
    )
    portrait = (
        faces.three_quarter(Look(BLUE.base, FLAXEN.shade, lady=True, smile=2))
        + tresses
        + place(crown("hearts", RED), 6, -40, 0.94)
    )
    bodice = mirrored("0,147 28,144! 28,123! 48,130! 54,220! 0,220!")
    stomacher = mirrored("0,147 24,145! 17,180 10,220! 0,220!")
    mantle = "32,122! 56,127 79,145 94,180 101,220! 56,220! 54,170 47,142"
    stars = cloth.powder(cloth.SPARK, GOLD.light, 4.2, 15)
    hearts = cloth.powder(cloth.HEART, WHITE.base, 4, 15)
    return (
        head(back, -4, turn=-4)
        + faces.neck(lady=True)
        + pen.pearls("-13,118 -9,128 0,133 9,128 13,118", 1.9)
        + pen.shape(geo.moved(cloth.HEART, 138j, 5), RED.base, 0.8)
        + cloth.robe(bodice, RED, hearts)
        + cloth.robe(stomacher, GOLD, cloth.trellis(RED.shade, WHITE.base, 11))
        + cloth.jewelled("-31,146 0,150 31,146", 8, BLUE)
        + "".join(
            cloth.robe(side(mantle), BLUE, stars, [side("62,140 73,176 76,220")])
            + cloth.vine(side("30,123 45,142 53,172 55,222"), 9, RED.shade)
            for side in (geo.moved, geo.flipped)
        )
        + head(portrait, -4, turn=-4)
        + place(props.rose(), -56, 166, turn=-2)
        + hands.pinch(-56, 168)
        + cloth.sleeve("-90,220 -86,197 -76,181", (28, 25, 15), RED, cloth.stripes(GOLD.base, 30))
    )


def diamonds() -> str:
    """Full face above a great ruff, with an open fan."""
    rolls = pen.both(
        pen.mane(
            "0,-34! 14,-26 30,-18 37,0 38,20! 54,14 62,-10 56,-38 32,-56 0,-54!",
            AUBURN, "5,-36 24,-26 38,-12 42,14", "12,-51 40,-46 56,-20 52,8", 6, 2.2,
        )
        + faces.earring(41, 22)
        + pen.pearls("8,-42 32,-36 48,-16 48,8", 3, width=1.1)
    )  # fmt: skip
    portrait = (
        faces.frontal(Look(GREEN.base, AUBURN.shade, lady=True, smile=2.4))
        + rolls
        + place(crown("tiara", RED), 0, -49, 0.78)
    )
    bodice = mirrored("0,116! 30,116! 54,126! 48,170 40,220! 0,220!")
    panel = mirrored("0,120! 26,120! 17,170 8,220! 0,220!")
    wing = "42,124! 62,117 82,126 91,146! 72,143 52,152!"
    cuts = ("50,126 54,136 56,146", "70,123 80,131 85,142")
    return (
        cloth.arms(ARM, GOLD, cloth.harlequin(RED.base, 11))
        + cloth.robe(bodice, GREEN, cloth.powder(cloth.SPARK, GOLD.light, 4, 14))
        + cloth.robe(panel, RED, cloth.trellis(GOLD.base, None, 9))
        + cloth.studded("27,122 18,170 9,222", 6, INK)
        + cloth.studded("-27,122 -18,170 -9,222", 6, INK)
        + cloth.puffs(wing, GREEN, GOLD.base, *cuts)
        + pen.pearls("-34,126 -22,150 0,160 22,150 34,126", 2.3)
        + pen.gem(0, 164, 4, BLUE)
        + cloth.ruff(0, 113, 41, 19)
        + head(portrait, 0)
        + place(props.fan(), -64, 170, turn=-6)
        + hands.pinch(-63, 173)
        + cloth.sleeve("-93,222 -91,200 -83,186", (26, 24, 15), GREEN, cloth.stripes(GOLD.base, 30))
    )


def clubs() -> str:
    """Veiled, with long plaits and a lily."""
    veil = "-30,-50! -52,-28 -60,20 -72,66 -90,124! 0,110 110,130! 86,64 72,10 62,-32 40,-54!"
    folds = ("-52,0 -58,50 -72,96", "62,0 72,52 90,100", "56,20 62,60 72,100")
    back = shading.solid(veil, WHITE, pen.brush(WHITE.shade, 5, *folds), 9, 2.4)
    portrait = (
        _braid("-38,8 -40,60 -46,104 -44,136", CHESTNUT)
        + faces.three_quarter(Look(CHESTNUT.base, CHESTNUT.shade, lady=True))
        + _braid("45,8 46,60 54,104 52,140", CHESTNUT)
        + _parted(CHESTNUT)
        + place(crown("leaves", GREEN), 6, -39, 0.98)
    )
    gown = mirrored("0,140 16,135 24,121! 42,127! 42,220! 0,220!")
    mantle = "28,120! 54,128 77,146 92,180 100,220! 40,220! 42,160"
    trefoils = cloth.powder(cloth.TREFOIL, GOLD.base, 5.2, 19)
    laces = [f"{-8 * side},{y} {8 * side},{y + 9}" for y in range(146, 190, 9) for side in (-1, 1)]
    return (
        head(back, 4, flip=True, turn=3)
        + faces.neck(lady=True)
        + cloth.robe(gown, BLUE, cloth.stripes(BLUE.light, 90, 5, 0.9))
        + pen.shape("-8,140! 8,140! 8,200! -8,200!", WHITE.base, 1)
        + pen.lines(RED.base, 1.3, *laces)
        + cloth.jewelled("-25,121 -16,135 0,141 16,135 25,121", 8, RED)
        + "".join(
            cloth.robe(side(mantle), GREEN, trefoils, [side("58,140 68,176 70,220")])
            + cloth.toothed(side("31,121 41,160 40,222"), 9, RED.base)
            for side in (geo.moved, geo.flipped)
        )
        + head(portrait, 4, flip=True, turn=3)
        + place(props.lily(), -60, 166)
        + hands.pinch(-60, 169)
        + cloth.sleeve(
            "-92,220 -89,197 -80,182", (30, 26, 15), RED, cloth.trellis(GOLD.base, None, 9)
        )
    )


FIGURES = {"s": spades, "h": hearts, "d": diamonds, "c": clubs}
