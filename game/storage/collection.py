"""The stored things of one type. A type's `Struct` is its format: a new field needs a default."""

from collections.abc import Iterator
from typing import Annotated, Generic, Protocol, TypeVar

import msgspec

from game.storage.database import Database
from game.storage.folder import new_id

Time = Annotated[int, msgspec.Meta(ge=0, lt=30_000_000_000)]  # As `folder.is_time`.
Count = Annotated[int, msgspec.Meta(ge=0, le=100_000_000)]
Id = Annotated[str, msgspec.Meta(min_length=1, max_length=64)]


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Collection(Generic[T]):
    """In the order last written, whatever the clock said.

    A thing that is more than its fields overrides `encode` and `decode`.
    """

    def __init__(self, database: Database, type: str, kind: type[T]) -> None:
        self.database, self.type, self._kind = database, type, kind

    def __contains__(self, id: object) -> bool:
        return id in self.database.current[self.type]

    def __len__(self) -> int:
        return len(self.database.current[self.type])

    def __iter__(self) -> Iterator[T]:
        return filter(None, map(self.get, list(self.database.current[self.type])))

    @property
    def latest(self) -> T | None:
        ids = list(self.database.current[self.type])
        return next(filter(None, map(self.get, reversed(ids))), None)

    def get(self, id: str) -> T | None:
        """One that cannot be used is set aside, under the type `damaged`."""
        row = self.database.current[self.type].get(id)
        try:
            return self.decode(row.body) if row else None
        except ValueError:
            assert row
            with self.database.transaction():
                self.database.archive("damaged", new_id(), encoded({self.type: row.body}))
                self.remove(id)
            self.database.folder.tell("set_aside")
            return None

    def time_of(self, id: str) -> int:
        return self.database.current[self.type][id].time

    def put(self, thing: T, time: int | None = None) -> None:
        self.database.put(self.type, thing.id, self.encode(thing), time)

    def replace(self, id: str, thing: T) -> None:
        """Stores it in the place of another, or of itself."""
        with self.database.transaction():
            self.remove(id)
            self.put(thing)

    def add(self, thing: T) -> bool:
        """Whether it is new. If not, the first one stands."""
        if new := thing.id not in self:
            self.put(thing)
        return new

    def remove(self, id: str) -> None:
        self.database.delete(self.type, id)

    def encode(self, thing: T) -> str:
        return encoded(thing)

    def decode(self, body: str) -> T:
        """Raises ValueError."""
        return msgspec.json.decode(body, type=self._kind)
