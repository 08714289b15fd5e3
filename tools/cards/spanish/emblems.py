"""The four suit signs, as the pips show them and the figures hold them."""

from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, STEEL, Tone, circle, mirrored, path, place
from tools.cards.spanish.pen import (
    Shape,
    beads,
    blot,
    dots,
    draw,
    flick,
    jewel,
    line,
    oval,
    polar,
    through,
)

CUT_WOOD = Tone("#F6D57A", "#D9A441", "#FCEBB5")
DARK_GOLD = "#8A5412"


def star(points: int, inner: float, outer: float, turn: float = 0) -> str:
    """An embossed star: each ray has a lit and a shaded face."""
    step = 360 / points
    angles = [turn + step * i for i in range(points)]
    rim = [p for a in angles for p in (polar(outer, a), polar(inner, a + step / 2))]
    faces = (through([0, polar(outer, a), polar(inner, a + step / 2)], True) for a in angles)
    outline = through(rim, True)
    return draw(
        blot(outline, GOLD.light), blot(";".join(faces), GOLD.shade), blot(outline, "none", 0.8)
    )


def bevel(radius: float, width: float, raised: bool = True) -> str:
    """Light and shade on opposite sides of a ring."""
    upper, lower = (GOLD.light, GOLD.shade) if raised else (GOLD.shade, GOLD.light)
    return draw(
        flick(through(polar(radius, a) for a in range(225, 406, 30)), width, upper),
        flick(through(polar(radius, a) for a in range(45, 226, 30)), width, lower),
    )


def coin() -> str:
    """A coin of radius 40, centred on the origin."""
    return draw(
        circle(0, 0, 40, GOLD.base),
        bevel(37, 5),
        circle(0, 0, 40, "none", INK, 1.7),
        circle(0, 0, 34, GOLD.shade, INK),
        dots((polar(30.7, 15 * i) for i in range(24)), 2.3, GOLD.light),
        circle(0, 0, 27.4, RED.base, INK),
        circle(0, 0, 25, GOLD.base, INK, 0.6),
        bevel(23, 3.4, raised=False),
        star(8, 10, 20.5, 22.5),
        star(8, 10.5, 24),
        circle(0, 0, 8.4, GOLD.base, INK),
        jewel(0, 0, 5, RED),
    )


def cup() -> str:
    """A lidded cup, 100 high and 62 wide, centred on the origin. Its stem is at y = 24."""
    return draw(
        Shape(mirrored("0,12 6,13! 3.6,20 3.6,30 8,37 19,42 22,45! 0,46"), GOLD).light(
            "-2,31 -6,38 -15,42", 2.4
        ),
        Shape(mirrored("0,45 22,43.5! 24,48! 0,50.5"), RED, 4),
        Shape(mirrored("0,20.5 6,21.5 9,25 6,28.5 0,29.5"), GREEN, 3, 1.1).light("-6,25 -1,23", 2),
        Shape(mirrored("0,-23 28,-23! 26,-13 25.5,-3 22,7 13,14 0,17"), RED, 5)
        .panel("-30,-5! 0,-1 30,-5! 30,20! -30,20!", GOLD)
        .light("-19,-21 -18,-8 -14,5 -8,12", 5)
        .creases("-18,0 -14,9 -7,15; -7,2 -6,9 -3,16; 7,2 6,9 3,16; 18,0 14,9 7,15", 2.4)
        .band("-30,-5.5 0,-1.5 30,-5.5", 3.6, GREEN),
        blot(
            "0,-16.5! 4,-11! 0,-5.5! -4,-11!; -13,-16.5! -10,-12! -13,-7.5! -16,-12!;"
            "13,-16.5! 16,-12! 13,-7.5! 10,-12!",
            GOLD.base,
            0.5,
        ),
        Shape(mirrored("0,-42 5,-41 10,-37.5 21,-33 26,-25! 0,-22"), RED, 5)
        .slashes("-3,-42 -11,-34 -16,-22; 0,-43 0,-33 0,-21; 3,-42 11,-34 16,-22", 5, GOLD)
        .light("-11,-36 -19,-31 -22,-26", 2.5),
        Shape(mirrored("0,-25 28,-27 31,-24 28,-20.5 0,-18.5"), GOLD, 3, 1.2),
        beads("-24,-23.6 0,-21.7 24,-23.6", 9, 1, DARK_GOLD, 0),
        Shape(mirrored("0,-52! 4.6,-46 2.2,-42.5! 6.5,-40! 0,-39"), GOLD, 1.6, 1.1),
    )


