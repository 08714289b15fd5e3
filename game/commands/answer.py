"""Answers each record in a file or on standard input, whatever becomes of the others."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError
from game.records.files import read_records

_CHUNK = 1 << 20


class Answer(NamedTuple):
    fields: dict[str, Any]
    text: str


def answer_records(file: str, as_json: bool, answer: Callable[[Deal], Answer]) -> int:
    """The exit status: 1 if any record could not be used."""
    status = 0
    for number, found in enumerate(_records(file), 1):
        try:
            result = answer(found) if isinstance(found, Deal) else found
        except RecordError as error:
            result = error
        if isinstance(result, Answer):
            print(json.dumps(result.fields) if as_json else result.text, flush=True)
            continue
        status = 1
        if as_json:
            print(json.dumps({"error": str(result)}), flush=True)
        else:
            print(f"tapete: record {number}: {result}", file=sys.stderr, flush=True)
    return status


def _records(file: str) -> Iterator[Deal | Exception]:
    try:
        with open(0 if file == "-" else file, "rb", buffering=0, closefd=file != "-") as stream:
            # An unbuffered read returns what has arrived, so a waiting script gets its answer.
            pipe = not (stream.seekable() or stream.isatty())
            yield from read_records(iter(lambda: stream.read(_CHUNK), b""), live=pipe)
    except OSError as error:
        yield OSError(f"cannot read {file}: {error.strerror}")
