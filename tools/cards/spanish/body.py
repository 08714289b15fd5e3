"""Limbs, hands and the pieces of costume that several figures wear.

A limb is posed by its written like a curve, and takes its anatomy from a profile.
"""

import cmath
import itertools
import math
from collections.abc import Sequence

from tools.cards import geometry as geo
from tools.cards.geometry import frilled, oval, spaced, through, tube
from tools.cards.kit import GOLD, GREEN, INK, SKIN, STEEL, WHITE, Tone, place
from tools.cards.pen import flick, jewel, lines, tint
from tools.cards.shading import Shape, draw

# Stations down a limb: how many bones along, then the thickness in front and behind.
Profile = Sequence[tuple[float, float, float]]

LEG: Profile = (
    (0, 14, 14),
    (0.4, 14.4, 13.6),
    (0.8, 10.2, 9.2),
    (1, 9, 7.6),
    (1.14, 7.2, 9),
    (1.36, 7.6, 11.6),
    (1.66, 5.6, 7),
    (1.88, 4.2, 4.6),
    (2, 4.6, 4.6),
    (2.09, 7, 4),
)
BOOT: Profile = ((0.2, 8, 10.4), (0.38, 8, 11.6), (0.66, 6.4, 7.8), (0.88, 5.4, 5.8), (1, 5.4, 6))
PUFF: Profile = ((-0.25, 3, 3), (-0.1, 11, 11), (0.2, 15, 15), (0.48, 13.4, 13.4), (0.62, 9, 9))
LEATHER = Tone("#8A5029", "#5B3217", "#B97C45")
EARTH = Tone("#C9CF83", "#A3B465", "#E3E2A6")


def bearing(start: complex, end: complex) -> float:
    """The clockwise turn that points an upright drawing from `start` to `end`."""
    return math.degrees(cmath.phase(end - start)) + 90


def station(bones: Sequence[complex], along: float, across: float = 0) -> complex:
    """A point on a limb; `across` is to the left of a limb that hangs down."""
    ways = [(b - a) / abs(b - a) for a, b in itertools.pairwise(bones)]
    i = min(max(int(along), 0), len(ways) - 1)
    way, joint = ways[i], round(along)
    if 0 < joint < len(ways):
        # Near a joint the outline turns gradually from one bone to the next.
        mix = min(1, max(0, 0.5 + (along - joint) / 0.5))
        way = ways[joint - 1] * (1 - mix) + ways[joint] * mix
    return bones[i] + (bones[i + 1] - bones[i]) * (along - i) + way / abs(way) * 1j * across


def limb(bones: Sequence[complex], profile: Profile, side: float = 1) -> str:
    """An outline down the front of a limb and up its back. `side` scales and mirrors it."""
    front = [station(bones, along, width * side) for along, width, _ in profile]
    back = [station(bones, along, -width * side) for along, _, width in reversed(profile)]
    return f"{through(front[:-1])} {through([front[-1], back[0]], True)} {through(back[1:])}"


def _across(bones: Sequence[complex], along: float, half: float, sag: float = 0.03) -> str:
    return through(
        [station(bones, along, half), station(bones, along + sag), station(bones, along, -half)]
    )


def _foot(tone: Tone, boot: bool) -> str:
    if boot:
        outline = "-5.4,-3! 6,-3! 7.4,5 7,12! 0,12! -1,10.6! -11,13.4 -22,13.6 -22,9.6 -11,4.6"
        return draw(Shape(outline, tone, 2.4).light("-19,10 -11,7 -5,2", 2.4))
    outline = "-6,0! -3,3.4 1,3.4 5.2,-1! 7,5 6,11! -1,11 -12,13.6 -23,13.4 -22,10 -11,4"
    return draw(Shape(outline, tone, 2).light("-20,11.6 -13,8 -8,6", 2), jewel(-5, 3.6, 2, GOLD))


