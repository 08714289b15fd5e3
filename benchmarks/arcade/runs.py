"""A whole run, as far as the win, through the game's own rules."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.arcade.picking import Pick, by_judgement, by_lot
from benchmarks.arcade.tables import play_table
from game.logic.arcade import run as steps
from game.logic.arcade.amulets import AMULETS, Effect
from game.logic.arcade.run import LIVES, Phase, Run
from game.logic.arcade.scoring import Meter, payments
from game.logic.draw.round import Action
from game.logic.guinote.board import Board


class Player(NamedTuple):
    cards: str
    picks: Callable[[Run, Random], Pick]
    night: int = 0


PLAYERS = {
    "beginner": Player("easy", by_lot),
    "strong": Player("strong", by_judgement),
    "strong_random_picks": Player("strong", by_lot),
    "strong_middle": Player("strong", by_judgement, night=1),
    "strong_hardest": Player("strong", by_judgement, night=2),
}
_MIDDLE_CARD = 5  # With the as lowest, more cards lie above a 5 than below it.


class Outcome(NamedTuple):
    passed: int  # Tables.
    taken: list[tuple[int, int, str]]  # Each amulet, after the tables passed and the lives left.
    fired: list[str]


def play_run(player: Player, seed: str, search: bool = False) -> Outcome:
    shuffler, lots, choices = (Random(f"{use} {seed}") for use in ("cards", "lots", "choices"))
    run = steps.new_run(player.night, shuffler, lots)
    taken, fired = [], set[str]()
    while run.phase not in (Phase.WON, Phase.OVER):
        if run.phase is Phase.RIVAL:
            rival = _rival(run) if player.cards == "strong" else choices.choice(run.rivals)
            run = steps.sit_down(run, rival)
            deal = play_table(run.deal, run.meter, player.cards, rival, choices, search)
            fired |= _fired(run.meter, deal.board)
            run = steps.with_deal(run, deal, shuffler)
        elif run.phase is Phase.AMULET:
            name, instead_of = player.picks(run, choices)
            taken += [(run.table, run.lives, name)] if name else []
            run = steps.take(run, name, instead_of)
        else:
            run = steps.guess(run, _guess(run))
    return Outcome(run.table, taken, sorted(fired))


def _rival(run: Run) -> str:
    """The harder, for the amulets, unless one miss would end the night."""
    return run.rivals[0 if run.lives == 1 else -1]


def _guess(run: Run) -> Action:
    """The likelier side. With no life to win back, three hits are enough."""
    assert run.bonus
    if run.bonus.streak >= 3 and run.lives == LIVES:
        return Action.BANK
    low = run.bonus.drawn[-1].value(ace_high=False) <= _MIDDLE_CARD
    return Action.HIGHER if low else Action.LOWER


def _fired(meter: Meter, board: Board) -> set[str]:
    """One that sets the starting multiplier has fired if it has raised it."""
    parts = (part for payment in payments(meter, board) for part in payment.parts)
    starters = (each for each in meter.held if AMULETS[each.name].effect is Effect.START)
    raised = {name for name, charges in starters if charges or not AMULETS[name].grows}
    return raised | {meter.held[part.slot].name for part in parts}
