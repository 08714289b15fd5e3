"""The counting drill's score, lives and pace (C5-C7)."""

from typing import NamedTuple

from game.logic.guinote.board import Board
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import positions

LIVES = 3
ASKED_AFTER = 2, 4, 6, 8  # Tricks.
_FIRST_LOOK, _QUICKENING, _SHORTEST_LOOK = 4.0, 0.88, 0.6


class Drill(NamedTuple):
    score: int = 0
    lives: int = LIVES

    @property
    def over(self) -> bool:
        return not self.lives

    @property
    def look(self) -> float:
        """The seconds for which a full trick lies on the table."""
        return max(_SHORTEST_LOOK, _FIRST_LOOK * _QUICKENING**self.score)

    def after(self, right: bool) -> "Drill":
        return Drill(self.score + right, self.lives - (not right))


def boards_to_watch(deal: Deal) -> list[Board]:
    """After each trick up to the last question, and after any cante that followed it."""
    boards = (each.board for each in positions(deal))
    after = {len(board.tricks): board for board in boards if not board.trick}
    return [after[tricks] for tricks in range(1, max(ASKED_AFTER) + 1)]