def leg(
    pose: str, hose: Tone, shoe: Tone, side: float = 1, toe: float = 0, boot: Tone | None = None
) -> str:
    """A leg posed by hip, knee and ankle.

    It faces left, or right if `side` is negative; `toe` drops the foot by so many degrees, and
    `boot` is the colour of the turned-down top, if it wears one.
    """
    bones = geo.points(pose)
    ankle = bones[2]
    shine = ((0.2, 7), (0.55, 7), (0.9, 4)), ((1.15, 2.4), (1.4, 3), (1.8, 1.4))
    knee = [station(bones, t, w * side) for t, w in ((0.93, 1), (1.02, 2), (1.09, 5.4))]
    layers: list[Shape | str] = [
        Shape(limb(bones, LEG, side), hose, 4.4, 1.2)
        .light(";".join(through(station(bones, *p) for p in run) for run in shine), 3.4)
        .creases(through(knee), 1.6),
    ]
    turn = -toe if side > 0 else toe
    layers.append(place(_foot(shoe, bool(boot)), ankle.real, ankle.imag, abs(side), turn, side < 0))
    if boot:
        shin = bones[1:]
        layers += [
            Shape(limb(shin, BOOT, side), shoe, 3.4)
            .light(through(station(shin, t, 3) for t in (0.35, 0.55, 0.8)), 2.6)
            .creases(f"{_across(shin, 0.82, 4)}; {_across(shin, 0.91, 4)}", 1.4),
            Shape(limb(shin, ((0.1, 9, 10), (0.11, 9.4, 10.6), (0.34, 11, 13.6)), side), boot, 3),
        ]
    return draw(*layers)


def cuff(elbow: complex, wrist: complex, tone: Tone, size: float = 1) -> str:
    """A flared cuff that ends at the wrist."""
    shape = Shape("-5.8,-1! 0,-2 5.8,-1! 7.6,6.6! 0,5.6 -7.6,6.6!", tone, 2, 1.1)
    return place(draw(shape), wrist.real, wrist.imag, size, bearing(elbow, wrist))


def arm(pose: str, sleeve: Tone, puff: Tone, lining: Tone, size: float = 1) -> str:
    """A sleeved arm posed by shoulder, elbow and wrist, with a slashed puff at the top."""
    shoulder, elbow, wrist = geo.points(pose)
    upper, lower = [shoulder, elbow], [elbow, wrist]
    slashes = (
        through(station(upper, t, w * size * k) for t, k in ((-0.15, 0.5), (0.2, 1), (0.57, 0.65)))
        for w in (-9, 0, 9)
    )
    return draw(
        _sleeve([shoulder, elbow, wrist], sleeve, size).light(
            through(station(lower, t, 1.6) for t in (0.15, 0.5, 0.8)), 3
        ),
        Shape(limb(upper, PUFF, size), puff, 3.6).slashes(";".join(slashes), 4.2 * size, lining),
        Shape(tube(_across(upper, 0.62, 10.4 * size), 4), GOLD, 1.6, 1),
        cuff(elbow, wrist, WHITE, size),
    )


def plain_arm(pose: str, sleeve: Tone, trim: Tone, size: float = 1) -> str:
    """An arm in a loose sleeve with a stripe round it."""
    shoulder, elbow, wrist = bones = geo.points(pose)
    shine = (through(station(bones, bone + t, 2) for t in (0.1, 0.4, 0.7)) for bone in (0, 1))
    shape = _sleeve(bones, sleeve, size * 1.14).light(";".join(shine), 3.4)
    return draw(
        shape.band(_across([shoulder, elbow], 0.5, 15), 4.4, trim), cuff(elbow, wrist, trim, size)
    )


