"""A table's save file. Each running copy of the game claims its own, so none undoes another."""

from collections.abc import Callable
from itertools import count
from typing import BinaryIO

from game.storage.folder import Document, Fields, Folder
from game.storage.locks import try_lock


class Slot:
    def __init__(self, folder: Folder, table: str) -> None:
        self._folder = folder
        self._table = table
        self._lock: BinaryIO | None = None
        self.name = ""
        self.document: Document | None = None
        if not folder.frozen:
            self._claim()

    def save(self, fields: Fields) -> None:
        self.document = Document(fields)
        self._later(lambda: self._folder.write(self.name, fields))

    def set_aside(self) -> None:
        """Keeps the damaged file under another name before the next save replaces it."""
        self._folder.repair(self.name)

    def clear(self) -> None:
        self.document = None
        path = self._folder.path / self.name
        self._later(lambda: path.unlink(missing_ok=True))

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    def _later(self, change: Callable[[], None]) -> None:
        def task() -> None:
            # A disk that was full or read-only at the start gave no lock then.
            self._lock = self._lock or self._try_lock(self.name)
            if self._lock is None:
                raise BlockingIOError("another copy has taken this save")
            change()

        self._folder.later(self.name, task)

    def _try_lock(self, name: str) -> BinaryIO | None:
        return try_lock(self._folder.path / "locks" / name.removesuffix(".json"))

    def _claim(self) -> None:
        """The most recent save that no other copy has open, or else the first unused name."""
        for name in self._existing():
            if self._take(name):
                return
        for number in count(1):
            if self._take(f"{self._table}-{number}.json"):
                return

    def _existing(self) -> list[str]:
        try:
            # Not "guinote-1 (copy).json", which is somebody's backup.
            found = self._folder.path.glob(f"{self._table}-*.json")
            paths = [path for path in found if path.stem.partition("-")[2].isdigit()]
            return [path.name for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]
        except OSError:
            return []

    def _take(self, name: str) -> bool:
        lock = None
        try:
            lock = self._try_lock(name)
            if lock is None:
                return False
        except OSError:
            pass  # In a read-only folder nobody can write, so the save is safe to read unclaimed.
        document = self._folder.read(name)
        if document and document.newer:
            self._folder.tell("newer", name)
            if lock:
                lock.close()
            return False
        self.name, self.document, self._lock = name, document, lock
        return True
