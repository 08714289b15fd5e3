"""What each regular changes in the score as the host of a place (V10)."""

from collections.abc import Callable
from typing import NamedTuple

from game.logic.arcade.moments import Kind, Moment
from game.logic.guinote.cards import REY, SOTA, Suit


class Twist(NamedTuple):
    target: int = 100  # The share of the usual target that the table asks for, in percent.
    voids: Callable[[Moment], bool] = lambda moment: False  # Whether this pays nothing.
    raises: Callable[[Moment], bool] = lambda moment: True  # Whether a trick won takes its step.
    ceiling: int | None = None  # Of the multiplier.
    counts_tantos: bool = True  # Those of tricks.
    toll: int = 0  # What each trick lost takes off the total, in percent.
    sleeping: int = 0  # How many amulets do nothing, from the left.


def _tricks(voided: Callable[[Moment], object]) -> Callable[[Moment], bool]:
    return lambda moment: moment.kind is Kind.WON and bool(voided(moment))


NO_TWIST = Twist()
TWISTS = {
    "nico": Twist(60, voids=lambda m: m.arrastre),
    "amparo": Twist(75, sleeping=1),
    "blas": Twist(85, voids=_tricks(lambda m: not m.tantos)),
    "lucia": Twist(75, ceiling=3),
    "vicent": Twist(60, voids=_tricks(lambda m: m.with_trump)),
    "maite": Twist(70, counts_tantos=False),
    "fermin": Twist(70, raises=lambda m: m.with_trump),
    "roser": Twist(65, voids=_tricks(lambda m: m.numbered(REY, SOTA))),
    "samir": Twist(65, voids=_tricks(lambda m: m.of_suit(Suit.COPAS))),
    "pilar": Twist(65, toll=10),
    "eusebio": Twist(35, voids=lambda m: not m.arrastre),
    "remedios": Twist(70, voids=_tricks(lambda m: not m.in_a_row)),
}
