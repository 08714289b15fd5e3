"""A match in progress as it is stored, checked by replay before it is used."""

from typing import Any, NamedTuple

from game.logic.bots.levels import Level
from game.logic.guinote.board import Pair
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.record import RecordError, from_record, to_record
from game.storage.folder import Document, Fields, id_in
from game.storage.settings import RANGES, Settings, checked

_MOST_COTOS = 1_000_000


class SavedMatch(NamedTuple):
    id: str  # Of the partida: the results count each id once. Empty only after damage.
    level: Level
    partner_level: Level
    tally: Tally  # Before this partida, so that counting it can be repeated harmlessly.
    deals: tuple[Deal, ...]  # The first deal, then the vueltas. Empty only after damage.
    abandoned: bool = False

    @property
    def winner(self) -> Pair | None:
        return 1 if self.abandoned else self.deals[-1].board.winner

    @property
    def tally_now(self) -> Tally:
        return self.tally if self.winner is None else self.tally.after_partida(self.winner)


def to_fields(match: SavedMatch) -> Fields:
    return {
        "id": match.id,
        "level": match.level.value,
        "partner_level": match.partner_level.value,
        "coto_length": match.tally.coto_length,
        "partidas": list(match.tally.partidas),
        "cotos": list(match.tally.cotos),
        "abandoned": match.abandoned,
        "deals": [to_record(deal) for deal in match.deals],
    }


def from_document(document: Document, settings: Settings) -> tuple[SavedMatch, bool]:
    """As much of the match as is good, and whether that is all of it."""
    fields = document.fields
    whole = not document.damaged

    def setting(name: str, default: Any) -> Any:
        nonlocal whole
        try:
            return checked(name, fields.get(name))
        except ValueError:
            whole = False
            return default

    def counts(name: str, limit: int) -> tuple[int, int]:
        nonlocal whole
        match fields.get(name):
            case [int(ours), int(theirs)] if 0 <= ours < limit and 0 <= theirs < limit:
                return int(ours), int(theirs)
        whole = False
        return 0, 0

    length = setting("coto_length", None)
    partidas = counts("partidas", length or RANGES["coto_length"][1])
    length = length or max(settings.coto_length, max(partidas) + 1)
    tally = Tally(length, partidas, counts("cotos", _MOST_COTOS))
    level = Level(setting("level", settings.level))
    partner_level = Level(setting("partner_level", settings.partner_level))
    deals, all_good = _replayed_deals(fields.get("deals"))
    abandoned = fields.get("abandoned")
    partida = id_in(fields)
    whole = whole and all_good and bool(partida) and isinstance(abandoned, bool)
    return SavedMatch(partida, level, partner_level, tally, deals, abandoned is True), whole


def _replayed_deals(records: object) -> tuple[tuple[Deal, ...], bool]:
    """A partida's deals up to the first thing that is wrong, and whether nothing is."""
    if not isinstance(records, list):
        return (), False
    deals: list[Deal] = []
    for record in records[:2]:
        deal, whole = _good_part(record)
        if deal is None or not _follows(deal, deals):
            return tuple(deals), False
        deals.append(deal)
        if not whole:
            return tuple(deals), False
    return tuple(deals), 0 < len(records) <= 2


def _good_part(record: Any) -> tuple[Deal | None, bool]:
    try:
        return from_record(record), True
    except RecordError as error:
        if "number" in error.details:
            moves = record["moves"][: int(error.details["number"]) - 1]
        elif error.details.get("field") == "moves":
            moves = []
        else:
            return None, False
    return _good_part(record | {"moves": moves})[0], False


def _follows(deal: Deal, earlier: list[Deal]) -> bool:
    board = deal.board
    if not earlier:
        return not board.vueltas
    first = earlier[0].board
    return (
        first.over
        and first.winner is None
        and (board.carried, board.dealer, board.rules)
        == (first.points, first.next_dealer, first.rules)
    )
