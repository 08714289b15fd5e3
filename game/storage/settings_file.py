"""The file that keeps the player's settings, which people may edit."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.storage import backups, disk
from game.storage.folder import Folder
from game.storage.settings import Settings, checked

FILE = "settings.json"
_FORMAT = 1
_MOST_BYTES = 4_000_000
_NAMES = {"format", *Settings._fields}


class _Reading(NamedTuple):
    good: dict[str, Any]
    fault: dict[str, str] | None = None  # A `cause`, and what its text needs.
    newer: bool = False


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / FILE
        self._backup = folder.path / backups.FOLDER / FILE
        self._unsaved: dict[str, Any] = {}
        self._listeners: list[Callable[[], None]] = []
        self.values = Settings()
        try:
            reading = self._read()
        except OSError:
            folder.tell("unreadable", file=FILE)
        else:
            self.values = Settings(**reading.good)
            if reading.fault:
                folder.later(FILE, self._write)

    def on_change(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Returns what stops the listening."""
        self._listeners.append(listener)

        def stop() -> None:
            self._listeners = [each for each in self._listeners if each is not listener]

        return stop

    def override(self, **changes: Any) -> None:
        """Changes settings for this run only, as a command-line flag does."""
        self.values = self.values._replace(**{k: checked(k, v) for k, v in changes.items()})
        for listener in self._listeners:
            listener()

    def change(self, **changes: Any) -> None:
        self.override(**changes)
        self._unsaved = self._unsaved | {name: getattr(self.values, name) for name in changes}
        self._folder.later(FILE, self._write)

    def _read(self) -> _Reading:
        """What a damaged file has lost is as it was when the game last wrote it."""
        reading = _read(self._path)
        if reading.newer:
            self._folder.tell("newer", file=FILE)
        elif reading.fault:
            self._folder.tell("damaged_settings", **reading.fault)
            with suppress(OSError):
                return reading._replace(good=_read(self._backup).good | reading.good)
        return reading

    def _write(self) -> None:
        """Only what was changed here, so as not to undo an edit made meanwhile."""
        changes, stored = self._unsaved, self._read()
        fields = Settings()._asdict() | stored.good | changes
        # A dragged slider asks many times over.
        if not stored.newer and (stored.fault or fields != stored.good):
            lines = (f'  "{name}": {json.dumps(value)}' for name, value in fields.items())
            text = f'{{\n  "format": {_FORMAT},\n' + ",\n".join(lines) + "\n}\n"
            disk.replace(self._backup, text)
            if stored.fault:
                disk.set_aside(self._path)
            disk.replace(self._path, text)
        if self._unsaved is changes:
            self._unsaved = {}


def _read(path: Path) -> _Reading:
    """Raises OSError if the file is there and cannot be opened."""
    if not path.exists():
        return _Reading({})
    data = disk.read_start(path, _MOST_BYTES) if path.is_file() else b""
    with suppress(ValueError, RecursionError):
        fields = json.loads(data)
        reading = _checked(fields)
        plain = data.isascii() and data.count(b'":') == len(fields) and fields.keys() <= _NAMES
        if plain and not reading.fault:
            return reading
    # Imported here, as it takes 30 ms and only a file that somebody has edited needs it.
    from game.records.lenient_json import EDITED_FILE, TextError, as_text, parse

    try:
        return _checked(parse(str(as_text(data, EDITED_FILE))))
    except TextError as error:
        return _Reading({}, {"cause": error.cause} | {k: str(v) for k, v in error.details.items()})
    except ValueError:
        return _Reading({}, {"cause": "not_json", "line": "1"})


def _checked(fields: object) -> _Reading:
    if not isinstance(fields, dict):
        raise ValueError("not an object")
    version = fields.get("format", _FORMAT)
    if type(version) is int and version > _FORMAT:
        return _Reading({}, newer=True)
    good, fault = {}, None
    for name, value in fields.items():
        if name in Settings._fields:
            try:
                good[name] = checked(name, value)
            except ValueError:
                fault = fault or {"cause": "bad_value", "field": name}
        elif name != "format" and _misspelt(name, fields):
            fault = fault or {"cause": "misspelt", "field": name[:40]}
    return _Reading(good, fault)


def _misspelt(name: str, fields: dict[str, Any]) -> bool:
    """A slip stands in for a setting that is missing, and seldom touches its first letter."""
    from difflib import get_close_matches  # Here, as a file of known settings never needs it.

    missing = [each for each in Settings._fields if each not in fields and each[0] == name[:1]]
    return bool(get_close_matches(name[:40], missing, cutoff=0.85))
