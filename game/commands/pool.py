"""Numbered jobs, shared among processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator


def in_order(play: Callable[[int], int], pairs: range, jobs: int) -> Iterator[int]:
    """Each pair depends only on its number, so the results are the same for any `jobs`."""
    jobs = min(jobs, len(pairs))
    if jobs <= 1:
        yield from map(play, pairs)
        return
    # Spawning is the one method that every system has. In an executable, the new processes start
    # in build/frozen/workers.py.
    with multiprocessing.get_context("spawn").Pool(jobs, _leave_interrupts_to_parent) as pool:
        yield from pool.imap(play, pairs)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
