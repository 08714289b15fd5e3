"""Opens a data folder, taking in any files that an earlier release left there."""

import os
from contextlib import suppress
from pathlib import Path

from game.storage.folder import Folder
from game.storage.store import Store

# How the names of those files and folders begin. The importer is too slow to load at every start.
_FORMAT_1 = (
    *("guinote-", "circuit-", "draw-", "results.jsonl", "streaks.json", "people.json"),
    *("friends.json", "partidas", "challenges", "prizes"),
)


def data_folder(given: Path | None) -> Path:
    if given is None:
        import platformdirs

        return platformdirs.user_data_path("Tapete", appauthor=False, roaming=True)
    return Path(os.path.expanduser(given)).absolute()


def open_store(folder: Folder, exports: Path | None = None) -> Store:
    store = Store(folder, exports)
    if not store.database.problem and _may_have_old_files(folder.path):
        from game.storage.format_1.importer import take_in

        take_in(store)
    return store


def _may_have_old_files(path: Path) -> bool:
    with suppress(OSError):
        return any(name.startswith(_FORMAT_1) for name in os.listdir(path))
    return False
