"""The groups of people that the draw table remembers, and their last draws."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.logic.draw.group import Group
from game.logic.draw.lots import Lots
from game.storage.collection import Collection, Id, Time, encoded
from game.storage.database import Database
from game.storage.draws import LotsFields, lots_fields, lots_from

DRAWS_KEPT = 12


class PastDraw(NamedTuple):
    id: str
    group: str
    time: int
    lots: Lots


class PastDrawFields(Struct):
    id: Id
    group: Id
    time: Time
    lots: LotsFields


class Removal(NamedTuple):
    """A group as it was before it, or a `person` of it, was removed."""

    group: Group
    person: str = ""
    draws: Sequence[PastDraw] = ()


class StoredGroups(Collection[Group]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "group", Group)
        self.removals: list[Removal] = []  # Only in memory: what is removed leaves the database.


class PastDraws(Collection[PastDraw]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "draw", PastDraw)

    def of(self, group_id: str) -> list[PastDraw]:
        """The latest first."""
        return [draw for id in self._ids_of(group_id) if (draw := self.get(id))]

    def any_of(self, group_id: str) -> bool:
        return bool(self._ids_of(group_id))

    def put(self, thing: PastDraw, time: int | None = None) -> None:
        with self.database.transaction():
            super().put(thing, time)
            for id in self._ids_of(thing.group)[DRAWS_KEPT:]:
                self.remove(id)

    def encode(self, thing: PastDraw) -> str:
        return encoded(PastDrawFields(thing.id, thing.group, thing.time, lots_fields(thing.lots)))

    def decode(self, body: str) -> PastDraw:
        found = msgspec.json.decode(body, type=PastDrawFields)
        lots = lots_from(found.lots)
        if not lots.finished:
            raise ValueError("the draw was not finished")
        return PastDraw(found.id, found.group, found.time, lots)

    def _ids_of(self, group_id: str) -> list[str]:
        """A draw's id begins with its group's, so that other groups' need not be replayed."""
        ids = reversed(self.database.current[self.type])
        return [id for id in ids if id.startswith(f"{group_id}-")]
