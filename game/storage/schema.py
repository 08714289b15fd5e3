"""The database's tables, their numbered migrations, and connections to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.storage.folder import DISK_PATIENCE

SYNCHRONOUS = "EXTRA"  # With less, a power cut can undo a commit that has returned.

# Each takes the database one version further. A new field in a `body` needs none.
MIGRATIONS = (
    """
    CREATE TABLE current (
        type TEXT NOT NULL, id TEXT NOT NULL, time INTEGER NOT NULL, body TEXT NOT NULL,
        UNIQUE (type, id)
    );
    CREATE TABLE archive (
        type TEXT NOT NULL, id TEXT NOT NULL, time INTEGER NOT NULL, body TEXT NOT NULL,
        UNIQUE (type, id)
    );
    CREATE TABLE results (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, time, match, rematch, ends_match,
        counted, friends, seats, heading, coto_heading, won, aided, deals, capote,
        our_twenties, our_forties, their_twenties, their_forties,
        our_trumps, our_ases, our_treses, their_trumps, their_ases, their_treses,
        CHECK (seats IN (2, 4) AND won IN (0, 1) AND time BETWEEN 0 AND 30000000000)
    );
    CREATE INDEX results_by_match ON results (match, rematch);
    CREATE INDEX results_by_kind ON results (heading, coto_heading, won, friends, seats, counted);
    CREATE TABLE meetings (
        regular, partner, coto, won, number, PRIMARY KEY (regular, partner, coto, won, number)
    ) WITHOUT ROWID;
    CREATE TABLE imported (type TEXT, id TEXT, PRIMARY KEY (type, id)) WITHOUT ROWID;
    """,
)


class Damaged(OSError):
    pass


class Newer(OSError):
    """A later release wrote it."""


@contextmanager
def connect(path: Path | None, *, create: bool = False) -> Iterator[sqlite3.Connection]:
    """To a file, or to memory. Each job has its own, so the file can be moved between jobs.

    Whatever the disk or the file is to blame for is raised as an OSError.
    """
    uri = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}" if path else ":memory:"
    uri = uri.replace("file://", "file:////", 1) if path and path.drive[:2] == "\\\\" else uri
    try:
        opened = sqlite3.connect(uri, DISK_PATIENCE, isolation_level=None, uri=True)
        with closing(opened) as connection:
            connection.text_factory = lambda data: data.decode(errors="replace")
            connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
            connection.execute("PRAGMA fullfsync = ON")  # Only macOS needs telling.
            connection.execute("PRAGMA temp_store = MEMORY")
            yield connection
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        spoiled = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        raise (Damaged if spoiled else OSError)(f"{path}: {error}") from error


def version_of(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise Newer("the database needs a newer version of Tapete")
    return max(0, int(version))


def migrate(connection: sqlite3.Connection) -> None:
    for version in range(version_of(connection), len(MIGRATIONS)):
        done = f"PRAGMA user_version = {version + 1}"
        connection.executescript(f"BEGIN; {MIGRATIONS[version]}; {done}; COMMIT")


def check_length(connection: sqlite3.Connection, path: Path) -> None:
    """SQLite itself does not notice a file that is cut within its last page."""
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise Damaged(f"{path} is cut short, or is not a database")


def check(connection: sqlite3.Connection) -> None:
    """Reads every page, and compares the columns with those of its version. Raises Damaged."""
    tables = "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    with connect(None) as model:
        model.executescript("".join(MIGRATIONS[: version_of(connection)]))
        expected = set(model.execute(tables))
    sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    if not (sound and expected and expected <= set(connection.execute(tables))):
        raise Damaged("the database is damaged")


@contextmanager
def reading(connection: sqlite3.Connection) -> Iterator[None]:
    """Keeps writers out. Without it, `backup` would wait for ever for one that hangs."""
    connection.execute("BEGIN")
    version_of(connection)
    yield
    connection.execute("COMMIT")
