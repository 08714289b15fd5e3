"""What the second release stored. These values must never change."""

import json
import shutil
import sys
from random import Random

import pytest
from msgspec.structs import astuple

from game.controllers.draw import DrawGame
from game.logic.prizes.challenge import of_day
from game.storage.acquaintances import acquaintances
from tests.prizes import DAY, circuit_in
from tests.support import SAMPLES, names, results_in, running, sit_down, told

LISTS = "tournaments", "feats", "problems", "days", "rated"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES.parent / "second-release", tmp_path / "data")


def everything(store):
    draw, results = DrawGame(store, Random(0)), results_in(store)
    return {
        "settings": store.settings.values,
        "match": sit_down(store).match.saved,
        "results": results,
        "deals": [store.results.deals_of(result.id) for result in results],
        "sheet": circuit_in(store).sheet,
        "challenge": store.prizes.challenges.read(of_day(DAY)),
        "round": draw.round,
        "lots": draw.lots,
        "people": (store.groups.latest.names, store.settings.values.group_size),
        "streaks": store.streaks.best,
        **{name: list(getattr(store.prizes, name)) for name in LISTS},
        "judged": [json.loads(row.body) for row in store.database.current["judged"].values()],
        "told": told(store),
    }


def test_it_opens_whole(folder):
    with running(folder) as store:
        found = everything(store)
    assert found["told"] == []
    match, (result,), (streak,) = found["match"], found["results"], found["streaks"]
    assert (found["settings"].player_name, found["settings"].partner) == ("Íñigo", "pilar")
    assert (match.viewer, match.terms.cotos, match.progress.tally) == (1, 2, (2, (1, 0), (0, 0)))
    assert match.terms.occupants[1::2] == (("Íñigo", "samir", ""), ("", "pilar", "pilar"))
    assert names(match.hand_order) == "5e 5o 5b 3c 1e"
    assert (result.match, result.occupants) == (match.match, match.terms.occupants)
    assert (result.won, result.points, result.partidas) == (False, (43, 107), (0, 1))
    assert (result.aided, found["deals"][0][0].board.points) == (True, (107, 43))
    assert (found["sheet"].scores, len(found["challenge"].deals[0].board.moves)) == (
        ((1, 0), (0, 1), (0, 0)),
        30,
    )
    assert found["people"] == (("Ana", "Josep Mª", "Pau"), 5)
    assert found["lots"].people == ("Ana", "Pau", "Josep Mª")
    assert (streak.kind.pack, streak.length, streak.initials) == ("spanish", 6, "ÑAM")
    assert [
        [astuple(entry)[:1] + astuple(entry)[2:] for entry in found[name]] for name in LISTS
    ] == [
        [("kitchen", True)],
        [("capote", True)],
        [("0badcafe", True)],
        [("2026-12-01", -7)],
        [(result.id, False, ["amparo", "pilar", "blas"])],
    ]
    assert [(each["id"], each["cost"]) for each in found["judged"]] == [("0badf00d", 0.125)]


def test_the_regulars_remember_its_partida(folder):
    with running(folder) as store:
        known = acquaintances(store.database)
    assert known["pilar"].together == known["amparo"].against == known["blas"].against == (0, 1, 0)


def test_files_that_nobody_has_edited_need_no_lenient_reader(folder, monkeypatch):
    """It takes 30 ms to import, which a launch cannot spare."""
    with running(folder) as store:
        store.settings.change(our_name="Peña")
    monkeypatch.setitem(sys.modules, "game.records.lenient_json", None)
    with running(folder) as store:
        assert everything(store)["told"] == []


def test_a_field_that_this_release_does_not_know_is_no_damage(folder, tmp_path):
    with running(shutil.copytree(folder, tmp_path / "plain")) as store:
        whole = everything(store)
    for path in folder.rglob("*.json"):
        fields = json.loads(path.read_text(), object_hook=lambda each: each | {"later": [0.5]})
        path.write_text(json.dumps(fields))
    with running(folder) as store:
        assert everything(store) == whole


def test_the_database_that_it_became_opens_whole_and_passes_its_check(folder, tmp_path):
    with running(folder) as store:
        whole = everything(store)
    with running(shutil.copytree(SAMPLES.parent / "database-1", tmp_path / "later")) as store:
        store.database.check()
        assert everything(store) == whole
        assert store.arcade.resume().run.lives == 3
