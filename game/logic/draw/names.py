"""People's names: their limits, namesakes, how they are said, and initials (D28, D31, D43)."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from game.logic.draw.lots import MOST_PEOPLE

LONGEST_NAME = 48
INITIALS = 3
_JOINERS = "\u200c\u200d"  # Unprintable, but part of some names' spelling and of some emoji.


class ListError(ValueError):
    """`cause` is "long_list", "long_name" or "many"."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause, self.details = cause, details


def joined(people: Sequence[str], newcomers: Iterable[str]) -> tuple[str, ...]:
    """A second Ana becomes «Ana (2)», so that a result can tell them apart."""
    everybody, newcomers = list(people), list(newcomers)
    if (total := len(everybody) + len(newcomers)) > MOST_PEOPLE:
        raise ListError("many", count=total, most=MOST_PEOPLE)
    for name in newcomers:
        if len(name) > LONGEST_NAME:
            raise ListError("long_name", name=name[: LONGEST_NAME // 2], most=LONGEST_NAME)
        taken = set(map(spoken, everybody))
        marks = ("" if number == 1 else f" ({number})" for number in count(1))
        forms = (name[: LONGEST_NAME - len(mark)] + mark for mark in marks)
        everybody.append(next(form for form in forms if spoken(form) not in taken))
    return tuple(everybody)


def spoken(name: str) -> str:
    """«García López, Ana» as people say it (D43). «Ana, la de Pepe» is left as it is."""
    parts = re.fullmatch(r"([^,\d]+), ?([^\W\d][^,\d]*?)( \(\d+\))?", name)
    if not parts or (parts[2][0].islower() and not name.islower()):
        return name
    return f"{parts[2]} {parts[1].strip()}{parts[3] or ''}"


def is_name(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= LONGEST_NAME and all(map(_seen, value))


def as_initials(text: str) -> str:
    """The first three letters or figures, as capitals (D28)."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text).upper()))[:INITIALS]


def initials_of(name: str) -> str:
    return as_initials("".join(word[0] for word in spoken(name).split()))


def _seen(char: str) -> bool:
    return char.isprintable() or char in _JOINERS


def printable(line: str) -> str:
    spaced = re.sub(r"[^\S\t]+", " ", unicodedata.normalize("NFC", line))
    return "".join(char for char in spaced if _seen(char) or char == "\t")
