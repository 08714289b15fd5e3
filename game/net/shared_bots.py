"""The computer players of every table on a server. They think in turn, and less as they queue."""

import logging
import time
from collections.abc import Callable
from random import Random

from game.basics.worker import Job, Stop, Worker
from game.logic.bots.engine import BotEngine
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View
from game.play import pace

_MOST_THOUGHT = 0.2
_LOG_SECONDS = 60.0

log = logging.getLogger(__name__)


class SharedBots:
    """A move has until its table's pause ends, counted from when it was asked for.

    So the longer the queue, the less is left for each. With none left, it is the first opinion.
    """

    def __init__(
        self,
        engine: BotEngine,
        worker: Worker,
        rng: Random,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._engine, self._worker, self._rng, self._clock = engine, worker, rng, clock
        self._moves = self._hurried = 0
        self._next_log = 0.0

    def declaration(self, bot: str, view: View) -> Move | None:
        return self._engine.declaration(bot, view)

    def think(self, bot: str, view: View) -> Job[Move]:
        due = self._clock() + pace.BEFORE_A_COMPUTER_MOVE

        def choose(cancelled: Stop) -> Move:
            unhurried = self._clock() + _MOST_THOUGHT
            deadline = min(due, unhurried)
            move = self._engine.choose(
                bot, view, self._rng, lambda: cancelled() or self._clock() >= deadline
            )
            self._count(hurried=due < unhurried and self._clock() >= due)
            return move

        return self._worker.submit(choose)

    def _count(self, hurried: bool) -> None:
        self._moves += 1
        self._hurried += hurried
        if self._hurried and self._clock() >= self._next_log:
            log.warning(
                "the server is busy: computer players thought less on %d of their last %d moves",
                self._hurried,
                self._moves,
            )
            self._moves = self._hurried = 0
            self._next_log = self._clock() + _LOG_SECONDS
