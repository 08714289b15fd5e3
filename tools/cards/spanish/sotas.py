"""The four pages, on foot, in short clothes that show their legs.

All are drawn facing left; those of coins and cudgels are then mirrored.
"""

from tools.cards.geometry import frilled, mirrored, oval, tube
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, STEEL, WHITE, WIDTH, place
from tools.cards.pen import jewel, lines, shape, studs
from tools.cards.shading import Shape, draw
from tools.cards.spanish import faces, headwear
from tools.cards.spanish.body import (
    LEATHER,
    arm,
    belt,
    cupped_hand,
    fist,
    ground,
    leg,
    open_hand,
    plain_arm,
    ruff,
)
from tools.cards.spanish.emblems import coin, cudgel, cup, star, sword


def oros() -> str:
    """A courtier in a pleated coat, who shows a coin with a hand on his hip."""
    cape = (
        Shape(
            "150,100! 176,110 196,150 208,200 220,250! 206,258 194,254 180,264 164,258 146,262!"
            " 140,120!",
            BLUE,
            6,
        )
        .hem("140,254 164,250 180,256 194,246 206,250 224,240", GOLD)
        .shadow("150,110! 176,130 184,190 182,270! 130,270!")
        .folds("190,170 199,215 205,260; 182,190 190,225 193,256")
    )
    skirt = (
        Shape(
            "117,164! 106,190 96,224! 106,230 116,229 127,235 139,231 151,233 162,226 171,225"
            " 179,217! 170,186 157,162!",
            GREEN,
            6,
        )
        .hem("90,212 106,221 116,220 127,226 139,222 151,224 162,217 171,216 184,205", GOLD)
        .light("115,178 108,196 103,213; 128,182 124,200 122,218")
        .folds("124,170 118,200 115,231; 136,172 137,200 139,233; 147,170 156,198 162,228")
    )
    doublet = (
        Shape(
            "122,96! 107,101 102,114 108,140 117,168! 136,171 157,165! 162,140 168,116 162,104"
            " 146,96!",
            GREEN,
            6,
        )
        .panel("118,92! 123,130 133,174! 141,130 150,92!", WHITE)
        .band("117,94 121,130 132,172; 150,94 142,130 133,172", 4.4, GOLD)
        .light("110,112 111,130 118,152", 4)
        .creases("120,150 124,165; 150,144 147,164")
    )
    figure = draw(
        cape,
        leg("125,204 112,270 108,333", RED, LEATHER, toe=18),
        leg("153,202 149,271 145,338", RED, LEATHER, -1, toe=12),
        skirt,
        place(coin(), 57, 77, 1.02),
        cupped_hand(61, 132, -8),
        arm("107,112 82,166 62,133", RED, GOLD, RED),
        doublet,
        lines(RED.base, 1, "122,112! 143,118! 124,126! 140,134! 127,142! 136,149! 130,156!"),
        belt("115,167 135,170 159,164", LEATHER, RED),
        open_hand(178, 167, -104),
        arm("164,115 204,146 179,167", RED, GOLD, RED),
        place(faces.bobbed(faces.BLOND) + headwear.beret(RED, WHITE), 130, 68, 1.06, -4),
        ruff(134, 98),
    )
    return ground() + place(figure, WIDTH, flip=True)


def copas() -> str:
    """A cupbearer in profile, stepping forward with a napkin on his arm."""
    cape = Shape(
        "150,98! 176,108 194,150 208,196 220,232! 206,232 198,244 184,240 172,246! 160,160!",
        GREEN,
        5,
    ).folds("182,140 196,190 206,234; 178,180 184,215 186,243")
    tunic = (
        Shape(
            "130,97! 117,107 111,126 115,148 119,168! 107,196 94,230! 108,238 122,236 136,242"
            " 150,237 166,239 182,230! 170,196 158,168! 164,140 168,114 154,95!",
            RED,
            7,
        )
        .hem("88,216 108,227 122,226 136,231 150,227 166,228 188,217", WHITE)
        .band("129,96 120,130 126,168", 7, GOLD)
        .light("113,192 106,208 102,220; 131,186 128,204 128,224; 134,110 130,124 130,138", 4)
        .folds("126,172 122,205 121,240; 140,174 146,205 150,241; 150,172 161,204 167,241")
    )
    napkin = Shape("79,152! 88,152 96,160! 96,192 99,216! 87,214 75,221! 77,190", WHITE)
    purse = Shape("151,186! 162,184! 168,197 162,207 151,206 147,197", GREEN)
    return draw(
        ground(),
        cape,
        leg("148,212 150,275 166,330", WHITE, RED, toe=36),
        leg("124,212 104,273 98,338", BLUE, RED),
        place(cup(), 54, 116, 1.16),
        fist(54, 145, -8),
        plain_arm("123,118 110,166 70,152", BLUE, GOLD),
        napkin.band("70,211 87,206 103,208", 3.6, BLUE).folds("86,164 86,195 87,218", 4),
        tunic,
        studs("126,106 120,130 124,158", 6, 1.5, RED.base),
        belt("117,167 136,172 160,167", GOLD, GREEN),
        lines(INK, 1.2, "152,174 154,186; 158,172 160,185"),
        purse.creases("154,188 153,199; 160,187 162,199", 2),
        open_hand(148, 150, -58, size=0.98),
        plain_arm("158,115 182,162 149,150", BLUE, GOLD),
        place(faces.bobbed(faces.CHESTNUT, True) + headwear.bonnet(GREEN, RED), 137, 69, 1.06),
        Shape(tube("128,98 140,101 155,96", 7), GOLD, 2, 1.1),
    )


