"""«Con amigos». The sheets are shown a visit that stands still, so nothing listens."""

from functools import partial

from msgspec.structs import replace

from game.net.lobby import Claim, Lobby, Place, Watcher
from game.play.messages import ONLOOKER
from game.play.terms import Occupant
from game.scenes.friends.mode import friends_table
from game.scenes.friends.people import Knock
from game.scenes.friends.seats import Seats
from game.scenes.friends.waiting_room import WaitingRoom
from game.storage.ticket import Ticket
from tests.gallery.table import at

LINKS = ["http://192.168.100.200:8240/awwwmmmwwwmmmw", "http://10.0.0.2:8240/awwwmmmwwwmmmw"]
LONG_NAME = "María del Carmen Ibáñez"
OWNER = Place("María José", "guest1", "", True, False, False, "10")
AWAY = Place(LONG_NAME, "guest4", "", True, False, True, "11")
FREE = Place("", "", "", False, True, False)
REGULAR = Place("", "", "nico", False, False, False)
WAITING = Lobby(
    (OWNER, AWAY, FREE, replace(OWNER, name="Joaquín", face="guest2")), (), 3, 0, False, True, ()
)
KINGS = replace(WAITING, kings=tuple(f"12{suit}" for suit in "oceb"))
PLAYING = replace(
    WAITING,
    seats=(OWNER, replace(AWAY, regular="remedios"), AWAY, REGULAR),
    started=True,
    door_open=False,
    watchers=tuple(Watcher(str(n), ("Eva", LONG_NAME)[n % 2], "guest3") for n in range(12)),
)
CLAIM = Claim("47", 47, LONG_NAME, "guest4", 3)


class StillVisit:
    ended = complaint = ""
    connected = accompanied = hosting = True
    outside = host_left = drops_other_table = False
    own_claim = next_claim = seat_in_play = None
    seat, links = 0, LINKS
    long_away = frozenset({1, 2})

    def __init__(self, lobby, **standing):
        vars(self).update(standing, lobby=lobby)

    def order(self, *arguments, **fields):
        pass

    watch = wake_in = close = sit = claim = answer = take_new_link = order


def way_in(game):
    game.store.tickets.keep(Ticket("http://127.0.0.1:1", "a" * 14, "token"))
    game.routes.friends()


def after(button, game):
    game.routes.friends()
    game.click(button)


def seats(lobby, game, then="", **standing):
    visit = StillVisit(lobby, **standing)
    playing = lobby.started and visit.seat is not None
    sheet = Seats(game.stage, visit) if playing else WaitingRoom(game.stage, visit, None)
    game.stage.stack.push(sheet)
    game.settle()
    if then:
        game.click(then)


def new_link(game):
    seats(PLAYING, game)
    game.top.show_new_link()


def knock(game):
    game.stage.stack.push(Knock(game.stage, StillVisit(WAITING, next_claim=CLAIM), CLAIM))


def in_play(game, away=frozenset(), **standing):
    state = at("following", game).client.state
    if standing.get("seat", 0) is None:
        state = state._replace(
            view=state.view._replace(seat=ONLOOKER, hand=(), received=()), legal=()
        )
    names = "María José", "Joaquín", "Ana (2)", "Pepe"
    named = tuple(Occupant(name, f"guest{seat + 1}") for seat, name in enumerate(names))
    news = [[state._replace(terms=state.terms._replace(occupants=named), alone=False, away=away)]]
    visit = StillVisit(PLAYING, receive=lambda: news.pop() if news else [], **standing)
    game.stage.stack.push(friends_table(game.stage, game.routes.bots, visit))
    game.settle()


STRANGER = {"hosting": False, "seat": None}
SCREENS = {
    "friends": way_in,
    "friends_own_name": partial(after, "friends.own_name"),
    "friends_inviting": partial(after, "friends.invite.board"),
    "friends_waiting": partial(seats, WAITING),
    "friends_kings": partial(seats, KINGS),
    "friends_guest": partial(seats, WAITING, hosting=False),
    "friends_outside": partial(seats, PLAYING, outside=True, **STRANGER),
    "friends_claiming": partial(seats, PLAYING, own_claim=CLAIM, **STRANGER),
    "friends_knock": knock,
    "friends_knock_in_play": partial(in_play, next_claim=CLAIM),
    "friends_host_left": partial(in_play, connected=False, host_left=True),
    "friends_away": partial(in_play, away=frozenset({1, 2})),
    "friends_new_link": new_link,
    "friends_watchers": partial(seats, PLAYING, then="lobby.watchers"),
    "friends_no_network": partial(seats, WAITING, links=[]),
    "friends_help": partial(seats, WAITING, then="friends.help"),
}
