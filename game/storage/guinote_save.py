"""A match in progress as it is stored, checked by replay before it is used."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.logic.bots.levels import Level
from game.logic.bots.regulars import BOT_NAMES, REGULARS, level_of
from game.logic.guinote.board import HouseRule, Pair, Rules, pair_of, seat_count
from game.logic.guinote.cards import CARDS_BY_NAME, Card
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.logic.guinote.record import RecordError, from_record, to_record
from game.play.progress import Progress
from game.play.terms import Occupant, Terms
from game.storage.folder import id_in, is_id
from game.storage.kinds import Document, Fields
from game.storage.settings import RANGES, Settings, checked

T = TypeVar("T")

_MOST_COTOS = 1_000_000
_MOST_PARTIDAS = 100_000_000


class SavedMatch(NamedTuple):
    id: str  # Of the partida: the results count each id once. Empty only after damage.
    terms: Terms
    progress: Progress  # It has no deals only after damage.
    viewer: Seat = 0  # Whose save it is.
    match: str = ""  # Empty for one begun in a release whose terms could change midway.
    kind: str = "match"
    aided: bool = False  # Whether a hint or a coach has helped in this partida.
    hand_order: tuple[Card, ...] = ()  # Empty unless the viewer has arranged the hand.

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


def to_fields(match: SavedMatch) -> Fields:
    terms, progress = match.terms, match.progress
    return {
        "id": match.id,
        "level": match.level.value,
        "partner_level": match.partner_level.value,
        "coto_length": progress.tally.coto_length,
        "partidas": list(progress.tally.partidas),
        "cotos": list(progress.tally.cotos),
        "abandoned": match.abandoned,
        "match": match.match,
        "kind": match.kind,
        "rules": sorted(terms.rules),
        "cotos_to_win": terms.cotos,
        "seats": [{"name": name, "face": face, "way": bot} for name, face, bot in terms.occupants],
        "viewer": match.viewer,
        "played": progress.played,
        "aided": match.aided,
        "hand_order": [str(card) for card in match.hand_order],
        "deals": [to_record(deal) for deal in match.deals],
    }


def from_document(document: Document, settings: Settings) -> tuple[SavedMatch, bool]:
    """As much of the match as is good, and whether that is all of it."""
    fields = document.fields
    whole = not document.damaged

    def field(name: str, read: Callable[[Any], T], default: T, needed: bool = False) -> T:
        """Only those that every release has written are `needed`."""
        nonlocal whole
        try:
            return read(fields[name])
        except (KeyError, TypeError, ValueError):
            whole = whole and not needed and name not in fields
            return default

    most = RANGES["coto_length"][1]
    length = field("coto_length", partial(_whole, range(1, most + 1)), 0, True)
    partidas = field("partidas", partial(_counts, length or most), (0, 0), True)
    length = length or max(settings.coto_length, max(partidas) + 1)
    tally = Tally(length, partidas, field("cotos", partial(_counts, _MOST_COTOS), (0, 0), True))
    deals, all_good = _replayed_deals(fields.get("deals"))
    rules = field("rules", _rules, house_rules(settings))
    rules = deals[0].board.rules if deals else rules
    seats = seat_count(rules)
    viewer = field("viewer", partial(_whole, range(seats)), 0)
    rivals = field("level", _level, Level(settings.level), True)
    partner = field("partner_level", _level, Level(settings.partner_level), True)
    by_level = _seated_by_level(seats, viewer, partner, rivals)
    occupants = field("seats", partial(_occupants, by_level, viewer), by_level)
    cotos = field("cotos_to_win", partial(_whole, range(_MOST_COTOS)), 0)
    conceded = pair_of(viewer) if field("abandoned", _flag, False, True) else None
    played = field("played", partial(_whole, range(_MOST_PARTIDAS)), 0)
    match = SavedMatch(
        id_in(fields),
        Terms(occupants, rules, length, cotos),
        Progress(tally, deals, conceded, played),
        viewer,
        field("match", _match_id, ""),
        field("kind", _word, "match"),
        field("aided", _flag, False),
        field("hand_order", lambda names: tuple(CARDS_BY_NAME[_word(n)] for n in names), ()),
    )
    return match, whole and all_good and bool(match.id)


def tally_in(fields: Fields) -> Tally | None:
    """The score before a partida, without the cost of replaying its deals."""
    match, _ = from_document(Document(fields | {"deals": []}), Settings())
    tally = match.progress.tally
    stored = [fields.get("coto_length"), fields.get("partidas"), fields.get("cotos")]
    return tally if stored == [tally.coto_length, [*tally.partidas], [*tally.cotos]] else None


def house_rules(settings: Settings) -> Rules:
    return frozenset(rule for rule in HouseRule if getattr(settings, rule.name.lower()))


def _seated_by_level(
    seats: int, viewer: Seat, partner: Level, rivals: Level
) -> tuple[Occupant, ...]:
    """A save that names only levels goes on at those levels, with regulars' faces."""
    occupants: list[Occupant] = []
    for seat in range(seats):
        level = partner if pair_of(seat) == pair_of(viewer) else rivals
        face = [name for name in REGULARS if level_of(name) is level][seat]
        occupants.append(Occupant() if seat == viewer else Occupant(face=face, bot=level.value))
    return tuple(occupants)


def _occupants(by_level: tuple[Occupant, ...], viewer: Seat, seats: Any) -> tuple[Occupant, ...]:
    """A later release's way of playing is stood in for by the level that the save also names."""
    occupants = []
    for stand_in, seat in zip(by_level, seats, strict=True):
        bot = _word(seat["way"])
        bot = bot if bot in ("", *BOT_NAMES) else stand_in.bot
        occupants.append(Occupant(checked("player_name", seat["name"]), _word(seat["face"]), bot))
    if not occupants[viewer].person:
        raise ValueError("the viewer is not a person")
    return tuple(occupants)


def _whole(allowed: range, value: Any) -> int:
    number = int(value) if type(value) in (int, str) else -1
    if number not in allowed:
        raise ValueError("out of range")
    return number


def _counts(limit: int, value: Any) -> tuple[int, int]:
    first, second = (_whole(range(limit), each) for each in list.copy(value))
    return first, second


def _word(value: Any) -> str:
    return str.strip(value).lower()


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("neither true nor false")
    return value


def _level(value: Any) -> Level:
    return Level(_word(value))


def _rules(names: Any) -> Rules:
    return frozenset(HouseRule(_word(name)) for name in names)


def _match_id(value: Any) -> str:
    if _word(value) and not is_id(_word(value)):
        raise ValueError("not an id")
    return _word(value)


def _replayed_deals(records: object) -> tuple[tuple[Deal, ...], bool]:
    """A partida's deals up to the first thing that is wrong, and whether nothing is."""
    if not isinstance(records, list):
        return (), False
    deals: list[Deal] = []
    for record in records[:2]:
        deal, whole = good_part(record)
        if deal is None or not _follows(deal, deals):
            return tuple(deals), False
        deals.append(deal)
        if not whole:
            return tuple(deals), False
    return tuple(deals), 0 < len(records) <= 2


def good_part(record: Any) -> tuple[Deal | None, bool]:
    try:
        return from_record(record), True
    except RecordError as error:
        if "number" in error.details:
            moves = record["moves"][: int(error.details["number"]) - 1]
        elif error.details.get("field") == "moves":
            moves = []
        else:
            return None, False
    return good_part(record | {"moves": moves})[0], False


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