def sword(length: float, width: float = 9) -> str:
    """A sword pointing up from its grip at the origin; the pommel ends at y = 22."""
    tip, w = -length, width
    blade = f"0,{tip}! {w * 0.62},{tip + 14} {w * 0.9},{tip + 38} {w},-28 {w * 0.9},-13! 0,-12"
    return draw(
        Shape(mirrored(blade), STEEL, 0)
        .shadow(f"0,{tip - 2}! 20,{tip}! 20,0! 0,0!")
        .light(f"{-w * 0.25},{tip + 12} {-w * 0.5},{tip + 42} {-w * 0.55},-20", w * 0.5)
        .seams(f"0,{tip} 0,-12")
        .slashes(f"0,{tip * 0.62} 0,10", w * 0.55, BLUE),
        Shape(mirrored("0,-12 3.6,-12! 4.8,0 3.4,12! 0,12"), RED, 2, 1.2).seams(
            "-6,-3 6,-7; -6,2 6,-2; -6,7 6,3; -6,12 6,8"
        ),
        Shape(mirrored("0,10 4,11 6.4,15.5 4,19.5 0,22!"), GOLD, 2, 1.2),
        Shape(
            mirrored(
                "0,-23! 5,-17.5 12,-16 17,-17.5 20,-21 24,-19.5 24,-14 18,-10.5 8,-10.5 0,-7!"
            ),
            GOLD,
            2.4,
            1.2,
        ).light("-21,-16 -14,-14 -5,-15.5", 1.8),
        jewel(0, -14.5, 2.8, RED),
    )


def _fit(spec: str, length: float, girth: float) -> str:
    """Stretch a curve drawn for a cudgel 100 long."""
    words = []
    for word in spec.replace(";", " ; ").split():
        if word != ";":
            x, y = word.removesuffix("!").split(",")
            word = f"{float(x) * girth:.2f},{float(y) * length / 100:.2f}{'!' * word.count('!')}"
        words.append(word)
    return " ".join(words)


def leaf() -> str:
    """A leaf 22 long, pointing up from its stalk."""
    return draw(
        Shape("0,0! -4.6,-7 -4,-14 1,-22! 5,-14 4.6,-6", GREEN, 0, 0.9).shadow(
            "0,1! 0,-11 1,-23! 9,-12!"
        ),
        line("0,3 0,-9 0.5,-16", 0.7),
    )


