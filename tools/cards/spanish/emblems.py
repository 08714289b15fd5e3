"""The four suit signs, as the pips show them and the figures hold them."""

from tools.cards.geometry import dial, mirrored, oval, through
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, STEEL, Tone, circle, path, place, spline
from tools.cards.pen import dots, flick, jewel, lines, shape, tint
from tools.cards.shading import Shape, draw

CUT_WOOD = Tone("#F6D57A", "#D9A441", "#FCEBB5")
DARK_GOLD = "#8A5412"
BRIGHT_GOLD = "#F7C93E"


def star(points: int, inner: float, outer: float, turn: float = 0) -> str:
    """An embossed star: each ray has a lit and a shaded face."""
    step = 360 / points
    angles = [turn + step * i for i in range(points)]
    rim = [p for a in angles for p in (dial(outer, a), dial(inner, a + step / 2))]
    faces = (through([0, dial(outer, a), dial(inner, a + step / 2)], True) for a in angles)
    outline = through(rim, True)
    return draw(
        tint(GOLD.light, outline), tint(GOLD.shade, ";".join(faces)), shape(outline, "none", 0.8)
    )


def bevel(radius: float, width: float, raised: bool = True) -> str:
    """Light and shade on opposite sides of a ring."""
    upper, lower = (GOLD.light, GOLD.shade) if raised else (GOLD.shade, GOLD.light)
    return draw(
        flick(upper, width, through(dial(radius, a) for a in range(225, 406, 30))),
        flick(lower, width, through(dial(radius, a) for a in range(45, 226, 30))),
    )


def _petals(count: int, reach: float, turn: float = 0) -> str:
    """A ring of raised petals, each shaded down one side."""
    spread = 170 / count
    whole, halves = "", []
    for i in range(count):
        angle = turn + 360 * i / count
        left, right = (through([dial(reach * 0.68, angle + a)]) for a in (-spread, spread))
        tip = through([dial(reach, angle)], corners=True)
        whole += spline(f"0,0! {left} {tip} {right}")
        halves.append(f"0,0! {tip} {right}")
    return draw(
        path(whole, GOLD.light),
        tint(GOLD.base, ";".join(halves)),
        path(whole, "none", DARK_GOLD, 0.9),
    )


def coin() -> str:
    """A coin of radius 40, centred on the origin, embossed with a rosette."""
    return draw(
        circle(0, 0, 40, BRIGHT_GOLD, INK, 1.7),
        bevel(36.9, 4.4),
        circle(0, 0, 34.2, GOLD.base, DARK_GOLD, 0.9),
        dots((dial(30.8, 15 * i) + 0.6 + 0.6j for i in range(24)), 2.2, DARK_GOLD),
        dots((dial(30.8, 15 * i) for i in range(24)), 2.1, GOLD.light),
        circle(0, 0, 27, "#DE9420", INK, 0.9),
        dots((dial(22.6, 22.5 + 45 * i) for i in range(8)), 2, RED.base),
        _petals(8, 26),
        circle(0, 0, 9, BRIGHT_GOLD, DARK_GOLD, 0.9),
        jewel(0, 0, 5.4, RED),
    )


