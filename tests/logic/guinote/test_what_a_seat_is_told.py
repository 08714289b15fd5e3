"""Who called, who drew the pinta, the order of the count, and the moves that a view offers."""

from game.logic.guinote.board import Played, Trick
from game.logic.guinote.deal import steps
from game.logic.guinote.events import Called
from game.logic.guinote.moves import Call
from game.logic.guinote.payments import payments
from game.logic.guinote.view import view_of
from tests.support import FIRST_TRICK, after, cards, standard_deal, to_be_called


def test_h5_a_call_names_its_caller():
    assert [step.event for step in steps(to_be_called(), 3, Call())] == [Called(3)]


def test_g10_whoever_draws_last_is_seen_to_take_the_pinta():
    moves = "0:swap 0:12c 1:7c 2:11c 3:2e 0:10c 1:4e 2:6e 3:7e 0:10o 1:5e 2:4b"
    deal = after(standard_deal(), f"{FIRST_TRICK} {moves}")
    assert deal.board.last_draw is None
    assert after(deal, "3:5b").board.last_draw == (3, *cards("7o"))


def test_the_count_goes_from_the_dearest_card_down():
    trick = Trick(tuple(map(Played, range(4), cards("11o 10o 12o 3o"))), 3, 19)
    board = standard_deal().board._replace(tricks=(trick,))
    assert [payment.points for payment in payments(board, (0, 1))] == [10, 4, 3, 2]


def test_g14_a_view_offers_its_own_seats_moves():
    view = view_of(after(standard_deal(), FIRST_TRICK), 2)
    assert [str(move) for move in view.legal_moves()] == ["sing:e"]
