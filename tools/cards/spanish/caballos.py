"""The four riders.

Each is drawn facing left with the origin at his seat, then set on his horse. By custom those of
swords and cudgels ride the other way, so their whole picture is mirrored.
"""

from tools.cards.kit import BLUE, GOLD, GREEN, RED, STEEL, WHITE, WIDTH, Tone, place
from tools.cards.spanish import faces, headwear
from tools.cards.spanish.body import (
    LEATHER,
    arm,
    belt,
    fist,
    ground,
    leg,
    open_hand,
    plate_arm,
    ruff,
)
from tools.cards.spanish.emblems import coin, cudgel, cup, sword
from tools.cards.spanish.horse import Pose, horse, rein
from tools.cards.spanish.pen import Shape, beads, draw, jewel, line, scalloped, tube

GREY = Tone("#F3F0EA", "#BFC3CB", "#FFFFFF")
SORREL = Tone("#C4793A", "#934F22", "#E2A262")
BAY = Tone("#94552E", "#66361C", "#BD7C48")
DUN = Tone("#E5C287", "#BC8F52", "#F6E0B2")

PRANCING = Pose(
    poll=56 + 124j,
    nod=26,
    throat="58,130! 66,152 70,172 64,196 60,214",
    belly="96,252! 122,259 146,254 158,246!",
    back="207,228 206,206 192,191 170,190 146,196",
    crest="120,184 108,152 90,126 72,118 58,121",
    forelegs=("76,234 34,242 40,276 50,284", "92,244 92,294 92,331 87,343"),
    hind_legs=("181,244 194,292 188,331 183,343", "166,244 164,292 146,329 139,341"),
    muscles="92,196 102,220 96,250; 170,212 160,230 159,250; 78,160 82,178 76,198; 196,222 194,244 188,262",
    sheen="70,204 74,216 70,228; 174,202 188,200 198,210; 76,146 88,160 92,180",
    tail="198,198 216,196 222,222 217,256 221,290 214,322",
    breast_strap="62,208 88,208 116,196",
    crupper="164,206 186,214 206,216",
)
WALKING = Pose(
    poll=52 + 130j,
    nod=12,
    throat="56,136! 70,156 74,176 66,198 63,218 69,236",
    belly="100,254! 124,260 148,255 160,247!",
    back="208,228 207,206 192,191 170,190 146,196",
    crest="120,184 108,152 90,128 70,121 55,126",
    forelegs=("85,244 86,294 88,331 83,343", "78,232 40,252 44,287 53,296"),
    hind_legs=("180,244 180,292 162,329 155,341", "184,240 203,284 196,316 190,326"),
    muscles="94,196 104,222 99,254; 172,212 162,230 160,250; 82,162 85,180 78,200; 70,232 78,238 80,250",
    sheen="72,206 72,220 78,230; 174,202 188,200 198,210; 80,150 91,164 94,182",
    tail="198,198 216,194 224,218 221,248 224,276 220,304",
    breast_strap="64,210 90,209 116,196",
    crupper="164,206 186,214 207,216",
)
REARING = Pose(
    poll=66 + 104j,
    nod=36,
    throat="66,110! 72,134 73,156 65,180",
    belly="92,226! 112,250 134,263 146,262!",
    back="201,262 205,240 195,220 174,209 150,203",
    crest="126,180 116,142 100,112 83,100 68,101",
    forelegs=("78,206 35,214 42,248 52,256", "74,192 30,182 20,214 25,226"),
    hind_legs=("170,266 184,306 160,334 152,343", "156,262 150,304 124,332 115,341"),
    muscles="98,178 102,202 92,226; 166,230 150,244 146,264; 84,140 86,158 78,178; 192,248 186,266 182,282",
    sheen="74,184 80,192 76,202; 176,222 190,228 196,240; 84,128 96,144 99,164",
    tail="196,226 215,220 224,244 218,272 222,298 212,326",
    breast_strap="66,182 92,192 122,192",
    crupper="164,222 184,238 203,246",
)
CURVETING = Pose(
    poll=62 + 116j,
    nod=20,
    throat="64,122! 74,144 75,166 66,190",
    belly="94,238! 116,255 138,262 151,258!",
    back="204,252 206,228 195,209 174,201 148,200",
    crest="124,182 114,148 98,120 80,110 64,113",
    forelegs=("78,220 42,244 62,272 74,276", "74,208 28,208 24,242 31,253"),
    hind_legs=("175,258 190,300 172,333 165,343", "160,256 158,300 134,331 126,341"),
    muscles="98,188 103,212 94,238; 168,222 154,238 151,260; 85,152 87,170 79,190; 194,238 190,258 186,274",
    sheen="74,196 79,206 74,218; 176,214 190,218 197,230; 84,138 96,154 99,174",
    tail="197,215 215,208 224,232 219,262 223,290 215,320",
    breast_strap="66,194 92,200 120,194",
    crupper="164,214 185,228 205,234",
)

