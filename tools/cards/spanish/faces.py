"""Faces, hair and beards.

A head looks to the left. Its origin is between the eyes, its chin is at y = 23 and its neck
meets the collar near 3, 30.
"""

from tools.cards.geometry import frilled, oval, spaced, through
from tools.cards.kit import INK, SKIN, WHITE, Tone, circle
from tools.cards.pen import flick, lines, shape, tint
from tools.cards.shading import Shape, draw

BLOND = Tone("#E3A63A", "#B0701C", "#F8D57A")
AUBURN = Tone("#B4552A", "#7C3217", "#DE8848")
CHESTNUT = Tone("#7D4A26", "#512C15", "#AB7240")
BLACK = Tone("#433733", "#261D1A", "#776863")
SILVER = Tone("#F1EEE8", "#B9B8BA", "#FFFFFF")
CHEEK = "#F2BC9C"
LIP = "#D9705E"
IRIS = "#4A2E1C"
# What a hat or a fringe casts on the forehead.
BROW_SHADE = "-20,-8! 0,-8.4 8,-6 10,6 20,10! 20,-30! -20,-30!"


def _neck() -> Shape:
    return Shape("-5,14! -4.6,22 -5,28! 3,31.6 12.6,27! 11.6,20 12,4!", SKIN, 2, 1).shadow(
        "-8,12! -6,25 3,26 14,17! 14,4!"
    )


def _three_quarter(stern: bool) -> str:
    outline = (
        "-12,-17 -14.6,-9 -15,-4 -14.3,-0.5 -15,4.5 -13.8,11 -11.2,17 -8.4,21.6 -3.5,23 4,20.4"
        " 11,14.5 14.5,6 16,-6 11,-18 0,-21"
    )
    brows = (
        "-2.4,-3.4 3,-5.8 7,-6 10,-4; -7.6,-3.4 -11,-5.4 -14.8,-5.4"
        if stern
        else "-2,-4.6 3,-6.4 9.4,-4.4; -7.8,-4.6 -11,-6 -14.6,-4.8"
    )
    return draw(
        Shape(outline, SKIN, 2.6, 1.1).shadow(BROW_SHADE),
        tint(CHEEK, f"{oval(5, 8.4, 4.6, 3.4)}; {oval(-12, 8, 1.7, 2.8)}"),
        flick(
            SKIN.shade, 1.6, "-2.6,-3 -3.2,2 -2,8; -1,-1.6 3,-3.4 8.6,-1.4; -7,19.2 -4.6,18.8 -2,19"
        ),
        tint(
            WHITE.base, "-0.8,0.8! 3,-1.8 7.8,0.4! 3.6,2.2; -13,0.2! -10.4,-1.7 -7.4,0.9! -10.4,2.1"
        ),
        circle(2.6, 0.1, 2, IRIS),
        circle(-10.7, 0.1, 1.8, IRIS),
        circle(2, -0.4, 0.5, WHITE.base),
        circle(-11.2, -0.4, 0.45, WHITE.base),
        flick(INK, 1.3, "-1.2,1 3,-1.8 8.8,0.6; -14,0.2 -10.4,-1.7 -7.2,1"),
        flick(INK, 0.5, "0.4,1.9 3.6,2.5 7.2,1.2; -12.8,1.5 -10.4,2.3 -8,1.6"),
        flick(INK, 1.9 if stern else 1.25, brows),
        lines(INK, 0.8, "-6.6,-2 -7,2 -9.2,7.4 -8.4,9.6 -6,10.2; -4.8,9.8 -3.2,9.9 -1.9,8.8"),
        tint(LIP, "-9,14.3! -6.8,13.2 -5.6,13.7! -4,13.1 0,14.2! -3,16.8 -6.8,16.8"),
        flick(INK, 1, "-9.8,14 -5.6,14.9 -2,14.6 1.2,13.7"),
    )


