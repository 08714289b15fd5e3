"""What a seat is told, and what it may send."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

from game.logic.guinote.board import Pair
from game.logic.guinote.deal import Deal
from game.logic.guinote.events import Event
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Move, Refusal, Seat
from game.logic.guinote.view import View
from game.play.progress import Position
from game.play.terms import Terms

# Whoever only watches has a seat number that holds no cards, and looks on from behind seat 0.
ONLOOKER: Seat = 4


class Signal(StrEnum):
    READY = "ready"  # For the next deal.
    PASS = "pass"  # «Paso» (G15).
    SEEN = "seen"  # The screen has caught up. Only a host with one person alone waits for it.


class Phrase(StrEnum):
    """All that people can say at a table. None tells anything about a hand."""

    HELLO = "hello"
    WELL_PLAYED = "well_played"
    THANKS = "thanks"
    SORRY = "sorry"
    WHAT_LUCK = "what_luck"
    ONE_MOMENT = "one_moment"


@dataclass(frozen=True, slots=True)
class Say:
    phrase: Phrase


Intent = Move | Signal | Say


class Objection(Enum):
    """Why the host turns down what the rules of the cards have nothing against."""

    STALE = "the table has moved on since that position"
    LEAD_HELD = "the lead is held until a cante or an exchange has been made"
    NOT_NOW = "that cannot be sent now"
    NOT_SEATED = "that seat is not being played by a person"


class Happening(NamedTuple):
    """An event, and the seat's view just after it."""

    event: Event
    view: View


class State(NamedTuple):
    """Everything that a seat may know. It stands alone: no earlier message is needed."""

    number: int  # Rises with each that a seat is sent, so that a late or repeated one is known.
    at: Position
    since: Position  # Where the happenings start from.
    happenings: tuple[Happening, ...]
    view: View
    legal: tuple[Move | Signal, ...]
    terms: Terms
    alone: bool  # Whether the host waits for this screen, or G24 holds.
    tally: Tally  # Before this partida.
    winner: Pair | None  # Of this partida, whether played out or given up.
    finished: tuple[Deal, ...]  # The partida's deals, decks and all. Empty while one is in play.
    match_over: bool
    awaited: frozenset[Seat]  # The people who are still looking at the count.
    away: frozenset[Seat]  # The people who are not connected.

    @property
    def tally_now(self) -> Tally:
        return self.tally.counting(self.winner)


class Refused(NamedTuple):
    intent: Intent
    at: Position
    reason: Refusal | Objection


class Said(NamedTuple):
    seat: Seat
    phrase: Phrase


Message = State | Refused | Said
