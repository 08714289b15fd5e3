"""The faces that people choose for themselves. A silver rim tells them from the regulars."""

from game.logic.talk.faces import GUESTS
from tools.cards import geometry as geo
from tools.cards.kit import GOLD, IVORY, SILVER, WHITE, Tone
from tools.cards.pen import beads, lines, shape, studs
from tools.cast import props
from tools.cast.features import Brows, Eyes, Mouth, Nose, ear
from tools.cast.marks import dye, form, hair, put, ringlets
from tools.cast.portrait import DEEP, FAIR, OLIVE, ROSY, Sitter, framed


def _jersey(tone: Tone, neck: tuple[float, float]) -> str:
    left, right = neck
    line = f"{left - 6},66! 12,79 {right + 6},62!"
    rib = lines(tone.shade, 1.6, f"{left - 12},69 12,86 {right + 12},65")
    return form(f"-66,110! -52,82 {line} 73,77 88,110!", tone, rib)


def _shirt_collar(neck: tuple[float, float]) -> str:
    left, right = neck
    wings = (
        f"{left - 2},58! 12,77! -2,86! {left - 9},68!;{right + 2},54! 12,77! 30,85! {right + 9},64!"
    )
    return shape(wings, props.LINEN.base, 1.5)


def _dressed(sitter: Sitter, collar: bool = False) -> Sitter:
    clothes = _jersey(sitter.sleeve, sitter.neck) + _shirt_collar(sitter.neck) * collar
    return sitter._replace(
        scene=props.halo(sitter.ground), clothes=clothes + sitter.clothes, rim=SILVER
    )


def young_woman() -> Sitter:
    gold = Tone("#DDAA4E", "#A8742A", "#F8DC94")
    return _dressed(
        Sitter(
            ground="#B05C96",
            skin=FAIR,
            sleeve=dye("#2F7FA8"),
            clothes="",
            neck=(-2, 29),
            skull="8,-50 36,-42 46,-16 45,10 38,32 20,49 2,55 -11,50 -25,32 -32,11 -31,-2 "
            "-32,-16 -23,-41",
            eyes=Eyes("#3F78A8", 18, 8.8, 5.4, -0.6, lashes=True),
            brows=Brows("#8A5E26", 2.6, 13, 3.2),
            nose=Nose("-3,4 -4.6,11 -8,17 -6,20.4 -1,21.4", 4.8 + 18j, 3.2),
            mouth=Mouth(33, 13, 2.4, 4.2, "#D96A6A"),
            shadow="-40,2 -24,-20 -6,-35 22,-20 46,12",
            back_hair=shape("-30,-20 -38,10 -40,50 -34,74! 54,74! 56,30 46,-20", gold.shade, 1.9),
            hair=hair(
                "-34,74! -48,58 -45,24 -43,-16 -31,-46 -4,-58 30,-54 53,-30 59,10 65,48 54,78! "
                "42,56 42,24 37,-4 18,-24 -6,-40! -20,-27 -31,-6 -33,22 -29,50",
                gold,
                "-6,-40 -5,-49 -2,-57;2,-42 30,-24 46,4 50,44 54,66;-12,-42 -31,-22 -38,14 -39,58",
                "8,-49 34,-36 50,-8;55,20 58,42 58,58;-16,-47 -30,-34 -37,-14",
            ),
        )
    )


def young_man() -> Sitter:
    return _dressed(
        Sitter(
            ground="#7FAE6A",
            skin=OLIVE,
            sleeve=dye("#2F5590"),
            clothes="",
            neck=(-7, 35),
            faces_right=True,
            skull="8,-52 37,-44 47,-16 46,12 43,36 24,53 4,58 -12,55 -26,36 -33,11 -32,-2 "
            "-34,-15 -24,-43",
            eyes=Eyes(twinkle=True),
            brows=Brows(props.BLACK.base, 4, 11.5, 2, 21),
            nose=Nose("-3,-1 -5,8 -9.4,17 -7.4,21.6 -1.6,23", 6 + 19j, 3.9),
            mouth=Mouth(35.5, 15, 1, 3.8),
            blush=0.14,
            shadow="-40,-18 -10,-24 20,-28 36,-22 48,4",
            hair=hair(
                "-33,-8! -38,-24 -37,-42 -24,-58 2,-64 30,-59 50,-40 54,-16 48,3! 41,6! 40,-10 "
                "33,-22 30,-34! 20,-29 8,-27! 10,-32! -2,-27 -14,-26! -11,-32! -20,-28 -27,-28! "
                "-31,-20",
                props.CHESTNUT,
                "30,-35 35,-44 35,-54;24,-39 6,-35 -8,-33;44,-32 48,-20 46,-6",
                "24,-46 0,-43 -26,-35;22,-54 0,-54 -22,-46",
            )
            + ear(OLIVE, 48 + 8j),
        )
    )


