"""The draw table's best streaks, a few for each kind of deck."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from game.logic.draw.cards import DeckKind
from game.logic.draw.round import ENDLESS_DRAWS
from game.storage.draw_save import kind_from
from game.storage.folder import Document, Folder, is_time

FILE = "streaks.json"
PLACES = 5


class Streak(NamedTuple):
    id: str  # The same streak banked again, after a crash, has the same id.
    kind: DeckKind
    length: int
    time: int

    @property
    def table(self) -> tuple[int, bool, bool]:
        """Which suits are left makes no difference to the odds; how many does."""
        return len(self.kind.suits), self.kind.jokers, self.kind.replacement


class Streaks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        try:
            self.best, document = self._read()
        except OSError:
            self.best, document = [], Document({})
        if document.newer:
            folder.tell("newer", FILE)
        elif document.damaged:
            folder.tell("damaged", FILE)
            folder.later(FILE, self._merge)

    @property
    def record(self) -> int:
        return max((streak.length for streak in self.best), default=0)

    def add(self, streak: Streak) -> None:
        self.best = _leaders([*self.best, streak])
        self._folder.later(FILE, self._merge)

    def _read(self) -> tuple[list[Streak], Document]:
        document = self._folder.read(FILE) or Document({"streaks": []})
        entries = document.fields.get("streaks")
        if document.newer or not isinstance(entries, list):
            return [], document._replace(damaged=True)
        streaks = [streak for entry in entries if (streak := _streak(entry))]
        damaged = document.damaged or len(streaks) < len(entries)
        return _leaders(streaks), document._replace(damaged=damaged)

    def _merge(self) -> None:
        with self._folder.exclusive():
            stored, document = self._read()
            if document.newer:
                return
            if document.damaged:
                self._folder.set_aside(FILE)
            entries = [
                {"id": each.id, "length": each.length, "time": each.time, **each.kind._asdict()}
                for each in _leaders([*stored, *self.best])
            ]
            self._folder.write(FILE, {"streaks": entries})


def _streak(entry: Any) -> Streak | None:
    match entry:
        case {"id": str(name), "length": length, "time": time} if is_time(time):
            if type(length) is int and 0 < length < ENDLESS_DRAWS:
                with suppress(ValueError):
                    return Streak(name, kind_from(entry), length, time)
    return None


def _leaders(streaks: Iterable[Streak]) -> list[Streak]:
    """Longest first; of equals, the one that got there first."""
    kept: dict[str, Streak] = {}
    for streak in sorted(streaks, key=lambda streak: (-streak.length, streak.time)):
        if sum(other.table == streak.table for other in kept.values()) < PLACES:
            kept.setdefault(streak.id, streak)
    return list(kept.values())
