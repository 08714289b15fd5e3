"""A person's name as a table shows it, whatever was typed or pasted."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import accumulate, count

NAME_LENGTH = 24

_EMOJI = "[\u2190-\u27ff\u2900-\u2bff\U0001f000-\U0001faff]"
_EMOJI_PART = f"{_EMOJI}[\ufe0f\U0001f3fb-\U0001f3ff]*"  # With its colour or skin tone.
_SYMBOL = (  # What is seen as one, and so is kept or cut whole.
    "[\U0001f1e6-\U0001f1ff]{2}"  # A country's flag.
    "|\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f"  # A region's.
    f"|{_EMOJI_PART}(?:\u200d{_EMOJI_PART})*"
    "|.[\u0300-\u036f\ufe0f\u20e3]*"
)
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # Letters and signs that draw nothing.


def plain_name(text: str, length: int = NAME_LENGTH) -> str:
    """One short line of printable text."""
    line = "".join(" " if char.isspace() else char for char in text[: 20 * length])
    if line.isascii():
        return "".join(filter(str.isprintable, line))[:length]
    printable = (each if _is_printable(each[0]) else each[1:] for each in re.findall(_SYMBOL, line))
    symbols = re.findall(_SYMBOL, unicodedata.normalize("NFC", "".join(printable)))
    ends = accumulate(map(len, symbols))
    return "".join(symbol for symbol, end in zip(symbols, ends, strict=True) if end <= length)


def is_visible(name: str) -> bool:
    """Spaces, and accents with nothing under them, are not."""
    return bool(_as_read(name))


def distinct_name(name: str, others: Iterable[str]) -> str:
    """A second Ana is «Ana (2)»."""
    taken = set(map(_as_read, others))
    if _as_read(name) not in taken:
        return name
    marks = (f" ({number})" for number in count(2))
    numbered = (plain_name(name, NAME_LENGTH - len(mark)).rstrip() + mark for mark in marks)
    return next(each for each in numbered if _as_read(each) not in taken)


def _is_printable(char: str) -> bool:
    """An emoji may be newer than Python's tables."""
    return (char.isprintable() or bool(re.match(_EMOJI, char))) and char not in _BLANKS


def _as_read(name: str) -> str:
    seen = (char for char in name if unicodedata.category(char)[0] not in "MZ")
    return "".join(filter(_is_printable, seen)).casefold()