def _sleeve(bones: Sequence[complex], tone: Tone, size: float) -> Shape:
    """One outline from shoulder to wrist, round at the elbow and creased inside it."""
    shoulder, elbow, wrist = bones
    bend = cmath.phase((wrist - elbow) / (elbow - shoulder))
    inner = size if bend > 0 else -size
    upper, lower = bones[:2], bones[1:]
    crook = station(bones, 1, inner * min(16, 7.6 / math.cos(bend / 2)))
    outside = [
        *(station(upper, t, -inner * w) for t, w in ((0, 10), (0.55, 9.4), (0.92, 8))),
        station(bones, 1, -inner * 7.6),
        *(station(lower, t, -inner * w) for t, w in ((0.1, 8), (0.4, 8), (0.75, 6))),
    ]
    ends = through([station(lower, 1, -inner * 5), station(lower, 1, inner * 5)], True)
    outline = (
        f"{through(outside)} {ends} {through([station(lower, 0.68, inner * 6.4)])}"
        f" {through([crook], True)}"
        f" {through([station(upper, 0, inner * 9), station(upper, -0.18)])}"
    )
    reach = elbow - crook
    wrinkles = (through([crook, crook + reach * turn]) for turn in (0.7 + 0.3j, 0.55 - 0.35j))
    return Shape(outline, tone, 3.4).creases(";".join(wrinkles), 2)


def joint_plate(at: complex, size: float = 1) -> str:
    """The steel cup over an elbow or a knee."""
    plate = draw(Shape(oval(0, 0, 7.6), STEEL, 2.6, 1), jewel(-0.4, -0.2, 2.6, GOLD))
    return place(plate, at.real, at.imag, size)


def plate_arm(pose: str, size: float = 1) -> str:
    """An arm in armour."""
    shoulder, elbow, wrist = geo.points(pose)
    upper, lower = [shoulder, elbow], [elbow, wrist]
    pauldron = ((-0.25, 3, 3), (-0.12, 10, 10), (0.15, 13.4, 13.4), (0.52, 11.6, 11.6))
    return draw(
        _sleeve([shoulder, elbow, wrist], STEEL, size)
        .light(through(station(lower, t, 1.6) for t in (0.15, 0.5, 0.8)), 3.4)
        .seams(f"{_across(upper, 0.68, 12)}; {_across(lower, 0.35, 12)}"),
        Shape(limb(upper, pauldron, size), STEEL, 4)
        .light(through(station(upper, t, 5) for t in (-0.15, 0.1, 0.4)), 4)
        .seams(f"{_across(upper, 0.12, 15, 0.08)}; {_across(upper, 0.28, 15, 0.08)}")
        .band(_across(upper, 0.48, 15), 4.4, GOLD),
        joint_plate(elbow, size),
        cuff(elbow, wrist, GOLD, size),
    )


def fist(x: float, y: float, turn: float = 0, flip: bool = False, size: float = 1) -> str:
    """A hand closed round an upright shaft at x, y. Its wrist is 14 to the right and 7 down."""
    outline = (
        "19,4! 12.6,-1.6 8.6,-7.6 3,-11 -2.6,-11.6 -4.6,-9.6 -2.6,-7.4! -7,-7 -8.8,-4.8 -7.4,-2.8!"
        " -9.2,-0.8 -7.6,1.5! -8.8,3.5 -7,5.5! -7.4,7.6 -5,9.4 2,9.6 8,9.6 14,12.6!"
    )
    fingers = lines(
        INK,
        0.65,
        "-7.6,-2.8 -3,-3.2 1,-2.6; -7.8,1.5 -3,1.1 1,1.7; -7.2,5.5 -3,5.2 0.6,5.7;"
        "-3,-7.4 1,-7 4.6,-5",
    )
    return place(draw(Shape(outline, SKIN, 2, 0.9), fingers), x, y, size, turn, flip)


