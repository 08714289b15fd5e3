"""The fixed timestep, and resting when nothing moves."""

import time
from collections.abc import Callable
from typing import Protocol

STEP = 1 / 60
_MOST_STEPS = 5  # After a stall or a suspend the lost time is dropped, not raced through.
_ALERT_FOR = 1.0  # After any input, more is likely, and is looked for at the full rate.
# SDL's own waiting spins on a 1 ms sleep, so a slow poll costs far less.
_IDLE_POLL = 1 / 15
_MINIMISED_POLL = 1 / 5


class Game(Protocol):
    running: bool

    @property
    def busy(self) -> bool: ...
    @property
    def minimised(self) -> bool: ...
    def take_input(self) -> bool: ...
    def update(self, seconds: float) -> None: ...
    def rest(self, seconds: float) -> None: ...
    def draw(self) -> bool: ...


def run(
    game: Game,
    clock: Callable[[], float] = time.perf_counter,
    sleep: Callable[[float], None] = time.sleep,
) -> None:
    last = last_input = clock()
    owed = 0.0
    was_busy = True
    while game.running:
        now = clock()
        elapsed, last = now - last, now
        had_input = game.take_input()
        if had_input:
            last_input = now
        # A game at rest can be set moving only by input.
        if game.minimised or not (had_input or was_busy):
            game.rest(elapsed)
            idle_poll = _IDLE_POLL if now - last_input > _ALERT_FOR else STEP
            was_busy = False
            sleep(_MINIMISED_POLL if game.minimised else idle_poll)
            continue
        # Time spent resting is owed to nobody: what has just been set moving starts from now.
        owed = min(owed + elapsed, _MOST_STEPS * STEP) if was_busy else STEP
        while owed >= STEP:
            game.update(STEP)
            owed -= STEP
        game.draw()
        was_busy = game.busy
        sleep(max(0.0, STEP - owed - (clock() - now)))
