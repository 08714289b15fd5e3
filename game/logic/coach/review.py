"""Going over a deal: the chance of winning as it went, and the cards that cost most.

Every position is judged from the seat's view of it, so hindsight plays no part.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.logic.bots.brain import Brain, never
from game.logic.bots.kernel.masks import NOTHING
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.search import distinct_cards
from game.logic.bots.trial import Effort, Networks, Trial
from game.logic.guinote.board import pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Play, Seat
from game.logic.guinote.record import positions
from game.logic.guinote.view import View, view_of

_SURVEY = Effort(512, 240) if COMPILED else Effort(48, 48)
_MEASURE = Effort(1024, 720) if COMPILED else Effort(144, 144)
_MOST_MISTAKES = 3
_LEAST_COST = 0.02
# With ten choices in a deal, this many errors call a sound card a mistake in few deals.
_BEYOND_NOISE = 2.5


@dataclass(frozen=True, slots=True)
class Appraisal:
    index: int  # Into record.positions(deal).
    chance: float  # That the seat's pair wins the partida, from 0 to 1.
    played: Card | None = None  # Set only where the seat had a choice of cards.
    better: Card | None = None  # None if no other card did better.
    cost: float = 0.0  # The chance that `better` would have added.
    error: float = 0.0  # The standard error of the cost.

    @property
    def mistake(self) -> bool:
        return self.cost >= max(_LEAST_COST, _BEYOND_NOISE * self.error)


def analyse(
    brain: Brain, deal: Deal, seat: Seat, rng: Random, stop: Stop | None = None
) -> Iterator[Appraisal]:
    """In order: each lead, each of the seat's own cards, and the position as it stands.

    Once `stop()` is true it ends, without yielding anything half judged.
    """
    stop = stop or never
    judge = _Judge(brain.networks() if COMPILED else None, rng, stop)
    history = positions(deal)
    for index, (mover, move) in enumerate(deal.board.moves):
        if isinstance(move, Play) and (mover == seat or not history[index].board.trick):
            played = move.card if mover == seat else None
            appraisal = judge.appraise(index, view_of(history[index], seat), played)
            if appraisal is None:
                return
            yield appraisal
    if last := judge.appraise(len(history) - 1, view_of(deal, seat), None):
        yield last


def costliest(appraisals: Iterable[Appraisal]) -> list[Appraisal]:
    """At most three mistakes, the worst first. A difference within the noise is not one."""
    mistakes = [appraisal for appraisal in appraisals if appraisal.mistake]
    return sorted(mistakes, key=lambda appraisal: -appraisal.cost)[:_MOST_MISTAKES]


class _Judge(NamedTuple):
    networks: Networks | None
    rng: Random
    stop: Stop

    def appraise(self, index: int, view: View, played: Card | None) -> Appraisal | None:
        """None if it was stopped."""
        if self.stop():
            return None
        board, pair = view.board, pair_of(view.seat)
        if board.winner is not None:
            return Appraisal(index, float(board.winner == pair))
        knowledge = Knowledge(view)
        if board.over:
            return Appraisal(index, kernel.winning_chance(knowledge.position, pair))
        if played and knowledge.position.playable().bit_count() > 1:
            return self._appraise_choice(index, knowledge, played)
        trial = self._trial(knowledge, [NOTHING], _MEASURE)
        return Appraisal(index, trial.value(NOTHING)) if trial else None

    def _appraise_choice(self, index: int, knowledge: Knowledge, played: Card) -> Appraisal | None:
        """One sample picks the best other card and a fresh one measures it.

        The best of several noisy results is flattered by the sample that picked it.
        """
        code = knowledge.coding.codes[played]
        groups = distinct_cards(knowledge, knowledge.position)
        others = [card for card, alike in groups.items() if code not in alike]
        if len(others) > 1:
            survey = self._trial(knowledge, others, _SURVEY)
            if survey is None:
                return None
            others = [max(others, key=survey.value)]
        trial = self._trial(knowledge, [code, *others], _MEASURE)
        if trial is None:
            return None
        best = max(trial.moves, key=trial.value)
        if best == code:
            return Appraisal(index, trial.value(code), played)
        better = knowledge.coding.cards[best]
        return Appraisal(index, trial.value(best), played, better, *trial.gain(best))

    def _trial(self, knowledge: Knowledge, moves: list[int], effort: Effort) -> Trial | None:
        trial = Trial(knowledge, moves, self.networks, effort, self.rng, self.stop, False).finish()
        return trial if trial.count and not self.stop() else None
