"""A bad file never stops the game. Its good part is kept, and it is set aside and told of once."""

import json
import os
import re
from errno import EPERM
from random import Random

import pytest

from game.controllers.draw import DrawGame
from game.logic.draw.round import Action
from game.storage.settings import Settings
from tests.storage.opening import FILES, PARTIDA_FILE, look_at, open_all
from tests.support import (
    SAMPLES,
    contents,
    edit_json,
    failing,
    finish_partida,
    running,
    sit_down,
    told,
)

every_file = pytest.mark.parametrize("name", FILES)


def open_with(folder, name, data, damaged=True):
    """Opens the folder with one file replaced, and checks what holds for any damage."""
    path = folder / name
    path.write_bytes(data)
    opened = open_all(folder)
    asides = list(folder.rglob("*.damaged-*"))
    if damaged or opened.told:
        assert opened.told == [("damaged", path.name)]
        assert [(each.name, each.read_bytes()) for each in asides] == [
            (f"{path.name}.damaged-1", data)
        ]
        asides[0].unlink()
    else:
        assert asides == []
    assert open_all(folder) == opened._replace(told=[])
    return opened


def retyped(folder, name, old, new):
    text = (SAMPLES / name).read_text()
    assert old in text
    return open_with(folder, name, text.replace(old, new, 1).encode())


def cuts(name, step):
    data = (SAMPLES / name).read_bytes().rstrip()
    return [data[:size] for size in range(1, len(data), step)]


@every_file
@pytest.mark.parametrize(
    "data",
    [b"", b"\0" * 600, b"null", b"[1]", b"\x89PNG\xff\xfe", b"[" * 5000, b'{"a":' * 5000],
    ids=["empty", "zeros", "null", "list", "binary", "deep list", "deep object"],
)
def test_a_file_with_nothing_good_in_it_spoils_no_other(sample, name, data):
    whole = open_all(sample)
    opened = open_with(sample, name, data)
    spoiled = {field for field in whole._fields if getattr(whole, field) != getattr(opened, field)}
    parts = ["settings", "tally view", "round", "streaks", "results", "past_deals"]
    assert spoiled == {"told", *parts[FILES.index(name)].split()}


def test_cut_settings_keep_every_whole_line_and_never_half_a_number(sample):
    whole = open_all(sample).settings._asdict()
    in_a_number = b'{"speed": 2,\n"volume": 3'
    for data in [*cuts("settings.json", 17), in_a_number]:
        kept = re.findall(r'"(\w+)": .*,\n', data.decode())
        for name, value in open_with(sample, "settings.json", data).settings._asdict().items():
            assert value == whole[name] or (name not in kept and value == getattr(Settings(), name))


def test_a_cut_match_keeps_the_score_and_each_whole_move_under_the_same_rules(sample):
    whole = open_all(sample)
    (sample / "settings.json").unlink()
    moves_seen = set()
    for data in cuts("guinote-1.json", 19):
        opened = open_with(sample, "guinote-1.json", data)
        text, board = data.decode(), opened.view.board
        if '"abandoned"' in text:
            assert opened.tally == whole.tally
        if '"moves"' in text:
            made = re.findall(r'"(\d:[\w:]+)"', text.rpartition('"moves"')[2])
            assert [f"{seat}:{move}" for seat, move in board.moves] == made
            assert board.rules == whole.view.board.rules
            moves_seen.add(len(made))
    assert len(moves_seen) > 15


def test_a_cut_round_keeps_its_deck_and_each_whole_action(sample):
    whole = open_all(sample).round
    for data in cuts("draw-1.json", 9):
        state = open_with(sample, "draw-1.json", data).round
        if b'"actions"' in data:
            assert state.order == whole.order
            assert len(state.drawn) == len(re.findall(rb'"(draw|lower|higher)"', data))


def test_cut_streaks_keep_each_whole_one(sample):
    whole = open_all(sample).streaks
    for data in cuts("streaks.json", 13):
        kept = open_with(sample, "streaks.json", data).streaks
        assert kept == whole[: data.count(b"}")]


def test_a_cut_log_keeps_each_whole_line(sample):
    whole = open_all(sample).results[::-1]
    for data in cuts("results.jsonl", 23):
        at_a_line_end = data.rstrip().endswith(b"}")
        opened = open_with(sample, "results.jsonl", data, damaged=not at_a_line_end)
        assert opened.results[::-1] == whole[: data.count(b"]}")]


