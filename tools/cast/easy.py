"""The four regulars who play at the easy level."""

from tools.cards import geometry as geo
from tools.cards.kit import BROWN, GOLD, GREEN, IVORY, RED, SABLE, SILVER, WHITE, Tone
from tools.cards.pen import beads, brush, lines, shape, tint
from tools.cast import props
from tools.cast.features import Brows, Eyes, Mouth, Nose, ear
from tools.cast.marks import cord, dye, form, hair, put, ringlets, stripes, within
from tools.cast.portrait import FAIR, OLIVE, WEATHERED, Sitter


def nico() -> Sitter:
    mop, top = Tone("#8A4A22", "#55280F", "#C27C3E"), dye("#F2B632")
    cup = form(geo.oval(0, 0, 10, 13), RED, depth=4) + shape(
        geo.oval(-1, 0, 4.6, 7), props.LINEN.base, 1.1
    )
    return Sitter(
        ground="#4C9BD6",
        size=1.07,
        scene=props.halo("#4C9BD6")
        + "".join(
            shape(geo.moved("-40,-5! 14,-5! 14,5! -40,5!", at), cover, 1.4)
            + lines(IVORY, 1.6, geo.moved("-12,0 6,0", at))
            for at, cover in (
                (-46 + 74j, RED.shade),
                (-50 + 64j, "#34406B"),
                (-55 + 54j, RED.base),
                (-51 + 44j, GREEN.base),
                (-57 + 34j, GOLD.shade),
            )
        ),
        skin=FAIR,
        skull="8,-52 36,-43 46,-16 44,10 37,33 20,51 1,58 -11,53 -24,33 -31,11 -31,-2 -32,-16 "
        "-23,-42",
        eyes=Eyes("#4F7A3A", 17.5, 8.6, 5.9, twinkle=True),
        brows=Brows(mop.shade, 3.6, 13.5, 2.6, 19),
        nose=Nose("-3,2 -5,10 -9.5,16 -7.5,20.4 -2,21.6", 5 + 18j, 3.6),
        mouth=Mouth(34, 14.5, 1, 3.6, smirk=2.2),
        complexion=beads("17,13 23,15 28,12 21,19 29,18 -19,13 -24,15 -20,18", 0.9, "#C27C4E", 0),
        shadow="-40,-16 -14,-22 14,-21 34,-16 50,6",
        back_hair=ear(FAIR, -32 + 6j, 1.05, True),
        hair=hair(
            "-32,-6! -38,-16 -39,-27! -47,-28! -43,-39 -37,-46! -43,-51! -31,-59 -17,-61! "
            "-21,-68! -5,-69 8,-64! 24,-65 38,-57 45,-48! 55,-45! 51,-39! 56,-27 54,-13 47,2! "
            "41,6! 39,-8 34,-24! 28,-20 20,-20! 22,-26 20,-32! 10,-24 -3,-22! 1,-28 1,-34! "
            "-9,-26 -21,-23! -18,-29 -18,-34! -27,-24",
            mop,
            "22,-33 27,-42 25,-54;2,-35 8,-44 8,-56;-18,-35 -15,-45 -19,-56;37,-26 42,-36 39,-48;"
            "45,-6 48,-18 47,-30",
            "-30,-32 -27,-42 -28,-52;-8,-34 -3,-46 -6,-62;11,-31 17,-42 17,-56;"
            "29,-28 34,-38 33,-48",
        )
        + ear(FAIR, 46 + 7j, 1.12),
        neck=(-3, 30),
        sleeve=top,
        collar=form("-26,76 -22,58 10,50 46,48 60,62 54,80", top),
        clothes=form(
            "-66,110! -52,84 -22,70! -4,76 12,80 32,72 48,62! 72,78 88,110!",
            top,
            brush(top.shade, 3, "-26,74 -8,88 10,90;12,90 38,84 56,68"),
        )
        + cord(props.LINEN.base, 2, "4,86 2,102;19,86 22,101", edge=1)
        + cord(SABLE.base, 4, "-14,70 -11,58 -4,55;42,68 41,54 33,50")
        + put(cup, -13 + 74j, turn=-24)
        + put(cup, 39 + 72j, turn=24, flip=True),
    )


