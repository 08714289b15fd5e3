"""Guiñote's cards, seats and scores in the player's words, and their pictures."""

from game.logic.guinote.board import Board, malas_and_buenas, pair_of
from game.logic.guinote.cards import Card, Suit
from game.logic.guinote.moves import Seat
from game.scenes.kit.stage import Stage

_PLACES = {4: ("bottom", "right", "top", "left"), 2: ("bottom", "top")}


def picture_of(card: Card) -> str:
    return f"spanish/{card}"


def emblem_of(suit: Suit) -> str:
    return f"cards/spanish/suit-{suit}"


def place_of(board: Board, seat: Seat, viewer: Seat) -> str:
    return place_among(board.seats, seat, viewer)


def place_among(seats: int, seat: Seat, viewer: Seat) -> str:
    """Where a seat is on screen. Play goes anticlockwise from the viewer, at the bottom (G1)."""
    return _PLACES[seats][(seat - viewer) % seats]


def sides(viewer: Seat) -> tuple[int, int]:
    """Our pair, then theirs."""
    return pair_of(viewer), 1 - pair_of(viewer)


def pair_names(stage: Stage, otherwise: tuple[str, str] | None = None) -> tuple[str, str]:
    settings = stage.settings
    ours, theirs = otherwise or (stage.text("pair.us"), stage.text("pair.them"))
    return (
        (settings.use_our_name and settings.our_name) or ours,
        (settings.use_their_name and settings.their_name) or theirs,
    )


def card_name(stage: Stage, card: Card) -> str:
    return stage.text(f"card.{card.suit}", number=stage.text(f"number.{card.number}"))


def the_card(stage: Stage, card: Card) -> str:
    """With its article, which in Spanish and Valencian depends on the card."""
    return stage.text(f"card.{card.suit}", number=stage.text(f"the_number.{card.number}"))


def cante_name(stage: Stage, suit: Suit, trump: Suit) -> str:
    if suit == trump:
        return stage.text("cante.forty")
    return stage.text("cante.twenty", suit=stage.text(f"suit.{suit}"))


def in_malas_or_buenas(stage: Stage, points: int) -> str:
    malas, buenas = malas_and_buenas(points)
    return stage.text("score.buenas" if buenas else "score.malas", count=buenas or malas)
