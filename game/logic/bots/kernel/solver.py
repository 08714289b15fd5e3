"""The arrastre of mano a mano, solved: with the stock gone, each player knows the other's hand."""

from __future__ import annotations

from game.logic.bots.kernel.native import Flag, Int, Mask, cython, lowest
from game.logic.bots.kernel.outcome import worth
from game.logic.bots.kernel.position import Position


@cython.final
@cython.cclass
class Solver:
    """One ply of an alpha-beta search. The plies are chained, so nothing is allocated in it."""

    position: Position
    points_matter: Flag
    deeper: Solver

    def __init__(self, plies: Int, points_matter: Flag) -> None:
        self.position, self.points_matter = Position(), points_matter
        if plies > 1:
            self.deeper = Solver(plies - 1, points_matter)

    @cython.cfunc
    @cython.nogil
    def value(self, position: Position, pair: Int, floor: float, ceiling: float) -> float:
        """What the position is worth to the pair, if that lies between the bounds."""
        position.declare_all()
        if position.over:
            return worth(position, pair, self.points_matter)
        cards: Mask = position.playable()
        while cards and floor < ceiling:
            self.position.copy_from(position)
            self.position.play(lowest(cards))
            cards &= cards - 1
            result = self.deeper.value(self.position, pair, floor, ceiling)
            if position.turn == pair:
                floor = max(floor, result)
            else:
                ceiling = min(ceiling, result)
        return floor if position.turn == pair else ceiling
