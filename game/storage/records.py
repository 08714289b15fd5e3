"""Deal records from files, streams and pasted text."""

import json
import time
from codecs import iterdecode
from collections.abc import Iterable, Iterator
from itertools import chain, count
from pathlib import Path

from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError, from_record, to_record
from game.storage.lenient_json import MAX_CHARS, TextError, as_text, parse, too_large
from game.storage.record_finder import record_texts

BadRecord = RecordError | TextError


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

    With `live`, the writer may be waiting, so a line that comes alone is answered as it is.
    """
    chunks, start = iter(chunks), b""
    for chunk in chunks:
        start += chunk
        if (chunk[-1:].isascii() and {*b"\r\n"} & {*chunk}) or len(start) > MAX_CHARS:
            break  # It holds a line, and does not stop halfway through a letter.
    texts = iterdecode(chain([start], chunks), as_text(start).encoding, "replace")
    return _answers(record_texts(texts, live=live))


def deals_in_message(text: str) -> list[Deal]:
    """The deals in a short text, such as a partida's two. Raises its first error."""
    if len(text) > MAX_CHARS:
        raise too_large()
    deals = []
    for found in _answers(record_texts([text], message=True)):
        if not isinstance(found, Deal):
            raise found
        deals.append(found)
    return deals


def deals_in_file(path: Path) -> list[Deal]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_CHARS + 1)
    except OSError as error:
        raise TextError("unreadable", f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_CHARS:
        raise too_large()
    return deals_in_message(str(as_text(data)))


def _answers(texts: Iterable[str]) -> Iterator[Deal | BadRecord]:
    for text in texts:
        try:
            match parse(text):
                case {"deals": [_, *_] as deals, **others} if "deck" not in others:
                    yield from map(from_record, deals)  # A save, or a file from partidas/.
                case record:
                    yield from_record(record)
        except (RecordError, TextError) as error:
            yield error
