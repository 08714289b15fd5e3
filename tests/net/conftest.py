from itertools import count

import pytest

from game.net import limits
from tests.net.clubs import Club


@pytest.fixture
def clubs(tmp_path):
    made, numbers = [], count()

    def club(**options):
        made.append(Club(options.pop("folder", tmp_path / str(next(numbers))), **options))
        return made[-1]

    yield club
    for each in made:
        each.close()


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(limits, "AWAY_AFTER_SECONDS", 0.05)


@pytest.fixture
def club(clubs):
    """Its hosts' clocks crawl, so nothing happens by itself within a test."""
    return clubs(speed=0.01)
