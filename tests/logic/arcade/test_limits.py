"""Targets, bonuses and a table's end, worked out by hand from the rule book's figures."""

from random import Random

from game.logic.arcade import night
from game.logic.arcade import run as steps
from game.logic.arcade.amulets import Held
from game.logic.arcade.run import Phase
from tests.logic.arcade.scripts import played
from tests.logic.arcade.test_run import after, fresh, passed


def seed_with(host, table):
    return next(seed for seed in range(99) if night.host_of(seed, table) == host)


def test_v11_a_target_has_two_figures_and_its_hosts_share():
    # Four fifths of 140 is 112, and of 4,700 it is 3,760.
    assert [night.target_at(0, 0, table, gentle=True) for table in (0, 6)] == [110, 3800]
    assert night.target_at(0, 0, 0) == 140
    # Nico asks for nine tenths of 300, and Eusebio for the whole of 15,000.
    assert night.target_at(0, seed_with("nico", 2), 2) == 270
    assert night.target_at(0, seed_with("eusebio", 8), 8) == 15_000


def test_v15_each_table_beyond_the_win_asks_for_half_as_much_again():
    # 22,500 and 33,750, to two figures.
    assert [night.target_at(0, 0, table) for table in (9, 10)] == [22_000, 34_000]


def test_v13_the_first_hit_is_a_thirty_second_of_the_target_to_the_nearest_five():
    # 600 / 32 is 18.75, 4,700 / 32 is 146.9, and 140 / 32 is 4.4.
    assert [fresh(table=table).bonus_for(1) for table in (3, 6, 0)] == [20, 145, 5]
    assert [fresh(table=3).bonus_for(hits) for hits in (0, 2, 5)] == [0, 40, 320]


def test_a_move_in_mid_deal_settles_nothing():
    run = steps.sit_down(run := fresh(), run.rivals[0])
    assert steps.with_deal(run, run.deal, Random(3)) == run


def test_a_tables_last_payment_counts():
    # The last trick pays 5 and the as's 11, and then the últimas pay 5 and 10, doubled.
    assert after(fresh(), "lose 19, 1o 4o").score == 16 + 30


def test_v12_an_amulet_goes_in_the_next_free_slot_and_an_ordinary_table_has_no_bonus():
    run = passed(fresh(held=(Held("boina"),)))
    taken = steps.take(run, run.offer[0])
    assert [each.name for each in taken.held] == ["boina", run.offer[0]]
    assert (taken.phase, taken.head_start) == (Phase.RIVAL, 0)


def test_a_payment_says_whether_its_trick_was_won():
    assert [payment.won for payment in played("1o 4o, 20, lose 1")] == [True, True, False]


def test_the_ladder_needs_a_higher_number_and_not_the_same():
    after_two = (played(f"4o 2o, {card} 2c", "escalera")[-1].after for card in ("4c", "5c"))
    assert [meter.multiplier for meter in after_two] == [3, 6]


def test_v10_a_trick_that_a_twist_voids_still_raises_the_multiplier():
    (payment,) = played("1e 4o", "tambor", "vicent")
    assert (payment.paid, payment.after.multiplier) == (0, 4)
