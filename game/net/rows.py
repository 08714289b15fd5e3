"""A table as the ledger's row. Most changes are one more move, and write nothing else afresh."""

import json

from game.net.seating import Seating
from game.net.state_encoder import MoveNames, compact
from game.net.table_database import Row
from game.play import wire
from game.play.progress import Progress


class RowEncoder:
    def __init__(self, move_names: MoveNames) -> None:
        self._move_names = move_names
        self._seating: Seating | None = None
        self._stage: object = None
        self._seating_text, self._progress_text = "", "null"

    def row(self, seating: Seating, progress: Progress | None) -> Row:
        if seating is not self._seating:
            self._seating, self._seating_text = seating, compact(wire.to_plain(Seating, seating))
        if progress is None:
            return Row(self._seating_text, self._progress_text, "[]")
        stage = progress.position.deal, progress.ready
        if stage != self._stage:
            plain = wire.to_plain(Progress, progress)
            del plain["deals"][-1]["moves"]
            self._stage, self._progress_text = stage, compact(plain)
        return Row(
            self._seating_text, self._progress_text, self._move_names.of(progress.deal.board)
        )


def from_row(row: Row) -> tuple[Seating, Progress | None]:
    """Raises ValueError."""
    seating, progress, moves = map(json.loads, row)
    try:
        if progress is not None:
            progress["deals"][-1]["moves"] = moves
    except (LookupError, TypeError):
        raise ValueError("the progress has no deal") from None
    return wire.from_plain(Seating, seating), wire.from_plain(Progress | None, progress)