def cup() -> str:
    """A lidded cup, 100 high and 62 wide, centred on the origin. Its stem is at y = 26."""
    lobes = "-3,-41! -13,-33 -17,-23! -10,-23! -8,-33; 0,-41! -3,-32 -3,-22! 3,-22! 3,-32"
    diamonds = ";".join(
        f"{x},-16.4! {x + w},{y}! {x},{2 * y + 16.4}! {x - w},{y}!"
        for x, y, w in ((-13, -11.6, 3), (0, -11, 4), (13, -11.6, 3))
    )
    return draw(
        Shape(mirrored("0,12 7,13! 4,20 4,31 9,38 20,42 22,45! 0,46"), GOLD, 3, 1.2),
        Shape(mirrored("0,45 22,43.5! 24,48! 0,50.5"), RED, 4, 1.2),
        shape(mirrored("0,21 6,22 9,25.5 6,29 0,30"), GREEN.base, 1.1),
        Shape(mirrored("0,-23 28,-23! 26,-13 25.5,-3! 0,0"), RED, 4.9, 1.2).light(
            "-21,-20 -20,-12 -19.6,-4", 4
        ),
        Shape(mirrored("0,-3 25.5,-4! 22,7 13,14 0,17"), GOLD, 4.9, 1.2).light(
            "-13,1 -11,8 -6,14", 5
        ),
        lines(INK, 0.7, "-18,0 -14,9 -7,15; -7,2 -6,9 -3,16; 7,2 6,9 3,16; 18,0 14,9 7,15"),
        shape(mirrored("0,-3.4 26.4,-7! 26,-3! 0,0.8"), GREEN.base, 0.9),
        tint(GOLD.base, diamonds),
        Shape(mirrored("0,-42 5,-41 10,-37.5 21,-33 26,-25! 0,-22"), RED, 4.9, 1.2),
        shape(f"{lobes}; 3,-41! 13,-33 17,-23! 10,-23! 8,-33", GOLD.base, 0.6),
        Shape(mirrored("0,-25 28,-27 31,-24 28,-20.5 0,-18.5"), GOLD, 3, 1.1),
        flick(GOLD.light, 2, "-26,-24.4 -14,-23 0,-22.4"),
        shape(mirrored("0,-52! 4.6,-46 2.2,-42.5! 6.5,-40! 0,-39"), GOLD.base, 1.1),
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
        .slashes(f"0,{tip * 0.66} 0,14", w * 0.58, BLUE),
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
        lines(INK, 0.7, "0,3 0,-9 0.5,-16"),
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
            shape(oval(0, 0, 2.1 * girth, length * size), CUT_WOOD.base, 0.9),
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
        Shape(outline, tone, min(4.9, 4.4 * girth) if girth < 2 else 9, 1.3)
        .light(fit("-5,-95 -8,-86 -6,-70 -4,-56; -4,-46 -2.6,-30 -2,-8"), 3.6 * girth)
        .creases(
            fit(
                "5,-95 7.5,-89 6,-80; -1,-79 -2,-70 0,-60; 6,-73 5,-65 5,-58;"
                "1,-44 1.6,-33 0.6,-20; -12,-81 -9,-76 -9,-70; -8,-51 -5.4,-47 -5.6,-41"
            ),
            2,
        ),
        *stumps,
        shape(
            fit("-1,-90 3,-91 5,-87 2.6,-82 -1,-84; 0,-55 3,-55.6 4,-52 1.6,-48.6 -0.6,-51"),
            CUT_WOOD.base,
            0.9,
        ),
        flick(
            CUT_WOOD.shade,
            1.3 * girth,
            fit("1.6,-89.4 3.4,-87 1.6,-83.6; 2,-54.4 2.8,-52 1.4,-49.8"),
        ),
        flick(
            INK, 0.9, fit("-3.4,-89 -3,-83 0.6,-78.6 5,-81; -2.4,-53 -1.6,-48 1.4,-45.4 4.4,-48")
        ),
        shape(oval(0.2, 0, 5.2 * girth, 2.2 * girth), CUT_WOOD.base, 1),
    )


def badge(suit: str) -> str:
    """The suit alone in a 100 by 100 box, bright and plain enough for 24 pixels on dark cloth."""
    bright_red = Tone("#E8453F", RED.base, "#FF8A78")
    if suit == "o":
        rays = through((dial(15 if i % 2 else 30, 22.5 * i) for i in range(16)), True)
        body = draw(
            circle(0, 0, 46, GOLD.base, INK, 3),
            bevel(40.5, 7),
            circle(0, 0, 34, GOLD.shade, DARK_GOLD, 3),
            tint(GOLD.light, rays),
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
            lines(INK, 2, "-30,-26.5 30,-26.5"),
        )
        return place(body, 50, 50)
    if suit == "e":
        steel = Tone("#CFE6FA", "#5E9FE0", "#FFFFFF")
        body = draw(
            Shape(mirrored("0,-64! 11,-44 12,24! 0,24"), steel, 0, 3).shadow(
                "0,-70! 20,-70! 20,30! 0,30!"
            ),
            shape("-6,28! 6,28! 6,50! -6,50!", bright_red.base, 3),
            shape(mirrored("0,19 18,20 27,16 31,23 25,31 12,32 0,34"), GOLD.base, 3),
            circle(0, 52, 9, GOLD.base, INK, 3),
        )
        return place(body, 50, 50, turn=40)
    wood = Tone("#62BE5A", "#2F9147", "#B5E592")
    outline = (
        "-7,58! -7,34 -9,16! -19,6! -12,-1! -15,-22! -26,-32! -17,-40! -14,-54 0,-60 15,-54 19,-40"
        " 16,-19! 26,-15! 13,0! 8,26 8,58!"
    )
    body = draw(
        Shape(outline, wood, 4.9, 2.4).light("-6,-52 -8,-30 -3,14", 6),
        tint(
            CUT_WOOD.base, "-21,5! -12,-3! -15,5; -28,-32! -17,-42! -20,-33; 16,-21! 28,-15! 19,-13"
        ),
        shape(oval(0.5, 57, 8, 4), CUT_WOOD.base, 2),
        lines(GREEN.shade, 2.4, "6,-46 7,-34 5,-24; 3,-8 2,6 1,18"),
    )
    return place(body, 49, 50, 0.98, 42)
