"""What one seat may know (G5): the only thing that a computer player or the table is given."""

from typing import NamedTuple

from game.logic.guinote.board import Board
from game.logic.guinote.cards import Hand
from game.logic.guinote.deal import Deal
from game.logic.guinote.legality import allowed_moves, refusal
from game.logic.guinote.moves import Move, Refusal, Seat


class View(NamedTuple):
    board: Board
    seat: Seat
    hand: Hand
    received: Hand  # What this seat was dealt and then drew, in order.

    def legal_moves(self) -> tuple[Move, ...]:
        return allowed_moves(self.board, self.seat, self.hand)

    def refusal(self, move: Move) -> Refusal | None:
        return refusal(self.board, self.seat, self.hand, move)


def view_of(deal: Deal, seat: Seat) -> View:
    return View(deal.board, seat, deal.hands[seat], deal.received[seat])
