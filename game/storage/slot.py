"""A table's save file. Each running copy of the game claims its own, so none undoes another."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import chain
from typing import BinaryIO

from game.storage import disk
from game.storage.folder import Document, Fields, Folder
from game.storage.locks import try_lock

_MOST_SAVES = 99  # A drive that refuses every lock must not keep the game looking for ever.


class Slot:
    def __init__(self, folder: Folder, table: str) -> None:
        self._folder = folder
        self._table = table
        self._lock: BinaryIO | None = None
        self.name = ""
        self.document: Document | None = None
        if not folder.frozen:
            self._claim()
        self._first_name, self._first_document = self.name, self.document

    def save(self, fields: Fields) -> None:
        self.document = Document(fields)
        self._later(lambda: self._folder.write(self.name, fields))

    def set_aside(self) -> None:
        """Keeps the damaged file under another name before the next save replaces it."""
        self._folder.repair(self.name)

    def clear(self) -> None:
        self.document = None
        self._later(lambda: disk.remove(self._folder.path / self.name))

    def release(self) -> None:
        if self._lock:
            self._lock.close()

    def _later(self, change: Callable[[], None]) -> None:
        def task() -> None:
            if self._lock is None:
                self._claim_late()
            change()

        self._folder.later(self._first_name, task)

    def _try_lock(self, name: str) -> BinaryIO | None:
        return try_lock(self._folder.path / "locks" / name.removesuffix(".json"))

    def _claim(self) -> None:
        """The most recent save that no other copy has open, or else the first unused name."""
        existing = self._existing()
        for name in chain(existing, (name for name in self._names() if name not in existing)):
            lock = None
            try:
                if (lock := self._try_lock(name)) is None:
                    if name in existing:
                        self._folder.tell("other_copy")
                    continue
            except OSError:
                pass  # In a read-only folder nobody can write, so a save is safe to read unclaimed.
            try:
                document = self._folder.read(name)
                if not (document and document.newer):
                    self.name, self.document, self._lock = name, document, lock
                    return
                self._folder.tell("newer", name)
            except OSError:
                if name not in existing:  # The whole folder is out of reach.
                    self.name = name
            if lock:
                lock.close()
            if self.name:
                return
        self.name = next(self._names())

    def _claim_late(self) -> None:
        """A disk that was full, read-only or unplugged at the start gave no lock then.

        A save that has appeared or changed since is not this copy's to replace.
        """
        for name in chain([self.name], self._names()):
            if lock := self._try_lock(name):
                with ExitStack() as unless_kept:
                    unless_kept.enter_context(lock)
                    if self._folder.read(name) in (None, self._first_document):
                        unless_kept.pop_all()
                        self.name, self._lock = name, lock
                        return
        raise BlockingIOError("every save is taken")

    def _names(self) -> Iterator[str]:
        return (f"{self._table}-{number}.json" for number in range(1, _MOST_SAVES + 1))

    def _existing(self) -> list[str]:
        try:
            # Not "guinote-1 (copy).json", which is somebody's backup.
            found = self._folder.path.glob(f"{self._table}-*.json")
            paths = [path for path in found if path.stem.partition("-")[2].isdigit()]
            return [path.name for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]
        except OSError:
            return []
