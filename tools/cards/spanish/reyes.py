"""The four kings, whose mantles fill the card down to the floor.

All are drawn facing left; those of cups and cudgels are then mirrored.
"""

from tools.cards import geometry as geo
from tools.cards.geometry import frilled
from tools.cards.kit import BLUE, GOLD, GREEN, RED, STEEL, WIDTH, place
from tools.cards.shading import Shape, draw
from tools.cards.spanish import faces, headwear
from tools.cards.spanish.body import (
    LEATHER,
    belt,
    cupped_hand,
    fist,
    joint_plate,
    leg,
    open_hand,
    plain_arm,
    plate_arm,
)
from tools.cards.spanish.emblems import coin, cudgel, cup, sword
from tools.cards.spanish.regalia import (
    FUR,
    brocade,
    chain,
    ermine,
    pavement,
    row,
    sceptre,
    slipper,
    tails,
    tippet,
)

HEAD_SIZE = 1.12


def oros() -> str:
    """An old king with a sceptre, who holds up a coin."""
    mantle = (
        Shape(
            "110,108! 160,108! 186,128 202,190 216,256 226,308! 212,318 198,320 184,334 150,340"
            " 90,344 70,348 54,342 34,344! 48,280 68,200 86,134",
            RED,
            8,
        )
        .hem("26,335 54,333 70,339 120,336 180,326 196,311 210,309 230,296", GOLD)
        .light("70,224 56,280 46,328", 5)
        .folds("80,210 64,280 55,346; 194,220 204,270 210,322; 180,230 190,280 195,326", 8)
    )
    robe = (
        Shape(
            "108,110! 156,110! 156,178 162,260 168,338! 156,345 144,342 128,348 112,343 98,346"
            " 82,339! 94,260 106,178",
            BLUE,
            7,
        )
        .hem("76,326 98,334 112,331 128,336 144,330 156,333 174,324", GOLD)
        .band("131,130 129,240 127,356", 20, GOLD)
        .folds("114,190 109,270 106,346; 146,190 149,270 151,346", 7)
    )
    raised_sleeve = (
        Shape("100,116! 88,138 78,158! 68,146! 47,152! 50,184 64,222! 88,200 104,168", BLUE, 5)
        .band("42,156 58,151 74,148", 10, GOLD)
        .light("54,164 56,184 62,204")
        .creases("78,158 82,170 80,186; 66,162 68,186 68,212; 94,150 94,172 86,194", 4)
    )
    lowered_sleeve = (
        Shape("168,120! 190,130 206,160 211,186 204,210 192,236! 184,210 184,170! 178,160", BLUE, 5)
        .light("188,140 195,152 198,162")
        .creases("186,170 194,165 202,170; 199,180 201,196 197,214")
    )
    head = faces.flowing(faces.SILVER, stern=True) + faces.long_beard(faces.SILVER)
    return draw(
        pavement(),
        mantle,
        slipper(108, RED),
        slipper(144, RED, flip=True),
        robe,
        brocade(row("130,200 129,260 127.6,330", 8), RED.base),
        belt("104,180 130,185 158,180", RED, GREEN, 8),
        ermine("104,124 98,200 86,280 76,346", 8, 12, 16, 19),
        ermine("158,124 162,200 168,280 174,340", 8, 12, 16, 19),
        place(coin(), 55, 93, 0.99),
        cupped_hand(59, 147, -4),
        raised_sleeve,
        lowered_sleeve,
        tippet(
            "106,103 122,95! 144,95! 164,102 182,116",
            "191,136 164,146 132,150 104,146 85,134",
            "95,131 104,118 104,137 164,114 160,137 172,128 182,133",
        ),
        place(sceptre(), 168, 182, turn=15),
        fist(168, 182, -4),
        Shape("182,173! 190,170! 191,206 197,232! 192,238! 182,210", GOLD, 3, 1.1),
        chain("112,102 115,134 130,156 147,134 154,101", RED),
        place(head + headwear.fleuron_crown(), 131, 69, HEAD_SIZE, -2),
    )


