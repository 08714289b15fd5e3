"""First opinions of some moves, revised by as much as the playouts can prove.

Every amount here is a chance of winning the partida.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import erfc, exp, hypot, sqrt, tau
from typing import NamedTuple

from game.logic.bots.trial import Estimate, Trial

_FEWEST_PLAYOUTS = 24  # No move is dropped with fewer playouts.
_PRICE_OF_WORK = 4e-9  # What a unit of the policy's work must be expected to gain.
_BEYOND_NOISE = 2.5  # In standard errors.


class Uncertainty(NamedTuple):
    spread: float  # How far wrong a first opinion may well be...
    surprise_weight: float  # ...and how much of a surprise widens that: a few opinions are far out.
    playout_bias: float  # How far wrong the playouts may be, however many.
    usual_allowance: float  # What the usual card may cost and still be played.
    counted_on_allowance: float  # The same where a partner counts on that card.


class Option(NamedTuple):
    opinion: float
    allowance: float = 0.0  # What it may cost and still be played; if negative, what it must gain.
    needs_proof: bool = False  # Whether only a gain beyond the playouts' noise can justify it.


class _Belief(NamedTuple):
    gain: float  # Over the favourite.
    spread: float  # How far that may well move with as much work again.


def by_preference(options: Mapping[int, Option]) -> list[int]:
    """The moves, with the one that would be played on no evidence first."""

    def rank(move: int) -> tuple[bool, float]:
        return options[move].needs_proof, -options[move].opinion - options[move].allowance

    return sorted(options, key=rank)


def best_move(
    options: Mapping[int, Option], uncertainty: Uncertainty, trial_of: Callable[[list[int]], Trial]
) -> int:
    """The best move. One is dropped when more work on it is not worth its price."""
    moves = by_preference(options)
    favourite = best = moves[0]
    trial = trial_of(moves)
    while len(moves) > 1 and trial.advance():
        beliefs = {
            move: _belief(options[move], options[favourite], trial.gain(move), uncertainty)
            if move != favourite
            else _Belief(options[move].allowance, 0.0)
            for move in moves
        }
        best = max(moves, key=lambda move: beliefs[move].gain)
        if trial.count >= _FEWEST_PLAYOUTS:
            price = _PRICE_OF_WORK * trial.work / len(moves)
            moves = [
                m
                for m in moves
                if m == best or _gain_from_more_work(beliefs[m], beliefs[best]) >= price
            ]
            trial.moves = [favourite, *(move for move in moves if move != favourite)]
    return best


def _belief(option: Option, favourite: Option, seen: Estimate, uncertainty: Uncertainty) -> _Belief:
    """The mean of opinion and playouts, by precision."""
    opinion = option.opinion - favourite.opinion
    doubt = uncertainty.spread**2 + uncertainty.surprise_weight * (seen.mean - opinion) ** 2
    trust, later = (
        doubt / (doubt + uncertainty.playout_bias**2 + seen.error**2 / more) for more in (1, 2)
    )
    gain = opinion + trust * (seen.mean - opinion) + option.allowance
    if option.needs_proof and not favourite.needs_proof:
        proven = seen.mean - _BEYOND_NOISE * hypot(seen.error, uncertainty.playout_bias)
        return _Belief(min(gain, proven), seen.error)
    return _Belief(gain, sqrt(doubt * (later - trust)))


def _gain_from_more_work(rival: _Belief, leader: _Belief) -> float:
    """The expected gain from finding, with as much work again, that the rival is the better."""
    spread = max(rival.spread, leader.spread, 1e-9)
    behind = (leader.gain - rival.gain) / spread
    return spread * (exp(-(behind**2) / 2) / sqrt(tau) - behind * erfc(behind / sqrt(2)) / 2)
