"""Backups, and a database that is damaged or a later release's."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game.storage import backups, schema
from tests.storage.opening import look_at, open_all, play_everything
from tests.support import (
    advance,
    contents,
    edit_json,
    edit_stored,
    finish_partida,
    results_in,
    running,
    sit_down,
    stored,
    told,
)

PAGE = 4096


@pytest.fixture
def on_day(monkeypatch):
    return lambda day: monkeypatch.setattr(backups, "today", lambda: day)


def days_backed_up(folder):
    return [backup.day for backup in backups.backups_of(folder / "tapete.sqlite3")]


def spoil_table(folder, table):
    with closing(sqlite3.connect(folder / "tapete.sqlite3")) as connection:
        sql = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(sql, [table]).fetchone()
    with (folder / "tapete.sqlite3").open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def test_each_day_of_play_has_a_backup_and_the_last_five_are_kept(tmp_path, on_day):
    for day in (1, 2, 2, 3, 4, 5, 6):
        on_day(f"2026-03-0{day}")
        with running(tmp_path) as store:
            advance(sit_down(store))
            assert days_backed_up(tmp_path)[0] == f"2026-03-0{day}"
    on_day("2026-03-09")
    with running(tmp_path) as store:
        results_in(store)  # Only looking.
    assert days_backed_up(tmp_path) == [f"2026-03-0{day}" for day in (6, 5, 4, 3, 2)]


def test_a_game_left_open_past_midnight_backs_up_again(tmp_path, on_day):
    with running(tmp_path) as store:
        seated = sit_down(store)
        on_day("2099-01-01")
        advance(seated)
        on_day("2009-01-01")  # The clock has lost its battery.
        advance(seated)
        assert days_backed_up(tmp_path)[:2] == ["2009-01-01", "2099-01-01"]


def test_old_files_are_backed_up_as_soon_as_they_are_in(sample):
    with running(sample):
        (backup,) = backups.backups_of(sample / "tapete.sqlite3")
        with closing(sqlite3.connect(backup.path)) as connection:
            assert connection.execute("SELECT count(*) FROM results").fetchone() == (3,)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:1],
        lambda data: data[:50],
        lambda data: data[:PAGE],
        lambda data: data[:-PAGE],
        lambda data: data[:-1000],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"TABLE current", b"TABLE currant"),
        lambda data: b"Dear Ana, " * 999,
    ],
)
def test_a_damaged_database_is_set_aside_and_its_backup_named(sample, whole, on_day, spoil):
    on_day("2026-03-14")
    open_all(sample)
    path = sample / "tapete.sqlite3"
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    assert open_all(sample) == whole._replace(told=[("restored", "2026-03-14")])
    assert open_all(sample) == whole
    assert [each.read_bytes() for each in sample.glob("*.damaged-*")] == [spoilt]


def test_a_database_that_has_gone_comes_back_too(sample, whole):
    open_all(sample)
    (sample / "tapete.sqlite3").unlink()
    assert open_all(sample) == whole._replace(told=[("restored", backups.today())])


def test_the_newest_backup_that_is_sound_is_the_one_taken(tmp_path, on_day):
    views = {}
    for day in ("2026-03-01", "2026-03-02", "2026-03-03"):
        on_day(day)
        with running(tmp_path) as store:
            advance(seated := sit_down(store), 3)
            views[day] = seated.client.view
    for path in (tmp_path / "tapete.sqlite3", *tmp_path.glob("backups/*-03-03.sqlite3")):
        path.write_bytes(path.read_bytes()[:-PAGE])
    opened = open_all(tmp_path)
    assert (opened.view, opened.told) == (views["2026-03-02"], [("restored", "2026-03-02")])


def test_with_no_backup_the_game_starts_afresh_and_a_second_damaged_file_is_kept_too(tmp_path):
    for number in (1, 2):
        shutil.rmtree(tmp_path / "backups", ignore_errors=True)
        (tmp_path / "tapete.sqlite3").write_text(f"spoilt {number}" * 99)
        assert open_all(tmp_path).told == [("not_restored",)]
    assert len({path.read_text() for path in tmp_path.glob("*.damaged-*")}) == 2


@pytest.mark.parametrize("met_by", ["a query", "a result", "the backup"])
def test_damage_met_in_mid_play_costs_nothing_that_is_in_progress(sample, whole, met_by):
    open_all(sample)
    spoil_table(sample, "results")
    with running(sample) as store:
        advance(seated := sit_down(store), 4)
        assert told(store) == []
        if met_by == "a query":
            assert results_in(store) == whole.results
        elif met_by == "a result":
            finish_partida(seated)
    assert told(store) == [("restored", backups.today())]
    opened = open_all(sample)
    assert (opened.view, opened.results[:3], opened.told) == (seated.client.view, whole.results, [])
    assert len(opened.results) == 3 + seated.decided


def test_bytes_changed_anywhere_never_stop_the_game(sample, tmp_path):
    open_all(sample)
    for seed in range(25):
        rng, folder = Random(seed), shutil.copytree(sample, tmp_path / str(seed))
        data = bytearray((folder / "tapete.sqlite3").read_bytes())
        used = [place for place, byte in enumerate(data) if byte]
        for place in rng.sample(used, rng.choice((1, 3, 30))):
            data[place] = rng.randrange(256)
        (folder / "tapete.sqlite3").write_bytes(data)
        with running(folder) as store:
            store.database.check()
            advance(seated := sit_down(store), 2)
            assert store.results.page(0, 7) or told(store)
            assert all(streak.length > 0 for streak in store.streaks.best)
        with running(folder) as store:
            assert sit_down(store).client.view == seated.client.view


@pytest.mark.parametrize(
    "change",
    [
        {"partidas": [2, 0]},
        {"viewer": 1},
        {"seats": []},
        {"hand_order": ["13o"]},
        {"deals": []},
        {"level": "master"},
    ],
    ids=str,
)
def test_a_match_that_cannot_be_is_set_aside_and_costs_nothing_else(sample, whole, change):
    open_all(sample)
    edit_stored(sample, "match", lambda fields: fields.update(change))
    opened = open_all(sample)
    assert (opened.tally.cotos, opened.told) == ((0, 0), [("set_aside",)])
    assert opened[3:-1] == whole[3:-1] and len(stored(sample, "damaged")) == 1


@pytest.mark.parametrize(
    "spoil", [lambda deals: deals[1]["moves"].reverse(), list.reverse, lambda deals: deals.pop(0)]
)
def test_a_match_is_checked_by_replay(sample, spoil):
    open_all(sample)
    edit_stored(sample, "match", lambda fields: spoil(fields["deals"]))
    assert open_all(sample).told == [("set_aside",)]


def test_what_a_newer_version_wrote_is_neither_used_nor_changed(sample):
    open_all(sample)
    edit_json(sample / "settings.json", format=2)
    with closing(sqlite3.connect(sample / "tapete.sqlite3")) as connection:
        connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = contents(sample)
    with running(sample) as store:
        assert (store.settings.values.language, store.has("match")) == ("", False)
        play_everything(store)
        assert told(store) == [("newer", "settings.json"), ("newer", "tapete.sqlite3")]
        assert (len(results_in(store)), store.not_saving) == (1, True)
    assert contents(sample) == before


def test_a_migration_runs_once_and_keeps_everything(sample, whole, monkeypatch):
    open_all(sample)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, "CREATE TABLE later (id);"))
    for _ in range(2):
        with running(sample) as store:
            assert (look_at(store), store.database.query("SELECT * FROM later")) == (whole, [])


def test_a_slip_in_the_settings_loses_none_that_the_game_had_written(sample, whole):
    with running(sample) as store:
        store.settings.change(volume=36)
    path = sample / "settings.json"
    path.write_text(typed := path.read_text().replace('"speed": 2,', '"speed": 2'))
    opened = open_all(sample)
    assert opened.settings == whole.settings._replace(volume=36) == open_all(sample).settings
    assert opened.told == [("damaged_settings", "not_json", "9", "3")]
    assert (sample / "settings.json.damaged-1").read_text() == typed


@pytest.mark.parametrize("change", [{"volume": 101}, {"volume": "loud"}, {"volume": [1]}], ids=str)
def test_one_bad_setting_costs_only_itself(sample, whole, change):
    edit_json(sample / "settings.json", **change)
    opened = open_all(sample)
    assert opened.settings == whole.settings._replace(volume=70)
    assert opened.told == [("damaged_settings", "bad_value", "volume")]