def copas() -> str:
    """A stout king who gathers his mantle across him and lifts a cup."""
    back = Shape(
        "110,108! 160,108! 186,128 196,190 196,336! 150,342 70,338 58,322 40,316! 58,260 76,196"
        " 88,134",
        GREEN,
        6,
    )
    robe = (
        Shape(
            "104,112! 176,112! 172,180 176,260 182,340! 158,347 136,344 118,349 102,344 88,346"
            " 76,339! 86,260 96,180",
            RED,
            7,
        )
        .hem("70,323 100,330 134,331 186,325", GOLD)
        .band("128,130 127,210", 14, GOLD)
        .light("98,260 92,292 88,320", 5)
        .folds("106,240 103,300 101,348; 122,260 123,310 126,348; 146,280 149,320 152,348", 7)
    )
    drape = (
        Shape(
            "176,126! 194,136 206,184 214,250 216,304 212,344! 166,320 124,286 97,240 92,190!"
            " 122,204 154,192",
            GREEN,
            8,
        )
        .light("110,214 134,222 160,208; 116,246 142,256 172,232; 142,284 168,284 188,256", 5)
        .creases(
            "104,222 134,232 170,202; 112,256 146,266 182,214; 142,294 176,290 192,222;"
            "200,214 204,270 198,322",
            7,
        )
    )
    head = faces.curled(faces.AUBURN) + faces.round_beard(faces.AUBURN)
    figure = draw(
        back.folds("76,220 64,275 56,324"),
        slipper(106, BLUE),
        slipper(148, BLUE, flip=True),
        robe,
        brocade(row("88,336 126,339 164,337", 6), GREEN.base, 0.8),
        ermine("98,140 88,220 80,290 74,342", 7, 10, 14, 16),
        belt("96,178 126,186 170,178", BLUE, RED, 8),
        drape,
        ermine("94,172 99,238 125,283 166,316 213,341", 9, 11, 15, 15),
        place(cup(), 52, 116, 1.18),
        fist(52, 146, -2),
        plain_arm("102,126 100,174 69,154", BLUE, GOLD, 1.15),
        open_hand(158, 178, -92),
        plain_arm("176,126 196,172 159,178", BLUE, GOLD, 1.15),
        tippet(
            "106,104 122,96! 144,96! 166,103 185,116",
            "196,138 166,143 132,140 106,142 85,131",
            "95,129 105,117 104,134 164,114 160,133 174,125 185,133",
        ),
        chain("112,103 114,130 128,148 147,130 154,102", BLUE),
        place(head + headwear.arched_crown(), 131, 72, HEAD_SIZE, 2),
    )
    return pavement() + place(figure, WIDTH, flip=True)


def espadas() -> str:
    """A warrior king, armoured under his mantle, with his sword upright."""
    mantle = (
        Shape(
            "110,108! 160,108! 186,122 204,190 218,256 227,308! 212,318 198,320 182,333 150,336"
            " 90,338 66,345 50,340 30,343! 46,280 68,200 86,130",
            BLUE,
            8,
        )
        .hem("22,334 50,331 66,336 120,330 178,325 196,311 210,309 232,296", GOLD)
        .light("66,224 52,280 42,326", 5)
        .folds("76,210 60,280 51,344; 192,196 204,270 211,322", 8)
    )
    lining = Shape("104,120! 160,120! 174,230 182,332! 130,335 74,342! 86,230", RED, 0).shadow(
        "90,110! 170,110! 176,300 162,340! 150,290 128,340! 104,290 90,345! 84,300"
    )
    skirt = (
        Shape(
            "110,180! 101,216 95,252! 106,258 118,256 131,262 146,257 158,259 170,251! 164,216"
            " 154,180!",
            GREEN,
            7,
        )
        .hem("90,238 108,246 131,249 156,246 176,237", GOLD)
        .folds("118,196 116,230 117,260; 136,200 141,230 145,260; 150,196 156,230 159,260")
    )
    cuirass = (
        Shape(
            "104,108! 160,108! 162,146 155,178! 163,202! 132,211 101,202! 109,178! 102,146",
            STEEL,
            7,
        )
        .light("114,136 114,156 120,174", 6)
        .seams("130,120 128,150 131,180; 102,189 132,197 162,189")
        .hem("96,196 132,205 168,196", GOLD)
    )
    head = faces.flowing(faces.BLACK, stern=True) + faces.pointed_beard(faces.BLACK)
    return draw(
        pavement(),
        mantle,
        lining,
        ermine("100,130 89,220 79,290 73,343", 8, 10, 14, 17),
        ermine("164,130 173,220 178,290 181,333", 8, 10, 14, 17),
        leg("119,210 112,276 108,340", STEEL, STEEL, toe=8),
        leg("146,210 149,276 150,340", STEEL, STEEL, -1, toe=22),
        joint_plate(111 + 277j, 1.25),
        joint_plate(150 + 277j, 1.25),
        skirt,
        brocade(row("104,251 131,255 162,251", 6), RED.base, 0.66),
        cuirass,
        belt("107,177 130,183 157,177", LEATHER, RED, 8),
        place(sword(142, 8.8), 50, 178, 1.12, 9),
        fist(50, 178, -10),
        plate_arm("100,124 99,180 66,182", 1.05),
        open_hand(174, 180, -108),
        plate_arm("168,122 204,158 176,180", 1.05),
        tippet(
            "106,103 122,95! 144,95! 164,101 180,110",
            "188,126 160,131 132,129 106,133 86,125",
            "96,122 105,113 106,126 163,111 161,124 174,120",
        ),
        chain("112,102 115,128 129,144 146,128 153,101", GREEN),
        place(head + headwear.pointed_crown(), 131, 69, HEAD_SIZE),
    )