def amparo() -> Sitter:
    wool = dye("#C9302F")
    sides = (
        "-66,110! -54,80 -18,60! -6,78 14,94! 6,112!",
        "-2,112! 14,88 32,72 42,54! 74,74 90,110!",
    )
    bands = "-26,58 -14,84 10,104;-48,68 -36,94 -14,114", "52,54 38,82 8,112;74,64 60,94 36,118"
    shawl = "".join(
        form(side, wool, stripes(side, "#23407A", 9, band), stripes(side, GOLD.light, 3, band))
        for side, band in zip(sides, bands, strict=True)
    )
    return Sitter(
        ground="#9C7CC0",
        size=1.05,
        scene=props.halo("#9C7CC0")
        + cord(wool.base, 1.4, "-60,34 -66,20 -58,8 -64,-6 -84,-10", edge=0.8)
        + form(
            geo.oval(-57, 46, 15),
            wool,
            lines(
                wool.shade,
                1.4,
                "-70,42 -58,40 -46,47;-68,36 -56,35 -44,41;-67,43 -65,52 -59,59;"
                "-60,42 -58,50 -52,57;-53,44 -51,49 -46,53",
            ),
            depth=3,
            edge=1.5,
        ),
        skin=FAIR,
        faces_right=True,
        lean=-3,
        skull="8,-48 38,-40 49,-14 49,14 43,35 26,48 12,52 2,54 -9,51 -22,44 -33,29 -37,13 "
        "-34,-2 -34,-16 -24,-39",
        eyes=Eyes("#4F7FA8", 18, 7.6, 4.7, 1.4, lined=True),
        brows=Brows("#77707A", 2.7, 15, 3.4, 18),
        nose=Nose("-3,2 -4.5,9 -9,16 -7,21 -1,22.4", 6 + 18.4j, 4),
        mouth=Mouth(33, 12, 1.4, 2.8, "#D9787A"),
        blush=0.3,
        wrinkles="12,22 19,28 21,37;-11,23 -16,29 -16,37;-14,-25 2,-27 20,-25;22,41 19,46 14,49;"
        "-5,45 1,44 8,45",
        shadow="-40,-4 -24,-22 -2,-33 26,-24 50,4",
        back_hair=cord(GOLD.base, 2.4, "-12,-72 52,-54", edge=1.2)
        + beads("-12,-72", 3.8, wool.base, 1.3)
        + hair(geo.oval(20, -60, 20, 15), props.SNOW, "6,-58 12,-68 24,-71;18,-58 25,-65 34,-63"),
        hair=ear(FAIR, 49 + 11j, 0.9)
        + hair(
            "-35,4! -43,-6 -44,-24 -34,-44 -12,-55 16,-56 42,-47 56,-27 58,-6 51,8! 42,-2 36,-16 "
            "18,-25 4,-31 -3,-37! -10,-29 -24,-21 -31,-10",
            props.SNOW,
            "-3,-37 -2,-46 3,-54;4,-38 24,-34 42,-22 50,-4;10,-46 32,-42 50,-24;"
            "-9,-37 -27,-29 -38,-10;-9,-47 -26,-42 -37,-28",
        )
        + beads("50,25", 3.2, wool.base, 1.1),
        glasses=props.spectacles(geo.oval(0, 1, 13, 12), "#8A5A1E", 1.9),
        sleeve=wool,
        clothes=shape("-12,62! 12,72 38,58! 40,100! -10,100!", props.LINEN.base, 1.5) + shawl,
    )


def blas() -> Sitter:
    beret, fleece, jacket = (
        Tone("#2B2B36", "#16161D", "#55566A"),
        Tone("#F1E4C4", "#CDB88C", "#FFFFFF"),
        dye("#6B4A2F"),
    )
    skull = (
        "8,-50 38,-42 48,-16 48,12 46,38 30,54 10,61 -10,60 -22,52 -29,32 -36,11 -33,-1 "
        "-36,-13 -27,-40"
    )
    scarf = "-14,58! 10,68 42,52! 47,63! 28,78 12,98! -4,80 -18,68!"
    pelts = (
        f"{geo.frilled('-60,100 -50,76 -18,64 -10,84 -8,112', 10, 2)}",
        f"{geo.frilled('28,112 34,82 48,58 74,72 88,100', 11, 2)}",
    )
    return Sitter(
        ground="#A9CFC8",
        size=1.07,
        scene=tint("#C9B468", "-100,36! -60,20 0,40 70,18 110,28! 110,110! -100,110!")
        + tint("#8FA555", "-100,54! -50,44 40,56 110,42! 110,110! -100,110!")
        + cord(BROWN.light, 5, "-54,96 -57,40 -59,2 -58,-12 -66,-20 -74,-13 -72,-2"),
        skin=WEATHERED,
        skull=skull,
        eyes=Eyes("#4A2C14", 18, 8.2, 3.9, 0.6, hood=2.2, lined=True, twinkle=True),
        brows=Brows("#2E2628", 5.6, 9.6, 1.6, 23),
        nose=Nose("-3,-4 -8,5 -12,14 -14,22 -9,26 -2,27", 7 + 22j, 4.8),
        mouth=Mouth(39, 16, 0, 3, smirk=2.6),
        blush=0.16,
        complexion=within(
            skull, "#C4997A", "-40,22! -22,30 -8,29 12,29 26,31 38,20 43,4! 60,4! 60,70! -40,70!"
        ),
        wrinkles="13,24 21,31 24,43;-14,28 -19,35 -19,44;32,24 33,34 31,44;0,51 0.6,55 0,59",
        shadow="-44,-16 -10,-21 24,-19 54,-8",
        hair=hair(
            "38,-26! 54,-24! 55,-8 49,4! 46,14! 40,13! 40,-6",
            Tone("#4A4547", "#2E2628", "#A9A6A8"),
            "49,-20 50,-10 47,0",
            "43,-14 44,-2 43,10",
        )
        + ear(WEATHERED, 50 + 9j, 1.05)
        + cord(beret.base, 2.6, "10,-60 12,-69")
        + form(
            "-34,-23! -48,-27 -54,-37 -38,-53 -4,-62 32,-59 57,-44 62,-29 51,-19! 30,-26 0,-29",
            beret,
            brush(beret.light, 3, "-45,-38 -28,-51 2,-56"),
            brush(beret.shade, 2.6, "-36,-28 0,-35 30,-33 52,-25"),
        ),
        neck=(-12, 40),
        sleeve=jacket,
        clothes=form("-70,110! -54,82 -14,66! 14,80 44,60! 76,78 92,110!", jacket)
        + "".join(shape(pelt, fleece.base, 1.7) for pelt in pelts)
        + ringlets("-38,82 -24,76 -22,92 48,76 62,80 44,92", 3.6, fleece.shade)
        + form(
            scarf,
            RED,
            stripes(scarf, "#4A1218", 3, "-22,56 30,96;2,56 44,84;24,54 50,70"),
            stripes(scarf, "#4A1218", 3, "14,56 -14,84;36,56 0,94"),
            depth=3,
        ),
    )


