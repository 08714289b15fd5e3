"""The tests that take longest are marked `long`: `make test-long` runs them, and so does CI."""

import pytest

from game.storage import schema

_LONG = (
    "scenes/test_covering.py",
    "scenes/test_layouts.py",
    "scenes/test_monkey.py",
    "scenes/test_draw_covering.py",
    "scenes/test_friends.py",
    "test_real_window.py",
    "test_a_whole_coto_is_played_by_mouse",
    "test_the_demo_plays",
    "test_500_kills",
    "test_kills_",
    "test_d40_a_kill",
    "test_expert_plays_the_arrastre_of_mano_a_mano_perfectly",
    "test_every_reason_is_given_for_something",
    "net/test_nothing_leaked.py",
    "net/test_nothing_lost.py::test_no_acknowledged_move",
)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_database(monkeypatch):
    monkeypatch.setattr(schema, "SYNCHRONOUS", "OFF")


def pytest_collection_modifyitems(items):
    for item in items:
        if any(name in item.nodeid for name in _LONG):
            item.add_marker(pytest.mark.long)
