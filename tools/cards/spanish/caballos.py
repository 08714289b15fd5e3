"""The four riders.

Each is drawn facing left with the origin at his seat, then set on his horse. By custom those of
swords and cudgels ride the other way, so their whole picture is mirrored.
"""

from tools.cards import geometry as geo
from tools.cards.geometry import frilled, tube
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, STEEL, WHITE, WIDTH, Tone, place
from tools.cards.pen import dots, lines, studs
from tools.cards.shading import Shape, draw
from tools.cards.spanish import faces, headwear
from tools.cards.spanish.body import (
    LEATHER,
    arm,
    belt,
    cupped_hand,
    fist,
    ground,
    joint_plate,
    leg,
    plain_arm,
    plate_arm,
    ruff,
)
from tools.cards.spanish.emblems import coin, cudgel, cup, sword
from tools.cards.spanish.horse import CURVETING, PRANCING, REARING, WALKING, Pose, horse, rein

DAPPLE = Tone("#D9DBDD", "#A3A9B3", "#F8F8F6")
SNOW = Tone("#FFFEFA", "#C9CCD3", "#FFFFFF")
SORREL = Tone("#C4793A", "#934F22", "#E2A262")
BAY = Tone("#9C5A30", "#6E3B1E", "#C4834D")
SMOKE = Tone("#7B7F88", "#54575F", "#B3B7BE")
FLAXEN = Tone("#F2D9A0", "#CFA660", "#FFF3D2")

# Riders are drawn as big as pages and then reduced, to leave room for the horse.
SIZE = 0.88
TORSO = "-10,-78! -22,-70 -24,-50 -17,-20! 0,-15 17,-20! 22,-46 25,-67 13,-79!"
SKIRT = "-17,-22! -28,-10 -36,3! -22,13 -4,13 14,15 31,8! 26,-8 17,-22!"
SKIRT_HEM = "-42,-6 -22,6 -4,7 14,9 36,0"
SKIRT_FOLDS = "-8,-16 -15,-1 -20,15; 2,-15 1,0 -1,15; 11,-17 16,-2 18,16"
FAR_REIN_ARM, FAR_REIN_HAND = "-17,-62 -14,-30 -32,-25", -46 - 25j
NEAR_REIN_ARM, NEAR_REIN_HAND = "18,-64 19,-26 -14,-22", -28 - 23j


def _saddle(cloth: Tone, turn: float) -> str:
    fringe = frilled("40,52 2,59 -30,53", 12, 3.4)
    drape = Shape("-26,0! 0,4 36,2! 41,26 40,50! 2,56 -30,51! -31,24", cloth, 4.9)
    cantle = Shape("16,6! 22,-8 30,-17 35,-15 34,-2 36,8!", LEATHER, 2.4)
    return place(
        draw(
            Shape(f"-28,40! 36,40! {fringe}", GOLD, 0, 1),
            cantle,
            drape.hem("-36,43 2,50 44,43", GOLD),
            studs("33,14 35,28 34,39", 4, 1.7, GOLD.base),
            studs("26,42 14,44 2,44", 4, 1.7, GOLD.base),
        ),
        turn=turn,
    )


def _riding_leg(hose: Tone, boot: Tone, top: Tone | None) -> str:
    stirrup = "-22,94 -29,110! -22,111!"
    return draw(
        leg("4,-4 -28,42 -16,96", hose, boot, boot=top),
        lines(INK, 3.6, stirrup),
        lines(GOLD.base, 2, stirrup),
        lines(INK, 1.6, "-10,101 -3,102"),
        dots([-1 + 102j], 2.4, GOLD.base, 0.7),
    )


def _skirt(tone: Tone, border: Tone) -> Shape:
    return Shape(SKIRT, tone, 4.9).hem(SKIRT_HEM, border).folds(SKIRT_FOLDS, 5)


def _torso(tone: Tone) -> Shape:
    return Shape(TORSO, tone, 5).light("-16,-64 -18,-46 -13,-28", 4)


def _rein_fist(hand: complex) -> str:
    return fist(hand.real, hand.imag, -28, size=0.92)


def _mounted(
    mount: str, pose: Pose, tack: Tone, seat: complex, hand: complex, behind: str, rider: str
) -> str:
    """Put the horse between the rider and what is `behind` him, with a rein to his `hand`."""
    return draw(
        place(behind, seat.real, seat.imag, SIZE),
        mount,
        rein(pose, seat + hand * SIZE, tack),
        place(rider, seat.real, seat.imag, SIZE),
    )


def oros() -> str:
    """A nobleman on a prancing dapple grey, with a coin held aloft."""
    cape = Shape("0,-76! 26,-70 52,-46 88,-32! 80,-18 66,-18 56,-6 20,0!", GREEN, 5).folds(
        "28,-56 48,-34 68,-16; 22,-40 38,-20 50,-2"
    )
    head = faces.curled(faces.CHESTNUT) + faces.moustache(faces.CHESTNUT)
    rider = draw(
        _saddle(BLUE, 0),
        _riding_leg(GOLD, LEATHER, RED),
        _skirt(RED, GOLD),
        _rein_fist(FAR_REIN_HAND),
        arm(FAR_REIN_ARM, GREEN, GOLD, RED, 0.92),
        _torso(RED).band("-3,-78 -7,-48 -4,-14", 7, GOLD),
        studs("-4,-66 -7,-48 -5,-26", 5, 1.4, RED.base),
        belt("-18,-20 0,-16 18,-20", LEATHER, BLUE, 6),
        place(coin(), 60, -150, 0.98),
        cupped_hand(62, -96, 4, flip=True),
        arm("21,-64 58,-60 62,-96", GREEN, GOLD, RED, 0.92),
        place(head + headwear.turban_cap(BLUE, RED), -4, -106, 1.02, 3),
        ruff(0, -77, 0.96),
    )
    dapples = geo.points(
        "184,234 190,242 180,243 186,252 177,254 182,263 90,222 94,233 86,238 90,170 92,184"
    )
    mount = horse(PRANCING, DAPPLE, SMOKE, RED) + dots(dapples, 2.4, DAPPLE.light)
    return ground() + _mounted(mount, PRANCING, RED, 143 + 187j, FAR_REIN_HAND, draw(cape), rider)


