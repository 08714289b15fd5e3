"""What the menu says of the games in progress, read without the rules or msgspec to start quickly.

Nothing here is trusted for play: a game is checked when its own subject opens it.
"""

import json
from datetime import date
from typing import Any, NamedTuple

from game.storage.database import Database, Row

OPEN_CHALLENGE = "open_challenge"  # A row for each that is begun and not finished, by its code.
_TYPES = "match", "tournament", "prize", OPEN_CHALLENGE, "lesson", "friends", "run", "round"
# These may be left for good without being ended, so they are offered only for so many days.
_DAYS_OFFERED = {"round": 1, OPEN_CHALLENGE: 7, "friends": 7}


class Unfinished(NamedTuple):
    type: str
    id: str
    fields: dict[str, Any]


class Today(NamedTuple):
    """The day's challenge. With neither, it has not been begun."""

    deal: int | None  # The one in hand, from 1.
    lead: int | None  # Over expert, once it is finished.


def last_unfinished(database: Database) -> Unfinished | None:
    for type in reversed(database.types):
        if type in _TYPES:
            for id, row in reversed(database.current[type].items()):
                if _goes_on(type, row):
                    return Unfinished(type, id, _fields(row))
    return None


def todays_challenge(database: Database) -> Today:
    today = date.today().isoformat()
    begun = map(_fields, database.current[OPEN_CHALLENGE].values())
    deal = next((each.get("deal") for each in begun if each.get("day") == today), None)
    lead = _fields(row).get("lead") if (row := database.current["day"].get(today)) else None
    return Today(*(each if isinstance(each, int) else None for each in (deal, lead)))


def _goes_on(type: str, row: Row) -> bool:
    if type == "tournament":  # Its sheet stays when the person is out.
        return _fields(row).get("own_round") is not None
    if type == "prize":  # Until it has been handed over.
        return _fields(row).get("announced") is False
    if type in _DAYS_OFFERED:
        return (date.today() - date.fromtimestamp(row.time)).days < _DAYS_OFFERED[type]
    return True


def _fields(row: Row) -> dict[str, Any]:
    try:
        fields = json.loads(row.body)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}
