"""The bodies of requests, as types. Whatever is wrong with one is raised as Denied."""

from collections.abc import Collection
from random import Random
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from msgspec.json import Decoder

from game.logic.bots.levels import Level
from game.logic.bots.regulars import BOT_NAMES, REGULARS
from game.logic.guinote.board import HouseRule, seat_count
from game.logic.guinote.moves import Move, Seat
from game.logic.guinote.record import MOVES_BY_NAME
from game.logic.talk.faces import GUESTS
from game.net.codes import digest, new_token
from game.net.denial import Denied, malformed
from game.net.seating import Chair, Guest, Seating
from game.play.messages import Phrase, Signal
from game.play.names import is_visible, plain_name
from game.play.progress import Position
from game.storage.settings import RANGES, Settings

T = TypeVar("T")

_INTENTS: dict[str, Move | Signal] = {**MOVES_BY_NAME, Signal.READY: Signal.READY}
_SEATS = {str(seat): seat for seat in range(4)}
_DEFAULTS = Settings()
_COTO_LENGTHS, _COTOS = RANGES["coto_length"], RANGES["cotos_to_win"]


class WithToken(Struct, kw_only=True):
    """A client that brings its own token can ask again without harm."""

    token: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32,64}\Z")] = field(
        default_factory=new_token
    )


class NewTable(WithToken):
    seats: list[str]
    rules: list[str] = []
    coto_length: Annotated[int, Meta(ge=_COTO_LENGTHS[0], le=_COTO_LENGTHS[1])] = (
        _DEFAULTS.coto_length
    )
    cotos: Annotated[int, Meta(ge=_COTOS[0], le=_COTOS[1])] = _DEFAULTS.cotos_to_win
    one_partida: bool = False  # Whatever the two above say.
    bar: bool = False
    level: str = Level.NORMAL.value
    wait: bool = False

    def seating(self, lots: Random) -> Seating:
        seats = [word(each, "seats", ("person", *BOT_NAMES)) for each in self.seats]
        rules = {HouseRule(word(each, "rules", tuple(HouseRule))) for each in self.rules}
        if len(seats) == 2:
            rules.add(HouseRule.TWO_PLAYERS)
        if self.bar:
            rules.add(HouseRule.CALL)
        if len(seats) != seat_count(frozenset(rules)):
            raise malformed('"seats" must name four players, or two with the rule two-players')
        if "person" not in seats:
            raise malformed('"seats" must have a person among them')
        opened = Seating(
            (Chair(),) * len(seats),
            digest(self.token),
            frozenset(rules),
            1 if self.one_partida else self.coto_length,
            1 if self.one_partida else self.cotos,
            self.wait,
            word(self.level, "level", BOT_NAMES),
            bar=self.bar,
        )
        # Those asked for by name sit first, so that nobody else comes with their face.
        for place, bot in sorted(enumerate(seats), key=lambda each: each[1] not in REGULARS):
            if bot != "person":
                opened = opened.with_regular(place, bot, lots)
        return opened


class Arrival(WithToken):
    """Of somebody who sits, or makes a claim."""

    name: str | None = None
    face: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9]{0,16}\Z")] = ""
    seat: Seat | None = None

    def guest(self, known: Guest | None = None) -> Guest:
        """What is not given is taken from the person who is `known`."""
        if self.name is None and not known:
            raise malformed('"name" must be a string')
        name = known.name if known and self.name is None else plain_name((self.name or "").strip())
        if not is_visible(name):
            raise Denied(400, "no_name", '"name" must have something to read in it')
        face = self.face if self.face in GUESTS else known.face if known else ""
        return Guest(name.strip(), face, digest(self.token))


class NewMove(Struct):
    move: str
    at: str

    def meant(self) -> tuple[Seat, Move | Signal, Position]:
        mover, _, name = "".join(self.move.lower().split()).partition(":")
        if mover not in _SEATS or name not in _INTENTS:
            raise malformed(
                '"move" must be SEAT:CARD, SEAT:sing:SUIT, SEAT:swap, SEAT:tute, SEAT:call '
                "or SEAT:ready"
            )
        deal, _, moves = self.at.partition(".")
        if not (len(self.at) < 20 and deal.isdecimal() and moves.isdecimal()):
            raise Denied(409, "stale", '"at" is not the mark of a position at this table')
        return _SEATS[mover], _INTENTS[name], Position(int(deal), int(moves))


class NewPhrase(Struct):
    phrase: Phrase


WITH_TOKEN, NEW_TABLE, ARRIVAL = Decoder(WithToken), Decoder(NewTable), Decoder(Arrival)
NEW_MOVE, NEW_PHRASE = Decoder(NewMove), Decoder(NewPhrase)


def parse(data: bytes, decoder: "Decoder[T]") -> T:
    try:
        return decoder.decode(data.decode("utf-8-sig"))
    except msgspec.ValidationError as error:
        raise malformed(str(error)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise malformed("the body is not JSON in UTF-8") from None


def word(value: str, name: str, allowed: Collection[str]) -> str:
    found = value.strip().lower()
    if found not in allowed:
        raise malformed(f'"{name}" may hold only {", ".join(allowed)}')
    return found


def seat(value: int, seating: Seating, name: str = "seat") -> Seat:
    if not 0 <= value < len(seating.chairs):
        raise malformed(f'"{name}" must be a whole number from 0 to {len(seating.chairs) - 1}')
    return value
