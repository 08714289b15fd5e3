"""The people of the last draw among people, remembered for the next."""

from contextlib import suppress
from typing import NamedTuple

from game.logic.draw.lots import FEWEST_PEOPLE, MOST_PEOPLE
from game.logic.draw.names import is_name
from game.storage.folder import Folder
from game.storage.kinds import Document, Fields, FileKind

PEOPLE = FileKind("people")


class Group(NamedTuple):
    """The names are kept while a number is used in their place."""

    names: tuple[str, ...] = ()
    number: int = 4
    named: bool = False


class People:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        document = Document({})
        with suppress(OSError):
            document = folder.read(PEOPLE.file, PEOPLE) or document
        self.group, sound = _group({} if document.newer else document.fields)
        if document.newer:
            folder.tell("newer", PEOPLE.file)
        elif document.damaged or not sound:
            folder.tell("damaged", PEOPLE.file)
            self.remember(self.group)

    def remember(self, group: Group) -> None:
        self.group = group

        def change(stored: Fields) -> tuple[Fields, bool]:
            return group._asdict() | {"names": list(group.names)}, _group(stored)[1]

        self._folder.later(PEOPLE.file, lambda: self._folder.update(PEOPLE, change))


def _group(fields: Fields) -> tuple[Group, bool]:
    """What is good of the fields, and whether all of it is."""
    usual = Group()
    names, number = fields.get("names", []), fields.get("number", usual.number)
    good = list(filter(is_name, names))[:MOST_PEOPLE] if isinstance(names, list) else []
    in_range = type(number) is int and FEWEST_PEOPLE <= number <= MOST_PEOPLE
    group = Group(tuple(good), number if in_range else usual.number, fields.get("named") is True)
    return group, good == names and in_range
