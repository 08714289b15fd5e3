"""A cache of pictures that is bounded by their weight, so that memory stays flat in a long game."""

from collections.abc import Callable, Hashable

from pygame import Surface

Part = tuple[int, int, int, int]


class PictureCache:
    def __init__(self, limit: int = 1 << 20) -> None:
        self.limit = limit
        self._pictures: dict[Hashable, Surface] = {}
        self._parts: dict[Hashable, dict[Part, Surface]] = {}
        self._bytes = 0

    def get(self, key: Hashable) -> Surface | None:
        picture = self._pictures.pop(key, None)
        if picture is not None:
            self._pictures[key] = picture  # The dict's order is the order of last use.
        return picture

    def put(self, key: Hashable, picture: Surface) -> Surface:
        self.drop(key)
        self._pictures[key] = picture
        self._bytes += _weight(picture)
        while self._bytes > self.limit and len(self._pictures) > 1:
            self.drop(next(iter(self._pictures)))
        return picture

    def fetch(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        picture = self.get(key)
        return self.put(key, make()) if picture is None else picture

    def part(self, key: Hashable, part: Part) -> Surface:
        """Some of a picture that is held. It shares its pixels, and goes when that goes."""
        parts = self._parts.setdefault(key, {})
        if part not in parts:
            parts[part] = self._pictures[key].subsurface(part)
        return parts[part]

    def contents(self) -> list[tuple[Hashable, Surface]]:
        return list(self._pictures.items())

    def drop(self, key: Hashable) -> None:
        self._parts.pop(key, None)
        if (picture := self._pictures.pop(key, None)) is not None:
            self._bytes -= _weight(picture)


def _weight(picture: Surface) -> int:
    bookkeeping = 500
    return picture.get_pitch() * picture.get_height() + bookkeeping
