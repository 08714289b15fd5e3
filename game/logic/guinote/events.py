"""What a move causes, as data. Events are public: a card drawn face down is not named."""

from dataclasses import dataclass

from game.logic.guinote.board import Cante, Exchange, Trick
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Seat


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon:
    trick: Trick


@dataclass(frozen=True, slots=True)
class Drew:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Sang:
    cante: Cante


@dataclass(frozen=True, slots=True)
class Exchanged:
    exchange: Exchange


@dataclass(frozen=True, slots=True)
class TuteDeclared:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Called:
    seat: Seat


Event = CardPlayed | TrickWon | Drew | Sang | Exchanged | TuteDeclared | Called
