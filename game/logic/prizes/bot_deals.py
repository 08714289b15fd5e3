"""Deals that are played with nobody at the table: the circuit's other ties, and expert's try."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.logic.bots.duplicate import play_deal
from game.logic.bots.engine import BotEngine
from game.logic.bots.knowledge import Stop
from game.logic.bots.levels import Level
from game.logic.guinote.deal import Deal
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.moves import Move
from game.logic.guinote.view import View


class Stopped(Exception):
    """The work was called off, and has no result."""


class SeatedBots(NamedTuple):
    engine: BotEngine
    bot_names: Sequence[str]  # By seat.
    stop: Stop

    def declaration(self, view: View) -> Move | None:
        return self.engine.declaration(self.bot_names[view.seat], view)

    def choose(self, view: View, rng: Random) -> Move:
        if self.stop():
            raise Stopped
        return self.engine.choose(self.bot_names[view.seat], view, rng, self.stop)


class RepeatableBots(SeatedBots):
    """Always answers a position in the same way, so that two tries differ only by the player."""

    def choose(self, view: View, rng: Random) -> Move:
        return super().choose(view, Random(" ".join(map(str, sorted(view.hand)))))


def steady_experts(engine: BotEngine, stop: Stop) -> RepeatableBots:
    return RepeatableBots(engine, (Level.EXPERT,) * 4, stop)


def played_out(deal: Deal, players: SeatedBots, rng: Random) -> Deal:
    return play_deal(deal, (players, players), rng)


def whole_partida(players: SeatedBots, shuffler: Random, rng: Random) -> list[Deal]:
    """`shuffler` is used for the decks alone (G5)."""
    deals = [played_out(first_deal(shuffler), players, rng)]
    if deals[0].board.winner is None:
        deals.append(played_out(vueltas_after(deals[0].board, shuffler), players, rng))
    return deals
