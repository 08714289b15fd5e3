"""One table, between a simulated player and a regular."""

from functools import cache
from random import Random

from benchmarks.arcade.strong import Strong
from game.logic.arcade.scoring import Meter
from game.logic.bots.duplicate import Computer, Contestant, play_deal
from game.logic.bots.engine import BotEngine
from game.logic.bots.levels import Level
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View
from game.storage.weights import load_engine


class Unsearching(Computer):
    """Ten regulars never search. This stops Eusebio and Remedios at their first opinion too."""

    def choose(self, view: View, rng: Random) -> Move:
        return self.engine.choose(self.bot, view, rng, lambda: True)


@cache
def engine() -> BotEngine:
    return load_engine()


def play_table(
    deal: Deal, meter: Meter, cards: str, rival: str, rng: Random, search: bool = False
) -> Deal:
    """`cards` is "strong" or "easy"."""
    player: Contestant = Computer(engine(), Level.EASY)
    if cards == "strong":
        player = Strong(engine(), meter, deal.board.trump)
    return play_deal(deal, (player, (Computer if search else Unsearching)(engine(), rival)), rng)
