"""A tournament in progress as it is stored: its draw sheet, and the match at the person's table."""

from typing import Any, NamedTuple

from game.logic.bots.regulars import REGULARS
from game.logic.prizes.bracket import PERSON, Bracket, blank_sheet
from game.logic.prizes.circuit import BY_NAME
from game.storage.kinds import Fields, FileKind

CIRCUIT = FileKind("circuit")


class SavedCircuit(NamedTuple):
    id: str  # Of this try, so that the next inherits none of a later release's fields.
    sheet: Bracket
    tie: int = 0
    match: Fields | None = None  # That tie's, as an ordinary match is stored.


def to_fields(saved: SavedCircuit) -> Fields:
    sheet = saved.sheet
    return {
        "id": saved.id,
        "tournament": sheet.tournament.name,
        "pairs": [list(pair) for pair in sheet.pairs],
        "scores": [list(score) for score in sheet.scores],
        "tie": saved.tie,
        "match": saved.match,
    }


def from_fields(fields: Fields) -> tuple[SavedCircuit | None, bool]:
    """As much as is good, and whether that is all of it."""
    try:
        sheet = _unplayed_sheet(fields["tournament"], fields["pairs"])
    except (KeyError, TypeError, ValueError):
        return None, False
    scores = fields.get("scores")
    for tie, score in zip(
        range(len(sheet.ties)), scores if isinstance(scores, list) else (), strict=False
    ):
        if _possible(sheet, tie, score):
            sheet = sheet.scored(tie, (score[0], score[1]))
    saved = SavedCircuit(str(fields.get("id")), sheet)
    own, match = fields.get("tie"), fields.get("match")
    if type(own) is int and 0 <= own < len(sheet.ties) and isinstance(match, dict | None):
        return saved._replace(tie=own, match=match), to_fields(saved)["scores"] == scores
    return saved, False


def _unplayed_sheet(name: Any, pairs: Any) -> Bracket:
    tournament = BY_NAME[_word(name)]
    drawn = tuple((_word(first), _word(second)) for first, second in pairs)
    person, *others = (name for pair in drawn for name in pair)
    if person != PERSON or len(set(others) & REGULARS.keys()) != len(others):
        raise ValueError("the pairs are not the person and different regulars")
    return blank_sheet(tournament, drawn)


def _possible(sheet: Bracket, tie: int, score: object) -> bool:
    match score:
        case [int(first), int(second)] if None not in sheet.sides(tie):
            return 0 <= min(first, second) < sheet.length(tie) >= max(first, second)
    return False


def _word(value: Any) -> str:
    return str.strip(value).lower()
