"""The computer players as a table meets them: thinking in the background, against a deadline."""

import time
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, TypeVar

from game.basics.worker import Job, Stop, Worker
from game.logic.bots.engine import BotEngine
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View
from game.logic.talk.heard import Heard

if TYPE_CHECKING:
    from game.logic.coach.opinion import Opinion

T = TypeVar("T")

# A slow machine searches less rather than keeping the player waiting.
_MOVE_SECONDS = 0.2


class BackgroundBots:
    def __init__(self, engine: BotEngine, worker: Worker, rng: Random, punctual: bool) -> None:
        """Unless `punctual` it keeps no deadlines, and so its moves repeat from a seed."""
        self._punctual = punctual
        self.engine = engine
        self._worker = worker
        self._rng = rng
        self.lots = Random(rng.getrandbits(64))  # For who comes and what they say.
        self.heard = Heard()

    def run(self, work: Callable[[Random, Stop], T], seconds: float | None = None) -> Job[T]:
        """Each job gets a random source of its own, which has never touched a deck."""
        rng = Random(self._rng.getrandbits(64))

        def timed(cancelled: Stop) -> T:
            if seconds is None or not self._punctual:
                return work(rng, cancelled)
            deadline = time.monotonic() + seconds
            return work(rng, lambda: cancelled() or time.monotonic() > deadline)

        return self._worker.submit(timed)

    def declaration(self, bot: str, view: View) -> Move | None:
        return self.engine.declaration(bot, view)

    def think(self, bot: str, view: View) -> Job[Move]:
        return self.run(lambda rng, stop: self.engine.choose(bot, view, rng, stop), _MOVE_SECONDS)

    def hint(self, view: View) -> "Job[Opinion | None]":
        """It has no deadline, or a slow machine would disagree with its own review."""
        from game.logic.coach.opinion import hint

        return self.run(lambda _, stop: hint(self.engine, view, stop))
