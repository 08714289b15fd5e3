"""Eyes, brows, noses, mouths and ears, and how each mood moves them.

A head is turned a little to our left. Its origin is on the bridge of the nose, between the eyes.
"""

from typing import NamedTuple

from game.logic.talk.faces import Mood
from tools.cards import geometry as geo
from tools.cards.kit import INK, Tone
from tools.cards.pen import brush, dots, lines, shape, tint
from tools.cast.marks import EDGE, bent, blend, put, within

EYE_WHITE, THROAT, TONGUE = "#FFFBF2", "#55151A", "#DD6A68"
FAR = 0.86  # how much the turn of the head narrows the far side of the face


def crease(skin: Tone) -> str:
    return blend(skin.shade, "#4A1E12", 0.42)


class Eyes(NamedTuple):
    iris: str = "#5A3418"
    apart: float = 18
    width: float = 8.6
    height: float = 5
    slant: float = 0  # how far the outer corner droops
    lashes: bool = False
    hood: float = 3  # from the lashes up to the fold of the lid
    lined: bool = False
    twinkle: bool = False  # whether they stay open in a smile or a song


class Brows(NamedTuple):
    colour: str
    weight: float = 3.4
    height: float = 12
    arch: float = 3
    length: float = 20
    bushy: bool = False


class Nose(NamedTuple):
    ridge: str  # from the bridge, round the tip, to beneath it
    wing: complex  # the middle of the near nostril's wing
    flare: float = 4


class Mouth(NamedTuple):
    level: float = 34
    width: float = 14
    upper: float = 0
    lower: float = 3.2
    colour: str = ""  # the skin's own, if none
    smirk: float = 0


class Expression(NamedTuple):
    beaming: bool  # whether the eyes close or narrow in a smile
    gaze: complex
    near_brow: tuple[float, float, float]  # how far its inner end, middle and outer end rise
    far_brow: tuple[float, float, float]
    upper_lip: str  # five points each, for a mouth 28 wide
    lower_lip: str
    jaw: float
    tilt: float


_RESTING = "-15,-2.8 -7,0.4 0,1.3 7,0.4 15,-3"
_PURSED = "-8,0.8 -3,0.8 2,0.8 7,0.2 12,-1.6"
_RUEFUL = "-12,4.6 -6,0.6 0,-0.4 6,0.8 12,5.6"
EXPRESSIONS = {
    Mood.CALM: Expression(False, 1.1, (0.6, 0, 0), (0.6, 0, 0), _RESTING, _RESTING, 0, 0),
    Mood.THINKING: Expression(
        False, -2.6 - 1.3j, (4.4, 5, 2), (-0.6, -2, -1), _PURSED, _PURSED, 0, 5,
    ),
    Mood.PLEASED: Expression(
        True, 1, (2.6, 2.5, 0.6), (2.6, 2.5, 0.6),
        "-17,-5 -8,-2.4 0,-1.6 8,-2.4 17,-5.4", "-17,-5 -10,6.4 0,9.6 10,6.4 17,-5.4", 3.5, -7,
    ),
    Mood.DISMAYED: Expression(
        False, 0.4 + 0.6j, (7, 0, -2.5), (7, 0, -2.5),
        _RUEFUL, "-12,4.6 -6,4 0,3.4 6,4.4 12,5.6", 0.5, 8,
    ),
    Mood.SINGING: Expression(
        True, 1, (4.6, 3.6, 0.6), (4.6, 3.6, 0.6),
        "-12.5,-2.6 -6.5,-3.8 0,-3.8 6.5,-3.8 12.5,-2.8",
        "-12.5,-2.6 -8.4,11 0,15.4 8.4,11 12.5,-2.8", 7, 3,
    ),
}  # fmt: skip


def _pair(near: str, far: str, apart: float) -> str:
    """Two features drawn with their outer side to the right."""
    return put(near, apart + 1) + bent(far, lambda p: complex(-p.real * FAR - apart + 1, p.imag))


