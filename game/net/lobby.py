"""What anybody with a table's link may know of it."""

from typing import NamedTuple

from game.logic.guinote.cards import Card
from game.net.seating import Seating
from game.play import wire
from game.storage.settings import plain_name


class Place(NamedTuple):
    name: str  # Of the person, even while a regular stands in.
    face: str
    regular: str  # Who plays the seat, if the computer does.
    person: bool
    free: bool
    away: bool


class Lobby(NamedTuple):
    seats: tuple[Place, ...]
    rules: tuple[str, ...]
    coto_length: int
    cotos: int
    started: bool
    door_open: bool
    kings: tuple[Card, ...]


def lobby_of(seating: Seating, started: bool, present: set[str]) -> Lobby:
    places = tuple(
        Place(
            chair.person.name if chair.person else "",
            chair.person.face if chair.person else "",
            chair.regular.face if chair.regular else "",
            chair.person is not None,
            chair.free,
            chair.person is not None and chair.token not in present,
        )
        for chair in seating.chairs
    )
    rules = tuple(sorted(map(str, seating.rules)))
    terms = seating.coto_length, seating.cotos
    return Lobby(places, rules, *terms, started, seating.door_open, seating.kings)


def lobby_from(plain: object) -> Lobby:
    """As a server has sent it. Raises ValueError."""
    lobby: Lobby = wire.from_plain(Lobby, plain)
    if len(lobby.seats) not in (2, 4) or len(lobby.kings) not in (0, len(lobby.seats)):
        raise ValueError("no table has those seats")
    named = tuple(place._replace(name=plain_name(place.name)) for place in lobby.seats)
    return lobby._replace(seats=named)
