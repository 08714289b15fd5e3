"""Whenever the process dies, it loses at most the move in flight and counts each result once."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from random import Random

import pytest

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action
from tests.storage.opening import OLD_FILES, open_all
from tests.support import ROOT, advance, contents, finish_partida, running, sit_down, stored

WRITING = "INSERT", "DELETE", "COMMIT"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_500_kills_at_random_moments_lose_at_most_the_move_in_flight(tmp_path):
    command = [sys.executable, "-m", "tests.storage.kills", str(tmp_path), "500"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    outcome = json.loads(done.stdout)
    assert outcome["kills"] == 500
    assert outcome["play_guinote"] > 1 and outcome["play_draw"] > 1


def deaths(start, act):
    """A copy of the folder as it stands before each statement or move of a file, and at the end."""
    copies, connect = [], sqlite3.connect

    def copy(*_):
        copies.append(shutil.copytree(start, start.with_name(f"death-{len(copies)}")))

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: sql.strip().startswith(WRITING) and copy())
        return connection

    def copying_first(operation):
        return lambda *arguments, **options: (copy(), operation(*arguments, **options))[1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", watched)
        for name in ("rename", "replace"):
            patch.setattr(os, name, copying_first(getattr(os, name)))
        with running(start) as store:
            act(store)
    assert len(copies) > 3
    return [*copies, start]


def test_a_death_between_the_last_trick_and_the_count_counts_it_once(tmp_path):
    with running(tmp_path / "rehearsal") as store:
        match, moves = sit_down(store), 0
        while not match.decided:
            advance(match)
            moves += 1
    with running(tmp_path / "data") as store:
        advance(sit_down(store), moves - 1)

    counted_by_then = set()
    for folder in deaths(tmp_path / "data", lambda store: advance(sit_down(store))):
        counted_by_then.add(
            tuple(len(stored(folder, each)) for each in ("result", "partida", "rated"))
        )
        for _ in range(2):
            with running(folder) as store:
                finish_partida(sit_down(store))
        opened = open_all(folder)
        assert (len(opened.results), opened.tally, opened.told) == (1, match.tally, [])
        with running(folder) as store:
            assert store.results.deals_of(opened.results[0].id) == match.finished_deals
    assert counted_by_then == {(0, 0, 0), (1, 1, 1)}


@pytest.mark.parametrize("then", ["next_deal", "stop"])
def test_a_death_while_abandoning_leaves_the_partida_or_its_loss_but_never_both(tmp_path, then):
    with running(tmp_path / "data") as store:
        advance(match := sit_down(store), 5)

    def abandon(store):
        resumed = sit_down(store)
        resumed.abandon()
        getattr(resumed, then)()

    outcomes = set()
    for folder in deaths(tmp_path / "data", abandon):
        opened = open_all(folder)
        assert opened.told == []
        outcomes.add((opened.view == match.client.view, len(opened.results)))
    assert outcomes == {(True, 0), (False, 1)}


def test_a_streak_banked_again_after_a_death_takes_one_place(tmp_path):
    with running(tmp_path / "data") as store:
        game = DrawGame(store, Random(0))
        game.act(Action.DRAW)
        while not game.allows(Action.BANK):
            game.act(Action.HIGHER)

    def bank(store):
        game = DrawGame(store, Random(0))
        if game.allows(Action.BANK):
            game.act(Action.BANK)

    for folder in deaths(tmp_path / "data", bank):
        with running(folder) as store:
            bank(store)
        assert [streak.length for streak in open_all(folder).streaks] == [1]


def test_a_death_while_old_files_are_taken_in_loses_nothing(sample, tmp_path):
    old = {name: data for name, data in contents(sample).items() if name in OLD_FILES}
    whole = open_all(shutil.copytree(sample, tmp_path / "undisturbed"))
    for folder in deaths(sample, lambda store: None):
        assert open_all(folder) == whole
        kept = {n.partition("/")[2]: data for n, data in contents(folder).items() if "old-" in n}
        assert old.items() <= kept.items() and not list(folder.glob("*-1.json"))


def test_a_death_while_a_backup_is_restored_loses_neither_it_nor_the_damaged_file(sample):
    whole = open_all(sample)
    (sample / "tapete.sqlite3").write_bytes(b"spoilt" * 1000)
    for folder in deaths(sample, lambda store: advance(sit_down(store), 0)):
        assert open_all(folder)[:-1] == whole[:-1]
        assert [path.read_bytes() for path in folder.glob("*.damaged-*")] == [b"spoilt" * 1000]
