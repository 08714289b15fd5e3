import json

import pytest

from game.storage import prizes
from game.storage.prizes import Judged, Mark
from tests.support import running, told


def ids(ledger):
    return [entry.id for entry in ledger]


def test_two_copies_lose_neither_ones_entries_and_the_first_of_an_id_stands(tmp_path):
    with running(tmp_path) as first, running(tmp_path) as second:
        ours, theirs = first.prizes.feats, second.prizes.feats
        assert ours.add(Mark("capote", 5)) and not ours.add(Mark("capote", 6))
        assert theirs.add(Mark("forty", 2)) and theirs.add(Mark("capote", 1))
    with running(tmp_path) as store:
        assert list(store.prizes.feats) == [Mark("capote", 5), Mark("forty", 2)]


def test_only_the_oldest_go_even_if_the_clock_runs_backwards(tmp_path, monkeypatch):
    monkeypatch.setattr(prizes, "RECENT", 3)
    for run in range(2):
        with running(tmp_path) as store:
            for number in range(5 * (1 - run)):
                store.prizes.judged.add(Judged(str(number), 100 - number, 0.1))
            assert ids(store.prizes.judged) == ["2", "3", "4"]


@pytest.mark.parametrize("seconds", [-5, 10**12])
def test_what_is_won_under_an_impossible_clock_is_kept(tmp_path, monkeypatch, seconds):
    with running(tmp_path) as store, monkeypatch.context() as patch:
        patch.setattr(prizes.time, "time", lambda: seconds)
        store.prizes.tournaments.add(Mark("bar", prizes.now()))
    with running(tmp_path) as store:
        assert (store.prizes.won, told(store)) == ({"bar"}, [])


GOOD = '{"format": 1, "entries": [{"id": "kitchen", "time": 1}, {"id": "bar", "time": 2}]}'


@pytest.mark.parametrize(
    ("data", "kept", "trouble"),
    [
        (GOOD.upper().replace(", ", ",\r\n").encode("utf-16"), ["kitchen", "bar"], None),
        (GOOD[:-12].encode(), ["kitchen"], "damaged"),
        (GOOD.replace("1}", '"x"}').encode(), ["bar"], "damaged"),
        (b'{"format": 1, "entries": 3}', [], "damaged"),
        (b"", [], "damaged"),
    ],
)
def test_a_file_keeps_its_good_part_and_is_mended_once(tmp_path, data, kept, trouble):
    path = tmp_path / "prizes" / "tournaments.json"
    path.parent.mkdir()
    path.write_bytes(data)
    for notices in ([(trouble, path.name)] if trouble else [], []):
        with running(tmp_path) as store:
            assert (ids(store.prizes.tournaments), told(store)) == (kept, notices)
    aside = path.with_name(f"{path.name}.damaged-1")
    assert aside.read_bytes() == data if trouble else not aside.exists()


def test_a_later_releases_entries_and_fields_are_kept(tmp_path):
    path = tmp_path / "prizes" / "feats.json"
    path.parent.mkdir()
    later = {"id": "tute", "time": 1, "times": 4}
    path.write_text(json.dumps({"format": 1, "entries": [later]}))
    with running(tmp_path) as store:
        store.prizes.feats.add(Mark("forty", 2))
    assert json.loads(path.read_bytes())["entries"] == [later, {"id": "forty", "time": 2}]
