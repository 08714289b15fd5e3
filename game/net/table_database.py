"""The tables in SQLite. Changes are written together, off the event loop, and synced to disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.net.rows import Row
from game.net.table_file import FILE, DatabaseDamaged, DatabaseInUse, open_for_writing, set_aside
from game.storage.locks import try_lock

_GATHERING_SECONDS = 0.012
_CHECKPOINT_SECONDS = 1.0
_MOST_ROWS = 190  # To a statement: older SQLites take 999 values.
_QUICKLY_REBUILT = 200  # Tables. Every write waits while the file is rebuilt.

log = logging.getLogger(__name__)


class Batch:
    """The changes that go to the disk in one write."""

    def __init__(self) -> None:
        self.rows: dict[str, Callable[[], Row] | None] = {}  # None forgets a table.
        self.then: list[Callable[[], None]] = []
        self.done = asyncio.Event()
        self.failed = False


class TableDatabase:
    """Its times are seconds of running, summed over every start, so no calendar can age a table."""

    def __init__(self, folder: Path, replace_damaged: bool = False) -> None:
        """Raises OSError, with words for whoever runs the server."""
        lock = try_lock(folder / "tables.lock")
        if lock is None:
            raise DatabaseInUse(f"another server is using {folder}")
        self.set_aside: Path | None = None  # Where a damaged file has gone.
        self._lock = lock
        try:
            self._writer = self._open(folder / FILE, replace_damaged)
        except OSError:
            lock.close()
            raise
        self._reader = sqlite3.connect(folder / FILE)
        # When each stored table last changed.
        self.touched: dict[str, float] = dict(
            self._reader.execute("SELECT code, touched FROM tables")
        )
        (ran,) = self._reader.execute("SELECT max(running_seconds) FROM clock").fetchone()
        self._started = time.monotonic() - max((ran or 0, *self.touched.values()))
        self._thread = ThreadPoolExecutor(1)
        self._next: Batch | None = None
        self._writing: Batch | None = None
        self._checkpoint: asyncio.TimerHandle | None = None
        self._last_codes: set[str] = set()
        self._last_began = 0.0
        self._has_traces = True  # Of forgotten tables. Only the writing thread uses it.

    @property
    def running_seconds(self) -> float:
        return time.monotonic() - self._started

    def read(self, code: str) -> Row | None:
        query = "SELECT owner, seating, progress FROM tables WHERE code = ?"
        found = self._reader.execute(query, (code,)).fetchall()
        return Row(*found[0]) if found else None

    def owned_by(self, owner: str) -> list[str]:
        query = "SELECT code FROM tables WHERE owner = ?"
        return [code for (code,) in self._reader.execute(query, (owner,))]

    def write(self, code: str, row: Callable[[], Row] | None) -> Batch:
        """`row` is asked for when the write begins, so several changes cost one."""
        if self._next is None:
            self._next = Batch()
            if self._writing is None:
                asyncio.get_running_loop().call_soon(self._gather)
        self._next.rows[code] = row
        return self._next

    def cancel(self, code: str) -> None:
        """Drops a change that has not begun to be written."""
        if self._next:
            self._next.rows.pop(code, None)

    def tidy(self) -> None:
        """Stores the running time, and rebuilds the file if it has traces of forgotten tables."""
        self._thread.submit(
            self._attempt, "UPDATE clock SET running_seconds = ?", self.running_seconds
        )
        self._thread.submit(self._erase_traces, rebuild=True)

    async def close(self) -> None:
        while batch := self._next or self._writing:
            await batch.done.wait()
        if self._checkpoint:
            self._checkpoint.cancel()
        self.tidy()
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()
        self._lock.close()

    def _open(self, path: Path, replace_damaged: bool) -> sqlite3.Connection:
        try:
            return open_for_writing(path)
        except DatabaseDamaged:
            if not replace_damaged:
                raise
        self.set_aside = set_aside(path)
        log.error("the tables were damaged, and are set aside as %s", self.set_aside)
        return open_for_writing(path)

    def _gather(self) -> None:
        """Where several tables are busy, a short wait lets them share a write. One never waits."""
        wait = self._last_began + _GATHERING_SECONDS - time.monotonic()
        if wait > 0 and self._next and self._next.rows.keys() != self._last_codes:
            asyncio.get_running_loop().call_later(wait, self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        batch, self._writing, self._next = self._next, self._next, None
        if batch:
            self._last_codes, self._last_began = set(batch.rows), time.monotonic()
            now = self.running_seconds
            kept = [(code, now, *row()) for code, row in batch.rows.items() if row]
            gone = [(code,) for code, row in batch.rows.items() if not row]
            self._thread.submit(self._commit, asyncio.get_running_loop(), batch, kept, gone)

    def _commit(
        self,
        loop: asyncio.AbstractEventLoop,
        batch: Batch,
        kept: list[tuple[str, float, str, bytes, bytes | None]],
        gone: list[tuple[str]],
    ) -> None:
        """Few statements, since each must win the interpreter back from the event loop."""
        several = bool(gone) or len(kept) > _MOST_ROWS
        try:
            with self._writer as database:
                if several:
                    database.execute("BEGIN")
                    database.executemany("DELETE FROM tables WHERE code = ?", gone)
                for start in range(0, len(kept), _MOST_ROWS):
                    rows = kept[start : start + _MOST_ROWS]
                    database.execute(_upsert(len(rows)), [value for row in rows for value in row])
        except sqlite3.Error as error:
            log.error("cannot save: %s", error)
            batch.failed = True
        if gone and not batch.failed:
            self._has_traces = True
            self._erase_traces(rebuild=len(self.touched) <= _QUICKLY_REBUILT)
        loop.call_soon_threadsafe(self._end, batch)

    def _end(self, batch: Batch) -> None:
        for code, row in () if batch.failed else batch.rows.items():
            if row:
                self.touched[code] = self._last_began - self._started
            else:
                self.touched.pop(code, None)
        batch.done.set()
        for act in batch.then:
            act()
        batch.then.clear()  # They refer to the batch, and a cycle would wait for the collector.
        if not self._checkpoint:
            loop = asyncio.get_running_loop()
            self._checkpoint = loop.call_later(_CHECKPOINT_SECONDS, self._bring_file_up_to_date)
        self._gather()

    def _bring_file_up_to_date(self) -> None:
        """So that a copy of the one file, without its log, has all but the last second."""
        self._checkpoint = None
        self._thread.submit(self._attempt, "PRAGMA wal_checkpoint(PASSIVE)")

    def _erase_traces(self, rebuild: bool) -> None:
        """A deleted row is overwritten, but the log has it, and so may a page that it left."""
        if self._has_traces:
            self._has_traces = not (rebuild and self._attempt("VACUUM"))
            self._attempt("PRAGMA wal_checkpoint(TRUNCATE)")

    def _attempt(self, statement: str, *values: object) -> bool:
        """Housekeeping, on which no table waits."""
        try:
            self._writer.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            log.error("cannot tidy the tables' file: %s", error)
            return False
        return True


def _upsert(rows: int) -> str:
    values = ",".join(["(?,?,?,?,?)"] * rows)
    return (
        f"INSERT INTO tables VALUES {values} ON CONFLICT (code) DO UPDATE SET "
        "(touched, owner, seating, progress) = "
        "(excluded.touched, excluded.owner, excluded.seating, excluded.progress)"
    )
