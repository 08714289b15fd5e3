"""The four ases, each one great emblem with its ornaments."""

from tools.cards import geometry as geo
from tools.cards.geometry import dial, mirrored, oval, spaced, through, tube
from tools.cards.kit import BLUE, BROWN, GOLD, GREEN, INK, RED, STEEL, WHITE, Tone, circle, place
from tools.cards.pen import dots, flick, jewel, lines, shape, studs, tint
from tools.cards.shading import Shape, draw
from tools.cards.spanish.emblems import BRIGHT_GOLD, CUT_WOOD, DARK_GOLD, bevel, cudgel, star


def _both_sides(half: str) -> str:
    return half + place(half, flip=True)


def _branch(spine: str, pairs: int, size: float = 1) -> str:
    """A laurel branch in berry."""
    marks = spaced(spine, pairs + 1)[1:]
    leaves = [marks[-1]] + [
        (point, way * dial(1, 90 + side)) for point, way in marks[::-1] for side in (-42, 42)
    ]
    blades, shades = [], []
    for point, way in leaves:
        tip = through([point + way * size * 23], True)
        foot = through([point], True)
        left, right = (
            through(point + way * size * complex(x, y * side) for x, y in ((7, 4.4), (15, 4)))
            for side in (-1, 1)
        )
        blades.append(
            shape(f"{foot} {left} {tip} {' '.join(right.split()[::-1])}", GREEN.base, 0.9)
        )
        shades.append(flick(GREEN.light, 1.5, through([point + way * 3, point + way * size * 19])))
    berries = dots((point for point, _ in marks[:-1]), 2.5 * size, RED.base, 0.7)
    layers = (blade + shade for blade, shade in zip(blades, shades, strict=True))
    return draw(lines(INK, 2, spine), *layers, berries)


