"""A match in progress as it is stored, checked by replay before it is used."""

from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.logic.bots.levels import Level
from game.logic.bots.regulars import BOT_NAMES, level_of
from game.logic.guinote.board import HouseRule, Pair, Rules, pair_of
from game.logic.guinote.cards import CARDS_BY_NAME, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.logic.guinote.record import from_record, to_record
from game.play.progress import Progress
from game.play.terms import Occupant, Terms
from game.storage.collection import Collection, Count, Id, encoded
from game.storage.database import Database
from game.storage.settings import RANGES, Settings

ORDINARY, COACHED, CIRCUIT, FRIENDS = "match", "coached", "circuit", "friends"  # Kinds of match.


class SavedMatch(NamedTuple):
    id: str  # Of the partida: the results count each id once.
    terms: Terms
    progress: Progress
    viewer: Seat = 0  # Whose save it is.
    match: str = ""  # The id that its partidas share.
    kind: str = ORDINARY
    aided: bool = False  # Whether a hint or a coach has helped in this partida.
    hand_order: tuple[Card, ...] = ()  # Empty unless the viewer has arranged the hand.
    tournament: str = ""  # This and the next are for its results. The draw sheet stores them.
    round: int = 0
    helped: tuple[int, ...] = ()  # See `helped_deals`.

    @property
    def level(self) -> Level:
        """The weaker rival's, so that no win is credited to a level that it did not beat."""
        return self._lowest_level(1 - pair_of(self.viewer))

    @property
    def partner_level(self) -> Level:
        return self._lowest_level(pair_of(self.viewer))

    @property
    def deals(self) -> tuple[Deal, ...]:
        return self.progress.deals

    @property
    def abandoned(self) -> bool:
        return self.progress.conceded is not None

    @property
    def winner(self) -> Pair | None:
        return self.progress.winner

    def _lowest_level(self, pair: Pair) -> Level:
        levels = {level_of(each.bot) for each in self.terms.occupants[pair::2] if each.bot}
        return next((level for level in Level if level in levels), Level.NORMAL)


class SeatFields(Struct):
    name: str
    face: str
    bot: str = msgspec.field(name="way")


class MatchFields(Struct):
    id: Id
    level: Level
    partner_level: Level
    coto_length: Annotated[int, Meta(ge=1, le=RANGES["coto_length"][1])]
    partidas: tuple[Count, Count]
    cotos: tuple[Count, Count]
    abandoned: bool
    deals: Annotated[list[dict[str, Any]], Meta(min_length=1, max_length=2)]
    match: str = ""
    kind: str = ORDINARY
    rules: tuple[str, ...] = ()
    cotos_to_win: Count = 0
    seats: tuple[SeatFields, ...] = ()
    viewer: Count = 0
    played: Count = 0
    aided: bool = False
    hand_order: tuple[str, ...] = ()
    bar: bool = False
    helped: tuple[Count, ...] = ()


class Matches(Collection[SavedMatch]):
    """There are several only after taking in the saves of an earlier release's copies."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, "match", SavedMatch)

    def encode(self, thing: SavedMatch) -> str:
        return encoded(to_fields(thing))

    def decode(self, body: str) -> SavedMatch:
        return from_fields(msgspec.json.decode(body, type=MatchFields))


def to_fields(match: SavedMatch) -> MatchFields:
    terms, tally = match.terms, match.progress.tally
    return MatchFields(
        id=match.id,
        level=match.level,
        partner_level=match.partner_level,
        coto_length=tally.coto_length,
        partidas=tally.partidas,
        cotos=tally.cotos,
        abandoned=match.abandoned,
        deals=[to_record(deal) for deal in match.deals],
        match=match.match,
        kind=match.kind,
        rules=tuple(sorted(terms.rules)),
        cotos_to_win=terms.cotos,
        seats=tuple(SeatFields(each.name, each.face, each.bot) for each in terms.occupants),
        viewer=match.viewer,
        played=match.progress.played,
        aided=match.aided,
        hand_order=tuple(map(str, match.hand_order)),
        bar=terms.bar,
        helped=match.helped,
    )


def from_fields(fields: MatchFields) -> SavedMatch:
    """Raises ValueError unless the person can go on with it."""
    deals = replayed(fields.deals)
    occupants = tuple(Occupant(each.name, each.face, each.bot) for each in fields.seats)
    length = fields.coto_length, fields.cotos_to_win
    terms = Terms(occupants, deals[0].board.rules, *length, bar=fields.bar)
    if not (
        len(occupants) == deals[0].board.seats
        and terms.people == {fields.viewer}
        and {each.bot for each in occupants} <= {"", *BOT_NAMES}
        and max(fields.partidas) < fields.coto_length
        and set(fields.hand_order) <= CARDS_BY_NAME.keys()
    ):
        raise ValueError("not a match of one person's")
    tally = Tally(fields.coto_length, fields.partidas, fields.cotos)
    conceded = pair_of(fields.viewer) if fields.abandoned else None
    progress = Progress(tally, deals, conceded, fields.played)
    order = tuple(CARDS_BY_NAME[name] for name in fields.hand_order)
    return SavedMatch(
        fields.id,
        terms,
        progress,
        fields.viewer,
        fields.match,
        fields.kind,
        fields.aided,
        order,
        helped=fields.helped,
    )


def helped_deals(aided: bool, helped: tuple[int, ...]) -> tuple[int, ...]:
    """0 is the first deal, and 1 the vueltas. An aided partida that names neither means both."""
    return helped or ((0, 1) if aided else ())


def replayed(records: list[dict[str, Any]]) -> tuple[Deal, ...]:
    """A partida's first deal and any vueltas. Raises ValueError."""
    deals = tuple(map(from_record, records))
    first, last = deals[0].board, deals[-1].board
    follows = (
        first.over
        and first.winner is None
        and (last.carried, last.dealer) == (first.points, first.next_dealer)
        and last.rules == first.rules
    )
    if first.vueltas or (len(deals) > 1 and not follows):
        raise ValueError("the deals are not of one partida")
    return deals


def house_rules(settings: Settings) -> Rules:
    return frozenset(rule for rule in HouseRule if getattr(settings, rule.name.lower()))
