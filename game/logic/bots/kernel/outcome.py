"""What a finished deal is worth to a pair."""

from game.logic.bots.kernel.masks import NOTHING
from game.logic.bots.kernel.native import Flag, Int, Real, cython, exp, sqrt
from game.logic.bots.kernel.position import TARGET, Position

# The race to 101 in vueltas, fitted to self-play by tools/training/fit_vueltas.py.
_STEEPNESS = cython.declare(Real, 0.7)
_HEAD_START = cython.declare(Real, 40.0)
_LEAD_WORTH = cython.declare(Real, -0.16)

# Points break ties, so that a first deal that is already won or lost is still played properly.
_POINT_WORTH = cython.declare(Real, 0.0003)


@cython.ccall
@cython.nogil
def winning_chance(position: Position, pair: Int) -> float:
    """The pair's chance of the partida: certain, or else that of the vueltas to come."""
    if position.winner != NOTHING:
        return 1.0 if position.winner == pair else 0.0
    ours = sqrt(TARGET - position.points[pair] + _HEAD_START)
    theirs = sqrt(TARGET - position.points[1 - pair] + _HEAD_START)
    # Who won the last trick deals, so the other pair leads.
    lead = -_LEAD_WORTH if position.leader & 1 == pair else _LEAD_WORTH
    return 1 / (1 + exp(_STEEPNESS * (ours - theirs) - lead))


@cython.ccall
@cython.nogil
def worth(position: Position, pair: Int, points_matter: Flag) -> float:
    """What a player plays for: the chance, and except in vueltas a little for the points."""
    if position.vueltas or not points_matter:
        return winning_chance(position, pair)
    margin = position.points[pair] - position.points[1 - pair]
    return winning_chance(position, pair) + _POINT_WORTH * margin
