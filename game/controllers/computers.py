"""The computer players as a table meets them: thinking in the background, against a deadline."""

import time
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from game.basics.worker import Job, Stop, Worker
from game.logic.bots.brain import Brain
from game.logic.bots.levels import Level
from game.logic.guinote.board import pair_of
from game.logic.guinote.moves import Move, Seat
from game.logic.guinote.view import View

if TYPE_CHECKING:
    from game.logic.coach.hint import Hint

T = TypeVar("T")

# A slow machine searches less rather than keeping the player waiting.
_MOVE_SECONDS = 0.2
_HINT_SECONDS = 1.0


class Opposition(Protocol):
    """Whoever fills the other seats. They are handed views, and nothing else (G5)."""

    def declaration(self, view: View) -> Move | None: ...

    def think(self, view: View) -> Job[Move]: ...


class Thinker:
    def __init__(self, brain: Brain, worker: Worker, rng: Random, punctual: bool) -> None:
        """Unless `punctual` it keeps no deadlines, and so its moves repeat from a seed."""
        self._punctual = punctual
        self.brain = brain
        self._worker = worker
        self._rng = rng

    def run(self, work: Callable[[Random, Stop], T], seconds: float | None = None) -> Job[T]:
        """Each job gets a random source of its own, which has never touched a deck."""
        rng = Random(self._rng.getrandbits(64))

        def timed(cancelled: Stop) -> T:
            if seconds is None or not self._punctual:
                return work(rng, cancelled)
            deadline = time.monotonic() + seconds
            return work(rng, lambda: cancelled() or time.monotonic() > deadline)

        return self._worker.submit(timed)

    def move(self, level: Level, view: View) -> Job[Move]:
        return self.run(lambda rng, stop: self.brain.choose(level, view, rng, stop), _MOVE_SECONDS)

    def hint(self, view: View) -> "Job[Hint]":
        from game.logic.coach.hint import hint

        return self.run(lambda rng, stop: hint(self.brain, view, rng, stop), _HINT_SECONDS)


class Computers(NamedTuple):
    thinker: Thinker
    person: Seat
    partner: Level
    rivals: Level

    def declaration(self, view: View) -> Move | None:
        return self.thinker.brain.declaration(self._level(view.seat), view)

    def think(self, view: View) -> Job[Move]:
        return self.thinker.move(self._level(view.seat), view)

    def _level(self, seat: Seat) -> Level:
        return self.partner if pair_of(seat) == pair_of(self.person) else self.rivals
