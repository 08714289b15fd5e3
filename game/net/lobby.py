"""What anybody with a table's link may know of it, and what each may do there."""

from collections.abc import Set
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.logic.bots.levels import Level
from game.logic.guinote.cards import CARDS_BY_NAME
from game.logic.guinote.moves import Seat
from game.net.seating import Chair, Guest, Seating
from game.play.names import plain_name

_NOBODY = Guest("", "", "")


class Place(Struct, frozen=True):
    name: str  # Of the person, even while a regular stands in.
    face: str
    regular: str  # Who plays the seat, if the computer does.
    person: bool
    free: bool
    away: bool
    id: str = ""
    owner: bool = False
    again: bool = False


class Claim(Struct, frozen=True):
    id: str
    number: int
    name: str
    face: str
    seat: Seat | None  # None asks to watch.
    away: bool = False


class Watcher(Struct, frozen=True):
    id: str
    name: str
    face: str
    away: bool = False


class Lobby(Struct, frozen=True):
    seats: tuple[Place, ...]
    rules: tuple[str, ...]
    coto_length: int
    cotos: int
    started: bool
    door_open: bool
    kings: tuple[str, ...]
    level: str = Level.NORMAL.value
    owner_away: bool = False
    claims: tuple[Claim, ...] = ()
    watchers: tuple[Watcher, ...] = ()
    bar: bool = False


class You(Struct, frozen=True):
    """Whoever is sent a state."""

    id: str = ""
    role: Literal["seated", "watching", "waiting"] = "watching"
    owner: bool = False
    may_admit: tuple[str, ...] = ()


Named = TypeVar("Named", Place, Claim, Watcher)


def lobby_of(seating: Seating, started: bool, present: Set[str]) -> Lobby:
    def place(chair: Chair) -> Place:
        person = chair.person or _NOBODY
        return Place(
            person.name,
            person.face,
            regular=chair.regular.face if chair.regular else "",
            person=chair.person is not None,
            free=chair.free,
            away=chair.person is not None and chair.token not in present,
            id=person.id if chair.person else "",
            owner=chair.token == seating.owner,
            again=chair.again,
        )

    asking = ((claim.guest, claim.seat) for claim in seating.claims)
    return Lobby(
        tuple(map(place, seating.chairs)),
        tuple(sorted(map(str, seating.rules))),
        seating.coto_length,
        seating.cotos,
        started,
        seating.door_open,
        seating.kings,
        seating.level,
        owner_away=seating.owner not in present,
        claims=tuple(
            Claim(guest.id, guest.number, guest.name, guest.face, seat, guest.token not in present)
            for guest, seat in asking
        ),
        watchers=tuple(
            Watcher(guest.id, guest.name, guest.face, guest.token not in present)
            for guest in seating.watchers
        ),
        bar=seating.bar,
    )


def you_of(seating: Seating, token: str, present: Set[str]) -> You:
    """Where neither the owner nor the seat's person is there to object, any seat may admit."""
    owner, sits, claim = token == seating.owner, seating.sits(token), seating.claim_of(token)
    guest = seating.guest(token) or (claim.guest if claim else None)
    deputy = sits and seating.owner not in present
    may_admit = tuple(
        each.guest.id
        for each in seating.claims
        if owner
        or (deputy and each.seat is not None and seating.chairs[each.seat].token not in present)
    )
    waiting = seating.seat_of(token) is None
    role: Literal["seated", "watching", "waiting"]
    role = "seated" if sits else "waiting" if waiting else "watching"
    return You(guest.id if guest else "", role, owner, may_admit)


def lobby_from(plain: object) -> Lobby:
    """As a server, which may be anybody's, has sent it. Raises ValueError."""
    lobby = msgspec.convert(plain, Lobby)
    seats = len(lobby.seats)
    if (
        seats not in (2, 4)
        or len(lobby.kings) not in (0, seats)
        or not set(lobby.kings) <= CARDS_BY_NAME.keys()
        or any(claim.seat not in (None, *range(seats)) for claim in lobby.claims)
    ):
        raise ValueError("no table has those seats")
    return replace(
        lobby,
        seats=_plainly_named(lobby.seats),
        claims=_plainly_named(lobby.claims),
        watchers=_plainly_named(lobby.watchers),
    )


def you_from(plain: object) -> You:
    """Raises ValueError."""
    return msgspec.convert(plain, You)


def _plainly_named(people: tuple[Named, ...]) -> tuple[Named, ...]:
    return tuple(replace(each, name=plain_name(each.name)) for each in people)
