"""Trying moves in sampled worlds, and keeping count of how they compare."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.networks import Networks

# Worlds between two looks at the stop flag: a few milliseconds' work.
_BATCH = 12 if COMPILED else 1
_PLAYOUTS_A_WORLD = 1.5  # For each effective one. More would mostly repeat themselves.


class Effort(NamedTuple):
    worlds: int  # Dealt and weighed at a time.
    playouts: int  # For each move, at most.
    horizon: int | None = None  # The tricks played before the critic is asked; None for them all.
    work: int = 0  # Fresh worlds are dealt until the policy has done this much. With 0, only once.
    patience: float = 1.0  # See `Playouts.cut_short`.


class Estimate(NamedTuple):
    mean: float
    error: float  # The standard error.


class _Weights:
    """How many equal samples some unequal ones are worth."""

    def __init__(self) -> None:
        self.total = self._squares = 0.0

    def add(self, weights: Sequence[float], scale: float) -> None:
        self.total += scale * sum(weights)
        self._squares += scale**2 * sum(weight * weight for weight in weights)

    @property
    def effective(self) -> float:
        return self.total**2 / self._squares


class Trial:
    """Plays every move out in the same worlds, and compares each with the first.

    Where few worlds explain the others' play, each lot is soon used up, and so more are dealt.
    """

    def __init__(
        self,
        knowledge: Knowledge,
        moves: Sequence[int],
        networks: Networks | None,
        effort: Effort,
        rng: Random,
        stop: Stop,
        points_matter: bool = True,
    ) -> None:
        """With no networks, the cards played weigh nothing, and playouts go by habit."""
        self.moves = list(moves)
        self.count = 0
        self._knowledge, self._networks, self._points_matter = knowledge, networks, points_matter
        self._effort = effort if networks else effort._replace(work=0)
        self._rng, self._stop = rng, stop
        self._policy = networks.policy if networks else None
        self._work_before = self._policy.work() if self._policy else 0
        self._dealt, self._played = _Weights(), _Weights()
        self._results: dict[object, dict[int, float]] = {}
        self._total = 0.0
        self._gains = dict.fromkeys(moves, 0.0)
        self._squares = dict.fromkeys(moves, 0.0)
        self._deal()

    @property
    def work(self) -> int:
        return self._policy.work() - self._work_before if self._policy else 0

    @property
    def effective_worlds(self) -> float:
        return self._dealt.effective

    def _deal(self) -> None:
        knowledge, effort = self._knowledge, self._effort
        worlds = knowledge.worlds(effort.worlds, self._networks, self._rng, self._stop)
        self._worlds = worlds
        if self.count and self._stop():
            return  # Half weighed, they would not compare with the others.
        self._playouts = kernel.Playouts(
            knowledge.position, worlds, self._policy, self._points_matter
        )
        if self._networks and effort.horizon:
            self._playouts.cut_short(self._networks.critic, effort.horizon, effort.patience)
        lot, weights = _Weights(), worlds.weights()
        lot.add(weights, worlds.weights_scale())
        self._dealt.add(weights, worlds.weights_scale())
        draws = ceil(_PLAYOUTS_A_WORLD * lot.effective) if effort.work else effort.playouts
        self._queue = _in_proportion(weights, draws, self._rng)[: effort.playouts - self.count]
        self._weight = lot.total / draws

    def advance(self) -> bool:
        """Plays one more batch, unless the effort is spent or it is told to stop."""
        effort = self._effort
        if self.count >= effort.playouts or (self.count and 0 < effort.work <= self.work):
            return False
        if effort.work and not self._queue:
            self._deal()
        batch, self._queue = self._queue[:_BATCH], self._queue[_BATCH:]
        if not batch or self._stop():
            return False
        for results in self._results_in(batch):
            first = results[self.moves[0]]
            self._total += self._weight * first
            for move in self.moves[1:]:
                gain = results[move] - first
                self._gains[move] += self._weight * gain
                self._squares[move] += self._weight * gain * gain
        self._played.add([1] * len(batch), self._weight)
        self.count += len(batch)
        return True

    def finish(self) -> Trial:
        while self.advance():
            pass
        return self

    def _results_in(self, batch: list[int]) -> list[dict[int, float]]:
        """With no stock, the same hands always play out alike, and are played only once."""
        keys: Sequence[object] = range(self.count, self.count + len(batch))
        if self._knowledge.view.board.arrastre:
            keys = [self._worlds.hands_of(world) for world in batch]
        fresh = {key: at for key, at in zip(keys, batch, strict=True) if key not in self._results}
        played = self._playouts.run(list(fresh.values()), self.moves)
        for key, results in zip(fresh, played, strict=True):
            self._results[key] = dict(zip(self.moves, results, strict=True))
        return [self._results[key] for key in keys]

    def value(self, move: int) -> float:
        chance = (self._total + self._gains[move]) / self._played.total
        return round(chance, 9)  # A certainty must not come out a hair over or under.

    def gain(self, move: int) -> Estimate:
        """How much better a move has done than the first.

        The error counts the scarcity of worlds as well as of playouts, and allows for one upset
        not yet seen, so that a few playouts that all agree are not taken for certainty.
        """
        mean = self._gains[move] / self._played.total
        variance = max(self._squares[move] / self._played.total - mean * mean, 0.0)
        count, scarcity = self._played.effective, 0.5 / self.effective_worlds
        return Estimate(round(mean, 9), sqrt(variance * (1 / count + scarcity) + 0.2 / count**2))


def _in_proportion(weights: Sequence[float], count: int, rng: Random) -> list[int]:
    """Worlds drawn by weight, at even intervals, and then shuffled."""
    spacing, offset = sum(weights) / count, rng.random()
    drawn: list[int] = []
    for world, reached in enumerate(accumulate(weights)):
        while len(drawn) < count and (len(drawn) + offset) * spacing < reached:
            drawn.append(world)
    rng.shuffle(drawn)
    return drawn
