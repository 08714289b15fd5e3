"""Reading and writing one file so that neither a power cut nor another program spoils it."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3)
# A failed write is tried again at every move, which must not wait each time for the same refusal.
_given_up_on: set[tuple[str, Path]] = set()


def read_start(path: Path, limit: int) -> bytes:
    with _patiently("read", path, lambda: path.open("rb")) as file:
        return file.read(min(limit, os.fstat(file.fileno()).st_size))


def replace(target: Path, text: str) -> None:
    """Replaces a file whole or not at all, even if the power fails."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # Each file has one writer at a time, by lock, so a fixed name leaves no litter.
    draft = target.with_name(target.name + ".tmp")
    try:
        with draft.open("wb") as file:
            _write_through(file, text)
        _patiently("replace", target, lambda: draft.replace(target))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(target.parent)


def append(path: Path, line: str) -> None:
    """Adds a line whole or not at all: half of one would pass for damage."""
    size = path.stat().st_size
    try:
        with _patiently("append", path, lambda: path.open("ab")) as file:
            _write_through(file, line)
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise


def remove(path: Path) -> None:
    _patiently("remove", path, lambda: path.unlink(missing_ok=True))


def _patiently(use: str, path: Path, act: Callable[[], T]) -> T:
    """Windows refuses a file for as long as a virus scanner or a backup has it open."""
    for pause in () if (use, path) in _given_up_on else _PAUSES:
        try:
            return act()
        except PermissionError:
            time.sleep(pause)
    _given_up_on.add((use, path))
    result = act()
    _given_up_on.discard((use, path))
    return result


def _write_through(file: BinaryIO, text: str) -> None:
    file.write(text.encode("utf-8", "replace"))
    file.flush()
    _sync(file.fileno())


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do better.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(path: Path) -> None:
    """Makes a rename itself survive a power cut. Windows cannot open a folder, nor needs to."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.open(path, os.O_RDONLY)
            try:
                _sync(descriptor)
            finally:
                os.close(descriptor)
