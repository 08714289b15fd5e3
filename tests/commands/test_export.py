"""`tapete export`. The expected values are those in the sample folders' own files."""

import json
import shutil
from collections import Counter

import pytest

from tests.support import SAMPLES, contents, running, tapete

SECOND = SAMPLES.parent / "second-release"


def exported(folder):
    done = tapete("export", "--data-dir", folder)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_everything_has_a_type_and_the_fields_that_its_file_had(tmp_path):
    folder = shutil.copytree(SECOND, tmp_path / "data")
    with running(folder):  # Beside a game that is open.
        things = exported(folder)
    assert Counter(each["type"] for each in things) == dict.fromkeys(
        [
            "settings",
            "match",
            "partida",
            "result",
            "tournament",
            "challenge",
            "open_challenge",
            "round",
            "streak",
            "group",
            "prize",
            "feat",
            "problem",
            "day",
            "rated",
            "judged",
        ],
        1,
    )
    by_type = {each["type"]: each for each in things}
    files = {
        "match": "guinote-1.json",
        "partida": "partidas/guinote-4bc5fc41955c8811.json",
        "tournament": "circuit-1.json",
        "challenge": "challenges/challenge-073-968-903.json",
        "settings": "settings.json",
    }
    old = {type: json.loads((SECOND / name).read_text()) for type, name in files.items()}
    old["result"] = json.loads((SECOND / "results.jsonl").read_text().splitlines()[1])
    old["streak"] = json.loads((SECOND / "streaks.json").read_text())["streaks"][0]
    old["round"] = json.loads((SECOND / "draw-1.json").read_text())
    assert old["round"].pop("lots").items() <= by_type["round"]["lots"].items()
    assert old["tournament"].pop("match").items() <= by_type["tournament"]["match"].items()
    for type, fields in old.items():
        fields.pop("format", None)
        assert {name: by_type[type][name] for name in fields} == fields
    assert by_type["group"]["names"] == ["Ana", "Josep Mª", "Pau"]
    assert (by_type["challenge"]["id"], by_type["day"]["lead"]) == ("073-968-903", -7)


def test_a_folder_that_has_not_been_taken_in_is_printed_and_left_as_it_is(tmp_path):
    folder = shutil.copytree(SAMPLES, tmp_path / "data")
    results = [each for each in exported(folder) if each["type"] == "result"]
    assert [(each["points"], each["counted"]) for each in results] == [
        ([108, 98], False),
        ([13, 0], True),
        ([70, 103], True),
    ]
    assert contents(folder) == contents(SAMPLES)


@pytest.mark.parametrize(
    ("name", "cause"), [("none", b"is not a folder"), (".", b"not a database. Open the game")]
)
def test_what_cannot_be_read_is_an_error_that_names_the_cause(tmp_path, name, cause):
    (tmp_path / "tapete.sqlite3").write_text("spoilt" * 999)
    done = tapete("export", "--data-dir", tmp_path / name)
    assert (done.returncode, done.stdout, cause in done.stderr) == (1, b"", True)
    assert list(contents(tmp_path)) == ["tapete.sqlite3"]


def test_mistyped_settings_are_named_with_their_line(tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": 2,\n"volume" 5}')
    done = tapete("export", "--data-dir", tmp_path)
    assert done.returncode == 1
    assert b"settings.json is damaged (cause: not_json, line: 2" in done.stderr
