"""JSON as people save it: any usual encoding, stray capitals and spaces, and within limits."""

import json
import re
from itertools import accumulate
from typing import Any

from charset_normalizer import CharsetMatch, from_bytes

from game.logic.guinote.record import RecordError

MAX_CHARS = 1_000_000  # A record is under 1,000, and the largest save under 60,000.
MAX_DEPTH = 20  # A record has 2 levels, and a save 4.

# Latin-1 takes any bytes, so there is always a match.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
# Brackets and a chat's direction marks look like noise, so a message is not judged by its looks.
MESSAGE: dict[str, Any] = {"cp_isolation": _ENCODINGS, "steps": 1, "chunk_size": 1}
EDITED_FILE: dict[str, Any] = {"cp_isolation": [*_ENCODINGS, "utf_16_le", "utf_16_be"]}
# Strings end where the parser would end them, or brackets could hide from the count.
_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
_INVISIBLE = re.compile("[\0\x1a\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+")
# Here an unclosed string ends with its line, or where an object opens, so that it spoils no other.
_LOOSE = re.compile(
    r'"(?:[^"\\\n{]|\\.|\{(?!["“«]\w))*+"?|(true|false|null)|([^\S\t\r\n ]|\ufffd)|([“”„«»])',
    re.IGNORECASE,
)


class TextError(RecordError):
    """Text that is not usable JSON."""


def bounded(text: str) -> str:
    if len(text) > MAX_CHARS:
        raise TextError("too_large", f"the text is longer than {MAX_CHARS:,} characters")
    return text


def as_text(data: bytes, options: dict[str, Any] = MESSAGE) -> CharsetMatch:
    """Has the text as its `str`, and its `encoding`."""
    return from_bytes(data, threshold=99, preemptive_behaviour=False, **options)[0]


def tidy(text: str) -> str:
    """Drops invisible marks. Outside strings, TRUE, odd spaces and curly quotes become plain."""
    return _LOOSE.sub(
        lambda m: m[1].lower() if m[1] else " " if m[2] else '"' if m[3] else m[0],
        _INVISIBLE.sub("", text),
    )


def parse(text: str) -> Any:
    text = tidy(bounded(text))
    if not text.strip():
        raise TextError("empty", "there is nothing in it")
    depths = accumulate(bool(m[1]) - bool(m[2]) for m in _BRACKETS.finditer(text))
    if any(depth > MAX_DEPTH for depth in depths):
        raise TextError("too_deep", f"the text nests more than {MAX_DEPTH} levels deep")
    try:
        return json.loads(text, object_pairs_hook=_unambiguous, parse_float=_number, strict=False)
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        cut = not text[error.pos :].strip() or error.msg.startswith("Unterminated")
        problem = "it is cut short" if cut else error.msg.removesuffix(" at")
        message = f"not valid JSON at line {line}, column {column}: {problem}"
        raise TextError("not_json", message, line=line, column=column) from None
    except TextError:
        raise
    except ValueError:
        raise TextError("too_large", "a number in it has thousands of digits") from None


def _number(text: str) -> int | float:
    """Some tools write every number as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in fields:
            message = f"the field {json.dumps(name[:40])} is given twice"
            raise TextError("twice", message, field=name[:40])
        fields[name] = value
    return fields
