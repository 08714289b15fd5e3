"""Values as JSON. Their annotations are the format, so no field is left behind."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from game.logic.guinote.cards import CARDS_BY_NAME, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import from_record, to_record

_KEYS = {"bot": "way"}  # Fields that are stored under another name.


def to_plain(kind: Any, value: Any) -> Any:
    """A value of the annotated kind, as what `json` can write."""
    if value is None or kind in (int, bool, str):
        return value
    if isinstance(kind, UnionType):
        plain = to_plain(type(value), value)
        return plain if NoneType in get_args(kind) else [type(value).__name__, plain]
    if kind is Card:
        return str(value)
    if kind is Deal:
        return to_record(value)
    if get_origin(kind):
        items = sorted(value) if isinstance(value, frozenset) else value
        return [to_plain(*each) for each in zip(_item_kinds(kind, items), items, strict=True)]
    if issubclass(kind, Enum):
        return value.name
    return {
        _KEYS.get(name, name): to_plain(part, getattr(value, name))
        for name, part in _parts(kind).items()
    }


def from_plain(kind: Any, plain: Any) -> Any:
    """Raises ValueError if anything is missing or of another type. Unknown fields are ignored."""
    try:
        return _built(kind, plain)
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError(f"not a Tapete message: {error!r:.80}") from None


def _built(kind: Any, plain: Any) -> Any:
    if kind in (int, bool, str):
        if type(plain) is not kind:
            raise TypeError(f"{kind.__name__} expected")
        return plain
    if isinstance(kind, UnionType):
        if NoneType in get_args(kind):
            return None if plain is None else _built(get_args(kind)[0], plain)
        name, plain = plain
        return _built({each.__name__: each for each in get_args(kind)}[name], plain)
    if kind is Card:
        return CARDS_BY_NAME[plain]
    if kind is Deal:
        return from_record(plain)
    if collection := get_origin(kind):
        items = zip(_item_kinds(kind, plain), plain, strict=True)
        return collection(_built(*each) for each in items)
    if issubclass(kind, Enum):
        return kind[plain]
    return kind(
        *(_built(part, plain[_KEYS.get(name, name)]) for name, part in _parts(kind).items())
    )


def _item_kinds(kind: Any, items: Any) -> tuple[Any, ...]:
    kinds = get_args(kind)
    return kinds[:1] * len(items) if kinds[1:] in ((), (...,)) else kinds


@cache
def _parts(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return {name: hints[name] for name in names}
