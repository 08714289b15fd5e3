"""One run as a value, and each step that it can take (V1, V9, V12-V15)."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.logic.arcade import night
from game.logic.arcade.amulets import AMULETS, Held
from game.logic.arcade.scoring import Meter, meter_after, new_meter, payments
from game.logic.draw import round as guessing
from game.logic.draw.cards import SPANISH, DeckKind
from game.logic.draw.round import Action, Round, Verdict
from game.logic.guinote.board import HouseRule
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import first_deal

RULES = frozenset({HouseRule.TWO_PLAYERS})
LIVES, SLOTS, HITS_FOR_A_LIFE = 3, 5, 5
BONUS_DECK = DeckKind(pack=SPANISH.name)
OFFERED = 3
_FIRST_BONUS = 32  # The next target, divided by this.
_KEPT_FROM_A_MISS = 4  # The table's total, divided by this.


class Phase(StrEnum):
    RIVAL = "rival"
    TABLE = "table"
    WON = "won"  # The night is won, and the player says whether to play on.
    AMULET = "amulet"
    BONUS = "bonus"
    OVER = "over"


class IllegalStep(ValueError):
    pass


class Run(NamedTuple):
    """The next deal is shuffled a step ahead, so that it is saved before anybody sees it."""

    night: int
    seed: int
    deal: Deal
    phase: Phase = Phase.RIVAL
    table: int = 0  # From 0. It is also how many have been passed.
    lives: int = LIVES
    score: int = 0  # Of the tables that have ended.
    best_payment: int = 0
    held: tuple[Held, ...] = ()
    rival: str = ""
    offer: tuple[str, ...] = ()
    earned: tuple[int, ...] = ()  # What each held added to the last table, or would have if awake.
    bonus: Round | None = None
    head_start: int = 0  # What the next table starts with: a bonus, or part of a missed total.

    @property
    def won(self) -> bool:
        return self.table >= night.TABLES

    @property
    def place(self) -> str:
        return night.place_of(self.night, self.table)

    @property
    def rivals(self) -> tuple[str, ...]:
        return night.rivals_at(self.seed, self.table)

    @property
    def target(self) -> int:
        """Until a rival is chosen, the harder one's."""
        return self.target_against(self.rival)

    @property
    def meter(self) -> Meter:
        """As the table starts."""
        return new_meter(self.held, night.twist_at(self.seed, self.table), self.head_start)

    def is_gentler(self, rival: str) -> bool:
        return rival in self.rivals[:-1]

    def target_against(self, rival: str) -> int:
        return night.target_at(self.night, self.seed, self.table, self.is_gentler(rival))

    def bonus_for(self, hits: int) -> int:
        first = max(5, round(self.target / _FIRST_BONUS / 5) * 5)
        return first << hits - 1 if hits else 0


def new_run(difficulty: int, shuffler: Random, lots: Random) -> Run:
    return Run(difficulty, lots.getrandbits(63), first_deal(shuffler, RULES))


def sit_down(run: Run, rival: str) -> Run:
    _require(run.phase is Phase.RIVAL and rival in run.rivals)
    return run._replace(phase=Phase.TABLE, rival=rival)


def with_deal(run: Run, deal: Deal, shuffler: Random) -> Run:
    """After a move. The last one settles the table in the same step."""
    _require(run.phase is Phase.TABLE)
    return _settle(run, deal, shuffler) if deal.board.over else run._replace(deal=deal)


def play_on(run: Run) -> Run:
    _require(run.phase is Phase.WON)
    return run._replace(phase=Phase.AMULET)


def take(run: Run, name: str | None, instead_of: str | None = None) -> Run:
    """With every slot full, one must be named to make room. With no name, none is taken."""
    _require(run.phase is Phase.AMULET)
    held = run.held
    if name is not None:
        names = [each.name for each in held]
        _require(
            name in run.offer and (instead_of in names if len(held) == SLOTS else not instead_of)
        )
        slot = names.index(instead_of) if instead_of else len(held)
        held = (*held[:slot], Held(name), *held[slot + 1 :])
    return run._replace(
        phase=Phase.BONUS if run.bonus else Phase.RIVAL, held=held, offer=(), earned=()
    )


def guess(run: Run, action: Action) -> Run:
    """Higher, lower or bank. The stage ends on a miss, on banking, or with the fifth hit."""
    allowed = Action.HIGHER, Action.LOWER, Action.BANK
    _require(run.phase is Phase.BONUS and action in allowed)
    assert run.bonus is not None
    _require(run.bonus.allows(action))
    after = guessing.apply(run.bonus, action)
    hits = run.bonus.streak if action is Action.BANK else after.streak
    run = run._replace(bonus=after)
    if action is Action.BANK or after.verdicts[-1] is Verdict.MISS or hits == HITS_FOR_A_LIFE:
        lives = min(LIVES, run.lives + (hits == HITS_FOR_A_LIFE))
        return run._replace(phase=Phase.RIVAL, lives=lives, head_start=run.bonus_for(hits))
    return run


def kept_from_a_miss(total: int) -> int:
    return total // _KEPT_FROM_A_MISS


def retire(run: Run) -> Run:
    """The player ends the night. A table in play counts for nothing."""
    return run._replace(phase=Phase.OVER)


def _settle(run: Run, deal: Deal, shuffler: Random) -> Run:
    paid = list(payments(run.meter, deal.board))
    meter = paid[-1].after
    after = run._replace(
        deal=first_deal(shuffler, RULES),
        score=run.score + meter.total,
        best_payment=max(run.best_payment, *(payment.paid for payment in paid)),
        held=tuple(each if AMULETS[each.name].grows else Held(each.name) for each in meter.held),
        rival="",
        bonus=None,
        head_start=0,
    )
    if meter.total < run.target:
        lives = run.lives - 1
        phase, kept = Phase.RIVAL if lives else Phase.OVER, kept_from_a_miss(meter.total)
        return after._replace(phase=phase, lives=lives, head_start=kept)
    rarities = night.PLAIN_OFFER if run.is_gentler(run.rival) else night.RARER_OFFER
    sets = 2 if meter.total >= 2 * run.target else 1
    return after._replace(
        phase=Phase.WON if run.table + 1 == night.TABLES else Phase.AMULET,
        table=run.table + 1,
        offer=night.offer(run.seed, run.table, rarities * sets, [each.name for each in run.held]),
        earned=tuple(_earned(run, slot, deal, meter.total) for slot in range(len(run.held))),
        bonus=_new_bonus(shuffler) if night.is_hosts(run.table) else None,
    )


def _earned(run: Run, slot: int, deal: Deal, total: int) -> int:
    meter = run.meter
    if slot < meter.twist.sleeping:
        awake = new_meter(run.held, meter.twist._replace(sleeping=slot), run.head_start)
        return max(0, meter_after(awake, deal.board).total - total)
    without = run._replace(held=run.held[:slot] + run.held[slot + 1 :]).meter
    return max(0, total - meter_after(without, deal.board).total)


def _new_bonus(shuffler: Random) -> Round:
    """Cards rank by the number printed on them, so the as is lowest."""
    return guessing.apply(guessing.new_round(BONUS_DECK, False, shuffler), Action.DRAW)


def _require(allowed: bool) -> None:
    if not allowed:
        raise IllegalStep
