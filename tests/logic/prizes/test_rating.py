from random import Random

import pytest

from game.logic.bots.regulars import rating_of
from game.logic.prizes.rating import Outcome, given_away, rating, trend

NORMAL = ("normal",) * 3


def results(won, lost, others=NORMAL):
    return [Outcome(True, others)] * won + [Outcome(False, others)] * lost


def test_p14_the_rating_allows_for_the_partner_and_the_rivals():
    assert rating([]).value == rating(results(9, 9)).value == rating_of("normal")
    carried, carrying = ("normal", "expert", "normal"), ("normal", "easy", "normal")
    values = [rating(results(9, 9, others)).value for others in (carried, NORMAL, carrying)]
    assert values == sorted(set(values))
    # Half of the partidas beside an expert against two more is what an expert would take.
    assert rating(results(5000, 5000, ("expert",) * 3)).value == pytest.approx(
        rating_of("expert"), abs=1
    )


def test_the_doubt_narrows_and_holds_the_truth_nineteen_times_in_twenty():
    rng, held = Random(1), 0
    for _ in range(400):
        gap = rng.gauss(0, 200)
        won = sum(rng.random() < 1 / (1 + 10 ** (-gap / 800)) for _ in range(60))
        value, margin = rating(results(won, 60 - won))
        held += abs(value - rating_of("normal") - gap) <= margin
    assert 0.92 < held / 400 < 0.98
    assert rating(results(200, 200)).margin < rating(results(20, 20)).margin / 2


def test_a_clean_sweep_either_way_still_has_a_rating():
    best, worst = rating(results(900, 0)).value, rating(results(0, 900)).value
    assert best > rating(results(890, 10)).value
    assert best - rating_of("normal") == pytest.approx(rating_of("normal") - worst)


def test_the_chance_given_away_needs_a_few_deals():
    assert given_away([0.1] * 4) is None and trend([0.1] * 4, 30) == []
    assert given_away([0, 0, 0.1, 0.2, 0.2]) == pytest.approx((0.1, 1.96 * 0.1 / 5**0.5))
    assert trend([6, 6, 6, 6, 6, 0, 0], 6) == [6, 5, 4]
