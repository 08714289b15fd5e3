"""Everything that the game keeps. Each subject's code loads when first needed, to start quickly."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage import disk
from game.storage.database import Database
from game.storage.folder import Folder
from game.storage.schema import Newer
from game.storage.settings_file import SettingsFile

if TYPE_CHECKING:
    from game.storage.arcade import ArcadeStore
    from game.storage.draws import Rounds
    from game.storage.drill import DrillScores
    from game.storage.groups import PastDraws, StoredGroups
    from game.storage.lesson import LessonBookmark
    from game.storage.matches import Matches
    from game.storage.prizes import Prizes
    from game.storage.results import Results
    from game.storage.streaks import Streaks
    from game.storage.ticket import Tickets
    from game.storage.tournaments import Tournaments

CRASH_LOG = "crash.log"
_CRASH_LOG_CHARS = 64_000


class Store:
    def __init__(self, folder: Folder, exports: Path | None = None, *, blank: bool = False) -> None:
        """`exports` is where records go when the player saves one; by default, in the folder."""
        self.folder = folder
        self.exports = exports or folder.path / "records"
        self.settings = SettingsFile(folder)
        self.database = Database(folder, blank=blank)

    @property
    def not_saving(self) -> bool:
        return self.folder.failing or isinstance(self.database.problem, Newer)

    def loses_play_by_quitting(self) -> bool:
        """The disk is given one more try first."""
        if self.folder.failing:
            self.folder.flush()
        return self.not_saving and not self.database.all_written

    def has(self, type: str) -> bool:
        """For the menu, which cannot wait for a subject's code to load."""
        return bool(self.database.current[type])

    @cached_property
    def matches(self) -> "Matches":
        from game.storage.matches import Matches

        return Matches(self.database)

    @cached_property
    def tournaments(self) -> "Tournaments":
        from game.storage.tournaments import Tournaments

        return Tournaments(self.database)

    @cached_property
    def arcade(self) -> "ArcadeStore":
        from game.storage.arcade import ArcadeStore

        return ArcadeStore(self.database)

    @cached_property
    def drill_scores(self) -> "DrillScores":
        from game.storage.drill import DrillScores

        return DrillScores(self.database)

    @cached_property
    def lesson(self) -> "LessonBookmark":
        from game.storage.lesson import LessonBookmark

        return LessonBookmark(self.database)

    @cached_property
    def results(self) -> "Results":
        from game.storage.results import Results

        return Results(self.database)

    @cached_property
    def prizes(self) -> "Prizes":
        from game.storage.prizes import Prizes

        return Prizes(self.database)

    @cached_property
    def rounds(self) -> "Rounds":
        from game.storage.draws import Rounds

        return Rounds(self.database)

    @cached_property
    def streaks(self) -> "Streaks":
        from game.storage.streaks import Streaks

        return Streaks(self.database)

    @cached_property
    def groups(self) -> "StoredGroups":
        from game.storage.groups import StoredGroups

        return StoredGroups(self.database)

    @cached_property
    def past_draws(self) -> "PastDraws":
        from game.storage.groups import PastDraws

        return PastDraws(self.database)

    @cached_property
    def tickets(self) -> "Tickets":
        from game.storage.ticket import Tickets

        return Tickets(self.database)

    def log_crash(self, report: str) -> None:
        """Adds to the crash log, dropping its oldest text past a bound. Raises OSError."""
        path = self.folder.path / CRASH_LOG
        earlier = path.read_text("utf-8", "replace") if path.is_file() else ""
        disk.replace(path, (earlier + report)[-_CRASH_LOG_CHARS:])

    def close(self) -> None:
        self.database.close()
        self.folder.close()
