"""The marks on a card before it is led, what an amulet earned, and who comes late in the night."""

from game.logic.arcade import night
from game.logic.arcade.amulets import Held
from game.logic.arcade.preview import amulets_for_leading
from game.logic.bots.regulars import REGULARS
from game.logic.guinote.cards import Suit
from tests.logic.arcade.scripts import meter_of, pay, played
from tests.logic.arcade.test_run import after, fresh
from tests.support import cards


def test_v6_the_botijo_favours_a_worthless_lead_and_the_castanuelas_none():
    hand = cards("4o 5c 1b")
    favoured = amulets_for_leading(meter_of("botijo castanuelas"), hand, Suit.ESPADAS)
    assert [favoured[card] for card in hand] == [["botijo"], ["botijo"], []]


def test_v10_a_trick_that_pays_nothing_does_so_whatever_an_amulet_adds():
    assert (pay("2o 4c", "guindilla"), pay("2o 4c", "guindilla", "blas")) == ([125], [])


def test_v8_the_guitarra_has_no_part_in_what_a_trick_pays():
    assert [payment.parts for payment in played("5o 4c, 20, 6o 5c", "guitarra")] == [(), (), ()]


def test_v12_a_forgotten_amulet_that_would_not_have_fired_is_credited_with_nothing():
    seed = next(seed for seed in range(99) if night.host_of(seed, 2) == "amparo")
    run = fresh(seed=seed, table=2, held=(Held("cayado"),), head_start=1000)
    assert after(run, "5o 4c, lose 19").earned == (0,)


def test_from_the_third_place_on_the_harder_rival_is_one_of_the_four_strongest():
    harder = {night.rivals_at(seed, table)[1] for seed in range(20) for table in (6, 7, 9)}
    assert harder == set([*REGULARS][-4:])
