"""The data folder: careful reading, atomic background writing, and what to tell the player."""

import json
import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple

from game.basics.worker import Job, Stop, Worker
from game.storage import disk
from game.storage.kinds import Document, Fields, FileKind, keeping_later_fields
from game.storage.locks import try_lock

_LOCK_PATIENCE = 3.0
_DISK_PATIENCE = 5.0
_MOST_BYTES = 4_000_000
_UNMIGRATED = FileKind("")


class Fault(NamedTuple):
    """Why a file is damaged, for the player who edited it."""

    cause: str
    details: Mapping[str, object]


class Notice(NamedTuple):
    kind: str  # "damaged", "unreadable", "newer", "other_copy" or "not_saving"
    file: str
    fault: Fault | None = None


def new_id() -> str:
    return os.urandom(8).hex()


def is_id(value: object) -> bool:
    """Ids become file names, so nothing but our own hexadecimal will do."""
    return isinstance(value, str) and len(value) == 16 and not value.strip("0123456789abcdef")


def id_in(fields: Fields) -> str:
    """A save's id, or nothing if it has been lost."""
    value = str(fields.get("id")).strip().lower()
    return value if is_id(value) else ""


def is_time(value: object) -> bool:
    """Seconds since 1970, within what every system can turn into a date."""
    return type(value) is int and 0 <= value < 30_000_000_000


