"""A disk that is full, read-only, slow or not there."""

import errno
import os
import sqlite3
from contextlib import contextmanager
from random import Random
from threading import Event

import pytest

from game.controllers.history import history
from game.storage import disk, schema, totals
from game.storage.database import Database
from game.storage.store import CRASH_LOG
from tests.storage.opening import look_at, open_all, play_everything
from tests.support import (
    advance,
    contents,
    disk_full,
    failing,
    finish_partida,
    on_disk,
    results_in,
    running,
    sit_down,
    told,
)

SHIPPED_SYNCHRONOUS = schema.SYNCHRONOUS


@contextmanager
def read_only():
    """Mocked, because permissions do not stop root."""
    connect = sqlite3.connect
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            sqlite3,
            "connect",
            lambda name, *more, **options: connect(
                name.replace("=rwc", "=ro").replace("=rw", "=ro"), *more, **options
            ),
        )
        for name in ("mkdir", "rename", "replace", "unlink"):
            patch.setattr(os, name, failing(errno.EROFS))
        yield


@pytest.fixture(params=[read_only, disk_full])
def bad_disk(request):
    return request.param


def test_the_game_plays_on_says_so_once_and_harms_nothing(sample, bad_disk):
    before = open_all(sample)
    with bad_disk(), running(sample) as store:
        play_everything(store)
        assert (told(store), store.not_saving) == ([("not_saving",)], True)
        assert len(results_in(store)) == len(before.results) + 1
        assert totals.overall(store.database)[:2] in ((1, 2), (0, 3))
    assert open_all(sample) == before


@pytest.mark.parametrize("occasion", ["the next move", "quitting"])
def test_all_that_waited_is_written_when_the_disk_recovers(sample, bad_disk, occasion):
    with running(sample) as store:
        with bad_disk():
            play_everything(store)
        if occasion == "the next move":
            advance(sit_down(store))
            assert not store.not_saving and results_in(on_disk(store)) == results_in(store)
        with bad_disk():
            expected = look_at(store)._replace(told=[])
    assert open_all(sample) == expected


def test_old_files_are_played_from_and_stay_until_they_can_be_stored(sample, whole, bad_disk):
    with bad_disk():
        assert open_all(sample) == whole._replace(told=[("not_saving",)])
    assert (sample / "results.jsonl").exists() and open_all(sample) == whole


def test_a_first_run_on_a_bad_disk_plays(tmp_path, bad_disk):
    with bad_disk(), running(tmp_path / "new") as store:
        play_everything(store)
        assert (told(store), len(results_in(store))) == ([("not_saving",)], 1)
    assert open_all(tmp_path / "new").told == []


@pytest.mark.parametrize("seed", range(10))
def test_a_disk_that_fills_in_mid_partida_leaves_history_and_match_agreeing(tmp_path, seed):
    """Some room is left, so a write may fail at any point: in the journal or after it."""
    rng = Random(seed)
    with running(tmp_path) as store:
        advance(sit_down(store, seed), rng.randrange(5, 35))
    room = (tmp_path / "tapete.sqlite3").stat().st_size * (seed + 1) // 10
    with disk_full(room), running(tmp_path) as store:
        finish_partida(sit_down(store, seed))
    with running(tmp_path) as store:
        seated = sit_down(store, seed + 100)
        assert len(results_in(store)) == len(store.prizes.rated) == seated.decided
        finish_partida(seated)
        ((_, coto, result),) = history(store, 0, 9)
        assert (result.won, coto.partidas) == (
            seated.match.saved.winner == 0,
            seated.tally.partidas,
        )
        assert told(store) == []


def test_a_move_does_not_wait_for_the_disk_and_the_folder_is_busy_meanwhile(tmp_path, monkeypatch):
    answers, write = Event(), Database._write
    monkeypatch.setattr(Database, "_write", lambda it: (answers.wait(60), write(it)))
    with running(tmp_path, inline=False) as store:
        advance(seated := sit_down(store), 3)
        assert store.folder.holds_up_play and not on_disk(store).has("match")
        answers.set()
    assert open_all(tmp_path).view == seated.client.view


def test_what_fails_halfway_through_a_transaction_stores_none_of_it(tmp_path):
    with running(tmp_path) as store:
        with pytest.raises(ZeroDivisionError), store.database.transaction():
            finish_partida(sit_down(store))
            raise ZeroDivisionError
        store.database.put("other", "1", "{}")
    with running(tmp_path) as store:
        assert (store.has("match"), results_in(store), store.has("other")) == (False, [], True)


def test_a_commit_reaches_the_disk_itself_and_leaves_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "SYNCHRONOUS", SHIPPED_SYNCHRONOUS)
    with schema.connect(tmp_path / "file", create=True) as connection:
        asked = ("synchronous", "fullfsync", "journal_mode")
        found = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in asked]
    assert found == [3, 1, "delete"]  # 3 is EXTRA.


def test_a_database_that_another_program_holds_is_left_alone_and_then_added_to(sample, monkeypatch):
    before = open_all(sample)
    monkeypatch.setattr(schema, "DISK_PATIENCE", 0)
    holder = sqlite3.connect(sample / "tapete.sqlite3", isolation_level=None)
    holder.execute("BEGIN EXCLUSIVE")
    with running(sample) as store:
        finish_partida(sit_down(store))
        assert told(store) == [("unreadable", "tapete.sqlite3"), ("not_saving",)]
        with pytest.raises(OSError, match="locked"):
            store.results.total()
        holder.close()
    with running(sample) as store:
        assert (results_in(store)[:-1], len(store.matches)) == (before.results, 2)
        assert (store.streaks.best, told(store)) == (before.streaks, [])


def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    refusals, replace = [errno.EACCES] * 2, os.replace
    monkeypatch.setattr(
        os, "replace", lambda *paths: failing(refusals.pop())() if refusals else replace(*paths)
    )
    disk.replace(tmp_path / "file", "text")
    assert (tmp_path / "file").read_text() == "text"


def test_a_copy_that_had_no_lock_does_not_write_beside_the_one_that_took_it(tmp_path):
    (tmp_path / "drive").touch()
    with running(tmp_path / "drive" / "data") as early:
        (tmp_path / "drive").unlink()
        with running(early.folder.path) as later:
            advance(sit_down(later, 1))
            before = contents(tmp_path)
            advance(sit_down(early, 2))
            assert early.not_saving and contents(tmp_path) == before


def test_a_frozen_store_touches_nothing(sample):
    before = contents(sample)
    with running(sample, frozen=True) as store:
        play_everything(store)
        assert (store.settings.values.language, told(store)) == ("ca", [])
    assert contents(sample) == before


def test_the_crash_log_is_bounded_and_keeps_the_latest(tmp_path):
    with running(tmp_path) as store:
        for letter in "abc":
            store.log_crash(letter * 30_000)
    assert (tmp_path / CRASH_LOG).read_text() == "a" * 4000 + "b" * 30_000 + "c" * 30_000
