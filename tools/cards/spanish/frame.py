"""The stock, the frame whose breaks tell the suit, and the corner numbers."""

from tools.cards import kit, outlines
from tools.cards.kit import HEIGHT, INK, WIDTH

MARGIN = 10
BREAKS = {"o": 0, "c": 1, "e": 2, "b": 3}
GAP = 17


def _half_frame(suit: str) -> str:
    """The left and top edges; the other two are the same, turned round."""
    data = f"M{MARGIN} {HEIGHT - MARGIN}V{MARGIN}"
    breaks = BREAKS[suit]
    dash = (WIDTH - 2 * MARGIN - breaks * GAP) / (breaks + 1)
    data += f"m{GAP} 0".join([f"h{kit.num(dash)}"] * (breaks + 1))
    return (
        f'<path d="{data}" fill="none" stroke="{INK}" stroke-width="2" '
        'stroke-linecap="square" stroke-linejoin="miter"/>'
    )


def card(rank: int, suit: str, picture: str) -> str:
    """A whole card round `picture`."""
    corner = _half_frame(suit) + kit.number(str(rank), MARGIN + 6, MARGIN + 7, 30)
    figure = f'<g fill-rule="nonzero">{outlines.compact(picture)}</g>'
    return kit.document(kit.stock() + figure + corner + kit.upside_down(corner))
