"""The four kings, whose mantles fill the card down to the floor."""

from collections.abc import Iterable

from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, STEEL, WIDTH, Tone, mirrored, place
from tools.cards.spanish import faces, headwear
from tools.cards.spanish.body import (
    LEATHER,
    belt,
    fist,
    ground,
    joints,
    leg,
    open_hand,
    plate_arm,
)
from tools.cards.spanish.emblems import coin, cudgel, cup, sword
from tools.cards.spanish.pen import (
    Shape,
    beads,
    blot,
    draw,
    jewel,
    scalloped,
    spaced,
    through,
    tube,
)

FUR = Tone("#FFFDF6", "#D9D2C3", "#FFFFFF")


def _tails(points: Iterable[complex]) -> str:
    """The black spots of ermine."""
    spot = (-3.4j, 1.7 + 1.6j, 3.8j, -1.7 + 1.6j)
    return blot(";".join(through((p + step for step in spot), True) for p in points), INK)


def _ermine(spine: str, count: int, *widths: float) -> str:
    """A strip of fur."""
    marks = spaced(spine, 2 * count + 1)[1::2]
    return draw(Shape(tube(spine, *widths), FUR, 3, 1.2), _tails(point for point, _ in marks))


def _tippet(shoulders: str, hem: str, spots: str) -> str:
    """The ermine cape over the shoulders."""
    return draw(Shape(f"{shoulders} {scalloped(hem, 12, 2)}", FUR, 4.4), _tails(joints(spots)))


def _chain(spine: str, stone: Tone) -> str:
    low = max((point for point, _ in spaced(spine, 21)), key=lambda point: point.imag)
    return draw(
        beads(spine, 15, 2.6, GOLD.base, 0.7),
        jewel(low.real, low.imag + 7, 6.6, GOLD),
        jewel(low.real, low.imag + 7, 3.6, stone),
    )


def _brocade(spine: str, count: int, tone: Tone, size: float = 1) -> str:
    """A row of embroidered quatrefoils."""
    petals = (
        " ".join(
            [through([point], True), through([point + way * (3.4 + 2j)]), through([point + way * 6.4], True), through([point + way * (3.4 - 2j)])]
        )
        for point, _ in spaced(spine, count)
        for way in (size, -size, size * 1j, size * -1j)
    )
    return blot(";".join(petals), tone.base)


def _slipper(x: float, tone: Tone, flip: bool = False) -> str:
    shape = Shape("8,-14! 9,0 0,5 -17,8! -11,-2 -7,-14!", tone, 2.4).light("-12,4 -6,-1 -3,-8", 2.4)
    return place(draw(shape), x, 349, flip=flip)


def _sceptre() -> str:
    lily = mirrored("0,-96! 4,-88 2.4,-81! 7,-85 10,-81 7,-76 3,-75! 4,-71 0,-69")
    return draw(
        Shape(tube("0,36 0,-72", 4, 5), GOLD, 1.6, 1.1),
        Shape(lily, GOLD, 1.6, 1),
        jewel(0, -66, 3.6, RED),
        jewel(0, 36, 3.6, GOLD),
    )


def oros() -> str:
    """An old king with a sceptre, who holds up a coin."""
    mantle = Shape(
        "100,100! 164,100! 188,128 200,190 214,260 216,318 196,334 150,344 90,346 50,344! 58,280"
        " 72,200 82,130",
        RED,
        8,
    )
    robe = Shape(
        "108,110! 156,110! 156,178 166,260 174,338! 158,345 144,342 128,348 112,343 98,346 84,339!"
        " 96,260 106,178",
        BLUE,
        7,
    )
    figure = draw(
        mantle.light("74,220 64,280 58,330", 5).folds(
            "80,210 72,280 66,346; 186,200 198,270 200,334; 178,230 186,290 186,340", 8
        ),
        _slipper(108, GOLD),
        _slipper(146, GOLD, True),
        robe.band("80,333 104,338 128,340 152,338 178,332", 12, GOLD)
        .band("131,130 130,240 129,350", 20, GOLD)
        .folds("114,190 110,270 108,346; 146,190 151,270 154,346", 7),
        _brocade("130,198 130,260 129,322", 8, RED),
        belt("104,178 130,183 158,178", RED, GREEN, 8),
        _ermine("102,124 98,200 88,280 78,344", 8, 12, 16, 19),
        _ermine("160,124 164,200 172,280 180,340", 8, 12, 16, 19),
        place(coin(), 54, 92, 1),
        open_hand(56, 146, -6, flip=True),
        Shape("96,112! 82,136 76,152! 64,144! 48,150! 52,180 66,212! 86,196 102,168", BLUE, 5)
        .band("44,152 56,147 68,146", 9, GOLD)
        .folds("60,158 64,185 70,210; 78,156 80,176 84,200", 5),
        place(_sceptre(), 168, 176, turn=16),
        fist(168, 176, 4),
        Shape("170,116! 192,130 206,166 204,200 192,226! 182,204 180,172! 182,160!", BLUE, 5)
        .band("181,166 183,200 194,230", 9, GOLD)
        .creases("184,160 192,164 198,174; 194,184 196,200"),
        _tippet(
            "104,102 122,94! 144,94! 164,102 182,116",
            "190,134 164,144 132,148 102,144 80,132",
            "92,128 104,118 108,135 156,116 152,136 168,128 180,128",
        ),
        _chain("106,103 112,134 130,154 150,134 158,102", RED),
        place(
            faces.flowing(faces.SILVER, stern=True)
            + faces.long_beard(faces.SILVER)
            + headwear.fleuron_crown(),
            131,
            69,
            1.12,
        ),
    )
    return ground() + figure


