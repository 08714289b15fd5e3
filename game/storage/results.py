"""Every partida finished: a line in the log for the statistics, and a file each for review."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from game.logic.guinote.deal import Deal
from game.storage import disk
from game.storage.folder import Folder, id_in
from game.storage.guinote_format import MATCH
from game.storage.guinote_save import SavedMatch, from_document, to_fields
from game.storage.kinds import Document, keeping_later_fields
from game.storage.result import Cleared, Entry, result_of
from game.storage.results_log import MOST_BYTES, ResultsLog
from game.storage.settings import Settings
from game.storage.slot import Slot


class Results:
    """Adding never reads the log, so its length costs nothing until the history is opened."""

    def __init__(self, folder: Folder, slots: Iterable[Slot]) -> None:
        self._folder = folder
        self._slots = slots
        self.log = ResultsLog(folder)
        # What is not on the disk yet, or cannot be put there, still counts in this run.
        self._unwritten: dict[str, tuple[Entry, SavedMatch | None]] = {}

    def count(self, match: SavedMatch) -> None:
        """Safe to repeat: a partida's file is written last, and readers take each id once."""
        name = _partida_file(match.id)
        if match.id not in self._unwritten and not os.path.exists(self._folder.path / name):
            self._add(result_of(match), match)

    def clear_counts(self, marker_id: str) -> None:
        self._add(Cleared(marker_id), None)

    def entries(self, newest_bytes: int = MOST_BYTES) -> Iterator[Entry]:
        """Oldest first, and one at a time: a lifetime's do not fit in a small memory."""
        unwritten = [entry for entry, _ in list(self._unwritten.values())]
        seen: set[str] = set()
        for entry in chain(self.log.entries(newest_bytes), unwritten):
            if entry.id not in seen:
                seen.add(entry.id)
                yield entry

    def read(self) -> list[Entry]:
        return list(self.entries())

    def file_of(self, partida: str) -> Document | None:
        name = _partida_file(partida)
        try:
            return self._folder.read(name, MATCH)
        except OSError:
            return None

    def deals_of(self, partida: str) -> tuple[Deal, ...]:
        """As much of a past partida as can be replayed."""
        _, match = self._unwritten.get(partida, (None, None))
        if match:
            return match.deals
        name, document = _partida_file(partida), self.file_of(partida)
        if document is None:
            return ()
        if document.newer:
            self._folder.tell("newer", name)
            return ()
        match, whole = from_document(document, Settings())
        if not whole:
            self._folder.repair(name)
            self._folder.later(name, partial(self._keep, match._replace(id=partida), document))
        return match.deals

    def _keep(self, match: SavedMatch, earlier: Document | None) -> None:
        name = _partida_file(match.id)
        with self._folder.exclusive():
            if match.deals:
                self._folder.write(name, keeping_later_fields(to_fields(match), earlier), MATCH)
            else:
                disk.remove(self._folder.path / name)

    def _add(self, entry: Entry, match: SavedMatch | None) -> None:
        saves = (slot.document for slot in self._slots if slot.document)
        save = next((each for each in saves if id_in(each.fields) == entry.id), None)
        logged = False

        def write() -> None:
            nonlocal logged
            logged = logged or self.log.append(entry)
            if logged:
                if match:
                    self._keep(match, save)
                del self._unwritten[entry.id]

        self._unwritten[entry.id] = entry, match
        self._folder.later(entry.id, write)


def _partida_file(partida: str) -> str:
    return f"partidas/guinote-{partida}.json"
