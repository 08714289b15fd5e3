"""The player's record with and against each regular, since the counts were last cleared."""

from collections import defaultdict
from typing import NamedTuple

from game.basics.worker import Job
from game.logic.talk.acquaintance import Acquaintance, Acquaintances, Games
from game.storage.database import Database

# A row for each kind of meeting. `run` counts those that came after the last with the other result.
_KINDS = """
    WITH kinds AS (
        SELECT regular, partner, coto, won, count(*) AS meetings, max(number) AS last
        FROM meetings GROUP BY 1, 2, 3, 4
    )
    SELECT k.regular, k.partner, k.coto, k.won, k.meetings, k.last, r.time, r.capote,
        CASE WHEN NOT k.coto THEN 0 WHEN other.last IS NULL THEN k.meetings ELSE (
            SELECT count(*) FROM meetings AS m WHERE m.number > other.last
            AND (m.regular, m.partner, m.coto, m.won) = (k.regular, k.partner, k.coto, k.won)
        ) END AS run
    FROM kinds AS k JOIN results AS r ON r.number = k.last
    LEFT JOIN kinds AS other ON other.won != k.won
        AND (other.regular, other.partner, other.coto) = (k.regular, k.partner, k.coto)
"""


class _Kind(NamedTuple):
    regular: str
    partner: bool
    coto: bool
    won: bool
    meetings: int
    last: int
    time: int
    capote: bool
    run: int


def acquaintances(database: Database) -> Acquaintances:
    """Raises OSError."""
    return _gathered(database.query(_KINDS))


def acquaintances_later(database: Database) -> Job[Acquaintances]:
    """For a table, which must not wait for the disk. The job's result may raise OSError."""
    return database.query_later(_KINDS, _gathered)


def _gathered(rows: list[_Kind]) -> Acquaintances:
    kinds = defaultdict(list)
    for kind in map(_Kind._make, rows):
        kinds[kind.regular].append(kind)
    return {regular: _acquaintance(own) for regular, own in kinds.items()}


def _acquaintance(kinds: list[_Kind]) -> Acquaintance:
    last = max(kinds, key=lambda kind: kind.last)
    capote = 0 if last.partner or not last.capote else 1 if last.won else -1
    together, against = (_games([k for k in kinds if k.partner == side]) for side in (True, False))
    return Acquaintance(together, against, last.time, capote)


def _games(kinds: list[_Kind]) -> Games:
    won, lost = (sum(k.meetings for k in kinds if k.won == result) for result in (True, False))
    return Games(won, lost, sum(kind.run if kind.won else -kind.run for kind in kinds))
