"""The record with and against each regular. The figures are counted by hand."""

from contextlib import closing
from random import Random

from msgspec.structs import replace

from game.basics.worker import Worker
from game.logic.guinote.match import first_deal
from game.logic.talk.acquaintance import Acquaintance, Games
from game.storage.acquaintances import acquaintances, acquaintances_later
from game.storage.folder import Folder
from game.storage.opening import open_store
from game.storage.results import result_of
from tests.storage.test_totals import holding, results
from tests.support import playout, saved_match


def seated(*names):
    return tuple(("", name, name) if name else ("Ana", "guest1", "") for name in names)


def played(outcomes, *names, **fields):
    found = results(outcomes, seats=len(names), **fields)
    return [replace(each, players=seated(*names)) for each in found]


def record(games):
    return acquaintances(holding(games).database)


def test_partners_and_rivals_are_told_apart_from_any_seat_and_at_any_table():
    known = record(
        played("wwl", "", "blas", "nico", "pilar", time=10)
        + played("ll", "nico", "blas", "maite", "", viewer=3, time=20)
        + played("w", "", "nico", time=30)
    )
    assert known == {
        "blas": Acquaintance(Games(0, 2), Games(2, 1), 20),
        "nico": Acquaintance(Games(2, 1), Games(1, 2), 30),
        "pilar": Acquaintance(Games(), Games(2, 1), 10),
        "maite": Acquaintance(Games(), Games(0, 2), 20),
    }


def test_a_run_counts_the_latest_cotos_that_went_one_way():
    runs = {"wl": 0, "wWwWwW": 3, "wWwWlL": -1, "lLwWlLlLww": -2, "wWlLwWwWl": 2}
    for outcomes, run in runs.items():
        known = record(played(outcomes, "", "blas", "nico", "pilar"))
        assert (known["blas"].against.coto_run, known["nico"].together.coto_run) == (run, run)


def test_a_capote_is_remembered_by_rivals_until_they_next_play():
    capote = played("l", "", "blas", "nico", "pilar", capote=True)
    known = record(capote + played("w", "", "pilar"))
    assert {name: each.capote for name, each in known.items()} == {
        "blas": -1,
        "nico": 0,
        "pilar": 0,
    }
    assert record(played("w", "", "blas", capote=True))["blas"].capote == 1


def test_a_capote_is_every_trick_of_the_deal():
    def capote(deal):
        return result_of(saved_match((deal,))).capote

    def winners(deal):
        return {trick.winner % 2 for trick in deal.board.tricks}

    deals = (playout(first_deal(Random(seed)), Random(seed))[-1] for seed in range(99))
    deal = next(each for each in deals if each.board.winner == 0 and winners(each) == {0, 1})
    tricks = tuple(trick._replace(winner=0) for trick in deal.board.tricks)
    assert not capote(deal) and capote(deal._replace(board=deal.board._replace(tricks=tricks)))


def test_a_result_counts_once_and_not_after_the_counts_are_cleared():
    first, second, third = played("wwl", "", "blas")
    store = holding([first, first, second])
    assert acquaintances(store.database)["blas"].against == Games(2, 0)
    store.results.clear_counts()
    store.results.add(third, counted=False)
    assert acquaintances(store.database) == {}


def test_a_person_with_a_regulars_name_is_not_that_regular():
    (result,) = results("w", seats=2)
    assert record([replace(result, players=(("", "", ""), ("blas", "blas", "")))]) == {}


def test_the_background_query_sees_what_was_just_played(tmp_path):
    with closing(open_store(Folder(tmp_path, Worker()))) as store:
        assert acquaintances_later(store.database).result() == {}
        holding(played("wl", "", "blas"), store)
        assert acquaintances_later(store.database).result()["blas"].against == Games(1, 1)
