"""Taking in the files of earlier releases: damaged, disagreeing, or put there later."""

import errno
import json
import os
import shutil

import pytest

from game.controllers.history import history
from game.storage import disk, totals
from game.storage.unfinished import last_unfinished
from tests.storage.opening import PARTIDA_FILE, PAST_PARTIDA, open_all
from tests.support import (
    SAMPLES,
    advance,
    contents,
    edit_json,
    failing,
    finish_partida,
    results_in,
    running,
    sit_down,
    told,
)

COSTS = {
    "guinote-1.json": {"tally", "view"},
    "draw-1.json": {"round"},
    "streaks.json": {"streaks"},
    PARTIDA_FILE: {"past_deals"},
}


def differences(one, other):
    return {name for name in one._fields[:-1] if getattr(one, name) != getattr(other, name)}


def put_in(folder, sample):
    settings = shutil.ignore_patterns("settings.json")
    shutil.copytree(SAMPLES.parent / sample, folder, dirs_exist_ok=True, ignore=settings)


@pytest.mark.parametrize("name", COSTS)
@pytest.mark.parametrize(
    "spoil", [lambda d: b"", lambda d: d[:-40], lambda d: b"[]", lambda d: b"{}"]
)
def test_a_damaged_file_is_named_and_kept_and_the_rest_come_in(sample, whole, name, spoil):
    (sample / name).write_bytes(spoilt := spoil((sample / name).read_bytes()))
    opened = open_all(sample)
    assert opened.told == [("old_damaged", name, "old-files")]
    assert differences(opened, whole) == COSTS[name]
    assert (sample / "old-files" / name).read_bytes() == spoilt and open_all(sample).told == []


def test_a_bad_streak_costs_only_itself(sample, whole):
    path = sample / "streaks.json"
    path.write_text(path.read_text().replace('"length": 3', '"length": -3'))
    opened = open_all(sample)
    assert (opened.streaks, opened.told[0][1]) == (whole.streaks[::2], "streaks.json")


@pytest.mark.parametrize("lines_left", [0, 1, 4])
def test_what_a_cut_log_has_lost_is_found_in_the_partidas_files(sample, whole, lines_left):
    path = sample / "results.jsonl"
    path.write_text("".join(path.read_text().splitlines(True)[:lines_left]))
    found = {(each.id, each.won, each.points, each.dealt) for each in open_all(sample).results}
    assert found == {(each.id, each.won, each.points, each.dealt) for each in whole.results}


def test_a_decided_save_that_was_never_logged_is_counted(tmp_path):
    put_in(tmp_path, "first-release/abandoned")
    shutil.rmtree(tmp_path / "partidas")
    (tmp_path / "results.jsonl").unlink()
    assert [(each.won, each.abandoned) for each in open_all(tmp_path).results] == [(False, True)]


def test_a_save_that_a_full_disk_left_behind_its_result_is_not_played_again(tmp_path):
    put_in(tmp_path, "first-release/decided")
    path = tmp_path / "guinote-1.json"
    first = json.loads(path.read_text())["deals"][0]
    edit_json(path, deals=[first | {"moves": first["moves"][:7]}])
    with running(tmp_path) as store:
        seated = sit_down(store)
        assert (seated.decided, seated.tally[1:]) == (True, ((2, 1), (1, 0)))
        assert len(results_in(store)) == 4


def test_the_same_files_put_back_bring_nothing_twice_and_nothing_that_was_ended(sample):
    with running(sample) as store:
        finish_partida(seated := sit_down(store))
        advance(seated, 3)
        seated.stop()
        before = results_in(store), store.streaks.best, totals.overall(store.database)
    put_in(sample, "format-1")
    with running(sample) as store:
        assert (results_in(store), store.streaks.best, totals.overall(store.database)) == before
        assert (len(store.matches), len(store.rounds), told(store)) == (0, 1, [])
    assert contents(sample / "old-files-2") == contents(sample / "old-files")


def test_older_files_put_there_later_go_before_and_clear_only_their_own_counts(tmp_path):
    with running(tmp_path) as store:
        sit_down(store).stop()
        (own,) = results_in(store)
    put_in(tmp_path, "format-1")
    with running(tmp_path) as store:
        assert [line.result.id for line in history(store, 0, 9)][::3] == [own.id, PAST_PARTIDA]
        assert totals.overall(store.database) == (0, 3, 0, 1)


def test_a_file_that_is_held_or_newer_is_left_where_it_is(sample, whole, monkeypatch):
    edit_json(sample / "streaks.json", format=2)
    read = disk.read_start
    with monkeypatch.context() as patch:
        patch.setattr(
            disk,
            "read_start",
            lambda path, limit: (
                failing(errno.EIO)() if path.suffix == ".jsonl" else read(path, limit)
            ),
        )
        opened = open_all(sample)
    assert opened.told == [("unreadable", "results.jsonl"), ("newer", "streaks.json")]
    assert differences(opened, whole) == {"results", "past_deals", "streaks"}
    opened = open_all(sample)
    assert (opened.results, opened.past_deals) == (whole.results, whole.past_deals)
    assert (sample / "streaks.json").exists()


def test_a_backup_beside_the_save_is_not_taken_for_it(sample):
    copy = shutil.move(sample / "guinote-1.json", sample / "guinote-1 (copy).json")
    with running(sample) as store:
        assert not store.has("match") and copy.exists()


def test_the_way_back_to_a_table_of_friends_comes_in(tmp_path):
    ticket = {"base": "http://127.0.0.1:1", "code": "a" * 14, "token": "MiXed", "owner": "OwN"}
    (tmp_path / "friends.json").write_text(json.dumps({"format": 1} | ticket))
    with running(tmp_path) as store:
        found = store.tickets.latest
    assert {name: getattr(found, name) for name in ticket} == ticket


def test_the_remembered_people_come_in_as_they_would_be_typed(tmp_path):
    names = [" Ana ", "Rau\u0301l", "Ana", "Pau\tGil"]
    (tmp_path / "people.json").write_text(json.dumps({"names": names}))
    with running(tmp_path) as store:
        assert store.groups.latest.names == ("Ana", "Raúl", "Ana (2)", "Pau Gil")
        assert told(store) == []


@pytest.mark.parametrize(("name", "type"), [("guinote", "match"), ("circuit", "tournament")])
def test_the_game_that_was_last_played_is_the_one_to_go_on_with(tmp_path, name, type):
    put_in(tmp_path, "second-release")
    for path in tmp_path.rglob("*.json"):
        os.utime(path, (9, 9) if path.name == f"{name}-1.json" else (1, 1))
    with running(tmp_path) as store:
        assert last_unfinished(store.database).type == type
