"""A medal for each feat, and the owl who stands for the expert."""

from tools.cards import geometry as geo
from tools.cards import kit, outlines
from tools.cards.geometry import mirrored, oval
from tools.cards.kit import BLUE, GOLD, GREEN, INK, IVORY, RED, WHITE, Tone, place
from tools.cards.pen import beads, both, brush, dots, lines, shape, tint
from tools.cast.marks import cord, dye, put
from tools.things import fiesta, household, living
from tools.things.marks import CREAM, OAK, STRAW, WALNUT, ball, blade, box, rod, solid

# The enamels: for cantes, for tricks, for wins, and for keeping at it.
_SONG, _TRICK, _WIN, _HABIT = map(dye, ("#8A4A9C", "#2E8A58", "#3474BC", "#D8642C"))


def _figures(text: str, x: float, y: float, height: float, colour: str = INK) -> str:
    return kit.number(text, x - kit.number_width(text, height) / 2, y - height / 2, height, colour)


def _medal(enamel: Tone, motif: str, figures: str = "") -> str:
    rim = solid(geo.scalloped(oval(0, 0, 88), 24, 5), GOLD, depth=7)
    face = shape(oval(0, 0, 75), enamel.shade, 3) + tint(enamel.base, oval(-3, -3, 69))
    if not figures:
        return rim + face + motif
    half = kit.number_width(figures, 36) / 2 + 14
    ribbon = f"{-half - 18},44! {half + 18},44! {half + 6},68! {half + 18},92! {-half - 18},92! "
    band = solid(f"{ribbon}{-half - 6},68!", RED, depth=4) + _figures(figures, 0, 68, 36, IVORY)
    return rim + face + place(motif, 0, -12, 0.88) + band


def _card(x: float, y: float, number: str, turn: float = 0, scale: float = 1) -> str:
    face = _figures(number, 0, -16, 36) + ball(0, 24, 13, GOLD) if number else ""
    body = solid(box(-30, -46, 30, 46), WHITE if number else RED, face, depth=3)
    back = "" if number else shape(box(-22, -38, 22, 38), "none", 2.4, IVORY)
    return place(body + back, x, y, scale, turn)


def _note(x: float, y: float, scale: float = 1) -> str:
    quaver = "-28,34 -20,20 2,20! 2,-48! 10,-48! 18,-30 34,-16 30,6! 24,-12 10,-20! 10,30 -12,46"
    return place(solid(quaver, Tone(IVORY, CREAM.shade, ""), depth=4), x, y, scale)


def _struck(drawing: str) -> str:
    return drawing + cord(RED.base, 11, "-48,-48 48,48", edge=2.2)


def _small(thing: str) -> str:
    return place(thing, scale=0.72)


def owl() -> str:
    body = mirrored("0,-58 30,-62! 62,-86! 62,-44 70,10 56,62 0,84")
    feathers = (
        f"{x - 9},{y} {x},{y + 8} {x + 9},{y}"
        for x, y in ((-20, 30), (0, 32), (20, 30), (-10, 50), (10, 50))
    )
    eye = shape(oval(29, -18, 28), CREAM.light, 2) + shape(oval(29, -18, 22), "none", 5, GOLD.shade)
    return (
        solid(body, OAK, tint(CREAM.base, oval(0, 42, 38, 36)), lines(OAK.shade, 3, *feathers))
        + both(solid("66,-4! 78,34 54,74! 44,36", WALNUT, depth=5))
        + both(eye + dots([26 - 16j], 10, INK) + dots([23 - 20j], 3, WHITE.base))
        + both(
            brush(WALNUT.shade, 8, "4,-40 30,-50 58,-52")
            + dots([14 + 84j, 26 + 82j], 6, GOLD.base, 3)
        )
        + shape("-9,-4! 9,-4! 0,20!", GOLD.base, 2.4)
    )


def _crown() -> str:
    points = "-48,36! -60,-26! -28,2! 0,-44! 28,2! 60,-26! 48,36! 0,42"
    jewels = beads("-28,24 0,27 28,24", 7, RED.base, 2)
    return solid(points, GOLD, jewels) + beads("-60,-28 0,-46 60,-28", 8, WHITE.base, 3)


def _cape() -> str:
    cloth = mirrored("0,-42 20,-46! 44,-14 62,40! 40,52! 20,44! 0,54!")
    lining = shape("0,-36! 24,46! 0,54! -24,46!", GOLD.base, 2.4)
    folds = both(brush(RED.shade, 5, "18,-30 32,8 40,46"))
    collar = both(solid("0,-38! 8,-60! 32,-56! 22,-34!", RED, depth=3))
    return solid(cloth, RED, folds, lining) + collar + ball(0, -37, 7, GOLD)


