import pytest

from game.logic.guinote.deal import legal_moves, steps
from game.logic.guinote.moves import Swap
from tests.support import (
    FIRST_TRICK,
    HANDS,
    after,
    arrastre,
    dealt,
    move,
    names,
    refused,
    standard_deal,
)

# Seat 0 wins the first trick, seat 1 the second and seat 3 the third.
THREE_TRICKS = f"{FIRST_TRICK} 0:2b 1:1b 2:4b 3:5b 1:4e 2:6e 3:7e 0:6c"
RIVALS_WIN_FOURTH = "3:3b 0:12c 1:10b 2:11c"
PARTNER_WINS_FOURTH = "3:2e 0:12c 1:5e 2:1e"


def test_g13_a_pair_sings_twenty_or_forty_in_trumps():
    won = after(standard_deal(), FIRST_TRICK)
    assert won.board.points == (11, 0)
    assert after(won, "0:sing:c").board.points == (31, 0)
    sung = after(won, "0:swap 0:sing:o").board
    assert sung.points == (51, 0)
    assert [(cante.seat, cante.suit) for cante in sung.cantes] == [(0, "o")]


def test_g13_both_cards_must_be_in_one_hand_and_a_suit_is_sung_once():
    won = after(standard_deal(), FIRST_TRICK)
    assert refused(won, "0:sing:o") == refused(won, "0:sing:e") == "NO_REY_AND_SOTA"
    sung = after(won, "0:sing:c")
    assert refused(sung, "0:sing:c") == "ALREADY_SUNG"
    assert refused(after(sung, "0:7o 1:4e 2:4b 3:5b"), "0:sing:c") == "ALREADY_SUNG"


def test_g14_only_the_pair_that_has_just_won_sings_and_only_until_the_lead():
    assert refused(standard_deal(), "0:sing:c") == "WINDOW_CLOSED"
    won = after(standard_deal(), FIRST_TRICK)
    assert [refused(won, name) for name in ("0:sing:c", "2:sing:e")] == [None, None]
    assert refused(won, "1:sing:b") == "WINDOW_CLOSED"
    assert refused(after(won, "0:2b"), "2:sing:e") == "WINDOW_CLOSED"
    lost = after(won, "0:2b 1:1b 2:4b 3:5b")
    assert (refused(lost, "0:sing:c"), refused(lost, "1:sing:b")) == ("WINDOW_CLOSED", None)


def test_g14_a_card_just_drawn_counts():
    deal = after(dealt(*HANDS, pinta="2o", stock="12o"), FIRST_TRICK)
    assert after(deal, "0:sing:o").board.points == (51, 0)


def test_g14_several_cantes_at_once_and_in_the_arrastre_too():
    deal = arrastre("12o 10o 12c 10c", "2b", "12e 10e", "4b")
    assert after(deal, "0:sing:c 2:sing:e 0:sing:o").board.points == (80, 0)


def test_g16_the_seven_takes_the_pinta_which_still_names_trumps():
    deal = after(standard_deal(), f"{FIRST_TRICK} 0:swap")
    assert names(deal.hands[0]) == "12c 10c 12o 10o 2b 6c"
    assert (str(deal.board.pinta), deal.board.trump, deal.board.turn) == ("7o", "o", 0)
    assert refused(deal, "0:swap") is not None


@pytest.mark.parametrize("number", [1, 3, 12, 11, 6, 5, 4, 2])
def test_g16_the_pinta_must_outrank_the_seven(number):
    deal = after(dealt(*HANDS, pinta=f"{number}o"), FIRST_TRICK)
    assert refused(deal, "0:swap") == ("PINTA_TOO_LOW" if number in (2, 4, 5, 6) else None)


def test_g16_the_holders_pair_must_have_won_a_trick_in_this_deal():
    assert refused(standard_deal(carried=(60, 70)), "0:swap") == "NO_TRICK_WON"
    assert refused(after(standard_deal(), "0:2b 1:1b 2:4b 3:5b"), "0:swap") == "NO_TRICK_WON"
    partner_won = after(standard_deal(), "0:2b 1:4e 2:4b 3:7e")
    assert (refused(partner_won, "0:swap"), refused(partner_won, "2:swap")) == (None, "NO_SEVEN")