def bastos() -> str:
    """A king in a brocade gown, who raises a great cudgel and rests a hand on his belt."""
    mantle = (
        Shape(
            "110,108! 160,108! 186,124 200,190 212,270 222,342! 204,348 190,343 150,342 72,338"
            " 58,324 36,316! 56,260 76,196 88,130",
            RED,
            8,
        )
        .hem("30,304 60,314 76,330 150,334 190,334 204,339 228,331", GOLD)
        .folds("78,220 66,275 58,328; 190,222 200,280 203,350", 8)
    )
    gown = (
        Shape(
            "104,108! 160,108! 160,150 156,180! 170,260 184,340! 168,347 152,343 134,349 116,344"
            " 98,347 78,339! 92,260 108,180! 102,150",
            GOLD,
            8,
        )
        .panel("131,186! 122,270 116,356! 150,356! 141,270", GREEN)
        .hem("72,325 98,334 134,336 168,334 190,325", FUR)
        .folds("118,190 108,270 102,348; 145,190 156,270 164,348; 131,220 132,290 133,350", 5)
    )
    flowers = row("112,204 104,262 96,318", 6) + row("152,204 162,262 169,318", 6)
    flowers += row("115,254 112,286 109,320", 4) + row("147,254 151,286 155,320", 4)
    points = frilled("189,128 162,139 132,143 105,139 85,128", 8, 4)
    cape = Shape(f"106,103 122,95! 144,95! 164,101 180,112 {points}", FUR, 4, 1.1)
    head = faces.flowing(faces.CHESTNUT, stern=True) + faces.forked_beard(faces.CHESTNUT)
    figure = draw(
        mantle,
        slipper(110, RED),
        slipper(152, RED, flip=True),
        gown,
        brocade(flowers, RED.base, 0.66),
        tails(row("88,337 134,342 175,337", 7)),
        belt("105,179 130,185 159,179", GREEN, RED, 9),
        ermine("102,128 100,200 88,280 76,342", 8, 10, 14, 17),
        place(cudgel(196, GREEN, 1.56), 60, 216, turn=-3),
        fist(58, 178, -16),
        plain_arm("102,124 104,174 75,181", GREEN, GOLD, 1.12),
        ermine("164,128 174,170 184,214 181,280 186,346", 8, 10, 12, 17),
        fist(186, 219, -86, size=1.04),
        plain_arm("172,122 198,162 193,205", GREEN, GOLD, 1.12),
        cape.panel("80,116! 106,126 132,130 162,126 194,114! 194,80! 80,80!", BLUE),
        tails(geo.points("96,130 110,135 156,136 168,132 179,128")),
        chain("112,102 115,132 129,150 147,132 154,101", RED),
        place(head + headwear.leaf_crown(), 131, 70, HEAD_SIZE, -2),
    )
    return pavement() + place(figure, WIDTH, flip=True)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
