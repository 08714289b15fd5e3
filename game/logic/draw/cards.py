"""The French deck, and which of its cards are in play (D1, D10-D14)."""

from typing import NamedTuple

SUITS = "shdc"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
COURTS = ("J", "Q", "K")
JOKER = "joker"


class Card(NamedTuple):
    rank: str
    suit: str  # For a joker, its colour.

    @property
    def red(self) -> bool:
        return self.suit in ("h", "d", "red")

    @property
    def court(self) -> bool:
        return self.rank in COURTS

    def value(self, ace_high: bool) -> int:
        """Suit never counts (D9); jokers outrank everything, red above black (D10)."""
        if self.rank == JOKER:
            return 16 if self.red else 15
        if self.rank == "A" and not ace_high:
            return 1
        return RANKS.index(self.rank) + 2

    def __str__(self) -> str:
        return f"{JOKER}-{self.suit}" if self.rank == JOKER else self.rank + self.suit


class DeckKind(NamedTuple):
    """The three settings that reshuffle when changed (D15)."""

    jokers: bool = False
    suits: str = SUITS
    replacement: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        jokers = (Card(JOKER, "black"), Card(JOKER, "red")) if self.jokers else ()
        return (*(Card(rank, suit) for suit in self.suits for rank in RANKS), *jokers)

    def toggling(self, suit: str) -> "DeckKind | None":
        """With one suit switched on or off; None if that would leave no suit (D13)."""
        suits = "".join(each for each in SUITS if (each in self.suits) != (each == suit))
        return self._replace(suits=suits) if suits else None
