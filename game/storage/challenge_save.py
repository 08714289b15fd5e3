"""Each challenge's one try, in a file of its own, so that starting another loses nothing."""

from contextlib import suppress
from functools import cached_property
from typing import BinaryIO, NamedTuple

from game.logic.guinote.deal import Deal
from game.logic.guinote.record import to_record
from game.logic.prizes.challenge import Challenge, CodeError, challenge_in, deals_of
from game.storage.folder import Folder
from game.storage.guinote_save import good_part
from game.storage.kinds import Fields, FileKind
from game.storage.locks import try_lock

_FOLDER = "challenges"


class Try(NamedTuple):
    deals: tuple[Deal, ...] = ()  # The player's. All but the last are finished.
    experts: tuple[Deal, ...] = ()  # Kept, as a later release's expert may play otherwise.

    @property
    def progress(self) -> int:
        return sum(len(deal.board.moves) for deal in (*self.deals, *self.experts))


class ChallengeFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._latest: dict[Challenge, Try] = {}  # In case the disk is behind, or failing.
        self._lock: BinaryIO | None = None

    def claim(self) -> bool:
        """One copy of the game at a time plays challenges, or a try could be made twice."""
        if self._lock is None and not self._folder.frozen:
            with suppress(OSError):  # Where nothing can be locked, nothing can be saved either.
                self._lock = try_lock(self._folder.path / "locks" / _FOLDER)
                return self._lock is not None
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    @property
    def begun(self) -> list[Challenge]:
        """The last to be played first."""
        return list(dict.fromkeys([*reversed(self._latest), *self._stored]))

    @cached_property
    def _stored(self) -> list[Challenge]:
        times = {}
        with suppress(OSError):
            for path in (self._folder.path / _FOLDER).glob("challenge-*.json"):
                with suppress(CodeError):
                    times[challenge_in(path.stem)] = path.stat().st_mtime
        return sorted(times, key=times.__getitem__, reverse=True)

    def read(self, challenge: Challenge) -> Try:
        """As much as is good. Raises OSError if the file is there but cannot be used."""
        kind = _kind(challenge)
        document = self._folder.read(kind.file, kind)
        latest = self._latest.get(challenge, Try())
        if document is None:
            return latest
        if document.newer:
            self._folder.tell("newer", kind.file)
            raise OSError(f"{kind.file} is a later release's")
        stored, whole = _try_in(document.fields, challenge)
        best = max(latest, stored, key=lambda each: each.progress)
        if document.damaged or not whole:
            self._folder.repair(kind.file)
            self.save(challenge, best)
        return best

    def save(self, challenge: Challenge, attempt: Try) -> None:
        self._latest[challenge] = attempt
        kind = _kind(challenge)
        fields = {name: list(map(to_record, deals)) for name, deals in attempt._asdict().items()}
        self._folder.later(kind.file, lambda: self._folder.update(kind, lambda _: (fields, True)))


def _kind(challenge: Challenge) -> FileKind:
    return FileKind(f"{_FOLDER}/challenge-{challenge.code}")


def _try_in(fields: Fields, challenge: Challenge) -> tuple[Try, bool]:
    starts = deals_of(challenge)
    deals, ours_whole = _good_deals(fields.get("deals"), starts)
    finished = sum(deal.board.over for deal in deals)
    experts, theirs_whole = _good_deals(fields.get("experts"), starts[:finished])
    complete = tuple(deal for deal in experts if deal.board.over)
    return Try(deals, complete), ours_whole and theirs_whole and complete == experts


def _good_deals(records: object, starts: tuple[Deal, ...]) -> tuple[tuple[Deal, ...], bool]:
    """The deals up to the first thing that is wrong, and whether nothing is.

    The cards come from the code, so a damaged deck costs no move.
    """
    if not isinstance(records, list):
        return (), False
    deals: list[Deal] = []
    sound = len(records) <= len(starts)
    for record, start in zip(records, starts, strict=False):
        moves = record.get("moves") if isinstance(record, dict) else None
        deal, _ = good_part(to_record(start) | {"moves": moves})
        deals.append(deal or start)
        sound = sound and good_part(record) == (deal, True)
        if not deals[-1].board.over:
            break
    return tuple(deals), sound and len(deals) == len(records)
