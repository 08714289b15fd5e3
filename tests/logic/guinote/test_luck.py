from random import Random
from statistics import fmean, pstdev

import pytest

from game.logic.guinote.board import STANDARD, HouseRule
from game.logic.guinote.luck import dealt_to, predict
from game.logic.guinote.match import first_deal
from tests.support import FIRST_TRICK, after, standard_deal


def test_only_the_opening_hands_count():
    deal = after(standard_deal(), f"{FIRST_TRICK} 0:swap")
    assert (dealt_to(deal, 0), dealt_to(deal, 1)) == ((2, 2, 0), (0, 1, 1))


@pytest.mark.parametrize("rules", [STANDARD, frozenset({HouseRule.TWO_PLAYERS})], ids=["4", "2"])
def test_the_prediction_agrees_with_simulation(rules):
    rng, seats, run = Random(0), 2 if rules else 4, 20
    deals = [dealt_to(first_deal(rng, rules), 0) for _ in range(6000)]
    for kind, counts in zip(("trumps", "ases", "treses"), zip(*deals, strict=True), strict=True):
        mean, low, high = predict(kind, {seats: run})
        assert mean == pytest.approx(run * fmean(counts), rel=0.035)
        assert high - mean == pytest.approx(1.96 * pstdev(counts) * run**0.5, rel=0.03)
        totals = [sum(counts[at : at + run]) for at in range(0, len(counts), run)]
        assert 0.92 < fmean(round(low) <= total <= round(high) for total in totals) < 0.995


def test_tables_of_both_sizes_add_up():
    assert predict("trumps", {4: 13, 2: 13}).mean == pytest.approx(54)
    assert predict("ases", {}) == (0, 0, 0)
    assert predict("ases", {2: 1}).low == 0


def test_the_range_of_ases_worked_out_by_hand():
    # 12 cards of 40: a mean of 1.2 and a variance of 12 * 0.1 * 0.9 * 28 / 39 = 0.7754 a deal.
    # 6 cards: 0.6, and 6 * 0.1 * 0.9 * 34 / 39 = 0.4708. So 1.96 * sqrt(124.6) = 21.88.
    assert predict("ases", {4: 100, 2: 100}) == pytest.approx((180, 158.12, 201.88), abs=0.01)
