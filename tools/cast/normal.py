"""The four regulars who play at the normal level."""

from tools.cards import geometry as geo
from tools.cards.kit import BROWN, GOLD, INK, IVORY, RED, Tone
from tools.cards.pen import beads, brush, lines, shape, studs, tint
from tools.cast import props
from tools.cast.features import Brows, Eyes, Mouth, Nose, ear
from tools.cast.marks import blend, cord, dye, form, hair, put, stripes
from tools.cast.portrait import ROSY, WEATHERED, Sitter


def vicent() -> Sitter:
    straw, smock = Tone("#EFD07E", "#C9A04C", "#FBEBB4"), Tone("#3A3D4C", "#23242F", "#62667C")
    return Sitter(
        ground="#2F74B5",
        size=1.04,
        scene=props.halo("#2F74B5")
        + cord(BROWN.shade, 2, "-92,2 -66,12 -56,26 -52,44", edge=1)
        + props.leaf(-70 + 9j, -50, 0.8)
        + props.leaf(-62 + 15j, -20, 0.8)
        + props.leaf(-56 + 40j, 140, 0.9)
        + props.orange(-66 + 27j, 12)
        + props.orange(-50 + 52j, 12.5),
        skin=WEATHERED,
        skull="8,-48 36,-41 46,-16 50,12 50,36 36,53 8,60 -16,55 -33,40 -38,19 -33,0 -33,-16 "
        "-24,-40",
        eyes=Eyes("#5A3A1A", 17.5, 7.6, 4.2, 1.6, lined=True),
        brows=Brows(props.SNOW.base, 4.4, 11, 2.6, 20, True),
        nose=Nose("-3,0 -5,8 -11.5,15 -11,22.4 -2,25", 8 + 19.6j, 5),
        mouth=Mouth(40, 15, 0, 3.6),
        blush=0.26,
        wrinkles="-12,50 2,53 18,50;27,30 30,39 27,47",
        moustache=hair(
            "0,23! 12,23 21,28 30,30! 25,35 13,36 1,33! -10,36 -20,35 -25,30! -18,28 -11,24",
            props.SNOW,
            "6,27 13,30 19,34;-5,28 -11,31 -16,35",
        ),
        shadow="-44,-12 -10,-19 24,-17 54,-4",
        hair=hair("38,-24! 54,-20! 55,-6 49,4! 44,9! 40,-4", props.SNOW, "45,-16 47,-8 45,2")
        + ear(WEATHERED, 51 + 10j)
        + form(
            "-66,-22 -52,-38 4,-48 62,-36 80,-14 68,-8 44,-21 4,-27 -32,-21 -54,-15",
            straw,
            lines(straw.shade, 1.1, "-58,-23 -36,-29 4,-33 46,-27 71,-14"),
        )
        + form(
            "-31,-37! -27,-60 -12,-71 8,-68 28,-71 43,-58 49,-33! 10,-38",
            straw,
            lines(straw.shade, 1.1, "-24,-58 8,-60 40,-55;6,-67 8,-61"),
        )
        + shape("-31,-36! -30,-47! 10,-49 47,-44! 49,-32! 10,-38", "#8C3B22", 1.5),
        neck=(-14, 42),
        sleeve=smock,
        clothes=form(
            "-72,110! -56,80 -18,62! 12,82 46,58! 78,76 94,110!",
            smock,
            brush(
                smock.light,
                1.8,
                "-28,84 -30,94 -31,104;-16,88 -17,96 -17,106;40,86 42,96 42,104;52,80 56,92 57,102",
            ),
        )
        + shape("-17,60! 10,74! 45,55! 48,64! 30,84! 11,77! -6,86! -20,69!", props.LINEN.base, 1.5)
        + beads("11,87 11,97", 2, props.LINEN.base, 0),
    )