def test_g16_out_of_turn_in_the_middle_of_a_rivals_trick():
    deal = after(standard_deal(), f"{THREE_TRICKS} 3:3b 0:12c 1:10b")
    assert deal.board.turn == after(deal, "0:swap").board.turn == 2


def test_g18_the_exchange_makes_itself_when_the_holders_pair_wins_the_last_free_trick():
    before = after(standard_deal(), f"{THREE_TRICKS} {PARTNER_WINS_FOURTH[:-5]}")
    consequences = steps(before, 2, move("1e"))
    events = [type(step.event).__name__ for step in consequences]
    assert events == ["CardPlayed", "TrickWon", "Exchanged", "Drew", "Drew", "Drew", "Drew"]
    deal = consequences[-1].deal
    assert "12o" in names(deal.hands[0]).split()
    assert str(deal.hands[1][-1]) == "7o"
    assert deal.board.exchange.automatic
    assert (0, Swap()) not in deal.board.moves
    assert refused(deal, "0:sing:o") is None


def test_g18_otherwise_it_is_too_late():
    deal = after(standard_deal(), f"{THREE_TRICKS} {RIVALS_WIN_FOURTH}")
    assert "7o" in names(deal.hands[0]).split()
    assert str(deal.hands[2][-1]) == "12o"
    assert refused(deal, "0:swap") == "PINTA_GONE"


def test_g18_a_pinta_below_the_seven_is_not_forced_on_the_holder():
    stock = "6c 7c 11c 3c 7b 11b 3e 11e 12o 4o 5o 6o"
    deal = after(standard_deal(pinta="2o", stock=stock), f"{THREE_TRICKS} {PARTNER_WINS_FOURTH}")
    assert (deal.board.exchange, str(deal.hands[1][-1])) == (None, "2o")


@pytest.mark.parametrize("hand", ["12o 12c 12e 12b 2b", "10o 10c 10e 10b 2b"])
def test_h1_four_reyes_or_four_sotas_win_the_partida(hand):
    deal = arrastre("4b", "5b", hand, "6b", points=(0, 90), rules="tute")
    board = after(deal, "2:tute").board
    assert (board.over, board.winner, board.turn) == (True, 0, None)
    assert refused(after(deal, "0:4b"), "2:tute") == "WINDOW_CLOSED"
    assert refused(arrastre("4b", hand, "5b", "6b", rules="tute"), "1:tute") == "WINDOW_CLOSED"
    assert refused(arrastre("4b", "5b", hand, "6b"), "2:tute") == "TUTE_OFF"


@pytest.mark.parametrize("hand", ["11o 11c 11e 11b", "12o 12c 12e 10b"])
def test_h1_nothing_else_is_a_tute(hand):
    assert refused(arrastre(hand, "2b", "4b", "5b", rules="tute"), "0:tute") == "NO_TUTE"


def test_h2_one_cante_per_player_per_trick_won():
    deal = arrastre("12o 10o 12c 10c 1b", "2b", "12e 10e 4b", "5b", rules="one-cante")
    deal = after(deal, "0:sing:o")
    assert (refused(deal, "0:sing:c"), refused(deal, "2:sing:e")) == ("ONE_CANTE", None)
    assert refused(after(deal, "0:1b 1:2b 2:4b 3:5b"), "0:sing:c") is None


def test_h3_the_seven_only_in_the_window():
    won = after(standard_deal(rules="strict-seven"), FIRST_TRICK)
    assert Swap() in legal_moves(won, 0)
    assert refused(after(won, "0:2b"), "0:swap") == "WINDOW_CLOSED"
    assert refused(after(won, "0:2b 1:1b 2:4b 3:5b"), "0:swap") == "WINDOW_CLOSED"


def test_h3_leaves_g18_standing():
    deal = after(standard_deal(rules="strict-seven"), f"{THREE_TRICKS} {PARTNER_WINS_FOURTH}")
    assert deal.board.exchange.automatic
