"""The tests that take longest are marked `long`: `make test-long` runs them, and so does CI."""

import pytest

from game.storage import schema

_LONG = (
    "scenes/test_covering.py",
    "scenes/test_layouts.py",
    "scenes/test_monkey.py",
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
