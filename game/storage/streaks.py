"""The draw table's best streaks, a few for each kind of deck."""

from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from game.logic.draw.cards import DeckKind
from game.logic.draw.names import as_initials
from game.logic.draw.round import ENDLESS_DRAWS
from game.storage.collection import Collection, Id, Time, encoded
from game.storage.database import Database
from game.storage.draws import DeckFields

PLACES = 5


class Streak(NamedTuple):
    id: str
    kind: DeckKind
    length: int
    time: int
    initials: str = ""

    @property
    def table(self) -> tuple[int, bool, bool, str]:
        """Which suits are left makes no difference to the odds; how many does."""
        return len(self.kind.suits), self.kind.jokers, self.kind.replacement, self.kind.pack


class StreakFields(DeckFields, kw_only=True):
    id: Id
    length: Annotated[int, Meta(gt=0, lt=ENDLESS_DRAWS)]
    time: Time
    initials: str = ""


class Streaks(Collection[Streak]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "streak", Streak)

    @property
    def best(self) -> list[Streak]:
        """Longest first, and of equals the one that got there first."""
        return sorted(self, key=lambda each: (-each.length, each.time))

    def record(self, pack: str) -> Streak | None:
        return next((streak for streak in self.best if streak.kind.pack == pack), None)

    def put(self, thing: Streak, time: int | None = None) -> None:
        """Putting a streak again, with initials, signs it."""
        with self.database.transaction():
            super().put(thing, time)
            for beaten in [each for each in self.best if each.table == thing.table][PLACES:]:
                self.remove(beaten.id)

    def encode(self, thing: Streak) -> str:
        id, kind, length, time, initials = thing
        return encoded(
            StreakFields(id=id, length=length, time=time, initials=initials, **kind._asdict())
        )

    def decode(self, body: str) -> Streak:
        found = msgspec.json.decode(body, type=StreakFields)
        return Streak(found.id, found.kind, found.length, found.time, as_initials(found.initials))
