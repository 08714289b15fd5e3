"""Hats, helmets and crowns, drawn to sit on the heads in `faces`."""

import math

from tools.cards.geometry import mirrored, spaced, through, tube
from tools.cards.kit import BLUE, GOLD, GREEN, INK, RED, STEEL, WHITE, Tone, place
from tools.cards.pen import dots, jewel, lines, studs
from tools.cards.shading import Shape, draw


def plume(spine: str, width: float, tone: Tone) -> str:
    """An ostrich feather along `spine`: its barbs sweep towards the tip in soft tufts."""
    marks = spaced(spine, 14)

    def edge(i: int, side: float) -> complex:
        point, heading = marks[i]
        along = math.pow(i / 13.4, 1.6)
        return point + heading * 1j * side * width / 2 * math.sqrt(4 * along * (1 - along))

    def vane(side: int) -> list[str]:
        words = [through([edge(2, side)])]
        for i in (4, 7, 10):
            words.append(through([edge(i, side * 1.05)]))
            words.append(through([edge(i + 2, side * 1.2), edge(i + 1, side * 0.75)], True))
        return " ".join(words).split()

    barbs = (
        through([marks[i - 2][0], edge(i - 1, side * 0.45), edge(i, side * 0.8)])
        for i in (5, 8, 11)
        for side in (-1, 1)
    )
    root, (end, heading) = through([marks[0][0]], True), marks[-1]
    tip = [through([edge(13, -1.5)]), through([end + heading * 4], True), through([edge(13, 1)])]
    outline = " ".join([root, *vane(-1), *tip, *vane(1)[::-1]])
    return draw(Shape(outline, tone, 2.4, 0.8), lines(INK, 0.5, f"{spine}; {';'.join(barbs)}"))


def beret(tone: Tone, feather: Tone) -> str:
    """A soft, wide cap with a feather."""
    return draw(
        plume("6,-24 20,-38 38,-34 45,-14", 14, feather),
        Shape("-16,-14! -25,-19 -21,-29 -3,-34 17,-30 28,-18 27,-9 19,-7!", tone)
        .light("-20,-23 -12,-29 2,-31")
        .creases("-10,-18 -14,-24; 2,-18 2,-27; 13,-14 19,-22", 2),
        Shape(tube("-17,-11 1,-12.6 20,-6.6", 6.4), GOLD, 2, 1.1),
        jewel(10, -13.6, 3.2, BLUE),
    )


def bonnet(tone: Tone, brim: Tone) -> str:
    """A tall cap with a notched, turned-up brim."""
    return draw(
        plume("10,-22 22,-38 36,-40 44,-28", 11, WHITE),
        Shape("-14,-16! -14,-30 -6,-38 8,-37 17,-27 19,-10!", tone).light("-10,-22 -9,-30 -2,-35"),
        Shape(
            "-16,-10! -21,-22! -11,-23 -3,-22! -1,-16! 2,-22! 13,-20 25,-15! 20,-4! 3,-10",
            brim,
            2.4,
        ).band("-18,-11 3,-11.4 22,-4.6", 4, GOLD),
    )


def morion(feather: Tone) -> str:
    """A crested steel helmet with a boat-shaped brim."""
    return draw(
        plume("14,-22 26,-38 42,-34 46,-14", 14, feather),
        Shape("-12,-24! -9,-36 3,-41 15,-35 18,-20!", GOLD, 2.4, 1.1),
        Shape("-16,-10! -14,-24 2,-33 16,-25 20,-8!", STEEL, 4).light("-11,-16 -8,-24 0,-29"),
        Shape("-30,-23! -18,-16 2,-14 21,-13 34,-19! 24,-7 2,-8.6 -19,-10.6", STEEL, 2, 1.2),
        studs("-11,-18 2,-17 15,-16.6", 5, 1.3, GOLD.base),
    )


def hunting_cap(tone: Tone, feather: Tone) -> str:
    """A forester's cap, with its peak forward and its brim turned up behind."""
    return draw(
        Shape("-17,-13! -9,-28 4,-36 15,-37! 17,-26 21,-8!", tone).light("-10,-20 -3,-29 8,-34"),
        plume("4,-16 16,-32 32,-41 46,-41", 9, feather),
        Shape("-31,-9! -12,-16 8,-21 25,-23! 24,-12 20,-4! 2,-9.6", GOLD, 2.4, 1.2).creases(
            "-12,-12.6 6,-15 20,-16", 1.6
        ),
    )


def wide_hat(tone: Tone, feather: Tone) -> str:
    """A cavalier's hat."""
    return draw(
        Shape("-15,-16! -13,-32 0,-37 14,-33 18,-13!", tone).band("-17,-21 2,-22 20,-18", 5, GOLD),
        plume("-6,-22 8,-38 30,-38 44,-20", 15, feather),
        Shape("-33,-12! -20,-18 2,-18 22,-14 36,-4! 20,-5 2,-10.6 -18,-9.6", tone, 2).light(
            "-26,-13 -12,-15.6 6,-15", 2
        ),
        jewel(-6, -22, 2.8, RED),
    )


