"""One deal with a person in one seat: whose move is next, and who waits for whom (G15, G17)."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.basics.worker import Job
from game.controllers.computers import Opposition
from game.logic.guinote.board import HouseRule
from game.logic.guinote.deal import Deal, steps
from game.logic.guinote.events import Event
from game.logic.guinote.moves import Move, Play, Seat, Swap
from game.logic.guinote.view import View, view_of


class Happening(NamedTuple):
    """An event, and the person's view just after it."""

    event: Event
    view: View


class Question(Enum):
    BEFORE_PARTNER_LEADS = auto()
    BEFORE_LEADING = auto()
    LAST_CHANCE_FOR_SEVEN = auto()


class Unanswered(Exception):
    """The person tried to play a card while they still had something to be asked."""


class Sitting:
    def __init__(
        self,
        deal: Deal,
        seat: Seat,
        others: Opposition,
        on_change: Callable[[Deal], None] = lambda deal: None,
    ) -> None:
        self._deal = deal
        self._seat = seat
        self._others = others
        self._on_change = on_change
        self._passed_after_tricks: int | None = None
        self._keeps_seven = False
        self._thought: Job[Move] | None = None

    @property
    def view(self) -> View:
        return view_of(self._deal, self._seat)

    @property
    def finished_deal(self) -> Deal | None:
        """The hidden cards are given out only when they can no longer matter."""
        return self._deal if self._deal.board.over else None

    @property
    def expiring(self) -> tuple[Move, ...]:
        """What the person may do now and would lose at the next lead."""
        board = self._deal.board
        if self._passed_after_tricks == len(board.tricks):
            return ()
        swap_expires = HouseRule.STRICT_SEVEN in board.rules and not self._keeps_seven
        return tuple(
            move
            for move in self.view.legal_moves()
            if not isinstance(move, Play) and (swap_expires or move != Swap())
        )

    @property
    def question(self) -> Question | None:
        board = self._deal.board
        if board.turn != self._seat:
            return Question.BEFORE_PARTNER_LEADS if self.expiring else None
        if board.last_free_trick and not self._keeps_seven and not self.view.refusal(Swap()):
            return Question.LAST_CHANCE_FOR_SEVEN
        return Question.BEFORE_LEADING if self.expiring else None

    @property
    def waits_for_person(self) -> bool:
        return self._deal.board.turn == self._seat or self.question is not None

    def start(self) -> list[Happening]:
        """Sets the computer players going. A deal taken up midway may have cantes pending."""
        return self._commit([])

    def move(self, move: Move) -> list[Happening]:
        """The person's move. Raises IllegalMove or Unanswered, and then nothing has changed."""
        if isinstance(move, Play) and not self.view.refusal(move) and self.question:
            raise Unanswered
        return self._commit(self._apply(self._seat, move))

    def decline(self) -> None:
        """Says no to the present question. A «Paso» holds for this trick only."""
        if self.question is Question.LAST_CHANCE_FOR_SEVEN:
            self._keeps_seven = True
        elif self.question:
            self._passed_after_tricks = len(self._deal.board.tricks)

    def computer_move(self) -> list[Happening]:
        """Makes the move that has been thought of; empty while there is none to make yet."""
        turn = self._deal.board.turn
        if turn is None or not self._thought or not self._thought.done or self.question:
            return []
        return self._commit(self._apply(turn, self._thought.result()))

    def leave(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None

    def _apply(self, seat: Seat, move: Move) -> list[Happening]:
        consequences = steps(self._deal, seat, move)
        self._deal = consequences[-1].deal
        return [Happening(event, view_of(deal, self._seat)) for event, deal in consequences]

    def _commit(self, happenings: list[Happening]) -> list[Happening]:
        """Computer players declare in the same breath, so no lead can get in before them."""
        while declared := self._next_declaration():
            happenings += self._apply(*declared)
        if happenings:
            self._on_change(self._deal)
        self.leave()
        turn = self._deal.board.turn
        if turn is not None and turn != self._seat:
            self._thought = self._others.think(view_of(self._deal, turn))
        return happenings

    def _next_declaration(self) -> tuple[Seat, Move] | None:
        board = self._deal.board
        for seat in range(0 if board.over else board.seats):
            if seat != self._seat and (move := self._others.declaration(view_of(self._deal, seat))):
                return seat, move
        return None
