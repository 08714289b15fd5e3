"""The counting drill's best score."""

from msgspec import Struct

from game.storage.collection import Collection, Count, Id
from game.storage.database import Database

_ID = "counting"


class DrillScore(Struct, frozen=True):
    id: Id
    score: Count


class DrillScores(Collection[DrillScore]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "drill", DrillScore)

    @property
    def best(self) -> int:
        return kept.score if (kept := self.get(_ID)) else 0

    def offer(self, score: int) -> None:
        if score > self.best:
            self.put(DrillScore(_ID, score))
