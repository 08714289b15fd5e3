"""What a move costs. Each is judged from the seat's view of it, so hindsight plays no part."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.logic.bots.engine import BotEngine
from game.logic.bots.kernel.masks import NOTHING
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.search import distinct_cards
from game.logic.bots.trial import Effort, Estimate, Trial
from game.logic.coach.hint import Hint, explained
from game.logic.guinote.board import Board, pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.view import View

_LEAST_COST = 0.02
# With ten choices in a deal, this many errors call a sound card a mistake in few deals.
_BEYOND_NOISE = 2.5
_WORTH_A_WORD = 0.05  # Before a card is played, a smaller cost is not worth the interruption.


class JudgingEffort(NamedTuple):
    survey: Effort  # To pick the best other card.
    measure: Effort  # To say what it gains.
    outlook: Effort  # To say what a position is worth.


_BY_HABIT = JudgingEffort(Effort(48, 48), Effort(144, 144), Effort(144, 144))
_OUTLOOK = Effort(256, 240, 2, work=60_000)
THOROUGH = JudgingEffort(Effort(256, 144, work=100_000), Effort(256, 720, work=300_000), _OUTLOOK)
BRIEF = JudgingEffort(Effort(128, 48, 3, work=30_000), Effort(128, 180, 3, work=60_000), _OUTLOOK)


@dataclass(frozen=True, slots=True)
class Appraisal:
    index: int  # How many moves had been made.
    chance: float  # That the seat's pair wins the partida, from 0 to 1.
    played: Card | None = None  # Set only where the seat had a choice of cards.
    better: Move | None = None  # A card that did better, or a declaration that was let pass.
    cost: float = 0.0  # The chance that `better` would have added.
    error: float = 0.0  # The standard error of the cost.
    missed: bool = False  # Whether that declaration was never made: a mistake at any cost.

    @property
    def mistake(self) -> bool:
        return self.missed or self.cost >= max(_LEAST_COST, _BEYOND_NOISE * self.error)


class CardWarning(NamedTuple):
    better: Hint
    cost: float


def warning(engine: BotEngine, view: View, card: Card, stop: Stop) -> CardWarning | None:
    """What a coach would say before the seat plays this card. None if little, or if stopped."""
    if len(playable(view.board, view.seat, view.hand)) == 1:
        return None
    found = Judge(engine, BRIEF, stop).card(view, card)
    if found and found.better and found.mistake and found.cost >= _WORTH_A_WORD:
        # Nobody asked, so totals that are being counted in the head (H7) stay hidden.
        better = explained(engine, view, found.better, tell_totals=not view.board.calling)
        return CardWarning(better, found.cost)
    return None


class Judge:
    """The same question always gets the same answer, or None once `stop()` is true."""

    def __init__(self, engine: BotEngine, care: JudgingEffort, stop: Stop) -> None:
        self._networks = engine.networks() if COMPILED else None
        self._care, self._stop = care if COMPILED else _BY_HABIT, stop

    def position(self, view: View) -> Appraisal | None:
        chance = self.chance(view)
        return None if chance is None else Appraisal(len(view.board.moves), chance.mean)

    def chance(self, view: View) -> Estimate | None:
        board, pair = view.board, pair_of(view.seat)
        if self._stop():
            return None
        if board.winner is not None:
            return Estimate(float(board.winner == pair), 0.0)
        if _only_the_call_is_left(board):
            return Estimate(float(board.could_call(pair)), 0.0)
        knowledge = Knowledge(view)
        if board.over:
            return Estimate(kernel.winning_chance(knowledge.position, pair), 0.0)
        trial = self._trial(knowledge, [NOTHING], self._care.outlook, Random(0))
        if trial is None:
            return None
        chance = _chance_of(trial, NOTHING)
        return Estimate(chance, (chance * (1 - chance) / trial.effective_worlds) ** 0.5)

    def card(self, view: View, played: Card) -> Appraisal | None:
        """One sample picks the best other card and a fresh one measures it.

        The best of several noisy results is flattered by the sample that picked it.
        """
        knowledge, index = Knowledge(view), len(view.board.moves)
        if knowledge.position.playable().bit_count() == 1 or _only_the_call_is_left(view.board):
            return self.position(view)
        code, rng = knowledge.coding.codes[played], Random(index)
        groups = distinct_cards(knowledge, knowledge.position)
        others = [card for card, alike in groups.items() if code not in alike]
        if len(others) > 1:
            survey = self._trial(knowledge, others, self._care.survey, rng)
            if survey is None:
                return None
            others = [max(others, key=survey.value)]
        trial = self._trial(knowledge, [code, *others], self._care.measure, rng)
        if trial is None:
            return None
        best = max(trial.moves, key=trial.value)
        if best == code:
            return Appraisal(index, _chance_of(trial, code), played)
        better = Play(knowledge.coding.cards[best])
        return Appraisal(index, _chance_of(trial, best), played, better, *trial.gain(best))

    def _trial(
        self, knowledge: Knowledge, moves: list[int], effort: Effort, rng: Random
    ) -> Trial | None:
        trial = Trial(knowledge, moves, self._networks, effort, rng, self._stop, False).finish()
        return trial if trial.count and not self._stop() else None


def _only_the_call_is_left(board: Board) -> bool:
    """Then no card is judged: whoever has 101 is taken to call (H5)."""
    return board.could_call(0) or board.could_call(1)


def _chance_of(trial: Trial, move: int) -> float:
    """The critic's estimates may stray a little past certainty."""
    return min(1.0, max(0.0, trial.value(move)))
