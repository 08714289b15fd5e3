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
from game.storage.lenient_json import (
    MAX_CHARS,
    TextError,
    decoder_for,
    open_brackets,
    parse,
    too_large,
)

BadRecord = RecordError | TextError
_LINE_END = re.compile(r"\r\n?|\n")
# Code fences come along when a record is copied from a chat or a bug report.
_BLANK = re.compile(r"[\s\ufeff\x1a]*+(```\w*+\s*+)?")
_CONTINUATION = re.compile(r'\s*+["\],}]|\s++[^{]')
_ENDLESS_LINE = 200 * MAX_CHARS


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


def read_records(chunks: Iterable[bytes], live: bool = False) -> Iterator[Deal | BadRecord]:
    """One answer for each record, given as soon as the chunk that ends it has arrived.

    With `live`, the writer may be waiting for its answer, so a cut line is answered as it is.
    """
    for text in _record_texts(_line_batches(_decoded(chunks)), live):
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


def deals_in_message(text: str) -> list[Deal]:
    """A pasted record may come with a friend's words before and after it."""
    start, end = text.find("{"), text.rfind("}") + 1
    record = text[start:end] if 0 <= start < end else text
    return deals_in(record.encode("utf-8", "replace"))


def deals_in_file(path: Path) -> list[Deal]:
    try:
        with path.open("rb") as file:
            return deals_in(file.read(MAX_CHARS + 1))
    except OSError as error:
        raise TextError("unreadable", f"cannot read {path}: {error.strerror}") from None


def _decoded(chunks: Iterable[bytes]) -> Iterator[str]:
    decoder = None
    start = b""
    for chunk in chunks:
        if decoder is None:
            chunk = start = start + chunk
            if len(start) < 4 and not (start.endswith(b"\n") and all(start)):
                continue  # Too little yet to tell the encoding.
            decoder, start = decoder_for(start), b""
        yield decoder.decode(chunk)
    yield (decoder or decoder_for(start)).decode(start, final=True)


def _line_batches(texts: Iterable[str]) -> Iterator[list[str]]:
    """The lines that each text completes. Of an overlong line, only enough to refuse it."""
    rest = ""
    skipped = 0
    for text in texts:
        if skipped and "\n" not in text and "\r" not in text:
            skipped += len(text)
            if skipped > _ENDLESS_LINE:
                return
            continue
        *lines, rest = _LINE_END.split(rest + text)
        if skipped:
            del lines[0]
        skipped = len(rest) if len(rest) > MAX_CHARS else 0
        if skipped:
            lines, rest = [*lines, rest], ""
        yield lines
    yield [rest]


def _record_texts(batches: Iterator[list[str]], live: bool) -> Iterator[str]:
    """Joins a record that is spread over lines, but never a cut one with those that follow."""
    lines: deque[str] = deque()

    def next_line_ready(wait: bool) -> bool:
        while not lines and wait and (batch := next(batches, None)) is not None:
            lines.extend(line for line in batch if line and not _BLANK.fullmatch(line))
        return bool(lines)

    if not next_line_ready(wait=True):
        yield ""
    while next_line_ready(wait=True):
        parts = [lines.popleft()]
        size, depth = len(parts[0]), _depth(parts[0])
        while depth > 0 and size <= MAX_CHARS and next_line_ready(len(parts) > 1 or not live):
            if lines[0].startswith("{") or (len(parts) == 1 and not _CONTINUATION.match(lines[0])):
                break
            parts.append(lines.popleft())
            size, depth = size + len(parts[-1]), depth + _depth(parts[-1])
        yield "\n".join(parts)


def _depth(line: str) -> int:
    try:
        return open_brackets(line) if len(line) <= MAX_CHARS else 0
    except TextError:
        return 0  # Parsing the line will name the cause.
