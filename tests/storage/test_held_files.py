"""Files that another program holds, as virus scanners and backups do on Windows."""

import errno
import math
import os
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.storage import disk
from tests.storage.opening import FILES, look_at, open_all, play_everything
from tests.support import contents, running, told


@contextmanager
def held(names, tries=math.inf):
    """Each opening, replacing or removing of these files is refused so many times."""
    refusals = Counter()

    def guarded(function, place):
        def call(*arguments, **options):
            name = Path(arguments[place]).name
            if any(each.endswith(name) for each in names) and refusals[name] < tries:
                refusals[name] += 1
                raise PermissionError(errno.EACCES, "in use by another process")
            refusals[name] = 0
            return function(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(disk, "_PAUSES", [0] * len(disk._PAUSES))
        patch.setattr(Path, "open", guarded(Path.open, 0))
        patch.setattr(os, "replace", guarded(os.replace, 1))
        patch.setattr(os, "unlink", guarded(os.unlink, 0))
        yield


def test_a_file_that_is_held_for_a_moment_is_waited_for(sample):
    whole = open_all(sample)
    with held(FILES, tries=3), running(sample) as store:
        assert look_at(store) == whole
        play_everything(store)
        seen = look_at(store)
    assert seen.told == []
    assert open_all(sample) == seen


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_stays_held_is_left_alone_and_the_player_is_told(sample, name):
    before = contents(sample)[name]
    with held([name]), running(sample) as store:
        notices = look_at(store).told
        play_everything(store)
        notices += told(store)
    assert [each for each in notices if each[0] != "not_saving"] == [
        ("unreadable", Path(name).name)
    ]
    assert contents(sample)[name] == before
    assert not list(sample.rglob("*.damaged-*"))


def test_a_file_that_stays_held_is_waited_for_once_and_not_at_every_move(sample, monkeypatch):
    pauses = []
    monkeypatch.setattr(disk.time, "sleep", pauses.append)
    with held(["results.jsonl"]), running(sample) as store:
        play_everything(store)
        assert store.folder.failing
    assert len(pauses) == len(disk._PAUSES)


def test_what_was_done_meanwhile_joins_what_the_held_files_kept(sample):
    whole = open_all(sample)
    with held(["settings.json", "streaks.json", "results.jsonl"]):
        run = running(sample)
        play_everything(run.thing)
    run.thing.close()
    opened = open_all(sample)
    assert opened.settings == whole.settings._replace(volume=5)
    assert opened.streaks[1:] == whole.streaks
    assert opened.results[1:] == whole.results


def test_a_folder_that_cannot_even_be_looked_into_does_not_stop_the_game(tmp_path):
    loop = tmp_path / "loop"
    loop.symlink_to(loop)
    with running(loop) as store:
        play_everything(store)
        assert ("not_saving", "") in told(store)
