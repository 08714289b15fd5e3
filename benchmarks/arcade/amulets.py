"""What each amulet is worth alone, and how often it changes the card that a good player chooses.

    python -m benchmarks.arcade.amulets --deals 60 --seed 1 [NAME ...]

Everybody gets the same shuffles, against each regular in turn.
A growing amulet keeps its count for six deals.
"""

import argparse
from math import exp, log
from random import Random
from statistics import fmean

from benchmarks.arcade.strong import Strong
from benchmarks.arcade.tables import Unsearching, engine
from game.logic.arcade.amulets import AMULETS, Held
from game.logic.arcade.run import RULES
from game.logic.arcade.scoring import Meter, meter_after, new_meter
from game.logic.bots.duplicate import play_deal
from game.logic.bots.regulars import REGULARS
from game.logic.guinote.cards import Suit
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View

_DEALS_HELD = 6


class Compared(Strong):
    """It also counts the cards that it would not have chosen with no amulet."""

    def __init__(self, meter: Meter, trump: Suit) -> None:
        super().__init__(engine(), meter, trump)
        self._plain_player = Strong(engine(), new_meter(), trump)
        self.changed = 0

    def choose(self, view: View, rng: Random) -> Move:
        move = super().choose(view, rng)
        self.changed += move != self._plain_player.choose(view, rng)
        return move


def study(name: str, deals: int, seed: int) -> tuple[float, float]:
    """The geometric mean of a deal's score, and the cards changed in a deal."""
    scores, changed, held = [], [], tuple[Held, ...]()
    for number in range(deals):
        if name and not (AMULETS[name].grows and number % _DEALS_HELD):
            held = (Held(name),)
        rng, meter = Random(f"{seed} {number}"), new_meter(held)
        deal = first_deal(rng, RULES)
        player = Compared(meter, deal.board.trump)
        after = meter_after(
            meter,
            play_deal(
                deal, (player, Unsearching(engine(), [*REGULARS][number % len(REGULARS)])), rng
            ).board,
        )
        held = after.held
        scores.append(log(1 + after.total))
        changed.append(player.changed)
    return exp(fmean(scores)), fmean(changed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    plain, _ = study("", args.deals, args.seed)
    print(
        f"{'amulet':12}{'rarity':8}{'score':>6}{'cards changed a deal':>22}   (none: {plain:.0f})"
    )
    for name in args.names or AMULETS:
        score, changed = study(name, args.deals, args.seed)
        rarity = AMULETS[name].rarity.name.lower()
        print(f"{name:12}{rarity:8}{score / plain:6.2f}{changed:22.1f}", flush=True)


if __name__ == "__main__":
    main()
