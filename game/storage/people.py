"""The people of the last draw among people, remembered for the next."""

from typing import Any, NamedTuple

from game.logic.draw.lots import FEWEST_PEOPLE, MOST_PEOPLE
from game.logic.draw.names import is_name
from game.storage.folder import Folder
from game.storage.kinds import Fields, FileKind
from game.storage.shared_file import open_shared

PEOPLE = FileKind("people")


class Group(NamedTuple):
    """The names are kept while a number is used in their place."""

    names: tuple[str, ...] = ()
    number: int = 4
    named: bool = False


class People:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._changes: Fields = {}
        self.group, damaged = open_shared(folder, PEOPLE, _group)
        if damaged:
            self.remember()

    def remember(self, **changes: Any) -> None:
        """Writes only what was changed here, so a number cannot undo another copy's names."""
        self.group = self.group._replace(**changes)
        self._changes = self._changes | changes
        self._folder.later(PEOPLE.file, lambda: self._folder.update(PEOPLE, self._merged))

    def _merged(self, fields: Fields) -> tuple[Fields, bool]:
        stored, sound = _group(fields)
        group = stored._replace(**self._changes)
        return group._asdict() | {"names": list(group.names)}, sound


def _group(fields: Fields) -> tuple[Group, bool]:
    """What is good of the fields, and whether all of it is."""
    usual = Group()
    names, number = fields.get("names", []), fields.get("number", usual.number)
    good = list(filter(is_name, names))[:MOST_PEOPLE] if isinstance(names, list) else []
    in_range = type(number) is int and FEWEST_PEOPLE <= number <= MOST_PEOPLE
    group = Group(tuple(good), number if in_range else usual.number, fields.get("named") is True)
    return group, good == names and in_range