def maite() -> Sitter:
    auburn, linen = Tone("#7A3520", "#4A1C10", "#B5603A"), props.LINEN
    crust = Tone("#DE9B45", "#B26A26", "#FBE2A8")
    loaf = form(
        "0,-44 10,-36 12,0 10,44 -10,44 -12,0 -10,-36",
        crust,
        brush(crust.light, 4.4, "-6,-22 0,-29 6,-33;-7,-4 0,-11 7,-15;-7,14 0,7 7,3"),
        depth=5,
        edge=1.6,
    )
    return Sitter(
        ground="#2A9290",
        size=1.02,
        scene=props.halo("#2A9290") + put(loaf, -58 + 40j, turn=-14),
        skin=ROSY,
        faces_right=True,
        lean=-2,
        skull="8,-48 38,-40 49,-14 51,14 45,37 27,52 3,57 -17,51 -33,36 -39,16 -34,-2 -34,-16 "
        "-24,-40",
        eyes=Eyes("#6B4A1E", 18.5, 8.4, 4.8, -0.4, lashes=True),
        brows=Brows(auburn.shade, 2.8, 13, 4, 20),
        nose=Nose("-3,4 -4.4,10 -8.6,15.4 -6.6,20 -1,21", 6 + 17j, 3.9),
        mouth=Mouth(32.5, 15.5, 2.4, 4.4, "#CE4F4C"),
        blush=0.34,
        wrinkles="22,27 24,31 23,36;-18,28 -20,32 -19,36;-8,48 3,50.6 15,48",
        shadow="-40,-6 -22,-21 2,-26 28,-20 50,4",
        back_hair=hair(
            geo.scalloped("-30,-30 10,-40 56,-26 64,6 58,34 10,36 -38,28 -46,0", 15, 3),
            auburn,
            "55,14 58,22 53,30;-40,6 -41,15 -37,22",
        ),
        hair=ear(ROSY, 50 + 10j, 0.85)
        + beads("50,21", 2.8, GOLD.base, 1)
        + hair(
            "-36,2! -42,-12 -36,-34 10,-44 52,-32 58,-12 52,4! 42,-4 36,-17 20,-23 6,-31! -4,-24 "
            "-22,-21 -31,-12",
            auburn,
            "12,-32 34,-25 48,-6;-4,-30 -24,-26 -36,-12",
            "24,-32 42,-24 52,-10",
        )
        + form(
            "-35,-40! -46,-49 -40,-62 -20,-66! -6,-72 16,-72 28,-67! 50,-64 63,-50 53,-36!",
            linen,
            brush(
                linen.shade, 2.4, "-20,-66 -21,-58 -17,-48;28,-67 29,-58 26,-48;4,-68 4,-58 4,-50"
            ),
        )
        + form("-37,-28! -36,-42! 8,-49 53,-39! 54,-24! 10,-35", linen, depth=4),
        neck=(-10, 38),
        sleeve=linen,
        clothes=form("-70,110! -54,80 -14,64! 12,84 42,60! 76,76 92,110!", linen)
        + shape("-32,71! -23,67! -18,94! 44,94! 52,64! 61,68! 54,112! -26,112!", "#E0B77A", 1.5)
        + form("-13,58! 12,68 40,53! 44,62 30,74 12,79 -6,74 -16,66", RED, depth=3)
        + shape("11,78! 0,84 -5,96! 7,90;12,78! 24,83 29,94! 16,90", RED.base, 1.5)
        + beads("11,77", 5, RED.base, 1.5),
    )


def fermin() -> Sitter:
    beard, cap, shirt = Tone("#6A4630", "#3A2418", "#B09880"), dye("#2456A0"), dye("#C23A32")
    body = "-80,110! -64,76 -20,56! 12,86! 50,52! 84,70 100,110!"
    return Sitter(
        ground="#9CC25A",
        size=1.05,
        scene=props.halo("#9CC25A")
        + tint("#4E8C48", "-100,22! -76,14 -50,22 20,30 70,16 110,24! 110,110! -100,110!")
        + shape(
            "-50,23! -56,21! -66,38 -96,60! -70,90! -30,90! -44,54 -53,36", "#5C6068", 1.3, IVORY
        )
        + lines(IVORY, 1.6, "-56,29 -58,34;-60,40 -61,47;-62,54 -61,64"),
        skin=ROSY,
        skull="8,-50 40,-42 51,-16 52,12 50,38 32,54 6,60 -18,54 -33,36 -38,13 -36,-2 -37,-14 "
        "-27,-41",
        eyes=Eyes("#3E6A8A", 19, 8, 4.4, 0.4, hood=2.4, lined=True),
        brows=Brows(beard.base, 5, 10.5, 2.4, 21),
        nose=Nose("-3,-1 -5,7 -10.5,15 -9.6,21 -1,23.4", 9 + 18.4j, 5),
        mouth=Mouth(39, 15, 0, 4.4, "#CE7A68"),
        blush=0.28,
        beard=hair(
            geo.frilled("53,4 56,34 40,62 6,74 -26,62 -40,34 -38,12", 13, 1.3)
            + " -30,24 -16,27 2,25 20,27 36,21 44,6 44,-10! 52,-10!",
            beard,
            "44,30 42,44 34,56;22,52 20,60 15,68;-12,54 -10,62 -5,68;-31,34 -29,46 -23,55",
            "35,32 34,42 29,50;9,56 9,62 7,68;-2,56 -1,61 0,66;-23,42 -21,49 -17,55;"
            "49,16 50,26 48,36",
        )
        + tint(blend(ROSY.base, ROSY.shade, 0.5), "-16,35 0,29 20,35 14,45 2,48 -10,45"),
        moustache=shape(
            "0,22! 13,22.6 23,28 28,36! 15,35 1,32.6! -11,35 -23,36! -19,28 -11,23.6",
            beard.base,
            1.3,
        )
        + brush(beard.light, 1.6, "7,26 14,29 19,33;-6,27 -11,30 -15,33"),
        shadow="-44,-15 -10,-18 24,-19 56,-10",
        hair=shape("42,-24! 56,-22! 56,-6 50,4! 44,2!", beard.base, 1.5)
        + ear(ROSY, 54 + 7j, 0.95)
        + form("-38,-28! -34,-50 -14,-65 16,-67 44,-55 56,-36 57,-18! 30,-25", cap)
        + form("-37,-30! -32,-50 -14,-63 8,-65! 22,-50 27,-28!", props.LINEN, depth=3, edge=1.4)
        + shape("-21,-40! -21,-47! -17,-52! -11,-52! -11,-55! 11,-55! 11,-40!", RED.base, 1.1)
        + beads("-14,-39.6 5,-39.6", 2.8, INK, 0)
        + form(
            "34,-25! 10,-34 -22,-35 -44,-29 -60,-17! -40,-19 -14,-24 12,-24",
            cap,
            brush(cap.light, 2, "-48,-24 -22,-31 8,-30"),
            depth=2.4,
        ),
        neck=(-16, 46),
        sleeve=shirt,
        clothes=shape("-20,60! 48,56! 40,110! -10,110!", props.LINEN.base, 1.4)
        + form(
            body,
            shirt,
            stripes(body, "#7A1E22", 8, "-42,56 -44,112;-18,70 -20,112;42,66 44,112;66,56 70,112"),
            stripes(body, "#7A1E22", 8, "-80,86 100,86"),
            lines(GOLD.light, 1, "-31,66 -32,110;54,62 57,110"),
        )
        + shape("-21,55! 10,88! -12,88! -29,66!;51,50! 14,88! 40,86! 60,62!", shirt.base, 1.6),
    )


