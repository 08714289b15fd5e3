"""The data folder: who may write to it, the writing thread, and what to tell the player."""

import os
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.basics.worker import Job, Stop, T, Worker
from game.storage.locks import try_lock

DISK_PATIENCE = 5.0
_LAST_SECOND = 30_000_000_000  # Of those that every system can turn into a date.


class Notice(NamedTuple):
    kind: str  # Its text is "notice.KIND" in the catalogues.
    details: Mapping[str, str]


def new_id() -> str:
    return os.urandom(8).hex()


def is_time(seconds: int) -> bool:
    return 0 <= seconds < _LAST_SECOND


def now() -> int:
    """A clock that is far out must not store a time that cannot be shown."""
    seconds = int(time.time())
    return seconds if is_time(seconds) else 0


class Folder:
    """With `frozen`, or while another copy plays on it, nothing in it is changed."""

    def __init__(self, path: Path, worker: Worker, *, frozen: bool = False) -> None:
        self.path = path
        self.notices: deque[Notice] = deque()
        self._told: list[Notice] = []
        self._worker = worker
        self._pending: dict[str, Callable[[], None]] = {}  # Changed only by the worker.
        self._job: Job[None] | None = None
        self._failed = False
        self._writing_since: float | None = None
        self._lock: BinaryIO | None = None
        self.in_other_copy = False
        if not frozen:
            with suppress(OSError):  # Where no lock can be made, nobody can write either.
                self.in_other_copy = not self._claim()
        self.frozen = frozen or self.in_other_copy

    @property
    def claimed(self) -> bool:
        return self._lock is not None

    @property
    def busy(self) -> bool:
        """Whether a write is in flight."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        return self._job is not None

    @property
    def holds_up_play(self) -> bool:
        """Tables wait for each write, so a crash loses one move at most. But not for ever."""
        return self.busy and not self._hung

    @property
    def failing(self) -> bool:
        return self._failed or self._hung

    def tell(self, kind: str, **details: str) -> None:
        if (notice := Notice(kind, details)) not in self._told:
            self._told.append(notice)
            self.notices.append(notice)

    def later(self, key: str, task: Callable[[], None]) -> None:
        """Runs a write in the background. One that raises OSError is tried again with the next."""

        def run(_stop: Stop) -> None:
            self._pending[key] = task
            self._run_pending()

        if not self.frozen:
            self._job = self._worker.submit(run)

    def read_later(self, task: Callable[[], T]) -> Job[T]:
        """Runs in the background, after the writes that are in flight."""
        return self._worker.submit(lambda _stop: task())

    def flush(self) -> None:
        """Waits for the writes, giving any that failed one more try."""
        if (self._job or self._pending) and not self._hung:
            self._job = self._worker.submit(lambda _stop: self._run_pending())
            self._job.wait(DISK_PATIENCE)

    def close(self) -> None:
        self.flush()
        if self._lock:
            self._lock.close()

    def _claim(self) -> bool:
        """A disk that was full, read-only or unplugged at the start gave no lock then."""
        self._lock = self._lock or try_lock(self.path / "tapete.lock")
        return self.claimed

    @property
    def _hung(self) -> bool:
        since = self._writing_since
        return since is not None and time.monotonic() - since >= DISK_PATIENCE

    def _run_pending(self) -> None:
        self._writing_since = time.monotonic()
        try:
            for key, task in list(self._pending.items()):
                with suppress(OSError):
                    if self._claim():
                        task()
                        del self._pending[key]
        finally:
            self._writing_since = None
        self._failed = bool(self._pending)
        if self._failed:
            self.tell("not_saving")
