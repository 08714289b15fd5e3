"""«Salirse» (H5) and «Treinta malas» (H6)."""

import pytest

from game.logic.guinote.deal import legal_moves
from game.logic.guinote.moves import Call
from game.logic.guinote.payments import payments
from game.logic.guinote.record import RecordError, from_record, to_record
from tests.support import (
    FIRST_TRICK,
    after,
    arrastre,
    refused,
    short_of_thirty,
    standard_deal,
    standard_record,
    to_be_called,
)


def test_h5_vueltas_go_on_past_101_and_everybody_draws():
    board = to_be_called(100).board
    assert (board.points, board.over, board.hand_sizes) == ((111, 60), False, (6, 6, 6, 6))
    assert not after(to_be_called(100), "2:sing:e").board.over


@pytest.mark.parametrize(
    ("ours", "moves", "winner"),
    [
        (90, "0:call", 0),
        (90, "2:call", 0),
        (89, "0:call", 1),  # With 100, and a cante that was not sung.
        (89, "2:sing:e 0:call", 0),
        (90, "1:call", 0),
        (89, "1:call", 0),  # A wrong call loses even to a pair without 101.
        (90, "0:2b 1:1b 0:call", 0),
        (89, "0:7o 1:1b 2:4b 2:call", 1),  # The as on the table is nobody's yet.
    ],
)
def test_h5_a_call_at_any_moment_wins_with_101_and_loses_without(ours, moves, winner):
    board = after(to_be_called(ours), moves).board
    assert (board.over, board.winner, board.turn) == (True, winner, None)


@pytest.mark.parametrize("seat", range(4))
def test_h5_when_both_have_101_whoever_calls_first_wins(seat):
    deal = arrastre("1o", "2c", "4c", "5c", points=(40, 50), carried=(70, 60), rules="call")
    called = after(deal, f"{seat}:call")
    assert called.board.winner == seat % 2
    assert refused(called, f"{3 - seat}:call") == "DEAL_OVER"


@pytest.mark.parametrize(("points", "winner"), [((100, 9), 0), ((59, 50), 0), ((0, 109), 1)])
def test_h5_with_no_call_g21_decides(points, winner):
    """Pair 0 takes the last 11 and the últimas."""
    deal = arrastre("1o", "2c", "4c", "5c", points=points, carried=(70, 60), rules="call")
    assert after(deal, "0:1o 1:2c 2:4c 3:5c").board.winner == winner


def test_h5_there_is_no_call_in_a_first_deal_or_without_the_rule():
    assert refused(standard_deal(rules="call"), "0:call") == "NOT_VUELTAS"
    assert refused(standard_deal(carried=(70, 60)), "0:call") == "CALL_OFF"
    assert all(Call() in legal_moves(to_be_called(moves=""), seat) for seat in range(4))


def test_g6_after_a_call_with_no_trick_played_the_same_seat_deals():
    assert to_be_called(moves="1:call").board.next_dealer == 3
    assert to_be_called(moves=f"{FIRST_TRICK} 1:call").board.next_dealer == 0


def test_h5_a_record_holds_the_call():
    deal = after(to_be_called(), "2:call")
    record = to_record(deal)
    assert (record["rules"], record["moves"][-1]) == (["call"], "2:call")
    assert from_record(record | {"moves": [*FIRST_TRICK.split(), " 2 : Call"]}) == deal
    with pytest.raises(RecordError, match="is illegal: there is no call in a first deal"):
        from_record(standard_record("0:call", rules=["call"]))


def test_h7_the_callers_cards_are_counted_last_whoever_looks():
    board = after(to_be_called(), "0:2b 1:1b 2:4b 3:5b 1:call").board
    assert [(each.side, str(each.card)) for each in payments(board, (0, 1))] == [
        (0, "1c"),
        (1, "1b"),
    ]
    assert [each.side for each in payments(board, (1, 0))] == [1, 0]


@pytest.mark.parametrize(("rules", "winner"), [("", 0), ("thirty", 1)])
def test_h6_101_with_too_few_from_cards_and_ultimas_loses(rules, winner):
    board = short_of_thirty(rules).board
    assert (board.points, board.winner) == ((122, 108), winner)


@pytest.mark.parametrize(("cards", "carried", "winner"), [(8, 0, 1), (9, 0, 0), (8, 65, 0)])
def test_h6_thirty_is_enough_and_the_vueltas_need_none(cards, carried, winner):
    """The last trick adds 11 and the últimas."""
    points = cards, 109 - cards
    deal = arrastre(
        "1o", "2c", "4c", "5c", points=points, carried=(carried, carried), rules="thirty call"
    )
    deal = deal._replace(board=deal.board._replace(cantes=short_of_thirty("").board.cantes))
    assert after(deal, "0:1o 1:2c 2:4c 3:5c").board.winner == winner
