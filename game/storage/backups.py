"""Checked copies of the database, one for each of the last few days of play."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage import disk, schema

FOLDER = "backups"
KEPT = 5
# Numbered as well as dated, so that a wrong clock cannot make an old one the newest.
_NAME = re.compile(r"tapete-(\d+)-(\d+-\d\d-\d\d)\.sqlite3")


class Backup(NamedTuple):
    number: int
    day: str  # As 2026-12-31.
    path: Path


def today() -> str:
    return time.strftime("%Y-%m-%d")


def backups_of(database: Path) -> list[Backup]:
    """The newest first."""
    names = (_NAME.fullmatch(path.name) for path in (database.parent / FOLDER).glob("*"))
    found = (Backup(int(n[1]), n[2], database.parent / FOLDER / n[0]) for n in names if n)
    return sorted(found, reverse=True)


def back_up(database: Path) -> None:
    """It takes the place of today's. Raises Damaged, and then no backup has changed."""
    earlier = backups_of(database)
    folder, number = database.parent / FOLDER, earlier[0].number + 1 if earlier else 1
    folder.mkdir(exist_ok=True)
    disk.move(_checked_copy(database, folder), folder / f"tapete-{number}-{today()}.sqlite3")
    kept = [backup for backup in earlier if backup.day != today()][: KEPT - 1]
    for backup in set(earlier) - set(kept):
        backup.path.unlink()


def restore(database: Path) -> Backup | None:
    """Sets the database aside, and puts the newest sound backup, if any, in its place."""
    for backup in backups_of(database):
        with suppress(schema.Damaged, schema.Newer):
            draft = _checked_copy(backup.path, database.parent)
            _set_aside(database)
            disk.move(draft, database)
            return backup
    _set_aside(database)
    with schema.connect(database, create=True) as connection:
        schema.migrate(connection)
    return None


def _set_aside(database: Path) -> None:
    disk.set_aside(database.with_name(database.name + "-journal"))  # Or it would spoil the next.
    disk.set_aside(database)


def _checked_copy(source: Path, folder: Path) -> Path:
    draft = folder / "copy.tmp"
    draft.unlink(missing_ok=True)
    try:
        with schema.connect(source) as original, schema.reading(original):
            schema.check_length(original, source)
            schema.check(original)
            with schema.connect(draft, create=True) as copy:
                original.backup(copy)
    except OSError:
        draft.unlink(missing_ok=True)  # On a disk that is nearly full, saves need the room.
        raise
    return draft
