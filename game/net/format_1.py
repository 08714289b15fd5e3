"""Takes in a table as Tapete 1 stored it."""

from typing import Any

from msgspec import Struct, convert
from msgspec.json import decode, encode
from msgspec.structs import replace

from game.logic.guinote.board import HouseRule
from game.logic.guinote.match import Tally
from game.net.codes import digest, new_token
from game.net.rows import Row, StoredProgress
from game.net.seating import FIRST_NUMBER, Chair, Guest, Seating
from game.play.terms import Occupant


class _Occupant(Struct):
    name: str
    face: str
    way: str


class _Chair(Struct):
    person: _Occupant | None
    regular: _Occupant | None
    token: str  # Empty while the seat was open to anybody. Now it has to be claimed.

    def upgraded(self, number: int) -> Chair:
        person, regular = self.person, self.regular
        token = self.token or digest(new_token())
        return Chair(
            Guest(person.name, person.face, token, number) if person else None,
            Occupant(regular.name, regular.face, regular.way) if regular else None,
        )


def upgraded_row(company: str, progress: str, moves: str) -> Row:
    """A damaged table stays as it is, and is found to be damaged when it is asked for."""
    try:
        seating = _seating(decode(company))
        return Row(seating.owner, encode(seating), _progress(decode(progress), decode(moves)))
    except (ValueError, LookupError, TypeError):
        return Row("", encode([company, progress, moves]), None)


def _seating(fields: Any) -> Seating:
    chairs = convert(fields["chairs"], list[_Chair])
    rules = [HouseRule[name] for name in fields["rules"]]
    return replace(
        convert(fields | {"chairs": [], "rules": rules}, Seating),
        chairs=tuple(chair.upgraded(FIRST_NUMBER + seat) for seat, chair in enumerate(chairs)),
        next_number=FIRST_NUMBER + len(chairs),
    )


def _progress(fields: Any, moves: Any) -> bytes | None:
    if fields is None:
        return None
    fields["deals"][-1]["moves"] = moves
    return encode(convert(fields | {"tally": Tally(**fields["tally"])}, StoredProgress))
