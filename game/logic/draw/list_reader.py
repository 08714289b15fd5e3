"""Cuts a pasted list into lines and columns, and proposes how to read it (D41, D42).

- The columns are parted by whatever most lines have.
- The name is where a heading says or, with none, where the given names are.
- A line is nobody if it speaks of the list, or stands at an end of it and looks like no name.

Nothing is dropped, and one click corrects a wrong guess, so a rare list needs no rule of its own.
"""

import csv
import re
import string
import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple, TypeVar

from game.logic.draw.list_words import GIVEN_NAMES, LIST_WORDS, NAME_HEADINGS, SURNAME_HEADINGS
from game.logic.draw.names import LONGEST_NAME, ListError, printable, spoken

LONGEST_LIST = 20_000
# «1.», «(2)», «3 -», a bullet, or «3.º» before a name, but not in the class «3.º B».
_MARKER = re.compile(r"^(\(?\d{1,3} ?(\.-|[.):-](?![º\d])|\.?º(?= (?!ESO)\w\w))|[·–*-] |•) ?")
_EMOJI = re.compile("[\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]")
# A page has no tabs: its columns end at a gap, at a dash, or where figures meet words.
_GUTTER = re.compile(r"(\w)(?: {3,}| [-–] | (?=\d{3}|\d+[/,ºª]))|^(\d+) (?:- )?")
_BETWEEN_PEOPLE = re.compile(r",| (?=\d+[.)] ?[^\W\d])")
_AND = re.compile(r"(?:^| )(?:y|e|i|and|&) ")
_QUOTED_CELL = re.compile(r'(?<![^\n\t,;])"[^"\t]{0,100}"(?![^\n\t,;])')
_CLASS = re.compile(r"\b\d\.?([ºª]|[rnt] ).+")  # «3.º ESO B», «1r BAT A».
_REMARK = re.compile(r"^\d|\d{4}|[:!?]")
_PHRASE = re.compile(r" [a-z]+$| a |^[^(]* [a-z]{4}")

T = TypeVar("T")
Row = tuple[str, ...]


class Reading(NamedTuple):
    """A list's lines, and what is made of them."""

    rows: tuple[Row, ...]  # All of one length.
    columns: tuple[int, ...]  # Those that make the name, in the order in which it is said.
    struck: frozenset[int]  # The rows that are not people.

    def name_in(self, row: int) -> str:
        return spoken(" ".join(_filled(_bare(self.rows[row][column]) for column in self.columns)))

    def counts(self, row: int) -> bool:
        return row not in self.struck and bool(self.name_in(row))

    @property
    def names(self) -> list[str]:
        return [self.name_in(row) for row in range(len(self.rows)) if self.counts(row)]

    @property
    def title(self) -> str:
        """The class that the list names or, failing that, its first title."""
        above = self.rows[: next(filter(self.counts, range(len(self.rows))), 0) + 1]
        found = [named[0] for row in above for c in row if (named := _CLASS.search(_bare(c)))]
        found += [row[0] for row in above[:-1] if not (any(row[1:]) or _is_heading(row))]
        titles = (title for title in found if title[:1].isalnum() and _words(title))
        return next(titles, "").rstrip(":")[:LONGEST_NAME]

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
    rows, separator = _cut(text)
    whole = _read(rows, surname_first=separator == ",")
    parts = [(part,) for row in rows for part in _people_along(row)]
    if len(parts) == len(rows):
        return PastedList(whole, None, False)
    several = _read(parts)
    if any(map(_words, several.names)):  # Then a figure alone is a place in the list, or a mark.
        figures = {place for place, (part,) in enumerate(parts) if not _words(part)}
        several = several._replace(struck=several.struck | figures)
    people = [row for place, row in enumerate(rows) if whole.counts(place)]
    return PastedList(whole, several, _heading_of(rows) < 0 and _side_by_side(people))


def _cut(text: str) -> tuple[list[Row], str]:
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), "\n".join(text.splitlines()))
    lines = [line for line in text.split("\n") if line.strip()]
    if "\t" not in text and lines[1:] and _share(lines, _GUTTER.search) > 1 / 3:
        lines = [_GUTTER.sub("\\1\\2\t", line) for line in lines]
    separator = next((mark for mark in "\t;|," if _parts_columns(mark, lines)), "\t")
    read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    rows = (next(read([printable(line)])) for line in lines)
    tidy = (tuple(" ".join(cell.split()).strip(" ,;") for cell in row) for row in rows)
    return list(filter(_filled, tidy)), separator


def _parts_columns(mark: str, lines: Sequence[str]) -> bool:
    """A comma needs more lines than the others do, as names have commas too."""
    return _share(lines, lambda line: _filled(line.split(mark))[1:]) > 1 / (2 if mark == "," else 3)


def _people_along(row: Row) -> list[str]:
    """«Ana, Luis y Pepa», or «1. Ana 2. Luis». «Pepa Martí i Soler» alone is one person."""
    cells = _filled(row)
    *others, last = cells if cells[1:] else _filled(_BETWEEN_PEOPLE.split(cells[0]))
    two = _filled(_AND.split(last, 1)) or [last]
    ends_in_two = _is_given(two[-1]) or (others[1:] and _words(others[0]))
    return [*others, *(two if ends_in_two else [last])]


