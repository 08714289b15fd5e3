"""What the figures hold. Each stands upright with the place for the hand at the origin."""

from tools.cards import geometry as geo
from tools.cards import kit, pen
from tools.cards.french import card, cloth
from tools.cards.geometry import mirrored
from tools.cards.kit import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    INK,
    RED,
    SILVER,
    STEEL,
    WHITE,
    Tone,
    circle,
    path,
    place,
)
from tools.cards.pen import shape
from tools.cards.shading import solid

_LEGS = ("0,-12 1,-4! -3,1", "1,-4 3,1", "6,-14 8,-4! 12,0", "8,-4 7,1")
_LEAF = "0,0! 0.35,-0.26 0.72,-0.2 1,0! 0.7,0.2 0.33,0.24"


def _shaft(top: float, bottom: float, tone: Tone, half: float = 3) -> str:
    outline = f"{-half},{top}! {half},{top}! {half},{bottom}! {-half},{bottom}!"
    return solid(outline, tone, depth=2.2, width=1.2)


def _knop(y: float, half: float = 6) -> str:
    outline = mirrored(f"0,{y - 4}! 3,{y - 4}! {half},{y} 3,{y + 4}! 0,{y + 4}!")
    return solid(outline, GOLD, depth=2.5, width=1)


def _leaves(*stalks: tuple[complex, float, float]) -> str:
    return "".join(
        shape(geo.moved(_LEAF, at, geo.polar(size, angle)), GREEN.base, 1)
        + pen.brush(
            GREEN.light, 1.3, geo.moved("0.1,0 0.5,-0.02 0.9,0", at, geo.polar(size, angle))
        )
        for at, size, angle in stalks
    )


def sword() -> str:
    blade = mirrored("0,-144! 6.5,-128! 8,-20! 0,-20!")
    guard = mirrored("0,-28! 7,-23 17,-23 22,-29 26,-24 20,-17 8,-16.5 0,-14!")
    return (
        pen.tint(STEEL.light, blade)
        + pen.tint(STEEL.base, "0,-144! 6.5,-128! 8,-20! 0,-20!")
        + pen.brush(STEEL.shade, 2.6, "0,-128 0,-70 0,-18")
        + shape(blade, "none", 1.4)
        + _shaft(-18, 16, RED, 3.6)
        + solid(guard, GOLD, depth=2.5, width=1.2)
        + pen.beads("0,-21", 2.6, RED.base)
        + pen.gem(0, 18, 4, RED, 1.1)
    )


def axe() -> str:
    bit = "3,-116! -6,-118 -14,-128! -22,-113 -23,-97 -15,-80! -7,-93 3,-97!"
    return (
        _shaft(-122, 34, BROWN)
        + solid(bit, STEEL, pen.brush(STEEL.light, 4, "-14,-124 -19,-105 -15,-85"), 3, 1.3)
        + solid("3,-113! 10,-111 19,-103! 10,-102 3,-100!", STEEL, depth=2, width=1.2)
        + solid(mirrored("0,-143! 5,-130 2,-120! 0,-120!"), STEEL, depth=3, width=1.2)
        + _shaft(-120, -93, GOLD, 4)
        + pen.beads("0,-113 0,-106.5 0,-100", 1.2, INK, 0)
        + _knop(-62)
        + _knop(-30)
    )


def sceptre(suit: str, tone: Tone) -> str:
    """A gold rod that ends in the suit's sign."""
    scroll = geo.swell("2,-94 10,-100 15,-97 13,-92", (3, 4, 2.5))
    return (
        _shaft(-104, 22, GOLD, 2.8)
        + pen.lines(GOLD.shade, 1, *(f"-2,{y} 2,{y - 4}" for y in range(-84, -24, 6)))
        + pen.both(shape(scroll, GOLD.base, 0.9))
        + "".join(map(_knop, (-92, -58, -24, 22)))
        + place(path(card.SIGNS[suit], GOLD.base, INK, 3.6), 0, -116, 0.33)
        + card.sign(suit, 0, -116.4, 20, tone.base)
    )


def orb() -> str:
    cross = (
        "-2,-26! -2,-31! -7,-30! -7,-37! -2,-36! -3,-42! 3,-42! 2,-36! 7,-37! 7,-30! 2,-31! 2,-26!"
    )
    globe = "0,-28 14,-14 0,0 -14,-14"
    return (
        shape(cross, GOLD.base, 1)
        + solid(globe, BLUE, depth=5, width=1.3)
        + _shaft(-28, -12, GOLD, 2.2)
        + cloth.studded("-14,-15 0,-12 14,-15", 5, RED.base)
    )