def test_a_cut_past_partida_keeps_its_whole_deals(sample):
    whole = open_all(sample).past_deals
    for data in cuts(PARTIDA_FILE, 53):
        deals = open_with(sample, PARTIDA_FILE, data).past_deals
        assert len(deals) >= data.count(b'"moves"')
        assert deals[: data.count(b"]}")] == whole[: data.count(b"]}")]


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ('"speed": 2', '"speed": 3', "speed"),
        ('"speed": 2', '"speed": true', "speed"),
        ('"speed": 2', '"speed": two', "speed"),
        ('"speed": 2', '"speed" 2', "speed"),
        ('"speed": 2,', '"speed": 2', None),
        ("false\n}", "false,\n}", None),
        ('"trick_pause": 85', '"trick_pause": 401', "trick_pause"),
        ('"process_speed": 140', '"process_speed": 1e999', "process_speed"),
        ('"coto_length": 2', '"coto_length": ' + "9" * 5000, "coto_length"),
        ('"ca"', '"fr"', "language"),
        ('"ca"', '"ca', "language"),
        ('"hc"', '""', "suits"),
        ('"blue"', '["blue"]', "cloth"),
        ('"format": 1', '"format": "one"', None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_one_bad_setting_costs_only_itself(sample, old, new, lost):
    whole = open_all(sample).settings
    expected = whole._replace(**{lost: getattr(Settings(), lost)}) if lost else whole
    assert retyped(sample, "settings.json", old, new).settings == expected


@pytest.mark.parametrize(
    ("old", "new", "tally"),
    [
        ('"level": "expert"', '"level": "god"', (2, (0, 0), (0, 1))),
        ('"id": "7', '"id": "../7', (2, (0, 0), (0, 1))),
        ('"abandoned": false', '"abandoned": "no"', (2, (0, 0), (0, 1))),
        ('"partidas": [0, 0]', '"partidas": [0, 2]', (2, (0, 0), (0, 1))),
        ('"cotos": [0, 1]', '"cotos": [-1, 1]', (2, (0, 0), (0, 0))),
        ('2,\n  "partidas": [0, 0]', '99,\n  "partidas": [4, 1]', (5, (4, 1), (0, 1))),
    ],
)
def test_a_bad_field_of_the_match_does_not_cost_the_cards(sample, old, new, tally):
    view = open_all(sample).view
    opened = retyped(sample, "guinote-1.json", old, new)
    assert (opened.view, opened.tally) == (view, tally)


@pytest.mark.parametrize(
    ("old", "new", "points", "moves"),
    [
        ('"0:12c"', '"0:1b"', (0, 14), 3),
        ('"carried": [61, 69]', '"carried": [100, 30]', (61, 69), 40),
        ('"dealer": 0', '"dealer": 1', (61, 69), 40),
    ],
)
def test_a_match_is_checked_by_replay_and_kept_up_to_the_fault(sample, old, new, points, moves):
    board = retyped(sample, "guinote-1.json", old, new).view.board
    assert (board.vueltas, board.points, len(board.moves)) == (False, points, moves)


def test_a_decided_partida_that_loses_its_id_is_not_counted_again(tmp_path):
    with running(tmp_path) as store:
        finish_partida(match := sit_down(store))
    edit_json(tmp_path / "guinote-1.json", id=None)
    opened = open_all(tmp_path)
    assert (len(opened.results), opened.tally) == (1, match.tally)


@pytest.mark.parametrize(
    ("old", "new", "drawn"),
    [
        ('"jokers": true', '"jokers": ture', 5),
        ('"higher"', '"hihger"', 2),
        ('"lower"', '"bank"', 1),
        ('"9h"', '"Ac"', 0),
        ('"9h"', '"9s"', 0),
    ],
)
def test_a_round_is_checked_by_replay_and_kept_up_to_the_fault(sample, old, new, drawn):
    whole = open_all(sample).round
    state = retyped(sample, "draw-1.json", old, new).round
    assert state.drawn == whole.drawn[:drawn]
    assert sorted(state.order) == sorted(whole.order)


@pytest.mark.parametrize("length", ["0", "1000", "four", '"4"', "true"])
def test_a_bad_streak_costs_only_itself(sample, length):
    opened = retyped(sample, "streaks.json", '"length": 4', f'"length": {length}')
    assert [streak.length for streak in opened.streaks] == [3, 2]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"won":true', '"won":1'),
        ('"won":true,', ""),
        ('"easy"', "7"),
        ('"seats":4', '"seats":3'),
        ("[108,98]", "[-108,98]"),
        ("[108,98]", "[108]"),
        ("[108,98]", "[108,98"),
        ('"time":1', '"time":99999'),
        ('"id":"ca', '"id":"../'),
    ],
)
def test_a_bad_result_costs_only_itself(sample, old, new):
    whole = open_all(sample).results
    assert retyped(sample, "results.jsonl", old, new).results == whole[:2]


