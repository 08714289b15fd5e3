"""A problem, and a try at it against perfect defence (P11-P13)."""

from typing import Any, NamedTuple

from game.logic.guinote.board import DEAL_POINTS, TARGET, pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal, apply
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Play, Seat
from game.logic.guinote.record import move_name, to_record
from game.logic.prizes.arrastre_solver import Solver

GRADES = range(2, 7)  # The tricks left to play.
SOLVER: Seat = 0  # Every problem is turned so that this seat leads.


class Problem(NamedTuple):
    deal: Deal
    goal: int

    @property
    def to_win(self) -> bool:
        """Whether the goal is the partida. Otherwise it is to keep the rivals short of it."""
        return self.goal == TARGET


def saving_total(deal: Deal) -> int:
    """The least that leaves the other pair short of 101."""
    return DEAL_POINTS + sum(cante.points for cante in deal.board.cantes) - (TARGET - 1)


def choices(deal: Deal) -> dict[Card, Deal]:
    """Each card that the seat in turn may play, and the deal after it."""
    seat = deal.board.turn
    if seat is None:
        return {}
    cards = playable(deal.board, seat, deal.hands[seat])
    return {card: apply(deal, seat, Play(card)) for card in cards}


def to_line(problem: Problem, answer: Card) -> dict[str, Any]:
    return to_record(problem.deal) | {
        "goal": problem.goal,
        "answer": move_name(SOLVER, Play(answer)),
    }


class Analysis:
    """Perfect play in one problem, for both sides."""

    def __init__(self, problem: Problem) -> None:
        self._goal = problem.goal
        self.solver = Solver(problem.deal.board, pair_of(SOLVER))

    def holds(self, deal: Deal) -> bool:
        return self.solver.reaches(deal, self._goal)

    def best_card(self, deal: Deal) -> Card:
        """For the seat in turn. Of equal defences, the one with most ways to go wrong after it."""
        options = choices(deal)
        if len(options) == 1:
            return next(iter(options))
        totals = {card: self.solver.total(after) for card, after in options.items()}
        if deal.board.turn is not None and pair_of(deal.board.turn) == pair_of(SOLVER):
            return max(options, key=lambda card: (totals[card], -card.strength))
        least = [card for card in options if totals[card] == min(totals.values())]
        return max(least, key=lambda card: (self._traps(options[card]), -card.strength))

    def _traps(self, deal: Deal) -> int:
        turn = deal.board.turn
        if turn is None or pair_of(turn) != pair_of(SOLVER):
            return 0
        return sum(not self.holds(after) for after in choices(deal).values())
