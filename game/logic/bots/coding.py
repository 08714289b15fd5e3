"""From the rules' values to the kernel's numbers, and back."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from game.logic.bots.loaded_kernel import kernel
from game.logic.guinote.board import Board, HouseRule
from game.logic.guinote.cards import DECK, Card, Suit
from game.logic.guinote.deal import Deal


class Coding:
    """The kernel's suit 0 is the trump suit, so there is one coding for each."""

    def __init__(self, trump: Suit) -> None:
        self.suits = {suit: code for code, suit in enumerate(sorted(Suit, key=trump.__ne__))}
        self.codes = {card: 16 * self.suits[card.suit] + card.strength for card in DECK}
        self.cards = {code: card for card, code in self.codes.items()}

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << self.codes[card] for card in cards)

    def cards_in(self, mask: int) -> list[Card]:
        return [card for card, code in self.codes.items() if mask >> code & 1]


coding_for = cache(Coding)


def opening_position(board: Board) -> kernel.Position:
    """How the board's deal began, with the hands and the stock unknown."""
    position = kernel.Position()
    position.set_rules(
        board.seats,
        HouseRule.TUTE in board.rules,
        HouseRule.ONE_CANTE in board.rules,
        HouseRule.STRICT_SEVEN in board.rules,
    )
    if board.rules & {HouseRule.CALL, HouseRule.THIRTY}:
        position.set_endings(HouseRule.CALL in board.rules, HouseRule.THIRTY in board.rules)
    pinta = coding_for(board.trump).codes[board.turned_up]
    position.start((board.dealer + 1) % board.seats, pinta, *board.carried)
    return position


def dealt_position(deal: Deal) -> kernel.Position:
    """A deal before its first move, secrets included: for tests and tools, never for a player."""
    coding = coding_for(deal.board.trump)
    position = opening_position(deal.board)
    for seat, hand in enumerate(deal.hands):
        position.set_hand(seat, coding.mask(hand))
    position.set_stock([coding.codes[card] for card in deal.stock])
    return position
