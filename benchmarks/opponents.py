"""Players that are kept only for measuring."""

import json
import shlex
import subprocess
from random import Random
from typing import NamedTuple

from game.logic.bots.duplicate import Contestant, any_declaration
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import kernel
from game.logic.guinote.board import pair_of
from game.logic.guinote.deal import Deal
from game.logic.guinote.legality import playable
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.record import move_name, to_record
from game.logic.guinote.view import View

ROLLOUTS = 10_000


class FlatMonteCarlo:
    """Tries every card in the same worlds, playing on at random: 10,000 rollouts a move."""

    def declaration(self, view: View) -> Move | None:
        return any_declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        cards = playable(view.board, view.seat, view.hand)
        if len(cards) == 1:
            return Play(cards[0])
        knowledge, count = Knowledge(view), ROLLOUTS // len(cards)
        worlds = kernel.Worlds(knowledge.position, view.seat, count, rng.getrandbits(64), None)
        dice, world, running = (
            kernel.Dice(rng.getrandbits(64)),
            knowledge.position,
            kernel.Position(),
        )
        wins = dict.fromkeys(cards, 0.0)
        for number in range(count):
            worlds.furnish(world, number)
            for card in cards:
                running.copy_from(world)
                running.play(knowledge.coding.codes[card])
                kernel.play_out_at_random(running, dice)
                wins[card] += kernel.winning_chance(running, pair_of(view.seat))
        return Play(max(cards, key=wins.__getitem__))


class Partnered(NamedTuple):
    """A pair of unlike players. The first sits in seat 0 or 1."""

    first: Contestant
    second: Contestant

    def declaration(self, view: View) -> Move | None:
        return self[view.seat // 2].declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        return self[view.seat // 2].choose(view, rng)


class SameLuck(NamedTuple):
    """Searches with the seed of version 1's `advise`. Against that build, the two differ only where
    their searches do, and a match needs fewer pairs."""

    player: Contestant

    def declaration(self, view: View) -> Move | None:
        return self.player.declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        return self.player.choose(view, Random(0))


class Advised:
    """Another build of Tapete, asked for each card through its `advise`.

    A record holds the whole deck, so it must be told of each deal before a view of it.
    """

    def __init__(self, command: str, declarer: Contestant) -> None:
        """`advise` speaks only in turn, so `declarer` sings and exchanges for it at other times."""
        self.declaration = declarer.declaration
        self._deal: Deal | None = None
        self._process = subprocess.Popen(
            [*shlex.split(command), "advise", "--json", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def watch(self, deal: Deal) -> None:
        self._deal = deal

    def choose(self, view: View, rng: Random) -> Move:
        moves = {move_name(view.seat, move): move for move in view.legal_moves()}
        if len(moves) == 1:
            return moves.popitem()[1]
        assert self._deal and self._process.stdin and self._process.stdout
        print(json.dumps(to_record(self._deal)), file=self._process.stdin, flush=True)
        return moves[json.loads(self._process.stdout.readline())["move"]]
