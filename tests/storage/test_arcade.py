"""The run, its best scores and its album, on the disk."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from game.commands.export import stored_things
from game.controllers.arcade import Arcade
from game.logic.arcade import run as steps
from game.logic.arcade.run import Phase
from game.logic.draw.round import Action
from tests.runs import FIVE, at_bonus, at_table, following, new_run, passed
from tests.support import ROOT, edit_stored, running, told

MOMENTS = {
    "rival": new_run,
    "table": lambda: at_table(new_run("pilar", held=FIVE), following),
    "amulet": lambda: passed(new_run(table=2, held=FIVE)),
    "bonus": lambda: steps.guess(at_bonus(), Action.HIGHER),
    "won": lambda: passed(new_run(table=8)),
    "over": lambda: at_table(new_run(table=7, lives=1), lambda board: False),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_v18_a_run_is_taken_up_exactly_where_it_was_left(tmp_path, moment):
    run = MOMENTS[moment]()
    with running(tmp_path) as store:
        store.arcade.begin(run)
    with running(tmp_path) as store:
        assert Arcade(store, None, Random(7), Random(8)).run == run and told(store) == []


def test_v18_a_run_is_exported_and_counts_toward_nothing_else(tmp_path):
    with running(tmp_path) as store:
        store.arcade.begin(passed(new_run(table=8, held=FIVE)))
        rows = list(stored_things(store))
    assert {row["type"] for row in rows} == {"settings", "run", "run_score", "amulet", "night_won"}
    (score,) = (row for row in rows if row["type"] == "run_score")
    assert (score["tables"], score["amulets"]) == (9, [held.name for held in FIVE])


@pytest.mark.parametrize(
    "change",
    [
        {"lives": 4},
        {"lives": 0},
        {"night": 3},
        {"rival": "remedios"},
        {"held": [["boina", 0], ["boina", 0]]},
        {"held": [["unicornio", 0]]},
        {"phase": "amulet"},
        {"phase": "bonus"},
        {"bonus": {"order": [["2", "d"]], "actions": []}},
        {"deal": {"format": 1}},
    ],
    ids=str,
)
def test_a_run_that_the_rules_cannot_reach_is_set_aside_and_the_album_stays(tmp_path, change):
    with running(tmp_path) as store:
        store.arcade.begin(at_table(new_run(held=FIVE), following))
    edit_stored(tmp_path, "run", lambda fields: fields.update(change))
    with running(tmp_path) as store:
        assert store.arcade.resume() is None and len(store.arcade.found()) == 5
        assert told(store) == [("set_aside",)]


def test_v17_each_night_keeps_its_ten_best_and_a_run_is_on_the_list_once(tmp_path):
    with running(tmp_path) as store:
        kept = store.arcade
        for points in (0, *range(100, 1300, 100)):
            kept.begin(new_run(phase=Phase.OVER, score=points))
        saved = kept.begin(new_run(night=1, phase=Phase.WON, table=9, score=50))
        kept.save(saved._replace(run=saved.run._replace(phase=Phase.OVER, score=70)))
        assert [score.points for score in kept.best(0)] == list(range(1200, 200, -100))
        assert [score.points for score in kept.best(1)] == [70]
        assert len(kept.scores) == 11 and len(store.database.current["run"]) == 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.parametrize("kills", [50, pytest.param(1000, marks=pytest.mark.long)])
def test_v18_no_kill_brings_other_cards_other_offers_or_a_life_back(tmp_path, kills):
    command = [sys.executable, "-m", "tests.storage.run_kills", str(tmp_path), str(kills)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=900)
    assert (done.returncode, done.stderr) == (0, "")
    outcome = json.loads(done.stdout)
    assert outcome["table"] > kills / 2 and outcome["tables"] >= (3 if kills > 50 else 0)
