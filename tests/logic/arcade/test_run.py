"""A night from its first table to its last, and the bonus stage."""

from random import Random

import pytest

from game.logic.arcade import night
from game.logic.arcade import run as steps
from game.logic.arcade.amulets import AMULETS, Held, Rarity
from game.logic.arcade.run import IllegalStep, Phase
from game.logic.bots.regulars import REGULARS, rating_of
from game.logic.draw.cards import Card
from game.logic.draw.round import Action
from game.logic.guinote.match import first_deal
from tests.logic.arcade.scripts import board_of

HIGHER, LOWER, BANK = Action.HIGHER, Action.LOWER, Action.BANK
FIVE = tuple(map(Held, ("boina", "gato", "duro", "reloj", "manta")))


def fresh(**changes):
    return steps.new_run(0, Random(1), Random(2))._replace(**changes)


def after(run, script="lose 20", rival=-1):
    """The run once a table has been played as in the script."""
    run = steps.sit_down(run, run.rivals[rival])
    board = board_of(script)._replace(hand_sizes=(0, 0))
    return steps.with_deal(run, run.deal._replace(board=board), Random(3))


def passed(run, rival=-1):
    return after(run._replace(head_start=10**7), rival=rival)


def at_bonus(ranks, lives=3):
    run = steps.take(passed(fresh(table=2, lives=lives)), None)
    order = tuple(Card(rank, "d") for rank in ranks)
    return run._replace(bonus=run.bonus._replace(order=order + run.bonus.order[len(order) :]))


def guessed(run, *actions):
    for action in actions:
        run = steps.guess(run, action)
    return run


def test_v1_nine_tables_win_the_night_and_every_table_adds_to_the_score():
    run, places = fresh(), []
    for _ in range(9):
        assert (run.phase, run.lives, run.won) == (Phase.RIVAL, 3, False)
        places.append(run.place)
        run = passed(run)
        if run.phase is Phase.AMULET:
            run = steps.take(run, None)._replace(phase=Phase.RIVAL)
    assert (run.phase, run.won, run.score) == (Phase.WON, True, 9 * 10**7)
    assert places == ["kitchen"] * 3 + ["bar"] * 3 + ["fiestas"] * 3


def test_v2_a_table_is_a_first_deal_of_mano_a_mano_and_only_the_shuffler_orders_it():
    expected = first_deal(Random(3), steps.RULES)
    assert after(fresh()).deal == passed(fresh(held=FIVE, table=7, night=2)).deal == expected
    assert (expected.board.seats, expected.board.carried) == (2, (0, 0))


def test_v14_the_target_exactly_passes_and_one_less_costs_a_life_but_keeps_a_quarter():
    run, script = fresh(), "1o 4c, lose 19"
    assert after(run._replace(head_start=run.target - 16), script).table == 1
    short = after(run._replace(head_start=run.target - 17), script)
    assert (short.table, short.lives, short.phase) == (0, 2, Phase.RIVAL)
    assert (short.score, short.head_start, short.best_payment) == (139, 34, 16)
    assert after(after(short)).phase is Phase.OVER


@pytest.mark.parametrize("seed", range(30))
def test_v9_two_rivals_the_second_the_stronger_and_nobody_twice_in_a_place(seed):
    for first in range(0, 15, 3):
        one, two, (host,) = (night.rivals_at(seed, table) for table in range(first, first + 3))
        assert len({*one, *two, host} & REGULARS.keys()) == 5
        assert all(rating_of(gentle) < rating_of(hard) for gentle, hard in (one, two))
        assert night.host_of(seed, first) == host


def test_v9_every_regular_hosts_some_night_and_no_other_rival_can_be_chosen():
    hosts = {night.host_of(seed, table) for seed in range(40) for table in (0, 3, 6)}
    assert hosts == REGULARS.keys()
    with pytest.raises(IllegalStep):
        steps.sit_down(fresh(), "remedios")


def test_v12_different_amulets_none_held_and_rarer_from_the_harder_rival():
    for seed in range(40):
        gentle, hard = (passed(fresh(seed=seed, held=FIVE), rival).offer for rival in (0, 1))
        assert [AMULETS[name].rarity for name in gentle] == [1, 1, 2] * 2
        assert [AMULETS[name].rarity for name in hard] == [2, 2, 3] * 2
        assert all(len({*offer} - {*dict(FIVE)}) == 6 for offer in (gentle, hard))
    assert all(sum(a.rarity is rarity for a in AMULETS.values()) >= 5 + 4 for rarity in Rarity)