def espadas() -> str:
    """A man-at-arms in breastplate and trunk hose, on guard behind his shield."""
    plate = (
        Shape(
            "121,98! 108,104 105,122 109,144 116,166! 132,177! 156,166! 163,140 167,116 162,103"
            " 147,97!",
            STEEL,
            7,
        )
        .light("117,112 115,132 124,160", 6)
        .seams("131,100 128,135 132,177")
        .band("116,101 133,110 151,99; 112,163 132,174 159,163", 5, GOLD)
        .band("161,102 141,136 110,160", 10, RED)
    )
    trunks = (
        Shape("133,168! 156,164! 173,186 177,210 168,228! 141,231! 132,212", RED, 5).slashes(
            "141,172 146,202 148,230; 149,170 159,198 157,229; 156,168 170,198 166,227", 6, GOLD
        ),
        Shape("137,168! 116,164! 99,186 95,210 102,228! 129,231! 138,212", RED, 5).slashes(
            "130,172 127,202 123,230; 123,170 113,198 114,229; 116,168 102,198 105,227", 6, GOLD
        ),
    )
    shield = draw(
        Shape(mirrored("0,-42! 14,-37 30,-38! 31,0 21,28 0,48!"), GOLD),
        Shape(mirrored("0,-36! 12,-32 25,-33! 26,0 17,25 0,41!"), BLUE, 6, 0.8).light(
            "-18,-26 -19,0 -11,22", 4
        ),
        star(8, 7, 19),
        jewel(0, 0, 4.4, RED),
    )
    return draw(
        ground(),
        leg("119,204 106,271 94,335", GREEN, LEATHER, toe=8, boot=GOLD),
        leg("152,204 157,271 160,335", GREEN, LEATHER, -1, toe=28, boot=GOLD),
        *trunks,
        place(sword(132, 8.4), 57, 178, 1.16, 7),
        fist(57, 178, -16),
        arm("107,115 102,165 73,180", GREEN, RED, GOLD),
        plate,
        arm("165,115 190,158 184,190", GREEN, RED, GOLD),
        place(shield, 188, 192, 1.04, -8),
        place(faces.curled(faces.BLACK, stern=True) + headwear.morion(RED), 131, 69, 1.06),
        ruff(134, 99),
    )


def bastos() -> str:
    """A forester in hood and jerkin, striding out with his cudgel and his horn."""
    dags = frilled("174,220 154,229 130,230 108,225 91,214", 7, 6)
    jerkin = (
        Shape(
            f"122,98! 146,96! 164,106 162,140 156,168! 167,192 {dags} 101,190 113,168! 106,140"
            " 104,108",
            GOLD,
            7,
        )
        .light("114,134 117,150 120,162; 114,180 105,198 101,211", 4)
        .seams("128,130 130,170")
        .band("160,118 140,146 112,164", 5, LEATHER)
        .folds("122,172 116,200 112,232; 135,174 137,202 138,234; 148,172 156,200 162,230")
    )
    points = frilled("177,114 158,128 132,133 110,127 95,114", 7, 5)
    hood = (
        Shape(f"118,90! 150,88! 166,99 {points} 104,102", RED, 4)
        .light("103,112 111,105 120,104")
        .creases("120,108 114,123; 136,110 137,127; 153,104 160,121")
    )
    horn = Shape(tube("164,226 182,220 202,220 218,234", 3, 8, 13, 20), WHITE)
    figure = draw(
        leg("146,204 152,272 174,328", GREEN, LEATHER, toe=38, boot=RED),
        leg("120,202 98,266 100,336", GREEN, LEATHER, toe=2, boot=RED),
        place(cudgel(174, GREEN, 1.46), 66, 196, turn=-5),
        fist(63, 166, -8),
        plain_arm("108,118 108,170 79,172", BLUE, WHITE),
        jerkin,
        belt("111,167 132,173 158,167", LEATHER, GREEN, 8),
        horn.band("171,214 175,232; 222,220 207,240", 5, GOLD),
        place(shape(oval(0, 0, 10, 3.4), LEATHER.shade, 1.1), 218, 234, turn=-38),
        fist(190, 218, -96, size=0.94),
        plain_arm("163,116 186,160 195,203", BLUE, WHITE),
        hood,
        place(faces.flowing(faces.AUBURN) + headwear.hunting_cap(GREEN, RED), 130, 68, 1.06, -3),
        jewel(133, 105, 3.6, GOLD),
    )
    return ground() + place(figure, WIDTH, flip=True)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
