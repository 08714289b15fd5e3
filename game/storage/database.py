"""tapete.sqlite3: opened at start-up, changed in transactions, and written in the background.

Table `current` is small, and is also held in memory, so play never waits to read it. Table
`archive` grows for a lifetime, and is asked when needed.
"""

import sqlite3
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from game.basics.worker import Job, T
from game.storage import backups, schema
from game.storage.folder import Folder, is_time, now

FILE = "tapete.sqlite3"


class Row(NamedTuple):
    time: int
    body: str  # JSON.


class Change(NamedTuple):
    sql: str
    values: tuple[object, ...] | Mapping[str, object] = ()


Key = tuple[str, ...]  # Of a change. A later one with the same key makes it needless.


class Database:
    """A `blank` one starts empty whatever is on the disk, and is for a frozen folder."""

    def __init__(self, folder: Folder, *, blank: bool = False) -> None:
        self.folder = folder
        self.path = folder.path / FILE
        self.current: defaultdict[str, dict[str, Row]] = defaultdict(dict)  # Last written last.
        self._types: dict[str, None] = {}  # Likewise.
        self.problem: OSError | None = None  # Why the file was not read at the start.
        self.archive_changes = 0  # In this run.
        self._in_memory = blank
        self._unwritten: dict[Key, Change] = {}
        self._guard = threading.RLock()  # The writing thread never sees half a transaction.
        self._depth = 0
        self._backed_up_on = ""
        self._changed_since_backup = False
        if not blank:
            self._open()

    @property
    def all_written(self) -> bool:
        return not self._unwritten

    @property
    def types(self) -> list[str]:
        """Those of table `current`, the last written last."""
        return list(self._types)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is changed inside is stored together or not at all."""
        with self._guard:
            before = dict(self._unwritten) if not self._depth else None
            self._depth += 1
            try:
                yield
            except BaseException:
                self._unwritten = self._unwritten if before is None else before
                raise
            finally:
                self._depth -= 1
        if before is not None and before != self._unwritten and not self._in_memory:
            self.folder.later(FILE, self._commit)

    def change(self, key: Key, change: Change) -> None:
        with self.transaction():
            self._unwritten.pop(key, None)
            self._unwritten[key] = change
            self.archive_changes += key[0] == "archive"

    def put(self, type: str, id: str, body: str, time: int | None = None) -> None:
        row = Row(now() if time is None else time, body)
        with self.transaction():
            self._hold(type, id, row)
            self.change(("current", type, id), _replacing("current", type, id, row))

    def delete(self, type: str, id: str) -> None:
        with self.transaction():
            if self.current[type].pop(id, None):
                sql = "DELETE FROM current WHERE type = ? AND id = ?"
                self.change(("current", type, id), Change(sql, (type, id)))

    def archive(self, type: str, id: str, body: str, time: int | None = None) -> None:
        row = Row(now() if time is None else time, body)
        self.change(("archive", type, id), _replacing("archive", type, id, row))

    def archived(self, type: str, id: str) -> str | None:
        rows = self.query("SELECT body FROM archive WHERE type = ? AND id = ?", type, id)
        return str(rows[0][0]) if rows else None

    def query(self, sql: str, *values: object) -> list[Any]:
        """It sees this run's changes, written or not. Raises OSError."""

        def ask() -> list[Any]:
            if not self.all_written:
                self.folder.flush()
            direct = self.all_written and self._on_disk
            with self._connect() if direct else self.snapshot() as connection:
                return connection.execute(sql, values).fetchall()

        try:
            return ask()
        except schema.Damaged:
            self.check()
            self.folder.flush()
            return ask()

    def query_later(self, sql: str, use: Callable[[list[Any]], T]) -> Job[T]:
        """Asks in the background, of what is on the disk by then. The job may raise OSError."""

        def ask() -> T:
            with self._connect() if self._on_disk else self.snapshot() as connection:
                return use(connection.execute(sql).fetchall())

        return self.folder.read_later(ask)

    def check(self) -> None:
        """Reads it all in the background, since some damage gives wrong answers and no error."""
        if self.folder.claimed and not self.problem and self._on_disk:
            self.folder.later("check", self._repair)

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A copy in memory with this run's changes, which keeps no writer waiting."""
        with schema.connect(None) as memory:
            if self._on_disk:
                with self._connect() as stored, schema.reading(stored):
                    stored.backup(memory)
            schema.migrate(memory)
            with self._guard:
                changes = list(self._unwritten.values())
            _apply(memory, changes)
            yield memory

    def back_up(self) -> None:
        """For the writing thread. A disk with no room for a backup may still have it for saves."""
        self._backed_up_on, self._changed_since_backup = backups.today(), False
        try:
            backups.back_up(self.path)
        except schema.Damaged:
            self._repair()
        except OSError:
            pass

    def close(self) -> None:
        self.folder.flush()
        if self._changed_since_backup:
            self.folder.later("backup", self.back_up)

    @property
    def _on_disk(self) -> bool:
        return not self._in_memory and bool(self._size or backups.backups_of(self.path))

    @property
    def _size(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

    def _hold(self, type: str, id: str, row: Row) -> None:
        self.current[type].pop(id, None)
        self._types.pop(type, None)
        self.current[type][id], self._types[type] = row, None

    def _open(self) -> None:
        try:
            try:
                self._load()
            except schema.Damaged:
                if not self.folder.claimed:
                    raise
                self._restore()
                self._load()
        except OSError as error:
            self.problem, self._in_memory = error, isinstance(error, schema.Newer)
            self.folder.tell("newer" if self._in_memory else "unreadable", file=FILE)

    def _load(self) -> None:
        self.current.clear()
        kept = backups.backups_of(self.path)
        self._backed_up_on = kept[0].day if kept else ""
        if not self._on_disk:
            return
        with self._connect() as connection:
            rows = connection.execute("SELECT type, id, time, body FROM current ORDER BY rowid")
            for type, id, time, body in rows:
                if not (isinstance(time, int) and is_time(time) and isinstance(body, str)):
                    raise schema.Damaged("a row is not as it was written")
                self._hold(type, id, Row(time, body))

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        """A file that is gone or empty is not taken for a new one, if there are backups of it."""
        if not self._size and backups.backups_of(self.path):
            raise schema.Damaged(f"{self.path} is missing or empty")
        with schema.connect(self.path, create=not self.folder.frozen) as connection:
            with schema.reading(connection):
                schema.check_length(connection, self.path)
            if not self.folder.frozen:
                schema.migrate(connection)
            yield connection

    def _commit(self) -> None:
        try:
            self._write()
        except schema.Damaged:
            self._repair()
        if self._backed_up_on != backups.today():
            self.back_up()

    def _write(self) -> None:
        with self._guard:
            changes = dict(self._unwritten)
        with self._connect() as connection:
            _apply(connection, changes.values())
        self._changed_since_backup = True
        with self._guard:
            for key, change in changes.items():
                if self._unwritten.get(key) is change:
                    del self._unwritten[key]

    def _repair(self) -> None:
        """What is in memory is sound, and newer than any backup, so it is written again."""
        try:
            with self._connect() as connection:
                schema.check(connection)
        except schema.Damaged:
            with self._guard:
                again: dict[Key, Change] = {}
                if not self.problem:  # Or memory would not hold all that the backup does.
                    again["current",] = Change("DELETE FROM current")
                for type, rows in list(self.current.items()):
                    for id, row in rows.items():
                        again["current", type, id] = _replacing("current", type, id, row)
                self._unwritten = again | self._unwritten
            self._restore()
        if self._unwritten:
            self._write()

    def _restore(self) -> None:
        if backup := backups.restore(self.path):
            self.folder.tell("restored", day=backup.day)
        else:
            self.folder.tell("not_restored")


def _replacing(table: str, type: str, id: str, row: Row) -> Change:
    return Change(f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?, ?)", (type, id, *row))


def _apply(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    connection.execute("BEGIN IMMEDIATE")
    for change in changes:
        connection.execute(*change)
    connection.execute("COMMIT")