def rose() -> str:
    def petals(radius: float, start: float, fill: str) -> str:
        corners = [geo.polar(radius * 0.74, start + 72 * i) for i in range(5)]
        outline = " ".join(geo.moved("1,0! 1.26,0.41 0.78,1.07", 0, corner) for corner in corners)
        return shape(outline, fill, 1)

    bloom = (
        petals(19, 0, RED.base)
        + petals(15.5, 36, RED.shade)
        + petals(13.5, 36, RED.light)
        + petals(8.5, 5, RED.base)
        + pen.lines(INK, 0.9, "4,2 0,4 -4,0 0,-3.6 2.4,-0.6 0,1")
    )
    return (
        shape(geo.swell("2,22 0,-10 -3,-40 0,-76", (2.6, 3)), GREEN.base, 0.9)
        + _leaves((-1 - 24j, 21, -140), (-3 - 38j, 21, -42), (-2 - 48j, 18, -150), (-82j, 27, -70))
        + place(bloom, 0, -76)
    )


def lily() -> str:
    petal = "0,0! 0.45,-0.19 0.8,-0.12 1,0.06! 0.76,0.16 0.42,0.18"
    flower = "".join(
        solid(geo.moved(petal, 0, geo.polar(21, a)), WHITE, depth=2.5, width=1)
        + pen.lines(GOLD.shade, 0.9, geo.moved("0,0 0.5,0", 0, geo.polar(21, a)))
        for a in (-30, 90, 210, -90, 30, 150)
    )
    bud = solid(mirrored("0,-24! 4.5,-13 0,0!"), WHITE, depth=3, width=1)
    return (
        shape(geo.swell("1,22 0,-20 2,-70 4,-114", (2.6, 2.6)), GREEN.base, 0.9)
        + _leaves((-22j, 24, -128), (-32j, 24, -56), (1 - 46j, 22, -125), (3 - 106j, 15, -135))
        + place(bud, 4, -110, turn=8)
        + place(flower + pen.beads("0,0", 3.2, GOLD.base), 2, -82)
    )


def fan() -> str:
    angles = [-146 + 12.5 * i for i in range(9)]

    def sector(inner: float, outer: float) -> str:
        rim = " ".join(
            f"{geo.word(geo.polar(outer, a), True)} {geo.word(geo.polar(outer + 2.2, a + 6.25))}"
            for a in angles[:-1]
        )
        back = " ".join(geo.word(geo.polar(inner, a), True) for a in angles[::-1])
        return f"{rim} {geo.word(geo.polar(outer, angles[-1]), True)} {back}"

    return (
        shape(sector(2, 52), WHITE.base, 1.3)
        + shape(sector(25, 46), RED.base, 0.8)
        + shape(sector(2, 24), GOLD.base, 0.8)
        + pen.lines(INK, 0.7, *(f"0,0 {geo.word(geo.polar(52, a))}" for a in angles))
        + pen.tint(
            GOLD.light,
            *(
                geo.moved(cloth.LOZENGE, geo.polar(38, a + 6.25), geo.polar(4.6, a + 6.25))
                for a in angles[:-1]
            ),
        )
    )


def halberd() -> str:
    bit = "-3,-108! -11,-109 -20,-117! -17,-102 -21,-86! -11,-94 -3,-95!"
    tassel = mirrored("0,-88! 4,-88! 7,-76 8,-66! 0,-64")
    return (
        _shaft(-110, 36, BROWN)
        + solid(tassel, RED, pen.lines(RED.shade, 1, "-2,-84 -4,-67", "2,-84 3,-66"), 2, 1)
        + solid(bit, STEEL, depth=3, width=1.2)
        + solid("3,-106! 11,-105 19,-95! 10,-98 3,-97!", STEEL, depth=2, width=1.2)
        + solid(mirrored("0,-144! 6,-122 3,-112! 3,-90! 0,-90!"), STEEL, depth=4, width=1.2)
        + _knop(-89, 5.5)
    )