def copas() -> str:
    """A cavalier on a pacing sorrel, raising a toast."""
    cape = Shape("0,-76! 28,-70 48,-42 72,-6! 58,-2 48,8 20,6!", RED, 5).folds(
        "32,-52 46,-24 56,0; 28,-30 36,-10 40,8"
    )
    rider = draw(
        _saddle(GREEN, 0),
        _riding_leg(RED, faces.BLACK, GOLD),
        _skirt(BLUE, WHITE),
        place(cup(), -72, -138, 1.06),
        fist(-72, -111, 10, size=0.94),
        arm("-14,-64 -46,-72 -60,-102", GOLD, BLUE, WHITE, 0.92),
        _torso(BLUE).band("18,-76 0,-48 -22,-30", 9, RED),
        belt("-18,-20 0,-16 18,-20", GOLD, RED, 6),
        _rein_fist(NEAR_REIN_HAND),
        arm(NEAR_REIN_ARM, GOLD, BLUE, WHITE, 0.92),
        place(faces.flowing(faces.BLOND, True) + headwear.wide_hat(RED, WHITE), 1, -107, 1.02, 5),
        Shape("-7,-81! 2,-78 11,-79! 12,-66! -1,-72! -13,-67!", WHITE, 2, 0.9),
    )
    mount = horse(WALKING, SORREL, FLAXEN, BLUE, WHITE)
    return ground() + _mounted(mount, WALKING, BLUE, 150 + 187j, NEAR_REIN_HAND, draw(cape), rider)


def espadas() -> str:
    """A knight in armour on a rearing white charger, with his sword drawn back."""
    cape = Shape("0,-76! 26,-70 54,-50 88,-42! 82,-28 68,-26 60,-10 46,-8 24,4!", RED, 5).folds(
        "28,-56 50,-38 72,-24; 22,-40 38,-22 50,-6"
    )
    head = faces.face(stern=True) + faces.moustache(faces.BLACK) + headwear.sallet(RED)
    rider = draw(
        _saddle(RED, 14),
        _riding_leg(STEEL, STEEL, None),
        joint_plate(-29 + 42j, 1.2),
        _skirt(GREEN, GOLD),
        _rein_fist(FAR_REIN_HAND),
        plate_arm(FAR_REIN_ARM, 0.92),
        _torso(STEEL).seams("-3,-76 -8,-48 -4,-16").band("20,-74 0,-46 -22,-30", 8, RED),
        belt("-18,-20 0,-16 18,-20", LEATHER, GREEN, 6),
        place(head, -4, -106, 1.02, -3),
        place(sword(160, 9), 52, -146, 1.04, -72),
        fist(52, -146, -76, flip=True),
        plate_arm("21,-66 54,-92 55,-130", 0.92),
        Shape(tube("-11,-78 1,-74 15,-80", 7), GOLD, 2, 1),
    )
    mount = horse(REARING, SNOW, faces.BLACK, GREEN)
    picture = _mounted(mount, REARING, GREEN, 148 + 198j, FAR_REIN_HAND, draw(cape), rider)
    return ground() + place(picture, WIDTH, flip=True)


def bastos() -> str:
    """A huntsman on a curveting bay, with his cudgel raised."""
    cape = Shape("0,-76! 28,-72 54,-54 86,-44! 80,-30 66,-26 62,-12 46,-8 22,4!", BLUE, 5).folds(
        "32,-58 52,-40 70,-24; 28,-40 42,-22 52,-6"
    )
    dags = frilled("31,6 14,12 -4,11 -22,10 -36,1", 6, 5)
    rider = draw(
        _saddle(GREEN, 8),
        _riding_leg(BLUE, faces.BLACK, RED),
        Shape(f"-17,-22! 17,-22! 26,-8 {dags} -28,-10", GOLD, 4.9).folds(SKIRT_FOLDS, 5),
        place(cudgel(123, GREEN, 1.44), -54, -94, turn=-36),
        fist(-63, -106, -8, size=0.96),
        plain_arm("-14,-64 -42,-68 -50,-99", RED, WHITE, 0.9),
        _torso(GOLD).band("-18,-72 0,-46 20,-26", 6, LEATHER),
        belt("-18,-20 0,-16 18,-20", LEATHER, GREEN, 6),
        _rein_fist(NEAR_REIN_HAND),
        plain_arm(NEAR_REIN_ARM, RED, WHITE, 0.9),
        place(faces.curled(faces.AUBURN) + headwear.beret(GREEN, GOLD), -2, -106, 1.02, 2),
        ruff(1, -77, 0.96),
    )
    mount = horse(CURVETING, BAY, faces.BLACK, GOLD, faces.BLACK)
    picture = _mounted(mount, CURVETING, GOLD, 148 + 193j, NEAR_REIN_HAND, draw(cape), rider)
    return ground() + place(picture, WIDTH, flip=True)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
