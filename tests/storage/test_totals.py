import pytest
from msgspec.structs import astuple, replace

from game.basics.worker import Worker
from game.logic.guinote.match import Tally
from game.storage import totals
from game.storage.folder import Folder, new_id
from game.storage.matches import COACHED
from game.storage.results import Result, result_of
from game.storage.store import Store
from game.storage.totals import Category, added
from tests.support import FIRST_TRICK, ROOT, after, saved_match, standard_deal

BASE = Result("", 0, "easy", 4, 1, False, False, False, (0, 0), (1, 0, 2, 1), (3, 1, 2, 2, 0, 1))
PAIRS, SOLO = Category(False, 4), Category(False, 2)


def results(outcomes, partidas=(0, 0), cotos_to_win=0, **fields):
    """w is a partida won and l one lost; a capital ends a coto. Each has the score after it."""
    partidas, cotos, found = list(partidas), [0, 0], []
    players = (("", "", ""),) * fields.get("seats", 4)
    for letter in outcomes:
        lost, ends_coto = letter in "lL", letter.isupper()
        partidas[lost] += 1
        cotos[lost] += ends_coto
        score = {"partidas": tuple(partidas), "cotos": tuple(cotos), "cotos_to_win": cotos_to_win}
        ends = {"ends_coto": ends_coto, "ends_match": 0 < cotos_to_win <= max(cotos)}
        found.append(
            replace(BASE, id=new_id(), won=not lost, players=players, **score | ends | fields)
        )
        partidas = [0, 0] if ends_coto else partidas
    return found


def holding(played, store=None):
    store = store or Store(Folder(ROOT / "none", Worker(inline=True), frozen=True), blank=True)
    for result in played:
        store.results.add(result)
    return store


def counts(played):
    return totals.counts(holding(played).database)[PAIRS]


def summed(played, category=PAIRS):
    return totals.totals(holding(played).database, category)


def test_partidas_and_cotos_are_counted_for_each_side():
    assert counts(results("wlwWllLwwWw"))["easy"] == (7, 4, 2, 1)


@pytest.mark.parametrize(
    ("outcomes", "streaks"), [("lll", (0, 0)), ("wwwlww", (2, 3)), ("wwlll", (0, 2))]
)
def test_the_present_and_the_longest_winning_streak(outcomes, streaks):
    found = summed(results(outcomes))
    assert (found.streak, found.best_streak) == streaks


def test_the_plot_is_the_lead_after_each_partida():
    assert summed(results("wllLw")).lead == [0, 1, 0, -1, -2, -1]


def test_counts_start_at_the_last_clearing():
    store = holding([])
    for result in results("wlw"):
        store.results.clear_counts()
        store.results.add(result)
    assert totals.overall(store.database) == (1, 0, 0, 0)
    assert totals.totals(store.database, PAIRS).lead == [0, 1]
    store.results.clear_counts()
    assert (totals.overall(store.database), store.results.total()) == ((0, 0, 0, 0), 3)


def test_cantes_and_luck_add_up_over_deals():
    played = results("l", deals=2, time=7) + results("l", time=9) + results("l", seats=2)
    found = summed(played)
    assert (found.cantes, found.deals, found.since, found.until) == ([2, 0, 4, 2], 3, 7, 9)
    assert [each[:3] for each in found.luck] == [("trumps", 6, 4), ("ases", 2, 0), ("treses", 4, 2)]
    assert [each.expected.mean for each in found.luck] == pytest.approx([36 * 9 / 39, 3.6, 3.6])
    assert summed(played, SOLO).luck[1].expected.mean == pytest.approx(0.6)


def test_mano_a_mano_and_friends_are_kept_apart_and_the_last_played_comes_last():
    played = results("lL", seats=2) + results("w", kind="friends", match="a") + results("wW")
    found = totals.counts(holding(played).database)
    assert [(category, added(each.values())) for category, each in found.items()] == [
        (SOLO, (0, 2, 0, 1)),
        (Category(True, 4), (1, 0, 0, 0)),
        (PAIRS, (2, 0, 1, 0)),
    ]


def test_coached_play_goes_under_no_level_and_hints_are_counted():
    played = results("wW", kind="coached", aided=True) + results("l", aided=True) + results("l")
    assert counts(played) == {COACHED: (2, 0, 1, 0), "easy": (0, 2, 0, 0)}
    assert summed(played).aided == 1


@pytest.mark.parametrize("began", [{"level": "normal"}, {"level": "expert", "seats": 2}])
def test_a_coto_begun_on_other_terms_is_credited_to_no_level(began):
    found = counts(results("ww", **began) + results("WwW", (2, 0), level="expert"))
    assert (found[""].cotos_won, found["expert"].cotos_won) == (1, 1)


def test_a_match_played_in_the_middle_of_another_does_not_mix_their_cotos():
    played = results("w", match="a") + results("lL", match="b", level="expert")
    found = counts(played + results("W", (1, 0), match="a"))
    assert found == {"easy": (2, 0, 1, 0), "expert": (0, 2, 0, 1)}


def test_a_single_partida_is_no_coto_and_one_counted_twice_is_one():
    assert counts(results("W") * 2) == {"easy": (1, 0, 0, 0)}


@pytest.mark.parametrize("viewer", range(4))
def test_a_result_sums_up_both_deals_from_the_viewers_side(viewer):
    first = after(standard_deal(), f"{FIRST_TRICK} 0:sing:c 0:2b 1:1b 2:4b 3:5b 1:sing:b")
    vueltas = after(standard_deal(carried=(60, 90)), f"{FIRST_TRICK} 0:swap 0:sing:o")
    match = saved_match((first, vueltas), Tally(2, (1, 0)), viewer=viewer, cotos=1)
    result = result_of(match)
    assert astuple(result)[2:8] == ("easy", 4, 2, viewer in (0, 2), False, True)
    assert (*astuple(result)[8:11], result.partidas, result.cotos) == [
        ((111, 90), (1, 1, 1, 0), (4, 4, 0, 0, 2, 2), (2, 0), (1, 0)),
        ((90, 111), (1, 0, 1, 1), (0, 2, 2, 4, 4, 0), (0, 2), (0, 1)),
    ][viewer % 2]
    assert (result.viewer, result.ends_match) == (viewer, True)
    assert result.occupants == match.terms.occupants