def _rake() -> str:
    teeth = (f"{x},20 {x},52" for x in range(-40, 41, 16))
    return place(
        rod(OAK, 9, "0,-68 0,18") + rod(STRAW, 7, *teeth) + rod(OAK, 12, "-46,20 46,20"), turn=28
    )


def _calendar() -> str:
    page = solid(box(-44, -44, 44, 50), WHITE, shape(box(-44, -44, 44, -20), RED.base, 2), depth=4)
    return page + _figures("7", 0, 15, 50) + both(rod(GOLD, 6, "22,-54 22,-36"))


def _laurel() -> str:
    leaves = (
        blade(GREEN._replace(base=GREEN.light), geo.polar(50, a), a - 76, 34, 9)
        for a in (0, 26, 52, 78)
    )
    return both("".join(leaves)) + _figures("1", 3, -3, 78) + _figures("1", 0, -6, 78, GOLD.light)


def badges() -> dict[str, str]:
    bean = solid("-24,2 -14,-15 14,-15 24,2 16,15 0,10 -16,15", CREAM, depth=6)
    beans = (put(bean, geo.dial(62, 27 * i) + 50j, 1, 90 + 20 * i) for i in range(-2, 3))
    coins = "".join(place(household.duro(), x, y, 0.42) for x, y in ((0, -26), (-28, 20), (28, 22)))
    swap = cord(GOLD.light, 6, "-30,-44 0,-60 30,-44;14,-42 30,-44! 28,-60", edge=2)
    return {
        "forty": _medal(_SONG, _card(-22, 0, "10", -12) + _card(24, 0, "12", 12), "40"),
        "forty_with_pinta": _medal(_SONG, _card(20, 4, "12", 90) + _card(-26, 0, ""), "40"),
        "sixty": _medal(_SONG, _small(fiesta.bandurria()), "60"),
        "three_cantes": _medal(
            _SONG, _note(-42, 12, 0.7) + _note(-2, -10, 0.8) + _note(38, 14, 0.7)
        ),
        "no_cantes": _medal(_SONG, _struck(_note(0, 0, 1.2))),
        "against_the_forty": _medal(_SONG, _small(household.paraguas()), "40"),
        "seven_for_as": _medal(
            _TRICK, _card(-27, 12, "7", -8, 0.84) + _card(27, 12, "1", 8, 0.84) + swap
        ),
        "caught_the_tres": _medal(
            _TRICK, _card(-30, 8, "3", -14, 0.9) + place(living.gato(), 26, 0, 0.64)
        ),
        "rich_trick": _medal(_TRICK, coins),
        "all_eight": _medal(
            _TRICK, _card(-36, 6, "1", -20) + _card(0, -4, "3") + _card(38, 6, "1", 20), "8"
        ),
        "capote": _medal(_TRICK, _cape()),
        "whole_arrastre": _medal(_TRICK, _rake()),
        "ultimas_with_a_two": _medal(_TRICK, _card(0, 0, "2", 8, 1.2)),
        "hundred_and_seventy": _medal(_TRICK, _small(fiesta.cohete()), "170"),
        "first_win": _medal(_WIN, _laurel()),
        "just_enough": _medal(_WIN, place(household.dedal(), scale=0.64), "101"),
        "by_ultimas": _medal(_WIN, _small(household.reloj()), "10"),
        "from_under_thirty": _medal(_WIN, _small(household.escalera())),
        "from_the_brink": _medal(_WIN, place(household.candil(), 2, -4, 0.68)),
        "without_trumps": _medal(
            _WIN, _struck(ball(0, 0, 44, GOLD) + shape(geo.star(8, 30, 14), RED.light, 2))
        ),
        "five_in_a_row": _medal(_HABIT, "".join(beans), "5"),
        "beat_the_best": _medal(_HABIT, _crown()),
        "beat_expert": _medal(_HABIT, _small(owl())),
        "week": _medal(_HABIT, _calendar()),
    }


def expert() -> str:
    """In a round frame, as the players' faces are."""
    return shape(oval(0, 0, 96), BLUE.base, 6, GOLD.base) + place(owl(), 0, 4, 0.86)


def rope() -> str:
    """The duel's, as a whole document."""
    lays = (f"{x},20 {x + 7},12 {x + 12},4" for x in range(10, 980, 13))
    body = cord(STRAW.base, 17, "12,12 988,12", edge=2) + lines(STRAW.shade, 3, *lays)
    return kit.document(outlines.compact(body), 1000, 24)
