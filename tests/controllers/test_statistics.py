import pytest

from game.controllers import statistics
from game.controllers.statistics import COACHED, Category
from game.logic.guinote.match import Tally
from game.storage.result import Cleared, Result, result_of
from tests.support import FIRST_TRICK, after, saved_match, standard_deal

BASE = Result("", 0, "easy", 4, 1, False, False, False, (0, 0), (1, 0, 2, 1), (3, 1, 2, 2, 0, 1))
PAIRS, SOLO = Category(False, 4), Category(False, 2)


def results(outcomes, **fields):
    """w is a partida won and l one lost; a capital ends a coto."""
    return [
        BASE._replace(won=letter in "wW", ends_coto=letter.isupper(), **fields)
        for letter in outcomes
    ]


def ledger(entries):
    return statistics.ledgers(entries)[PAIRS]


def test_partidas_and_cotos_are_counted_for_each_side():
    assert ledger(results("wlwWllLwwWw")).counts("easy") == (7, 4, 2, 1)


@pytest.mark.parametrize(
    ("outcomes", "streaks"), [("lll", (0, 0)), ("wwwlww", (2, 3)), ("wwlll", (0, 2))]
)
def test_the_present_and_the_longest_winning_streak(outcomes, streaks):
    found = ledger(results(outcomes))
    assert (found.streak, found.best_streak) == streaks


def test_the_plot_is_the_lead_after_each_partida():
    assert list(ledger(results("wllLw")).lead) == [0, 1, 0, -1, -2, -1]


def test_counts_start_at_the_last_clearing():
    first, second, third = results("wlw")
    assert statistics.overall([first, Cleared("a"), second, Cleared("b"), third]) == (1, 0, 0, 0)
    assert statistics.overall([first, Cleared("a")]) == (0, 0, 0, 0)


def test_cantes_and_luck_add_up_over_deals():
    found = statistics.ledgers([BASE._replace(deals=2), BASE, BASE._replace(seats=2)])
    assert found[PAIRS].cantes == [2, 0, 4, 2]
    luck = found[PAIRS].luck()
    assert [each[:3] for each in luck] == [("trumps", 6, 4), ("ases", 2, 0), ("treses", 4, 2)]
    assert [each.expected.mean for each in luck] == pytest.approx([36 * 9 / 39, 3.6, 3.6])
    assert found[SOLO].luck()[1].expected.mean == pytest.approx(0.6)


def test_mano_a_mano_and_friends_are_kept_apart_from_pairs_against_the_computer():
    played = results("wW") + results("lL", seats=2) + results("w", kind="friends", match="a")
    totals = {company: each.total for company, each in statistics.ledgers(played).items()}
    assert totals == {PAIRS: (2, 0, 1, 0), SOLO: (0, 2, 0, 1), Category(True, 4): (1, 0, 0, 0)}


def test_coached_play_goes_under_no_level_and_hints_are_counted():
    found = ledger(results("wW", kind="coached") + results("l", aided=True) + results("l"))
    assert (found.counts(COACHED), found.counts("easy")) == ((2, 0, 1, 0), (0, 2, 0, 0))
    assert found.aided == 1


@pytest.mark.parametrize("began", [{"level": "normal"}, {"level": "expert", "seats": 2}])
def test_a_coto_begun_on_other_terms_is_credited_to_no_level(began):
    found = ledger(results("ww", **began) + results("W", level="expert"))
    assert [found.counts(level).cotos_won for level in ("normal", "expert")] == [0, 0]
    assert found.total.cotos_won == 1


def test_a_match_played_in_the_middle_of_another_does_not_mix_their_cotos():
    played = results("w", match="a") + results("lL", match="b", level="expert")
    found = ledger(played + results("W", match="a"))
    assert (found.counts("easy"), found.counts("expert")) == ((2, 0, 1, 0), (0, 2, 0, 1))


def test_an_unknown_level_counts_in_the_total_and_a_single_partida_is_no_coto():
    assert ledger(results("W", level="master", partidas=(1, 0))).total == (1, 0, 0, 0)


@pytest.mark.parametrize("viewer", range(4))
def test_a_result_sums_up_both_deals_from_the_viewers_side(viewer):
    first = after(standard_deal(), f"{FIRST_TRICK} 0:sing:c 0:2b 1:1b 2:4b 3:5b 1:sing:b")
    vueltas = after(standard_deal(carried=(60, 90)), f"{FIRST_TRICK} 0:swap 0:sing:o")
    match = saved_match((first, vueltas), Tally(2, (1, 0)), viewer=viewer, cotos=1)
    result = result_of(match)
    assert result[2:8] == ("easy", 4, 2, viewer in (0, 2), False, True)
    assert (*result[8:11], result.partidas, result.cotos) == [
        ((111, 90), (1, 1, 1, 0), (4, 4, 0, 0, 2, 2), (2, 0), (1, 0)),
        ((90, 111), (1, 0, 1, 1), (0, 2, 2, 4, 4, 0), (0, 2), (0, 1)),
    ][viewer % 2]
    assert (result.viewer, result.ends_match) == (viewer, True)
    assert result.players == match.terms.occupants
