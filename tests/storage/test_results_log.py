"""The log of results: names, later releases, and its limit."""

import json

import pytest

from game.logic.guinote.record import from_record
from game.play.terms import Occupant
from game.storage import results_log
from game.storage.result import result_of
from game.storage.results_log import FILE
from tests.storage.opening import results_in
from tests.support import FIRST_TRICK, contents, running, saved_match, standard_record, told

WON = from_record(standard_record(FIRST_TRICK, carried=[90, 40]))


@pytest.mark.parametrize("name", ['Mª "Íñigo" {l·l} \\', "TRUE", "Łukasz"])
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
def test_a_name_comes_back_as_it_was_given(tmp_path, name, encoding):
    match = saved_match([WON], viewer=1, match="a" * 16, kind="friends", aided=True)
    match = match._replace(terms=match.terms.seating(2, Occupant(name, "pilar")))
    with running(tmp_path) as store:
        store.results.count(match)
    if encoding:
        lines = map(json.loads, (tmp_path / FILE).read_text().splitlines())
        text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
        (tmp_path / FILE).write_text(text, encoding)
    with running(tmp_path) as store:
        (result,) = store.results.read()
        assert (result, told(store)) == (result_of(match)._replace(time=result.time), [])


def test_what_a_later_release_wrote_is_no_damage_and_outlives_a_repair(sample):
    log = sample / FILE
    _, first, *others = map(json.loads, log.read_text().splitlines())
    later = [
        {"format": 1, "club": {"name": "Peña Ebro"}},
        first | {"level": "master", "wager": {"cafés": [2]}},
        {"trophy": "Copa"},
        *others,
    ]
    log.write_text("".join(json.dumps(line) + "\n" for line in later))
    with running(sample) as store:
        assert (results_in(store)[-1].level, told(store)) == ("master", [])
    log.write_text(log.read_text() + '{"id": "torn')
    with running(sample) as store:
        store.results.clear_counts("0" * 16)
        assert told(store) == [("damaged", FILE)]
    assert [*map(json.loads, log.read_text().splitlines())] == [*later, {"cleared": "0" * 16}]


def test_past_the_limit_the_newest_are_read_and_nothing_is_dropped_or_copied(sample, monkeypatch):
    monkeypatch.setattr(results_log, "MOST_BYTES", 1500)
    matches = [saved_match([WON]) for _ in range(8)]
    with running(sample) as store:
        for match in matches:
            store.results.count(match)
    before = contents(sample)
    with running(sample) as store:
        found = [entry.id for entry in store.results.entries(1500)]
        assert (found, told(store)) == ([match.id for match in matches[-3:]], [])
    assert contents(sample) == before
    assert len((sample / FILE).read_text().splitlines()) == 5 + 8
