"""Reading the old files, as the game wrote them or an editor left them, and putting them away."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.records.lenient_json import EDITED_FILE, as_text, parse
from game.storage import disk
from game.storage.folder import Folder, is_time

T = TypeVar("T")

KEPT_IN = "old-files"
_MOST_BYTES = 4_000_000
_MOST_LOG_BYTES = 1_000_000_000
_MOST_NAMED = 6
_PEOPLES_TEXT = ("name", "names", "people", "players", "initials", "base", "token", "owner")


class LeftAlone(Exception):
    """The file may well be sound, but it cannot be opened or is a later release's."""


class OldFiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._read: list[Path] = []
        self._damaged: list[str] = []

    def matching(self, pattern: str) -> list[Path]:
        """The last written last."""
        return sorted(self._folder.path.glob(pattern), key=lambda path: (written_at(path), path))

    def numbered(self, name: str) -> list[Path]:
        """Not "guinote-1 (copy).json", which is somebody's backup."""
        return [p for p in self.matching(f"{name}-*.json") if p.stem.partition("-")[2].isdigit()]

    @contextmanager
    def unless_damaged(self, path: Path) -> Iterator[None]:
        """What goes wrong inside is put down to that file, and costs nothing else."""
        try:
            yield
        except LeftAlone:
            pass
        except (ValueError, RecursionError):
            if (name := path.relative_to(self._folder.path).as_posix()) not in self._damaged:
                self._damaged.append(name)

    def fields(self, path: Path) -> dict[str, Any]:
        fields = fields_in(self._text(path, _MOST_BYTES))
        self._refuse_newer(path, fields)
        return fields

    def lines(self, path: Path) -> list[str]:
        lines = [line for line in self._text(path, _MOST_LOG_BYTES).split("\n") if line.strip()]
        with suppress(ValueError, IndexError):
            self._refuse_newer(path, fields_in(lines[0]))
        return lines or [""]  # An empty log is a damaged one.

    @property
    def any_read(self) -> bool:
        return bool(self._read)

    def tell_of_damage(self) -> None:
        if self._damaged:
            names = self._damaged[:_MOST_NAMED] + ["…"] * (len(self._damaged) > _MOST_NAMED)
            self._folder.tell("old_damaged", file=", ".join(names), kept_in=KEPT_IN)

    def put_away(self) -> None:
        """What cannot be moved is found again at the next start, and brings nothing twice."""
        home = self._folder.path
        free = (home / (KEPT_IN if number == 1 else f"{KEPT_IN}-{number}") for number in count(1))
        names = [path.relative_to(home) for path in self._read]
        kept = next(each for each in free if not any((each / name).exists() for name in names))
        # The log last: without it, a file left in partidas/ would be taken for a lost result.
        for name in reversed(names):
            with suppress(OSError):
                (kept / name).parent.mkdir(parents=True, exist_ok=True)
                (home / name).rename(kept / name)
        for emptied in ("partidas", "challenges", "prizes"):
            with suppress(OSError):
                (home / emptied).rmdir()

    def _text(self, path: Path, limit: int) -> str:
        try:
            data = disk.read_start(path, limit) if path.is_file() else b""
        except OSError:
            self._folder.tell("unreadable", file=path.name)
            raise LeftAlone from None
        self._read.append(path)
        return str(as_text(data, EDITED_FILE)).replace("\r", "\n")

    def _refuse_newer(self, path: Path, fields: dict[str, Any]) -> None:
        if type(version := fields.get("format")) is int and version > 1:
            self._read.remove(path)
            self._folder.tell("newer", file=path.name)
            raise LeftAlone


def written_at(path: Path) -> int:
    with suppress(OSError):
        if is_time(seconds := int(path.stat().st_mtime)):
            return seconds
    return 0


def fields_in(text: str) -> dict[str, Any]:
    return converted(_plain(parse(text)), dict[str, Any])


def converted(value: object, kind: type[T]) -> T:
    """Raises ValueError. A number in quotes will do."""
    return msgspec.convert(value, kind, strict=False)


def _plain(value: Any) -> Any:
    """Capitals and stray spaces meant nothing in these files, but in people's own text."""
    if isinstance(value, dict):
        return {k: each if k in _PEOPLES_TEXT else _plain(each) for k, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return value.strip().lower() if isinstance(value, str) else value
