"""What is remembered of a finished partida, from the side of the person who played it."""

import time
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from game.logic.guinote.board import pair_of
from game.logic.guinote.luck import dealt_to
from game.play.terms import Occupant
from game.storage.folder import is_id, is_time
from game.storage.guinote_save import SavedMatch
from game.storage.kinds import Fields
from game.storage.settings import plain_name


class Result(NamedTuple):
    id: str
    time: int
    level: str  # Perhaps a later release's, as `kind` may be.
    seats: int
    deals: int
    won: bool
    abandoned: bool  # By either side: the one that has not won.
    ends_coto: bool
    points: tuple[int, ...]  # Ours, theirs.
    cantes: tuple[int, ...]  # Our twenties and forties, then theirs.
    dealt: tuple[int, ...]  # Our trumps, ases and treses, then theirs.
    # The first release wrote none of the rest.
    match: str = ""
    kind: str = "match"
    aided: bool = False
    viewer: int = 0
    cotos_to_win: int = 0
    ends_match: bool = False
    partidas: tuple[int, ...] = ()  # Ours and theirs, counting this one.
    cotos: tuple[int, ...] = ()
    players: tuple[Occupant, ...] = ()

    @property
    def alone_in_coto(self) -> bool:
        """A match of single partidas has no cotos to speak of."""
        return self.ends_coto and sum(self.partidas) == 1


class Cleared(NamedTuple):
    """From here the counts start again. The partidas before it stay in the history."""

    id: str


Entry = Result | Cleared
_OUTCOME = itemgetter("level", "seats", "deals", "won", "abandoned", "ends_coto")
_SETTING = itemgetter("match", "kind", "aided", "viewer", "cotos_to_win", "ends_match")
_remembered = lru_cache(maxsize=2048, typed=True)  # Most of a line is as in many others.


def result_of(match: SavedMatch) -> Result:
    ours = pair_of(match.viewer)
    sides = ours, 1 - ours
    cantes = [cante for deal in match.deals for cante in deal.board.cantes]
    dealt = [(*dealt_to(deal, ours), *dealt_to(deal, 1 - ours)) for deal in match.deals]
    board, tally = match.deals[-1].board, match.progress.tally_now.seen_from(match.viewer)
    return Result(
        match.id,
        int(time.time()),
        match.level.value,
        board.seats,
        len(match.deals),
        won=match.winner == ours,
        abandoned=match.abandoned,
        ends_coto=tally.coto_winner is not None,
        points=tuple(board.points[pair] for pair in sides),
        cantes=tuple(
            sum(pair_of(cante.seat) == pair and cante.points == points for cante in cantes)
            for pair in sides
            for points in (20, 40)
        ),
        dealt=tuple(map(sum, zip(*dealt, strict=True))),
        match=match.match,
        kind=match.kind,
        aided=match.aided,
        viewer=match.viewer,
        cotos_to_win=match.terms.cotos,
        ends_match=match.progress.ends_match(match.terms),
        partidas=tally.partidas,
        cotos=tally.cotos,
        players=match.terms.occupants,
    )


def to_fields(entry: Entry) -> Fields:
    return {"cleared": entry.id} if isinstance(entry, Cleared) else entry._asdict()


def from_fields(fields: Fields) -> Entry | None:
    """None for a later release's kind of line. Raises KeyError, TypeError or ValueError."""
    if "cleared" in fields:
        return Cleared(_id(fields["cleared"]))
    if "won" not in fields and "points" not in fields:
        return None
    if not is_time(fields["time"]):
        raise ValueError("not a time")
    values = (
        _id(fields["id"]),
        fields["time"],
        *_outcome(*_OUTCOME(fields)),
        _counts(2, *fields["points"]),
        _counts(4, *fields["cantes"]),
        _counts(6, *fields["dealt"]),
    )
    if "match" not in fields:
        return Result(*values)  # type: ignore[arg-type]
    seats = fields["seats"]
    return Result(
        *values,  # type: ignore[arg-type]
        *_setting(seats, *_SETTING(fields)),
        _counts(2, *fields["partidas"]),
        _counts(2, *fields["cotos"]),
        _players(seats, *map(tuple, fields["players"])),
    )


def _id(value: Any) -> str:
    word = str.strip(value).lower()
    if not is_id(word):
        raise ValueError("not an id")
    return word


@_remembered
def _outcome(level: Any, seats: Any, deals: Any, *flags: Any) -> tuple[Any, ...]:
    if seats not in (2, 4) or deals not in (1, 2) or any(type(f) is not bool for f in flags):
        raise ValueError("not a partida")
    return str.strip(level).lower(), *_counts(2, seats, deals), *flags


@_remembered
def _setting(
    seats: int, match: Any, kind: Any, aided: Any, viewer: Any, cotos: Any, ends: Any
) -> tuple[Any, ...]:
    if viewer not in range(seats) or not (type(aided) is type(ends) is bool):
        raise ValueError("not a match")
    match = "" if match == "" else _id(match)
    return match, str.strip(kind).lower(), aided, *_counts(2, viewer, cotos), ends


@_remembered
def _counts(length: int, *values: Any) -> tuple[int, ...]:
    if len(values) != length:
        raise ValueError("too few or too many")
    for value in values:
        if type(value) is not int or not 0 <= value <= 1_000_000:
            raise ValueError("not a count")
    return values


@_remembered
def _players(seats: int, *players: tuple[Any, ...]) -> tuple[Occupant, ...]:
    if len(players) != seats:
        raise ValueError("not one for each seat")
    return tuple(
        Occupant(plain_name(str.strip(name)), str.strip(face).lower(), str.strip(way).lower())
        for name, face, way, *_ in players
    )
