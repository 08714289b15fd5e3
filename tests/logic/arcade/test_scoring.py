"""What a table pays with no amulet, under each twist, and before a card is played."""

import pytest

from game.logic.arcade.preview import amulets_for_leading, pay_for_following
from game.logic.arcade.scoring import meter_after
from game.logic.arcade.twists import TWISTS
from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import Cante, Played
from game.logic.guinote.cards import CARDS_BY_NAME as CARDS
from game.logic.guinote.cards import Suit
from tests.logic.arcade.scripts import board_of, meter_of, pay


def test_v3_a_trick_pays_its_tantos_and_five_and_a_lost_one_nothing():
    assert pay("1o 12c") == [11 + 4 + 5]
    assert pay("< 1o 12c") == []


def test_v4_the_multiplier_rises_with_each_trick_and_falls_back_with_a_lost_one():
    assert pay("5o 4c, 3o 4b, 6o 5b, 2o 7o, < 5c 6c, 12o 2c") == [5, 15 * 2, 5 * 3, 5, 9 * 2]


def test_v5_cantes_and_ultimas_pay_at_the_multiplier_as_it_stands_and_do_not_raise_it():
    assert pay("5o 4c, 40, 20, 6o 4b") == [5, 45 * 2, 25 * 2, 5 * 2]
    assert pay("lose 18, < 4o 5o, 1o 4c") == [5, 16 * 2, 15 * 3]


def test_v5_the_rivals_cantes_and_ultimas_pay_nothing():
    board = board_of("lose 20")._replace(cantes=(Cante(1, Suit.OROS, 20, 3),))
    assert meter_after(meter_of(), board).total == 0


TWISTED = {
    "nico": ("lose 13, < 4o 5o, 6o 4c, 20", "", [5]),
    "amparo": ("5o 4c", "silla boina", [5 + 5]),
    "blas": ("5o 4c, 11o 4b, 20", "boina", [(7 + 5) * 2, 25 * 3]),
    "lucia": ("5o 4c, " * 4, "", [5, 10, 15, 15]),
    "vicent": ("5e 4c, 40, 5o 4b", "", [45 * 2, 5 * 2]),
    "maite": ("1o 3o, 20", "", [5, 25 * 2]),
    "fermin": ("5o 4c, 5e 4b, 6o 5b, 7o 5c", "", [5, 5, 10, 10]),
    "roser": ("12o 4c, 5o 10c, 11o 4b", "", [7 * 2 * 3]),
    "samir": ("5c 4o, 5o 4c, 6o 4b", "", [5 * 2 * 3]),
    "pilar": ("1o 3o, 1c 3c, lose 2", "", [26, 52, -3, -3]),  # 5 % of 78, and then of 75.
    "eusebio": ("lose 13, < 4o 5o, 20, 6o 4c", "", [2, 12 * 2, 15 * 2]),
    "remedios": ("5o 4c, 6o 4b, lose 1, < 4o 7o, 20", "", [5 * 2 * 2, 25 * 2]),
}


@pytest.mark.parametrize("host", REGULARS)
def test_v10_each_regular_has_a_twist(host):
    script, amulets, paid = TWISTED[host]
    assert pay(script, amulets, host) == paid != pay(script, amulets)
    assert len(TWISTS) == 12


def test_v10_a_ceiling_holds_for_amulets_too():
    assert pay("5o 4c, 6o 4b", "silla tambor", "lucia") == [15, 15]


def test_v6_a_card_is_priced_before_it_follows():
    board = board_of("5o 4c, 2o 7o")._replace(trick=(Played(1, CARDS["3c"]),))
    meter = meter_after(meter_of("porron"), board)
    prices = [pay_for_following(meter, board, CARDS[card]).paid for card in ("1c", "2e", "12c")]
    assert prices == [21 + 5 + 20, 10 + 5 + 10, 0]


def test_v6_a_lead_shows_the_amulets_that_favour_it_over_the_other_cards():
    hand = tuple(CARDS[card] for card in ("2o", "10c", "4b"))
    meter = meter_of("boina guindilla duro geranio castanuelas")
    favoured = amulets_for_leading(meter, hand, Suit.ESPADAS)
    assert [favoured[card] for card in hand] == [["guindilla", "duro"], ["geranio"], []]
