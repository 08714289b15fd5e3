"""Each regular's rating, from a match, and how plainly their quirk shows.

    python -m benchmarks.ladder --pairs 500 --seed 7001 [--rule two-players] [NAME ...]

Everybody meets the same shuffles and the same yardstick, expert's policy with no search, which is
quick. Normal's result against it sets the scale.
"""

import argparse
from functools import partial
from math import log10
from random import Random

from game.commands.pool import in_order
from game.logic.bots.calling import call_by
from game.logic.bots.candidate import Candidate
from game.logic.bots.duplicate import Computer, play_pair, play_partida, share_of
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.levels import Level
from game.logic.bots.quirks import LEANS_TO
from game.logic.bots.regulars import BOT_NAMES, REGULARS, rating_of
from game.logic.guinote.board import HouseRule, Rules
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.view import View
from game.storage.weights import load_engine

_ENGINE = load_engine()
_NETWORKS = _ENGINE.networks()


class Unsearching(Computer):
    def choose(self, view: View, rng: Random) -> Move:
        if move := call_by(self.bot, view.board, view.seat) or self.declaration(view):
            return move
        assert _NETWORKS
        knowledge = Knowledge(view)
        return Play(knowledge.coding.cards[_NETWORKS.policy.favourite(knowledge.position)])


_YARDSTICK = Unsearching(_ENGINE, Level.NORMAL)  # Which never puts off the exchange.


def _play(bot: str, seed: int, rules: Rules, index: int) -> int:
    return play_pair(Computer(_ENGINE, bot), _YARDSTICK, seed, index, rules)


def _elo(share: float) -> float:
    share = min(0.99, max(0.01, share))  # A very short match may be a clean sweep.
    return 400 * log10(share / (1 - share))


def quirk_of(name: str, seed: int, partidas: int = 25) -> str:
    """Of the choices that could show the quirk, how many do, beside the policy's in their place."""
    quirk = REGULARS[name].quirk
    leans_to = LEANS_TO.get(quirk) if quirk else None
    shown: list[tuple[bool, bool]] = []
    differs: list[bool] = []

    class Watched(Computer):
        def choose(self, view: View, rng: Random) -> Move:
            move, plain = super().choose(view, rng), _YARDSTICK.choose(view, rng)
            knowledge, cards = Knowledge(view), playable(view.board, view.seat, view.hand)
            if len(cards) > 1:
                differs.append(move != plain)
            typical = [Play(c) for c in cards if leans_to and leans_to(Candidate(knowledge, c))]
            if 0 < len(typical) < len(cards):
                shown.append((move in typical, plain in typical))
            return move

    for partida in range(partidas):
        play_partida([Watched(_ENGINE, name)] * 2, f"quirk {seed} {partida}")
    words = f"{sum(differs) / len(differs):.0%} of cards differ"
    if not shown:
        return words
    theirs, policys = (sum(column) / len(shown) for column in zip(*shown, strict=True))
    return f"{words}; {quirk} in {theirs:.0%} of {len(shown)} chances, the policy in {policys:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rates the regulars, and measures their quirks.")
    parser.add_argument("names", nargs="*", default=["easy", *REGULARS], help=", ".join(BOT_NAMES))
    parser.add_argument("--pairs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rule", type=HouseRule, choices=HouseRule, action="append", default=[])
    options = parser.parse_args()
    rules = frozenset(options.rule)
    yardstick: float | None = None
    for bot in ("normal", *options.names):
        play = partial(_play, bot, options.seed, rules)
        result = share_of(list(in_order(play, range(options.pairs), options.jobs)))
        yardstick = yardstick or rating_of(bot) - _elo(result.share)
        rating = yardstick + _elo(result.share)
        quirk = quirk_of(bot, options.seed) if bot in REGULARS and not rules else ""
        print(f"{bot}: {rating:.0f} (shipped: {rating_of(bot)}), {result} {quirk}", flush=True)


if __name__ == "__main__":
    main()
