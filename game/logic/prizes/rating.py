"""How good the player is: from results, and from the chance given away (P14, P15)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import exp, log, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.logic.bots.duplicate import Z_95
from game.logic.bots.levels import Level
from game.logic.bots.regulars import rating_of

# A pair's rating is the mean of its players', and 400 points between pairs are odds of ten to one.
_PER_POINT = log(10) / 400 / 2
_PRIOR_DEVIATION = 200  # The standard deviation of what is believed of somebody new.
_REFINEMENTS = 8
_FEWEST_DEALS = 5


class Outcome(NamedTuple):
    won: bool
    others: Sequence[str]  # How the seats on the right, opposite and on the left played.


class Measure(NamedTuple):
    value: float
    margin: float  # Either way, for 95 % confidence.


def break_even_rating(others: Sequence[str]) -> float:
    """The rating that would win half of its partidas at that table."""
    right, partner, left = map(rating_of, others)
    return right + left - partner


def winning_chance(own: float, even: float) -> float:
    return 1 / (1 + exp(_PER_POINT * (even - own)))


def rating(outcomes: Iterable[Outcome]) -> Measure:
    """The likeliest rating, starting from normal's, by Newton's method. Order plays no part."""
    counts = Counter((break_even_rating(each.others), each.won) for each in outcomes)
    value = start = float(rating_of(Level.NORMAL))
    for _ in range(_REFINEMENTS):
        precision = 1 / _PRIOR_DEVIATION**2
        slope = (start - value) * precision
        for (even, won), times in counts.items():
            chance = winning_chance(value, even)
            slope += times * _PER_POINT * (won - chance)
            precision += times * _PER_POINT**2 * chance * (1 - chance)
        value += max(-_PRIOR_DEVIATION, min(_PRIOR_DEVIATION, slope / precision))
    return Measure(value, Z_95 / sqrt(precision))


def given_away(costs: Sequence[float]) -> Measure | None:
    """The mean for a deal. None from too few deals to say how sure it is."""
    if len(costs) < _FEWEST_DEALS:
        return None
    return Measure(fmean(costs), Z_95 * stdev(costs) / sqrt(len(costs)))


def trend(costs: Sequence[float], span: int) -> list[float]:
    """After each deal, the mean of the last `span`."""
    ends = range(min(_FEWEST_DEALS, span), len(costs) + 1)
    return [fmean(costs[max(0, end - span) : end]) for end in ends]
