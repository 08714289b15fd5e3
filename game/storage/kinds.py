"""How a kind of file changes between releases: its number, its migrations, and later fields."""

from collections.abc import Callable
from typing import Any, NamedTuple

Fields = dict[str, Any]

_IDENTITIES = ("id", "deck")  # A deal's record has no id, but no two deals have one deck.


class Document(NamedTuple):
    """A file's fields, in this release's format unless they are `newer`."""

    fields: Fields
    damaged: bool = False
    newer: bool = False


class FileKind(NamedTuple):
    """`migrations[0]` turns format 1 into format 2, and so on. Adding a field needs none.

    A migration drops the fields that it replaces. It may be handed a damaged file's good part.
    """

    name: str
    migrations: tuple[Callable[[Fields], Fields], ...] = ()

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    @property
    def file(self) -> str:
        """Its name in the folder, for a kind that has one file."""
        return f"{self.name}.json"

    def opened(self, fields: Fields, damaged: bool = False) -> Document:
        number = fields.get("format", 1)
        if type(number) is not int or number < 1:
            number, damaged = 1, True
        if number > self.format:
            return Document(fields, damaged, newer=True)
        fields = {name: value for name, value in fields.items() if name != "format"}
        for migrate in self.migrations[number - 1 :]:
            try:
                fields = migrate(fields)
            except (LookupError, TypeError, ValueError):
                damaged = True
        return Document(fields, damaged)


def keeping_later_fields(fields: Fields, earlier: Document | None) -> Fields:
    """`fields`, and at any depth those of the document that they replace which they do not name.

    So a writer names every field that it knows, with null for none. What was salvaged from a
    damaged file is not trusted to be a later release's.
    """
    return _merged(fields, earlier.fields) if earlier and not earlier.damaged else fields


def _merged(new: Fields, old: Fields) -> Fields:
    kept = {name: _kept(value, old.get(name)) for name, value in new.items()}
    return kept | {name: value for name, value in old.items() if name not in new}


def _kept(new: Any, old: Any) -> Any:
    if isinstance(new, dict) and isinstance(old, dict) and _identity(new) == _identity(old):
        return _merged(new, old)
    if isinstance(new, list) and isinstance(old, list) and new and isinstance(new[0], dict):
        # An item follows its identity wherever it has moved. One that has none keeps its place.
        before = {_identity(item) or place: item for place, item in enumerate(old)}
        return [_kept(item, before.get(_identity(item) or place)) for place, item in enumerate(new)]
    return new


def _identity(item: object) -> str:
    fields = item if isinstance(item, dict) else {}
    return next((str(fields[name]) for name in _IDENTITIES if name in fields), "")