def pennant() -> str:
    flag = "-3,-118! 8,-122 20,-117 31,-120! 22,-108! 32,-98! 20,-95 8,-99 -3,-95!"
    return (
        solid(flag, RED, card.sign("d", 11, -109, 15, GOLD.light), 3, 1.2)
        + _shaft(-124, 38, GOLD)
        + pen.tint(
            BLUE.base,
            *(f"-2.5,{y}! 2.5,{y - 4}! 2.5,{y + 1}! -2.5,{y + 5}!" for y in range(-112, 30, 11)),
        )
        + solid(mirrored("0,-145! 5.5,-131 2,-123! 0,-123!"), STEEL, depth=3, width=1.2)
    )


def scroll() -> str:
    """A rolled proclamation with its seal."""
    roll = "-6,-46! 6,-46! 6,20! -6,20!"
    return (
        solid(roll, WHITE, pen.lines(INK, 0.7, "-2,-46 -3,-10 -1,20"), 4, 1.2)
        + shape("-6,-46 0,-49 6,-46 0,-43", WHITE.shade, 1)
        + shape("-6,-32! 6,-32! 6,-27! -6,-27!", RED.base, 0.8)
        + shape("6,-29! 16,-17! 12,-17! 11,-13!", RED.base, 0.8)
        + pen.gem(6, -29, 3, RED)
    )


def lute() -> str:
    """Held by the neck, with the belly below."""
    belly = mirrored("0,18! 6,20 15,38 27,62 23,84 0,94")
    return (
        solid(belly, GOLD, shape(geo.moved(belly, 8.5j, 0.86), "none", 0.8, BROWN.base), 4)
        + circle(0, 52, 9, RED.shade, INK, 0.9)
        + pen.tint(GOLD.light, geo.moved(geo.star(8, 8, 3.5), 52j))
        + pen.beads("-8,-49 8,-46 -8,-42 8,-39 -8,-35", 2.3, WHITE.base)
        + _shaft(-30, 30, kit.SABLE, 4.2)
        + solid(mirrored("0,-57! 3,-53! 7,-54! 5,-29! 0,-29!"), BROWN, depth=2.5, width=1.2)
        + pen.lines(GOLD.base, 0.7, *(f"-4,{y} 4,{y}" for y in range(-23, 30, 7)))
        + shape("-10,74! 10,74! 10,78! -10,78!", BROWN.shade, 0.8)
        + pen.lines(WHITE.base, 0.5, "-2.4,-30 -4,75", "0,-30 0,75", "2.4,-30 4,75")
    )


def falcon() -> str:
    """Perched at the origin and looking right."""
    body = "-3,-58 6,-61 13,-57 14,-49 16,-36 12,-20 4,-10 -6,-10 -13,-24 -11,-42 -6,-50"
    wing = "-5,-46 4,-40 4,-26 -5,-13 -23,-3! -18,-18 -14,-36"
    bars = [
        f"{x},{y} {x + 1.5},{y + 1.6} {x + 3},{y}"
        for x, y in ((7, -40), (10, -35), (6, -31), (9, -26), (4, -21))
    ]
    return (
        solid(
            "-13,-18! -4,-10! -21,10! -27,8 -29,2!",
            BROWN,
            pen.lines(INK, 0.7, "-10,-10 -25,7"),
            3,
            1.1,
        )
        + pen.lines(INK, 4, *_LEGS)
        + pen.lines(GOLD.base, 2.2, *_LEGS)
        + solid(body, WHITE, pen.lines(BROWN.shade, 0.9, *bars), 3, 1.3)
        + pen.tint(BROWN.shade, "-8,-46! -3,-57.5 6,-60.5 13,-56! 9,-52! 8,-45! 4,-50 -1,-47")
        + solid(wing, BROWN, cloth.scales(GOLD.light, 6)(geo.trace(wing)), 3, 1.2)
        + shape("12,-57! 17,-55 18,-49! 15,-51.5 12,-51!", GOLD.base, 0.9)
        + circle(7.5, -55, 2.3, GOLD.light)
        + circle(7.8, -55, 1.3, INK)
    )


def shield(tone: Tone) -> str:
    outline = mirrored("0,-30! 13,-25 27,-27! 28,2 18,26 0,42!")
    return (
        solid(outline, SILVER, depth=3)
        + solid(geo.moved(outline, 0.5j, 0.82), tone, depth=4, width=0.8)
        + place(path(card.SIGNS["s"], GOLD.base, INK, 3), 0, -1, 0.3)
    )