def woman() -> Sitter:
    black = props.BLACK
    return _dressed(
        Sitter(
            ground="#E3B45A",
            size=1.04,
            skin=DEEP,
            sleeve=dye("#23857E"),
            clothes="",
            neck=(-4, 32),
            skull="8,-50 37,-42 47,-16 47,12 41,34 23,50 2,56 -13,51 -28,34 -35,13 -32,-2 "
            "-33,-16 -24,-41",
            eyes=Eyes("#2E180C", 18.5, 9, 5.2, -0.8, lashes=True),
            brows=Brows(black.shade, 2.8, 13.5, 4),
            nose=Nose("-3,4 -4.6,10 -8.6,16 -7,20.4 -1,21.8", 6.6 + 18j, 4),
            mouth=Mouth(34, 14.5, 3.2, 5, "#8E3238"),
            blush=0.16,
            shadow="-40,-10 -20,-27 4,-31 30,-24 48,4",
            hair=shape(
                geo.frilled("-34,6 -48,-22 -34,-56 8,-70 50,-56 65,-20 52,12", 16, 2)
                + " 42,-2 35,-22 6,-35 -22,-29 -31,-12",
                black.base,
                1.9,
            )
            + ringlets(
                "-36,-26 -24,-46 -4,-56 16,-48 32,-54 44,-34 54,-16 -4,-43", 3.8, black.light
            )
            + ear(DEEP, 48 + 10j, 0.85)
            + beads("48,23", 4.4, GOLD.base, 1.2),
        )
    )


def man() -> Sitter:
    pepper = Tone("#5E5A5E", "#39353A", "#B4B2B6")
    return _dressed(
        Sitter(
            ground="#C9805E",
            skin=ROSY,
            sleeve=dye("#4A5A6E"),
            clothes="",
            neck=(-9, 37),
            faces_right=True,
            skull="8,-54 38,-45 48,-16 48,12 45,37 28,53 5,59 -14,55 -28,37 -34,12 -33,-2 "
            "-35,-16 -25,-45",
            eyes=Eyes("#55642E", 18, 8, 4.5, 0.8, lined=True),
            brows=Brows(pepper.shade, 4, 13.5, 2.2),
            nose=Nose("-3,-1 -5.6,8 -10.6,18 -8.6,23 -1.6,24.6", 7 + 20.4j, 4.3),
            mouth=Mouth(37.5, 14.5),
            wrinkles="13,24 19,30 22,40;-12,27 -16,33 -16,40;-14,-27 2,-29 20,-27",
            shadow="-40,-26 -20,-37 6,-35 30,-37 48,0",
            hair=hair(
                "-34,-10! -39,-30 -30,-52 0,-63 30,-59 50,-42 55,-16 49,3! 42,6! 41,-12 35,-26 "
                "32,-42! 16,-39 0,-37 -14,-40 -25,-41! -31,-28",
                pepper,
                "32,-43 33,-50 31,-57;24,-46 2,-44 -18,-47",
                "22,-53 0,-54 -20,-50;42,-36 47,-24 46,-4;-32,-40 -35,-30 -35,-20",
            )
            + ear(ROSY, 50 + 8j),
            glasses=props.spectacles("-11,-6 0,-7.6 12,-6 12,5 1,9 -10,6", "#2E2628", 2.3),
        ),
        collar=True,
    )


