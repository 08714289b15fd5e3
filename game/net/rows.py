"""A table as the database's row."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.json import Decoder, encode
from msgspec.structs import asdict

from game.logic.guinote.board import Pair
from game.logic.guinote.match import Tally
from game.logic.guinote.moves import Seat
from game.logic.guinote.record import from_record, to_record
from game.net.seating import Seating
from game.play.progress import Progress


class Row(NamedTuple):
    owner: str
    seating: bytes
    progress: bytes | None  # None before play.


class StoredProgress(Struct):
    """A `Progress`, with each deal as its record."""

    tally: Tally
    deals: list[dict[str, Any]]
    conceded: Pair | None = None
    played: int = 0
    ready: frozenset[Seat] = frozenset()


_SEATING, _PROGRESS = Decoder(Seating), Decoder(StoredProgress)


def to_row(seating: Seating, progress: Progress | None) -> Row:
    if progress is None:
        return Row(seating.owner, encode(seating), None)
    records = [to_record(deal) for deal in progress.deals]
    return Row(seating.owner, encode(seating), encode(progress._asdict() | {"deals": records}))


def seating_in(row: Row) -> Seating:
    """Raises ValueError."""
    return _SEATING.decode(row.seating)


def progress_in(row: Row) -> Progress | None:
    """The deals are replayed through the rules. Raises ValueError."""
    if row.progress is None:
        return None
    stored = _PROGRESS.decode(row.progress)
    if not stored.deals:
        raise ValueError("the progress has no deal")
    return Progress(**asdict(stored))._replace(deals=tuple(map(from_record, stored.deals)))
