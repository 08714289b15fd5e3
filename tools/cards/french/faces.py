"""Faces in three views, looking left, with the eyes on y = 0 and the chin near y = 60.

Heads are drawn at about twice their size on the card, so their lines are twice as wide.
"""

from typing import NamedTuple

from tools.cards import geometry as geo
from tools.cards import kit, pen
from tools.cards.geometry import mirrored
from tools.cards.kit import INK, RED, SKIN, WHITE, Tone, place

# A card that shows a face must hold this once.
ROUGE = (
    '<defs><radialGradient id="rouge" cx="50%" cy="50%" r="50%">'
    f'<stop offset="0%" stop-color="{RED.light}" stop-opacity=".34"/>'
    f'<stop offset="100%" stop-color="{RED.light}" stop-opacity="0"/>'
    "</radialGradient></defs>"
)
LINE, FINE = 2.6, 1.4
CREASE = "#A9683F"
BLUSH = "#F1B594"
MALE_LIP = "#CF7F66"

SNOW = Tone("#ECE8E0", "#8F8C90", "#FFFFFF")
FLAXEN = Tone("#E9B548", "#A9691A", "#FBE394")
AUBURN = Tone("#B5532A", "#6E2B16", "#E08A4A")
CHESTNUT = Tone("#7C4824", "#40220F", "#B57B42")
RAVEN = Tone("#35303A", "#141116", "#77738C")


# From the far cheek round the jaw to the ear: the outline, the edge of its shade, then the nose.
_BUILDS = {
    "square": (
        "-38,14 -34,34 -26,54 -14,64 4,63 26,51 39,32",
        "39,32 26,51 4,63! 21,44 27,24",
        "-13,-8 -13.5,3 -19,16 -21,23 -14,27.5",
    ),
    "gaunt": (
        "-39,12 -33,32 -28,52 -20,66 -2,67 24,52 39,32",
        "39,32 24,52 -2,67! 16,50 17,34! 29,20",
        "-12,-8 -14,0 -21,11 -23,24 -14,28",
    ),
    "round": (
        "-39,16 -35,35 -24,52 -10,60 6,59 27,48 40,28",
        "40,28 27,48 6,59! 25,41 32,20",
        "-14,-4 -13,7 -18,17 -19,22 -13,26",
    ),
    "oval": (
        "-36.5,15 -31,34 -21,51 -10,59 4,57 23,45 37,26",
        "37,26 23,45 4,57! 22,38 31,16",
        "-14,-4 -13.5,6 -17,17 -17.5,22 -13,25.5",
    ),
}


class Look(NamedTuple):
    """What sets one face apart from another in the same view."""

    iris: str
    brow: str
    lady: bool = False
    aged: bool = False
    frown: float = 0  # how far the inner ends of the brows drop
    smile: float = 1  # how far the corners of the mouth rise
    build: str = "square"  # a key of _BUILDS, for the three-quarter view


def _eye(look: Look, x: float, breadth: float, gaze: float) -> str:
    """An eye whose outer corner is on the right, or on the left for a negative `breadth`."""

    def fit(spec: str) -> str:
        return " ".join(
            geo.word(complex(x + p.real * breadth, p.imag), corner) for p, corner in geo.knots(spec)
        )

    lid = "-11,1.8 -5,-3.8 3,-4.6 " + ("10,-1.4 14.5,-2.4" if look.lady else "12.5,1")
    arch = -16.5 if look.lady else -14
    brow = fit(f"-12,{-12.4 + look.frown} -3,{arch + look.frown / 3} 7,{arch} 16,-9")
    weight = (2.4, 3, 2.2, 0) if look.lady else (4.4, 5.4, 4, 0)
    iris = x + gaze
    return (
        pen.tint(BLUSH if look.lady else SKIN.shade, fit("-13,1! -10,-7 0,-9.5 10,-6.5 13,0! 2,-3"))
        + pen.tint(WHITE.base, fit("-11,1.6! -5,-3.8 3,-4.6 11,0.4! 4,4.4 -4,4.4"))
        + kit.circle(iris, -0.2, 4.8, look.iris)
        + kit.circle(iris, -0.4, 2.9, INK)
        + kit.circle(iris - 1.6, -1.2, 1.1, WHITE.base)
        + pen.brush(INK, 3.6 if look.lady else 3.2, fit(lid))
        + pen.brush(CREASE, 1.5, fit("-10,2.4 -4,4.8 4,4.8 11,1"))
        + pen.tint(look.brow, geo.swell(brow, weight))
        + (pen.brush(CREASE, 1.2, fit("-7,8.5 2,10 12,6")) if look.aged else "")
    )


