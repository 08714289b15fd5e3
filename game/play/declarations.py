"""What must be done between a trick and the next lead, or not at all (G14)."""

from game.logic.guinote.board import HouseRule
from game.logic.guinote.moves import Call, Move, Play, Sing, Swap, Tute
from game.logic.guinote.view import View


def expiring(view: View) -> list[Move]:
    """What the seat may do now and would lose at the next lead, the best first."""
    board = view.board
    if not board.window_open(view.seat):
        return []
    strict = HouseRule.STRICT_SEVEN in board.rules
    declarations = (move for move in view.legal_moves() if not isinstance(move, Play | Call))
    moves = [move for move in declarations if strict or move != Swap()]
    # The exchange may make the 40, and under H2 the 40 must come before any 20.
    first = [Tute(), Swap(), Sing(board.trump)]
    return sorted(moves, key=lambda move: [*first, move].index(move))
