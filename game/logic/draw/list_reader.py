"""Cuts a pasted list into lines and columns, and proposes how to read it (D41, D42).

Nothing is dropped here: a line that seems to be nobody is only struck, for the player to see.
"""

import csv
import io
import re
import string
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.logic.draw import list_words as words
from game.logic.draw.names import LONGEST_NAME, ListError, printable, spoken

LONGEST_LIST = 20_000
_MARKER = re.compile(
    r"(?:\(?\d{1,3} ?(?:\.-|[.):](?![ºª°])|[-–—] )"
    r"|\d{1,3}\.?[ºª°]\.?(?= (?!ESO)\w\w)"  # «3.º Ana», but not the class «3.º B».
    r"|[•·▪◦]|[-–—*](?= |$)) ?(?!\d)"
)
_BARE_NUMBER = re.compile(r"^#?(\d{1,3})[ -](?=\D)")
_BETWEEN_PEOPLE = re.compile(r"(?:^| )(?:y|e|i|and|&) (?=\w)")
_BEFORE_NUMBER = re.compile(r" (?=\d{1,2}(?:\.-|[.)]) ?[^\W\d])")
_GUTTER = re.compile(r"(?<=\w)(?: {3,}| [-–] )(?=\w)")
_QUOTED_CELL = re.compile(r'(?<![^\n\t,;])"[^"\t]{0,100}"(?![^\n\t,;])')
_RULING = string.punctuation + " –—…"  # What lines are drawn with, and blanks left.

Row = tuple[str, ...]


class Reading(NamedTuple):
    """A list's lines, and what is made of them."""

    rows: tuple[Row, ...]  # All of one length.
    columns: tuple[int, ...]  # Those that make the name, in the order in which it is said.
    struck: frozenset[int]  # The rows that are not people.

    def name_in(self, row: int) -> str:
        cells = (_unmarked(self.rows[row][column]) for column in self.columns)
        return spoken(" ".join(filter(None, cells)))

    def counts(self, row: int) -> bool:
        return row not in self.struck and bool(self.name_in(row))

    @property
    def names(self) -> list[str]:
        return [self.name_in(row) for row in range(len(self.rows)) if self.counts(row)]

    @property
    def title(self) -> str:
        """What the list seems to call its group: a line above it, or a column that never varies."""
        above = takewhile(lambda row: row in self.struck, range(len(self.rows)))
        titles = [cells[0] for row in above if len(cells := _filled(self.rows[row])) == 1]
        people = [cells for row, cells in enumerate(self.rows) if self.counts(row)]
        same = [c[0] for c in zip(*people, strict=True) if c[1:] and len(set(c)) == 1]
        found = (each for each in (*titles, *same) if _words(each) and not _heads_names(each))
        return next(found, "").rstrip(":")[:LONGEST_NAME]

    def toggling_row(self, row: int) -> "Reading":
        return self._replace(struck=self.struck ^ {row})

    def toggling_column(self, column: int) -> "Reading":
        others = tuple(each for each in self.columns if each != column)
        return self._replace(columns=others if column in self.columns else (*others, column))

    def reordered(self) -> "Reading":
        """With the last part of the name said first."""
        return self._replace(columns=(*self.columns[-1:], *self.columns[:-1]))


class PastedList(NamedTuple):
    one_a_line: Reading
    several_a_line: Reading | None  # None if no line has more than one part.
    seems_several: bool

    @property
    def best(self) -> Reading:
        return (self.seems_several and self.several_a_line) or self.one_a_line


def read_list(text: str) -> PastedList:
    if len(text) > LONGEST_LIST:
        raise ListError("long_list")
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), "\n".join(text.splitlines()))
    lines = [printable(line) for line in _tabbed(text.split("\n"))]
    separator = _separator(lines)
    rows = [row for line in lines if any(row := _cells(line, separator))]
    whole = _best_reading(rows, surname_first=separator == ",")
    people = [row for place, row in enumerate(whole.rows) if place not in whole.struck]
    parts = [(part,) for row in rows for part in _people_along(row, separator)]
    if len(parts) == len(rows):
        return PastedList(whole, None, False)
    several = _best_reading(parts)
    if any(map(_words, several.names)):  # Then a figure alone is a place in the list, or a mark.
        figures = {place for place, (part,) in enumerate(parts) if not _words(part)}
        several = several._replace(struck=several.struck | figures)
    return PastedList(whole, several, _seems_several(people, separator, whole))