def roser() -> Sitter:
    copper, denim = Tone("#A8431F", "#6A2410", "#DE8048"), dye("#3C68A8")
    top, cobalt = "-62,110! -48,82 -10,69! 12,82 36,65! 70,78 86,110!", "#2F5BA8"
    petals = (
        geo.moved("76,0! 82,-4.6 90,0! 82,4.6", 7 + 11j, geo.polar(1, 18 * i)) for i in range(7, 23)
    )
    return Sitter(
        ground="#EDBB3C",
        size=1.06,
        scene=tint("#F7EBC8", geo.oval(7, 11, 110))
        + tint(cobalt, *petals)
        + shape(geo.oval(7, 11, 73), "#F5CF5A", 1.6, cobalt),
        skin=ROSY,
        faces_right=True,
        lean=-4,
        skull="8,-52 35,-44 45,-16 44,10 37,35 19,53 2,59 -10,55 -22,35 -32,11 -30,-2 -31,-16 "
        "-22,-43",
        eyes=Eyes("#3C7F62", 17.5, 9, 4.9, -1.4, lashes=True, hood=3.6),
        brows=Brows(copper.shade, 2.8, 13.5, 4.4, 21),
        nose=Nose("-3,-2 -5,9 -9.6,19 -7,23 -1.6,24", 5 + 20.4j, 3.4),
        mouth=Mouth(36, 13, 2.6, 4.2, "#C4564C", 1),
        blush=0.16,
        shadow="-40,-6 -20,-27 4,-33 30,-24 48,6",
        back_hair=hair(
            "8,-64 38,-58 56,-40 61,-20 68,-4 64,14 72,32 66,50 70,64! 54,66 40,58! -10,56! "
            "-24,66 -42,64! -40,52 -50,38 -46,20 -51,2 -44,-16 -42,-38 -22,-59",
            copper,
            "56,-14 61,0 57,16 63,34 56,56;-39,-8 -43,6 -38,22 -42,38 -32,56;46,40 50,50 46,60",
            "-45,24 -46,38 -38,50;61,20 67,34 62,48;-30,-46 -14,-57 8,-60;22,-58 40,-51 52,-36",
        )
        + tint(copper.shade, "-28,0 -32,32 -20,56 36,56 50,30 46,0"),
        hair=hair(
            "46,6! 39,-8 35,-21 18,-27 4,-33 -4,-39! -12,-30 -24,-24 -29,-12 -33,2! -38,-10 "
            "-35,-30 4,-50 44,-34 51,-10",
            copper,
            "2,-39 20,-32 37,-26 45,-4;-9,-38 -26,-29 -34,-10",
        )
        + form(
            "-37,-20! -30,-42 2,-55 36,-46 52,-16! 47,-6! 32,-32 4,-42 -22,-36",
            dye(cobalt),
            studs("-28,-36 -12,-45 6,-48 30,-41 46,-18", 7, 1.6, IVORY, 0),
            depth=3,
            edge=1.6,
        )
        + ear(ROSY, 45 + 9j, 0.85)
        + shape(geo.oval(46, 29, 7, 9.5), "none", 4.4)
        + shape(geo.oval(46, 29, 7, 9.5), "none", 2.2, GOLD.base),
        neck=(-2, 29),
        sleeve=props.LINEN,
        clothes=form(
            top, props.LINEN, stripes(top, "#D9764A", 3.4, "-60,82 10,92 80,78;-60,92 10,101 84,88")
        )
        + shape("-27,73! -17,70! -11,94! 37,94! 44,67! 54,70! 46,112! -20,112!", denim.base, 1.6)
        + beads("-16,92 42,91", 3, GOLD.base, 1),
    )


SITTERS = {"vicent": vicent, "maite": maite, "fermin": fermin, "roser": roser}
