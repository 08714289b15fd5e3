"""Who sits where at a table between people, who watches and who asks to. All are values.

A `Seating` is stored as it is, so a new field needs a default.
"""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.logic.bots.levels import Level
from game.logic.bots.regulars import REGULARS, level_of
from game.logic.guinote.board import Rules
from game.logic.guinote.cards import DECK, REY
from game.logic.guinote.moves import Seat
from game.logic.kings import dealt_for_kings
from game.logic.shuffle import shuffled
from game.logic.talk.faces import GUESTS
from game.net import limits
from game.net.denial import Denied
from game.play.messages import ONLOOKER
from game.play.names import distinct_name
from game.play.terms import Occupant, Terms

FIRST_NUMBER = 10  # Two digits, so that nobody takes a claim's number for a seat's.


class Guest(Struct, frozen=True):
    name: str
    face: str
    token: str  # Its digest.
    number: int = 0  # Never given twice at a table, so an order that names it can hit nobody else.

    @property
    def id(self) -> str:
        return str(self.number)


class Claim(Struct, frozen=True):
    guest: Guest
    seat: Seat | None  # None asks to watch.


class Chair(Struct, frozen=True):
    """With both a person and a regular, the regular is standing in."""

    person: Guest | None = None
    regular: Occupant | None = None
    again: bool = False  # Whether the person has asked for another match.

    @property
    def free(self) -> bool:
        return not (self.person or self.regular)

    @property
    def token(self) -> str:
        return self.person.token if self.person else ""

    @property
    def occupant(self) -> Occupant:
        person = self.person
        return self.regular or (Occupant(person.name, person.face) if person else Occupant())