def _open_eye(eyes: Eyes, skin: Tone, opening: float, gaze: complex, slant: float) -> str:
    w, h = eyes.width, eyes.height * opening
    inner, outer = complex(-w, 1.4), complex(w, 0.6 + slant)
    arch = [complex(-w * 0.45, -h * 0.82), complex(w * 0.35, -h * 0.86 + slant * 0.45)]
    floor = complex(w * 0.1, 1.2 + h * 0.55 if opening >= 1 else 2)
    white = f"{geo.word(inner, True)} {geo.through(arch)} {geo.word(outer, True)} {geo.word(floor)}"
    centre, radius = gaze - 0.3j, 2.2 + eyes.height * 0.48
    lid = [inner, *arch, outer, *[outer + 3 - 2.2j] * eyes.lashes]
    fold = [inner + 1 - (eyes.hood + 1) * 1j, *(p - eyes.hood * 1j for p in arch), outer + 1 - 2.6j]
    return (
        tint(blend(skin.base, skin.shade, 0.7), geo.through([inner - 1, *fold, outer]))
        + shape(white, EYE_WHITE, 0.8, crease(skin))
        + within(white, eyes.iris, geo.oval(centre.real, centre.imag, radius))
        + dots([centre], min(radius * 0.56, h * 0.6), INK)
        + tint(INK, geo.swell(geo.through(lid), (0.7, 2.1, 2.8, 0.8 if eyes.lashes else 1.4)))
        + dots([centre - 1.5 - 1.3j], 1.1, EYE_WHITE)
        + brush(crease(skin), 0.9, geo.through(fold))
    )


def _eye(eyes: Eyes, skin: Tone, mood: Mood, side: int) -> str:
    look, w = EXPRESSIONS[mood], eyes.width
    gaze = complex(look.gaze.real * side, look.gaze.imag)
    if look.beaming and not eyes.twinkle:
        arc = f"{-w},2 {-w * 0.4},-2.4 {w * 0.4},-2.4 {w + eyes.lashes * 2},{2 + eyes.slant / 2}"
        eye = tint(INK, geo.swell(arc, (1, 3, 3, 1.2)))
    else:
        slant = eyes.slant + 1.8 * (mood is Mood.DISMAYED)
        eye = _open_eye(
            eyes,
            skin,
            0.85 if look.beaming else 1,
            gaze,
            slant,
        )
    if eyes.lined or look.beaming:
        under = f"{-w * 0.6},6.6 {w * 0.2},{6 if look.beaming else 8.6} {w},6.4"
        feet = [f"{w + 2},1.4 {w + 7},0;{w + 2},4 {w + 6},6.4"] * (eyes.lined and side > 0)
        eye += brush(crease(skin), 0.9, under, *feet)
    return eye


def _brow(brows: Brows, lift: tuple[float, float, float]) -> str:
    spots = (-10 + 0j, brows.length * 0.58 - 10 - brows.arch * 1j, brows.length - 10 + 1.4j)
    raised = (p - (brows.height + up) * 1j for p, up in zip(spots, lift, strict=True))
    spine = geo.through(point for point, _ in geo.spaced(geo.through(raised), 4 - brows.bushy))
    if not brows.bushy:
        return tint(
            brows.colour, geo.swell(spine, [brows.weight * k for k in (1, 1.15, 0.95, 0.2)])
        )
    widths = (brows.weight * 0.6, brows.weight, 1)
    top, under = geo.offset(spine, widths, -1), geo.offset(spine, widths, 1).split()
    return shape(f"{geo.frilled(top, 3, 0.7)} {under[1]} {under[0]}", brows.colour, 1.1)


def upper_face(eyes: Eyes, brows: Brows, skin: Tone, mood: Mood) -> tuple[str, str]:
    """The eyes, and the brows."""
    look = EXPRESSIONS[mood]
    return (
        _pair(_eye(eyes, skin, mood, 1), _eye(eyes, skin, mood, -1), eyes.apart),
        _pair(_brow(brows, look.near_brow), _brow(brows, look.far_brow), eyes.apart),
    )


