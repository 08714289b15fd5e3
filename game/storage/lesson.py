"""How far the guided partida has got, while it is unfinished."""

from msgspec import Struct

from game.storage.collection import Collection, Count
from game.storage.database import Database

_ID = "guided"


class Bookmark(Struct, frozen=True):
    moves: Count

    @property
    def id(self) -> str:
        return _ID


class LessonBookmark(Collection[Bookmark]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "lesson", Bookmark)

    @property
    def moves(self) -> int:
        bookmark = self.latest
        return bookmark.moves if bookmark else 0

    def keep(self, moves: int) -> None:
        self.put(Bookmark(moves))

    def forget(self) -> None:
        self.remove(_ID)
