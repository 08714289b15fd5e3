"""One try at a problem: the player's cards, the defence's, and what a wrong card leads to."""

from enum import Enum, auto
from typing import NamedTuple

from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal, steps
from game.logic.guinote.moves import Play
from game.logic.prizes.problems import SOLVER, Analysis
from game.storage.prizes import Mark, Prizes, now
from game.storage.problems import Listing


class Standing(Enum):
    TRYING = auto()
    SOLVED = auto()
    REFUTED = auto()
    GIVEN_UP = auto()


class Slip(NamedTuple):
    card: Card
    before: Deal
    total: int  # The most that the pair can make after it.


class Puzzle:
    """Once it is no longer being tried, it plays itself out, perfectly on both sides."""

    def __init__(self, listing: Listing, prizes: Prizes) -> None:
        self.listing, self._prizes = listing, prizes
        self.problem = listing.problem()
        self._analysis = Analysis(self.problem)
        self.restart()

    @property
    def waits_for_person(self) -> bool:
        turn = self.deal.board.turn
        ours = turn is not None and pair_of(turn) == pair_of(SOLVER)
        return ours and self.standing is Standing.TRYING

    @property
    def answer(self) -> Card:
        return self._analysis.good_cards(self.problem.deal)[0]

    def restart(self) -> None:
        self.deal = self.problem.deal
        self.standing = Standing.TRYING
        self.slip: Slip | None = None

    def take_back(self) -> None:
        """Returns to just before the wrong card."""
        slip = self.slip
        self.restart()
        if slip:
            self.deal = slip.before

    def give_up(self) -> None:
        self.restart()
        self.standing = Standing.GIVEN_UP

    def play(self, card: Card) -> list[Deal]:
        """The player's card, and the deal at each moment after it. Raises IllegalMove."""
        before = self.deal
        moments = self._play(card)
        if not self._analysis.holds(self.deal):
            self.standing = Standing.REFUTED
            self.slip = Slip(card, before, self._analysis.solver.total(self.deal))
        return moments

    def play_on(self) -> list[Deal]:
        """The next card that is not the player's to choose, if there is one."""
        if self.deal.board.over or self.waits_for_person:
            return []
        return self._play(self._analysis.best_card(self.deal))

    def _play(self, card: Card) -> list[Deal]:
        board = self.deal.board
        seat = SOLVER if board.turn is None else board.turn
        moments = [step.deal for step in steps(self.deal, seat, Play(card))]
        self.deal = moments[-1]
        if self.standing is Standing.TRYING and self._nothing_left_to_get_wrong:
            self.standing = Standing.SOLVED
            self._prizes.problems.add(Mark(self.listing.id, now()))
        return moments

    @property
    def _nothing_left_to_get_wrong(self) -> bool:
        made = self.deal.board.points[pair_of(SOLVER)] >= self.problem.goal
        last_trick = max(map(len, self.deal.hands)) <= 1
        return made or (last_trick and self._analysis.holds(self.deal))
