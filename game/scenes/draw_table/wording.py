"""What cards, people and groups are called, and where the cards' pictures are."""

import re

from game.logic.draw.cards import JOKER, PACKS, Card, DeckKind
from game.logic.draw.group import Group
from game.logic.draw.names import spoken
from game.ui.catalogue import Catalogue

_NUMBERED = re.compile(r"(?:Número |Number )?([1-9]\d?)")  # Saves may hold the word as well.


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


def name_shown(text: Catalogue, name: str) -> str:
    """On its own: «Ana García», or «Número 7» for somebody known by a number."""
    numbered = _NUMBERED.fullmatch(name)
    return text("people.unnamed", number=numbered[1]) if numbered else spoken(name)


def name_said(text: Catalogue, name: str) -> str:
    """Within a sentence, where a number needs its article: «Le toca al número 7»."""
    numbered = _NUMBERED.fullmatch(name)
    return text("people.unnamed.said", number=numbered[1]) if numbered else spoken(name)


def group_name(text: Catalogue, group: Group) -> str:
    return group.name or text("groups.nameless")
