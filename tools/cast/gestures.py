"""The hands that make a mood plain when a portrait is too small for its brows to."""

from tools.cards import geometry as geo
from tools.cards.kit import BLUE, GOLD, INK, IVORY, RED, SKIN, Tone
from tools.cards.pen import brush, dots, lines, shape, tint
from tools.cast.features import crease
from tools.cast.marks import blend, cord, form, put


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
    hand = (
        "-6,42! -7,27 -13,14 -17,0 -20,-11 -17,-15 -13,-12! -14,-21 -10,-25 -6,-21! -4,-27 "
        "1,-28 3,-23! 7,-24 11,-19 15,-4 16,9 11,24 12,40!"
    )
    parts = brush(
        blend(crease(skin), INK, 0.5),
        1.4,
        "-14,-16 -11,-5 -6,7;-7,-25 -3,-11 0,4;2.4,-27 5.6,-12 7,2",
    )
    cuff = form("-10,31! 2,30 15,27! 25,66! -10,70!", sleeve, depth=4)
    return form(hand, skin, parts, depth=4) + cuff


def showing_cante(skin: Tone, sleeve: Tone) -> str:
    """A rey and a sota, of no suit, held up. Its origin is the thumb."""
    card = shape("-12,-38! 12,-38! 12,2! -12,2!", IVORY, 1.7)
    crown = shape("-5,-26! -6.6,-34! -2.6,-31! 0,-35.6! 2.6,-31! 6.6,-34! 5,-26!", GOLD.base, 0.9)
    cap = shape("-6,-26! -4,-32 3,-33 7,-27!", RED.base, 0.9)
    head, robe = dots([-23j], 4.8, SKIN.base, 0.9), "-3,-19! 3,-19! 8,-15 9,-2! -9,-2! -8,-15"
    rey = card + shape(robe, RED.base, 0.9) + head + crown
    sota = card + shape(robe, BLUE.base, 0.9) + head + cap
    return (
        put(sota, -3, turn=-24)
        + put(rey, 3, turn=9)
        + _hand(skin, "-10,2 2,1 12,5 12,17 8,26 8,36! -10,36! -12,18", "-5,11 -2,1 3,-5")
        + lines(crease(skin), 1.2, "5,1 3,9;5,9 11,10;4,15 10,16")
        + form("-14,25! -1,25 12,27! 14,60! -18,60!", sleeve, depth=4)
    )


def fanfare(ground: str) -> str:
    """Rays from behind a singer."""
    rays = (
        geo.through([0, geo.polar(110, a), geo.polar(110, a + 15)], True) for a in range(0, 360, 30)
    )
    return tint(blend(ground, IVORY, 0.42), *rays)


def sparkles() -> str:
    stars = (
        geo.moved(geo.star(4, size, size * 0.36), at)
        for at, size in ((64 - 44j, 13), (77 - 27j, 7.5))
    )
    return shape(";".join(stars), GOLD.light, 1.3)


def notes() -> str:
    """Two quavers on one beam."""
    heads = f"{geo.oval(-3.6, 1, 4.6, 3.6)};{geo.oval(10.4, -3, 4.6, 3.6)}"
    stems = "0,0! 0,-18! 14,-22! 14,-4!;0,-15.6 14,-19.6"
    return shape(heads, INK, 3) + cord(IVORY, 2.4, stems) + tint(IVORY, heads)
