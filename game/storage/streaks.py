"""The draw table's best streaks, a few for each kind of deck."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from game.logic.draw.cards import PACKS, DeckKind
from game.logic.draw.names import as_initials
from game.logic.draw.round import ENDLESS_DRAWS
from game.storage.draw_save import kind_from
from game.storage.folder import Folder, is_time
from game.storage.kinds import Fields, FileKind
from game.storage.shared_file import open_shared

STREAKS = FileKind("streaks")
PLACES = 5


class Streak(NamedTuple):
    id: str  # The same streak banked again, after a crash, has the same id.
    kind: DeckKind
    length: int
    time: int
    initials: str = ""

    @property
    def table(self) -> tuple[int, bool, bool, str]:
        """Which suits are left makes no difference to the odds; how many does."""
        return len(self.kind.suits), self.kind.jokers, self.kind.replacement, self.kind.pack


class Streaks:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        (stored, _), damaged = open_shared(folder, STREAKS, _sorted_out)
        self.best = _leaders(stored)
        if damaged:
            self._write()

    def record(self, pack: str) -> Streak | None:
        return next((streak for streak in self.best if streak.kind.pack == pack), None)

    def add(self, streak: Streak) -> None:
        """Adding a streak again, with initials, signs it."""
        self.best = _leaders([*self.best, streak])
        self._write()

    def _write(self) -> None:
        self._folder.later(STREAKS.file, lambda: self._folder.update(STREAKS, self._merged))

    def _merged(self, fields: Fields) -> tuple[Fields, bool]:
        (stored, of_later_packs), sound = _sorted_out(fields)
        entries = [
            {"id": each.id, "length": each.length, "time": each.time, "initials": each.initials}
            | each.kind._asdict()
            for each in _leaders([*stored, *self.best])
        ]
        return {"streaks": entries + of_later_packs}, sound


def _sorted_out(fields: Fields) -> tuple[tuple[list[Streak], list[Any]], bool]:
    """The streaks and the entries of packs that this release lacks, and whether that is all."""
    entries = fields.get("streaks")
    if not isinstance(entries, list):
        return ([], []), not fields
    streaks = [streak for entry in entries if (streak := _streak(entry))]
    later = [entry for entry in entries if _of_later_pack(entry)]
    return (streaks, later), len(streaks) + len(later) == len(entries)


def _of_later_pack(entry: Any) -> bool:
    pack = entry.get("pack") if isinstance(entry, dict) else None
    return isinstance(pack, str) and pack.strip().lower() not in PACKS


def _streak(entry: Any) -> Streak | None:
    match entry:
        case {"id": str(name), "length": length, "time": time} if is_time(time):
            if type(length) is int and 0 < length < ENDLESS_DRAWS:
                initials = as_initials(str(entry.get("initials") or ""))
                with suppress(ValueError):
                    return Streak(name, kind_from(entry), length, time, initials)
    return None


def _leaders(streaks: Iterable[Streak]) -> list[Streak]:
    """Longest first; of equals, the one that got there first; of copies, the one that is signed."""
    kept: dict[str, Streak] = {}
    for streak in sorted(streaks, key=lambda each: (-each.length, each.time, not each.initials)):
        if sum(other.table == streak.table for other in kept.values()) < PLACES:
            kept.setdefault(streak.id, streak)
    return list(kept.values())