def copas() -> str:
    """A stout king who gathers his mantle across him and lifts a cup."""
    back = Shape(
        "100,102! 164,100! 188,126 198,190 200,270 194,342! 150,348 64,344! 70,280 78,200 84,130",
        GREEN,
        6,
    )
    robe = Shape(
        "106,110! 158,110! 164,180 170,260 172,340! 152,347 134,344 116,349 100,344 84,346 72,339!"
        " 86,260 98,180",
        RED,
        7,
    )
    drape = Shape(
        "168,120! 190,130 202,180 208,250 204,300 192,334! 160,316 122,284 96,240 92,196!"
        " 120,204 150,192",
        GREEN,
        8,
    )
    figure = draw(
        back.shadow("60,130! 110,130! 110,350! 50,350!"),
        _ermine("90,140 80,220 72,290 64,344", 7, 10, 14, 16),
        _slipper(102, BLUE),
        _slipper(142, BLUE, True),
        robe.band("68,331 98,337 130,339 176,333", 14, GOLD)
        .band("128,130 127,200", 14, GOLD)
        .light("96,250 88,290 84,320", 5)
        .folds("104,240 100,300 99,348; 122,260 122,310 124,348; 146,280 149,320 151,348", 7),
        _brocade("84,335 124,339 160,336", 6, GREEN, 0.8),
        belt("98,180 126,187 162,180", BLUE, RED, 8),
        drape.light(
            "110,216 134,222 160,208; 114,246 140,256 170,232; 140,286 164,284 184,256", 5
        ).creases(
            "104,222 134,232 170,202; 112,256 144,266 180,214; 140,294 172,290 188,222;"
            " 196,220 198,270 188,318",
            7,
        ),
        _ermine("94,196 99,240 124,282 160,313 194,332", 8, 11, 15, 15),
        place(cup(), 54, 104, 1.18),
        fist(54, 135, 16),
        Shape("96,112! 84,134 78,146! 68,140! 58,150! 66,176 80,186 96,174 106,150", RED, 4)
        .band("56,154 72,139", 10, GOLD)
        .creases("78,147 82,160 82,172; 70,160 74,174"),
        open_hand(162, 176, -84),
        Shape("172,122! 194,136 202,168 194,190 164,188! 162,166! 178,160!", RED, 4)
        .band("165,162 167,192", 9, GOLD)
        .creases("178,160 186,166 192,176; 176,172 184,182"),
        _tippet(
            "104,103 122,95! 144,95! 166,102 184,116",
            "194,136 166,142 132,138 104,140 80,130",
            "92,126 106,116 106,132 158,114 154,131 170,124 182,131",
        ),
        _chain("108,103 112,130 128,148 148,130 156,102", BLUE),
        place(
            faces.curled(faces.AUBURN) + faces.round_beard(faces.AUBURN) + headwear.arched_crown(),
            131,
            71,
            1.12,
        ),
    )
    return ground(30) + place(figure, WIDTH, flip=True)


