"""Drawing «a reyes», as both tables do it to make partners (D37)."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Person = TypeVar("Person")
Card = TypeVar("Card")


def dealt_for_kings(
    people: Iterable[Person], deck: Iterable[Card], is_king: Callable[[Card], bool]
) -> Iterator[tuple[Person, Card]]:
    """Each card with who gets it. They go round, passing over whoever holds a rey."""
    waiting = deque(people)
    for card in deck:
        if not waiting:
            return
        person = waiting.popleft()
        yield person, card
        if not is_king(card):
            waiting.append(person)