class Seating(Struct, frozen=True):
    chairs: tuple[Chair, ...]
    owner: str  # The digest of the token that gives the owner's orders. It may hold a seat too.
    rules: Rules
    coto_length: int
    cotos: int
    waits: bool  # For the owner's word, even with every seat taken.
    level: str = Level.NORMAL.value  # Of the regulars that an order seats.
    door_open: bool = True
    kings: tuple[str, ...] = ()  # The rey that gave each seat, if lots were drawn.
    watchers: tuple[Guest, ...] = ()
    claims: tuple[Claim, ...] = ()
    next_number: int = FIRST_NUMBER
    bar: bool = False

    @property
    def terms(self) -> Terms:
        occupants = tuple(chair.occupant for chair in self.chairs)
        return Terms(occupants, self.rules, self.coto_length, self.cotos, bar=self.bar)

    @property
    def complete(self) -> bool:
        return not any(chair.free for chair in self.chairs)

    @property
    def all_want_another(self) -> bool:
        playing = [chair for chair in self.chairs if chair.person and not chair.regular]
        return bool(playing) and all(chair.again for chair in playing)

    @property
    def guest_tokens(self) -> set[str]:
        """Of all who sit, watch or ask to."""
        return {guest.token for guest in (*self.admitted(), *(each.guest for each in self.claims))}

    def admitted(self) -> Iterator[Guest]:
        """Those who sit, and those who watch."""
        yield from (chair.person for chair in self.chairs if chair.person)
        yield from self.watchers

    def guest(self, token: str) -> Guest | None:
        return next((guest for guest in self.admitted() if guest.token == token), None)

    def claim_of(self, token: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.guest.token == token), None)

    def knows(self, token: str) -> bool:
        return self.seat_of(token) is not None or self.claim_of(token) is not None

    def seat_of(self, token: str) -> Seat | None:
        """Whose view the token is sent: None for one that has only made a claim."""
        for seat, chair in enumerate(self.chairs):
            if chair.person and chair.person.token == token:
                return seat
        return ONLOOKER if token == self.owner or self.guest(token) else None

    def sits(self, token: str) -> bool:
        return self.seat_of(token) not in (None, ONLOOKER)

    def first_free(self) -> Seat:
        for seat, chair in enumerate(self.chairs):
            if chair.free:
                return seat
        raise Denied(409, "full", "every seat is taken")

    def with_person(self, seat: Seat, guest: Guest) -> "Seating":
        """In a free seat, which needs nobody's leave."""
        if not self.chairs[seat].free:
            raise Denied(409, "taken", f"seat {seat} is taken")
        if not (self.door_open or guest.token == self.owner):
            raise Denied(403, "door_closed", "the owner has closed the door")
        seating, guest = self._numbering(guest)
        return seating._placing(seat, guest)

    def with_claim(self, seat: Seat | None, guest: Guest) -> "Seating":
        """It replaces the token's earlier claim, and past the limit the oldest."""
        seating, guest = self._numbering(guest)
        others = (claim for claim in self.claims if claim.guest.token != guest.token)
        return replace(seating, claims=(*others, Claim(guest, seat))[-limits.CLAIMS :])

    def granting(self, claim: Claim) -> "Seating":
        if claim.seat is None and len(self.watchers) >= limits.WATCHERS:
            raise Denied(409, "crowded", f"a table has {limits.WATCHERS} watchers at most")
        rest = (each for each in self.claims if claim.seat is None or each.seat != claim.seat)
        return replace(self, claims=tuple(rest))._placing(claim.seat, claim.guest)

    def refusing(self, claim: Claim) -> "Seating":
        return replace(self, claims=tuple(each for each in self.claims if each != claim))

    def without(self, token: str) -> "Seating":
        """Their seat, if they had one, is left free."""
        return replace(
            self,
            chairs=tuple(Chair() if chair.token == token else chair for chair in self.chairs),
            watchers=tuple(guest for guest in self.watchers if guest.token != token),
            claims=tuple(claim for claim in self.claims if claim.guest.token != token),
        )

    def with_regular(self, seat: Seat, bot: str, lots: Random) -> "Seating":
        """A level's name brings one of that level who is not at the table yet."""
        here = {chair.occupant.face for chair in self.chairs}
        names = [bot] if bot in REGULARS else [n for n in REGULARS if level_of(n) == level_of(bot)]
        face = lots.choice([name for name in names if name not in here] or names)
        return self._with(seat, replace(self.chairs[seat], regular=Occupant(face=face, bot=bot)))

    def filled(self, bot: str, lots: Random) -> "Seating":
        seating = self
        for seat, chair in enumerate(self.chairs):
            if chair.free:
                seating = seating.with_regular(seat, bot, lots)
        return seating

    def returned(self, seat: Seat) -> "Seating":
        return self._with(seat, replace(self.chairs[seat], regular=None))

    def vacated(self, seat: Seat) -> "Seating":
        return self._with(seat, Chair())

    def wanting_another(self, seat: Seat) -> "Seating":
        return self._with(seat, replace(self.chairs[seat], again=True))

    def for_new_match(self) -> "Seating":
        return replace(self, chairs=tuple(replace(chair, again=False) for chair in self.chairs))

    def swapped(self, one: Seat, other: Seat) -> "Seating":
        order = list(range(len(self.chairs)))
        order[one], order[other] = other, one
        return self._reordered(order, ())

    def drawn_by_kings(self, lots: Random) -> "Seating":
        """Cards are dealt round until each has a rey. The first two to get one are partners."""
        seats = range(len(self.chairs))
        dealt = dealt_for_kings(seats, shuffled(DECK, lots), lambda card: card.number == REY)
        drawn = [(seat, str(card)) for seat, card in dealt if card.number == REY]
        order, kings = zip(*drawn[::2], *drawn[1::2], strict=True)
        return self._reordered(list(order), kings)

    def _reordered(self, order: list[Seat], kings: tuple[str, ...]) -> "Seating":
        """`order` gives each seat's chair by where it was. A claim goes with its chair."""
        claims = tuple(
            claim if claim.seat is None else replace(claim, seat=order.index(claim.seat))
            for claim in self.claims
        )
        chairs = tuple(self.chairs[seat] for seat in order)
        return replace(self, chairs=chairs, claims=claims, kings=kings)

    def _numbering(self, guest: Guest) -> tuple["Seating", Guest]:
        number = self.next_number
        return replace(self, next_number=number + 1), replace(guest, number=number)

    def _placing(self, seat: Seat | None, guest: Guest) -> "Seating":
        """In place of whoever had the seat, or among the watchers."""
        seating = (self if seat is None else self.vacated(seat)).without(guest.token)
        others = list(seating.admitted())
        name = distinct_name(guest.name, (other.name for other in others))
        if name != guest.name:
            worn = {"", *(other.face for other in others)}
            face = next((face for face in (guest.face, *GUESTS) if face not in worn), guest.face)
            guest = replace(guest, name=name, face=face)
        if seat is None:
            return replace(seating, watchers=(*seating.watchers, guest))
        return seating._with(seat, Chair(guest))

    def _with(self, seat: Seat, chair: Chair) -> "Seating":
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))
