"""A tournament in progress as it is stored: its draw sheet, and the match at the person's table."""

from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.logic.bots.regulars import REGULARS
from game.logic.prizes.bracket import PERSON, TIES, Bracket, blank_sheet
from game.logic.prizes.circuit import BY_NAME
from game.storage import matches
from game.storage.collection import Collection, Count, Id, encoded
from game.storage.database import Database
from game.storage.matches import MatchFields, SavedMatch


class SavedTournament(NamedTuple):
    id: str  # Of this try.
    sheet: Bracket
    tie: int = 0
    match: SavedMatch | None = None  # That tie's.


class TournamentFields(Struct):
    id: Id
    tournament: str
    pairs: tuple[tuple[str, str], ...]
    scores: tuple[tuple[Count, Count], ...]
    tie: Count
    match: MatchFields | None
    own_round: int | None = None  # For the menu: how many follow the person's next, if any is left.


class Tournaments(Collection[SavedTournament]):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "tournament", SavedTournament)

    def encode(self, thing: SavedTournament) -> str:
        sheet, match = thing.sheet, thing.match and matches.to_fields(thing.match)
        name, own = sheet.tournament.name, sheet.own_tie
        own_round = None if own is None else sheet.rounds_after(own)
        return encoded(
            TournamentFields(thing.id, name, sheet.pairs, sheet.scores, thing.tie, match, own_round)
        )

    def decode(self, body: str) -> SavedTournament:
        fields = msgspec.json.decode(body, type=TournamentFields)
        match = matches.from_fields(fields.match) if fields.match else None
        return SavedTournament(fields.id, _sheet(fields), fields.tie, match)


def _sheet(fields: TournamentFields) -> Bracket:
    person, *others = [name for pair in fields.pairs for name in pair]
    if not (
        fields.tournament in BY_NAME
        and len(fields.pairs) in TIES
        and person == PERSON
        and len(set(others) & REGULARS.keys()) == len(others)
        and fields.tie < len(fields.scores) == len(TIES[len(fields.pairs)])
    ):
        raise ValueError("not a tournament between the person and different regulars")
    sheet = blank_sheet(BY_NAME[fields.tournament], fields.pairs)
    for tie, score in enumerate(fields.scores):
        possible = min(score) < sheet.length(tie) >= max(score) and None not in sheet.sides(tie)
        if any(score) and not possible:
            raise ValueError("a tie cannot have that score")
        sheet = sheet.scored(tie, score)
    return sheet