def cudgel(length: float, tone: Tone, girth: float = 1) -> str:
    """A knotted cudgel, `length` long, with its thin end at the origin and its head up."""

    def fit(spec: str) -> str:
        return _fit(spec, length, girth)

    outline = fit(
        "-5,0! -4.6,-12 -5.6,-25 -7,-36 -8.4,-41 -14,-47! -11,-52! -8.6,-51! -10,-60 -12,-69"
        " -18.5,-76! -15,-82! -13,-81! -13.6,-89 -9.5,-97 0,-100 10,-97.5 14.4,-90 14,-81 12,-72"
        " 11.4,-67! 14,-68! 17,-62.5! 10,-55 7.6,-46 6.4,-37! 8.6,-38! 11,-33.5! 6,-27 4.6,-14"
        " 5.4,0! 0,1.4"
    )
    stumps = [
        place(
            blot(oval(0, 0, 2.1 * girth, length * size), CUT_WOOD.base, 0.9),
            x * girth,
            y * length / 100,
            turn=turn,
        )
        for x, y, size, turn in (
            (-12.6, -49.5, 0.029, 26),
            (-16.8, -79, 0.034, 26),
            (15.5, -65.2, 0.031, -24),
            (9.8, -35.8, 0.026, -24),
        )
    ]
    return draw(
        Shape(outline, tone, 4.4 * girth)
        .light(fit("-5,-95 -8,-86 -6,-70 -4,-56; -4,-46 -2.6,-30 -2,-8"), 3.6 * girth)
        .creases(
            fit(
                "5,-95 7.5,-89 6,-80; -1,-79 -2,-70 0,-60; 6,-73 5,-65 5,-58; 1,-44 1.6,-33 0.6,-20;"
                "-12,-81 -9,-76 -9,-70; -8,-51 -5.4,-47 -5.6,-41"
            ),
            2,
        ),
        *stumps,
        blot(oval(0.5 * girth, -0.87 * length, 3 * girth, 4.2 * girth), CUT_WOOD.base, 0.9),
        blot(oval(1.6 * girth, -0.52 * length, 2.3 * girth, 3.4 * girth), CUT_WOOD.base, 0.9),
        dots([complex(0.5 * girth, -0.87 * length), complex(1.6 * girth, -0.52 * length)], 1, INK),
        blot(oval(0.2, 0, 5.2 * girth, 2.2 * girth), CUT_WOOD.base, 1),
    )


def badge(suit: str) -> str:
    """The suit alone in a 100 by 100 box, bright and plain enough for 24 pixels on dark cloth."""
    bright_red = Tone("#E8453F", RED.base, "#FF8A78")
    if suit == "o":
        rays = through((polar(15 if i % 2 else 30, 22.5 * i) for i in range(16)), True)
        body = draw(
            circle(0, 0, 46, GOLD.base, INK, 3),
            bevel(40.5, 7),
            circle(0, 0, 34, GOLD.shade, DARK_GOLD, 3),
            blot(rays, GOLD.light),
            circle(0, 0, 8, RED.base),
        )
        return place(body, 50, 50)
    if suit == "c":
        outline = mirrored(
            "0,-48 6,-45 6,-39! 22,-34 30,-27! 36,-26! 36,-18! 32,-17! 29,2 19,14 7,19! 7,29"
            " 14,36 27,40! 27,48! 0,48"
        )
        body = draw(
            Shape(outline, GOLD, 5, 3)
            .panel("-40,-17! 40,-17! 40,1! 0,4 -40,1!", bright_red)
            .light("-20,-15 -19,0 -10,13", 7),
            line("-30,-26.5 30,-26.5", 2),
        )
        return place(body, 50, 50)
    if suit == "e":
        steel = Tone("#CFE6FA", "#5E9FE0", "#FFFFFF")
        body = draw(
            Shape(mirrored("0,-64! 11,-44 12,24! 0,24"), steel, 0, 3).shadow(
                "0,-70! 20,-70! 20,30! 0,30!"
            ),
            blot("-6,28! 6,28! 6,50! -6,50!", bright_red.base, 3),
            blot(mirrored("0,19 18,20 27,16 31,23 25,31 12,32 0,34"), GOLD.base, 3),
            circle(0, 52, 9, GOLD.base, INK, 3),
        )
        return place(body, 50, 50, turn=40)
    wood = Tone("#7CCB62", "#3F9E4A", "#C2EC9C")
    outline = (
        "-8,55 -8,30 -11,14 -22,4! -16,-4! -13,-2! -17,-20 -29,-31! -22,-39! -19,-37! -15,-52"
        " 0,-58 16,-51 20,-36 17,-20! 22,-22! 28,-13! 14,0 9,22 8,55 0,58"
    )
    body = draw(
        Shape(outline, wood, 4.9, 3).light("-7,-50 -9,-30 -3,10", 6),
        path("M2 -42a5 6 0 1 0 .1 0zM2 -12a4 5 0 1 0 .1 0z", CUT_WOOD.base, INK, 2),
    )
    return place(body, 49, 51, turn=40)
