"""The SQLite file that holds a server's tables: opening it, setting it aside and copying it."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from game.net.format_1 import upgraded_row

FILE = "tables.sqlite3"
_FORMAT = 2
_SCHEMA = (
    "CREATE TABLE tables"
    " (code TEXT PRIMARY KEY, touched REAL, owner TEXT, seating BLOB, progress BLOB)",
    "CREATE TABLE clock (running_seconds REAL)",
    "INSERT INTO clock VALUES (0)",
    f"PRAGMA user_version = {_FORMAT}",
)
_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
"""
# Our statements are fixed, so a plain error means that the tables are not as we made them.
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR


class DatabaseDamaged(OSError):
    pass


class DatabaseInUse(OSError):
    pass


class DatabaseTooNew(OSError):
    pass


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Checked, and in the present format. Raises OSError, with words for whoever runs a server."""
    path.touch(0o600)  # It holds the decks.
    try:
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=2)
        try:
            _prepare(database, path)
        except BaseException:
            database.close()
            raise
    except UnicodeError as error:
        raise _damaged(path, error) from None
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE:
            raise _damaged(path, error) from None
        raise OSError(f"cannot use {path}: {error}") from None
    return database


def set_aside(path: Path) -> Path:
    """Moves a database, with its log, to a name that is free."""
    names = (path.with_name(f"damaged-{number}-{path.name}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def back_up(folder: Path, copy: Path) -> int:
    """One whole file, even beside a running server. Gives the count of tables. Raises OSError."""
    path = folder / FILE
    if not path.is_file():
        raise OSError(f"there are no tables in {folder}")
    if copy.is_dir() or (copy.resolve().parent == folder.resolve() and FILE in copy.name):
        raise OSError(f"{copy} is a folder, or a file of the server's own")
    unfinished = copy.with_name(f"{copy.name}.part")  # A failure leaves the last backup as it was.
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(unfinished)) as made:
            live.backup(made)
            _check(made, path)
            tables: int = made.execute("SELECT count(*) FROM tables").fetchone()[0]
        unfinished.replace(copy)
    except sqlite3.Error as error:
        raise OSError(f"cannot copy {path}: {error}") from None
    finally:
        unfinished.unlink(missing_ok=True)
    return tables


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > _FORMAT:
        raise DatabaseTooNew(f"{path} was written by a newer version of Tapete")
    _check(database, path)
    database.executescript(_SETTINGS)
    if version < _FORMAT:
        _upgrade(database)
    database.execute("SELECT code, touched, owner, running_seconds FROM tables, clock").fetchall()


def _check(database: sqlite3.Connection, path: Path) -> None:
    if (found := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise _damaged(path, found)


def _upgrade(database: sqlite3.Connection) -> None:
    """From nothing, or from format 1, whose tables all begin their idle days afresh."""
    with database:
        database.execute("BEGIN")
        earlier = []
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'tables'").fetchall():
            query = "SELECT code, company, progress, moves FROM tables"
            earlier = [(code, *upgraded_row(*row)) for code, *row in database.execute(query)]
            database.execute("DROP TABLE tables")
        for statement in _SCHEMA:
            database.execute(statement)
        database.executemany("INSERT INTO tables VALUES (?, 0, ?, ?, ?)", earlier)


def _damaged(path: Path, cause: object) -> DatabaseDamaged:
    return DatabaseDamaged(f"{path} is damaged ({cause}): put a backup in its place, or move it")
