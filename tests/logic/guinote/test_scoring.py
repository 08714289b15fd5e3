from random import Random

import pytest

from game.logic.guinote.board import malas_and_buenas
from game.logic.guinote.deal import legal_moves
from game.logic.guinote.match import Tally, vueltas_after
from tests.support import FIRST_TRICK, after, arrastre, refused, standard_deal


def last_trick_to(pair, points, **options):
    """The board after a last trick that is worth nothing but the últimas."""
    first, second = ("7c", "2c") if pair == 0 else ("2c", "7c")
    deal = arrastre(first, second, "4c", "5c", points=points, **options)
    return after(deal, f"0:{first} 1:{second} 2:4c 3:5c").board


def test_g19_the_last_trick_is_worth_ten_more():
    assert last_trick_to(0, (50, 70)).points == (60, 70)
    assert last_trick_to(1, (50, 70)).score(1) == (0, 70, 0, 10)


@pytest.mark.parametrize(
    ("points", "winner"), [((91, 29), 0), ((90, 30), None), ((19, 101), 1), ((20, 100), None)]
)
def test_g20_a_pair_wins_with_101(points, winner):
    board = last_trick_to(0, points)
    assert (board.over, board.winner) == (True, winner)


def test_g20_the_first_fifty_are_malas():
    split = [malas_and_buenas(points) for points in (0, 50, 51, 101)]
    assert split == [(0, 0), (50, 0), (50, 1), (50, 51)]


def test_g21_the_first_deal_is_played_to_its_end():
    board = arrastre("7c", "2c", "4c", "5c", points=(115, 5)).board
    assert (board.over, board.winner, board.turn) == (False, None, 0)


@pytest.mark.parametrize("pair", [0, 1])
@pytest.mark.parametrize("points", [(101, 119), (119, 101)])
def test_g21_with_both_over_101_the_ultimas_decide(pair, points):
    assert last_trick_to(pair, points).winner == pair


def test_g22_the_totals_carry_into_the_vueltas_under_the_same_rules():
    board = vueltas_after(last_trick_to(1, (80, 60), rules="tute"), Random(0)).board
    assert (board.vueltas, board.points, board.rules) == (True, (80, 70), {"tute"})


def test_g22_vueltas_end_on_the_trick_that_makes_101_and_nobody_draws():
    deal = after(standard_deal(carried=(90, 40)), FIRST_TRICK)
    assert (deal.board.winner, deal.board.points, deal.board.stock_size) == (0, (101, 40), 16)
    assert [legal_moves(deal, seat) for seat in range(4)] == [()] * 4
    assert refused(deal, "0:sing:c") == "DEAL_OVER"
    assert not after(standard_deal(carried=(89, 41)), FIRST_TRICK).board.over


def test_g22_vueltas_end_on_a_cante_and_g6_the_tricks_winner_deals():
    deal = after(standard_deal(carried=(70, 100)), FIRST_TRICK)
    assert not deal.board.over
    board = after(deal, "2:sing:e").board
    assert (board.winner, board.points, board.next_dealer) == (0, (101, 100), 0)


def test_g22_the_ultimas_can_settle_the_vueltas():
    assert last_trick_to(1, (0, 0), carried=(100, 91)).winner == 1


def test_g23_the_pair_with_more_cotos_leads():
    tallies = [Tally(3, (0, 2), (2, 1)), Tally(3, (2, 0), (0, 1))]
    assert [tally.ahead for tally in tallies] == [0, 1]


def test_g23_level_on_cotos_the_unfinished_cotos_partidas_decide():
    tallies = [Tally(3, (0, 1)), Tally(3, (2, 0), (1, 1)), Tally(3, (2, 2), (1, 1)), Tally(3)]
    assert [tally.ahead for tally in tallies] == [1, 0, None, None]


def test_g23_the_partidas_of_the_coto_that_levelled_the_match_decide_nothing():
    assert Tally(3, (2, 1), (0, 1)).after_partida(0).ahead is None
