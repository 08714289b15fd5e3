"""What the menu and the background judge ask first, without the rules or msgspec."""

import json
from datetime import date

from game.storage.database import Database

MOST_JUDGED = 100  # The newest deals. Older ones are never given to the judge (P15).
# All that may hold one of those deals, the newest of each kind first, and the ids of the judged.
ROWS = f"""
    SELECT type, id, time, body FROM current WHERE type IN ('match', 'tournament')
    UNION ALL SELECT * FROM (
        SELECT type, id, a.time, body FROM results CROSS JOIN archive AS a USING (id)
        WHERE type = 'partida' AND heading != 'coached' ORDER BY number DESC LIMIT {MOST_JUDGED})
    UNION ALL SELECT * FROM (
        SELECT type, id, time, body FROM archive WHERE type = 'challenge'
        ORDER BY time DESC LIMIT {MOST_JUDGED})
    UNION ALL SELECT type, id, NULL, NULL FROM archive WHERE type = 'judgement'
"""
_NEXT_EXERCISE = "next_exercise"


def next_exercise(database: Database) -> date | None:
    """The first day on which there is one to do."""
    row = database.current[_NEXT_EXERCISE].get("day")
    try:
        return date.fromisoformat(json.loads(row.body)["day"]) if row else None
    except (ValueError, TypeError, KeyError):
        return None


def note_next_exercise(database: Database, day: date | None) -> None:
    if day is None:
        database.delete(_NEXT_EXERCISE, "day")
    elif day != next_exercise(database):
        database.put(_NEXT_EXERCISE, "day", json.dumps({"day": day.isoformat()}))


def exercises_wait(database: Database) -> bool:
    day = next_exercise(database)
    return day is not None and day <= date.today()
