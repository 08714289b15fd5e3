"""What tends to follow a card, counted over deals played out from the seat's view."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.logic.bots.engine import never
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.bots.networks import Networks
from game.logic.coach.choice import Choice
from game.logic.guinote.board import pair_of

_WORLDS, _PLAYOUTS = (384, 128) if COMPILED else (64, 32)


class Foresight(NamedTuple):
    """The first three are how often that goes to the seat's pair, from 0 to 1."""

    trick: float
    kept_card: float  # The card that this one is being compared with, once it is played.
    ultimas: float
    their_cantes: float  # In points, from here on.


def foresee(
    first: Choice, second: Choice, networks: Networks | None, rng: Random
) -> tuple[Foresight, Foresight]:
    """Both cards are played in the same worlds. With no networks, everybody plays by habit."""
    answer = networks.policy.favourite if networks else kernel.usual_card
    worlds = first.knowledge.worlds(_WORLDS, networks, rng, never)
    weights = worlds.weights()
    starts = []
    for world in rng.choices(range(len(weights)), weights, k=_PLAYOUTS):
        starts.append(first.knowledge.position.copy())
        worlds.furnish(starts[-1], world)

    def mean_after(played: Choice, kept: Choice) -> Foresight:
        seen = (_played_out(start.copy(), played, kept, answer) for start in starts)
        return Foresight(*(sum(column) / _PLAYOUTS for column in zip(*seen, strict=True)))

    return mean_after(first, second), mean_after(second, first)


def _played_out(
    position: kernel.Position,
    played: Choice,
    kept: Choice,
    answer: Callable[[kernel.Position], int],
) -> Foresight:
    pair, board = pair_of(played.seat), played.board
    ours: list[bool] = []
    saved, sung = False, 0
    for cards in _tricks(position, played, answer):
        leader, _, _, *before = position.summary()
        ours.append(pair_of(leader) == pair)
        saved |= ours[-1] and kept.code in cards
        position.declare_all()
        _, _, _, *after = position.summary()
        sung += after[1 - pair] - before[1 - pair]
    played_through = len(board.tricks) + len(ours) == 40 // board.seats
    return Foresight(ours[0], saved, played_through and ours[-1], sung)


def _tricks(
    position: kernel.Position, played: Choice, answer: Callable[[kernel.Position], int]
) -> Iterator[list[int]]:
    """Plays the deal on, and pauses after each trick with the cards that it added to it."""
    seats = played.board.seats
    position.play(played.code)
    cards, wanting = [played.code], seats - len(played.board.trick) - 1
    while True:
        for _ in range(wanting):
            cards.append(answer(position))
            position.play(cards[-1])
        yield cards
        if position.summary()[1]:
            return
        cards, wanting = [], seats
