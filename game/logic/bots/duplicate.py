"""Duplicate partidas: each shuffle is played twice, with the pairs changing seats."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple, Protocol

from game.logic.bots.calling import call_by
from game.logic.bots.engine import BotEngine, declarations
from game.logic.guinote.board import STANDARD, Pair, Rules, pair_of
from game.logic.guinote.deal import Deal, apply
from game.logic.guinote.match import first_deal, vueltas_after
from game.logic.guinote.moves import Call, Move, Seat
from game.logic.guinote.view import View, view_of

Z_95 = 1.96
Watcher = Callable[[Deal], None]


class Contestant(Protocol):
    def declaration(self, view: View) -> Move | None: ...

    def choose(self, view: View, rng: Random) -> Move: ...


class Computer(NamedTuple):
    engine: BotEngine
    bot: str

    def declaration(self, view: View) -> Move | None:
        return self.engine.declaration(self.bot, view)

    def choose(self, view: View, rng: Random) -> Move:
        return call_by(self.bot, view.board, view.seat) or self.engine.choose(self.bot, view, rng)


def any_declaration(view: View) -> Move | None:
    return next(iter(declarations(view)), None)


class RandomPlayer:
    """Plays any legal card, but does sing, exchange and call whenever it should."""

    def declaration(self, view: View) -> Move | None:
        return any_declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        if view.board.could_call(pair_of(view.seat)):
            return Call()
        return rng.choice([move for move in view.legal_moves() if move != Call()])


def play_deal(
    deal: Deal, pairs: Sequence[Contestant], rng: Random, watch: Watcher | None = None
) -> Deal:
    """Plays a deal to its end. Every seat may declare before each card."""
    while (turn := deal.board.turn) is not None:
        if watch:
            watch(deal)
        seat, move = _first_declaration(deal, pairs) or (
            turn,
            pairs[pair_of(turn)].choose(view_of(deal, turn), Random(rng.getrandbits(64))),
        )
        deal = apply(deal, seat, move)
    return deal


def _first_declaration(deal: Deal, pairs: Sequence[Contestant]) -> tuple[Seat, Move] | None:
    for seat in range(deal.board.seats):
        if move := pairs[pair_of(seat)].declaration(view_of(deal, seat)):
            return seat, move
    return None


def play_partida(
    pairs: Sequence[Contestant], shuffle: str, rules: Rules = STANDARD, watch: Watcher | None = None
) -> Pair:
    """The winner. The players' random source is apart from the cards', and tells nothing of it."""
    cards, choices = Random(f"cards {shuffle}"), Random(f"choices {shuffle}")
    board = play_deal(first_deal(cards, rules), pairs, choices, watch).board
    if board.winner is None:
        board = play_deal(vueltas_after(board, cards), pairs, choices, watch).board
    assert board.winner is not None
    return board.winner


def play_pair(
    a: Contestant,
    b: Contestant,
    seed: int,
    index: int,
    rules: Rules = STANDARD,
    watch: Watcher | None = None,
) -> int:
    """How many of one shuffle's two partidas `a` wins."""
    shuffle = f"{seed} {index}"
    seatings = enumerate([(a, b), (b, a)])
    return sum(play_partida(pairs, shuffle, rules, watch) == pair for pair, pairs in seatings)


class Share(NamedTuple):
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        share, low, high = (f"{100 * part:.1f}" for part in self)
        return f"{share} % (95 % interval {low} to {high})"


def share_of(wins: Sequence[int]) -> Share:
    """The share of partidas won, from the wins in each pair, with its 95 % interval.

    The two partidas of a pair share their luck, so the pair is the unit. The spread is taken as if
    one more pair had been swept each way, which keeps a short match from claiming certainty.
    """
    shares = [won / 2 for won in wins]
    share = fmean(shares)
    margin = Z_95 * sqrt(pvariance([*shares, 0.0, 1.0]) / len(shares))
    return Share(share, max(share - margin, 0.0), min(share + margin, 1.0))