class Folder:
    """With `frozen`, nothing in the folder is created, changed or moved."""

    def __init__(self, path: Path, worker: Worker, *, frozen: bool = False) -> None:
        self.path = path
        self.frozen = frozen
        self.notices: deque[Notice] = deque()
        self.faults: dict[str, Fault] = {}  # By file, as it was when last read.
        self._told: set[tuple[str, str]] = set()
        self._worker = worker
        self._pending: dict[str, Callable[[], None]] = {}  # Changed only by the worker.
        self._job: Job[None] | None = None
        self._failed = False
        self._writing_since: float | None = None

    @property
    def busy(self) -> bool:
        """Whether a write is in flight."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        return self._job is not None

    @property
    def holds_up_play(self) -> bool:
        """Tables wait for each write, so a crash loses one move at most. But not for ever."""
        return self.busy and not self._hung

    @property
    def failing(self) -> bool:
        return self._failed or self._hung

    def tell(self, kind: str, file: str = "") -> None:
        if (kind, file) not in self._told and not self.frozen:
            self._told.add((kind, file))
            fault = self.faults.get(file) if kind == "damaged" else None
            self.notices.append(Notice(kind, file.rpartition("/")[2], fault))

    def read_bytes(self, name: str, limit: int) -> bytes | None:
        """None if there is no such file, and empty if something else stands in its place.

        Raises OSError if the file cannot be opened. It may well be sound, so it must be left alone.
        """
        path = self.path / name
        try:
            return disk.read_start(path, limit) if S_ISREG(path.stat().st_mode) else b""
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            self.tell("unreadable", name)
            raise

    def read(self, name: str, kind: FileKind = _UNMIGRATED) -> Document | None:
        """A file's fields, or as many as can be made out. Otherwise as `read_bytes`."""
        data = self.read_bytes(name, _MOST_BYTES)
        if data is None:
            return None
        self.faults.pop(name, None)
        if fields := _as_we_wrote_it(data):
            return kind.opened(fields)
        # Imported here, as they take 30 ms and only a file that somebody has edited needs them.
        from game.records.lenient_json import EDITED_FILE, TextError, as_text, parse
        from game.storage.salvage import salvage

        try:
            if isinstance(fields := parse(str(as_text(data, EDITED_FILE))), dict):
                return kind.opened(fields)
        except TextError as error:
            self.faults[name] = Fault(error.cause, error.details)
        return kind.opened(salvage(str(as_text(data))), damaged=True)

    def later(self, key: str, task: Callable[[], None]) -> None:
        """Runs a write in the background, in the order asked, so no count overtakes its save.

        One that fails is tried again with each later write, until another takes its key.
        """

        def run(_stop: Stop) -> None:
            self._pending.pop(key, None)
            self._pending[key] = task
            self._run_pending()

        if not self.frozen:
            self._job = self._worker.submit(run)

    def flush(self) -> None:
        """Waits for the writes, giving any that failed one more try."""
        if self._job or self._pending:
            self._job = self._worker.submit(lambda _stop: self._run_pending())
            self._job.wait(_DISK_PATIENCE)

    def repair(self, name: str) -> None:
        """Sets a damaged file aside in the background, before any later write to it."""
        self.tell("damaged", name)
        self.later(f"repair {name}", lambda: self.set_aside(name))

    def set_aside(self, name: str) -> None:
        """Keeps a damaged file under another name, and tells the player."""
        self.tell("damaged", name)
        source = self.path / name
        names = (source.with_name(f"{source.name}.damaged-{number}") for number in count(1))
        with suppress(FileNotFoundError):
            # An earlier try may have got this far, and then found the disk full.
            aside = next(path for path in names if not path.exists() or path.samefile(source))
            if aside.exists():
                return
            try:
                # A second name, so that there is no moment at which the good part is missing.
                os.link(source, aside)
            except OSError:
                source.rename(aside)

    def write(self, name: str, fields: Fields, kind: FileKind = _UNMIGRATED) -> None:
        disk.replace(self.path / name, _written({"format": kind.format, **fields}))

    def update(self, kind: FileKind, change: Callable[[Fields], tuple[Fields, bool]]) -> None:
        """Rewrites a file that copies of the game share. To be run by `later`.

        `change` is given the fields as they now stand, which are none if there is no file. It
        returns those to write, and whether what it was given was sound.
        """
        with self.exclusive():
            document = self.read(kind.file, kind) or Document({})
            if document.newer:
                self.tell("newer", kind.file)
                return
            fields, sound = change(document.fields)
            fields = keeping_later_fields(fields, document)
            if document.damaged or not sound:
                self.set_aside(kind.file)
            elif fields == document.fields:
                return
            self.write(kind.file, fields, kind)

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keeps other copies out while a shared file is read, changed and written back."""
        give_up = time.monotonic() + _LOCK_PATIENCE
        while (lock := try_lock(self.path / "locks" / "shared")) is None:
            if time.monotonic() > give_up:
                raise TimeoutError("another copy holds the data folder")
            time.sleep(0.005)
        with lock:
            yield

    @property
    def _hung(self) -> bool:
        since = self._writing_since
        return since is not None and time.monotonic() - since >= _DISK_PATIENCE

    def _run_pending(self) -> None:
        self._writing_since = time.monotonic()
        try:
            self._failed = not self._try_pending()
        finally:
            self._writing_since = None
        if self._failed:
            self.tell("not_saving")

    def _try_pending(self) -> bool:
        """Whether every write that was tried went through."""
        failed = False
        for key, task in list(self._pending.items()):
            if f"repair {key}" in self._pending:
                continue  # Writing now would destroy a damaged file that is not yet set aside.
            try:
                task()
            except OSError:
                failed = True
            else:
                del self._pending[key]
        return not failed


def _written(fields: Fields) -> str:
    """One field a line, so that a slip of the hand in an editor spoils only one."""
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _as_we_wrote_it(data: bytes) -> Fields | None:
    """The fields, if writing them would give these very bytes."""

    def plain_keys(fields: Fields) -> Fields:
        return {key.strip().lower(): value for key, value in fields.items()}

    def fraction(text: str) -> float | None:
        return None if text.endswith(".0") else float(text)

    with suppress(ValueError, RecursionError):
        fields = json.loads(data, object_hook=plain_keys, parse_float=fraction)
        if isinstance(fields, dict) and _written(fields).encode() == data:
            return fields
    return None
