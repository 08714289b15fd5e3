"""Each kind of file has its own format, and what a later release added outlives a rewrite."""

import pytest

from game.storage.kinds import Document, FileKind, keeping_later_fields


def _renamed(fields):
    rest = dict(fields)
    return {"stars": rest.pop("score"), **rest}


TROPHIES = FileKind("trophies", (_renamed, lambda fields: fields | {"stars": 2 * fields["stars"]}))


@pytest.mark.parametrize(
    ("stored", "opened"),
    [
        ({"format": 1, "score": 2, "later": 1}, Document({"stars": 4, "later": 1})),
        ({"format": 2, "stars": 2}, Document({"stars": 4})),
        ({"format": 3, "stars": 2}, Document({"stars": 2})),
        ({"format": 4, "stars": 2}, Document({"format": 4, "stars": 2}, newer=True)),
        ({"format": 1}, Document({}, damaged=True)),
        ({"format": "one", "score": 2}, Document({"stars": 4}, damaged=True)),
    ],
)
def test_a_file_is_migrated_from_its_own_number(stored, opened):
    assert TROPHIES.opened(stored) == opened


def test_later_fields_follow_their_item_and_no_other():
    earlier = {
        "wager": 5,
        "terms": {"id": "a", "clock": 60},
        "seats": [{"name": "Ana", "hat": "red"}, {"name": "Pau"}],
        "best": [{"id": "x", "pack": 1}, {"id": "y", "pack": 2}],
        "deals": [{"deck": [1, 2], "rules": ["tute"]}],
    }
    now = {
        "terms": {"id": "b"},
        "seats": [{"name": "Anna"}, {"name": "Pau"}],
        "best": [{"id": "z"}, {"id": "x"}],
        "deals": [{"deck": [2, 1]}],
    }
    assert keeping_later_fields(now, Document(earlier)) == now | {
        "wager": 5,
        "seats": [{"name": "Anna", "hat": "red"}, {"name": "Pau"}],
        "best": [{"id": "z"}, {"id": "x", "pack": 1}],
    }
    assert keeping_later_fields(now, Document(earlier, damaged=True)) == now
