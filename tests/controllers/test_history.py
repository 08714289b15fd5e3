"""Partidas gathered into cotos and matches."""

import json
from itertools import groupby

import pytest

from game.controllers import history
from game.controllers.history import History
from game.play.terms import Occupant
from game.storage.folder import new_id
from game.storage.result import to_fields
from game.storage.results_log import FILE
from tests.controllers.test_statistics import results
from tests.support import advance, running, sit_down

A, B = "a" * 16, "b" * 16


def played(outcomes, match, cotos_to_win=0):
    """With the score after each, as this release writes them."""
    partidas, cotos, found = [0, 0], [0, 0], []
    for result in results(outcomes, match=match, players=(Occupant(),) * 4):
        partidas[not result.won] += 1
        cotos[not result.won] += result.ends_coto
        score = {"partidas": tuple(partidas), "cotos": tuple(cotos), "cotos_to_win": cotos_to_win}
        found.append(result._replace(ends_match=0 < cotos_to_win <= max(cotos), **score))
        partidas = [0, 0] if result.ends_coto else partidas
    return found


def summary(store):
    """Each match's outcome and cotos, and each of its cotos with how many partidas it lists."""
    return [
        (match.outcome, match.cotos, [(*coto, len([*run])) for coto, run in groupby(lines, _coto)])
        for match, lines in groupby(History(store).lines, lambda line: line.match)
    ]


def _coto(line):
    return line.coto


def logged(store, entries):
    for entry in entries:
        store.results.log.append(entry._replace(id=new_id()))
    return store


@pytest.mark.parametrize(
    ("outcomes", "to_win", "outcome"),
    [
        ("wWlLwW", 2, "won"),
        ("lL", 1, "lost"),
        ("wWl", 2, "unfinished"),
        ("wWl", 0, "won"),
        ("wWlL", 0, "tied"),
        ("w", 0, "unfinished"),
    ],
)
def test_who_won_a_match(tmp_path, outcomes, to_win, outcome):
    with running(tmp_path) as store:
        assert summary(logged(store, played(outcomes, A, to_win)))[0][0] == outcome


def test_a_match_stays_together_when_another_is_played_in_the_middle(tmp_path):
    first = played("wlWl", A)
    with running(tmp_path) as store:
        assert summary(logged(store, first[:2] + played("lL", B) + first[2:])) == [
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
    lines = [dict(list(to_fields(each._replace(id=new_id())).items())[:11]) for each in old]
    (tmp_path / FILE).write_text("\n".join(map(json.dumps, [{"format": 1}, *lines])))
    with running(tmp_path) as store:
        assert summary(store) == [
            ("unfinished", (0, 0), [(1, (0, 1), None, 1)]),
            ("won", (1, 0), [(1, (2, 0), True, 2)]),
            ("tied", (1, 1), [(2, (1, 2), False, 3), (1, (2, 0), True, 2)]),
        ]


def test_a_long_history_is_read_from_its_end_and_as_far_as_it_is_followed(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "_FIRST_BYTES", 1000)
    with running(tmp_path) as store:
        past = History(logged(store, played("wW" * 10, A)))
        assert (len(past.lines), past.lines[0].match.cotos) == (2, (10, 0))
        while past.goes_further:
            past.go_further()
        assert len(past.lines) == 20


def test_two_matches_at_one_table_of_friends_are_two():
    twice = [*played("wwW", A, 1), *played("llL", A, 1)]
    twice = [result._replace(id=new_id()) for result in twice]
    assert [len(match) for match in history._matches(twice)] == [3, 3]
