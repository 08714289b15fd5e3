"""Reads a list of people as it is typed, or pasted from a message or a spreadsheet (D31)."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import count, product

from game.logic.draw.lots import MOST_PEOPLE

LONGEST_NAME = 48
INITIALS = 3
_LONGEST_LIST = 20_000
_HEADING_LINES = 4
_HEADING = re.compile(
    r'(?:^|[\t,;])[ "]*(?:(?:first|last|full) )?'
    r"(?:nom(?:bre)?s?|(?:sur)?names?|apellidos?|cognoms?|alumn(?:[oae]s?|ado|at)|pupils?"
    r"|students?|participant(?:e?s)?)(?:/as?| (?:y|i|and|del?|complet\w*)\b[^\t,;]*)?"
    r'[ "]*(?:$|[\t,;])',
    re.IGNORECASE,
)
_QUOTED_CELL = re.compile(r'(?<![^\r\n\t,;])"[^"\t]{0,100}"(?![^\r\n\t,;])')
_NO_NAME = re.compile(r'[\s,;"`=_|\u200c\u200d-]*')
_JOINERS = "\u200c\u200d"  # Unprintable, but part of some names' spelling and of some emoji.
_MARKER = re.compile(
    r"(?:\d{1,3} ?(?:\.-|\.?[ºª°]\.?|[.):]|[-–—] )|\(\d{1,3}\)|[•·▪◦]|[-–—*] ) ?(?=[^\d ])"
)
_BARE_NUMBER = re.compile(r"#?\d{1,3}[ -](?=\D)")
_FIGURE = re.compile(r"[\d\W]+")
_NEXT_NUMBER = re.compile(r"(?<![ ,;])[ ,;]++(?=\d{1,2}(?:\.-|[.)]) ?[^\W\d])")
_LAST_AND = re.compile(r" (?:y|e|i|and|&) ")


class Reading(StrEnum):
    """What a line with several parts is."""

    ONE = "one"  # «García, Ana»
    EACH = "each"  # «Ana, Luis»
    FIRST = "first"  # «Ana, 3.º B»


class ListError(ValueError):
    """`cause` is "long_list", "long_name", "many" or "several", which a `Reading` settles."""

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause, self.details = cause, details


def names_in(text: str, reading: Reading | None = None) -> list[str]:
    if len(text) > _LONGEST_LIST:
        raise ListError("long_list", most=MOST_PEOPLE)
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), text)
    lines = [line for line in map(_printable, text.splitlines()) if not _NO_NAME.fullmatch(line)]
    lines = _below_heading([line for line in lines if not line.rstrip().endswith(":")])
    if len(lines) == 1:
        return _unnumbered(_along(lines[0]))
    separator = _separator(lines)
    rows = _without_figures([_cells(line, separator) for line in lines])
    crowded = [row for row in rows if len(row) > 1]
    numbered = all(_MARKER.match(row[0]) and not _MARKER.match(row[-1]) for row in crowded)
    match reading or (Reading.ONE if numbered else None):
        case Reading.ONE:
            return _unnumbered([(", " if separator == "," else " ").join(row) for row in rows])
        case Reading.EACH:
            return _unnumbered([cell for row in rows for cell in row])
        case Reading.FIRST:
            return _unnumbered([row[0] for row in rows])
    raise ListError("several", line=", ".join(crowded[0])[:LONGEST_NAME])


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
    return isinstance(value, str) and 0 < len(value) <= LONGEST_NAME and all(map(_seen, value))


def as_initials(text: str) -> str:
    """The first three letters or figures, as capitals (D28)."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text).upper()))[:INITIALS]


def _seen(char: str) -> bool:
    return char.isprintable() or char in _JOINERS


def _printable(line: str) -> str:
    spaced = re.sub(r"[^\S\t]+", " ", unicodedata.normalize("NFC", line))
    return "".join(char for char in spaced if _seen(char) or char == "\t")


def _below_heading(lines: list[str]) -> list[str]:
    """A column's heading is not a person, and nor is any title above it."""
    for place, line in reversed(list(enumerate(lines[:-1][:_HEADING_LINES]))):
        if _HEADING.search(line.strip()):
            return lines[place + 1 :]
    return lines


def _separator(lines: Sequence[str]) -> str:
    """Where there are tabs or semicolons between names, a comma is part of one."""
    for mark, line in product("\t;", lines):
        if sum(not _NO_NAME.fullmatch(cell) for cell in line.split(mark)) > 1:
            return mark
    return ","


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line.strip()], delimiter=separator, skipinitialspace=True))
    return [name for cell in cells if (name := " ".join(cell.split()).strip(" ,;"))]


def _along(line: str) -> list[str]:
    """The names on a single line: «Ana, Luis y Pepa», or «1. Ana 2. Luis»."""
    if _MARKER.match(line.strip()) and len(numbered := _NEXT_NUMBER.split(line.strip())) > 1:
        return [" ".join(name.split()) for name in numbered]
    separator = _separator([line])
    cells = _cells(line, separator)
    if cells[1:] and separator == "," and '"' not in line:
        cells += _LAST_AND.split(f" {cells.pop()} ", maxsplit=1)
    return cells


def _without_figures(rows: list[list[str]]) -> list[list[str]]:
    """Figures in every row are its number, or a mark. With nothing beside them, they are names."""
    rows = [row for row in rows if row]
    worded = [[cell for cell in row if not _FIGURE.fullmatch(cell)] for row in rows]
    in_every_row = all(len(words) < len(row) for words, row in zip(worded, rows, strict=True))
    return [words for words in worded if words] if in_every_row and any(worded) else rows


def _unnumbered(entries: Sequence[str]) -> list[str]:
    """A number with no stop after it is dropped only if all have one: «50 Cent» is a name."""
    names = [name for entry in entries if (name := entry.strip())]
    marks = [_MARKER.match(name) or _BARE_NUMBER.match(name) for name in names]
    if len(names) < 2 or not all(marks):
        marks = [_MARKER.match(name) for name in names]
    return [name[mark.end() :] if mark else name for name, mark in zip(names, marks, strict=True)]
