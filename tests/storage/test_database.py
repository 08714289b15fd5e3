"""Rows, their times, and what a repair keeps."""

import sqlite3
from contextlib import closing

import pytest

from game.storage import backups, schema
from game.storage.database import Database
from tests.storage.test_damage import spoil_table
from tests.support import contents, failing, running, told


def keep(folder, *ids):
    with running(folder) as store:
        for id in ids:
            store.database.put("note", id, "{}", 7)


def notes(folder):
    with running(folder) as store:
        return {id: row.time for id, row in store.database.current["note"].items()}


def test_rows_keep_the_time_given_and_what_was_never_stored_is_none(tmp_path):
    keep(tmp_path, "a")
    with running(tmp_path) as store:
        database = store.database
        database.archive("note", "b", "[1]", 8)
        assert [database.archived("note", id) for id in "ba"] == ["[1]", None]
        assert database.query("SELECT time FROM archive") == [(8,)]
        assert store.streaks.get("none") is None
    assert notes(tmp_path) == {"a": 7}


def test_a_question_asked_in_the_background_makes_no_file(tmp_path):
    with running(tmp_path) as store:
        assert store.database.query_later("SELECT id FROM current", len).result() == 0
        assert not store.database.path.exists()


@pytest.mark.parametrize("spoilt", ["time = 'noon'", "time = -1", "body = x'00'"])
def test_a_row_that_is_not_as_it_was_written_brings_the_backup(tmp_path, spoilt):
    keep(tmp_path, "a")
    with closing(sqlite3.connect(tmp_path / "tapete.sqlite3")) as connection, connection:
        connection.execute(f"UPDATE current SET {spoilt}")
    assert notes(tmp_path) == {"a": 7}
    assert len(list(tmp_path.glob("*.damaged-*"))) == 1


def test_the_check_at_the_start_finds_damage_and_what_was_deleted_stays_deleted(tmp_path):
    keep(tmp_path, "a", "b")
    spoil_table(tmp_path, "meetings")
    with running(tmp_path) as store:
        store.database.delete("note", "a")
        assert told(store) == []
        store.database.check()
        assert told(store) == [("restored", backups.today())]
    assert notes(tmp_path) == {"b": 7}


def test_a_repair_after_a_start_that_could_not_read_keeps_what_the_backup_has(
    tmp_path, monkeypatch
):
    keep(tmp_path, "a")
    with monkeypatch.context() as unplugged:
        unplugged.setattr(schema, "connect", failing(5))
        run = running(tmp_path)
    with run as store:
        store.database.path.write_bytes(b"spoilt" * 99)
        store.database.put("note", "b", "{}", 7)
    assert notes(tmp_path) == {"a": 7, "b": 7}


def test_the_check_makes_no_file_where_nothing_is_stored(tmp_path):
    with running(tmp_path) as store:
        store.database.check()
        assert (told(store), store.database.path.exists()) == ([], False)


def test_a_blank_database_neither_shows_nor_changes_what_is_on_the_disk(tmp_path):
    keep(tmp_path, "a")
    before = contents(tmp_path)
    with running(tmp_path) as store:
        blank = Database(store.folder, blank=True)
        blank.put("note", "b", "{}")
        assert blank.query("SELECT id FROM current") == [("b",)]
        assert list(Database(store.folder).current["note"]) == ["a"]
    assert contents(tmp_path) == before
