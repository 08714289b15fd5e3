"""The Spanish 40: order and values (G2-G4)."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    OROS = "o"
    COPAS = "c"
    ESPADAS = "e"
    BASTOS = "b"


AS, TRES, SEVEN, SOTA, CABALLO, REY = 1, 3, 7, 10, 11, 12
WEAKEST_FIRST = (2, 4, 5, 6, SEVEN, CABALLO, SOTA, REY, TRES, AS)
_STRENGTH = {number: place for place, number in enumerate(WEAKEST_FIRST)}
_POINTS = {AS: 11, TRES: 10, REY: 4, SOTA: 3, CABALLO: 2}


class Card(NamedTuple):
    number: int
    suit: Suit

    @property
    def strength(self) -> int:
        return _STRENGTH[self.number]

    @property
    def points(self) -> int:
        return _POINTS.get(self.number, 0)

    def beats(self, best: "Card", trump: Suit) -> bool:
        """Whether this card takes a trick that `best` was winning (G9)."""
        if self.suit == best.suit:
            return self.strength > best.strength
        return self.suit == trump

    def __str__(self) -> str:
        return f"{self.number}{self.suit}"


Hand = tuple[Card, ...]

DECK = tuple(Card(number, suit) for suit in Suit for number in sorted(WEAKEST_FIRST))
CARDS_BY_NAME = {str(card): card for card in DECK}
_PLACE_IN_HAND = {card: (list(Suit).index(card.suit), -card.strength) for card in DECK}


def sorted_hand(cards: Iterable[Card], trump: Suit) -> list[Card]:
    """Trumps on the left, and the strongest first in each suit."""
    return sorted(cards, key=lambda card: (card.suit != trump, _PLACE_IN_HAND[card]))