def _tabbed(lines: list[str]) -> list[str]:
    """A page or a message lines its columns up with spaces or dashes."""
    if any("\t" in line for line in lines) or _share(_filled(lines), _GUTTER.search) <= 1 / 2:
        return lines
    return [_GUTTER.sub("\t", line) for line in lines]


def _separator(lines: Sequence[str]) -> str:
    """The mark that most lines have. Where tabs or semicolons do as well, commas are in names."""
    marks = [mark for mark in "\t;|" if any(_filled(line.split(mark))[1:] for line in lines)]
    return max([*marks, ","], key=lambda mark: sum(mark in line for line in lines) + (mark != ","))


def _cells(line: str, separator: str) -> Row:
    cells = next(csv.reader(io.StringIO(line), delimiter=separator, skipinitialspace=True), [])
    return tuple(" ".join(cell.split()).strip(" ,;") for cell in cells)


def _people_along(row: Row, separator: str) -> list[str]:
    """«Ana, Luis y Pepa», or «1. Ana 2. Luis». «Pepa Martí i Soler» alone is one person."""
    *cells, last = _filled(row)
    if not cells and _MARKER.match(last):
        return _BEFORE_NUMBER.split(last)
    two = _filled(_BETWEEN_PEOPLE.split(last, 1))
    return [*cells, *(two if (cells and separator == ",") or _starts_as_given(two[-1]) else [last])]


def _seems_several(people: Sequence[Row], separator: str, whole: Reading) -> bool:
    if any(_is_heading(row) for row in whole.rows if len(_filled(row)) > 1):
        return False
    rows = [_people_along(row, separator) for row in people]
    if len(rows) == 1:  # «García López, Ana» is more likely one person, and «Ana, Luis» two.
        return len(rows[0]) != 2 or separator != "," or _starts_as_given(rows[0][0])
    lengths = {len(row) for row in rows}
    if separator == "," and len(lengths) > 1 and max(lengths) > 2:
        return all(_could_be_name(cell) for row in rows for cell in row)
    named = (sum(map(_starts_as_given, filter(_could_be_name, row))) for row in rows)
    return sum(count > 1 for count in named) > len(rows) / 2


def _best_reading(ragged: Sequence[Row], surname_first: bool = False) -> Reading:
    width = max(map(len, ragged), default=1)
    rows = [(*row, *[""] * (width - len(row))) for row in ragged]
    worded = [row[0] for row in rows if _words(row[0])]
    if _share(worded, _BARE_NUMBER.match) > 1 / 2 and worded[1:]:
        # A number with no stop after it is a marker only among others: «50 Cent» is a name.
        rows = [(_BARE_NUMBER.sub(r"\1. ", row[0]), *row[1:]) for row in rows]
    columns = _name_columns(rows, surname_first)
    reading = Reading(tuple(rows), columns, frozenset())
    return reading._replace(struck=_not_people(reading))


def _name_columns(rows: Sequence[Row], surname_first: bool) -> tuple[int, ...]:
    heading = next((row for row in rows if len(_filled(row)) > 1 and _is_heading(row)), None)
    body = rows[rows.index(heading) + 1 :] if heading else rows
    cells = [[_unmarked(cell) for cell in _filled(column)] for column in zip(*body, strict=True)]
    variety = [len(set(filter(_could_be_name, column))) for column in cells]
    # Roles and groups repeat; marks, dates and addresses are not words.
    fit = [place for place, count in enumerate(variety) if count > max(variety) / 2]
    fit = [place for place in fit if _share(cells[place], _could_be_name) >= 1 / 2] or fit
    if heading:
        worded = [place for place, count in enumerate(variety) if count]
        surnames = [place for place in worded if _heads_surnames(heading[place])]
        names = [p for p in worded if _heads_names(heading[p]) and p not in surnames]
        names.sort(key=lambda place: place not in fit)
        if names or surnames:
            return (*names[:1], *surnames)
    if not fit:
        return (max(range(len(cells)), key=lambda place: len(cells[place]), default=0),)
    likeliest = reversed(fit) if surname_first and len(cells) == 2 else fit
    given = max(likeliest, key=lambda place: _share(cells[place], _starts_as_given))
    if _share(cells[given], _has_surname) > 1 / 2 and not (surname_first and given == fit[-1] == 1):
        return (given,)
    before = [place for place in (given - 2, given - 1) if {place, given - 1} <= set(fit)]
    return (given, *(before or takewhile(fit.__contains__, (given + 1, given + 2))))


