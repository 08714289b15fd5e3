"""Trying moves in sampled worlds, and keeping count of how they compare."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from random import Random
from typing import NamedTuple

from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel

# Worlds between two looks at the stop flag: a few milliseconds' work.
_BATCH = 12 if COMPILED else 1


class Networks(NamedTuple):
    policy: kernel.Policy
    critic: kernel.Critic


class Effort(NamedTuple):
    worlds: int  # Dealt and weighed.
    playouts: int  # For each move, at most.
    horizon: int | None = None  # The tricks played before the critic is asked; None for them all.


class Estimate(NamedTuple):
    mean: float
    error: float  # The standard error.


class Trial:
    """Plays every move out in the same worlds, and compares each with the first."""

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
        self._stop = stop
        policy = networks.policy if networks else None
        self._worlds = knowledge.worlds(effort.worlds, policy, rng, stop)
        self._playouts = kernel.Playouts(knowledge.position, self._worlds, policy, points_matter)
        if networks and effort.horizon:
            self._playouts.cut_short(networks.critic, effort.horizon)
        weights = self._worlds.weights()
        self._queue = _in_proportion(weights, effort.playouts, rng)
        self._effective_worlds = sum(weights) ** 2 / sum(weight * weight for weight in weights)
        self._no_stock = knowledge.view.board.arrastre
        self._results: dict[object, dict[int, float]] = {}
        self._total = 0.0
        self._gains = dict.fromkeys(moves, 0.0)
        self._squares = dict.fromkeys(moves, 0.0)

    def advance(self) -> bool:
        """Plays one more batch, unless the effort is spent or it is told to stop."""
        batch = self._queue[self.count : self.count + _BATCH]
        if not batch or self._stop():
            return False
        for results in self._results_in(batch):
            first = results[self.moves[0]]
            self._total += first
            for move in self.moves:
                gain = results[move] - first
                self._gains[move] += gain
                self._squares[move] += gain * gain
        self.count += len(batch)
        return True

    def finish(self) -> Trial:
        while self.advance():
            pass
        return self

    def _results_in(self, batch: list[int]) -> list[dict[int, float]]:
        """With no stock, the same hands always play out alike, and are played only once."""
        keys: Sequence[object] = range(self.count, self.count + len(batch))
        if self._no_stock:
            keys = [self._worlds.hands_of(world) for world in batch]
        fresh = {key: at for key, at in zip(keys, batch, strict=True) if key not in self._results}
        played = self._playouts.run(list(fresh.values()), self.moves)
        for key, results in zip(fresh, played, strict=True):
            self._results[key] = dict(zip(self.moves, results, strict=True))
        return [self._results[key] for key in keys]

    def value(self, move: int) -> float:
        return (self._total + self._gains[move]) / self.count

    def gain(self, move: int) -> Estimate:
        """How much better a move has done than the first.

        The error counts the scarcity of worlds as well as of playouts, and allows for one upset
        not yet seen, so that a few playouts that all agree are not taken for certainty.
        """
        mean = self._gains[move] / self.count
        variance = max(self._squares[move] / self.count - mean * mean, 0.0)
        scarcity = (1 if self._no_stock else 0.5) / self._effective_worlds
        return Estimate(mean, sqrt(variance * (1 / self.count + scarcity) + 0.2 / self.count**2))


def _in_proportion(weights: Sequence[float], count: int, rng: Random) -> list[int]:
    """Worlds drawn by weight, at even intervals, and then shuffled."""
    spacing, offset = sum(weights) / count, rng.random()
    drawn: list[int] = []
    for world, reached in enumerate(accumulate(weights)):
        while len(drawn) < count and (len(drawn) + offset) * spacing < reached:
            drawn.append(world)
    rng.shuffle(drawn)
    return drawn
