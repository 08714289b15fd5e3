"""The tables in SQLite. Changes are written together, off the event loop, and synced to disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from game.storage.locks import try_lock

FILE = "tables.sqlite3"
_FORMAT = 1
_GATHERING_SECONDS = 0.012
_MOST_ROWS = 190  # To a statement: older SQLites take 999 values.

log = logging.getLogger(__name__)


class Row(NamedTuple):
    seating: str
    progress: str
    moves: str  # Those of the deal in play.


class Batch:
    """The changes that go to the disk in one write."""

    def __init__(self) -> None:
        self.rows: dict[str, Callable[[], Row] | None] = {}  # None forgets a table.
        self.then: list[Callable[[], None]] = []
        self.done = asyncio.Event()
        self.failed = False


class TableDatabase:
    def __init__(self, folder: Path) -> None:
        """Raises OSError, with words for whoever runs the server."""
        folder.mkdir(parents=True, exist_ok=True)
        lock = try_lock(folder / "tables.lock")
        if lock is None:
            raise OSError(f"another server is using {folder}")
        self._lock, path = lock, folder / FILE
        path.touch(0o600)  # It holds the decks.
        try:
            self._writer = _opened(path)
            self._reader = sqlite3.connect(path)
            self.touched = dict(self._reader.execute("SELECT code, touched FROM tables"))
        except sqlite3.Error as error:
            lock.close()
            raise OSError(f"cannot use {path}: {error}") from None
        self._thread = ThreadPoolExecutor(1)
        self._next: Batch | None = None
        self._writing: Batch | None = None
        self._last_codes: set[str] = set()
        self._last_began = 0.0

    def read(self, code: str) -> Row | None:
        query = "SELECT company, progress, moves FROM tables WHERE code = ?"
        found = self._reader.execute(query, (code,)).fetchall()
        return Row(*found[0]) if found else None

    def write(self, code: str, row: Callable[[], Row] | None) -> Batch:
        """`row` is asked for when the write begins, so several changes cost one."""
        if self._next is None:
            self._next = Batch()
            if self._writing is None:
                asyncio.get_running_loop().call_soon(self._gather)
        self._next.rows[code] = row
        if row:
            self.touched[code] = time.time()
        else:
            self.touched.pop(code, None)
        return self._next

    def cancel(self, code: str) -> None:
        """Drops a change that has not begun to be written."""
        if self._next and self._next.rows.get(code):
            del self._next.rows[code]

    async def close(self) -> None:
        while batch := self._next or self._writing:
            await batch.done.wait()
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()
        self._lock.close()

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
            now = int(time.time())
            kept = [(code, now, *row()) for code, row in batch.rows.items() if row]
            gone = [(code,) for code, row in batch.rows.items() if not row]
            self._thread.submit(self._commit, asyncio.get_running_loop(), batch, kept, gone)

    def _commit(
        self,
        loop: asyncio.AbstractEventLoop,
        batch: Batch,
        kept: list[tuple[str, int, str, str, str]],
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
        loop.call_soon_threadsafe(self._end, batch)

    def _end(self, batch: Batch) -> None:
        batch.done.set()
        for act in batch.then:
            act()
        batch.then.clear()  # They refer to the batch, and a cycle would wait for the collector.
        self._gather()


def _upsert(rows: int) -> str:
    values = ",".join(["(?,?,?,?,?)"] * rows)
    return (
        f"INSERT INTO tables VALUES {values} ON CONFLICT (code) DO UPDATE SET "
        "(touched, company, progress, moves) = "
        "(excluded.touched, excluded.company, excluded.progress, excluded.moves)"
    )


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=2)
    if database.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
        database.close()
        raise sqlite3.DatabaseError("it was written by a newer version of Tapete")
    database.executescript(
        f"""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA fullfsync = ON;
        CREATE TABLE IF NOT EXISTS tables
            (code TEXT PRIMARY KEY, touched INTEGER, company TEXT, progress TEXT, moves TEXT);
        PRAGMA user_version = {_FORMAT};
        """
    )
    return database
