"""What the player has won, and how they have been playing."""

import zlib
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, structs

from game.storage.collection import Collection, Id, Time
from game.storage.database import Database

if TYPE_CHECKING:
    from game.storage.challenges import Challenges

_RECENT = 900  # Partidas.


class Mark(Struct, frozen=True):
    """A tournament won, a feat done or a problem solved."""

    id: Id
    time: Time
    announced: bool = True


class Day(Struct, frozen=True):
    """A daily challenge that was finished, under its date."""

    id: Id
    time: Time
    lead: Annotated[int, Meta(gt=-10_000, lt=10_000)]  # Over expert, in the five deals.


class Rated(Struct, frozen=True):
    """A partida that counts toward a run of wins (P17)."""

    id: Id
    time: Time
    won: bool
    others: Annotated[list[str], Meta(min_length=3, max_length=3)]  # Right, opposite and left.


class Marks(Collection[Mark]):
    @property
    def news(self) -> list[str]:
        """Those that the player has still to be told of, in this run or a later one."""
        return [mark.id for mark in self if not mark.announced]

    def announce(self, id: str) -> None:
        if mark := self.get(id):
            self.put(structs.replace(mark, announced=True))


class Prizes:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tournaments = Marks(database, "prize", Mark)
        self.feats = Marks(database, "feat", Mark)
        self.problems = Marks(database, "problem", Mark)
        # Solutions seen. Each id is a problem's, a space and the date.
        self.shown = Marks(database, "solution_shown", Mark)
        self.days = Collection(database, "day", Day)
        self.rated = Collection(database, "rated", Rated)

    @property
    def won(self) -> set[str]:
        return {mark.id for mark in self.tournaments}

    @cached_property
    def challenges(self) -> "Challenges":
        from game.storage.challenges import Challenges

        return Challenges(self.database)

    def forget_old_partidas(self) -> None:
        for id in list(self.database.current[self.rated.type])[:-_RECENT]:
            self.rated.remove(id)


def id_of_deck(cards: Iterable[object]) -> str:
    """A deal has no id of its own, but no two have one deck."""
    return zlib.crc32(" ".join(map(str, cards)).encode()).to_bytes(4).hex()
