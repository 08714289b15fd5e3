"""Whom a player plays like, by the chance of winning that their cards give away (P14)."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.logic.level.judged_deal import Departure, JudgedDeal

FEWEST_DEALS = 10
LATEST_DEALS = 40
USUAL_STAKE = 0.5  # In a deal for four. `python -m benchmarks.level` measures it, and the rungs.

# What each regular gives away, the best first. The measure barely parts those on one rung.
RUNGS = (
    {"remedios": 0.1, "eusebio": 0.3},
    {"samir": 2.0, "pilar": 2.4},
    {"roser": 4.6, "vicent": 4.7, "fermin": 4.8, "maite": 5.5},
    {"amparo": 7.6, "lucia": 8.4, "blas": 8.7},
    {"nico": 10.4},
)
GIVEN_AWAY = {regular: points for rung in RUNGS for regular, points in rung.items()}
_A_RUNG = 3


class PlayersLevel(NamedTuple):
    like: str  # A regular.
    given_away: float
    deals: int

    @property
    def behind_all(self) -> bool:
        return self.given_away > max(GIVEN_AWAY.values()) + _A_RUNG


def given_away(
    deals: Sequence[JudgedDeal], counts: Callable[[Departure], bool] = lambda departure: True
) -> float:
    """In points a deal, where a point is 1 % of a partida.

    It is scaled to deals of the usual stake, since luck leaves far more to lose in some.
    """
    cost = sum(each.cost for deal in deals for each in deal.departures if counts(each))
    usual_deals = sum(deal.stake for deal in deals) / USUAL_STAKE
    return 100 * cost / max(1, usual_deals)


def deals_missing(deals: Sequence[JudgedDeal]) -> int:
    return max(0, FEWEST_DEALS - len(deals))


def nearest_regular(points: float) -> str:
    return min(GIVEN_AWAY, key=lambda regular: abs(GIVEN_AWAY[regular] - points))


def level_from(deals: Sequence[JudgedDeal]) -> PlayersLevel | None:
    """The deals are the newest first. None if it is too early to say."""
    if deals_missing(deals):
        return None
    latest = deals[:LATEST_DEALS]
    points = given_away(latest)
    return PlayersLevel(nearest_regular(points), points, len(latest))
