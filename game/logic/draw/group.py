"""A group that lasts: who is in it, who is absent today, and whose turn is due (D44, D45, D49)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.logic.draw.lots import MOST_PEOPLE
from game.logic.draw.names import is_name, joined


class Party(NamedTuple):
    """The people of one draw, and the id of the group that they are from, if any."""

    names: tuple[str, ...] = ()
    group: str = ""


@dataclass(frozen=True)
class Group:
    """A day is its ISO date. No two of `names` are the same, so a name tells who is meant."""

    id: str
    name: str = ""
    names: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    absent_on: str = ""
    laps: dict[str, int] = field(default_factory=dict)  # The last in which each had their turn.
    place: int = 0  # Among the groups.

    def __post_init__(self) -> None:
        if len(self.names) > MOST_PEOPLE or not all(map(is_name, self.names)):
            raise ValueError("the people are not a list of names")

    def absent_at(self, day: str) -> tuple[str, ...]:
        return self.absent if day == self.absent_on else ()

    def present_at(self, day: str) -> tuple[str, ...]:
        return tuple(name for name in self.names if name not in self.absent_at(day))

    def toggling_absence(self, name: str, day: str) -> "Group":
        absent = set(self.absent_at(day)) ^ {name}
        return replace(self, absent=tuple(n for n in self.names if n in absent), absent_on=day)

    def adding(self, newcomers: Iterable[str]) -> "Group":
        """Raises ListError. They wait for their turn with the rest, and not ahead of them."""
        names = joined(self.names, newcomers)
        lap = max(0, self._lap - 1)
        laps = self.laps | dict.fromkeys(names[len(self.names) :] if lap else (), lap)
        return replace(self, names=names, laps=laps)

    def without(self, name: str) -> "Group":
        return replace(
            self,
            names=tuple(each for each in self.names if each != name),
            absent=tuple(each for each in self.absent if each != name),
            laps={each: lap for each, lap in self.laps.items() if each != name},
        )

    def restoring(self, name: str, earlier: "Group") -> "Group":
        """With somebody back in their place, as they were in `earlier`. Raises ListError."""
        *names, back = joined(self.names, [name])
        names.insert(earlier.names.index(name), back)
        laps = self.laps | ({back: earlier.laps[name]} if name in earlier.laps else {})
        absent = (*self.absent, back) if name in earlier.absent_at(self.absent_on) else self.absent
        return replace(self, names=tuple(names), absent=absent, laps=laps)

    def waiting(self, among: Sequence[str]) -> list[str]:
        """Those who have not had their turn in this lap; or, if all have, all for the next."""
        return [name for name in among if self.lap_of(name) < self._lap] or list(among)

    def lap_of(self, name: str) -> int:
        return self.laps.get(name, 0)

    def after_turn_of(self, name: str) -> "Group":
        """Somebody who has missed several laps is owed one turn, not all of them."""
        if name not in self.names:
            return self
        return replace(self, laps=self.laps | {name: max(self.lap_of(name) + 1, self._lap)})

    @property
    def _lap(self) -> int:
        return max(self.laps.values(), default=0)
