"""`tapete export`: all that the game has stored, one JSON object a line."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from game.basics.worker import Worker
from game.storage.folder import Folder
from game.storage.opening import data_folder, open_store
from game.storage.schema import Damaged
from game.storage.store import Store

_ROWS = """
    SELECT type, id, time, body, NULL, 0, rowid FROM current
    UNION ALL
    SELECT type, archive.id, archive.time, body, counted, 1, ifnull(number, archive.rowid)
    FROM archive LEFT JOIN results ON type = 'result' AND results.id = archive.id
    ORDER BY 6, 1, 7
"""
_TROUBLE = {
    "damaged_settings": "settings.json is damaged",
    "newer": "a file needs a newer version of Tapete",
    "unreadable": "a file cannot be opened",
}


def describe(parser: ArgumentParser) -> None:
    parser.description = "Prints all that the game has stored, one JSON object a line."
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="the game's data folder")


def run(options: Namespace) -> int:
    path = data_folder(options.data_dir)
    if options.data_dir and not os.path.isdir(path):
        raise OSError(f"{path} is not a folder")
    with closing(open_store(Folder(path, Worker(inline=True), frozen=True))) as store:
        if isinstance(problem := store.database.problem, Damaged):
            raise OSError(f"{problem}. Open the game, which restores its last backup")
        if problem:
            raise problem
        for fields in stored_things(store):
            print(json.dumps(fields))
        for kind, details in store.folder.notices:
            cause = ", ".join(f"{name}: {value}" for name, value in details.items())
            print(
                f"tapete: {_TROUBLE.get(kind, 'something is damaged')} ({cause})", file=sys.stderr
            )
        return 1 if store.folder.notices else 0


def stored_things(store: Store) -> Iterator[dict[str, Any]]:
    yield {"type": "settings", **store.settings.values._asdict()}
    with store.database.snapshot() as connection:
        for type, id, time, body, counted, *_ in connection.execute(_ROWS):
            fields = {"type": type, "id": id, "time": time}
            try:
                fields |= json.loads(body)
            except (ValueError, TypeError):
                store.folder.tell("damaged", file=f"the {type} {id}")
                fields |= {"type": "damaged", type: str(body)}
            yield fields if counted is None else fields | {"counted": bool(counted)}
