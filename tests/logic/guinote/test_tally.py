"""Points, partidas and cotos, counted by hand."""

from random import Random

from game.logic.guinote.board import HouseRule, Score
from game.logic.guinote.match import Tally, first_deal
from game.logic.guinote.payments import payments
from tests.support import after, arrastre


def test_g23_the_third_partida_wins_the_coto():
    tally, seen = Tally(3), []
    for winner in (1, 0, 1, 0, 1):
        tally = tally.after_partida(winner)
        seen.append((tally.partidas, tally.cotos, tally.coto_winner))
    assert seen == [
        ((0, 1), (0, 0), None),
        ((1, 1), (0, 0), None),
        ((1, 2), (0, 0), None),
        ((2, 2), (0, 0), None),
        ((2, 3), (0, 1), 1),
    ]
    assert Tally(2, (1, 0), (4, 1)).after_partida(0) == Tally(2, (2, 0), (5, 1))


def test_g23_a_new_length_applies_only_from_the_next_coto():
    assert Tally(3, (2, 1), (1, 0)).for_next_partida(5) == Tally(3, (2, 1), (1, 0))
    assert Tally(3, (3, 1), (2, 1)).for_next_partida(5) == Tally(5, (0, 0), (2, 1))


def test_a_partida_counts_once_it_has_a_winner():
    tally = Tally(3, (1, 0))
    assert [tally.counting(winner).partidas for winner in (None, 0, 1)] == [(1, 0), (2, 0), (1, 1)]


def test_each_seat_sees_its_own_pair_first():
    tally, swapped = Tally(5, (1, 2), (3, 4)), Tally(5, (2, 1), (4, 3))
    assert [tally.seen_from(seat) for seat in range(4)] == [tally, swapped, tally, swapped]


def test_a_score_adds_up():
    assert Score(carried=60, cards=31, cantes=20, ultimas=10).total == 121


def test_g6_h4_a_dealer_who_is_not_at_the_table_is_replaced_by_lot():
    two = frozenset({HouseRule.TWO_PLAYERS})
    for asked, possible in ((1, {1}), (2, {0, 1}), (None, {0, 1})):
        assert {first_deal(Random(n), two, asked).board.dealer for n in range(12)} == possible


def test_the_count_pays_the_rivals_first_and_the_richest_cards_first():
    # We sing 20 and take the as, tres and rey; they take two sotas and the last trick.
    deal = arrastre("1c 2b", "3c 10b", "12e 10e", "2c 4b")
    board = after(deal, "2:sing:e 0:1c 1:3c 2:12e 3:2c 0:2b 1:10b 2:10e 3:4b").board
    told = [(p.side, p.part, p.points, str(p.card or p.sung)) for p in payments(board, (0, 1))]
    assert told == [
        (1, "cards", 3, "10b"),
        (1, "cards", 3, "10e"),
        (1, "ultimas", 10, "None"),
        (0, "cards", 11, "1c"),
        (0, "cards", 10, "3c"),
        (0, "cards", 4, "12e"),
        (0, "cantes", 20, "e"),
    ]
    assert [payment.side for payment in payments(board, (1, 0))] == [1, 1, 1, 1, 0, 0, 0]