def older_woman() -> Sitter:
    snow = props.SNOW
    return _dressed(
        Sitter(
            ground="#6A9CCB",
            size=1.08,
            skin=ROSY,
            sleeve=dye("#7B4A9C"),
            neck=(-5, 33),
            clothes=studs("-7,64 0,77 12,82 26,76 35,60", 9, 3.2, "#F08A6A", 1),
            skull="8,-50 37,-42 47,-16 47,12 42,35 25,49 3,56 -11,52 -27,37 -35,13 -32,-2 "
            "-33,-16 -24,-41",
            eyes=Eyes("#6B4A2A", 18, 8, 4.7, 1, lashes=True, lined=True),
            brows=Brows("#8A8488", 2.4, 13.5, 3.6, 19),
            nose=Nose("-3,1 -5,9 -9.4,17 -7.4,21.6 -1.4,23", 5.8 + 19j, 3.8),
            mouth=Mouth(35, 13.5, 1.8, 3.2, "#C9566A"),
            wrinkles="12,23 19,29 21,39;-12,25 -16,31 -16,39;-4,48 2,46.6 9,48",
            shadow="-40,-8 -20,-22 4,-27 30,-20 48,6",
            hair=ear(ROSY, 48 + 11j, 0.9)
            + shape(
                geo.frilled("-35,10 -45,-20 -30,-52 8,-63 46,-51 60,-18 53,10", 10, 3.4)
                + " "
                + geo.frilled("44,4 35,-20 6,-32 -22,-26 -32,-4", 6, 2.6),
                snow.base,
                1.9,
            )
            + ringlets("-34,-24 -22,-42 -2,-50 14,-42 30,-48 42,-30 51,-10", 5.4, snow.shade)
            + beads("48,23", 3.2, WHITE.base, 1),
        )
    )


def older_man() -> Sitter:
    snow = props.SNOW
    return _dressed(
        Sitter(
            ground="#3D5A80",
            skin=OLIVE,
            sleeve=dye("#9C3A34"),
            clothes="",
            neck=(-8, 36),
            faces_right=True,
            skull="8,-54 38,-45 48,-16 47,12 43,36 26,52 4,58 -14,53 -28,35 -35,12 -33,-2 "
            "-35,-16 -25,-45",
            eyes=Eyes("#4A3018", 18, 8, 4.4, 1.4, lined=True),
            brows=Brows(props.GREY.shade, 4, 12, 2.6, 21),
            nose=Nose("-3,-2 -6,8 -11,17 -9.6,22.6 -1.6,24.6", 7.4 + 20j, 4.4),
            mouth=Mouth(39.5, 14, 0, 3.8, "#CE8670"),
            wrinkles="-18,-24 2,-27 24,-24;-12,-31 2,-33 18,-31",
            beard=hair(
                "48,4! 48,28 34,54 4,67 -20,58 -33,34 -35,15! -26,28 -12,28 2,26 20,29 35,23 42,4!",
                snow,
                "38,32 33,44 26,54;14,52 12,58 8,63;-6,52 -5,58 -2,63;-25,38 -22,46 -17,53",
            ),
            moustache=shape(
                "0,24! 12,24.6 20,29 25,35! 13,34.6 1,32.6! -9,34.6 -20,35! -16,29 -10,25.6",
                snow.light,
                1.2,
            ),
            shadow="-40,-26 -20,-39 6,-39 30,-37 48,0",
            hair=hair(
                "-34,-8! -40,-28 -31,-51 0,-62 32,-57 52,-38 56,-14 49,4! 42,6! 40,-12 35,-26 "
                "31,-41 20,-43 4,-39 -12,-42 -24,-42 -31,-28",
                snow,
                "-16,-46 -8,-54 4,-58;2,-45 12,-52 24,-55;20,-45 32,-49 42,-44;"
                "40,-30 48,-22 50,-10",
            )
            + ear(OLIVE, 50 + 8j, 1.08),
        ),
        collar=True,
    )


def anybody() -> str:
    """Someone who has chosen no face."""
    ground = "#6E8794"
    shoulders = geo.mirrored("0,34 34,41 58,64 66,100! 0,100!")
    head = geo.oval(0, -16, 37, 43)
    paper = Tone("#EFE6D0", "#CDBF9F", IVORY)
    return framed(
        put(props.halo(ground), -7 - 8j) + form(shoulders, paper) + form(head, paper, depth=8),
        ground,
        SILVER,
    )


SITTERS = dict(
    zip(GUESTS, (young_woman, young_man, woman, man, older_woman, older_man), strict=True)
)
