"""Who sits where at a table between people, and what its owner can change. All are values."""

from random import Random
from typing import NamedTuple

from game.logic.bots.regulars import REGULARS, level_of
from game.logic.guinote.board import Rules
from game.logic.guinote.cards import DECK, REY, Card
from game.logic.guinote.moves import Seat
from game.logic.kings import dealt_for_kings
from game.logic.shuffle import shuffled
from game.net.denial import Denied
from game.play.messages import ONLOOKER
from game.play.terms import Occupant, Terms


class Chair(NamedTuple):
    """With both a person and a regular, the regular is standing in."""

    person: Occupant | None = None
    regular: Occupant | None = None
    token: str = ""  # The digest of the person's.
    free: bool = False  # Whether somebody with the link may take it.

    @property
    def occupant(self) -> Occupant:
        return self.regular or self.person or Occupant()


class Seating(NamedTuple):
    chairs: tuple[Chair, ...]
    owner: str  # The digest of the token of whoever opened the table.
    rules: Rules
    coto_length: int
    cotos: int
    waits: bool  # For the owner's word, even with every seat taken.
    door_open: bool = True
    kings: tuple[Card, ...] = ()  # The rey that gave each seat, if lots were drawn.

    @property
    def terms(self) -> Terms:
        occupants = tuple(chair.occupant for chair in self.chairs)
        return Terms(occupants, self.rules, self.coto_length, self.cotos)

    @property
    def complete(self) -> bool:
        return not any(chair.free for chair in self.chairs)

    def seat_of(self, token: str) -> Seat | None:
        for seat, chair in enumerate(self.chairs):
            if chair.token == token:
                return seat
        return ONLOOKER if token == self.owner else None

    def first_free(self) -> Seat:
        for seat, chair in enumerate(self.chairs):
            if chair.free:
                return seat
        raise Denied(409, "full", "every seat is taken")

    def seating(self, seat: Seat, person: Occupant, token: str) -> "Seating":
        if not self.chairs[seat].free:
            raise Denied(409, "taken", f"seat {seat} is taken")
        if not self.door_open:
            raise Denied(403, "door_closed", "the owner has closed the door")
        return self._with(seat, Chair(person, token=token))

    def with_regular(self, seat: Seat, bot: str, lots: Random) -> "Seating":
        """A level's name brings one of that level who is not at the table yet."""
        here = {chair.occupant.face for chair in self.chairs}
        names = [bot] if bot in REGULARS else [n for n in REGULARS if level_of(n) == level_of(bot)]
        face = lots.choice([name for name in names if name not in here] or names)
        chair = self.chairs[seat]._replace(regular=Occupant(face=face, bot=bot))
        return self._with(seat, chair._replace(free=chair.free and chair.person is not None))

    def filled(self, bot: str, lots: Random) -> "Seating":
        seating = self
        for seat, chair in enumerate(self.chairs):
            if chair.free:
                seating = seating.with_regular(seat, bot, lots)
        return seating

    def returned(self, seat: Seat) -> "Seating":
        return self._with(seat, self.chairs[seat]._replace(regular=None))

    def vacated(self, seat: Seat) -> "Seating":
        return self._with(seat, Chair(free=True))

    def reopened(self, seat: Seat) -> "Seating":
        """For somebody who has lost their token, or has come late. The old token is void."""
        chair = self.chairs[seat]._replace(token="", free=True)
        return self._with(seat, chair)._replace(door_open=True)

    def swapped(self, one: Seat, other: Seat) -> "Seating":
        swapped = self._with(one, self.chairs[other])._with(other, self.chairs[one])
        return swapped._replace(kings=())

    def drawn_by_kings(self, lots: Random) -> "Seating":
        """Cards are dealt round until each has a rey. The first two to get one are partners."""
        dealt = dealt_for_kings(self.chairs, shuffled(DECK, lots), lambda card: card.number == REY)
        drawn = [(chair, card) for chair, card in dealt if card.number == REY]
        seated = drawn[::2] + drawn[1::2]
        chairs, kings = zip(*seated, strict=True)
        return self._replace(chairs=chairs, kings=kings)

    def _with(self, seat: Seat, chair: Chair) -> "Seating":
        return self._replace(chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))
