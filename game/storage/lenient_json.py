"""JSON as people save it: any usual encoding, stray capitals and spaces, and within limits."""

import codecs
import json
import re
from typing import Any

MAX_CHARS = 1_000_000  # A record is under 1,000, and the largest save under 60,000.
MAX_DEPTH = 20  # A record has 2 levels, and a save 4.

# Strings end where the parser would end them, or brackets could hide from the count.
_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
# Here an unclosed string ends with its line, so that it spoils no other.
_LOOSE_WORDS = re.compile(
    r'"(?:[^"\\\n]|\\.)*+"?|(true|false|null)|([^\S\t\r\n ]|[\ufeff\x1a])', re.IGNORECASE
)


class TextError(ValueError):
    """Text that is not usable JSON. `cause` and `details` let the game word it in any language."""

    def __init__(self, cause: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.cause = cause
        self.details = details


def too_large() -> TextError:
    return TextError("too_large", f"the text is longer than {MAX_CHARS:,} characters")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Takes all the rest at once: a call for each byte would take seconds over a binary file."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start :].decode("cp1252", "replace"), len(error.object)


codecs.register_error("tapete-windows-1252", _as_windows_1252)


def decoder_for(start: bytes) -> codecs.IncrementalDecoder:
    """Tells UTF-16 and UTF-32 by their mark or their zeros; what is not UTF-8 is Windows-1252."""
    encoding = json.detect_encoding(start[:4])
    errors = "tapete-windows-1252" if encoding.startswith("utf-8") else "replace"
    return codecs.getincrementaldecoder(encoding)(errors)


def decode(data: bytes) -> str:
    return decoder_for(data).decode(data, final=True)


def open_brackets(text: str) -> int:
    """How many brackets the text leaves open. Raises TextError if it nests too deeply."""
    depth = 0
    for match in _BRACKETS.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > MAX_DEPTH:
            raise TextError("too_deep", f"the text nests more than {MAX_DEPTH} levels deep")
    return depth


def tidy(text: str) -> str:
    """Outside strings, TRUE becomes true and any odd space a plain one."""
    return _LOOSE_WORDS.sub(lambda m: m[1].lower() if m[1] else " " if m[2] else m[0], text)


def parse(text: str) -> Any:
    if len(text) > MAX_CHARS:
        raise too_large()
    if not text.strip():
        raise TextError("empty", "there is nothing in it")
    open_brackets(text)
    try:
        return json.loads(
            tidy(text), object_pairs_hook=_unambiguous, parse_float=whole_if_it_can_be, strict=False
        )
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


def whole_if_it_can_be(text: str) -> int | float:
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