def _profile(stern: bool) -> str:
    outline = (
        "-11,-18 -14.4,-9 -15.3,-4 -14.8,-1 -17,3.6 -19.4,7.8 -18.4,9.6 -15.6,10.5! -16.5,13.2"
        " -15,14.7! -15.8,16.3 -14.2,18.2 -14.3,21.2 -11,23.3 -3,21.4 6,16 12,8 15,-6 8,-19"
    )
    return draw(
        Shape(outline, SKIN, 2.6, 1.1).shadow(BROW_SHADE),
        tint(CHEEK, oval(-4.5, 9, 5, 3.8)),
        flick(SKIN.shade, 1.8, "-12,-1.6 -8,-3.2 -2.6,-1"),
        tint(WHITE.base, "-11,-1.2! -7.6,-1.4 -3.8,0.8! -7.4,2.2 -10.6,1.9!"),
        tint(IRIS, oval(-9.3, 0.3, 1.5, 1.9)),
        flick(INK, 1.3, "-12.2,-1 -8,-1.6 -2.8,1"),
        flick(INK, 0.5, "-10.8,2 -7.4,2.4 -4,1.2"),
        flick(INK, 1.9 if stern else 1.3, f"-14,{-3.4 if stern else -4.4} -8,-6 -1,-3.8"),
        lines(INK, 0.7, "-16.2,8.8 -14,8.8 -12.6,7.6 -13.2,5.8"),
        tint(LIP, "-15.9,13! -13.6,13.4 -10.6,14.6! -13,16.2 -15.2,16.6! -14.6,14.7!"),
        flick(INK, 1, "-15.4,14.6 -12.4,14.9 -9.4,14.1"),
    )


def face(profile: bool = False, stern: bool = False) -> str:
    """A bare face and neck."""
    return draw(_neck(), (_profile if profile else _three_quarter)(stern))


def _locks(outline: str, tone: Tone, strands: str, shine: str = "") -> str:
    shape = Shape(outline, tone, 2.4, 1.1).creases(strands, 1.6)
    return draw(shape.light(shine, 2) if shine else shape)


def _ringlets(spec: str, count: int, tone: Tone) -> str:
    hook = (-2.2 - 1.6j, 1 - 2.6j, 2.8 + 0.2j, 0.6 + 2.4j, -1.2 + 1j)
    centres = [point for point, _ in spaced(spec, count)]
    return draw(
        flick(tone.light, 1.5, ";".join(through(c + p * 0.55 for p in hook[:3]) for c in centres)),
        flick(INK, 0.8, ";".join(through(c + p for p in hook) for c in centres)),
    )


def bobbed(tone: Tone, profile: bool = False) -> str:
    """A young head with hair cut level at the jaw."""
    if profile:
        return face(True) + _locks(
            "-15.6,-9! -13,-19 0,-24 15,-19 21,-5 22,8 25,17 20,23 9,22 3,17! 4.6,8 3,-2 -1,-9!",
            tone,
            "6,-10 9,4 8,18; 12,-10 14,6 14,20; 17,-4 18,10 20,19; -10,-16 -10.6,-9; -5,-16 -5,-9",
            "9,-8 11.6,4 11,15",
        )
    return draw(
        _locks("-13,-17 -19,-5 -20,7 -22,15 -17,21 -6,19! 0,0!", tone, "-17,0 -17,10 -16,18"),
        face(),
        _locks(
            "-16,-7! -15,-18 -4,-24 11,-22 19,-11 21,3 25,14 21,22 13,22 9.6,17! 12,8 11,-2 8,-9!"
            " -3,-10.4",
            tone,
            "13,-10 15.4,4 14,19; 17,-6 19,8 20,19; -9,-17 -10,-9; -3,-17 -3,-10; 3,-17 4,-10",
            "15,-8 17.4,4 17,16",
        ),
    )


def curled(tone: Tone, profile: bool = False, stern: bool = False) -> str:
    """A head of short curls."""
    crown = frilled("-16,-9 -10,-22 8,-23 20,-9 22,7 15,18", 11, 2.2)
    if profile:
        hairline = frilled("14,18 7,8 3,-4 -4,-11 -15,-9.2", 6, 1.8)
        curls = _ringlets("3,-13 8,-3 13,11", 5, tone) + _ringlets("12,-13 16,-4 18,6", 4, tone)
        return draw(face(True, stern), Shape(f"{crown} {hairline}", tone, 2, 1.1), curls)
    hairline = frilled("14,17 12.6,6 11,-6 1,-12 -15,-9.2", 8, 1.6)
    return draw(
        Shape(f"{frilled('-10,15 -18,7 -19,-5 -13,-17', 5, 2.2)} 0,0!", tone, 0, 1.1),
        face(False, stern),
        Shape(f"{crown} {hairline}", tone, 2, 1.1),
        _ringlets("-10,-14 4,-16 15,-7 17.6,11", 8, tone),
    )