TORSO = "-10,-76! -23,-68 -24,-50 -17,-20! 0,-15 17,-20! 22,-46 25,-66 12,-77!"
SKIRT = "-17,-22! -28,-6 -34,10! -20,19 -2,19 16,19 32,11! 27,-6 17,-22!"
SKIRT_HEM = "-37,6 -20,15 -2,16 16,15 35,7"
SKIRT_FOLDS = "-8,-16 -14,2 -17,21; 3,-15 3,2 2,21; 12,-17 17,0 19,20"
REIN_HAND = -34 - 22j
SIZE = 0.88


def _saddle(cloth: Tone, turn: float) -> str:
    fringe = scalloped("34,46 0,53 -30,47", 13, 3)
    return place(
        draw(
            Shape(f"-28,30! 32,30! {fringe}", GOLD, 0, 1),
            Shape("-26,-8! 0,-2 32,-6! 36,20 34,44! 0,50 -30,45! -31,18", cloth, 5).band(
                "30,-6 32,20 30,44; 36,39 0,45.6 -32,40", 4, GOLD
            ),
            jewel(19, 31, 4, GOLD),
        ),
        turn=turn,
    )


def _riding_leg(hose: Tone, boot: Tone, top: Tone) -> str:
    return draw(
        leg("2,-2 -25,38 -17,86", hose, boot, 0.9, boot=top),
        line("-23,86 -28,99 -19,100 -23,86", 3),
        line("-23,86 -28,99 -19,100 -23,86", 1.5, GOLD.base),
    )


def _rein_hand() -> str:
    return fist(REIN_HAND.real, REIN_HAND.imag, -30, size=0.85)


def _mounted(pose: Pose, mount: str, seat: complex, tack: Tone, behind: str, rider: str) -> str:
    return draw(
        place(behind, seat.real, seat.imag),
        mount,
        rein(pose, seat + REIN_HAND, tack),
        place(rider, seat.real, seat.imag),
    )


def oros() -> str:
    """A nobleman on a prancing grey, with a coin held aloft."""
    cape = Shape("0,-74! 26,-68 48,-44 78,-26! 68,-16 56,-16 46,-4 20,0!", GREEN, 5).folds(
        "26,-54 44,-32 60,-14; 22,-40 34,-20 44,-2"
    )
    rider = draw(
        _saddle(BLUE, 0),
        _riding_leg(GOLD, LEATHER, RED),
        Shape(SKIRT, RED, 5).band(SKIRT_HEM, 6, GOLD).folds(SKIRT_FOLDS, 5),
        arm("-18,-60 -15,-30 -23,-23", GREEN, GOLD, RED, SIZE),
        _rein_hand(),
        Shape(TORSO, RED, 5)
        .light("-17,-62 -18,-46 -13,-28", 4)
        .band("-3,-76 -7,-48 -4,-14", 7, GOLD),
        beads("-4,-66 -7,-48 -5,-26", 5, 1.4, RED.base),
        belt("-18,-20 0,-16 18,-20", LEATHER, BLUE, 6),
        place(coin(), 56, -124, 0.9),
        open_hand(56, -78, 4, size=0.92),
        arm("21,-62 52,-46 56,-77", GREEN, GOLD, RED, SIZE),
        place(
            faces.curled(faces.CHESTNUT)
            + faces.moustache(faces.CHESTNUT)
            + headwear.turban_cap(BLUE, RED),
            -3,
            -103,
            0.95,
        ),
        ruff(0, -76, 0.9),
    )
    mount = horse(PRANCING, GREY, faces.BLOND, RED)
    return ground() + _mounted(PRANCING, mount, 136 + 186j, RED, draw(cape), rider)


