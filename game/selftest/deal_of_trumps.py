"""A prepared deal in which the person wins trick after trick, and sings las cuarenta."""

from random import Random

from game.logic.guinote.board import HAND_SIZE, STANDARD, Rules, seat_count
from game.logic.guinote.cards import DECK, WEAKEST_FIRST, Card, Suit
from game.logic.guinote.deal import Deal, dealing_order, new_deal
from game.logic.shuffle import shuffled


def deal_of_trumps(rules: Rules = STANDARD) -> Deal:
    """Seat 0 leads, with the six best oros. Oros are trumps, as the pinta is their two."""
    best = [Card(number, Suit.OROS) for number in WEAKEST_FIRST[-HAND_SIZE:]]
    pinta, seats = Card(2, Suit.OROS), seat_count(rules)
    rest = list(shuffled([card for card in DECK if card not in (*best, pinta)], Random(0)))
    dealt = [(rest if seat else best).pop() for seat in dealing_order(seats - 1, seats)]
    return new_deal((*dealt, pinta, *rest), seats - 1, rules=rules)
