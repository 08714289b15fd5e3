"""One try at a problem: the player's cards, the defence's, and what a wrong card leads to."""

from datetime import date
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.basics.worker import Job, Stop
from game.controllers.background_bots import BackgroundBots
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal, steps
from game.logic.guinote.moves import Play
from game.logic.prizes.problems import SOLVER, Analysis
from game.storage.folder import now
from game.storage.prizes import Mark, Prizes
from game.storage.problems import Listing


class ProblemStatus(Enum):
    TRYING = auto()
    SOLVED = auto()
    COPIED = auto()  # The goal is reached, but the solution was shown today (P13).
    REFUTED = auto()
    GIVEN_UP = auto()


class WrongCard(NamedTuple):
    card: Card
    total: int  # The most that the pair can make after it.


class _SearchResult(NamedTuple):
    short: int | None  # The most that the pair can now make, if that is less than the goal.
    card: Card | None  # The next, unless it is the player's to choose.


def shown_today(listing: Listing, prizes: Prizes) -> bool:
    return _showing_today(listing) in prizes.shown


def can_be_earned(listing: Listing, prizes: Prizes) -> bool:
    return listing.id not in prizes.problems and not shown_today(listing, prizes)


def _showing_today(listing: Listing) -> str:
    return f"{listing.id} {date.today()}"


class ProblemAttempt:
    """Once it is no longer being tried, it plays itself out, perfectly on both sides.

    Each card is followed by a search on the thinking thread, whose result `play_on` takes.
    """

    def __init__(self, listing: Listing, prizes: Prizes, bots: BackgroundBots) -> None:
        self.listing, self._prizes, self._bots = listing, prizes, bots
        self.problem = listing.problem()
        self._analysis = Analysis(self.problem)
        self._job: Job[_SearchResult] | None = None
        self.restart()

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def waits_for_person(self) -> bool:
        return self._job is None and not self.deal.board.over

    def restart(self) -> None:
        self.rest()
        self.deal = self._before = self.problem.deal
        self.status = ProblemStatus.TRYING
        self.wrong_card: WrongCard | None = None

    def take_back(self) -> None:
        """Returns to just before the player's last card."""
        before = self._before
        self.restart()
        self.deal = before

    def give_up(self) -> None:
        self.restart()
        self.status = ProblemStatus.GIVEN_UP
        self._prizes.shown.add(Mark(_showing_today(self.listing), now()))
        self._search()

    def rest(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def play(self, card: Card) -> list[Deal]:
        """The player's card, and the deal at each moment after it. Raises IllegalMove."""
        before, moments = self.deal, self._play(card)
        self._before, self._last_card = before, card
        return moments

    def play_on(self) -> list[Deal]:
        """The next card that is not the player's, if any. A wrong card is first only noted."""
        if self._job is None:
            return []
        short, card = self._job.result()
        if self.status is ProblemStatus.TRYING and short is not None:
            self.status = ProblemStatus.REFUTED
            self.wrong_card = WrongCard(self._last_card, short)
            return []
        if self.status is ProblemStatus.TRYING and self._settled(self.deal):
            self._reach_goal()
        self._job = None
        return self._play(card) if card else []

    def _reach_goal(self) -> None:
        # One that was solved before its solution was shown stays solved.
        if shown_today(self.listing, self._prizes) and self.listing.id not in self._prizes.problems:
            self.status = ProblemStatus.COPIED
        else:
            self.status = ProblemStatus.SOLVED
            self._prizes.problems.add(Mark(self.listing.id, now()))

    def _play(self, card: Card) -> list[Deal]:
        seat = self.deal.board.turn or SOLVER
        moments = [step.deal for step in steps(self.deal, seat, Play(card))]
        self.deal = moments[-1]
        self._search()
        return moments

    def _search(self) -> None:
        deal, analysis, turn = self.deal, self._analysis, self.deal.board.turn
        trying = self.status is ProblemStatus.TRYING

        def search(_rng: Random, _stop: Stop) -> _SearchResult:
            short = None if analysis.holds(deal) else analysis.solver.total(deal)
            open_still = trying and short is None and not self._settled(deal)
            if turn is None or (open_still and pair_of(turn) == pair_of(SOLVER)):
                return _SearchResult(short, None)
            return _SearchResult(short, analysis.best_card(deal))

        self._job = self._bots.run(search)

    def _settled(self, deal: Deal) -> bool:
        """Whether the player has nothing left to get wrong."""
        made = deal.board.points[pair_of(SOLVER)] >= self.problem.goal
        return made or max(map(len, deal.hands)) <= 1
