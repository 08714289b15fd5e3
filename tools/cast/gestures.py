"""The hands that make a mood plain when a portrait is too small for its brows to."""

from tools.cards import geometry as geo
from tools.cards.kit import BLUE, GOLD, INK, IVORY, RED, Tone
from tools.cards.pen import brush, dots, lines, shape, tint
from tools.cast.features import crease
from tools.cast.marks import cord, form, put


def _hand(skin: Tone, palm: str, fingers: str, width: float = 7.4) -> str:
    """The palm and the fingers that grow from it, with one outline."""
    return (
        shape(palm, INK, 3.2)
        + lines(INK, width + 3.2, fingers)
        + tint(skin.base, palm)
        + lines(skin.base, width, fingers)
    )


def stroking_chin(skin: Tone, sleeve: Tone) -> str:
    """Its origin is the point of the chin."""
    palm = "-27,3 -14,1 -6,14 -9,27 -17,34 -20,46! -38,40! -33,27 -33,13"
    curled = ("-14,24 -7,23.6", "-14,16.6 -3,15.4", "-14,9 -1,7")
    return (
        _hand(skin, palm, "-28,11 -28,-1 -24,-12;-24,5 -9,-2 10,-3")
        + "".join(cord(skin.base, 6.6, finger, edge=1.2) for finger in curled)
        + tint(skin.base, "-24,6 -12,3.4! -11,16 -12,28! -22,28")
        + brush(skin.shade, 3, "-21,8 -19,20 -23,31")
        + form("-39,29! -27,32 -15,38! -16,70! -52,62!", sleeve, depth=4)
    )


def holding_cheek(skin: Tone, sleeve: Tone) -> str:
    """Its origin is the angle of the jaw."""
    palm = "-13,0 0,-7 14,-4 15,10 9,24 11,40! -8,42! -9,26 -14,13"
    fingers = "-11,4 -14,-6 -15,-14;-4,-2 -6,-13 -7,-22;4,-2 3,-14 1,-25;11,0 11,-11 9,-21"
    return (
        _hand(skin, palm, fingers, 6.6)
        + brush(skin.shade, 4, "12,-2 11,11 5,25")
        + lines(crease(skin), 1.2, "-8.4,-2 -10.6,-13;-0.4,-5 -2.6,-20;7.4,-5 6,-19")
        + form("-12,33! 1,32 14,29! 24,66! -12,70!", sleeve, depth=4)
    )


def showing_cante(skin: Tone, sleeve: Tone) -> str:
    """A rey and a sota, of no suit, held up. Its origin is the thumb."""
    card = shape("-12,-38! 12,-38! 12,2! -12,2!", IVORY, 1.7)
    crown = "-7,-19! -8.6,-30! -3.6,-25! 0,-32! 3.6,-25! 8.6,-30! 7,-19!"
    rey = card + shape("-6,-16! 6,-16! 8,-3! -8,-3!", RED.base, 1) + shape(crown, GOLD.base, 1)
    sota = (
        card
        + shape("-6,-22! 4,-22! 6,-5! -8,-5!", BLUE.base, 1)
        + dots([-2 - 28j], 4.4, GOLD.light, 1)
    )
    return (
        put(sota, -2, turn=-20)
        + put(rey, 3, turn=9)
        + _hand(skin, "-10,2 2,1 12,5 12,17 8,26 8,36! -10,36! -12,18", "-5,11 -2,1 3,-5")
        + lines(crease(skin), 1.2, "5,1 3,9;5,9 11,10;4,15 10,16")
        + form("-14,25! -1,25 12,27! 14,60! -18,60!", sleeve, depth=4)
    )


def notes() -> str:
    """Two quavers on one beam."""
    heads = f"{geo.oval(-3.6, 1, 4.6, 3.6)};{geo.oval(10.4, -3, 4.6, 3.6)}"
    stems = "0,0! 0,-18! 14,-22! 14,-4!;0,-15.6 14,-19.6"
    return shape(heads, INK, 3) + cord(IVORY, 2.4, stems) + tint(IVORY, heads)
