"""The one shuffle that both tables use (G5, D2)."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(cards: Iterable[T], rng: Random) -> tuple[T, ...]:
    """The cards in a uniformly random order. It is given nothing else, so it can favour nobody."""
    order = list(cards)
    rng.shuffle(order)  # Fisher-Yates, with unbiased indices.
    return tuple(order)