def test_v12_a_doubled_target_offers_the_same_three_and_three_more():
    target = fresh().target
    three, six = (after(fresh(head_start=2 * target - short)).offer for short in (1, 0))
    assert (len(three), len(six), six[:3]) == (3, 6, three)


def test_v12_each_amulet_is_credited_with_what_the_table_would_have_lacked_without_it():
    # (5 + 5) times 3 is 30. With no boina it would be 15, and with no cachirulo 10.
    run = fresh(held=tuple(map(Held, ("boina", "cachirulo", "gato"))), head_start=1000)
    assert after(run, "5o 4c, lose 19").earned == (15, 20, 0)


def test_v12_the_amulet_that_amparo_forgets_is_credited_with_what_it_would_have_paid():
    # 5 times 3 is 15. With the boina it would be 30, and with no cachirulo 5.
    held = Held("boina"), Held("cachirulo")
    seed = next(seed for seed in range(99) if night.host_of(seed, 2) == "amparo")
    run = fresh(seed=seed, table=2, held=held, head_start=1000)
    assert after(run, "5o 4c, lose 19").earned == (15, 10)


def test_v11_the_gentler_rival_asks_for_four_fifths_of_the_target():
    run = fresh(table=1)
    assert [steps.sit_down(run, rival).target for rival in run.rivals] == [160, 200]


def test_v12_a_sixth_amulet_takes_the_slot_of_the_one_given_up():
    run = passed(fresh(held=FIVE))
    new = run.offer[0]
    assert [*dict(steps.take(run, new, "gato").held)] == ["boina", new, "duro", "reloj", "manta"]
    assert steps.take(run, None).held == FIVE
    for name, instead_of in ((new, None), (new, "tonel"), ("boina", "gato")):
        with pytest.raises(IllegalStep):
            steps.take(run, name, instead_of)


def test_v7_only_a_growing_amulet_keeps_its_count_and_it_does_so_at_a_table_missed_too():
    run = after(fresh(held=(Held("tonel", 2), Held("hucha"))), "5o 4c, lose 19")
    assert (run.lives, run.held) == (2, (Held("tonel", 3), Held("hucha", 0)))


def test_v13_each_hit_doubles_the_bonus_and_banking_makes_it_a_head_start():
    run = at_bonus("A5K72")
    assert run.phase is Phase.BONUS and passed(fresh(table=1)).bonus is None
    kept = [guessed(run, *[HIGHER, HIGHER, LOWER][:hits], BANK) for hits in (1, 2, 3)]
    first = kept[0].head_start
    assert abs(first - run.target / 32) <= 2.5
    assert [each.meter.total for each in kept] == [first, 2 * first, 4 * first]
    assert {each.phase for each in kept} == {Phase.RIVAL}


def test_v13_a_miss_loses_it_a_tie_changes_nothing_and_there_is_nothing_to_bank_at_first():
    run = at_bonus("A55K")
    tied = guessed(run, HIGHER, HIGHER)
    assert (tied.phase, tied.bonus.streak) == (Phase.BONUS, 1)
    missed = guessed(tied, LOWER)
    assert (missed.phase, missed.head_start) == (Phase.RIVAL, 0)
    for action in (BANK, Action.DRAW, Action.ACE_HIGH):
        with pytest.raises(IllegalStep):
            steps.guess(run, action)


@pytest.mark.parametrize(("lives", "then"), [(1, 2), (2, 3), (3, 3)])
def test_v13_five_hits_give_a_life_back_and_cards_rank_by_their_numbers(lives, then):
    run = guessed(at_bonus("A27JQK", lives), *[HIGHER] * 5)  # 1, 2, 7, 10, 11, 12.
    assert (run.phase, run.lives, run.head_start) == (Phase.RIVAL, then, 16 * run.bonus_for(1))


def test_v15_beyond_the_win_targets_keep_rising_until_the_lives_are_gone():
    run = steps.play_on(passed(fresh(table=8, lives=1)))
    assert (run.phase, steps.take(run, None).phase) == (Phase.AMULET, Phase.BONUS)
    targets = [night.target_at(0, 1, table) for table in (7, 9, 10, 12, 13, 30)]
    assert targets == sorted(set(targets))
    over = after(run._replace(phase=Phase.RIVAL))
    assert (over.phase, over.won) == (Phase.OVER, True)


def test_v11_targets_rise_from_table_to_table_whoever_the_hosts_are():
    for difficulty in range(3):
        for seed in range(40):
            targets = [night.target_at(difficulty, seed, table) for table in range(16)]
            assert targets == sorted(set(targets))
