"""What the player has won, and how they have been playing. Each file opens when first needed."""

import time
import zlib
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.storage.folder import Folder, is_time
from game.storage.kinds import FileKind
from game.storage.ledger import Ledger

if TYPE_CHECKING:
    from game.storage.challenge_save import ChallengeFiles

RECENT = 900  # The partidas behind the rating, and the deals behind the graph.
_MOST = 10_000  # Of anything else: a challenge a day for 27 years.


class Mark(NamedTuple):
    """A tournament won, a feat done or a problem solved."""

    id: str
    time: int


class Day(NamedTuple):
    """A daily challenge that was finished, under its date."""

    id: str
    time: int
    lead: int  # The points by which the player did better than expert, over the five deals.


class Rated(NamedTuple):
    id: str
    time: int
    won: bool
    others: list[str]  # How the seats on the right, opposite and on the left played.


class Judged(NamedTuple):
    id: str
    time: int
    cost: float  # The winning chance given away in the deal.


class Prizes:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    @property
    def won(self) -> set[str]:
        return {mark.id for mark in self.tournaments}

    @cached_property
    def tournaments(self) -> Ledger[Mark]:
        return Ledger(self._folder, FileKind("prizes/tournaments"), _mark, _MOST)

    @cached_property
    def feats(self) -> Ledger[Mark]:
        return Ledger(self._folder, FileKind("prizes/feats"), _mark, _MOST)

    @cached_property
    def problems(self) -> Ledger[Mark]:
        return Ledger(self._folder, FileKind("prizes/problems"), _mark, _MOST)

    @cached_property
    def shown(self) -> Ledger[Mark]:
        """Solutions seen. Each id is a problem's, a space and the date."""
        return Ledger(self._folder, FileKind("prizes/shown"), _mark, _MOST)

    @cached_property
    def days(self) -> Ledger[Day]:
        return Ledger(self._folder, FileKind("prizes/days"), _day, _MOST)

    @cached_property
    def rated(self) -> Ledger[Rated]:
        return Ledger(self._folder, FileKind("prizes/rated"), _rated, RECENT)

    @cached_property
    def judged(self) -> Ledger[Judged]:
        return Ledger(self._folder, FileKind("prizes/judged"), _judged, RECENT)

    @cached_property
    def challenges(self) -> "ChallengeFiles":
        from game.storage.challenge_save import ChallengeFiles

        return ChallengeFiles(self._folder)

    def close(self) -> None:
        if "challenges" in vars(self):
            self.challenges.release()


def now() -> int:
    """A clock that is far out must not make an entry look damaged."""
    seconds = int(time.time())
    return seconds if is_time(seconds) else 0


def id_of_deck(cards: Iterable[object]) -> str:
    """A deal has no id of its own, but no two have one deck."""
    return zlib.crc32(" ".join(map(str, cards)).encode()).to_bytes(4).hex()


def _mark(entry: object) -> Mark | None:
    match entry:
        case {"id": str(name), "time": seconds} if is_time(seconds):
            return Mark(name.strip().lower(), seconds)
    return None


def _day(entry: object) -> Day | None:
    match entry, _mark(entry):
        case {"lead": int(lead)}, Mark() as mark if abs(lead) < 10_000:
            return Day(*mark, lead)
    return None


def _rated(entry: object) -> Rated | None:
    match entry, _mark(entry):
        case {"won": bool(won), "others": [str(), str(), str()] as others}, Mark() as mark:
            return Rated(*mark, won, [bot.strip().lower() for bot in others])
    return None


def _judged(entry: object) -> Judged | None:
    match entry, _mark(entry):
        case {"cost": int(cost) | float(cost)}, Mark() as mark if abs(cost) <= 10:
            return Judged(*mark, cost)
    return None
