"""Writing and moving files so that neither a power cut nor another program spoils them."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)
# A failed write is tried again at every move, which must not wait each time for the same refusal.
_given_up_on: set[Path] = set()


def read_start(path: Path, limit: int) -> bytes:
    with _patiently(path, lambda: path.open("rb")) as file:
        return file.read(min(limit, os.fstat(file.fileno()).st_size))


def replace(target: Path, text: str) -> None:
    """Replaces a file whole or not at all, even if the power fails."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # One copy writes to a folder, so a fixed name leaves no litter.
    draft = target.with_name(target.name + ".tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode("utf-8", "replace"))
            file.flush()
            _sync(file.fileno())
        move(draft, target)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def move(source: Path, target: Path) -> None:
    _patiently(target, lambda: source.replace(target))
    if sys.platform != "win32":  # Which cannot open a folder to sync it, nor needs to.
        with suppress(OSError):
            descriptor = os.open(target.parent, os.O_RDONLY)
            try:
                _sync(descriptor)
            finally:
                os.close(descriptor)


def set_aside(path: Path) -> Path:
    """Keeps a damaged file under a name that the game never reads or deletes."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    with suppress(FileNotFoundError):
        move(path, aside)
    return aside


def _patiently(path: Path, act: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a virus scanner or a backup has it open."""
    for pause in () if path in _given_up_on else _PAUSES:
        try:
            return act()
        except PermissionError:
            time.sleep(pause)
    _given_up_on.add(path)
    result = act()
    _given_up_on.discard(path)
    return result


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do better.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
