"""A shared file of entries that are only ever added, each under an id that counts once."""

from collections.abc import Callable, Iterator
from typing import Generic, Protocol, TypeVar

from game.storage.folder import Folder
from game.storage.kinds import Fields, FileKind
from game.storage.shared_file import open_shared


class Entry(Protocol):
    @property
    def id(self) -> str: ...

    def _asdict(self) -> Fields: ...


E = TypeVar("E", bound=Entry)


class Ledger(Generic[E]):
    """In the order of adding, whatever the clock said. Past `most`, the oldest entries go."""

    def __init__(
        self, folder: Folder, kind: FileKind, read: Callable[[object], E | None], most: int
    ) -> None:
        self._folder, self._kind, self._read, self._most = folder, kind, read, most
        self._unsaved: dict[str, E] = {}
        self._entries, damaged = open_shared(folder, kind, self._entries_in)
        if damaged:
            self._save()

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[E]:
        return iter(list(self._entries.values())[-self._most :])

    def get(self, name: str) -> E | None:
        return self._entries.get(name)

    def add(self, entry: E) -> bool:
        """Whether it is new. If not, the first one stands."""
        if entry.id in self._entries:
            return False
        self._entries[entry.id] = self._unsaved[entry.id] = entry
        self._save()
        return True

    def _save(self) -> None:
        added = self._unsaved.copy()

        def change(fields: Fields) -> tuple[Fields, bool]:
            entries, sound = self._entries_in(fields)
            for name in (name for name in added if name in self._unsaved):
                entries.setdefault(name, added[name])
            return {"entries": [each._asdict() for each in entries.values()][-self._most :]}, sound

        def write() -> None:
            self._folder.update(self._kind, change)
            for name in added:
                self._unsaved.pop(name, None)

        self._folder.later(self._kind.file, write)

    def _entries_in(self, fields: Fields) -> tuple[dict[str, E], bool]:
        """The good ones, and whether that is all of them."""
        stored = fields.get("entries", None if fields else [])
        if not isinstance(stored, list):
            return {}, False
        good = [entry for each in stored if (entry := self._read(each))]
        entries: dict[str, E] = {}
        for entry in good:
            entries.setdefault(entry.id, entry)
        return entries, len(good) == len(stored)
