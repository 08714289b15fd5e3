"""The two packs, and which of their cards are in play (D1, D10-D14, D23)."""

from typing import NamedTuple

SUITS = "shdc"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
COURTS = ("J", "Q", "K")
KING = "K"
JOKER = "joker"


class Card(NamedTuple):
    """The rules know a card by its French name, whichever pack it is printed in."""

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


class Pack(NamedTuple):
    """Which ranks and suits a pack has, each with what the pack itself calls it."""

    name: str
    ranks: dict[str, str]
    suits: dict[str, str]
    has_jokers: bool

    def code(self, card: Card) -> str:
        """The card's name in saves and among the pictures."""
        return str(card) if card.rank == JOKER else self.ranks[card.rank] + self.suits[card.suit]


FRENCH = Pack("french", {rank: rank for rank in RANKS}, {suit: suit for suit in SUITS}, True)
SPANISH = Pack(
    "spanish",
    {**{rank: rank for rank in "234567"}, "J": "10", "Q": "11", "K": "12", "A": "1"},
    {"d": "o", "h": "c", "s": "e", "c": "b"},
    has_jokers=False,
)
PACKS = {pack.name: pack for pack in (FRENCH, SPANISH)}


class DeckKind(NamedTuple):
    """The settings that reshuffle when changed (D15, D23)."""

    jokers: bool = False
    suits: str = SUITS
    replacement: bool = False
    pack: str = FRENCH.name

    @property
    def cards(self) -> tuple[Card, ...]:
        jokers = (Card(JOKER, "black"), Card(JOKER, "red")) if self.jokers else ()
        ranks = PACKS[self.pack].ranks
        return (*(Card(rank, suit) for suit in self.suits for rank in ranks), *jokers)

    def toggling(self, suit: str) -> "DeckKind | None":
        """With one suit switched on or off; None if that would leave no suit (D13)."""
        suits = "".join(each for each in SUITS if (each in self.suits) != (each == suit))
        return self._replace(suits=suits) if suits else None

    def in_pack(self, pack: str) -> "DeckKind":
        return self._replace(pack=pack, jokers=self.jokers and PACKS[pack].has_jokers)
