"""The groups that are kept: every change is stored at once, and a removal can be undone (D44)."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from game.logic.draw.group import Group
from game.logic.draw.lots import Lots
from game.logic.draw.names import LONGEST_NAME, printable
from game.storage.folder import new_id, now
from game.storage.groups import PastDraw, Removal
from game.storage.store import Store


def today() -> str:
    return date.today().isoformat()


class Groups:
    def __init__(self, store: Store) -> None:
        self._store, self._stored = store, store.groups

    def __contains__(self, group_id: str) -> bool:
        return self._stored.get(group_id) is not None

    def __getitem__(self, group_id: str) -> Group:
        group = self._stored.get(group_id)
        assert group
        return group

    @property
    def all(self) -> list[Group]:
        """Oldest first, so that each keeps its place."""
        return sorted(self._stored, key=lambda group: (group.place, group.id))

    @property
    def present(self) -> Group | None:
        """The one last opened or changed."""
        return self._stored.latest

    @property
    def number(self) -> int:
        """How many there were, the last time that people gave no names."""
        return self._store.settings.values.group_size

    def remember_number(self, number: int) -> None:
        self._store.settings.change(group_size=number)

    def open(self, group_id: str) -> None:
        self._stored.put(self[group_id])

    def create(self, name: str, names: Iterable[str]) -> str:
        """Raises ListError, as does `add`, and then nothing has changed."""
        place = max((group.place for group in self._stored), default=0) + 1
        group = Group(new_id(), _tidy(name), place=place).adding(names)
        self._stored.put(group)
        return group.id

    def add(self, group_id: str, names: Iterable[str]) -> None:
        self._stored.put(self[group_id].adding(names))

    def rename(self, group_id: str, name: str) -> None:
        self._stored.put(replace(self[group_id], name=_tidy(name)))

    def toggle_absence(self, group_id: str, name: str) -> None:
        self._stored.put(self[group_id].toggling_absence(name, today()))

    def note_turn(self, group_id: str, name: str) -> None:
        self._stored.put(self[group_id].after_turn_of(name))

    def past_draws(self, group_id: str) -> list[PastDraw]:
        return self._store.past_draws.of(group_id)

    def has_drawn(self, group_id: str) -> bool:
        return self._store.past_draws.any_of(group_id)

    def note_draw(self, group_id: str, lots: Lots) -> None:
        self._store.past_draws.put(PastDraw(f"{group_id}-{new_id()}", group_id, now(), lots))

    def remove_person(self, group_id: str, name: str) -> None:
        group = self[group_id]
        self._stored.removals.append(Removal(group, person=name))
        self._stored.put(group.without(name))

    def remove(self, group_id: str) -> None:
        group, draws = self[group_id], self.past_draws(group_id)
        self._stored.removals.append(Removal(group, draws=draws))
        with self._store.database.transaction():
            self._stored.remove(group_id)
            for draw in draws:
                self._store.past_draws.remove(draw.id)

    def last_removal(self, group_id: str = "") -> Removal | None:
        """The last person removed from a group or, with none named, the last group removed."""
        removals = reversed(self._stored.removals)
        return next((r for r in removals if (r.group.id if r.person else "") == group_id), None)

    def undo(self, group_id: str = "") -> None:
        """Raises ListError if the group has filled up since."""
        removal = self.last_removal(group_id)
        assert removal
        group, person, draws = removal
        with self._store.database.transaction():
            self._stored.put(self[group_id].restoring(person, group) if person else group)
            for draw in reversed(draws):
                self._store.past_draws.put(draw)
        self._stored.removals[:] = [each for each in self._stored.removals if each is not removal]

    def forget_if_blank(self, group_id: str) -> None:
        """One that was begun and left with nothing in it."""
        group = self._stored.get(group_id)
        if group and not (group.name or group.names or self.last_removal(group_id)):
            self._stored.remove(group_id)


def _tidy(name: str) -> str:
    return " ".join(printable(name).split())[:LONGEST_NAME]
