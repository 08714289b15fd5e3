"""Small things that several drawings need, each about its own origin."""

from tools.cards import geometry as geo
from tools.cards.kit import GOLD, GREEN, INK, WHITE, Tone
from tools.cards.pen import brush, dots, lines, shape, tint
from tools.cast.marks import blend, dye, form, put

SNOW = Tone("#F1EFEA", "#B4B3BC", "#FFFFFF")
GREY = Tone("#B4B6BE", "#7C7E8C", "#E6E7EA")
BLACK = Tone("#2E2628", "#15100F", "#625659")
CHESTNUT = Tone("#6E3F22", "#43230F", "#A56A3A")
LINEN = Tone("#FFFBF0", "#D5CDC4", "#FFFFFF")


def halo(ground: str) -> str:
    """A pool of light behind the head."""
    return dots([7 + 8j], 74, blend(ground, "#FFF6DC", 0.2))


def spectacles(lens: str, colour: str, width: float, ear: complex = 47 - 2j) -> str:
    """`lens` is the near one, drawn about the middle of its eye."""
    near = geo.moved(lens, 19.5)
    far = " ".join(geo.word(complex(-17.5 - p.real * 0.9, p.imag), c) for p, c in geo.knots(lens))
    reach = max(p.real for p in geo.points(near))
    inner = min(p.real for p in geo.points(near))
    arms = f"{reach},-3 {geo.word(ear)};{2.6 - inner},-2 1,-4 {inner},-2"
    return shape(f"{near};{far}", "none", width, colour) + lines(colour, width, arms)


def leaf(at: complex, turn: float, size: float = 1, tone: Tone = GREEN) -> str:
    blade = shape("0,0! 8,-6 17,-5 26,0! 17,5.4 8,6", tone.base, 1.3)
    return put(blade + brush(tone.light, 1.6, "2,0 12,-0.6 22,0"), at, size, turn)


def kitten(at: complex) -> str:
    fur = dye("#E9A254")
    head = geo.mirrored("0,-11 6,-10.6! 14,-18! 15,-6! 16,4 10,12 0,14")
    face = (
        tint(LINEN.base, geo.oval(0, 7.6, 7, 5.6))
        + dots([-6.4, 6.4], 2.1, INK)
        + tint("#C9565A", "-2.2,3.6! 2.2,3.6! 0,6.4!")
        + lines(
            INK, 0.9, "-4,8.6 -1.6,9 0,6.4! 1.6,9 4,8.6;9,6 20,4;9,8 19,10;-9,6 -20,4;-9,8 -19,10"
        )
        + lines(fur.shade, 1.5, "0,-9 0,-5;-4,-9 -3,-5.6;4,-9 3,-5.6")
    )
    return put(
        shape("-11,8! 11,8! 17,50! -17,50!", fur.base, 1.5) + shape(head, fur.base, 1.5) + face, at
    )


def orange(at: complex, radius: float) -> str:
    peel = Tone("#F7931E", "#D9660F", "#FFC56A")
    glint = brush(peel.light, 2.6, geo.moved("-0.65,0 -0.5,-0.45 -0.1,-0.65", at, radius))
    return form(geo.oval(at.real, at.imag, radius), peel, glint, depth=4, edge=1.5)


def bee(at: complex, turn: float) -> str:
    wings = shape("0,-3! -8,-9 -5,-14 0,-11;1,-3! 2,-12 7,-13 8,-8", WHITE.base, 1.1)
    body = shape(geo.oval(0, 0, 8, 5.2), GOLD.light, 1.3) + lines(
        INK, 2.3, "-1,-4.2 -1,4.2;4,-3.4 4,3.4"
    )
    return put(wings + body + dots([-8.4], 3.4, INK), at, turn=turn)


def grapes(at: complex) -> str:
    rows = ("0,27", "-4.5,19 4.5,19", "-9,10 0,11 9,10", "-10,1 -1,2 8,1")
    berries = "".join(dots(geo.points(row), 5.2, "#7A52B8", 1.2) for row in rows)
    bloom = dots([p - 1.5 - 0.6j for p in geo.points(" ".join(rows))], 1.3, "#C4A9E6")
    return put(berries + bloom, at)


def vine_leaf(at: complex, turn: float) -> str:
    blade = geo.mirrored("0,-20! 6,-13 6,-7! 12,-11 19,-9! 16,-1 11,3! 14,10! 6,11 0,6!")
    veins = lines(GREEN.shade, 1.1, "0,5 0,-14;0,4 13,-6;0,4 -13,-6")
    return put(shape(blade, "#7FA843", 1.3) + veins, at, turn=turn)
