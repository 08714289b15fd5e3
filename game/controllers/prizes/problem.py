"""One try at a problem: the player's cards, the defence's, and what a wrong card leads to."""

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
from game.storage.prizes import Mark, Prizes, now
from game.storage.problems import Listing


class ProblemStatus(Enum):
    TRYING = auto()
    SOLVED = auto()
    REFUTED = auto()
    GIVEN_UP = auto()


class WrongCard(NamedTuple):
    card: Card
    total: int  # The most that the pair can make after it.


class _Verdict(NamedTuple):
    short: int | None  # The most that the pair can now make, if that is less than the goal.
    card: Card | None  # The next, unless it is the player's to choose.


class ProblemAttempt:
    """Once it is no longer being tried, it plays itself out, perfectly on both sides.

    Each card is followed by a search on the thinking thread, whose result `play_on` takes.
    """

    def __init__(self, listing: Listing, prizes: Prizes, bots: BackgroundBots) -> None:
        self.listing, self._prizes, self._bots = listing, prizes, bots
        self.problem = listing.problem()
        self._analysis = Analysis(self.problem)
        self._job: Job[_Verdict] | None = None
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
        self.standing = ProblemStatus.TRYING
        self.slip: WrongCard | None = None

    def take_back(self) -> None:
        """Returns to just before the player's last card."""
        before = self._before
        self.restart()
        self.deal = before

    def give_up(self) -> None:
        self.restart()
        self.standing = ProblemStatus.GIVEN_UP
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
        """The next card that is not the player's, if any. A slip is first only noted."""
        if self._job is None:
            return []
        short, card = self._job.result()
        if self.standing is ProblemStatus.TRYING and short is not None:
            self.standing, self.slip = ProblemStatus.REFUTED, WrongCard(self._last_card, short)
            return []
        if self.standing is ProblemStatus.TRYING and self._settled(self.deal):
            self.standing = ProblemStatus.SOLVED
            self._prizes.problems.add(Mark(self.listing.id, now()))
        self._job = None
        return self._play(card) if card else []

    def _play(self, card: Card) -> list[Deal]:
        seat = self.deal.board.turn or SOLVER
        moments = [step.deal for step in steps(self.deal, seat, Play(card))]
        self.deal = moments[-1]
        self._search()
        return moments

    def _search(self) -> None:
        deal, analysis, turn = self.deal, self._analysis, self.deal.board.turn
        trying = self.standing is ProblemStatus.TRYING

        def search(_rng: Random, _stop: Stop) -> _Verdict:
            short = None if analysis.holds(deal) else analysis.solver.total(deal)
            open_still = trying and short is None and not self._settled(deal)
            if turn is None or (open_still and pair_of(turn) == pair_of(SOLVER)):
                return _Verdict(short, None)
            return _Verdict(short, analysis.best_card(deal))

        self._job = self._bots.run(search)

    def _settled(self, deal: Deal) -> bool:
        """Whether the player has nothing left to get wrong."""
        made = deal.board.points[pair_of(SOLVER)] >= self.problem.goal
        return made or max(map(len, deal.hands)) <= 1
