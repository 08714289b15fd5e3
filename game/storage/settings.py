"""The player's settings: their ranges, and the file that keeps them."""

import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from game.logic.bots.levels import Level
from game.logic.draw.cards import SUITS
from game.options import LANGUAGES
from game.storage.folder import Fault, Fields, Folder

FILE = "settings.json"
COLOURS = ("green", "blue", "red")
NAME_LENGTH = 24


class Settings(NamedTuple):
    language: str = ""  # Empty follows the system.
    our_name: str = ""
    use_our_name: bool = False
    their_name: str = ""
    use_their_name: bool = False
    speed: int = 1
    trick_pause: int = 120
    process_speed: int = 100
    coto_length: int = 3
    level: str = Level.NORMAL.value
    partner_level: str = Level.EXPERT.value
    tute: bool = False
    one_cante: bool = False
    strict_seven: bool = False
    two_players: bool = False
    sort_hand: bool = True
    show_score: bool = True
    confirm_card: bool = False
    large: bool = False
    reduced_motion: bool = False
    cloth: str = "green"
    back: str = "red"
    volume: int = 70
    muted: bool = False
    fullscreen: bool = False
    window_width: int = 1280
    window_height: int = 720
    jokers: bool = False
    suits: str = SUITS
    replacement: bool = False
    ace_high: bool = True


RANGES = {
    "speed": (1, 2),
    "trick_pause": (1, 400),
    "process_speed": (60, 200),
    "coto_length": (2, 10),
    "volume": (0, 100),
    "window_width": (1, 16384),
    "window_height": (1, 16384),
}
CHOICES: dict[str, tuple[str, ...]] = {
    "language": ("", *LANGUAGES),
    "level": tuple(Level),
    "partner_level": tuple(Level),
    "cloth": COLOURS,
    "back": COLOURS,
}


def plain_name(text: str) -> str:
    """One short line of printable text, whatever was typed or pasted."""
    kept = (" " if char.isspace() else char for char in text[: 20 * NAME_LENGTH])
    return unicodedata.normalize("NFC", "".join(filter(str.isprintable, kept)))[:NAME_LENGTH]


def checked(name: str, value: object) -> Any:
    """A setting's value in its proper form. Raises ValueError if it has none."""
    word = str(value).strip().lower() if isinstance(value, str | int) else "?"
    if name in RANGES:
        low, high = RANGES[name]
        if low <= int(word) <= high:
            return int(word)
    elif name in CHOICES:
        if word in CHOICES[name]:
            return word
    elif name == "suits":
        if word and set(word) <= set(SUITS):
            return "".join(suit for suit in SUITS if suit in word)
    elif isinstance(Settings._field_defaults[name], bool):
        if word in ("true", "false"):
            return word == "true"
    elif isinstance(value, str):
        return plain_name(value.strip()).strip()
    raise ValueError(f"{name} cannot be {value!r}")


def _misspelt(name: str) -> bool:
    from difflib import get_close_matches  # Here, as a sound file never needs it.

    return bool(get_close_matches(name[:40], Settings._fields, cutoff=0.85))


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
        document = self._folder.read(FILE)
        if document is None:
            return {}, False, False
        if document.newer:
            return {}, False, True
        fields, damaged = {}, document.damaged
        for name, value in document.fields.items():
            try:
                if name in Settings._fields:
                    fields[name] = checked(name, value)
                elif name != "format" and _misspelt(name):
                    damaged = True
                    self._folder.faults.setdefault(FILE, Fault("misspelt", {"field": name[:40]}))
                elif not document.damaged:
                    fields[name] = value  # A later release's setting.
            except ValueError:
                damaged = True
                self._folder.faults.setdefault(FILE, Fault("bad_value", {"field": name}))
        fields.pop("format", None)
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
                self._folder.write(FILE, self._known)
        if self._unsaved is changes:
            self._unsaved = {}
