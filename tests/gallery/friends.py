"""«Con amigos». The sheets are shown a visit that stands still, so nothing listens."""

from functools import partial
from types import SimpleNamespace

from msgspec.structs import replace

from game.net.lobby import Lobby, Place
from game.scenes.friends.seats import Seats
from game.scenes.friends.waiting_room import WaitingRoom
from game.storage.ticket import Ticket, keep_ticket

LINKS = ["http://192.168.100.200:8240/awwwmmmwwwmmmw", "http://10.0.0.2:8240/awwwmmmwwwmmmw"]
OWNER = Place("Ana", "guest1", "", True, False, False)
AWAY = Place("María del Carmen Ibáñez", "guest4", "", True, False, True)
FREE = Place("", "", "", False, True, False)
WAITING = Lobby(
    (OWNER, AWAY, FREE, replace(OWNER, name="Joaquín", face="")), (), 3, 0, False, True, ()
)
KINGS = replace(WAITING, kings=tuple(f"12{suit}" for suit in "oceb"))
PLAYING = replace(
    WAITING,
    seats=(OWNER, AWAY, replace(AWAY, regular="remedios"), replace(FREE, regular="nico")),
    started=True,
    door_open=False,
)


class StillVisit:
    ended = complaint = ""
    connected = accompanied = True

    def __init__(self, lobby, hosting, links):
        self.lobby, self.hosting, self.links = lobby, hosting, links
        self.link = SimpleNamespace(seat=0)

    def order(self, *arguments, **fields):
        pass

    watch = wake_in = close = order


def doorway(game):
    keep_ticket(game.store.folder, Ticket("http://127.0.0.1:1", "a" * 14, "token"))
    game.routes.friends()
    game.stage.window.copy("no link")
    game.click("friends.paste")


def inviting(game):
    game.routes.friends()
    game.click("friends.invite.board")


def seats(lobby, game, hosting=True, links=LINKS):
    visit = StillVisit(lobby, hosting, links)
    playing = lobby and lobby.started
    sheet = Seats(game.stage, visit) if playing else WaitingRoom(game.stage, visit, None)
    game.stage.stack.push(sheet)
    game.settle()


def helping(game):
    seats(WAITING, game)
    game.click("friends.help")


SCREENS = {
    "friends": doorway,
    "friends_inviting": inviting,
    "friends_waiting": partial(seats, WAITING),
    "friends_kings": partial(seats, KINGS),
    "friends_guest": partial(seats, WAITING, hosting=False),
    "friends_playing": partial(seats, PLAYING),
    "friends_no_network": partial(seats, WAITING, links=[]),
    "friends_help": helping,
}
