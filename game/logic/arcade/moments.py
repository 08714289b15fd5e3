"""The public events that can pay, as amulets and twists see them: from the player's side."""

from enum import Enum, auto
from typing import NamedTuple

from game.logic.guinote.cards import Card, Suit

FREE_TRICKS, TRICKS = 14, 20  # In mano a mano (H4).


class Kind(Enum):
    WON = auto()
    LOST = auto()
    CANTE = auto()
    ULTIMAS = auto()


class Moment(NamedTuple):
    """A cante or the últimas come with the cards of the trick just won."""

    kind: Kind
    tantos: int
    mine: Card
    theirs: Card
    led: bool  # Whether the player led.
    trump: Suit
    number: int  # Of the trick, from 1.
    multiplier: int  # As it stood before.
    start: int  # What the multiplier would fall back to.
    in_a_row: int  # The tricks won in a row before this moment.
    previous: Card | None  # The player's card in the trick before.

    @property
    def arrastre(self) -> bool:
        return self.number > FREE_TRICKS

    @property
    def with_trump(self) -> bool:
        return self.mine.suit == self.trump

    def of_suit(self, suit: Suit) -> int:
        return (self.mine.suit == suit) + (self.theirs.suit == suit)

    def numbered(self, *numbers: int) -> int:
        return (self.mine.number in numbers) + (self.theirs.number in numbers)
