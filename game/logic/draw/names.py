"""Reads a list of people as it is typed, or pasted from a message or a spreadsheet (D31)."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from game.logic.draw.lots import MOST_PEOPLE

LONGEST_NAME = 48
INITIALS = 3
_LONGEST_LIST = 20_000
_HEADING_LINES = 4
_HEADING = re.compile(
    r"n\.?[º°]|no|id|n[uú]m(?:ero|ber)?|nom(?:bre)?s?|(?:sur)?names?|first|last|full|[yi]|and"
    r"|alumn(?:[oae]s?|ado|at)|apellidos?|cognoms?|pupils?|students?|participant(?:e?s)?",
    re.IGNORECASE,
)
_WORD = re.compile(r"\w+(?:\.?[º°])?")
_MARKER = re.compile(
    r"(?:\d{1,3} ?(?:\.-|\.?[ºª°]\.?|[.):]|[-–—] )|\(\d{1,3}\)|[•·▪◦]|[-–—*] ) ?(?=[^\d ])"
)
_BARE_NUMBER = re.compile(r"#?\d{1,3}[ -](?=\D)")
_ROW_MARK = re.compile(r"\d+\W{0,2}|\W")
_NEXT_NUMBER = re.compile(r"[ ,;]+(?=\d{1,2}(?:\.-|[.)]) ?[^\W\d])")
_LAST_AND = re.compile(r" (?:y|e|i|and|&) ")


class ListError(ValueError):
    """`cause` is "long_list", "long_name", "many" or "several", which `one_a_line` settles."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause, self.details = cause, details


def names_in(text: str, one_a_line: bool | None = None) -> list[str]:
    """Lines such as «García, Ana» may be one person or two, and only the caller can say which."""
    if len(text) > _LONGEST_LIST:
        raise ListError("long_list", most=MOST_PEOPLE)
    lines = [line for line in map(_printable, text.splitlines()) if line.strip(' \t,;"')]
    lines = _below_heading(lines)
    if len(lines) == 1:
        return _unnumbered(_along(lines[0]))
    separator = _separator("\n".join(lines))
    rows = _without_row_numbers([_cells(line, separator) for line in lines])
    crowded = [row for row in rows if len(row) > 1]
    if crowded and one_a_line is None:
        if not all(_MARKER.match(row[0]) and not _MARKER.match(row[-1]) for row in crowded):
            raise ListError("several", line=", ".join(crowded[0])[:LONGEST_NAME])
        one_a_line = True
    if one_a_line:
        return _unnumbered([(", " if separator == "," else " ").join(row) for row in rows])
    return _unnumbered([cell for row in rows for cell in row])


def joined(people: Sequence[str], newcomers: Iterable[str]) -> tuple[str, ...]:
    """A second Ana becomes «Ana (2)», so that a result can tell them apart."""
    everybody, newcomers = list(people), list(newcomers)
    if (total := len(everybody) + len(newcomers)) > MOST_PEOPLE:
        raise ListError("many", count=total, most=MOST_PEOPLE)
    for name in newcomers:
        if len(name) > LONGEST_NAME:
            raise ListError("long_name", name=name[: LONGEST_NAME // 2], most=LONGEST_NAME)
        marks = ("" if number == 1 else f" ({number})" for number in count(1))
        forms = (name[: LONGEST_NAME - len(mark)] + mark for mark in marks)
        everybody.append(next(form for form in forms if form not in everybody))
    return tuple(everybody)


def is_name(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= LONGEST_NAME and value.isprintable()


def as_initials(text: str) -> str:
    """The first three letters or figures, as capitals (D28)."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text).upper()))[:INITIALS]


def _printable(line: str) -> str:
    spaced = re.sub(r"[^\S\t]+", " ", unicodedata.normalize("NFC", line))
    return "".join(char for char in spaced if char.isprintable() or char == "\t")


def _below_heading(lines: list[str]) -> list[str]:
    """A column's heading is not a person, and nor is any title above it."""
    for place, line in reversed(list(enumerate(lines[:-1][:_HEADING_LINES]))):
        if line.endswith(":") or all(map(_HEADING.fullmatch, _WORD.findall(line) or [line])):
            return lines[place + 1 :]
    return lines


def _separator(text: str) -> str:
    """Where there are tabs or semicolons between names, a comma is part of one."""
    return next((mark for mark in "\t;" if re.search(rf"\S *{mark}[ {mark}]*[^\s;]", text)), ",")


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line.strip()], delimiter=separator, skipinitialspace=True))
    return [name for cell in cells if (name := " ".join(cell.split()).strip(" ,;"))]


def _along(line: str) -> list[str]:
    """The names on a single line: «Ana, Luis y Pepa», or «1. Ana 2. Luis»."""
    if _MARKER.match(line.strip()) and len(numbered := _NEXT_NUMBER.split(line.strip())) > 1:
        return [" ".join(name.split()) for name in numbered]
    separator = _separator(line)
    cells = _cells(line, separator)
    if cells[1:] and separator == "," and '"' not in line:
        cells += _LAST_AND.split(f" {cells.pop()} ", maxsplit=1)
    return cells


def _without_row_numbers(rows: list[list[str]]) -> list[list[str]]:
    """A first column of figures numbers the names. With nothing beside it, it is the names."""
    rows = [row for row in rows if row]
    if any(row[1:] for row in rows) and all(_ROW_MARK.fullmatch(row[0]) for row in rows):
        return [row[1:] for row in rows if row[1:]]
    return rows


def _unnumbered(entries: Sequence[str]) -> list[str]:
    """A number with no stop after it is dropped only if all have one: «50 Cent» is a name."""
    names = [name for entry in entries if (name := entry.strip())]
    marks = [_MARKER.match(name) or _BARE_NUMBER.match(name) for name in names]
    if len(names) < 2 or not all(marks):
        marks = [_MARKER.match(name) for name in names]
    return [name[mark.end() :] if mark else name for name, mark in zip(names, marks, strict=True)]
