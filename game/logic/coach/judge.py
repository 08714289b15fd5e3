"""The one judge behind the hint, the warning, the review and the player's level.

It sees only a seat's view, so hindsight plays no part. Its work is fixed and its luck is drawn from
that view, so the same question always gets the same answer, however slow the machine.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from game.logic.bots.engine import BotEngine, never
from game.logic.bots.kernel.masks import NOTHING
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.levels import Level
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.search import distinct_cards
from game.logic.bots.trial import Effort, Estimate, Trial
from game.logic.coach.choice import choice_of
from game.logic.coach.contrast import Contrast, Drawback, drawback_of
from game.logic.coach.foresight import foresee
from game.logic.guinote.board import Board, pair_of
from game.logic.guinote.cards import Card
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Call, Move, Play
from game.logic.guinote.view import View

_LEAST_MISTAKE = 0.02
# With ten choices in a deal, this many errors call a sound card a mistake in few deals.
_BEYOND_NOISE = 2.5
_LEAST_EDGE, _ERRORS_IN_AN_EDGE = 0.01, 1.5  # Less is a toss-up.
_AS_GOOD_AS_NONE = 0.03

_MEASURE = Effort(256, 720, work=300_000) if COMPILED else Effort(144, 144)
_OUTLOOK = Effort(256, 240, 2, work=60_000) if COMPILED else _MEASURE


@dataclass(frozen=True, slots=True)
class Appraisal:
    index: int  # How many moves had been made.
    chance: float  # That the seat's pair wins the partida, from 0 to 1.
    played: Card | None = None  # Set only where the seat had a choice of cards.
    better: Move | None = None  # The hint's card, if it differs; or a declaration let pass.
    cost: float = 0.0  # The chance that `better` would have added. Luck may make it negative.
    error: float = 0.0  # The standard error of the cost.
    missed: bool = False  # Whether that declaration was never made: a mistake at any cost.
    drawback: Drawback | None = None  # Of the card played, beside `better`.

    @property
    def mistake(self) -> bool:
        return self.missed or self.cost >= max(_LEAST_MISTAKE, _BEYOND_NOISE * self.error)

    @property
    def toss_up(self) -> bool:
        return not self.missed and self.cost < max(_LEAST_EDGE, _ERRORS_IN_AN_EDGE * self.error)

    @property
    def decided(self) -> bool:
        """Whether the partida is as good as won or lost, which makes a toss-up of any two cards."""
        return min(self.chance, 1 - self.chance) <= _AS_GOOD_AS_NONE

    @property
    def chance_left(self) -> float:
        """After what was done instead of `better`."""
        return min(1.0, max(0.0, self.chance - self.cost))

    @property
    def drawback_shows(self) -> bool:
        """Whether more can be said against the card than that it wins less often."""
        return self.drawback not in (None, Drawback.WORSE_LATER)


def luck_of(view: View, seed: int | str = 0) -> Random:
    """Neither the order of the hand nor a partner's cante changes it. Seed 0 is the hint's."""
    played = (move for _, move in view.board.moves if isinstance(move, Play))
    return Random(" ".join(map(str, (seed, *sorted(view.hand), *played))))


def has_choice(view: View) -> bool:
    """Of cards. None is judged once a pair has 101, as it is taken to call (H5)."""
    cards = playable(view.board, view.seat, view.hand)
    return len(cards) > 1 and not _only_the_call_is_left(view.board)


class Judge:
    """Each answer is None once `stop()` is true. It is for one thread's use."""

    def __init__(self, engine: BotEngine, stop: Stop = never, tell_totals: bool = True) -> None:
        self.engine, self._stop, self._tell_totals = engine, stop, tell_totals
        self.networks = engine.networks() if COMPILED else None
        self._hinted: dict[View, Card] = {}

    def move(self, view: View) -> Move | None:
        """The hint, for the seat whose turn it is."""
        if view.board.could_call(pair_of(view.seat)):
            return Call()
        move = self.engine.choose(Level.EXPERT, view, luck_of(view), self._stop)
        if self._stop():
            return None
        if isinstance(move, Play):
            self._hinted[view] = move.card
        return move

    def best_card(self, view: View) -> Card | None:
        """The hint's card, or what it would be for a seat that will not declare."""
        card = self._hinted.get(view) or self.engine.card(view, luck_of(view), self._stop)
        return None if self._stop() else self._hinted.setdefault(view, card)

    def card(self, view: View, played: Card) -> Appraisal | None:
        """Against the hint's card, in a fresh sample: the one that picked it would flatter it."""
        if not has_choice(view):
            return self.position(view)
        if (best := self.best_card(view)) is None:
            return None
        knowledge, index = Knowledge(view), len(view.board.moves)
        card, better = choice_of(knowledge, played), choice_of(knowledge, best)
        groups = distinct_cards(knowledge, knowledge.position).values()
        if any(card.code in alike and better.code in alike for alike in groups):
            position = self.position(view)
            return position and replace(position, played=played)
        rng = luck_of(view, "measure")
        if (trial := self._trial(knowledge, [card.code, better.code], _MEASURE, rng)) is None:
            return None
        contrast = Contrast(card, better, *foresee(card, better, self.networks, rng))
        drawback = drawback_of(contrast, self._tell_totals)
        chance, (cost, error) = _chance_of(trial, better.code), trial.gain(better.code)
        return Appraisal(index, chance, played, Play(best), cost, error, drawback=drawback)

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
        trial = self._trial(knowledge, [NOTHING], _OUTLOOK, Random(0))
        if trial is None:
            return None
        chance = _chance_of(trial, NOTHING)
        return Estimate(chance, (chance * (1 - chance) / trial.effective_worlds) ** 0.5)

    def _trial(
        self, knowledge: Knowledge, moves: list[int], effort: Effort, rng: Random
    ) -> Trial | None:
        trial = Trial(knowledge, moves, self.networks, effort, rng, self._stop, False).finish()
        return trial if trial.count and not self._stop() else None


def _only_the_call_is_left(board: Board) -> bool:
    return board.could_call(0) or board.could_call(1)


def _chance_of(trial: Trial, move: int) -> float:
    """The critic's estimates may stray a little past certainty."""
    return min(1.0, max(0.0, trial.value(move)))