def open_hand(x: float, y: float, turn: float = 0, flip: bool = False, size: float = 1) -> str:
    """A hand pointing up from its wrist at x, y, with the thumb on the left."""
    outline = (
        "-4.6,4! -5,-3 -8.4,-7.6 -10.4,-12.4 -12.8,-16.4 -11.2,-18 -8.2,-15.6 -5.8,-12!"
        " -5.8,-18 -5.6,-24.6 -3.8,-26.2 -2.3,-24.6! -1.6,-26.8 0.2,-27.8 1.6,-25.6! 3.6,-26"
        " 5,-24 5.2,-20.6! 7.2,-21.6 8.4,-19.6 7.4,-12 6,-5 4.6,4!"
    )
    fingers = "-2.3,-25 -2,-19 -2,-14; 1.6,-26 1.7,-19 1.4,-14; 5.2,-21 4.9,-17 4.4,-13"
    return place(
        draw(Shape(outline, SKIN, 1.6, 0.9), lines(INK, 0.65, fingers)), x, y, size, turn, flip
    )


def cupped_hand(x: float, y: float, turn: float = 0, flip: bool = False) -> str:
    """A hand that carries something round, with its fingers spread to the left under the rim."""
    outline = (
        "-4.6,4! -6,-2.4 -12,-7 -20,-10.6 -26.6,-15.4 -25.6,-18 -20.6,-15.8! -24.6,-20.6"
        " -22.6,-22.6 -16.4,-18.6! -18.6,-23.6 -16,-24.8 -9,-18.6 -2,-15.4 2,-18.6 4.6,-24.6"
        " 8,-25.4 8.6,-18 8,-9.6 4.8,-2.4 4.6,4!"
    )
    fingers = lines(
        INK, 0.6, "-21,-16 -16,-13.2 -11,-11.4; -16.6,-18.8 -12,-15.4 -8,-13.8; 1,-13 0,-8 1,-4"
    )
    return place(draw(Shape(outline, SKIN, 1.8, 0.9), fingers), x, y, 0.92, turn, flip)


def ruff(x: float, y: float, size: float = 1) -> str:
    """A small pleated collar."""
    outline = f"{frilled('15,-4 11,4 0,7 -11,5 -15,-2', 8, 1.6)} -9,-3 0,0 9,-4"
    pleats = "-7,-1 -10,5; -3,0 -4,7; 1,0 1,7; 5,-1 7,6; 9,-3 12,3"
    return place(draw(Shape(outline, WHITE, 1.6, 1), flick(INK, 0.7, pleats)), x, y, size)


def belt(spine: str, tone: Tone, clasp: Tone = GOLD, width: float = 7) -> str:
    """A studded belt with a clasp near its middle."""
    marks = [point for point, _ in spaced(spine, 8)]
    studs = ";".join(oval(p.real, p.imag, 1.1) for p in marks[1:-1])
    return draw(
        Shape(tube(spine, width), tone, 2, 1.1),
        tint(GOLD.light, studs),
        jewel(marks[3].real, marks[3].imag, width * 0.7, GOLD),
        jewel(marks[3].real, marks[3].imag, width * 0.36, clasp),
    )


def ground(left: float = 22, right: float = 186) -> str:
    """A patch of turf, which stops short of the lower corner number."""
    width = right - left

    def at(spec: str) -> str:
        return " ".join(f"{left + p.real * width / 100:.1f},{p.imag}" for p in geo.points(spec))

    tufts = ";".join(
        f"{x + dx * 0.25},{y} {x + dx * 0.5},{y - h * 0.6} {x + dx},{y - h}"
        for x, y in ((left + 12, 348), (left + 30, 338), (right - 11, 342))
        for dx, h in ((-7, 8), (-2, 13), (3, 12), (8, 7))
    )
    turf = at("0,349 9,338 28,331 55,330 82,332 97,340 99,353 84,361 50,363 14,360")
    furrows = ";".join(
        map(at, ("6,353 16,352 28,354", "22,358 44,358 62,359", "70,357 82,356 93,353"))
    )
    return draw(
        tint(EARTH.base, turf),
        tint(EARTH.shade, at("26,349 42,343 72,343 90,349 74,355 42,355")),
        flick(INK, 0.8, furrows),
        flick(GREEN.shade, 1.9, tufts),
    )
