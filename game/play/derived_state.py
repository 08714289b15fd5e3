"""What follows from a match's terms and progress, worked out once for all who are told of it."""

from game.logic.guinote.deal import Deal, legal_moves
from game.logic.guinote.moves import Play, Seat
from game.logic.guinote.view import View, view_of
from game.play.declarations import expiring
from game.play.messages import ONLOOKER
from game.play.progress import Progress
from game.play.terms import Terms


class DerivedState:
    def __init__(self, terms: Terms, progress: Progress) -> None:
        deal = progress.deal
        self.terms, self.progress, self.people = terms, progress, terms.people
        self.turn = deal.board.turn
        self.between_deals = self.turn is None or progress.conceded is not None
        self.winner = progress.winner if self.between_deals else None
        self.match_over = self.between_deals and progress.ends_match(terms)
        counting = self.between_deals and not self.match_over
        self.awaited = self.people - progress.ready if counting else frozenset()
        self.allowed = {seat: legal_moves(deal, seat) for seat in sorted(self.people)}
        # Those with something to do before the next lead (G14). Declarations are listed first.
        self.declarers = [
            seat
            for seat, moves in self.allowed.items()
            if moves and not isinstance(moves[0], Play) and expiring(view_of(deal, seat))
        ]


def view_from(deal: Deal, seat: Seat) -> View:
    return View(deal.board, seat, (), ()) if seat == ONLOOKER else view_of(deal, seat)
