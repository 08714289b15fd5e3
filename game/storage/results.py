"""Every partida finished: its result, its deals for review, and the queries on them."""

from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct

from game.logic.bots.regulars import REGULARS
from game.logic.guinote.board import pair_of
from game.logic.guinote.deal import Deal
from game.logic.guinote.luck import dealt_to
from game.play.terms import Occupant
from game.storage.collection import Count, Id, Time, encoded
from game.storage.database import Change, Database
from game.storage.folder import new_id, now
from game.storage.matches import (
    COACHED,
    FRIENDS,
    ORDINARY,
    MatchFields,
    SavedMatch,
    replayed,
    to_fields,
)

# The row that the queries use. Every match at one table of friends has the same id, so `rematch`
# tells them apart. A coto goes under a level only if all its partidas were played at that level.
_INSERT = """
    INSERT OR IGNORE INTO results VALUES (
        :number, :id, :time, :match,
        ifnull((SELECT rematch + ends_match FROM results WHERE match = :match
                ORDER BY rematch DESC, number DESC LIMIT 1), 0),
        :ends_match, :counted, :friends, :seats, :heading,
        CASE WHEN NOT :counts_as_coto THEN NULL
             WHEN EXISTS (SELECT 1 FROM (SELECT heading, seats FROM results WHERE match = :match
                                         ORDER BY rematch DESC, number DESC LIMIT :before_in_coto)
                          WHERE heading != :heading OR seats != :seats) THEN ''
             ELSE :heading END,
        :won, :aided, :deals, :capote, :c0, :c1, :c2, :c3, :c4, :c5, :c6, :c7, :c8, :c9
    )
"""
_MEETING = """
    INSERT OR IGNORE INTO meetings
    SELECT ?, ?, coto_heading IS NOT NULL, won, number FROM results WHERE id = ? AND counted
"""
# A challenge stands just after the partida that was stored last before it.
_PAGE = """
    WITH matches AS (SELECT match, rematch, max(number) AS last FROM results GROUP BY 1, 2),
    page AS (
        SELECT number, last, NULL AS code FROM matches JOIN results USING (match, rematch)
        UNION ALL
        SELECT c.time, 0.5 + ifnull((
            SELECT number FROM archive AS a CROSS JOIN results USING (id)
            WHERE a.rowid < c.rowid AND a.time <= c.time AND +a.type = 'result'
            ORDER BY a.rowid DESC LIMIT 1), -1), c.id
        FROM archive AS c WHERE c.type = 'challenge'
        ORDER BY last DESC, number DESC LIMIT ? OFFSET ?)
    SELECT page.code, page.number, own.body, latest.body FROM page
    LEFT JOIN results AS r ON r.number = page.number
    LEFT JOIN results AS l ON l.number = page.last
    LEFT JOIN archive AS own ON own.type = 'result' AND own.id = r.id
    LEFT JOIN archive AS latest ON latest.type = 'result' AND latest.id = l.id
    ORDER BY page.last DESC, page.number DESC
"""


class PlayedChallenge(NamedTuple):
    code: str
    time: int


class Result(Struct, frozen=True):
    """From the side of the person who played it."""

    id: Id
    time: Time
    level: str
    seats: Literal[2, 4]
    deals: Literal[1, 2]
    won: bool
    abandoned: bool  # By either side: the one that has not won.
    ends_coto: bool
    points: tuple[Count, Count]  # Ours, theirs.
    cantes: tuple[Count, Count, Count, Count]  # Our twenties and forties, then theirs.
    dealt: tuple[Count, Count, Count, Count, Count, Count]  # Trumps, ases and treses, likewise.
    match: str = ""
    kind: str = ORDINARY
    aided: bool = False
    viewer: Literal[0, 1, 2, 3] = 0
    cotos_to_win: Count = 0
    ends_match: bool = False
    partidas: tuple[Count, Count] = (0, 0)  # Ours and theirs, counting this one.
    cotos: tuple[Count, Count] = (0, 0)
    players: tuple[tuple[str, str, str], ...] = ()  # The first release kept none.
    tournament: str = ""
    round: Literal[0, 1, 2] = 0  # How many come after it.
    capote: bool = False  # The winners took every trick of the last deal.

    def __post_init__(self) -> None:
        if self.viewer >= self.seats or len(self.players) not in (0, self.seats):
            raise ValueError("the players do not fit the table")

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return tuple(Occupant(*each) for each in self.players)

    @property
    def regulars(self) -> dict[str, bool]:
        """Those who played, and whether each was the player's partner."""
        return {
            each.face: pair_of(seat) == pair_of(self.viewer)
            for seat, each in enumerate(self.occupants)
            if each.bot and each.face in REGULARS
        }

    @property
    def alone_in_coto(self) -> bool:
        """A match of single partidas has no cotos to speak of."""
        return self.ends_coto and sum(self.partidas) == 1 and bool(self.players)


