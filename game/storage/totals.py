"""What the results add up to, since the counts were last cleared. Each query may raise OSError."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from game.logic.guinote.luck import POOLS, Prediction, predict
from game.storage.database import Database

_IN_CATEGORY = "FROM results WHERE counted AND friends = ? AND seats = ?"
_SUMS = f"""
    SELECT group_concat(won, ''), min(time), max(time), sum(deals),
        sum(aided AND heading != 'coached'),
        sum(our_twenties), sum(our_forties), sum(their_twenties), sum(their_forties),
        sum(our_trumps), sum(our_ases), sum(our_treses),
        sum(their_trumps), sum(their_ases), sum(their_treses)
    FROM (SELECT * {_IN_CATEGORY} ORDER BY number)
"""
# Grouped in the order of the index results_by_kind, so that nothing is sorted.
_COUNTS = """
    SELECT friends, seats, heading, coto_heading, won, count(*), max(number)
    FROM results WHERE counted GROUP BY heading, coto_heading, won, friends, seats
"""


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


class Totals(NamedTuple):
    """Of one category."""

    lead: list[int]  # Partidas won less lost, from the start and after each.
    streak: int
    best_streak: int
    since: int
    until: int
    deals: int
    aided: int
    cantes: list[int]  # Our twenties and forties, then theirs.
    luck: list[Luck]


def counts(database: Database) -> dict[Category, dict[str, Counts]]:
    """By category, the last played last, and then by heading: a level, or "coached".

    A coto that was not all played under one heading is under "".
    """
    found: dict[Category, dict[str, list[int]]] = {}
    rows = sorted(database.query(_COUNTS), key=lambda row: row[-1])
    for friends, seats, heading, coto_heading, won, number, _ in rows:
        category = Category(bool(friends), seats)
        found[category] = headings = found.pop(category, {})
        headings.setdefault(heading, [0] * 4)[not won] += number
        if coto_heading is not None:
            headings.setdefault(coto_heading, [0] * 4)[2 + (not won)] += number
    return {key: {h: Counts(*each) for h, each in found[key].items()} for key in found}


def overall(database: Database) -> Counts:
    """Everything that clearing the counts would clear."""
    return added(each for headings in counts(database).values() for each in headings.values())


def added(parts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*parts, strict=True)))


def totals(database: Database, category: Category) -> Totals:
    """The category must have a result."""
    ((outcomes, since, until, deals, aided, *cards),) = database.query(_SUMS, *category)
    lead = list(accumulate((1 if won == "1" else -1 for won in outcomes), initial=0))
    streaks = list(map(len, outcomes.split("0")))
    ours, theirs, played = cards[4:7], cards[7:], Counter({category.seats: deals})
    luck = [
        Luck(kind, our, their, predict(kind, played))
        for kind, our, their in zip(POOLS, ours, theirs, strict=True)
    ]
    return Totals(lead, streaks[-1], max(streaks), since, until, deals, aided, cards[:4], luck)