def _mouth(look: Look, x: float, y: float, left: float, right: float) -> str:
    rise, full = look.smile, 1 if look.lady else 0.7
    ends = f"{-left},{-rise}", f"{right},{-rise}"
    lips = (
        f"{ends[0]}! -3.4,{-4 * full} 0,{-2.6 * full}! 3.6,{-4 * full} {ends[1]}! "
        f"5,{5.4 * full} -3.6,{5.6 * full}"
    )
    parting = f"{-left - 2},{-rise - 0.8} -4,0.4 0,1 5,0.4 {right + 2.5},{-rise - 1}"
    return place(
        pen.tint(RED.base if look.lady else MALE_LIP, lips)
        + pen.brush(INK, 1.8, parting)
        + pen.brush(RED.light if look.lady else BLUSH, 1.6, "-3,3.2 0,3.6 4,3")
        + pen.brush(SKIN.shade, 2.6, "-5,10 0,9.4 7,10"),
        x,
        y,
    )


def _cheek(x: float, y: float, size: float) -> str:
    return kit.circle(x, y, size * 1.15, "url(#rouge)")


def three_quarter(look: Look) -> str:
    jaw, hollow, nose = _BUILDS["oval" if look.lady else look.build]
    outline = f"-30,-48! -37,-26 -37.5,-10 -35.6,0 {jaw} 44,3 44,-48!"
    shade = f"44,-48! 44,3 {hollow} 32,-12 22,-26 -37,-26! -30,-48!"
    return (
        pen.tint(SKIN.base, outline)
        + pen.tint(SKIN.shade, shade)
        + _cheek(16, 22, 13)
        + _cheek(-28, 21, 7.5)
        + _eye(look, 12, 1, -1.4)
        + _eye(look, -25, -0.76, -0.6)
        + pen.tint(SKIN.shade, "-17,24! -9,23 -2,20 -1,26 -10,30")
        + pen.brush(SKIN.shade, 3, "-2,-4 -4,7 -2,18")
        + pen.brush(INK, 1.9, nose)
        + pen.brush(INK, 1.7, "-11,25.5 -7,24 -3,25.5")
        + pen.brush(CREASE, 1.5, "-3,18 0.5,22 -2,26")
        + _mouth(look, -9, 38.5 if look.lady else 41, 9.5, 13)
        + pen.shape(outline, "none", LINE)
    )


def frontal(look: Look) -> str:
    jaw = "38,14 31,36 17,53 0,60" if look.lady else "40,14 36,38 20,58 0,64"
    outline = mirrored(f"0,-48! 36,-48! 40,-14 {jaw}")
    return (
        pen.tint(SKIN.base, outline)
        + pen.tint(SKIN.shade, f"36,-48! 40,-14 {jaw}! 18,46 30,24 33,-10 24,-27 -39,-27! -36,-48!")
        + pen.both(_cheek(22, 22, 11))
        + _eye(look, 19, 0.96, -1.2)
        + _eye(look, -19, -0.96, -1.2)
        + pen.brush(SKIN.shade, 3.4, "6,-6 4,6 6,20")
        + pen.tint(SKIN.shade, "-7,24! 0,24 8,23! 2,29.5")
        + pen.both(pen.brush(CREASE, 1.5, "6,17 8.5,22 6.5,25"))
        + pen.brush(INK, 1.8, "-7.5,23.5 -3.5,24.4 0,26.4 3.5,24.4 7.5,23.5")
        + _mouth(look, 0, 39, 11.5, 11.5)
        + pen.shape(outline, "none", LINE)
    )


