"""Deal records from files, streams and pasted text."""

import json
import time
from codecs import iterdecode
from collections.abc import Iterable, Iterator
from itertools import chain, count
from pathlib import Path

from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError, from_record, to_record
from game.records.finder import record_texts
from game.records.lenient_json import MAX_CHARS, TextError, as_text, bounded, parse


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


def read_records(chunks: Iterable[bytes], live: bool = False) -> Iterator[Deal | RecordError]:
    """Answers each record once it has arrived. With `live`, the writer may be waiting."""
    start = b""
    for chunk in (chunks := iter(chunks)):
        start += chunk
        if (chunk[-1:].isascii() and {*b"\r\n"} & {*chunk}) or len(start) > MAX_CHARS:
            break  # It holds a line, and no half letter.
    texts = iterdecode(chain([start], chunks), as_text(start).encoding, "replace")
    for text in record_texts(texts, live):
        try:
            yield from _deals(text)
        except RecordError as error:
            yield error


def deals_in_message(text: str) -> list[Deal]:
    """Raises its first error."""
    return [*chain(*map(_deals, record_texts([bounded(text)], message=True)))]


def deals_in_file(path: Path) -> list[Deal]:
    try:
        with path.open("rb") as file:
            return deals_in_message(str(as_text(file.read(4 * MAX_CHARS + 8))))
    except OSError as error:
        raise TextError("unreadable", f"cannot read {path}: {error.strerror}") from None


def _deals(text: str) -> list[Deal]:
    match found := parse(text):
        case {"deals": [_, *_] as records} if "deck" not in found:  # A saved partida.
            return list(map(from_record, records))
    return [from_record(found)]
