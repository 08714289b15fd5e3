"""A table as the ledger's row. Most changes are one more move, and write nothing else afresh."""

import json

from game.net.company import Company
from game.net.ledger import Row
from game.net.telling import MoveNames, compact
from game.play import wire
from game.play.progress import Progress


class Scribe:
    def __init__(self, move_names: MoveNames) -> None:
        self._move_names = move_names
        self._company: Company | None = None
        self._stage: object = None
        self._company_text, self._progress_text = "", "null"

    def row(self, company: Company, progress: Progress | None) -> Row:
        if company is not self._company:
            self._company, self._company_text = company, compact(wire.to_plain(Company, company))
        if progress is None:
            return Row(self._company_text, self._progress_text, "[]")
        stage = progress.position.deal, progress.ready
        if stage != self._stage:
            plain = wire.to_plain(Progress, progress)
            del plain["deals"][-1]["moves"]
            self._stage, self._progress_text = stage, compact(plain)
        return Row(
            self._company_text, self._progress_text, self._move_names.of(progress.deal.board)
        )


def from_row(row: Row) -> tuple[Company, Progress | None]:
    """Raises ValueError."""
    company, progress, moves = map(json.loads, row)
    try:
        if progress is not None:
            progress["deals"][-1]["moves"] = moves
    except (LookupError, TypeError):
        raise ValueError("the progress has no deal") from None
    return wire.from_plain(Company, company), wire.from_plain(Progress | None, progress)