def espadas() -> str:
    """A warrior king, armoured under his mantle, with his sword upright."""
    mantle = Shape(
        "100,102! 164,100! 188,122 204,190 218,260 218,316 196,332 150,340 90,342 40,342! 52,280"
        " 70,200 82,130",
        BLUE,
        8,
    )
    lining = Shape("104,120! 160,120! 176,230 188,334! 130,338 72,342! 86,230", FUR, 0).shadow(
        "104,120! 160,120! 170,300 130,322 92,300"
    )
    surcoat = Shape(
        "110,170! 98,220 88,282! 102,289 116,286 130,292 146,287 160,289 174,281! 166,220 154,170!",
        RED,
        7,
    )
    figure = draw(
        mantle.light("70,220 58,280 50,328", 5)
        .band("36,338 60,338 80,338; 186,331 204,322 222,308", 9, GOLD)
        .folds("76,210 66,280 58,344; 190,200 202,270 204,330", 8),
        lining,
        _tails(joints("82,322 88,300 130,326 178,318 174,298")),
        leg("118,210 113,276 108,338", STEEL, STEEL, toe=8, boot=GOLD),
        leg("146,210 150,276 152,338", STEEL, STEEL, -1, toe=22, boot=GOLD),
        surcoat.band("84,276 108,281 130,284 154,282 178,275", 13, GOLD)
        .light("106,214 100,244 96,268", 4)
        .folds("118,190 115,240 115,290; 134,196 140,240 145,290; 148,190 156,240 161,290"),
        _brocade("98,279 130,284 165,279", 6, BLUE, 0.75),
        Shape(
            "104,108! 160,108! 162,146 155,178! 162,200! 132,208 102,200! 109,178! 102,146",
            STEEL,
            7,
        )
        .light("114,136 114,156 120,174", 6)
        .seams("130,120 128,150 131,180; 102,190 132,197 162,190")
        .band("98,198 132,205 166,198", 5, GOLD),
        belt("107,177 130,183 157,177", LEATHER, RED, 8),
        place(sword(140, 8.6), 58, 184, 1.16, 3),
        fist(58, 184, -22),
        plate_arm("98,122 96,168 73,185", 1.05),
        open_hand(172, 178, -110),
        plate_arm("168,120 202,156 174,178", 1.05),
        _tippet(
            "104,102 122,94! 144,94! 164,100 180,110",
            "186,124 160,130 132,128 106,132 84,124",
            "96,120 108,112 112,124 156,110 152,122 168,118",
        ),
        _chain("110,102 114,128 129,144 146,128 154,101", GREEN),
        place(
            faces.flowing(faces.BLACK, stern=True)
            + faces.pointed_beard(faces.BLACK)
            + headwear.pointed_crown(),
            131,
            69,
            1.12,
        ),
    )
    return ground() + figure


def bastos() -> str:
    """A king in a belted gown with hanging sleeves, who shoulders a great cudgel."""
    mantle = Shape(
        "100,102! 164,100! 186,124 198,190 208,270 214,342! 190,348 150,346 60,342! 66,280 76,200"
        " 84,130",
        RED,
        8,
    )
    gown = Shape(
        "104,108! 160,108! 160,150 156,180! 170,260 182,340! 166,347 150,343 132,349 114,344"
        " 96,347 78,339! 92,260 108,180! 102,150",
        GOLD,
        8,
    )
    figure = draw(
        mantle.folds("80,220 74,290 70,346; 186,220 194,290 197,348", 8),
        _slipper(108, RED),
        _slipper(148, RED, True),
        gown.panel("130,186! 118,270 110,352! 152,352! 143,270", GREEN)
        .band("74,333 104,339 132,341 160,339 186,333", 13, FUR)
        .light("108,206 98,260 90,318", 5)
        .folds("116,190 106,270 99,348; 146,190 158,270 165,348; 130,220 131,290 131,350", 6),
        _tails(point for point, _ in spaced("88,336 132,341 174,336", 7)),
        belt("105,179 130,185 159,179", GREEN, RED, 9),
        place(cudgel(196, GREEN, 1.5), 74, 222, turn=-7),
        fist(69, 180, -18),
        Shape(
            "98,116! 88,146 86,168! 82,170! 80,210 86,256! 102,226 110,180 112,140", BLUE, 5
        ).folds("98,180 95,215 90,250", 5),
        _ermine("85,168 82,210 87,256", 4, 10, 11, 6),
        open_hand(160, 166, -70),
        Shape("168,116! 190,130 202,166 198,210 180,262! 168,220 162,156! 176,156!", BLUE, 5)
        .folds("186,176 186,215 182,256", 5)
        .creases("176,156 186,160 194,170"),
        _ermine("163,155 167,210 180,262", 5, 10, 12, 6),
        Shape(
            f"104,103 122,95! 144,95! 164,101 180,112 {scalloped('188,128 162,140 132,144 104,140 82,128', 8, 4)}",
            RED,
            4,
        ).band("190,123 162,135 132,139 104,135 80,123", 5, GOLD),
        _chain("108,103 113,132 129,150 148,132 156,102", GREEN),
        place(
            faces.flowing(faces.CHESTNUT, stern=True)
            + faces.forked_beard(faces.CHESTNUT)
            + headwear.leaf_crown(),
            131,
            69,
            1.12,
        ),
    )
    return ground(30) + place(figure, WIDTH, flip=True)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