def copas() -> str:
    """A cavalier on a pacing sorrel, raising a toast."""
    cape = Shape("0,-74! 26,-68 40,-40 56,0! 44,8 20,6!", RED, 5).folds("26,-46 36,-20 43,8")
    rider = draw(
        _saddle(GREEN, 0),
        _riding_leg(RED, faces.BLACK, GOLD),
        Shape(SKIRT, BLUE, 5).band(SKIRT_HEM, 6, WHITE).folds(SKIRT_FOLDS, 5),
        arm("-18,-60 -15,-30 -23,-23", GOLD, BLUE, WHITE, SIZE),
        _rein_hand(),
        Shape(TORSO, BLUE, 5)
        .light("-17,-62 -18,-46 -13,-28", 4)
        .band("22,-72 2,-44 -20,-24", 9, RED),
        belt("-18,-20 0,-16 18,-20", GOLD, RED, 6),
        place(cup(), 63, -112, 1),
        fist(63, -86, 30, flip=True, size=0.9),
        arm("21,-62 48,-44 52,-76", GOLD, BLUE, WHITE, SIZE),
        Shape("-10,-79! 13,-80! 20,-68! 4,-61! -2,-71! -8,-62! -19,-68!", WHITE, 2, 1.1),
        place(faces.flowing(faces.BLOND, True) + headwear.wide_hat(RED, WHITE), -5, -104, 0.95),
    )
    mount = horse(WALKING, SORREL, faces.BLACK, BLUE)
    return ground() + _mounted(WALKING, mount, 136 + 186j, BLUE, draw(cape), rider)


def espadas() -> str:
    """A knight in armour on a rearing charger, with his sword drawn back."""
    cape = Shape("0,-74! 26,-68 52,-50 84,-42! 78,-28 66,-26 58,-10 44,-8 24,4!", RED, 5).folds(
        "28,-56 50,-38 70,-24; 22,-40 38,-22 48,-6"
    )
    rider = draw(
        _saddle(RED, 14),
        _riding_leg(STEEL, STEEL, GOLD),
        jewel(-26, 37, 6.4, GOLD),
        Shape(SKIRT, GREEN, 5).band(SKIRT_HEM, 6, GOLD).folds(SKIRT_FOLDS, 5),
        plate_arm("-18,-60 -15,-30 -23,-23", SIZE),
        _rein_hand(),
        Shape(TORSO, STEEL, 5)
        .light("-14,-64 -16,-48 -10,-28", 5)
        .seams("-3,-74 -8,-48 -4,-16")
        .band("-14,-73 0,-67 16,-74", 5, GOLD),
        belt("-18,-20 0,-16 18,-20", RED, GREEN, 6),
        place(sword(140, 8.4), 58, -102, 1, -58),
        fist(58, -102, -58, flip=False, size=0.9),
        plate_arm("21,-62 56,-58 66,-92", SIZE),
        place(
            faces.face(stern=True) + faces.moustache(faces.BLACK) + headwear.sallet(RED),
            -4,
            -103,
            0.95,
        ),
        Shape(tube("-11,-77 0,-73 13,-78", 6), STEEL, 2, 1.1),
    )
    mount = horse(REARING, GREY, faces.BLACK, GREEN)
    picture = _mounted(REARING, mount, 143 + 196j, GREEN, draw(cape), rider)
    return ground(30) + place(picture, WIDTH, flip=True)


def bastos() -> str:
    """A huntsman on a curveting bay, with his cudgel raised."""
    cape = Shape("0,-74! 26,-68 46,-40 72,-14! 60,-6 50,-8 40,4 20,4!", BLUE, 5).folds(
        "26,-52 42,-28 54,-6"
    )
    dags = scalloped("32,9 16,16 -2,17 -20,16 -34,8", 6, 5)
    rider = draw(
        _saddle(RED, 8),
        _riding_leg(BLUE, LEATHER, GOLD),
        Shape(f"-17,-22! 17,-22! 27,-6 {dags} -28,-6", GOLD, 5).folds(SKIRT_FOLDS, 5),
        arm("-18,-60 -15,-30 -23,-23", RED, RED, WHITE, SIZE),
        _rein_hand(),
        Shape(TORSO, GOLD, 5)
        .light("-17,-62 -18,-46 -13,-28", 4)
        .band("-20,-70 0,-44 18,-24", 6, LEATHER),
        belt("-18,-20 0,-16 18,-20", LEATHER, GREEN, 6),
        place(cudgel(134, GREEN, 1.2), 72, -34, turn=-19),
        fist(65, -54, -19, flip=True, size=0.9),
        arm("21,-62 30,-30 54,-43", RED, RED, WHITE, SIZE),
        place(faces.curled(faces.AUBURN, True) + headwear.beret(GREEN, GOLD), -7, -103, 0.95),
        ruff(-2, -76, 0.9),
    )
    mount = horse(CURVETING, BAY, faces.BLACK, GOLD)
    picture = _mounted(CURVETING, mount, 140 + 192j, GOLD, draw(cape), rider)
    return ground(30) + place(picture, WIDTH, flip=True)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
