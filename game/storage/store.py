"""Everything that the game keeps. Each part is opened when first needed, to keep start-up short."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage import disk
from game.storage.draw_format import ROUND
from game.storage.folder import Folder
from game.storage.guinote_format import MATCH
from game.storage.kinds import FileKind
from game.storage.settings_file import SettingsFile
from game.storage.slot import Slot

if TYPE_CHECKING:
    from game.storage.prizes import Prizes
    from game.storage.results import Results
    from game.storage.streaks import Streaks

CRASH_LOG = "crash.log"
_CRASH_LOG_CHARS = 64_000


class Store:
    def __init__(self, folder: Folder, exports: Path | None = None) -> None:
        """`exports` is where records go when the player saves one; by default, in the folder."""
        self.folder = folder
        self.exports = exports or folder.path / "records"
        self.settings = SettingsFile(folder)
        self._slots: dict[str, Slot] = {}
        self.guinote = self.slot(MATCH)
        self.draw = self.slot(ROUND)

    def slot(self, kind: FileKind) -> Slot:
        """This copy's save of a kind, claimed when first asked for."""
        if kind.name not in self._slots:
            self._slots[kind.name] = Slot(self.folder, kind)
        return self._slots[kind.name]

    @cached_property
    def results(self) -> "Results":
        from game.storage.results import Results

        return Results(self.folder, self._slots.values())

    @cached_property
    def streaks(self) -> "Streaks":
        from game.storage.streaks import Streaks

        return Streaks(self.folder)

    @cached_property
    def prizes(self) -> "Prizes":
        from game.storage.prizes import Prizes

        return Prizes(self.folder)

    def log_crash(self, report: str) -> None:
        """Adds to the crash log, dropping its oldest text past a bound. Raises OSError."""
        path = self.folder.path / CRASH_LOG
        earlier = path.read_text("utf-8", "replace") if path.is_file() else ""
        disk.replace(path, (earlier + report)[-_CRASH_LOG_CHARS:])

    def close(self) -> None:
        self.folder.flush()
        for slot in self._slots.values():
            slot.release()
        if "prizes" in vars(self):
            self.prizes.close()
