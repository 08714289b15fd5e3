"""The shuffle's uniformity, by tests that are shown to catch the two classic mistakes."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from game.logic.shuffle import shuffled

# Standard deviations of the statistic. A fair shuffle exceeds it about once in ten thousand.
LIMIT = 4.5


def naive_swap(cards, rng):
    order = list(cards)
    for place in range(len(order)):
        other = rng.randrange(len(order))
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def sattolo(cards, rng):
    order = list(cards)
    for place in range(len(order) - 1, 0, -1):
        other = rng.randrange(place)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def excess(counts, freedom, scale=1.0):
    """How far chi-squared lies from its mean, in standard deviations."""
    expected = sum(counts) / len(counts)
    chi_squared = scale * sum((count - expected) ** 2 for count in counts) / expected
    return abs(chi_squared - freedom) / (2 * freedom) ** 0.5


def bias_of_places(shuffle):
    """Whether each of 40 cards falls evenly in each of 40 places."""
    rng = Random(0)
    seen = Counter(pair for _ in range(4000) for pair in enumerate(shuffle(range(40), rng)))
    return excess([seen[p, card] for p in range(40) for card in range(40)], 39 * 39, 39 / 40)


def bias_of_orders(shuffle):
    """Whether all 120 orders of five cards are as likely. A mere cut would pass the other test."""
    rng = Random(0)
    seen = Counter(shuffle(range(5), rng) for _ in range(12_000))
    return excess([seen[order] for order in permutations(range(5))], 119)


@pytest.mark.parametrize("bias", [bias_of_places, bias_of_orders])
def test_g5_d2_the_shuffle_is_uniform(bias):
    assert bias(shuffled) < LIMIT


@pytest.mark.parametrize("bias", [bias_of_places, bias_of_orders])
@pytest.mark.parametrize("shuffle", [naive_swap, sattolo])
def test_a_biased_shuffle_fails(shuffle, bias):
    assert bias(shuffle) > 2 * LIMIT