def _side_by_side(people: Sequence[Row]) -> bool:
    """Whether lines hold several people: two given names each, or too uneven for a table."""
    rows = [_people_along(row) for row in people]
    if len(rows) == 1:  # «García López, Ana» is more likely one person, and «Ana, Luis» two.
        return len(rows[0]) != 2 or _is_given(rows[0][0])
    if len({len(row) for row in people if row[1:]}) > 1:
        return all(_could_be_name(cell) for row in rows for cell in row)
    return _share(rows, lambda row: sum(map(_is_given, filter(_could_be_name, row))) > 1) > 1 / 2


def _read(ragged: Sequence[Row], surname_first: bool = False) -> Reading:
    width = max(map(len, ragged), default=1)
    rows = tuple((*row, *[""] * (width - len(row))) for row in ragged)
    reading = Reading(rows, _name_columns(rows, surname_first) or (0,), frozenset())
    return reading._replace(struck=_not_people(reading))


def _name_columns(rows: Sequence[Row], surname_first: bool) -> tuple[int, ...]:
    top = _heading_of(rows)
    heading, body = rows[top] if top >= 0 else (), rows[top + 1 :]
    # Marks, dates and addresses are not words, and roles and groups repeat.
    names = [set(filter(_could_be_name, map(_bare, cells))) for cells in zip(*body, strict=True)]
    varied = [place for place, found in enumerate(names) if len(found) > max(map(len, names)) / 2]
    surnames = [place for place, cell in enumerate(heading) if _begins(cell, SURNAME_HEADINGS)]
    headed = [place for place, cell in enumerate(heading) if _begins(cell, NAME_HEADINGS)]
    headed = [place for place in headed if names and names[place]]
    if headed or surnames or not varied:
        return (*headed[:1], *surnames)
    known = [sum(map(_is_given, names[place])) for place in varied]
    if surname_first and varied == [0, 1] and known[1] >= known[0]:
        return (1, 0)
    given = next(p for p, count in zip(varied, known, strict=True) if count >= max(known) / 2)
    if _share(names[given], lambda name: set(_words(name)[1:]) - GIVEN_NAMES) > 1 / 2:
        return (given,)  # It has the surnames too.
    before = sorted(takewhile(varied.__contains__, (given - 1, given - 2)))
    return (given, *(before or takewhile(varied.__contains__, (given + 1, given + 2))))


def _not_people(reading: Reading) -> frozenset[int]:
    rows, places = reading.rows, range(len(reading.rows))
    names = [reading.name_in(place) for place in places]
    heading = _heading_of(rows)
    rest = [p for p in places if not (_speaks_of_list(names[p]) or _is_heading(rows[p]))]
    rest = [p for p in rest if p > heading or _filled(rows[p])[1:]]  # Titles stand over it.
    one_word = [place for place in rest if " " not in names[place]]
    if one_word == [0] and rest[3:] and names[0].istitle() and not _is_given(names[0]):
        del rest[0]  # One word over full names heads them.
    usual = [names[place] for place in rest]
    signs = (_REMARK.search, _PHRASE.search, lambda name: name.isupper() and name[3:])
    rare = [sign for sign in signs if _share(usual, sign) <= 1 / 2]

    def is_odd(place: int) -> bool:
        name, row = names[place], rows[place]
        listed = _is_given(name) or _MARKER.match(row[0]) or (_words(name) and _filled(row)[1:])
        return not listed and any(sign(name) for sign in rare)

    odd = {*takewhile(is_odd, rest), *takewhile(is_odd, reversed(rest))}
    return frozenset(places).difference(rest) | odd


def _heading_of(rows: Sequence[Row]) -> int:
    """The row that names the columns, or -1."""
    return next((p for p, row in enumerate(rows) if _filled(row)[1:] and _is_heading(row)), -1)


def _speaks_of_list(name: str) -> bool:
    """A title, a total, a role or a ruled line. «Jugador 2» is somebody, though."""
    if not name.strip(string.punctuation + " –—…") or name.endswith(":"):
        return True
    numbered = _begins(name, NAME_HEADINGS) and re.fullmatch(r"\w+ \d+", name)
    return _begins(name, LIST_WORDS) and not numbered


def _is_heading(row: Row) -> bool:
    """«Nombre, Rol» is one, and «Ana García, Alumna» is not: it has somebody in it."""
    about = [cell for cell in _filled(row) if _speaks_of_list(cell) and _words(cell)]
    named = any(re.search("nom|name|apel", cell, re.I) for cell in about)
    return named or (about == _filled(row) and any(_begins(c, NAME_HEADINGS) for c in about))


def _could_be_name(cell: str) -> bool:
    plain = len("".join(_words(cell))) > 1 and not re.search(r"[\d@/:=]", cell)
    return plain and not _speaks_of_list(cell)


def _is_given(cell: str) -> bool:
    return not GIVEN_NAMES.isdisjoint(_words(spoken(_bare(cell)).partition(" ")[0])[:1])


def _begins(cell: str, headings: frozenset[str]) -> bool:
    """Whether its first word, after any ordinal, is one of them."""
    first = next((w for w in _words(cell) if not re.fullmatch("..?|primer|seg(undo|on)", w)), "")
    return cell[:1].isalnum() and not headings.isdisjoint((first, re.sub("[aeo]?s?$", "", first)))


def _words(cell: str) -> list[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell.casefold()))
    return re.findall(r"[^\W\d_]+", unaccented)


def _bare(cell: str) -> str:
    cell = _MARKER.sub("", cell)
    return _EMOJI.sub("", cell).strip() or cell


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip(' ,;"')]


def _share(things: Collection[T], test: Callable[[T], object]) -> float:
    return sum(bool(test(thing)) for thing in things) / max(1, len(things))
