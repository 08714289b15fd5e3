"""What the stored results add up to."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import add
from typing import NamedTuple

from game.logic.guinote.luck import POOLS, Prediction, predict
from game.storage.result import Cleared, Entry, Result

COACHED = "coached"
_MIXED = ""  # A coto whose partidas were not all played on the same terms.


class Counts(NamedTuple):
    partidas_won: int = 0
    partidas_lost: int = 0
    cotos_won: int = 0
    cotos_lost: int = 0


class Luck(NamedTuple):
    kind: str
    ours: int
    theirs: int
    expected: Prediction


class Category(NamedTuple):
    """Results in different company are different games, and are never added together."""

    friends: bool
    seats: int


class Totals:
    """The running totals for one company. A heading is a level, or `COACHED`."""

    def __init__(self, since: int) -> None:
        self.since = self.until = since
        self.lead = array("i", [0])  # Partidas won less lost, from the start and after each.
        self.streak = self.best_streak = self.deals = self.aided = 0
        self._seats = 0
        self._counts: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
        self._cards = [0] * (4 + 2 * len(POOLS))

    @property
    def cantes(self) -> list[int]:
        """Our twenties and forties, then theirs."""
        return self._cards[:4]

    @property
    def total(self) -> Counts:
        return _sum(self._counts.values())

    def counts(self, heading: str) -> Counts:
        return Counts(*self._counts.get(heading, ()))

    def luck(self) -> list[Luck]:
        dealt, deals = self._cards[4:], Counter({self._seats: self.deals})
        return [
            Luck(kind, dealt[place], dealt[len(POOLS) + place], predict(kind, deals))
            for place, kind in enumerate(POOLS)
        ]

    def add(self, result: Result, heading: str, coto_heading: str) -> None:
        won = result.won
        self._counts[heading][not won] += 1
        if result.ends_coto and not result.alone_in_coto:
            self._counts[coto_heading][2 + (not won)] += 1
        self.lead.append(self.lead[-1] + (1 if won else -1))
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.aided += result.aided and heading != COACHED
        self.deals += result.deals
        self.until, self._seats = result.time, result.seats
        self._cards = list(map(add, self._cards, result.cantes + result.dealt))


def ledgers(entries: Iterable[Entry]) -> dict[Category, Totals]:
    """Since the counts were last cleared. A coto goes under a level only if all of it was."""
    found: dict[tuple[bool, int], Totals] = {}
    open_cotos: dict[str, tuple[str, int]] = {}  # By match, the terms that each has had so far.
    for entry in entries:
        if isinstance(entry, Cleared):
            found.clear()
            continue
        heading = COACHED if entry.kind == COACHED else entry.level
        terms = heading, entry.seats
        so_far = open_cotos.pop(entry.match, terms)
        if so_far != terms and sum(entry.partidas) != 1:
            terms = _MIXED, 0
        if not entry.ends_coto:
            open_cotos[entry.match] = terms
        company = entry.kind == "friends", entry.seats
        if company not in found:
            found[company] = Totals(entry.time)
        found[company].add(entry, heading, terms[0])
    order = sorted(found, key=lambda company: (company[0], -company[1]))
    return {Category(*company): found[company] for company in order}


def overall(entries: Iterable[Entry]) -> Counts:
    """Everything that clearing the counts would clear."""
    return _sum(ledger.total for ledger in ledgers(entries).values())


def _sum(counts: Iterable[Iterable[int]]) -> Counts:
    return Counts(*map(sum, zip(*counts, strict=True)))
