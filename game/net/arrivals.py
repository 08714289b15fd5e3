"""Taking a free seat, and claiming one that is not. Asking twice with one token does it once."""

from game.net import bodies
from game.net.bodies import Arrival
from game.net.codes import digest
from game.net.denial import Denied
from game.net.room import Room
from game.play.messages import ONLOOKER


def sit(room: Room, body: Arrival) -> dict[str, object]:
    """The answer's fields. Raises Denied."""
    seating, token = room.seating, digest(body.token)
    if not seating.sits(token):
        guest = body.guest(seating.guest(token))
        seat = seating.first_free() if body.seat is None else bodies.seat(body.seat, seating)
        room.arrange(seating.with_person(seat, guest))
    person = room.seating.guest(token)
    assert person
    return {
        "seat": room.seating.seat_of(token),
        "token": body.token,
        "name": person.name,
        "face": person.face,
        "id": person.id,
    }


def claim(room: Room, body: Arrival) -> dict[str, object]:
    """The answer's fields. Raises Denied."""
    seating, token = room.seating, digest(body.token)
    seat = None if body.seat is None else bodies.seat(body.seat, seating)
    granted, earlier = seating.guest(token), seating.claim_of(token)
    if granted and seating.seat_of(token) == (ONLOOKER if seat is None else seat):
        guest = granted
    elif seating.sits(token):
        raise Denied(409, "seated", "that token has a seat already")
    elif earlier and earlier.seat == seat:
        guest = earlier.guest
    else:
        holder = None if seat is None else seating.chairs[seat].person
        seating = seating.with_claim(seat, body.guest(holder or granted))
        made = seating.claims[-1]
        room.arrange(seating.granting(made) if token == seating.owner else seating, "replaced")
        guest = made.guest
    return {"id": guest.id, "number": guest.number, "token": body.token}
