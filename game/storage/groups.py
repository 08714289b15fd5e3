"""The groups of people that the draw table remembers."""

from dataclasses import replace

from game.logic.draw.group import Group
from game.storage.collection import Collection
from game.storage.database import Database
from game.storage.folder import new_id


class Groups(Collection[Group]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "group", Group)

    @property
    def last_names(self) -> tuple[str, ...]:
        return self.latest.names if self.latest else ()

    def keep_names(self, names: tuple[str, ...]) -> None:
        self.put(replace(self.latest or Group(new_id()), names=names))
