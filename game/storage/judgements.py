"""The person's deals as the judge saw them, and the stored deals that it may be given (P15)."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Raw, Struct

from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Seat
from game.logic.guinote.record import from_record
from game.logic.level.exercises import LastTry
from game.logic.level.judged_deal import JudgedDeal
from game.storage.challenges import TryFields
from game.storage.collection import Id, Time, encoded
from game.storage.database import Change, Database
from game.storage.folder import now
from game.storage.matches import COACHED, MatchFields, helped_deals
from game.storage.prizes import id_of_deck
from game.storage.stored_play import MOST_JUDGED
from game.storage.tournaments import TournamentFields

_KEPT = 500
_NEWEST = "FROM archive WHERE type = 'judgement' ORDER BY time DESC, rowid DESC"
_FORGET = f"DELETE FROM archive WHERE rowid IN (SELECT rowid {_NEWEST} LIMIT -1 OFFSET {_KEPT})"

Players = tuple[tuple[str, str, str], ...]  # Each seat's name, face and bot, if they were kept.


class PlayedDeal(NamedTuple):
    time: int
    record: dict[str, Any]
    seat: Seat = 0
    players: Players = ()
    challenge: bool = False

    @property
    def id(self) -> str:
        return id_of_deck(self.record.get("deck") or ())


class Judgement(Struct, frozen=True):
    """It holds its own deal, since the partida may still be under way."""

    id: Id
    time: Time  # When the deal was played.
    record: Raw  # Most are never replayed.
    seat: Literal[0, 1, 2, 3]
    players: Players
    challenge: bool
    cards: JudgedDeal
    tries: dict[int, LastTry] = {}  # At each mistake's exercise, by its index.

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.time)

    def deal(self) -> Deal:
        """Raises ValueError."""
        return from_record(msgspec.json.decode(self.record))


def judgement_of(played: PlayedDeal, cards: JudgedDeal) -> Judgement:
    record = Raw(msgspec.json.encode(played.record))
    seat: Any = played.seat
    return Judgement(played.id, played.time, record, seat, played.players, played.challenge, cards)


def keep(database: Database, judgement: Judgement) -> None:
    with database.transaction():
        database.archive("judgement", judgement.id, encoded(judgement), judgement.time)
        database.change(("old judgements",), Change(_FORGET))


def judgements(database: Database) -> list[Judgement]:
    """The newest first. One that cannot be read is dropped, and its deal is judged again.

    Raises OSError.
    """
    found = []
    for id, body in database.query(f"SELECT id, body {_NEWEST}"):
        try:
            found.append(msgspec.json.decode(body, type=Judgement))
        except (ValueError, TypeError):
            forget(database, id)
    return found


def forget(database: Database, id: str) -> None:
    sql = "DELETE FROM archive WHERE type = 'judgement' AND id = ?"
    database.change(("archive", "judgement", id), Change(sql, (id,)))


def unjudged(rows: Iterable[Any]) -> Iterator[tuple[PlayedDeal, Deal]]:
    """The finished, unhelped deals in the rows of `stored_play.ROWS`, the newest first."""
    done, played = set(), {}
    for type, id, time, body in rows:
        if type == "judgement":
            done.add(id)
            continue
        with suppress(ValueError, TypeError):  # Whoever opens a damaged thing tells the player.
            for deal in reversed(_READERS[type](body, max(0, min(time, now())))):
                played[deal.id] = deal
    counted = 0
    for each in sorted(played.values(), key=lambda deal: -deal.time):
        if each.id not in done:
            deal = _finished(each)
            if deal is None:
                continue
            yield each, deal
        counted += 1
        if counted == MOST_JUDGED:
            return


def _finished(played: PlayedDeal) -> Deal | None:
    try:
        deal = from_record(played.record)
    except ValueError:
        return None
    seats = deal.board.seats
    fits = played.seat < seats and len(played.players) in (0, seats)
    return deal if deal.board.over and fits else None


def _of_match(fields: MatchFields | None, time: int) -> list[PlayedDeal]:
    if fields is None or fields.kind == COACHED:
        return []
    players = tuple((each.name, each.face, each.bot) for each in fields.seats)
    return [
        PlayedDeal(time, record, fields.viewer, players)
        for index, record in enumerate(fields.deals)
        if index not in helped_deals(fields.aided, fields.helped)
    ]


def _of_partida(body: str, time: int) -> list[PlayedDeal]:
    return _of_match(msgspec.json.decode(body, type=MatchFields), time)


def _of_tournament(body: str, time: int) -> list[PlayedDeal]:
    return _of_match(msgspec.json.decode(body, type=TournamentFields).match, time)


def _of_challenge(body: str, time: int) -> list[PlayedDeal]:
    records = msgspec.json.decode(body, type=TryFields).deals
    return [PlayedDeal(time, record, challenge=True) for record in records]


_READERS: dict[str, Callable[[str, int], list[PlayedDeal]]] = {
    "match": _of_partida,
    "partida": _of_partida,
    "tournament": _of_tournament,
    "challenge": _of_challenge,
}
