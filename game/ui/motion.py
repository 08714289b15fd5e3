"""Easing, and the timeline on which a move's events are shown one after another."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


class Beat(NamedTuple):
    begin: Callable[[], None]
    seconds: float
    sight: bool  # Something to be seen: hurrying what comes before it stops here.


class Timeline:
    def __init__(self) -> None:
        self._beats: deque[Beat] = deque()
        self._left = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._beats) or self._left > 0

    def add(
        self, begin: Callable[[], None] = lambda: None, seconds: float = 0, *, sight: bool = False
    ) -> None:
        self._beats.append(Beat(begin, seconds, sight))

    def advance(self, seconds: float) -> None:
        self._left = max(0.0, self._left - seconds)
        while self._beats and not self._left:
            self._begin_next()

    def hurry(self) -> None:
        """Skips to the next sight. Every beat still begins, so nothing that it does is dropped."""
        while self._beats and not self._beats[0].sight:
            self._begin_next()
        self._left = 0.0

    def clear(self) -> None:
        self._beats.clear()
        self._left = 0.0

    def _begin_next(self) -> None:
        beat = self._beats.popleft()
        self._left = beat.seconds
        beat.begin()
