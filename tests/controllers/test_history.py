"""Partidas gathered into cotos and matches."""

import json
from itertools import groupby

import pytest
from msgspec.structs import asdict

from game.controllers.history import history
from tests.storage.test_totals import holding, results
from tests.support import advance, running, sit_down

A, B = "a" * 16, "b" * 16


def played(outcomes, match, cotos_to_win=0):
    return results(outcomes, cotos_to_win=cotos_to_win, match=match)


def summary(store):
    """Each match's outcome and cotos, and each of its cotos with how many partidas it lists."""
    return [
        (match.outcome, match.cotos, [(*coto, len([*run])) for coto, run in groupby(lines, _coto)])
        for match, lines in groupby(history(store, 0, 100), lambda line: line.match)
    ]


def _coto(line):
    return line.coto


@pytest.mark.parametrize(
    ("outcomes", "to_win", "outcome"),
    [
        ("wWlLwW", 2, "won"),
        ("lL", 1, "lost"),
        ("wWl", 2, "won"),
        ("wWl", 0, "won"),
        ("wWlL", 0, "tied"),
        ("w", 0, "won"),
        ("wWlLl", 0, "lost"),
        ("wl", 0, "tied"),
    ],
)
def test_who_won_a_match(tmp_path, outcomes, to_win, outcome):
    with running(tmp_path) as store:
        assert summary(holding(played(outcomes, A, to_win), store))[0][0] == outcome


def test_a_match_stays_together_when_another_is_played_in_the_middle(tmp_path):
    first = played("wlWl", A)
    with running(tmp_path) as store:
        assert summary(holding(first[:2] + played("lL", B) + first[2:], store)) == [
            ("won", (1, 0), [(2, (0, 1), None, 1), (1, (2, 1), True, 3)]),
            ("lost", (0, 1), [(1, (0, 2), False, 2)]),
        ]


def test_the_saved_match_has_no_winner_until_it_is_stopped(tmp_path):
    with running(tmp_path) as store:
        store.settings.change(coto_length=2)
        match = sit_down(store)
        while match.tally.coto_winner is None:
            advance(match)
        cotos = match.tally.cotos
        assert summary(store)[0][:2] == ("playing", cotos)
        match.stop()
        assert summary(store)[0][:2] == ("won" if cotos[0] else "lost", cotos)


def test_old_results_with_no_files_are_gathered_by_sitting(tmp_path):
    old = results("wWlwL") + results("wW", time=100_000) + results("l", time=100_001, seats=2)
    lines = [dict(list(asdict(each).items())[:11]) for each in old]
    (tmp_path / "results.jsonl").write_text("\n".join(map(json.dumps, [{"format": 1}, *lines])))
    with running(tmp_path) as store:
        assert summary(store) == [
            ("lost", (0, 0), [(1, (0, 1), None, 1)]),
            ("won", (1, 0), [(1, (2, 0), True, 2)]),
            ("tied", (1, 1), [(2, (1, 2), False, 3), (1, (2, 0), True, 2)]),
        ]


def test_pages_join_up_and_each_knows_the_score_of_a_coto_that_ended_on_the_page_before():
    store = holding(played("wlwlW" * 6, A) + played("lL", B))
    pages = [line for first in range(0, 35, 7) for line in history(store, first, 7)]
    assert pages == history(store, 0, 100) and len(pages) == store.results.total() == 32
    assert [line.coto for line in pages[2:]] == [
        (n, (3, 2), True) for n in range(6, 0, -1) for _ in range(5)
    ]


def test_two_matches_at_one_table_of_friends_are_two():
    assert summary(holding([*played("wwW", A, 1), *played("llL", A, 1)])) == [
        ("lost", (0, 1), [(1, (0, 3), False, 3)]),
        ("won", (1, 0), [(1, (3, 0), True, 3)]),
    ]
