"""What can be asked of a table besides a move: most of it, only by whoever opened it.

Each order is the type of its body, and raises Denied if it cannot be carried out.
"""

from msgspec import Struct, field
from msgspec.json import Decoder
from msgspec.structs import replace

from game.logic.bots.regulars import BOT_NAMES
from game.logic.guinote.moves import Seat
from game.net import bodies
from game.net.denial import Denied, malformed
from game.net.room import Room
from game.net.seating import Claim, Seating


class Order(Struct, tag_field="order", tag=str.lower, kw_only=True):
    level: str | None = None  # Of any regular that it seats.

    def give(self, room: Room, giver: str) -> None:
        """`giver` is the digest of a token that the table knows."""
        if not self._allowed(room.seating, giver):
            raise _not_yours()
        self._carry_out(room, giver)

    def _allowed(self, seating: Seating, giver: str) -> bool:
        return giver == seating.owner

    def _carry_out(self, room: Room, giver: str) -> None:
        raise NotImplementedError

    def _bot(self, room: Room) -> str:
        level = room.seating.level if self.level is None else self.level
        return bodies.word(level, "level", BOT_NAMES)

    def _carry_on(self, room: Room, seating: Seating) -> None:
        """With somebody fewer. In play, a regular takes their seat."""
        if room.progress:
            seating = seating.filled(self._bot(room), room.services.lots)
        room.arrange(seating)


class _PlayersOrder(Order):
    def _allowed(self, seating: Seating, giver: str) -> bool:
        return giver == seating.owner or seating.sits(giver)


class Start(Order):
    def _carry_out(self, room: Room, giver: str) -> None:
        if room.progress:
            return
        if not any(chair.person for chair in room.seating.chairs):
            raise Denied(409, "nobody_here", "nobody has taken a seat yet")
        room.arrange(room.seating.filled(self._bot(room), room.services.lots), begin=True)


class Swap(Order):
    seat: Seat
    other: Seat = field(name="with")

    def _carry_out(self, room: Room, giver: str) -> None:
        seating = _before_play(room)
        seats = bodies.seat(self.seat, seating), bodies.seat(self.other, seating, "with")
        room.arrange(seating.swapped(*seats))


class Kings(Order):
    def _carry_out(self, room: Room, giver: str) -> None:
        room.arrange(_before_play(room).drawn_by_kings(room.services.lots))


class Door(Order):
    open: bool

    def _carry_out(self, room: Room, giver: str) -> None:
        room.arrange(replace(room.seating, door_open=self.open))


class Remove(Order):
    id: str | None = None
    seat: Seat | None = None

    def _carry_out(self, room: Room, giver: str) -> None:
        seating = room.seating
        if self.id is not None:
            named = [guest for guest in seating.admitted() if guest.id == self.id]
            if not named:
                raise Denied(409, "gone", "that person is no longer at the table")
            self._carry_on(room, seating.without(named[0].token))
        elif self.seat is not None:
            self._carry_on(room, seating.vacated(bodies.seat(self.seat, seating)))
        else:
            raise malformed('"remove" needs an "id" or a "seat"')


class Close(Order):
    def _carry_out(self, room: Room, giver: str) -> None:
        room.close()


class _Answer(_PlayersOrder):
    id: str

    def _claim(self, room: Room, giver: str) -> Claim:
        claims = [claim for claim in room.seating.claims if claim.guest.id == self.id]
        if not claims:
            raise Denied(409, "gone", "that claim has been withdrawn or answered")
        if self.id not in room.you(giver).may_admit:
            raise _not_yours()
        return claims[0]


class Admit(_Answer):
    def _carry_out(self, room: Room, giver: str) -> None:
        if not any(guest.id == self.id for guest in room.seating.admitted()):
            room.arrange(room.seating.granting(self._claim(room, giver)), "replaced")


class Refuse(_Answer):
    def _carry_out(self, room: Room, giver: str) -> None:
        room.arrange(room.seating.refusing(self._claim(room, giver)))


class StandIn(_PlayersOrder, tag="stand_in"):
    seat: Seat

    def _carry_out(self, room: Room, giver: str) -> None:
        seat, lobby = bodies.seat(self.seat, room.seating), room.lobby
        if not (lobby.started and lobby.seats[seat].away):
            raise Denied(409, "not_away", f"seat {seat} is not waiting for anybody")
        if not lobby.seats[seat].regular:
            room.arrange(room.seating.with_regular(seat, self._bot(room), room.services.lots))


class Again(_PlayersOrder):
    wait: bool = False

    def _carry_out(self, room: Room, giver: str) -> None:
        seating, seat = room.seating, room.seating.seat_of(giver)
        if not room.match_over:
            raise Denied(409, "not_now", "the match is not over")
        if not self.wait:
            room.arrange(seating, begin=True)
        elif seat is not None and seating.sits(giver):
            room.arrange(seating.wanting_another(seat))
        else:
            raise Denied(409, "not_seated", "only a seat can wait for the others")


class Leave(Order):
    def _allowed(self, seating: Seating, giver: str) -> bool:
        return True

    def _carry_out(self, room: Room, giver: str) -> None:
        if giver not in room.seating.guest_tokens:
            raise Denied(409, "not_seated", "the owner's token has no seat to leave")
        self._carry_on(room, room.seating.without(giver))


ORDER: "Decoder[Order]" = Decoder(
    Start | Swap | Kings | Door | Remove | Close | Admit | Refuse | StandIn | Again | Leave
)


def _before_play(room: Room) -> Seating:
    if room.progress:
        raise Denied(409, "started", "seats cannot change once play has begun")
    return room.seating


def _not_yours() -> Denied:
    return Denied(403, "not_owner", "only whoever opened the table may order that")