def _crown() -> str:
    """A closed royal crown standing on the origin."""
    arches = draw(
        *(
            draw(Shape(tube(arch, 6), GOLD, 2, 1), studs(arch, count, 1.7, WHITE.base))
            for arch, count in (
                ("31,-14 43,-32 35,-45 16,-47 2,-43", 11),
                ("15,-14 21,-33 3,-44", 7),
            )
        )
    )
    return draw(
        Shape(mirrored("0,-43 30,-43 39,-32 30,-10! 0,-10"), RED, 6),
        _both_sides(arches),
        Shape(tube("0,-12 0,-46", 7), GOLD, 2, 1),
        shape(mirrored("0,-67! 2,-67! 2,-63! 6,-63! 6,-59! 2,-59! 2,-52! 0,-52!"), GOLD.base, 1),
        jewel(0, -50, 5.4, BLUE),
        Shape(
            mirrored(
                "0,-29! 6,-22 4,-17! 10,-14! 14,-18 18,-25! 22,-18 25,-13! 31,-17 39,-24!"
                " 36,-12 32,-6! 0,-6"
            ),
            GOLD,
            2,
            1.1,
        ),
        Shape(mirrored("0,-11 33,-8! 31,3! 0,0"), GOLD).light("-28,-5 -15,-7.5 0,-8", 2),
        *(jewel(x, -5.4 + x * x / 330, 3, (RED, GREEN)[x % 24 // 12]) for x in range(-24, 25, 12)),
    )


def _sun_face() -> str:
    side = draw(
        flick(INK, 2, "3,-8 9,-12 17,-9"),
        shape("5,-3! 10,-6.4 15.5,-3! 10,-1", WHITE.base, 0.7),
        circle(10, -3.8, 2.3, INK),
        flick(INK, 1.6, "4.5,-3 10,-6.6 17,-2.6"),
        tint("#F0923A", oval(14.5, 7, 5, 3.8)),
    )
    return draw(
        Shape(oval(0, 0, 27), Tone("#F8D25C", GOLD.base, GOLD.light), 4, 1.2),
        _both_sides(side),
        flick(INK, 1.2, "3,-8 2.6,0 5,6; -5,6 -3,8.4 0,9.4 3,8.4 5,6"),
        tint(RED.base, "-7.5,14! -2.5,12.8 0,13.6! 2.5,12.8 7.5,14! 3.5,18 -3.5,18"),
        flick(INK, 1.2, "-9.5,13 -5,14.8 0,15.4 5,14.8 9.5,13"),
    )


def oros() -> str:
    """A sun coin, crowned, between laurels and a ribbon."""
    flames = (
        " ".join(
            through([dial(r, 30 * i + 15 + a)], corner)
            for r, a, corner in (
                (25, -11, True),
                (36, -7, False),
                (44, 0, False),
                (53, 0, True),
                (45, 6, False),
                (36, 5, False),
                (25, 11, True),
            )
        )
        for i in range(12)
    )
    medal = draw(
        circle(0, 0, 82, BRIGHT_GOLD),
        bevel(78, 7),
        circle(0, 0, 82, "none", INK, 2),
        circle(0, 0, 74, GOLD.base, DARK_GOLD, 1),
        dots((dial(70, 9 * i) + 0.8 + 0.8j for i in range(40)), 3.1, DARK_GOLD),
        dots((dial(70, 9 * i) for i in range(40)), 3.1, GOLD.light),
        circle(0, 0, 66, RED.base, INK, 1),
        dots((dial(61.5, 15 * i) for i in range(24)), 1.7, GOLD.base),
        circle(0, 0, 57, GOLD.base, INK, 1),
        bevel(54, 5, raised=False),
        shape(";".join(flames), "#E4772A", 0.7),
        star(12, 27, 55),
        _sun_face(),
    )
    mantle = draw(
        Shape("20,-84! 46,-98 72,-104 92,-96 103,-104! 99,-84! 105,-70! 84,-78 64,-76 50,-60!", RED)
        .light("40,-90 66,-99 86,-94")
        .creases("44,-80 66,-88 92,-84"),
        _branch("-8,128 28,116 62,92 82,64 90,42", 8, 0.92),
    )
    tails = Shape("2,126! 24,134 44,148 68,146! 61,155! 67,165! 40,162 18,145 0,134!", BLUE)
    loop = Shape("0,126! 14,112 28,112 30,123 18,131 0,132!", BLUE).creases("5,128 15,122 25,120")
    body = draw(
        _both_sides(mantle),
        _both_sides(draw(tails.creases("14,137 30,146 46,155"), loop)),
        jewel(0, 129, 6.5, BLUE),
        medal,
        place(_crown(), 0, -84, 1.25),
    )
    return place(body, 123, 188)


def copas() -> str:
    """A covered chalice with scroll handles."""
    scroll = "52,-2 72,-10 88,-34 90,-60 78,-73 66,-66 68,-54 77,-55"
    handle = draw(
        Shape(tube("44,8 62,12 72,24 66,34 58,28", 8, 6, 3), GOLD, 2),
        Shape(tube(scroll, 8, 11, 8, 4), GOLD).light("64,-7 82,-28 87,-54", 2.4),
        jewel(76, -57, 5, RED),
        jewel(60, 27, 3.6, GREEN),
        _branch("30,134 58,118 78,92 84,74", 5, 0.85),
    )
    gadroons = "; ".join(f"{x},-14 {x * 0.85},14 {x * 0.2},44" for x in range(-48, 49, 24))
    lobes = "; ".join(f"{x * 0.1},-136 {x * 0.75},-112 {x},-84" for x in range(-46, 47, 23))
    foot = "; ".join(f"{x * 0.1},100 {x * 0.5},126 {x * 1.1},146" for x in range(-40, 41, 20))
    body = draw(
        _both_sides(handle),
        Shape(mirrored("0,32 17,36! 9,50 8,92 14,112 32,128 52,137 56,146! 0,150"), GOLD, 5)
        .slashes(foot, 8, RED)
        .light("-4,84 -7,106 -22,126"),
        Shape(mirrored("0,145 58,140! 63,154! 0,162"), BLUE, 6).light("-54,146 -30,150 -6,151"),
        studs("-52,148.5 0,153.5 52,148.5", 11, 2.4, GOLD.base),
        Shape(mirrored("0,44 17,44 20,48 15,52 0,53"), GOLD),
        Shape(mirrored("0,86 14,86 18,90 14,94 0,95"), GOLD),
        Shape(mirrored("0,56 14,58 24,69 14,81 0,83"), GREEN, 5).slashes(
            "0,54 0,85; -7,55 -14,69 -7,84; 7,55 14,69 7,84", 5, GOLD
        ),
        Shape(mirrored("0,-80 66,-80! 60,-56 60,-22 53,8 32,31 0,40"), GOLD, 9)
        .panel("-70,-90! 70,-90! 70,-24! 0,-14 -70,-24!", RED)
        .slashes(gadroons, 12, GREEN)
        .band("-70,-24 0,-14 70,-24", 10, GOLD)
        .light("-49,-70 -47,-30 -41,2 -26,24", 8),
        studs("-54,-21 0,-14 54,-21", 13, 2.2, WHITE.base),
        _both_sides(
            draw(
                lines(GOLD.base, 2.6, "16,-42 27,-34 40,-38 43,-50 35,-56 29,-50 34,-45"),
                flick(
                    GOLD.base, 4, "42,-38 50,-37 56,-46; 18,-52 22,-61 31,-64; 44,-56 49,-63 56,-64"
                ),
            )
        ),
        Shape(oval(0, -45, 16, 19), GOLD),
        Shape(oval(0, -45, 10, 13), BLUE, 3, 0.9).light("-2,-54 -6,-48 -5,-41"),
        Shape(mirrored("0,-134 10,-132 20,-122 46,-111 61,-86! 0,-80"), RED, 8)
        .slashes(lobes, 11, GOLD)
        .light("-24,-117 -42,-107 -52,-92", 4),
        Shape(mirrored("0,-85 64,-90 71,-84 66,-76 0,-70"), GOLD, 4).light(
            "-64,-85 -35,-83 -5,-82"
        ),
        *(
            jewel(x, -77.5 - x * x / 620, 3.3, (BLUE, GREEN)[x // 18 % 2])
            for x in range(-54, 55, 18)
        ),
        Shape(mirrored("0,-168! 5,-160 10,-151 5,-141! 15,-135 13,-130 0,-128"), GOLD).light(
            "-2,-160 -5,-152 -3,-145", 2.4
        ),
        studs("-9,-133.5 0,-132.5 9,-133.5", 4, 1, DARK_GOLD, 0),
    )
    return place(body, 123, 190)


def _winding(tone: Tone, r: float, pitch: float) -> tuple[str, str]:
    """A ribbon wound twice round an upright, `r` to each side: what is behind, and in front."""

    def run(x: float, y: float, drop: float) -> str:
        return f"{x},{y} {x * 0.6},{y + drop * 0.28} {-x * 0.6},{y + drop * 0.72} {-x},{y + drop}"

    def strip(top: str, colour: Tone, forked: bool = False) -> Shape:
        points = geo.points(top)
        under = [point + 19j for point in reversed(points)]
        fork = [points[-1] * 0.55 + points[-2] * 0.45 + 9.5j] if forked else []
        return Shape(
            f"{through(points[:1])}! {through(points[1:-1])}"
            f" {through([points[-1], *fork, under[0]], corners=True)} {through(under[1:])}!",
            colour,
            4,
        ).light(through(point + 6j for point in points), 4)

    lining = Tone(tone.shade, tone.shade, tone.shade)
    half = pitch / 2
    low = pitch + half
    behind = draw(
        strip(run(r, -half, half), lining),
        strip(run(r, half, half), lining),
        strip(
            f"{r},{-half} {r + 8},{-half - 18} {r + 26},{-half - 28} {r + 48},{-half - 24}",
            tone,
            True,
        ),
        strip(
            f"{r},{low} {r - 16},{low + 10} {-r},{low + 14}"
            f" {-r - 22},{low + 8} {-r - 46},{low + 14}",
            tone,
            True,
        ),
    )
    return behind, draw(strip(run(-r, 0, half), tone), strip(run(-r, pitch, half), tone))


def espadas() -> str:
    """A great sword between laurels, with its belt wound round the blade."""
    behind, front = _winding(RED, 36, 62)
    quillon = draw(
        Shape(
            "0,-12! 20,-8 42,-9 54,-17 58,-28 68,-29 72,-17 63,-2 44,5 20,5 0,9!", GOLD, 3.5
        ).light("16,-4 42,-5 57,-13"),
        Shape(tube("14,4 28,14 40,24 34,33 26,28", 6, 6, 3), GOLD, 2),
        jewel(64, -23, 4, RED),
        studs("24,-1 42,-2 56,-8", 5, 1.2, DARK_GOLD, 0),
    )
    hilt = draw(
        Shape(mirrored("0,0 7,0! 9.5,26 6.5,52! 0,52"), RED, 3.5).band(
            "; ".join(f"-12,{y + 4} 12,{y - 4}" for y in range(20, 50, 9)), 2.6, GOLD
        ),
        _both_sides(quillon),
        Shape(mirrored("0,-27! 9,-17 18,-10 17,4 8,13 0,19!"), GOLD).light("-4,-19 -12,-9 -12,3"),
        jewel(0, -3, 7.5, GREEN),
        Shape(mirrored("0,48 9,49 8,54! 14,62 10,72 4,75! 0,80!"), GOLD),
        jewel(0, 63, 5, RED),
    )
    body = draw(
        _both_sides(_branch("10,268 52,244 80,204 88,160 80,122", 8)),
        place(behind, 0, 104),
        Shape(mirrored("0,18! 11,42 17,86 20,250 20,280! 0,280"), STEEL, 0, 1.8)
        .shadow("0,10! 40,10! 40,290! 0,290!")
        .light("-3,36 -10,90 -12,180 -12,262", 8)
        .seams("0,18 0,280")
        .slashes("0,84 0,200 0,330", 11, BLUE),
        Shape(mirrored("0,226! 7,240 12,243! 21,234! 21,280! 0,280"), GOLD, 4, 1.1),
        jewel(0, 245, 3.4, RED),
        place(front, 0, 104),
        place(hilt, 0, 282),
    )
    return place(body, 123)


def bastos() -> str:
    """A living oak cudgel, still in leaf, with a ribbon round its handle."""
    behind, front = _winding(RED, 32, 56)
    lobes = mirrored(
        "0,-42 4,-39 3.6,-34! 9,-34 10,-29 5.6,-24! 12,-23 12,-17 5,-13! 9,-10 6,-5 0,0!"
    )
    blade = draw(
        Shape(lobes, Tone(GREEN.light, GREEN.base, GREEN.light), 3, 0.9),
        lines(INK, 0.6, "0,6 0,-35; -7,-19 0,-12 7,-19; -6,-29 0,-22 6,-29"),
    )
    acorn = draw(
        lines(INK, 1.4, "0,0 0,-12"),
        Shape(oval(0, -22, 4.6, 7), GOLD, 2, 0.8),
        shape("-5.6,-19! 0,-20 5.6,-19! 3.6,-13.5 -3.6,-13.5", BROWN.base, 0.8),
    )
    sprig = draw(
        Shape(tube("-5,34 0,16 0,0", 6, 3), BROWN, 0, 1),
        place(blade, turn=-40),
        place(blade, turn=40),
        acorn,
    )
    body = draw(
        place(sprig, -56, -44, 1.15, -62),
        place(sprig, 60, -104, 1.05, 42),
        place(sprig, 48, 6, 1.15, 76),
        place(behind, 0, 46, flip=True),
        place(cudgel(332, GREEN, 3.15), 0, 164),
        flick(
            INK,
            1.3,
            "-27,-148 -33,-128 -30,-108; -14,-156 -6,-160 6,-159; -12,-104 -14,-84 -11,-60;"
            "28,-112 27,-94 22,-76; 8,-92 6,-70 8,-42; -9,-24 -10,-6 -7,14; 18,-34 15,-10 12,12",
        ),
        flick(
            CUT_WOOD.base, 3, "-21,-146 -24,-124 -20,-98; 10,-153 22,-149 29,-140; -15,-50 -14,-32"
        ),
        place(front, 0, 46, flip=True),
    )
    return place(body, 123, 189, turn=4)


BY_SUIT = {"o": oros, "c": copas, "e": espadas, "b": bastos}
