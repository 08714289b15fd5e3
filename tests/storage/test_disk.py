"""Read-only and full disks, and two copies of the game on one folder."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from game.controllers.draw import DrawGame
from game.logic.draw.cards import DeckKind
from game.logic.draw.round import Action
from game.storage import folder, slot
from game.storage.streaks import Streak
from tests.storage.opening import FILES, look_at, open_all, play_everything
from tests.support import advance, contents, running, sit_down, told


def test_on_a_bad_disk_the_game_plays_on_says_so_once_and_harms_nothing(sample, bad_disk):
    before = contents(sample)
    with bad_disk(), running(sample) as store:
        play_everything(store)
        assert store.folder.failing
        seen = look_at(store)
        assert store.results.deals_of(seen.results[0].id)[-1].board.over
    assert seen.told == [("not_saving", "")]
    assert (seen.settings.volume, len(seen.results), seen.streaks[0].length) == (5, 4, 9)
    assert contents(sample) == before


@pytest.mark.parametrize("occasion", ["the next write", "quitting"])
def test_all_that_waited_is_written_when_the_disk_recovers(sample, bad_disk, occasion):
    with bad_disk():
        run = running(sample)
        play_everything(run.thing)
        seen = look_at(run.thing)
    with run as store:
        if occasion == "the next write":
            store.settings.change(volume=5)
            assert not store.folder.failing
    assert open_all(sample) == seen._replace(told=[])
    assert len((sample / "results.jsonl").read_text().splitlines()) == 6


def test_a_first_run_on_a_bad_disk_plays(tmp_path, bad_disk):
    with bad_disk(), running(tmp_path / "new") as store:
        play_everything(store)
        assert (len(store.results.read()), told(store)) == (1, [("not_saving", "")])


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_on_a_bad_disk_is_set_aside_once_when_it_can_be(sample, bad_disk, name):
    cut = (sample / name).read_bytes()[:-20]
    (sample / name).write_bytes(cut)
    with bad_disk():
        run = running(sample)
        look_at(run.thing)
        look_at(run.thing)
    with run as store:
        seen = look_at(store)
    assert [path.read_bytes() for path in sample.rglob("*.damaged-*")] == [cut]
    assert open_all(sample) == seen


def test_a_result_is_logged_once_however_often_its_file_is_tried(tmp_path):
    (tmp_path / "partidas").touch()
    with running(tmp_path) as store:
        match = sit_down(store)
        match.abandon()
        match.next_deal()
        advance(match, 5)
        assert store.folder.failing
    assert len((tmp_path / "results.jsonl").read_text().splitlines()) == 2


def test_a_frozen_store_reads_the_settings_and_touches_nothing(sample):
    (sample / "streaks.json").write_text("{")
    before = contents(sample)
    with running(sample, frozen=True) as store:
        assert (store.settings.values.language, store.guinote.document) == ("ca", None)
        play_everything(store)
        assert told(store) == []
    assert contents(sample) == before
    assert not (sample / "locks").exists()


def test_a_move_does_not_wait_for_the_disk_and_the_folder_is_busy_meanwhile(tmp_path, monkeypatch):
    disk = Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk.wait(30))
    with running(tmp_path, inline=False) as store:
        DrawGame(store, Random(0)).act(Action.DRAW)
        assert store.folder.busy and not (tmp_path / "draw-1.json").exists()
        disk.set()
        store.folder.flush()
        assert not store.folder.busy
    assert len(open_all(tmp_path).round.drawn) == 1


def test_the_crash_log_is_bounded_and_keeps_the_latest(tmp_path):
    with running(tmp_path) as store:
        for letter in "abcdef":
            store.log_crash(letter * 20_000)
    log = (tmp_path / "crash.log").read_text()
    assert (len(log), set(log), log[-1]) == (64_000, set("cdef"), "f")


def test_two_copies_each_have_their_own_game_and_neither_is_lost(sample):
    with running(sample) as first, running(sample) as second:
        games = sit_down(first), sit_down(second)
        assert [match.tally.cotos for match in games] == [(0, 1), (0, 0)]
        assert (told(first), told(second)) == ([], [("other_copy", "")])
        for match in games * 3:
            advance(match)
    os.utime(sample / "guinote-1.json", (0, 0))
    with running(sample) as first, running(sample) as second:
        assert sit_down(first).client.view == games[1].client.view
        assert sit_down(second).client.view == games[0].client.view


def test_two_copies_do_not_undo_each_others_settings_results_or_streaks(tmp_path):
    def play(store, setting, lengths):
        match = sit_down(store)
        for length in lengths:
            store.settings.change(**{setting: length})
            store.streaks.add(Streak(f"{length}", DeckKind(), length, 0))
            match.abandon()
            match.next_deal()

    with running(tmp_path) as one, running(tmp_path) as two, ThreadPoolExecutor() as pool:
        list(
            pool.map(
                play, (one, two), ("volume", "trick_pause"), (range(1, 30, 2), range(2, 31, 2))
            )
        )
    opened = open_all(tmp_path)
    assert (opened.settings.volume, opened.settings.trick_pause) == (29, 30)
    assert [streak.length for streak in opened.streaks] == [30, 29, 28, 27, 26]
    assert (len(opened.results), opened.told) == (30, [])


def test_a_copy_that_hangs_on_to_the_shared_files_delays_a_write_but_loses_none(
    sample, monkeypatch
):
    monkeypatch.setattr(folder, "_LOCK_PATIENCE", 0)
    with running(sample) as first, running(sample) as second, first.folder.exclusive():
        second.settings.change(volume=5)
        assert told(second) == [("other_copy", ""), ("not_saving", "")]
    assert open_all(sample).settings.volume == 5


@pytest.mark.parametrize("bad_disk", ["read-only"], indirect=True)
@pytest.mark.parametrize("owner_has_quit", [False, True])
def test_a_copy_that_could_not_claim_its_save_does_not_write_over_anothers(
    sample, bad_disk, owner_has_quit
):
    with bad_disk():
        unclaimed = running(sample)
    with running(sample) as owner, unclaimed as late:
        advance(theirs := sit_down(owner))
        if owner_has_quit:
            owner.close()
        advance(ours := sit_down(late), 5)
        assert told(late) == []
    assert saved_views(sample) == {theirs.client.view, ours.client.view}


def test_a_save_on_a_drive_that_comes_late_is_not_written_over(sample, tmp_path):
    waiting, drive = open_all(sample).view, tmp_path / "drive"
    drive.touch()  # Nothing can be made inside a file, as on a drive that is unplugged.
    with running(drive / "data") as store:
        advance(match := sit_down(store))
        assert told(store) == [("not_saving", "")]
        drive.unlink()
        shutil.copytree(sample, drive / "data")
        advance(match)
        assert not store.folder.failing
    assert saved_views(drive / "data") == {waiting, match.client.view}


def saved_views(path):
    with running(path) as one, running(path) as other:
        return {sit_down(store).client.view for store in (one, other)}


def test_a_backup_beside_the_save_is_not_taken_for_it(sample):
    whole = open_all(sample)
    (sample / "guinote-1 (copy).json").write_text("{}")
    os.utime(sample / "guinote-1.json", (0, 0))
    assert open_all(sample) == whole


def test_a_drive_that_refuses_every_lock_is_played_on_unsaved(sample, monkeypatch):
    monkeypatch.setattr(slot, "try_lock", lambda path: None)
    before = contents(sample)
    with running(sample) as store:
        advance(sit_down(store), 3)
        assert ("not_saving", "") in told(store)
    assert contents(sample) == before
