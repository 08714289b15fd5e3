"""A table's save file. Each running copy of the game claims its own, so none undoes another."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain
from typing import BinaryIO, NamedTuple

from game.storage import disk
from game.storage.folder import Folder
from game.storage.kinds import Document, Fields, FileKind, keeping_later_fields
from game.storage.locks import try_lock

_MOST_SAVES = 99  # A drive that refuses every lock must not keep the game looking for ever.


class Save(NamedTuple):
    name: str
    time: float
    document: Document


class Slot:
    name: str
    document: Document | None
    _first_document: Document | None

    def __init__(self, folder: Folder, kind: FileKind) -> None:
        self._folder = folder
        self._kind = kind
        self._lock: BinaryIO | None = None
        self._hold(next(self._names()), None, None)
        if not folder.frozen:
            self._claim()

    def save(self, fields: Fields) -> None:
        fields = keeping_later_fields(fields, self.document)
        self.document = Document(fields)
        self._later(lambda: self._folder.write(self.name, fields, self._kind))

    def set_aside(self) -> None:
        """Keeps the damaged file under another name before the next save replaces it."""
        self._folder.repair(self.name)

    def clear(self) -> None:
        self.document = None
        self._later(lambda: disk.remove(self._folder.path / self.name))
        self.fill_if_empty()

    def fill_if_empty(self) -> None:
        """With no save of its own, it takes up the most recent that another copy has left."""
        if not self.document and (waiting := self.saves()):
            self.switch_to(waiting[0].name)

    def saves(self) -> list[Save]:
        """This copy's own, and then those that other copies have left, the most recent first."""
        existing = {} if self._folder.frozen else self._existing()
        own_time = existing.pop(self.name, time.time())
        found = [Save(self.name, own_time, self.document)] if self.document else []
        for name, when in existing.items():
            with suppress(OSError):
                lock, document = self._open(name)
                _release(lock)
                if document and not document.newer:
                    found.append(Save(name, when, document))
        return found

    def switch_to(self, name: str) -> bool:
        """Fails if another copy has that save, or if this one's last moves are not on the disk."""
        if name == self.name:
            return True
        self._folder.flush()
        if not (self._folder.busy or self._folder.failing):
            with suppress(OSError):
                return self._take(name)
        return False

    def release(self) -> None:
        _release(self._lock)
        self._lock = None

    def _later(self, change: Callable[[], None]) -> None:
        def task() -> None:
            if self._lock is None:
                self._claim_late()
            change()

        self._folder.later(self._first_name, task)

    def _claim(self) -> None:
        """The most recent save that no other copy has open, or else the first unused name."""
        existing = self._existing()
        for name in chain(existing, (name for name in self._names() if name not in existing)):
            try:
                if self._take(name):
                    return
            except BlockingIOError:
                if name in existing:
                    self._folder.tell("other_copy")
            except OSError:
                if name not in existing:  # The whole folder is out of reach.
                    self._hold(name, None, None)
                    return

    def _claim_late(self) -> None:
        """A disk that was full, read-only or unplugged at the start gave no lock then.

        A save that has appeared or changed since is not this copy's to replace.
        """
        for name in chain([self.name], self._names()):
            if lock := self._try_lock(name):
                with ExitStack() as unless_kept:
                    unless_kept.enter_context(lock)
                    if self._folder.read(name, self._kind) in (None, self._first_document):
                        unless_kept.pop_all()
                        self.name, self._lock = name, lock
                        return
        raise BlockingIOError("every save is taken")

    def _take(self, name: str) -> bool:
        lock, document = self._open(name)
        if document and document.newer:
            self._folder.tell("newer", name)
            _release(lock)
            return False
        self._hold(name, lock, document)
        return True

    def _hold(self, name: str, lock: BinaryIO | None, document: Document | None) -> None:
        self.release()
        self._lock = lock
        self.name = self._first_name = name
        self.document = self._first_document = document

    def _open(self, name: str) -> tuple[BinaryIO | None, Document | None]:
        """Locks and reads. Raises BlockingIOError if another copy has it, or another OSError."""
        try:
            lock = self._try_lock(name)
        except OSError:
            # In a read-only folder nobody can write, so a save is safe to read unclaimed.
            return None, self._folder.read(name, self._kind)
        if lock is None:
            raise BlockingIOError(f"another copy has {name}")
        try:
            return lock, self._folder.read(name, self._kind)
        except OSError:
            lock.close()
            raise

    def _try_lock(self, name: str) -> BinaryIO | None:
        return try_lock(self._folder.path / "locks" / name.removesuffix(".json"))

    def _names(self) -> Iterator[str]:
        return (f"{self._kind.name}-{number}.json" for number in range(1, _MOST_SAVES + 1))

    def _existing(self) -> dict[str, float]:
        """When each was written, the most recent first."""
        times = {}
        with suppress(OSError):
            for path in self._folder.path.glob(f"{self._kind.name}-*.json"):
                # Not "guinote-1 (copy).json", which is somebody's backup.
                if path.stem.removeprefix(f"{self._kind.name}-").isdigit():
                    with suppress(OSError):  # Another copy may have just ended it.
                        times[path.name] = path.stat().st_mtime
        return dict(sorted(times.items(), key=lambda item: -item[1]))


def _release(lock: BinaryIO | None) -> None:
    if lock:
        lock.close()
