"""Locks between copies of the game. The system frees them when a copy dies, however it dies."""

import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import errno
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            # A drive with no locks gives EINVAL. A held lock gives EACCES, or under Wine any code.
            if error.errno == errno.EINVAL:
                raise
            raise BlockingIOError from None
else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(path: Path) -> BinaryIO | None:
    """An open file that holds the lock until it is closed, or None if another copy has it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("ab")
    try:
        _lock(file)
    except BlockingIOError:
        file.close()
        return None
    except OSError:
        pass  # Some network drives cannot lock. Saving unlocked is better than not saving.
    return file