def nose(shaped: Nose, skin: Tone) -> str:
    ridge, r = geo.points(shaped.ridge), shaped.flare
    wing = [shaped.wing + r * p for p in (0.1 - 1.1j, 0.95, 0.3 + 0.95j)]
    tip = min(ridge, key=lambda p: p.real)
    side = [complex(3, ridge[0].imag), complex(5, wing[0].imag / 2), *wing, ridge[-1]]
    side += [complex(ridge[-1].real + 3, tip.imag), complex(1, wing[0].imag / 2)]
    return (
        tint(skin.base, geo.through([*ridge, *wing[::-1]]))
        + tint(blend(skin.base, skin.shade, 0.75), geo.through(side))
        + brush(skin.light, 2.6, geo.through([ridge[1] + 3.4, tip + 4.6 - 1j]))
        + tint(blend(crease(skin), INK, 0.55), geo.swell(shaped.ridge, (0, 1.3, 2, 1.8, 0.6)))
        + brush(crease(skin), 1.5, geo.through(wing))
        + brush(
            INK, 1.8, geo.through([ridge[-1] + 1, (ridge[-1] + wing[2]) / 2 - 1.3j, wing[2] - 0.6])
        )
    )


def mouth(shaped: Mouth, skin: Tone, mood: Mood) -> str:
    look = EXPRESSIONS[mood]

    def fitted(spec: str) -> list[complex]:
        scaled = (complex(p.real * shaped.width / 14, p.imag) for p in geo.points(spec))
        smirk = shaped.smirk * (mood in (Mood.CALM, Mood.PLEASED))
        return [
            complex(
                p.real * (FAR if p.real < 0 else 1) + 1,
                p.imag + shaped.level - smirk * max(p.real, 0) / 14,
            )
            for p in scaled
        ]

    def lens(top: list[complex], bottom: list[complex]) -> str:
        ends = geo.word(top[0], True), geo.word(top[-1], True)
        return f"{ends[0]} {geo.through(top[1:-1])} {ends[1]} {geo.through(bottom[-2:0:-1])}"

    top, bottom = fitted(look.upper_lip), fitted(look.lower_lip)
    shut = top == bottom
    full = 1.25 if shut else 0.8
    bow = [p - shaped.upper * full * k * 1j for p, k in zip(top, (0, 1, 0.85, 1, 0), strict=True)]
    pout = [
        p + shaped.lower * full * k * 1j for p, k in zip(bottom, (0, 0.8, 1, 0.8, 0), strict=True)
    ]
    lips = tint(shaped.colour or blend(skin.shade, "#C4524A", 0.3), lens(bow, pout))
    if shaped.colour:
        gleam = ((a + b) / 2 + 0.4j for a, b in zip(bottom[1:3], pout[1:3], strict=True))
        lips += brush(blend(shaped.colour, EYE_WHITE, 0.4), 1.5, geo.through(gleam))
    else:
        lips += brush(skin.shade, 1.8, geo.through(p + 2.4j for p in pout[1:4]))
    if shut:
        corners = (
            geo.through(
                [top[i] - side - 1.8j, top[i] + side * 0.9 - 0.4j, top[i] + side * 1.7 + 2j]
            )
            for i, side in ((0, -1), (4, 1))
        )
        seam = tint(blend(THROAT, INK, 0.4), geo.swell(geo.through(top), (1.1, 1.7, 1.7, 1.1)))
        return lips + seam + brush(crease(skin), 1.1, *corners)
    gap = lens(top, bottom)
    teeth = lens(
        [p - 3j for p in top], [p + (5.4 if mood is Mood.PLEASED else 3.4) * 1j for p in top]
    )
    inside = within(gap, TONGUE, geo.oval(1.5, bottom[2].imag, 7, 3 + look.jaw / 2)) + within(
        gap, EYE_WHITE, teeth
    )
    return (
        lips
        + tint(THROAT, gap)
        + inside * (mood is not Mood.DISMAYED)
        + shape(gap, "none", 1.3, THROAT)
    )


def ear(skin: Tone, at: complex, size: float = 1, flip: bool = False) -> str:
    rim = "-3,-6 2,-11 8,-9 9,0 5,10 0,13 -4,10"
    inner = brush(crease(skin), 1.5, "0,-3 3,-7 5.6,-3 3,5") + tint(
        skin.shade, "-1,-1 3,0 2,6 -1,6"
    )
    return put(tint(skin.base, rim) + inner + lines(INK, EDGE * 0.9, rim), at, size, flip=flip)