def _not_people(reading: Reading) -> frozenset[int]:
    """Above the list a little doubt strikes a line. Within it, only the words of lists do."""
    rows = reading.rows
    names = [reading.name_in(place) for place in range(len(rows))]
    numbered = _share([row[0] for row in rows if _words(row[0])], _MARKER.match) > 1 / 2
    struck = {
        place
        for place, name in enumerate(names)
        if not name.strip(_RULING)
        or (numbered and name.isdigit())
        or name.endswith(":")
        or _is_about_list(name)
        or _is_heading(rows[place])
        or "total" in _words(rows[place][0])[:1]
    }
    rest = [place for place in range(len(rows)) if place not in struck]
    heading = next((p for p, row in enumerate(rows) if _filled(row)[1:] and _is_heading(row)), 0)
    signs_of_people: list[Callable[[int], object]] = [
        lambda place: not re.search(r"^\d|\d{4}|:", names[place]),
        lambda place: _is_capitalised(names[place]) or " " not in names[place],
        lambda place: not names[place].isupper(),
        lambda place: _MARKER.match(rows[place][0]) or rows[place][0].isdigit(),
        lambda place: place > heading - 1 or _filled(rows[place])[1:],
    ]
    usual = [sign for sign in signs_of_people if sum(bool(sign(p)) for p in rest) > len(rest) / 2]
    if rest[3:] and rest[0] == 0 and all(" " in names[place] for place in rest[1:]):
        # One word over full names heads them, unless it is in a script that has no capitals.
        usual.append(lambda place: " " in names[place] or not names[place][0].isupper())

    def doubtful(place: int) -> bool:
        return not (_starts_as_given(names[place]) or all(sign(place) for sign in usual))

    struck.update(takewhile(doubtful, rest))
    # A count under the list: «28 alumnos».
    struck.update(p for p in rest[-1:] if names[p][0].isdigit() and _mentions_list(names[p]))
    return frozenset(struck)


def _words(cell: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", cell.casefold()).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z]+", plain) or re.findall(r"[^\W\d_]+", cell)


def _unmarked(cell: str) -> str:
    marker = _MARKER.match(cell)
    return cell[marker.end() :] if marker else cell


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip(' ,;"')]


def _share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(1, len(cells))


def _could_be_name(cell: str) -> bool:
    plain = len("".join(_words(cell))) > 1 and not re.search(r"[\d@/:=]", cell)
    return plain and not _is_about_list(cell)


def _is_capitalised(name: str) -> bool:
    return all(not word[0].islower() or word in words.PARTICLES for word in name.split())


def _starts_as_given(cell: str) -> bool:
    return not words.GIVEN_NAMES.isdisjoint(_words(spoken(cell))[:1])


def _has_surname(cell: str) -> bool:
    return not words.GIVEN_NAMES.issuperset(_words(cell)[1:])


def _mentions_list(cell: str) -> bool:
    return not words.LIST_WORDS.isdisjoint(_words(cell))


def _is_about_list(cell: str) -> bool:
    """It begins as a title, a heading or a role does. «Jugador 2» is somebody, though."""
    first = [word for word in _words(cell) if word not in words.ORDINALS and word[1:]][:1]
    if not first or not cell[0].isalnum() or first[0] not in words.LIST_WORDS:
        return False
    return not (first[0] in words.NAME_HEADINGS and re.fullmatch(r"\w+ \d+", cell))


def _heads_surnames(cell: str) -> bool:
    return not words.SURNAME_HEADINGS.isdisjoint(_words(cell)) and _is_about_list(cell)


def _heads_names(cell: str) -> bool:
    found = _words(cell)
    return not words.NAME_HEADINGS.isdisjoint(found[:1]) and not re.search(r"\d", cell)


def _is_heading(row: Row) -> bool:
    """«Nombre, Rol» is one, and «Ana García, Alumna» is not: it has somebody in it."""
    cells = _filled(row)
    about = [cell for cell in cells if _is_about_list(cell)]
    names = [cell for cell in about if re.match(r"nom|name|first|last|sur|ape|cog", cell, re.I)]
    return bool(names) or (len(about) == len(cells) > 0)
