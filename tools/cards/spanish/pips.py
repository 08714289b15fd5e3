"""The twos to sevens, in their customary layouts."""

from tools.cards.kit import BLUE, GOLD, GREEN, RED, Tone, mirrored, place, upside_down
from tools.cards.spanish.emblems import coin, cudgel, cup, leaf, sword
from tools.cards.spanish.pen import Shape, beads, blot, draw, jewel

# Offsets from the centre of the card, for coins and cups.
LAYOUTS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -82), (0, 82)],
    3: [(-36, -106), (0, 0), (36, 106)],
    4: [(x, y) for y in (-90, 90) for x in (-52, 52)],
    5: [(0, 0)] + [(x, y) for y in (-98, 98) for x in (-52, 52)],
    6: [(x, y) for y in (-103, 0, 103) for x in (-49, 49)],
    7: [(0, -42)] + [(x, y) for y in (-110, 26, 110) for x in (-48, 48)],
}
COIN_SCALES = {2: 1.7, 3: 1.3, 4: 1.2, 5: 1.17, 6: 1.1, 7: 0.97}
CUP_SCALES = {2: 1.52, 3: 1.16, 4: 1.26, 5: 1.14, 6: 0.98, 7: 0.95}
# Cups are too tall for the coins' four rows.
SEVEN_CUPS = [(x, y) for y in (-110, 110) for x in (-42, 42)] + [(-71, 0), (0, 0), (71, 0)]


def _centred(body: str) -> str:
    return place(body, 123, 190)


def _garland() -> str:
    """The ornament that the four of coins carries by custom."""
    spray = draw(
        *(
            place(leaf(), x, y, 0.95, turn)
            for x, y, turn in ((52, 0, 90), (38, 0, 52), (38, 0, 128), (22, 0, 50), (22, 0, 130))
        ),
        Shape("14,-1! 54,-0.6! 54,0.6! 14,1!", GREEN, 0, 0.8),
        beads("37,0 53,0", 2, 2.6, RED.base, 0.7),
    )
    shield = Shape(mirrored("0,-17 18,-19! 19,4 13,18 0,27!"), GOLD)
    for x in (-10.5, -3.5, 3.5, 10.5):
        shield.panel(f"{x - 1.8},-30! {x + 1.8},-30! {x + 1.8},30! {x - 1.8},30!", RED)
    crown = mirrored("0,-35! 4.5,-26! 9,-32! 12,-25.5! 19,-32! 15,-20! 0,-19")
    return draw(spray, place(spray, flip=True), shield, blot(crown, GOLD.base, 1.1))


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
        return pip(-43, 4, 300, 0, 1.55) + pip(43, -4, 300, 180, 1.55, 1)
    if rank == 3:
        return draw(
            pip(0, 0, 304, -22, 1.25),
            pip(0.1, 0, 304, 22, 1.25),
            pip(0, 0, 326, 0, 1.25, 1),
            place(_bow(RED if suit == "e" else BLUE), 123, 200, 1.1),
        )
    if rank in (4, 5):
        x = 46 if rank == 4 else 57
        half = pip(-x, -84, 158, 0, 1.15) + pip(x, -84, 158, 0, 1.15, 1 if rank == 4 else 0)
        return half + upside_down(half) + (pip(0, 0, 176, 0, 1.15, 1) if rank == 5 else "")
    y, length, bulk = (83, 156, 1.05) if rank == 6 else (96, 140, 1)
    half = draw(*(pip(x, -y, length, 0, bulk, int(x == 0)) for x in (-59, 0, 59)))
    return half + upside_down(half) + (pip(0, 0, 180, 90, 0.98, 1) if rank == 7 else "")


def pips(rank: int, suit: str) -> str:
    """The picture on a two to seven."""
    if suit in "eb":
        return _long_pips(rank, suit)
    emblem, scale = (coin(), COIN_SCALES[rank]) if suit == "o" else (cup(), CUP_SCALES[rank])
    spots = SEVEN_CUPS if (rank, suit) == (7, "c") else LAYOUTS[rank]
    ornament = _garland() if (rank, suit) == (4, "o") else ""
    return _centred(ornament + draw(*(place(emblem, x, y, scale) for x, y in spots)))