def test_a_result_is_never_joined_to_a_torn_line(sample):
    log = sample / "results.jsonl"
    log.write_bytes(log.read_bytes()[:-30])
    with running(sample) as store:
        sit_down(store).abandon()
        assert told(store) == [("damaged", "results.jsonl")]
    opened = open_all(sample)
    assert (len(opened.results), opened.told) == (3, [])


@every_file
def test_fuzzed_files_never_stop_the_game(sample, name):
    rng, original = Random(name), (SAMPLES / name).read_text()
    tokens = re.findall(r'"[^"]*"|\w+|.|\n', original)
    junk = ['"', "{", "}", "[", "]", ",", "null", "true", "-1", "0", "1.5", '""', "[]", "{}", "ñ"]
    harmed = 0
    for _ in range(30):
        mutant = list(tokens)
        for _ in range(rng.randint(1, 3)):
            # Not the format number, which could make it a newer file.
            mutant[rng.randrange(8, len(mutant))] = rng.choice(rng.choice((junk, tokens, [""])))
        harmed += bool(open_with(sample, name, "".join(mutant).encode(), damaged=False).told)
    assert harmed > 15


@every_file
def test_a_folder_in_a_files_place_is_set_aside(sample, name):
    (sample / name).unlink()
    (sample / name).mkdir()
    assert [kind for kind, _ in open_all(sample).told] == ["damaged"]
    assert (sample / f"{name}.damaged-1").is_dir()
    assert open_all(sample).told == []


def test_a_second_damaged_file_does_not_replace_the_first_even_without_links(sample, monkeypatch):
    monkeypatch.setattr(os, "link", failing(EPERM))
    for text in ('{"speed": 2, "vol', '{"volume": 5, "spe'):
        (sample / "settings.json").write_text(text)
        open_all(sample)
    assert (sample / "settings.json.damaged-1").read_text() == '{"speed": 2, "vol'
    assert (sample / "settings.json.damaged-2").read_text() == '{"volume": 5, "spe'
    assert open_all(sample).settings.volume == 5


def test_a_damaged_save_that_cannot_be_set_aside_is_not_written_over(sample, monkeypatch):
    for operation in ("link", "rename"):
        monkeypatch.setattr(os, operation, failing(EPERM))
    (sample / "guinote-1.json").write_text("{")
    assert open_all(sample).told == [("damaged", "guinote-1.json"), ("not_saving", "")]
    assert (sample / "guinote-1.json").read_text() == "{"


def test_settings_spoiled_while_the_game_runs_are_written_back(sample):
    with running(sample) as store:
        (sample / "settings.json").write_text("")
        store.settings.change(volume=10)
    assert open_all(sample).settings == store.settings.values


@every_file
@pytest.mark.parametrize("rest", ["whole", "unlike ours"])
def test_a_file_from_a_newer_version_is_left_alone(sample, name, rest):
    path = sample / name
    text = path.read_text().replace('"format": 1', '"format": 2', 1)
    path.write_text(text if rest == "whole" else '{"format": 2}\n<binary>')
    before = path.read_bytes()
    with running(sample) as store:
        assert look_at(store).told == [("newer", path.name)]
        store.settings.change(volume=1)
        sit_down(store).abandon()
        game = DrawGame(store, Random(0))
        game.reshuffle()
        game.act(Action.DRAW)
        while not game.allows(Action.BANK):
            game.act(Action.HIGHER)
        game.act(Action.BANK)
        assert told(store) == []
    assert path.read_bytes() == before
    assert not [file for file in contents(sample) if "damaged" in file]


def test_a_later_releases_fields_in_this_format_are_no_damage(sample):
    whole = open_all(sample)
    for name in FILES:
        if name.endswith(".json"):
            edit_json(sample / name, novelty=[1])
    log = sample / "results.jsonl"
    log.write_text(log.read_text().replace('{"id"', '{"novelty": 1, "id"'))
    assert open_all(sample) == whole
    with running(sample) as store:
        store.settings.change(volume=1)
    assert json.loads((sample / "settings.json").read_text())["novelty"] == [1]