def profile(look: Look) -> str:
    if look.lady:
        front = "-33,-26 -35,-12 -34,-2 -38,9 -44,20 -42,24.5 -35,27!"
        lips = "-37.5,34 -33,38! -35.5,42 -31,47 -31.5,54"
        jaw = "-24,60 -6,56 14,44 28,22"
    else:
        front = "-34,-26 -37,-11 -35,-3 -42,9 -48,22 -45,26 -36,29!"
        lips = "-38,36 -34,39.5! -36,43 -32,48 -34,58"
        jaw = "-26,65 -6,62 18,50 30,24"
    outline = f"-26,-48! {front} {lips} {jaw} 40,0 36,-48!"
    lip = RED.base if look.lady else MALE_LIP
    brow = geo.swell(
        f"-32,{-12 + look.frown} -22,-15 -12,-14 -3,-9", (3, 3 if look.lady else 5.4, 2.6, 0)
    )
    return (
        pen.tint(SKIN.base, outline)
        + pen.tint(
            SKIN.shade,
            f"{jaw.replace(' ', '! ', 1)} 40,0 36,-48! -26,-48! -33,-26! 4,-24 14,4 8,34",
        )
        + _cheek(-8, 22, 13)
        + pen.tint(SKIN.shade, "-29,-4! -24,-10 -13,-8 -7,0! -17,-5")
        + pen.tint(WHITE.base, "-26,-4! -18,-4 -9,0.6! -17,4 -25,4! -26.5,0")
        + pen.tint(look.iris, "-25,-4! -19.5,-4! -18.5,0 -20,4! -24.5,4! -26,0")
        + pen.tint(INK, "-25,-3! -22,-2 -22,1.5 -25,2.5! -26,0")
        + pen.brush(INK, 3, "-30,-4.6 -24,-4 -16,-3.4 -7,1.4")
        + pen.brush(CREASE, 1.5, "-26,4.4 -18,4.6 -9,1.4")
        + pen.tint(look.brow, brow)
        + pen.brush(INK, 1.8, "-39,24 -34,22.6 -29,24.6")
        + pen.brush(CREASE, 1.6, "-31,16 -26.5,20 -28,25")
        + pen.tint(lip, "-37,34! -32,34.5 -22,38! -29,43.5 -35,44!")
        + pen.brush(INK, 1.9, f"-35,39 -28,39.2 -19,{38 - look.smile}")
        + pen.shape(outline, "none", LINE)
    )


def ear(x: float, y: float) -> str:
    return place(
        pen.shape("-5,-6! 1,-12 8,-8 8,3 2,13 -4,13 -6,8!", SKIN.base, 2)
        + pen.brush(CREASE, 2, "-1,-4 3,-6.5 4.5,-1 0,7"),
        x,
        y,
    )


def earring(x: float, y: float) -> str:
    drop = pen.shape(mirrored("0,3! 4.4,12 0,17"), WHITE.base, FINE)
    return place(drop + pen.beads("0,1", 3.2, kit.GOLD.base, FINE), x, y)


def moustache(tone: Tone, *wings: str, breadth: float = 10) -> str:
    widths = (breadth * 0.5, breadth, breadth * 0.7, 0)
    return "".join(pen.lock(wing, widths, tone) for wing in wings)


def lower_lip(x: float) -> str:
    """The mouth that shows between a moustache and a beard."""
    skin = pen.shape("-15,38! 0,33 16,38! 9,48 -8,48", SKIN.base, FINE)
    lip = pen.tint(MALE_LIP, "-10,40! 0,38 11,40! 5,45 -4,45")
    return place(skin + lip + pen.brush(INK, 1.8, "-13,40 0,40.6 14,40"), x)


def neck(lady: bool = False) -> str:
    """The neck and chest, in the coordinates of the body, to be covered by a collar."""
    half = 10 if lady else 13.5
    outline = mirrored(f"0,88! {half},88! {half},108 {half + 5},119 40,127! 36,156! 0,156!")
    shadow = f"{-half},88! {half},88! {half},108 {half + 3},117! 2,116 {-half},110!"
    return (
        pen.tint(SKIN.base, outline)
        + pen.tint(SKIN.shade, shadow)
        + pen.both(pen.brush(SKIN.shade, 1.4, "4,129 12,127 24,127.5"))
        + pen.shape(outline, "none", 1.4)
    )


def head(body: str, x: float, flip: bool = False, turn: float = 0) -> str:
    """Set a head, or its hair, on the shoulders."""
    return place(body, x, 76, 0.57, turn, flip)
