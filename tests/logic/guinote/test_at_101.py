"""Exactly 101 under H5 and H6, for either pair."""

import pytest

from game.logic.guinote.board import Cante
from game.logic.guinote.cards import Suit
from tests.support import FIRST_TRICK, after, arrastre, standard_deal, to_be_called


@pytest.mark.parametrize(("ours", "could"), [(89, False), (90, True)])
def test_h5_a_call_would_win_from_101_until_the_deal_is_over(ours, could):
    deal = to_be_called(ours)
    assert (deal.board.could_call(0), deal.board.could_call(1)) == (could, False)
    assert not after(deal, "1:call").board.could_call(0)


def test_h5_there_is_no_call_in_a_first_deal():
    deal = arrastre("1o", "2c", "4c", "5c", points=(101, 8), rules="call")
    assert not deal.board.could_call(0)


def test_h7_only_vueltas_that_must_be_called_hide_their_tantos():
    plain = after(standard_deal(carried=(80, 60)), FIRST_TRICK)
    assert (to_be_called(80).board.shown_points, plain.board.shown_points) == ((80, 60), (91, 60))


@pytest.mark.parametrize("pair", [0, 1])
def test_h6_exactly_101_with_21_from_cards_and_ultimas_loses(pair):
    """Its as of trumps and the últimas are all that it takes, and it has sung 80."""
    hands = ("1o", "2c", "4c", "5c") if pair == 0 else ("2c", "1o", "4c", "5c")
    deal = arrastre(*hands, points=(109 * pair, 109 * (1 - pair)), rules="thirty")
    sung = (Suit.OROS, 40), (Suit.COPAS, 20), (Suit.BASTOS, 20)
    cantes = tuple(Cante(pair, suit, points, 1) for suit, points in sung)
    deal = deal._replace(board=deal.board._replace(cantes=cantes))
    board = after(deal, " ".join(f"{seat}:{card}" for seat, card in enumerate(hands))).board
    assert (board.points[pair], board.short_of_thirty, board.winner) == (101, pair, 1 - pair)
