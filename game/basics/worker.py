"""A background thread that runs jobs in order, so that the window never waits for one."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Stop = Callable[[], bool]

_CLOSING_PATIENCE = 2.0


class Job(Generic[T]):
    """Work that is handed a function telling it when it has been cancelled."""

    def __init__(self, work: Callable[[Stop], T]) -> None:
        self._work = work
        self._cancelled = False
        self._finished = threading.Event()
        self._result: T
        self._error: Exception | None = None

    @property
    def done(self) -> bool:
        return self._finished.is_set()

    def cancel(self) -> None:
        self._cancelled = True

    def wait(self, seconds: float | None = None) -> None:
        self._finished.wait(seconds)

    def result(self) -> T:
        """What the work returned. Its error is raised here, so that it is never a silent hang."""
        self.wait()
        if self._error:
            raise self._error
        return self._result

    def run(self) -> None:
        try:
            if self._cancelled:
                raise RuntimeError("the job was cancelled before it began")
            self._result = self._work(lambda: self._cancelled)
        except Exception as error:
            self._error = error
        self._finished.set()


class Worker:
    """With `inline`, jobs run at once in the caller's thread, which makes a run repeatable."""

    def __init__(self, *, inline: bool = False, humble: bool = False) -> None:
        self._inline = inline
        self._humble = humble
        self._jobs: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._running: Job[Any] | None = None
        self._closed = False

    def submit(self, work: Callable[[Stop], T]) -> Job[T]:
        job = Job(work)
        if self._inline:
            job.run()
        else:
            self._queue(job)
        return job

    def close(self) -> None:
        """Stops the job in hand, so that no native code is still running when Python shuts down."""
        self._closed = True
        if job := self._running:
            job.cancel()
        if self._thread:
            self._jobs.put(None)
            self._thread.join(_CLOSING_PATIENCE)

    def _queue(self, job: Job[Any]) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._jobs.put(job)

    def _serve(self) -> None:
        if self._humble and sys.platform == "linux":
            # On one core the frame must come first. Linux lets a single thread be made nicer.
            with suppress(OSError):
                os.nice(5)
        while True:
            self._running = self._jobs.get()
            if self._running is None or self._closed:  # It may have closed as the job arrived.
                return
            self._running.run()
            self._running = None


class BatchWorker(Worker):
    """Begins nothing until `begin`, so that whoever asks is not slowed by its own requests."""

    def __init__(self, *, inline: bool = False) -> None:
        super().__init__(inline=inline)
        self._batch: list[Job[Any]] = []

    def begin(self) -> None:
        while self._batch:
            super()._queue(self._batch.pop(0))

    def _queue(self, job: Job[Any]) -> None:
        self._batch.append(job)
