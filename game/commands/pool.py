"""Numbered jobs, shared among processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from typing import Any


def in_order(play: Callable[[int], int], pairs: range, jobs: int) -> Iterator[int]:
    """Each pair depends only on its number, so the results are the same for any `jobs`.

    Not a `Pool`, whose processes share locks: it hangs when a signal ends one of them.
    """
    jobs = min(jobs, len(pairs))
    if jobs <= 1:
        yield from map(play, pairs)
        return
    with ExitStack() as workers:
        pipes = [_start(workers, play, pairs[first::jobs]) for first in range(jobs)]
        try:
            yield from (pipe.recv() for pipe in islice(cycle(pipes), len(pairs)))
        except EOFError:
            raise ChildProcessError("one of the processes ended before its work was done") from None


def _start(workers: ExitStack, play: Callable[[int], int], pairs: range) -> Any:
    # Spawning is the one method that every system has. In an executable, the new processes start
    # in build/frozen/workers.py.
    context = multiprocessing.get_context("spawn")
    results, sender = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(play, pairs, sender), daemon=True)
    # Ctrl+C is the parent's to answer. A process inherits this, so it holds during its imports.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, handler)
    sender.close()
    workers.callback(process.join)
    workers.callback(process.terminate)
    return workers.enter_context(results)


def _work(play: Callable[[int], int], pairs: range, results: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows passes nothing on.
    with suppress(BrokenPipeError):  # The parent was killed.
        for pair in pairs:
            results.send(play(pair))