def lucia() -> Sitter:
    dark, scrubs = props.BLACK, dye("#2FA39A")
    links = "".join(
        put(
            shape("-9,-7! 0,-8 9,-7! 8,2 0,10! -8,2", dark.base, 1.6)
            + brush(dark.light, 2, "-5,-3 -3,2 0,5"),
            at,
            turn=turn,
        )
        for at, turn in (
            (47 + 86j, 12),
            (49 + 74j, 6),
            (50 + 62j, 0),
            (49 + 50j, -6),
            (47 + 38j, -8),
        )
    )
    return Sitter(
        ground="#EE8C78",
        scene=props.halo("#EE8C78") + props.kitten(-54 + 44j),
        skin=OLIVE,
        faces_right=True,
        lean=2,
        skull="8,-50 37,-42 47,-16 45,10 37,31 19,47 1,54 -10,49 -25,31 -33,11 -32,-2 -33,-16 "
        "-24,-41",
        eyes=Eyes("#4A2A16", 18.5, 9.2, 5.7, -1, lashes=True),
        brows=Brows(dark.base, 2.8, 13, 2.6, 21),
        nose=Nose("-3,4 -4.6,11 -7.4,16.4 -5.6,19.8 -1,21", 4.6 + 17.6j, 3.1),
        mouth=Mouth(32.5, 11.5, 2.8, 4.6, "#C9625A"),
        shadow="-40,-14 -10,-19 20,-19 36,-12 50,14",
        back_hair=shape("-30,-30 -40,-4 -36,24 -22,42 10,44 46,42 56,14 52,-30", dark.shade, 1.9),
        hair=hair(
            "-33,16! -41,-4 -41,-28 -28,-49 4,-59 36,-52 54,-30 57,0 52,30! 43,18 38,0 34,-22! "
            "22,-22 12,-23! 10,-31! 7,-23! -8,-23 -18,-22! -18,-29! -22,-21! -29,-19! -33,-4",
            dark,
            "34,-22 31,-36 20,-50;10,-31 9,-42 8,-52;-18,-29 -14,-41 -4,-52;48,14 47,-14 40,-36",
            "-29,-30 -24,-40 -17,-46;-9,-30 -6,-39 -1,-47;2,-31 3,-38 4,-46;18,-30 17,-38 14,-46;"
            "27,-29 25,-37 21,-44;52,-4 50,-20 45,-33",
        )
        + ear(OLIVE, 45 + 9j, 0.8)
        + beads("45,18", 2, WHITE.base, 0.9),
        neck=(-2, 29),
        sleeve=scrubs,
        clothes=form(
            "-62,110! -48,80 -10,66! 11,90! 36,62! 70,76 86,110!",
            scrubs,
            lines(scrubs.shade, 1.5, "-17,69! 11,99! 43,65!"),
        )
        + cord("#34406B", 3, "-5,60 -13,68 -16,78;33,56 38,70 33,88 30,104", edge=1.1)
        + beads("-16,80", 6, SILVER.base, 1.5)
        + beads("-16,80", 3, SILVER.light, 0.9)
        + links,
    )


SITTERS = {"nico": nico, "amparo": amparo, "blas": blas, "lucia": lucia}
