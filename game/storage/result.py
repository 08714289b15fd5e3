"""What is remembered of a finished partida, from the side of the person who played it."""

import time
from array import array
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from game.logic.guinote.board import pair_of
from game.logic.guinote.luck import dealt_to
from game.play.names import plain_name
from game.play.terms import Occupant
from game.storage.folder import is_id, is_time
from game.storage.guinote_save import SavedMatch
from game.storage.kinds import Fields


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
BAD = KeyError, TypeError, ValueError, OverflowError
_FIRST_FIELDS = itemgetter(*Result._fields[: -len(Result._field_defaults)])
_MATCH_FIELDS = itemgetter(*Result._field_defaults)
_NO_MATCH = tuple(Result._field_defaults.values())
_remembered = lru_cache(maxsize=1024)  # The partidas of a match have much in common.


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
    """None for a later release's kind of line. Raises one of `BAD`."""
    if "cleared" in fields:
        return Cleared(_id(fields["cleared"]))
    if "won" not in fields and "points" not in fields:
        return None
    values = _FIRST_FIELDS(fields)
    name, when, level, seats, deals, won, abandoned, ends_coto, points, cantes, dealt = values
    array("H", [seats, deals, *points, *cantes, *dealt])  # Takes only small whole numbers.
    if not (
        is_time(when)
        and seats in (2, 4)
        and deals in (1, 2)
        and type(won) is type(abandoned) is type(ends_coto) is bool
        and (len(points), len(cantes), len(dealt)) == (2, 4, 6)
    ):
        raise ValueError("not a partida")
    cards = tuple(points), tuple(cantes), tuple(dealt)
    match = _in_match(fields, seats) if "ends_match" in fields else _NO_MATCH
    return Result._make((_id(name), when, _word(level), *values[3:8], *cards, *match))


def _in_match(fields: Fields, seats: int) -> tuple[Any, ...]:
    match, kind, aided, viewer, to_win, ends, partidas, cotos, players = _MATCH_FIELDS(fields)
    array("L", [viewer, to_win, *partidas, *cotos])
    if not (
        viewer < seats == len(players)
        and type(aided) is type(ends) is bool
        and len(partidas) == len(cotos) == 2
    ):
        raise ValueError("not a match")
    score, seated = (tuple(partidas), tuple(cotos)), _players(*map(tuple, players))
    return _word(match), _word(kind), aided, viewer, to_win, ends, *score, seated


def _id(value: Any) -> str:
    if not is_id(value) and not is_id(value := _word(value)):
        raise ValueError("not an id")
    return str(value)


@_remembered
def _word(value: Any) -> str:
    return str.strip(value).lower()


@_remembered
def _players(*players: tuple[Any, ...]) -> tuple[Occupant, ...]:
    return tuple(
        Occupant(plain_name(str.strip(name)), _word(face), _word(bot))
        for name, face, bot, *_ in players
    )
