"""The faces of the cards from two to ten."""

from tools.cards.french import card
from tools.cards.kit import place

ACROSS, DOWN = 48, 123

# (column, row) from -1 to 1 in the customary arrangement.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1.0, 1.0)]
_SIX = [*_CORNERS, (-1, 0.0), (1, 0.0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
LAYOUTS: dict[int, list[tuple[int, float]]] = {
    2: [(0, -0.85), (0, 0.85)],
    3: [(0, -0.92), (0, 0), (0, 0.92)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def face(count: int, suit: str) -> str:
    size = 76 if count <= 3 else 60 if count <= 8 else 52
    return "".join(
        place(
            card.sign(suit, 0, 0, size),
            card.MIDDLE_X + column * ACROSS,
            card.MIDDLE_Y + row * DOWN,
            turn=180 if row > 0 else 0,
        )
        for column, row in LAYOUTS[count]
    )
