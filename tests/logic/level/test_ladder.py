"""The level, the habit and the days of the exercises, each worked out by hand."""

from datetime import date

import pytest

from game.logic.bots.regulars import REGULARS
from game.logic.coach.contrast import Drawback
from game.logic.level import ladder
from game.logic.level.exercises import LastTry, after_try, due_on
from game.logic.level.habits import Comparison, Habit, comparison, costliest_habit
from game.logic.level.judged_deal import Departure, JudgedDeal
from game.logic.level.ladder import GIVEN_AWAY, deals_missing, given_away, level_from


@pytest.fixture(autouse=True)
def _round_stake(monkeypatch):
    monkeypatch.setattr(ladder, "USUAL_STAKE", 0.5)


def deal(*costs, drawback="gives_points", stake=0.5):
    """A cost of 2 points or more is a clear mistake."""
    cards = (Departure(0, "2b", cost / 100, cost >= 2, drawback) for cost in costs)
    return JudgedDeal(6, stake, tuple(cards))


def test_p14_costs_count_with_their_sign_and_no_threshold():
    assert given_away([deal(9, 0.5, -1.5), deal(), deal(-2), deal(6)]) == pytest.approx(12 / 4)


def test_p14_deals_with_more_to_lose_count_as_more_deals():
    # Stakes of 1.25 and 0.25 make three usual deals.
    assert given_away([deal(20, stake=1.25), deal(1, stake=0.25)]) == pytest.approx(7)
    assert given_away([deal(0.5, stake=0)]) == pytest.approx(0.5)


def test_p14_it_is_too_early_until_the_tenth_deal():
    assert [deals_missing([deal()] * count) for count in (0, 9, 10, 11)] == [10, 1, 0, 0]
    assert level_from([deal(4)] * 9) is None
    assert level_from([deal(4)] * 10)[1:] == (pytest.approx(4), 10)


def test_p14_only_the_latest_forty_deals_count():
    assert level_from([deal()] * 39 + [deal(80), deal(99)])[1:] == (pytest.approx(2), 40)


@pytest.mark.parametrize(
    ("points", "like"), [(-3, "a"), (1.9, "a"), (2.1, "b"), (6.9, "b"), (7.1, "c"), (60, "c")]
)
def test_p14_the_player_is_like_the_nearest_regular(monkeypatch, points, like):
    monkeypatch.setattr(ladder, "GIVEN_AWAY", {"a": 0, "b": 4, "c": 10})
    assert level_from([deal(points)] * 10).like == like


def test_every_regular_is_on_the_ladder_with_expert_at_the_top():
    assert GIVEN_AWAY.keys() == REGULARS.keys()
    assert list(GIVEN_AWAY.values()) == sorted(GIVEN_AWAY.values())
    assert level_from([deal()] * 10).like == "remedios"


def test_p19_the_habit_is_the_costliest_and_not_the_commonest():
    trumps = [deal(3, drawback="spends_trump")] * 4 + [deal(3, drawback="trumps_partner")] * 4
    assert costliest_habit([deal(12.5)] * 2 + trumps) is Habit.GIVING_POINTS
    assert costliest_habit([deal(11.5)] * 2 + trumps) is Habit.WASTING_TRUMPS


def test_p19_one_mistake_is_no_habit_and_neither_is_what_costs_next_to_nothing():
    assert costliest_habit([deal(90, 1, 1)] + [deal()] * 9) is None
    assert costliest_habit([deal(2, 2.9)] + [deal()] * 9) is None
    assert costliest_habit([deal(2, 3.1)] + [deal()] * 9) is Habit.GIVING_POINTS


@pytest.mark.parametrize("drawback", ["worse_later", "from_a_later_release"])
def test_p19_what_no_advice_would_mend_is_no_habit(drawback):
    assert costliest_habit([deal(20, drawback=drawback)] * 10) is None


def test_no_drawback_shows_two_habits():
    for drawback in Drawback:
        (card,) = deal(5, drawback=drawback).departures
        assert sum(habit.shows_in(card) for habit in Habit) <= 1


def test_p19_a_habit_that_is_over_sixty_deals_old_is_forgotten():
    assert costliest_habit([deal()] * 59 + [deal(50, 50)]) is Habit.GIVING_POINTS
    assert costliest_habit([deal()] * 60 + [deal(50, 50)]) is None


def test_p19_the_latest_deals_are_set_against_as_many_before_them():
    habit, other = Habit.GIVING_POINTS, deal(9, drawback="spends_trump")
    now, before = [deal(5, 1)] + [other] * 8 + [deal(5)], [deal(5, 5)] * 10
    assert comparison(habit, now + before[:9]) is None
    assert comparison(habit, now + before + [deal(5)]) == (10, 20, 2)
    assert comparison(habit, [deal()] * 30 + [deal(5)] * 50) == (30, 30, 0)


@pytest.mark.parametrize(
    ("before", "now", "trend"),
    [
        (4, 4, "not_shrinking"),
        (4, 9, "not_shrinking"),
        (4, 3, "perhaps_shrinking"),
        (11, 5, "perhaps_shrinking"),  # Of 16, chance allows a gap of 1.64 * 4 = 6.6.
        (12, 4, "shrinking"),
        (3, 0, "shrinking"),
        (2, 0, "perhaps_shrinking"),
    ],
)
def test_p19_it_is_said_to_shrink_only_beyond_chance(before, now, trend):
    assert Comparison(10, before, now).trend == trend


def test_p20_a_mistake_comes_back_the_next_day_then_in_a_week_and_then_never():
    def march(day):
        return date(2026, 3, day)

    assert due_on(march(1), None) == march(2)
    once = after_try(None, march(4), True)
    assert due_on(march(1), once) == march(11)
    assert due_on(march(1), after_try(once, march(12), True)) is None
    failed = after_try(once, march(12), False)
    assert failed == LastTry(march(12), 0) and due_on(march(1), failed) == march(13)
    assert due_on(march(1), after_try(failed, march(13), True)) == march(20)
