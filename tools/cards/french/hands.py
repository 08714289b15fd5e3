"""Hands, with the wrist on the left unless flipped, at the scale of the faces."""

from tools.cards import pen
from tools.cards.kit import INK, SKIN, place


def _skin(outline: str, shade: str, *fingers: str) -> str:
    return (
        pen.tint(SKIN.base, outline)
        + pen.brush(SKIN.shade, 6, shade)
        + pen.lines(INK, 1.5, *fingers)
        + pen.shape(outline, "none", 2.3)
    )


def fist(x: float, y: float, flip: bool = False, turn: float = 0, size: float = 0.58) -> str:
    """Closed round an upright shaft that passes through x, y."""
    hand = _skin(
        "-40,6! -28,-3 -20,-14 -9,-19 7,-18 16,-15 15,-8! 19,-4 17,1.5! 18.5,6 14,10.5! 14.5,15 "
        "9,19 -6,20 -18,21 -28,27!",
        "-30,22 -16,17 -4,16.5 10,16",
        "15,-8 5,-9.5 -5,-8",
        "17,1.5 6,0.4 -5,1.5",
        "14,10.5 5,9.6 -4,11",
    )
    thumb = pen.shape("-21,-12! -14,-23 -3,-27 9,-25 13,-20 8,-16.5 -3,-17 -9,-13!", SKIN.base, 2.1)
    return place(
        hand + thumb + pen.brush(SKIN.base, 5, "-23,-7 -15,-12 -5,-13"), x, y, size, turn, flip
    )


def pinch(x: float, y: float, flip: bool = False, turn: float = 0, size: float = 0.56) -> str:
    """A lady's hand, holding a stem at x, y with the little finger lifted."""
    hand = _skin(
        "-42,14! -31,3 -23,-11 -12,-20 0,-23 7,-21 5,-16.5 -6,-14! 6,-14 14,-10 13,-5.5! 17,-1.5 "
        "14,3! 14.5,8 9,10.5! 1,10! 11,15 15,20 11,22 -2,18.5 -14,21 -23,24 -30,31!",
        "-32,26 -22,19 -10,16 0,15",
        "13,-5.5 3,-7 -8,-5",
        "14,3 3,1 -8,3",
        "1,10 -7,10",
        "-6,-14 -13,-10",
    )
    return place(hand, x, y, size, turn, flip)


def resting(x: float, y: float, flip: bool = False, turn: float = 0, size: float = 0.56) -> str:
    """Open and flat, with the wrist at x, y."""
    hand = _skin(
        "-4,-10! 8,-12 17,-20 28,-26 34,-25 31,-20 24,-13! 38,-14 54,-12 57,-8.5 53,-6! 60,-3 "
        "59,1.5 54,2.5! 56,6.5 52,9.5 46,9.5! 47,14 42,16 28,15 12,14 -4,11!",
        "0,8 14,10.5 30,11.5",
        "53,-6 43,-6.5 33,-6",
        "54,2.5 44,1.5 33,1.5",
        "46,9.5 38,8.5 31,8",
    )
    return place(hand, x, y, size, turn, flip)


def cupped(x: float, y: float, flip: bool = False, turn: float = 0, size: float = 0.56) -> str:
    """Palm up under something round that rests at x, y."""
    hand = _skin(
        "-35,15! -28,4 -27,-8 -28,-17 -23,-19 -18,-12 -13,-4! 0,-2 12,-5 21,-14 26,-16 27,-11! "
        "30,-9 28,-2! 28,3 20,11 6,18 -10,22 -20,30!",
        "-24,25 -10,17 6,14 20,7",
        "27,-11 18,-1 6,4.5",
        "28,-2 19,5 8,10",
        "-13,-4 -11,2 -13,8",
    )
    return place(hand, x, y, size, turn, flip)
