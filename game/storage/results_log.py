"""The log of results: a line of JSON each, read a line at a time, and added to without reading."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import BinaryIO

from game.storage import disk, result
from game.storage.folder import Folder
from game.storage.kinds import Document, Fields, FileKind
from game.storage.result import Entry

LOG = FileKind("results")
FILE = "results.jsonl"
MOST_BYTES = 100_000_000  # Are read, from the end. That is over 200,000 partidas.
_LONGEST_LINE = 10_000
_MOST_BAD_LINES = 1000  # After these, only lines that are as we write them are worth the time.
_BAD = *result.BAD, RecursionError
_scan = json.JSONDecoder().raw_decode


class ResultsLog:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / FILE

    @property
    def size(self) -> int:
        with suppress(OSError):
            return self._path.stat().st_size
        return 0

    def entries(self, newest_bytes: int = MOST_BYTES) -> Iterator[Entry]:
        """Oldest first. Damage is told, and mended in the background, once all are read."""
        with suppress(OSError):
            with self._reading(newest_bytes) as reading:
                yield from (entry for entry, _ in reading if entry)
            if reading.damaged:  # Only now, as Windows cannot replace a file that is open.
                self._folder.tell("damaged", FILE)
                self._folder.later(FILE, self._mend)

    def append(self, entry: Entry) -> bool:
        """False if the log belongs to a newer version. Raises OSError."""
        with self._folder.exclusive():
            if not (self._can_be_added_to() or self._rewrite()):
                return False
            disk.append(self._path, _line(result.to_fields(entry)))
        return True

    def _can_be_added_to(self) -> bool:
        """An editor may have changed even its encoding, and a power cut may have torn a line."""
        with self._after_our_header() as (file, header):
            if file and header:
                file.seek(-1, os.SEEK_END)
                return file.read() == b"\n"
        return False

    def _mend(self) -> None:
        with self._folder.exclusive():
            self._rewrite()

    def _rewrite(self) -> bool:
        """Keeps each good line whole, with any fields that a later release gave it."""
        with self._reading(MOST_BYTES) as reading:
            lines = [_line(fields) for _, fields in reading]
        if reading.header.newer:
            return False
        if reading.damaged or self.size > MOST_BYTES:
            self._folder.set_aside(FILE)
        header = json.dumps({"format": LOG.format, **reading.header.fields})
        disk.replace(self._path, "".join([header, "\n", *lines]))
        return True

    @contextmanager
    def _reading(self, newest_bytes: int) -> Iterator["_Reading"]:
        with self._after_our_header() as (file, header):
            if file and header:
                if (start := self.size - newest_bytes) > file.tell():
                    file.seek(start - 1)
                    file.readline(_LONGEST_LINE)
                yield _Reading(header, iter(partial(file.readline, _LONGEST_LINE), b""))
                return
        reading = _as_edited(self._folder.read_bytes(FILE, MOST_BYTES))
        if reading.header.newer:
            self._folder.tell("newer", FILE)
        yield reading

    @contextmanager
    def _after_our_header(self) -> Iterator[tuple[BinaryIO | None, Fields | None]]:
        """No header unless the file opens at once, and begins as this release writes it."""
        with ExitStack() as stack:
            file = header = None
            with suppress(OSError, *_BAD):
                if self._path.is_file():
                    file = stack.enter_context(self._path.open("rb"))
                    first = json.loads(file.readline(_LONGEST_LINE).decode("ascii"))
                    header = first if str(first["format"]) == str(LOG.format) else None
            yield file, header


class _Reading:
    """Yields each good line's entry and fields, and notes whether there was anything else."""

    def __init__(self, header: Fields | None, lines: Iterable[bytes]) -> None:
        self.header = LOG.opened(header) if header else Document({}, damaged=True)
        self._format = (header or {}).get("format")
        self._lines = () if self.header.newer else lines
        self._bad_lines = 0

    @property
    def damaged(self) -> bool:
        return self.header.damaged or self._bad_lines > 0

    def __iter__(self) -> Iterator[tuple[Entry | None, Fields]]:
        current = self._format == LOG.format
        for line in self._lines:
            if current and line.startswith(b'{"') and (found := _as_we_write_it(line)):
                yield found
            elif line.strip():
                yield from self._leniently(line)

    def _leniently(self, line: bytes) -> Iterator[tuple[Entry | None, Fields]]:
        if self._bad_lines < _MOST_BAD_LINES:
            from game.records.lenient_json import as_text, parse

            with suppress(*_BAD):
                fields = LOG.opened({**parse(str(as_text(line))), "format": self._format}).fields
                yield result.from_fields(fields), fields
                return
        self._bad_lines += 1


def _as_we_write_it(line: bytes) -> tuple[Entry, Fields] | None:
    try:
        fields, end = _scan(line.decode("ascii"))
        entry = result.from_fields(fields)
    except _BAD:
        return None
    return (entry, fields) if entry and not line[end:].strip() else None


def _as_edited(data: bytes | None) -> _Reading:
    """A log in another encoding or format, or with no header, is read whole."""
    if data is None:
        return _Reading({"format": LOG.format}, ())
    from game.records.lenient_json import as_text, parse

    lines = str(as_text(data)).replace("\0", "").encode().strip().splitlines()
    with suppress(*_BAD, IndexError):
        if "format" in (header := {**parse(lines[0].decode())}):
            return _Reading(header, lines[1:])
    return _Reading(None, lines)


def _line(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":")) + "\n"
