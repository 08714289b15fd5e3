import pytest

from game.controllers import statistics
from game.logic.guinote.match import Tally
from game.storage.results import Cleared, Result, result_of
from tests.support import FIRST_TRICK, after, saved_match, standard_deal

BASE = Result("", 0, "easy", 4, 1, False, False, False, (0, 0), (1, 0, 2, 1), (3, 1, 2, 2, 0, 1))


def results(outcomes):
    """w is a partida won and l one lost; a capital ends a coto."""
    return [
        BASE._replace(id=str(place), won=letter in "wW", ends_coto=letter.isupper())
        for place, letter in enumerate(outcomes)
    ]


def test_partidas_and_cotos_are_counted_for_each_side():
    assert statistics.counts(results("wlwWllLwwWw")) == (7, 4, 2, 1)


@pytest.mark.parametrize(
    ("outcomes", "streaks"), [("", (0, 0)), ("lll", (0, 0)), ("wwwlww", (2, 3)), ("wwlll", (0, 2))]
)
def test_the_present_and_the_longest_winning_streak(outcomes, streaks):
    assert statistics.winning_streaks(results(outcomes)) == streaks


def test_the_plot_is_the_lead_after_each_partida():
    assert statistics.lead_over_time(results("wllLw")) == [0, 1, 0, -1, -2, -1]


def test_counts_start_at_the_last_clearing_and_the_history_does_not():
    first, second, third = results("wlw")
    entries = [first, Cleared("a"), second, Cleared("b"), third]
    assert statistics.since_cleared(entries) == [third]
    assert statistics.history(entries) == [third, second, first]


def test_cantes_and_luck_add_up_over_deals_and_table_sizes():
    played = [BASE._replace(deals=2), BASE._replace(seats=2)]
    assert statistics.cantes(played) == [2, 0, 4, 2]
    luck = statistics.luck(played)
    assert [each[:3] for each in luck] == [("trumps", 6, 4), ("ases", 2, 0), ("treses", 4, 2)]
    assert [each.expected.mean for each in luck] == pytest.approx([30 * 9 / 39, 3, 3])


def test_no_results_add_up_to_nothing():
    assert statistics.counts([]) == (0, 0, 0, 0)
    assert statistics.cantes([]) == [0, 0, 0, 0]
    assert [each[1:] for each in statistics.luck([])] == [(0, 0, (0, 0, 0))] * 3


def test_a_result_sums_up_both_deals():
    first = after(standard_deal(), f"{FIRST_TRICK} 0:sing:c 0:2b 1:1b 2:4b 3:5b 1:sing:b")
    vueltas = after(standard_deal(carried=(60, 90)), f"{FIRST_TRICK} 0:swap 0:sing:o")
    result = result_of(saved_match((first, vueltas), Tally(2, (1, 0))))
    assert result[2:8] == ("easy", 4, 2, True, False, True)
    assert result[8:] == ((111, 90), (1, 1, 1, 0), (4, 4, 0, 0, 2, 2))
