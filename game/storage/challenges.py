"""Each challenge's one try, under its code, so that starting another loses nothing."""

from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.logic.guinote.deal import Deal
from game.logic.guinote.record import from_record, positions, to_record
from game.logic.prizes.challenge import DEALS, Challenge, CodeError, challenge_in, deals_of, margin
from game.storage.collection import encoded
from game.storage.database import Database
from game.storage.unfinished import OPEN_CHALLENGE


class Try(NamedTuple):
    deals: tuple[Deal, ...] = ()  # The player's. All but the last are finished.
    experts: tuple[Deal, ...] = ()  # Kept, as a later release's expert may play otherwise.

    @property
    def leads(self) -> list[int]:
        """How much better than expert the player did, in each deal that both have played."""
        both = zip(self.deals, self.experts, strict=False)
        return [margin(ours.board) - margin(theirs.board) for ours, theirs in both]


class TryFields(Struct):
    deals: list[dict[str, Any]]
    experts: list[dict[str, Any]]


class Challenges:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._begun: list[Challenge] | None = None

    @property
    def begun(self) -> list[Challenge]:
        """The last to be played first."""
        if self._begun is None:
            with suppress(OSError, CodeError):
                sql = "SELECT id FROM archive WHERE type = 'challenge' ORDER BY rowid DESC"
                self._begun = [challenge_in(code) for (code,) in self._database.query(sql)]
        return self._begun or []

    def read(self, challenge: Challenge) -> Try:
        """Raises OSError if a try may have been made and cannot be read."""
        body = self._database.archived("challenge", challenge.code)
        try:
            return try_in(body, challenge) if body else Try()
        except ValueError as error:
            raise OSError(f"challenge {challenge.code} is damaged: {error}") from error

    def save(self, challenge: Challenge, attempt: Try, time: int | None = None) -> None:
        fields = TryFields(*([to_record(deal) for deal in deals] for deals in attempt))
        database, day = self._database, challenge.day
        with database.transaction():
            database.archive("challenge", challenge.code, encoded(fields), time)
            if len(attempt.experts) < DEALS:
                deal = min(DEALS, 1 + sum(each.board.over for each in attempt.deals))
                database.put(
                    OPEN_CHALLENGE, challenge.code, encoded({"day": day, "deal": deal}), time
                )
            else:
                database.delete(OPEN_CHALLENGE, challenge.code)
        if self._begun is not None:
            self._begun = list(dict.fromkeys([challenge, *self._begun]))


def try_in(body: str, challenge: Challenge) -> Try:
    """Raises ValueError unless its deals are the challenge's, played in order."""
    fields, starts = msgspec.json.decode(body, type=TryFields), deals_of(challenge)
    found = Try(tuple(map(from_record, fields.deals)), tuple(map(from_record, fields.experts)))
    if not (
        all(tuple(positions(d)[0] for d in deals) == starts[: len(deals)] for deals in found)
        and all(deal.board.over for deal in (*found.deals[:-1], *found.experts))
        and len(found.experts) <= sum(deal.board.over for deal in found.deals)
    ):
        raise ValueError("those are not its deals")
    return found