def result_of(match: SavedMatch) -> Result:
    ours = pair_of(match.viewer)
    sides = ours, 1 - ours
    cantes = [cante for deal in match.deals for cante in deal.board.cantes]
    dealt = [(*dealt_to(deal, ours), *dealt_to(deal, 1 - ours)) for deal in match.deals]
    board, tally = match.deals[-1].board, match.progress.tally_now.seen_from(match.viewer)
    fields = {
        "id": match.id,
        "time": now(),
        "level": match.level.value,
        "seats": board.seats,
        "deals": len(match.deals),
        "won": match.winner == ours,
        "abandoned": match.abandoned,
        "ends_coto": tally.coto_winner is not None,
        "points": [board.points[pair] for pair in sides],
        "cantes": [
            sum(pair_of(cante.seat) == pair and cante.points == points for cante in cantes)
            for pair in sides
            for points in (20, 40)
        ],
        "dealt": list(map(sum, zip(*dealt, strict=True))),
        "match": match.match or match.id,
        "kind": match.kind,
        "aided": match.aided,
        "viewer": match.viewer,
        "cotos_to_win": match.terms.cotos,
        "ends_match": match.progress.ends_match(match.terms),
        "partidas": tally.partidas,
        "cotos": tally.cotos,
        "players": [(each.name, each.face, each.bot) for each in match.terms.occupants],
        "tournament": match.tournament,
        "round": match.round,
        "capote": board.played_out and all(pair_of(t.winner) == match.winner for t in board.tricks),
    }
    return msgspec.convert(fields, Result)


class Results:
    """Whatever reads raises OSError if the disk does not answer."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, match: SavedMatch) -> None:
        """A partida that is counted again stays as it was."""
        with self._database.transaction():
            self.add(result_of(match))
            self.keep_partida(to_fields(match))

    def add(self, result: Result, *, counted: bool = True, number: int | None = None) -> None:
        values = msgspec.structs.asdict(result) | {
            "number": number,
            "counted": counted,
            "friends": result.kind == FRIENDS,
            "heading": COACHED if result.kind == COACHED else result.level,
            "counts_as_coto": result.ends_coto and not result.alone_in_coto,
            "before_in_coto": max(0, sum(result.partidas) - 1),
            **{f"c{place}": n for place, n in enumerate(result.cantes + result.dealt)},
        }
        with self._database.transaction():
            self._database.change(("results", result.id), Change(_INSERT, values))
            for regular, partner in result.regulars.items():
                meeting = Change(_MEETING, (regular, partner, result.id))
                self._database.change(("meetings", result.id, regular), meeting)
            self._keep_first("result", result.id, result, result.time)

    def keep_partida(self, fields: MatchFields, time: int | None = None) -> None:
        self._keep_first("partida", fields.id, fields, now() if time is None else time)

    def clear_counts(self) -> None:
        """The partidas stay in the history."""
        with self._database.transaction():
            for sql in ("UPDATE results SET counted = 0", "DELETE FROM meetings"):
                self._database.change(("clear", new_id()), Change(sql))

    def total(self) -> int:
        return int(self._database.query("SELECT count(*) FROM results")[0][0])

    def page(self, first: int, length: int) -> list[tuple[Result, Result] | PlayedChallenge]:
        """Each result with the last of its match. What was last played comes first."""
        found: list[tuple[Result, Result] | PlayedChallenge] = []
        decode = msgspec.json.Decoder(Result).decode
        for code, time, own, last in self._database.query(_PAGE, length, first):
            try:
                if code:
                    found.append(PlayedChallenge(code, msgspec.convert(time, Time)))
                else:
                    found.append((decode(own or ""), decode(last or "")))
            except ValueError:
                self._database.folder.tell("set_aside")
        return found

    def deals_of(self, partida: str) -> tuple[Deal, ...]:
        """None of them, if they were never kept or cannot be replayed."""
        body = self._database.archived("partida", partida)
        try:
            return replayed(msgspec.json.decode(body, type=MatchFields).deals) if body else ()
        except ValueError:
            return ()

    def _keep_first(self, type: str, id: str, fields: Struct, time: int) -> None:
        sql = "INSERT OR IGNORE INTO archive VALUES (?, ?, ?, ?)"
        self._database.change(("archive", type, id), Change(sql, (type, id, time, encoded(fields))))
