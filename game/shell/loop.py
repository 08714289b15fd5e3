"""The fixed timestep, and resting when nothing moves."""

import time
from collections.abc import Callable
from typing import Protocol

STEP = 1 / 60
_MOST_STEPS = 5  # After a stall or a suspend the lost time is dropped, not raced through.
_LEAD_TO_SPARE = 1.5  # The lead is so many times what the slowest of recent frames needed.
_LEAD_KEPT = 0.99  # From one frame to the next: it halves in about a second.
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
    def paint(self) -> bool: ...
    def present(self) -> None: ...


def run(
    game: Game,
    clock: Callable[[], float] = time.perf_counter,
    sleep: Callable[[float], None] = time.sleep,
) -> None:
    """Each frame is painted ahead and presented when it is due, so that neither a costly one nor a
    wait for the processor shows. Painting ahead delays input, so the lead is only as needed."""

    def wait_until(moment: float) -> None:
        if (left := moment - clock()) > 0:
            sleep(left)

    last = last_input = begin = due = clock()
    lead = 0.0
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
        if not was_busy:  # What has just been set moving starts from now, and shows at once.
            begin = due = now
        missed = max(0, int((now - due) / STEP))
        due += missed * STEP
        for _ in range(min(1 + missed, _MOST_STEPS)):
            game.update(STEP)
        game.paint()
        lead = min(STEP, max(_LEAD_TO_SPARE * (clock() - begin), _LEAD_KEPT * lead))
        wait_until(due)
        game.present()
        was_busy = game.busy
        due += STEP
        begin = due - lead if was_busy else due
        wait_until(begin)
