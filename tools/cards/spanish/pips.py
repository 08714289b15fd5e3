"""The twos to sevens, in their customary layouts."""

from tools.cards.geometry import mirrored
from tools.cards.kit import BLUE, GOLD, GREEN, RED, Tone, place, upside_down
from tools.cards.pen import jewel, shape, studs
from tools.cards.shading import Shape, draw
from tools.cards.spanish.emblems import coin, cudgel, cup, leaf, sword


def _grid(across: float, *rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (-across, across)]


# By rank: the emblem's scale, and its offsets from the centre of the card.
COINS: dict[int, tuple[float, list[tuple[float, float]]]] = {
    2: (1.75, [(0, -82), (0, 82)]),
    3: (1.3, [(40, -108), (0, 0), (-40, 108)]),
    4: (1.2, _grid(53, -92, 92)),
    5: (1.16, [(0, 0), *_grid(53, -94, 94)]),
    6: (1.12, _grid(50, -99, 0, 99)),
    7: (0.97, [(0, -45), *_grid(50, -110, 22, 108)]),
}
CUPS: dict[int, tuple[float, list[tuple[float, float]]]] = {
    2: (1.56, [(0, -83), (0, 85)]),
    3: (1.24, [(60, -104), (0, 0), (-60, 106)]),
    4: (1.3, _grid(49, -84, 76)),
    5: (1.1, [(0, -10), *_grid(65, -88, 82)]),
    6: (1.02, _grid(44, -109, 0, 109)),
    7: (1, [(0, 0), *_grid(72, 0), *_grid(42, -111, 111)]),
}


def _garland() -> str:
    """The ornament that the four of coins carries by custom."""
    spray = draw(
        *(
            place(leaf(), x, y, 0.95, turn)
            for x, y, turn in ((52, 0, 90), (38, 0, 52), (38, 0, 128), (22, 0, 50), (22, 0, 130))
        ),
        Shape("14,-1! 54,-0.6! 54,0.6! 14,1!", GREEN, 0, 0.8),
        studs("37,0 53,0", 2, 2.6, RED.base, 0.7),
    )
    shield = Shape(mirrored("0,-17 18,-19! 19,4 13,18 0,27!"), GOLD)
    for x in (-10.5, -3.5, 3.5, 10.5):
        shield.panel(f"{x - 1.8},-30! {x + 1.8},-30! {x + 1.8},30! {x - 1.8},30!", RED)
    crown = mirrored("0,-35! 4.5,-26! 9,-32! 12,-25.5! 19,-32! 15,-20! 0,-19")
    return draw(spray, place(spray, flip=True), shield, shape(crown, GOLD.base, 1.1))


def _bow(tone: Tone) -> str:
    """The ribbon that binds the threes."""
    side = draw(
        Shape("3,2! 20,10 34,26 52,33! 44,37! 47,46! 28,35 15,18 0,8!", tone).creases(
            "10,10 22,20 32,31", 2
        ),
        Shape("3,-3! 18,-17 36,-21 44,-11 38,2 20,6 3,4!", tone)
        .light("14,-10 26,-17 37,-15")
        .creases("6,0 20,-5 34,-6", 5),
    )
    return draw(side, place(side, flip=True), jewel(0, 0, 8, tone))


def _long_pips(rank: int, suit: str) -> str:
    """Swords and cudgels, which stand in rows."""

    def pip(x: float, y: float, length: float, turn: float, bulk: float, shade: int = 0) -> str:
        if suit == "e":
            body = place(sword(length / bulk - 22), 0, length / 2 - 22 * bulk, bulk)
        else:
            wood = (GREEN, RED)[shade]
            body = place(cudgel(length, wood, bulk * 1.18), 0, length / 2, flip=x > 0)
        return place(body, 123 + x, 190 + y, turn=turn)

    if rank == 2:
        return pip(-43, 4, 300, 0, 1.6) + pip(43, -4, 300, 180, 1.6, 1)
    if rank == 3:
        return draw(
            pip(0, 0, 316, -27, 1.25),
            pip(0.1, 0, 316, 27, 1.25),
            pip(0, 0, 334, 0, 1.25, 1),
            place(_bow(RED if suit == "e" else BLUE), 123, 196, 1.05),
        )
    # A clear gap between the rows keeps two short pips from reading as one long one.
    if rank in (4, 5):
        x, bulk = (44, 1.3) if rank == 4 else (56, 1.14)
        half = pip(-x, -88, 152, 0, bulk) + pip(x, -88, 152, 0, bulk, int(rank == 4))
        middle = pip(0, -24 if suit == "e" else 0, 190, 0, bulk, 1) if rank == 5 else ""
        return half + upside_down(half) + middle
    y, length, bulk = (87, 148, 1.05) if rank == 6 else (97, 136, 1)
    top, bottom = (
        draw(*(pip(x, -y, length, 0, bulk, int((x == 0) != swap)) for x in (-57, 0, 57)))
        for swap in (False, rank == 6)
    )
    return top + upside_down(bottom) + (pip(0, 0, 176, 90, 0.98, 1) if rank == 7 else "")


def pips(rank: int, suit: str) -> str:
    """The picture on a two to seven."""
    if suit in "eb":
        return _long_pips(rank, suit)
    emblem, (scale, spots) = (coin(), COINS[rank]) if suit == "o" else (cup(), CUPS[rank])
    ornament = place(_garland(), 0, 3, 1.1) if (rank, suit) == (4, "o") else ""
    return place(ornament + draw(*(place(emblem, x, y, scale) for x, y in spots)), 123, 190)
