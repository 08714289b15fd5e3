"""The problems that come with the game."""

import json
from functools import cache
from typing import Any, NamedTuple

from game.basics.assets import ASSETS
from game.logic.guinote.cards import CARDS_BY_NAME, DECK, Card
from game.logic.guinote.record import from_record
from game.logic.prizes.problems import Problem
from game.storage.prizes import id_of_deck

PROBLEMS_FILE = ASSETS / "problems.jsonl"


class Listing(NamedTuple):
    """A problem as a list needs it. Replaying every record would take a moment."""

    id: str  # Made from its cards, so that a solved mark outlives a change of order.
    tricks: int
    record: dict[str, Any]

    @property
    def answer(self) -> Card:
        return CARDS_BY_NAME[self.record["answer"][2:]]

    def problem(self) -> Problem:
        return Problem(from_record(self.record), self.record["goal"])


@cache
def listings() -> tuple[Listing, ...]:
    return tuple(_listing(json.loads(line)) for line in PROBLEMS_FILE.read_bytes().splitlines())


def _listing(record: dict[str, Any]) -> Listing:
    played = sum(move[2:] in CARDS_BY_NAME for move in record["moves"])
    return Listing(id_of_deck(record["deck"]), (len(DECK) - played) // 4, record)
