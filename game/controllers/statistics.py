"""What the stored results add up to."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from game.logic.guinote.luck import POOLS, Prediction, predict
from game.storage.results import Cleared, Entry, Result


class Counts(NamedTuple):
    partidas_won: int
    partidas_lost: int
    cotos_won: int
    cotos_lost: int


class Luck(NamedTuple):
    kind: str
    ours: int
    theirs: int
    expected: Prediction


def history(entries: Sequence[Entry]) -> list[Result]:
    """Every partida, the latest first."""
    return [entry for entry in reversed(entries) if isinstance(entry, Result)]


def since_cleared(entries: Sequence[Entry]) -> list[Result]:
    results: list[Result] = []
    for entry in entries:
        if isinstance(entry, Cleared):
            results.clear()
        else:
            results.append(entry)
    return results


def counts(results: Sequence[Result]) -> Counts:
    """A coto belongs to the partida that ended it, and so to that partida's level."""
    won = sum(result.won for result in results)
    cotos = [result.won for result in results if result.ends_coto]
    return Counts(won, len(results) - won, sum(cotos), len(cotos) - sum(cotos))


def winning_streaks(results: Sequence[Result]) -> tuple[int, int]:
    """The present run of partidas won, and the longest."""
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def cantes(results: Sequence[Result]) -> list[int]:
    """Our twenties and forties, then theirs."""
    return _column_sums([result.cantes for result in results], 4)


def luck(results: Sequence[Result]) -> list[Luck]:
    deals: Counter[int] = Counter()
    for result in results:
        deals[result.seats] += result.deals
    dealt = _column_sums([result.dealt for result in results], 2 * len(POOLS))
    return [
        Luck(kind, dealt[place], dealt[len(POOLS) + place], predict(kind, deals))
        for place, kind in enumerate(POOLS)
    ]


def lead_over_time(results: Sequence[Result]) -> list[int]:
    """Partidas won less partidas lost, from the start and after each."""
    lead = [0]
    for result in results:
        lead.append(lead[-1] + (1 if result.won else -1))
    return lead


def _column_sums(rows: list[tuple[int, ...]], width: int) -> list[int]:
    return [sum(map(itemgetter(column), rows)) for column in range(width)]
