"""What each regular changes in the score as the host of a place (V10)."""

from collections.abc import Callable
from typing import NamedTuple

from game.logic.arcade.moments import Kind, Moment
from game.logic.guinote.cards import REY, SOTA, Suit

WHOLE = 100  # Shares are in percent.


class Twist(NamedTuple):
    target: int = WHOLE  # The share of the table's usual target that is asked for.
    share: Callable[[Moment], int] = lambda moment: WHOLE  # Of each payment, that is really paid.
    raises: Callable[[Moment], bool] = lambda moment: True  # Whether a trick won takes its step.
    ceiling: int | None = None  # Of the multiplier.
    counts_tantos: bool = True  # Those of tricks.
    toll: int = 0  # The share of the total that each lost trick takes.
    sleeping: int = 0  # How many amulets do nothing, from the first.


def _void(tricks: Callable[[Moment], object], others: int = WHOLE) -> Callable[[Moment], int]:
    """Only tricks won are affected."""
    return lambda m: WHOLE if m.kind is not Kind.WON else 0 if tricks(m) else others


NO_TWIST = Twist()
TWISTS = {
    "nico": Twist(90, share=lambda m: 0 if m.arrastre else WHOLE),
    "amparo": Twist(75, sleeping=1),
    "blas": Twist(90, share=_void(lambda m: not m.tantos)),
    "lucia": Twist(80, ceiling=3),
    "vicent": Twist(80, share=_void(lambda m: m.with_trump)),
    "maite": Twist(85, counts_tantos=False),
    "fermin": Twist(85, raises=lambda m: m.with_trump),
    "roser": Twist(100, share=_void(lambda m: m.numbered(REY, SOTA), 200)),
    "samir": Twist(90, share=_void(lambda m: m.of_suit(Suit.COPAS), 200)),
    "pilar": Twist(75, toll=5),
    "eusebio": Twist(100, share=lambda m: 300 if m.arrastre else 50),
    "remedios": Twist(75, share=_void(lambda m: not m.in_a_row, 200)),
}
