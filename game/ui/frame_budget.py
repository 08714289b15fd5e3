"""How much of a frame may go on widgets that could as well appear in the next."""

from collections.abc import Callable

_SHARE = 0.0012  # Seconds, and as much again for each frame that they have already waited.
LONGEST_WAIT = 4  # Frames. The eye takes what follows so soon as having come with the cards.


class FrameBudget:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._began = clock()

    def begin_frame(self) -> None:
        self._began = self._clock()

    def is_spent(self, frames_waited: int) -> bool:
        spent = self._clock() - self._began
        return frames_waited < LONGEST_WAIT and spent > _SHARE * (1 + frames_waited)
