"""What is agreed on sitting down, and holds for the whole match."""

from random import Random
from typing import NamedTuple, Protocol

from game.logic.guinote.board import STANDARD, Board, Rules
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.moves import Seat


class Occupant(NamedTuple):
    name: str = ""  # Empty for a regular, who is named after the face, and for the nameless.
    face: str = ""
    bot: str = ""  # How the computer plays this seat: a level or a regular. Empty for a person.

    @property
    def person(self) -> bool:
        return not self.bot


class Terms(NamedTuple):
    occupants: tuple[Occupant, ...]
    rules: Rules = STANDARD
    coto_length: int = 3
    cotos: int = 0  # How many win the match. With 0, play goes on for as long as people like.
    single_deal: bool = False  # Nothing follows the deal, and there is no tally.
    bar: bool = False  # No tantos are shown, no trick is looked at again, and there are no hints.

    @property
    def people(self) -> frozenset[Seat]:
        return frozenset(seat for seat, occupant in enumerate(self.occupants) if occupant.person)

    @property
    def one_partida(self) -> bool:
        return self.coto_length == 1

    @property
    def regulars(self) -> list[str]:
        """Each seat's face, if the computer plays it."""
        return [each.face if each.bot else "" for each in self.occupants]

    def points_shown(self, board: Board) -> tuple[int, int]:
        """While the deal is in play."""
        return board.carried if self.bar else board.shown_points

    def seating(self, seat: Seat, occupant: Occupant) -> "Terms":
        others = self.occupants
        return self._replace(occupants=(*others[:seat], occupant, *others[seat + 1 :]))


class Decks(Protocol):
    """Where a match's deals come from."""

    def first_deal(self, rules: Rules, dealer: Seat | None) -> Deal: ...

    def vueltas_after(self, board: Board) -> Deal: ...


class Shuffled(NamedTuple):
    shuffler: Random  # Used for nothing else (G5).

    def first_deal(self, rules: Rules, dealer: Seat | None) -> Deal:
        return first_deal(self.shuffler, rules, dealer)

    def vueltas_after(self, board: Board) -> Deal:
        return vueltas_after(board, self.shuffler)
