"""Deal records from files, streams and pasted text."""

import json
import re
import time
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError, from_record, to_record
from game.storage.text import (
    MAX_CHARS,
    TextError,
    decoder_for,
    open_brackets,
    parse,
    too_large,
)

BadRecord = RecordError | TextError
_LINE_END = re.compile(r"\r\n?|\n")


def record_text(deal: Deal) -> str:
    return json.dumps(to_record(deal))


def export(deal: Deal, folder: Path) -> Path:
    """Saves a record under a name that is not yet taken. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    stem = time.strftime("tapete-%Y-%m-%d")
    path = next(path for n in count(1) if not (path := folder / f"{stem}-{n}.json").exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(record_text(deal) + "\n")
    return path


def read_records(chunks: Iterable[bytes]) -> Iterator[Deal | BadRecord]:
    """One answer for each record, given as soon as the chunk that ends it has arrived."""
    for text in _record_texts(_line_batches(chunks)):
        try:
            yield from_record(parse(text))
        except (RecordError, TextError) as error:
            yield error


def deals_in(data: bytes) -> list[Deal]:
    """The deals in a short text, such as a partida's two. Raises its first error."""
    if len(data) > MAX_CHARS:
        raise too_large()
    deals = []
    for found in read_records([data]):
        if not isinstance(found, Deal):
            raise found
        deals.append(found)
    return deals


def deals_in_file(path: Path) -> list[Deal]:
    try:
        with path.open("rb") as file:
            return deals_in(file.read(MAX_CHARS + 1))
    except OSError as error:
        raise TextError("unreadable", f"cannot read {path}: {error.strerror}") from None


def _line_batches(chunks: Iterable[bytes]) -> Iterator[list[str]]:
    """The lines that each chunk completes. An overlong line ends the reading: it may never end."""
    decoder = None
    start = b""
    rest = ""
    for chunk in chunks:
        if decoder is None:
            chunk = start = start + chunk
            if len(start) < 4 and not start.endswith(b"\n"):
                continue  # Too little yet to tell the encoding.
            decoder, start = decoder_for(start), b""
        *lines, rest = _LINE_END.split(rest + decoder.decode(chunk))
        if len(rest) > MAX_CHARS:
            yield [*lines, rest]
            return
        yield lines
    yield [rest + (decoder or decoder_for(start)).decode(start, final=True)]


def _record_texts(batches: Iterator[list[str]]) -> Iterator[str]:
    """Joins a record that is spread over lines, without waiting on a line that was merely cut."""
    lines: deque[str] = deque()

    def next_line_ready(wait: bool) -> bool:
        while True:
            while lines and not lines[0].strip(" \t\ufeff\xa0\x1a"):
                lines.popleft()
            batch = next(batches, None) if wait and not lines else None
            if batch is None:
                return bool(lines)
            lines.extend(batch)

    any_found = False
    while next_line_ready(wait=True):
        any_found = True
        parts = [lines.popleft()]
        size, depth = len(parts[0]), _depth(parts[0])
        while depth > 0 and size <= MAX_CHARS:
            spread = len(parts) > 1 or parts[0].strip() == "{"
            if not next_line_ready(wait=spread) or (lines[0].startswith("{") and not spread):
                break
            parts.append(lines.popleft())
            size, depth = size + len(parts[-1]), depth + _depth(parts[-1])
        yield "\n".join(parts)
    if not any_found:
        yield ""


def _depth(line: str) -> int:
    try:
        return open_brackets(line[:MAX_CHARS])
    except TextError:
        return 0  # Parsing the line will name the cause.
