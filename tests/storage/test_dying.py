"""Whenever the process dies, it loses at most the move in flight and counts each result once."""

import json
import os
import shutil
import subprocess
import sys
from itertools import count
from random import Random
from threading import Event

import pytest

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action
from tests.storage.opening import open_all
from tests.support import ROOT, advance, finish_partida, running, sit_down


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
def test_500_kills_at_random_moments_lose_at_most_the_move_in_flight(tmp_path):
    command = [sys.executable, "-m", "tests.storage.kills", str(tmp_path), "500"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    outcome = json.loads(done.stdout)
    assert outcome["kills"] == 500
    assert outcome["play_guinote"] > 1 and outcome["play_draw"] > 1


def deaths(start, act):
    """A copy of the folder as it stands before each disk operation of `act`, and after them all.

    The disk is held up until `act` returns, so that all its writes are waiting at once.
    """
    copies, numbers, asked = [], count(), Event()

    def copying_first(operation):
        def call(*arguments, **options):
            copies.append(shutil.copytree(start, start.with_name(f"death-{next(numbers)}")))
            return operation(*arguments, **options)

        return call

    with pytest.MonkeyPatch.context() as patch, running(start, inline=False) as store:
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, copying_first(getattr(os, name)))
        store.folder.later("hold", lambda: asked.wait(30))
        act(store)
        asked.set()
    assert len(copies) > 5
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
        counted_by_then.add((folder / "results.jsonl").exists())
        for _ in range(2):
            with running(folder) as store:
                finish_partida(sit_down(store))
        opened = open_all(folder)
        assert (len(opened.results), opened.tally, opened.told) == (1, match.tally, [])
        with running(folder) as store:
            assert store.results.deals_of(opened.results[0].id) == match.finished_deals
    assert counted_by_then == {False, True}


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


def test_a_death_while_mending_keeps_the_bad_file_and_its_good_part(sample):
    cut = (sample / "guinote-1.json").read_bytes()[:-9]
    (sample / "guinote-1.json").write_bytes(cut)

    for folder in deaths(sample, lambda store: (sit_down(store), store.settings.change(volume=1))):
        assert len(open_all(folder).view.board.moves) == 4
        assert {path.read_bytes() for path in folder.glob("*.damaged-*")} == {cut}
