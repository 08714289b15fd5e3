"""Ways to choose among the amulets on offer."""

from functools import cache
from math import log
from random import Random
from statistics import fmean

from benchmarks.arcade.tables import play_table
from game.logic.arcade.amulets import AMULETS, Held
from game.logic.arcade.night import TABLES
from game.logic.arcade.run import RULES, SLOTS, Run
from game.logic.arcade.scoring import meter_after, new_meter
from game.logic.guinote.board import Board
from game.logic.guinote.match import first_deal

Pick = tuple[str | None, str | None]  # What is taken, and in place of what.
_REMEMBERED_DEALS = 8


def by_lot(run: Run, lots: Random) -> Pick:
    return lots.choice(run.offer), lots.choice(run.held).name if len(run.held) == SLOTS else None


def by_judgement(run: Run, lots: Random) -> Pick:
    """Whichever set would have scored most in some remembered deals, given how far its growing
    amulets will get and how much more each pays to one who plays for it."""
    ahead = (TABLES - run.table) * 0.6
    sets: dict[Pick, tuple[Held, ...]] = {(None, None): run.held}
    weakest = None
    if len(run.held) == SLOTS:
        weakest = max(run.held, key=lambda out: _worth(_without(run.held, out), ahead))
    for name in run.offer:
        sets[name, weakest and weakest.name] = (*_without(run.held, weakest), Held(name))
    return max(sets, key=lambda pick: _worth(sets[pick], ahead))


def _without(held: tuple[Held, ...], out: Held | None) -> tuple[Held, ...]:
    return tuple(each for each in held if each != out)


def _worth(held: tuple[Held, ...], tables_ahead: float) -> float:
    grown = tuple(Held(name, n + round(_growth(name) * tables_ahead)) for name, n in held)
    return _log_score(grown, _plain_deals()) + sum(_gain_from_minding(name) for name, _ in held)


def _log_score(held: tuple[Held, ...], boards: tuple[Board, ...]) -> float:
    return fmean(log(1 + meter_after(new_meter(held), board).total) for board in boards)


@cache
def _deals_with(name: str, count: int) -> tuple[Board, ...]:
    meter, rng = new_meter((Held(name),) if name else ()), Random("remembered")
    deals = [first_deal(rng, RULES) for _ in range(count)]
    return tuple(play_table(deal, meter, "strong", "vicent", rng).board for deal in deals)


def _plain_deals() -> tuple[Board, ...]:
    return _deals_with("", _REMEMBERED_DEALS)


@cache
def _growth(name: str) -> float:
    """The count that it gains in a deal."""
    if not AMULETS[name].grows:
        return 0
    meter = new_meter((Held(name),))
    return fmean(meter_after(meter, board).held[0].charges for board in _deals_with("", 100))


@cache
def _gain_from_minding(name: str) -> float:
    """It also makes up for the luck that an amulet had in the few remembered deals."""
    held = (Held(name, round(3 * _growth(name))),)
    minded = _log_score(held, _deals_with(name, 20)) - _log_score((), _deals_with(name, 20))
    return 0.6 * (minded - (_log_score(held, _plain_deals()) - _log_score((), _plain_deals())))
