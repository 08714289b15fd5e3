"""The good cards in each pair's opening hands, and what a fair shuffle predicts for them."""

from math import sqrt
from typing import NamedTuple

from game.logic.guinote.board import HAND_SIZE, Pair, pair_of
from game.logic.guinote.cards import AS, TRES
from game.logic.guinote.deal import Deal

# Each kind of card as (how many, among how many). The pinta is a trump, and is never dealt.
POOLS = {"trumps": (9, 39), "ases": (4, 40), "treses": (4, 40)}
_NINETY_FIVE_PERCENT = 1.96


class Prediction(NamedTuple):
    mean: float
    low: float
    high: float


def dealt_to(deal: Deal, pair: Pair) -> tuple[int, int, int]:
    """A pair's trumps, ases and treses. Later draws depend on the play, so they are left out."""
    cards = [
        card
        for seat, received in enumerate(deal.received)
        if pair_of(seat) == pair
        for card in received[:HAND_SIZE]
    ]
    return (
        sum(card.suit == deal.board.trump for card in cards),
        sum(card.number == AS for card in cards),
        sum(card.number == TRES for card in cards),
    )


def predict(kind: str, deals_by_seats: dict[int, int]) -> Prediction:
    """One pair's total over so many deals at each size of table, and its 95 % range."""
    good, pool = POOLS[kind]
    share = good / pool
    mean = variance = 0.0
    for seats, deals in deals_by_seats.items():
        cards = HAND_SIZE * seats // 2
        mean += deals * cards * share
        variance += deals * cards * share * (1 - share) * (pool - cards) / (pool - 1)
    margin = _NINETY_FIVE_PERCENT * sqrt(variance)
    return Prediction(mean, max(mean - margin, 0), mean + margin)
