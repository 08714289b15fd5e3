"""The kind of mistake that costs a player most, and whether it is shrinking (P19)."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import sqrt
from typing import NamedTuple

from game.logic.coach.contrast import Drawback
from game.logic.level.judged_deal import Departure, JudgedDeal
from game.logic.level.ladder import FEWEST_DEALS, given_away

_LATEST_DEALS = 60
_FEWEST_MISTAKES = 2
_LEAST_POINTS = 0.5  # A deal.
_BEYOND_CHANCE = 1.64  # Standard deviations: chance alone passes it one time in twenty.


class Habit(StrEnum):
    GIVING_POINTS = auto()
    HOLDING_POINTS = auto()
    WASTING_TRUMPS = auto()
    LETTING_TRICKS_GO = auto()
    TAKING_POOR_TRICKS = auto()
    SPOILING_CANTES = auto()
    FORGETTING_THE_SCORE = auto()
    NEGLECTING_THE_END = auto()

    def shows_in(self, departure: Departure) -> bool:
        return departure.drawback in _DRAWBACKS[self]


# The drawbacks that are in none have no one piece of advice that would mend them.
_DRAWBACKS = {
    Habit.GIVING_POINTS: {Drawback.GIVES_POINTS, Drawback.THROWS_POINTS, Drawback.RISKS_POINTS},
    Habit.HOLDING_POINTS: {
        Drawback.FAILS_TO_LOAD,
        Drawback.LEAVES_POINTS,
        Drawback.STRANDS_POINTS,
    },
    Habit.WASTING_TRUMPS: {
        Drawback.TRUMPS_PARTNER,
        Drawback.NEEDLESS_TRUMP,
        Drawback.TRUMP_FOR_LITTLE,
        Drawback.SPENDS_TRUMP,
        Drawback.SPENDS_HIGHER_TRUMP,
    },
    Habit.LETTING_TRICKS_GO: {
        Drawback.LETS_POINTS_GO,
        Drawback.LETS_TRICK_GO,
        Drawback.LOSES_TRICK,
    },
    Habit.TAKING_POOR_TRICKS: {Drawback.TAKES_POOR_TRICK, Drawback.LOSES_PINTA},
    Habit.SPOILING_CANTES: {
        Drawback.BREAKS_CANTE,
        Drawback.PUTS_OFF_CANTE,
        Drawback.DELAYS_CANTE,
        Drawback.BREAKS_HOPE,
    },
    Habit.FORGETTING_THE_SCORE: {Drawback.MISSES_101, Drawback.ALLOWS_101, Drawback.FORGETS_101},
    Habit.NEGLECTING_THE_END: {
        Drawback.SPARES_TRUMPS,
        Drawback.LOSES_ULTIMAS,
        Drawback.UNGUARDS,
        Drawback.KEEPS_SUIT,
    },
}


class Trend(StrEnum):
    SHRINKING = auto()
    PERHAPS_SHRINKING = auto()
    NOT_SHRINKING = auto()


class Comparison(NamedTuple):
    """A habit's clear mistakes in the latest deals, and in as many before them."""

    deals: int  # In each.
    before: int
    now: int

    @property
    def trend(self) -> Trend:
        if self.now >= self.before:
            return Trend.NOT_SHRINKING
        # If nothing had changed, each mistake would be as likely to fall in either half.
        clear = self.before - self.now > _BEYOND_CHANCE * sqrt(self.before + self.now)
        return Trend.SHRINKING if clear else Trend.PERHAPS_SHRINKING


def costliest_habit(deals: Sequence[JudgedDeal]) -> Habit | None:
    """The deals are the newest first. It is chosen from both halves of its comparison, as
    choosing from the later alone would make it seem to grow."""
    latest = deals[:_LATEST_DEALS]
    costs = {
        habit: given_away(latest, habit.shows_in)
        for habit in Habit
        if _mistakes(habit, latest) >= _FEWEST_MISTAKES
    }
    worst = max(costs, key=costs.__getitem__, default=None)
    return worst if worst and costs[worst] >= _LEAST_POINTS else None


def comparison(habit: Habit, deals: Sequence[JudgedDeal]) -> Comparison | None:
    """None while there are too few deals for two halves."""
    half = len(deals[:_LATEST_DEALS]) // 2
    if half < FEWEST_DEALS:
        return None
    return Comparison(
        half, _mistakes(habit, deals[half : 2 * half]), _mistakes(habit, deals[:half])
    )


def _mistakes(habit: Habit, deals: Sequence[JudgedDeal]) -> int:
    return sum(habit.shows_in(mistake) for deal in deals for mistake in deal.mistakes)
