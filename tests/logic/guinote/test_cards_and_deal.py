from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.logic.guinote.board import HouseRule, pair_of
from game.logic.guinote.cards import DECK, Suit, sorted_hand
from game.logic.guinote.deal import new_deal
from game.logic.guinote.match import first_deal, vueltas_after
from tests.support import FIRST_TRICK, after, arrastre, cards, names, refused, standard_deal


def test_g1_partners_sit_opposite_and_play_goes_round_in_seat_order():
    assert [pair_of(seat) for seat in range(4)] == [0, 1, 0, 1]
    deal, turns = new_deal(DECK, dealer=1), []
    for _ in range(4):
        turn = deal.board.turn
        turns.append(turn)
        deal = after(deal, f"{turn}:{deal.hands[turn][0]}")
    assert turns == [2, 3, 0, 1]


def test_g2_the_deck_is_the_spanish_forty():
    expected = [f"{n}{suit}" for suit in "oceb" for n in (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)]
    assert sorted(map(str, DECK)) == sorted(expected)


def test_g3_each_card_beats_those_before_it_and_the_sota_beats_the_caballo():
    for weak, strong in combinations(cards("2c 4c 5c 6c 7c 11c 10c 12c 3c 1c"), 2):
        assert strong.beats(weak, Suit.OROS) and not weak.beats(strong, Suit.OROS)


def test_g4_card_values():
    values = {card.number: card.points for card in DECK}
    assert values == {1: 11, 3: 10, 12: 4, 10: 3, 11: 2, 2: 0, 4: 0, 5: 0, 6: 0, 7: 0}


def test_g5_neither_the_score_the_dealer_nor_the_rules_touch_the_order():
    ending = after(arrastre("1c", "2c", "4c", "5c", points=(39, 70)), FIRST_TRICK)
    order = first_deal(Random(4)).deck
    assert first_deal(Random(4), frozenset(HouseRule), dealer=1).deck == order
    assert vueltas_after(ending.board, Random(4)).deck == order
    assert first_deal(Random(5)).deck != order


def test_g6_the_first_dealer_is_drawn_by_lot():
    rng = Random(0)
    lots = Counter(first_deal(rng).board.dealer for _ in range(800))
    assert sorted(lots) == [0, 1, 2, 3]
    assert min(lots.values()) > 160


def test_g6_whoever_won_the_last_trick_deals_next():
    board = after(arrastre("2c", "4c", "5c", "1c", points=(60, 49)), "0:2c 1:4c 2:5c 3:1c").board
    assert board.next_dealer == 3
    assert vueltas_after(board, Random(0)).board.dealer == 3


def test_g7_two_rounds_of_three_from_the_dealers_right_who_leads():
    deal = new_deal(DECK, dealer=1)
    assert [names(hand) for hand in deal.hands] == [
        "7o 10o 11o 11c 12c 1e",
        "12o 1c 2c 2e 3e 4e",
        "1o 2o 3o 3c 4c 5c",
        "4o 5o 6o 6c 7c 10c",
    ]
    assert deal.board.turn == 2


def test_g8_the_twenty_fifth_card_names_trumps_and_is_drawn_last():
    board = new_deal(DECK, dealer=1).board
    assert (str(board.pinta), board.trump, board.stock_size) == ("5e", Suit.ESPADAS, 16)
    deal = after(
        standard_deal(),
        f"{FIRST_TRICK} 0:2b 1:1b 2:4b 3:5b 1:4e 2:6e 3:7e 0:6c 3:3b 0:12c 1:10b 2:11c",
    )
    assert deal.board.tricks[-1].winner == 3
    assert [str(hand[-1]) for hand in deal.hands] == ["3o", "1o", "12o", "11o"]
    assert (deal.board.pinta, deal.board.trump) == (None, Suit.OROS)


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("2c 1b 3e 1e", 0),
        ("11c 10c 7c 1b", 1),
        ("12c 3c 1c 2o", 3),
        ("1c 2o 4o 3c", 2),
        ("3o 1c 12o 1o", 3),
    ],
)
def test_g9_the_strongest_trump_or_else_of_the_suit_led_wins_and_leads(trick, winner):
    hands = [f"{card} {spare}" for card, spare in zip(trick.split(), "2456", strict=True)]
    deal = arrastre(*(f"{hand}b" for hand in hands))
    deal = after(deal, " ".join(f"{seat}:{card}" for seat, card in enumerate(trick.split())))
    assert deal.board.tricks[-1].winner == deal.board.turn == winner


def test_g10_while_there_is_a_stock_any_card_may_be_played():
    deal = after(standard_deal(), "0:2b")
    assert [refused(deal, f"1:{card}") for card in deal.hands[1]] == [None] * 6


def test_g10_everyone_draws_one_card_the_winner_first():
    deal = after(standard_deal(), "0:2b 1:10b 2:4b 3:3b")
    assert [str(hand[-1]) for hand in deal.hands] == ["7c", "11c", "3c", "6c"]
    assert deal.board.stock_size == 12


@pytest.mark.parametrize(
    ("name", "reason"),
    [("1:2c", "NOT_YOUR_TURN"), ("0:2c", "NOT_IN_HAND"), ("4:1c", "NO_SUCH_SEAT")],
)
def test_only_the_seat_in_turn_plays_and_only_its_own_cards(name, reason):
    assert refused(standard_deal(), name) == reason


def test_a_hand_sorts_with_trumps_first_and_the_strongest_first():
    assert names(sorted_hand(cards("11b 2o 10b 3o 1c 2e"), Suit.BASTOS)) == "10b 11b 3o 2o 1c 2e"


def test_h4_two_players_get_six_each_and_the_thirteenth_card_is_the_pinta():
    deal = new_deal(DECK, dealer=0, rules=frozenset({HouseRule.TWO_PLAYERS}))
    assert [names(hand) for hand in deal.hands] == ["4o 5o 6o 12o 1c 2c", "1o 2o 3o 7o 10o 11o"]
    assert (str(deal.board.pinta), deal.board.turn) == ("3c", 1)
    assert refused(deal, "2:1o") == "NO_SUCH_SEAT"


def test_h4_a_dealer_who_has_left_the_table_is_replaced_by_lot():
    rules = frozenset({HouseRule.TWO_PLAYERS})
    assert {first_deal(Random(seed), rules, dealer=3).board.dealer for seed in range(20)} == {0, 1}
