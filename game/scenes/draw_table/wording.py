"""What each pack calls its cards, suits and colours, and where their pictures are."""

from game.logic.draw.cards import JOKER, PACKS, Card, DeckKind
from game.ui.catalogue import Catalogue


def picture_of(card: Card, pack: str) -> str:
    return f"{pack}/{PACKS[pack].code(card)}"


def suit_sign(suit: str, pack: str) -> str:
    return f"cards/{pack}/suit-{PACKS[pack].suits[suit]}"


def card_name(text: Catalogue, card: Card, pack: str) -> str:
    if card.rank == JOKER:
        return text(f"{pack}.joker.{card.suit}")
    rank = card.rank if card.rank.isdigit() else text(f"{pack}.{card.rank}")
    return text(f"{pack}.card.{card.suit}", rank=rank)


def family_name(text: Catalogue, family: str, pack: str) -> str:
    """A suit, a colour or the jokers."""
    return text(f"{pack}.{family}").capitalize()


def deck_name(text: Catalogue, kind: DeckKind) -> str:
    words = "deck.named.jokers" if kind.jokers else "deck.named"
    return text(words, pack=text(kind.pack), count=len(kind.cards))
