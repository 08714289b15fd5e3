"""Folders that the first release left at each point of a match. The values are those it showed."""

import json
import shutil

import pytest

from game.controllers.history import history
from game.storage import totals
from tests.support import (
    SAMPLES,
    advance,
    finish_partida,
    names,
    results_in,
    running,
    sit_down,
    told,
)


@pytest.fixture
def left(tmp_path):
    return lambda name: shutil.copytree(SAMPLES.parent / "first-release" / name, tmp_path / name)


@pytest.mark.parametrize(
    ("name", "save", "score", "hand", "points"),
    [
        ("mid-deal", 1, ((0, 0), (0, 0)), "3b 2c 7o 1o 11o 6c", (30, 32)),
        ("between", 1, ((0, 0), (0, 0)), "", (54, 76)),
        ("vueltas", 1, ((0, 0), (0, 0)), "5o 2b 6b 11o 1b", (54, 76)),
        ("decided", 1, ((2, 1), (1, 0)), "1b 5c 6e 11e 11o", (101, 65)),
        ("abandoned", 1, ((0, 1), (0, 0)), None, (0, 0)),
        ("two-saves", 1, ((0, 0), (0, 0)), "1c 1b 10c 4o 1e", (0, 24)),
        ("two-saves", 2, ((0, 0), (0, 0)), "1e 12o 6c 11b 4b 5c", (0, 0)),
    ],
)
def test_the_match_goes_on_where_it_was_left(left, name, save, score, hand, points):
    folder = left(name)
    wanted = json.loads((folder / f"guinote-{save}.json").read_text())["id"]
    with running(folder) as store:
        store.matches.put(store.matches.get(wanted))
        before = results_in(store)
        match = sit_down(store)
        view = match.client.view
        assert (match.tally[1:], view.board.points) == (score, points)
        assert hand is None or names(view.hand) == hand
        advance(match)
        finish_partida(match)
        assert told(store) == []
    with running(folder) as store:
        *earlier, latest = results_in(store)
        assert (earlier, latest.partidas, told(store)) == (before, match.tally.partidas, [])
        assert all(store.results.deals_of(result.id) for result in (*earlier, latest))
    assert not list(folder.rglob("*.damaged-*"))


def test_its_levels_and_rules_go_on_too(left):
    with running(left("mid-deal")) as store:
        store.settings.change(level="expert", tute=False)
        terms = sit_down(store).match.saved.terms
    assert [each.bot for each in terms.occupants] == ["", "easy", "normal", "easy"]
    assert terms.rules == {"tute"}


def test_its_history_is_told_apart_by_match_and_its_mixed_coto_goes_to_no_level(left):
    with running(left("decided")) as store:
        lines = history(store, 0, 99)
        (counts,) = totals.counts(store.database).values()
    assert [(line.match.outcome, line.coto) for line in lines] == [
        *[("playing", (1, (2, 1), True))] * 3,
        ("lost", (1, (0, 1), None)),
    ]
    assert (counts["expert"], totals.added(counts.values())) == ((1, 1, 0, 0), (2, 2, 1, 0))
