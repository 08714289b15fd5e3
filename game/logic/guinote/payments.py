"""A finished deal's points, in the order in which they are told."""

from collections.abc import Iterator
from typing import NamedTuple

from game.logic.guinote.board import Board, Pair, pair_of
from game.logic.guinote.cards import Card, Suit


class Payment(NamedTuple):
    side: int  # 0 is the viewer's pair.
    part: str  # A field of `Score`.
    points: int
    card: Card | None = None
    sung: Suit | None = None


def payments(board: Board, sides: tuple[Pair, Pair]) -> Iterator[Payment]:
    """The rivals' first, so that the count builds up to our own, or to that of whoever called."""
    last = sides[0] if board.caller is None else pair_of(board.caller)
    for pair in (1 - last, last):
        side = sides.index(pair)
        tricks = (trick for trick in board.tricks if pair_of(trick.winner) == pair)
        won = [card for trick in tricks for _, card in trick.plays if card.points]
        for card in sorted(won, key=lambda card: (-card.points, card.suit)):
            yield Payment(side, "cards", card.points, card)
        for cante in board.cantes:
            if pair_of(cante.seat) == pair:
                yield Payment(side, "cantes", cante.points, sung=cante.suit)
        if ultimas := board.score(pair).ultimas:
            yield Payment(side, "ultimas", ultimas)
