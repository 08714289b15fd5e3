import pytest

pytest.importorskip("pygame")

from game.ui import card_art
from tests.driver import Driver, plain_card
from tests.friends import invited
from tests.level import hastily_judged
from tests.net.clubs import Club


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the game. Starting it again closes the first, and uses the same data folder."""
    monkeypatch.setattr(card_art, "draw_card", plain_card)
    monkeypatch.setattr("game.logic.level.judging.judged", hastily_judged)
    running = []

    def start_game(folder=tmp_path, **arguments):
        while running:
            running.pop().close()
        running.append(Driver(folder, **arguments))
        running[0].settle()
        return running[0]

    yield start_game
    while running:
        running.pop().close()


@pytest.fixture
def game(start):
    return start()


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path / "club", speed=0.01)
    yield club
    club.close()


@pytest.fixture
def invite():
    """Has the game invite people, and gives its table as a guest's script sees it."""
    tables = []

    def invite(game, how="friends.invite.play"):
        tables.append(invited(game, how))
        return tables[-1]

    yield invite
    for table in tables:
        table.script.hang_up()


@pytest.fixture(params=range(4), ids="seat{}".format)
def seat(request):
    return request.param


@pytest.fixture
def seated(start, seat):
    """The game, with the person in each seat in turn."""
    return start(seat=seat)