def flowing(tone: Tone, profile: bool = False, stern: bool = False) -> str:
    """A head with wavy hair to the shoulders."""
    outside = "-13,-19 0,-24 14,-20 20,-8 21,2 25,11 24,19 27,26 22,31 14,29!"
    if profile:
        return face(True, stern) + _locks(
            f"-14.6,-11! {outside} 7,23 7,14 3,5 2,-4 -3,-11",
            tone,
            "5,-10 8,2 12,12 12,24; 11,-10 14,2 18,12 18,27; 17,-4 21,11 22,25",
            "8,-9 11,2 15,12 15,22",
        )
    return draw(
        _locks(
            "-13,-17 -19,-6 -19,3 -23,12 -21,19 -23,26 -16,30 -5,26! 0,0!",
            tone,
            "-16,2 -19,12 -17,20 -18,27",
        ),
        face(False, stern),
        _locks(
            f"-16,-6! {outside} 11,23 13.6,14 11.6,4 10.6,-5 4,-10 -4,-15! -10,-11",
            tone,
            "2,-15 13,-7 15,4 17.6,14 16,25; 15,-12 18,2 21.4,12 21,27",
            "8,-14 15,-6 16.6,4 19.6,14",
        ),
    )


def moustache(tone: Tone) -> str:
    """For the three-quarter face."""
    return shape(
        "-5.6,11! -1,10.6 3.4,13 8.4,12.6! 4.4,16.2 -1,14.6 -5.6,13! -9.4,14.6 -13.6,15.8"
        " -17,12.4! -13,12.8 -9.4,10.8",
        tone.base,
        0.8,
    )


def _bearded(outline: str, tone: Tone, strands: str, shine: str, extra: str = "") -> str:
    """A beard on the three-quarter face, with the lip that shows through it."""
    cheeks = "13,2! 10,9 5,12.6 -5,12 -11.6,12 -15,6!"
    return draw(
        _locks(f"{cheeks} {outline}", tone, strands, shine),
        extra,
        tint(SKIN.base, "-10.6,14! -5.6,12! 1,14! -1.6,18 -8.4,18"),
        tint(LIP, "-9,14.6! -5.4,14.4 -1,14.6! -3.4,16.5 -7,16.5"),
        flick(INK, 1, "-10,14.6 -5.6,14.6 0.4,14.8"),
        moustache(tone),
        flick(SKIN.shade, 0.7, "0,3.8 4,4.6 8,3; -12.8,3.6 -10.6,4.2 -8.8,3.6"),
    )


def long_beard(tone: Tone) -> str:
    """A patriarch's beard, to the chest."""
    return _bearded(
        "-17,16 -16,27 -16,36 -11,45 -9,52 -3,59! -2,52 4,46 7,37 13,28 15.6,15",
        tone,
        "-12,19 -11,30 -9,42; -6,21 -6,32 -4,42 -5,52; 0,20 1,31 0,44; 7,18 7,27 4,37; 12,12 11,24",
        "-9,20 -8.6,31 -6.6,42",
    )


def forked_beard(tone: Tone) -> str:
    """A beard parted in two."""
    return _bearded(
        "-17,16 -17,27 -14,37 -15,46! -7,41 -4,33! 0,41 8,46! 8,37 13,27 15.6,14",
        tone,
        "-13,19 -12.6,29 -11,39; -7,21 -8,29 -8,36; -1,21 0,30 4,40; 6,19 6,27 5,34; 12,12 11,24",
        "-10,20 -10.4,28 -9.6,36; 3,20 3,28 4,35",
    )


def pointed_beard(tone: Tone) -> str:
    """A soldier's trimmed beard."""
    return _bearded(
        "-15.6,15 -13,25 -10,33 -8,42! 0,33 9,24 14.6,14",
        tone,
        "-10,20 -8,28 -7.4,35; -3,21 -3,30; 4,19 2,27; 11,12 8,21",
        "-6.6,20 -5.6,27 -6,34; 7.6,17 4.6,25",
    )


def round_beard(tone: Tone) -> str:
    """A full, curly beard."""
    outline = frilled("15,4 15,22 6,35 -6,38 -16,28 -16,8", 11, 2)
    curls = _ringlets("-12,22 -5,32 7,26 11,15", 6, tone) + _ringlets("-6,23 -1,24 4,20", 3, tone)
    return _bearded(" ".join(outline.split()[::-1]), tone, "12,8 10,12", "", curls)
