"""The file that keeps the player's settings."""

from collections.abc import Callable
from typing import Any

from game.storage.folder import Fault, Folder
from game.storage.kinds import Fields, FileKind
from game.storage.settings import Settings, checked

SETTINGS = FileKind("settings")
FILE = SETTINGS.file


def _misspelt(name: str, fields: Fields) -> bool:
    """A slip stands in for a setting that is missing, and seldom touches its first letter."""
    from difflib import get_close_matches  # Here, as a file of known settings never needs it.

    missing = [each for each in Settings._fields if each not in fields and each[0] == name[:1]]
    return bool(get_close_matches(name[:40], missing, cutoff=0.85))


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unsaved: Fields = {}
        self._listeners: list[Callable[[], None]] = []
        try:
            fields, damaged, self._newer = self._read()
        except OSError:
            fields, damaged, self._newer = {}, False, False
        self._known = fields  # For a file that is lost or spoiled while the game runs.
        self.values = Settings(**{name: fields[name] for name in Settings._fields & fields.keys()})
        if self._newer:
            folder.tell("newer", FILE)
        elif damaged:
            folder.tell("damaged", FILE)
            folder.later(FILE, self._merge)

    def on_change(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def override(self, **changes: Any) -> None:
        """Changes settings for this run only, as a command-line flag does."""
        self.values = self.values._replace(**{k: checked(k, v) for k, v in changes.items()})
        for listener in self._listeners:
            listener()

    def change(self, **changes: Any) -> None:
        self.override(**changes)
        if not self._newer:
            self._unsaved = self._unsaved | {name: getattr(self.values, name) for name in changes}
            self._folder.later(FILE, self._merge)

    def _read(self) -> tuple[Fields, bool, bool]:
        """The good fields, whether any was bad, and whether a newer version wrote them."""
        document = self._folder.read(FILE, SETTINGS)
        if document is None:
            return {}, False, False
        if document.newer:
            return {}, False, True
        fields, damaged = {}, document.damaged
        for name, value in document.fields.items():
            try:
                if name in Settings._fields:
                    fields[name] = checked(name, value)
                elif _misspelt(name, document.fields):
                    damaged = True
                    self._folder.faults.setdefault(FILE, Fault("misspelt", {"field": name[:40]}))
                elif not document.damaged:
                    fields[name] = value  # A later release's setting.
            except ValueError:
                damaged = True
                self._folder.faults.setdefault(FILE, Fault("bad_value", {"field": name}))
        return fields, damaged, False

    def _merge(self) -> None:
        """Writes only what was changed here, so as not to undo what another copy changed."""
        changes = self._unsaved
        with self._folder.exclusive():
            fields, damaged, newer = self._read()
            if newer:
                self._folder.tell("newer", FILE)
                return
            if damaged:
                self._folder.set_aside(FILE)
            self._known = Settings()._asdict() | self._known | fields | changes
            if damaged or self._known != fields:  # A dragged slider asks many times over.
                self._folder.write(FILE, self._known, SETTINGS)
        if self._unsaved is changes:
            self._unsaved = {}