def sallet(feather: Tone) -> str:
    """An open helmet with its visor raised."""
    return draw(
        plume("8,-24 24,-26 35,-12 37,10", 15, feather),
        Shape(
            "-16,-9! -14,-23 1,-31 17,-23 22,-6 23,8 31,18! 18,19 10,12! 11,0 8,-9!", STEEL, 4
        ).band("32,18 18,18 10.6,11; 11,13 12,0 9,-10", 3.4, GOLD),
        Shape("-12,-24! -6,-34 6,-35 18,-26! 12,-25 2,-30", GOLD, 1.6, 0.9),
        Shape("-26,-15! -15,-24 -2,-24 15,-11! 11,-6! -4,-10.6 -16,-9.6", STEEL, 2, 1.1)
        .light("-20,-16 -10,-21 2,-18")
        .creases("-14,-19 -14,-13; -9,-19 -9,-13; -4,-19 -4,-13", 0),
        jewel(12, -9.6, 2.8, GOLD),
    )


def turban_cap(tone: Tone, roll: Tone) -> str:
    """A padded roll with a cloth that flies behind."""
    twists = "; ".join(f"{x - 4},-4 {x + 4},-28" for x in (-13, -1, 11))
    return draw(
        Shape("-12,-20! -8,-32 8,-35 24,-28 36,-16 46,-12! 39,-8! 42,0! 28,-4 18,-12!", tone)
        .light("-5,-28 8,-31 22,-25")
        .creases("8,-26 22,-19 34,-9", 2.4),
        Shape("-19,-10 -20,-19 -2,-24 18,-19 24,-9 19,-4 0,-11", roll).band(twists, 4.6, WHITE),
    )


def _circlet(stones: tuple[Tone, Tone]) -> str:
    return draw(
        Shape(mirrored("0,-19 19.6,-17! 18.6,-8! 0,-10.6"), GOLD, 2.4, 1.2),
        *(
            jewel(x, -14.8 + x * x / 170, 2.3, stones[i % 2])
            for i, x in enumerate(range(-14, 15, 7))
        ),
    )


def _worn(*layers: Shape | str) -> str:
    return place(draw(*layers), 1.6, 0, turn=4)


def _lining(tone: Tone) -> Shape:
    return Shape(mirrored("0,-35 13,-32 19,-24 17,-14! 0,-14"), tone, 3, 1)


def fleuron_crown() -> str:
    """An open crown of trefoils."""
    leaves = mirrored(
        "0,-43! 3.8,-38 2.2,-34! 6.6,-34.6 7,-30.4 3,-29! 6,-24 10,-24 12.4,-32! 14.6,-24"
        " 18,-24 20,-28! 17.6,-32 21.6,-33! 23,-37 27,-40! 27.6,-33 24,-26 19.6,-16! 0,-16"
    )
    return _worn(
        _lining(RED),
        Shape(leaves, GOLD, 2, 1.1).light("0,-40 -1,-30 -2,-21; -25,-35 -21,-26 -17,-20", 2),
        dots([-12.4 - 33j, 12.4 - 33j], 2.2, WHITE.base, 0.7),
        _circlet((RED, GREEN)),
    )


def arched_crown() -> str:
    """A closed crown under an orb."""
    arches = ("-17,-17 -23,-28 -15,-36 0,-35", "17,-17 23,-28 15,-36 0,-35")
    return _worn(
        _lining(BLUE),
        *(draw(Shape(tube(a, 5), GOLD, 1.4, 1), studs(a, 7, 1.2, WHITE.base)) for a in arches),
        Shape(
            mirrored("0,-37 2.6,-37! 2.6,-26! 5,-21! 9,-25! 13,-20! 21,-25! 19,-16! 0,-16"),
            GOLD,
            1.4,
            1,
        ),
        lines(INK, 3, "0,-46 0,-41; -2.6,-44 2.6,-44"),
        lines(GOLD.base, 1.4, "0,-46 0,-41; -2.6,-44 2.6,-44"),
        jewel(0, -38.6, 3.4, GOLD),
        _circlet((GREEN, RED)),
    )


def pointed_crown() -> str:
    """A crown of rays tipped with pearls."""
    rays = mirrored("0,-41! 5.6,-24! 13,-39! 15.6,-23! 26,-36! 19.6,-16! 0,-16")
    return _worn(
        Shape(rays, GOLD, 2.4, 1.1).light("0,-37 -1,-20; -12.6,-35 -11,-20", 2.4),
        dots([-41j, 13 - 39j, -13 - 39j, 26 - 36j, -26 - 36j], 2.4, WHITE.base, 0.8),
        _circlet((BLUE, RED)),
    )


def leaf_crown() -> str:
    """A crown of broad leaves round a velvet cap."""
    leaves = mirrored(
        "0,-39! 5.6,-32 4.6,-26 8,-22! 10,-30 15,-37! 17.6,-29 17,-22! 21,-28 28,-32! 25,-23"
        " 19.6,-16! 0,-16"
    )
    return _worn(
        Shape(mirrored("0,-44 11,-40 18,-28 17,-14! 0,-14"), GREEN, 3, 1.1),
        Shape(leaves, GOLD, 2, 1.1).creases("0,-34 0,-20; 14,-32 12,-20; -14,-32 -12,-20", 1.6),
        _circlet((RED, BLUE)),
    )
