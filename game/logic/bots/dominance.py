"""Near the end of a deal, a card is not played if another does as well in every world, and better
in some. What a card does in a world is its result with all cards face up: see kernel/endings.py.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import combinations

from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import COMPILED, kernel

_TRICKS = 4
_MOST_WORLDS = 34_650 if COMPILED else 90  # All that there can be, with four tricks or with two.
# A card that another has beaten, and has always matched, is given up after so many worlds. To do
# better only in a rarer one is worth next to nothing, and proving that it never does is slow.
_SAMPLE = 800
# Points to spare change no partida and are slow to count, so a tie in them is let stand after this.
_SAMPLE_FOR_SPARE_POINTS = 4_200
_BATCH = 50 if COMPILED else 3  # Worlds between two looks at the stop flag.


def undominated_card(
    knowledge: Knowledge, cards: list[int], search: Callable[[list[int]], int], stop: Stop
) -> int:
    """The card that `search` picks, among those that no other dominates.

    Against each other card, it does better in some world, or exactly as well in all. That is so
    by the partida alone and, as far as they are counted, with the points to spare in a win or loss.
    """
    if len(cards) == 1 or not knowledge.view.board.arrastre or len(knowledge.view.hand) > _TRICKS:
        return search(cards)
    ending = _Ending(knowledge, stop)
    if ending.worlds > _MOST_WORLDS or not ending.compare(cards, 0, _SAMPLE):
        return search(cards)
    card = search(ending.unbeaten(cards))
    # Only the cards that have tied with it could still overtake it. This is the slow part, so it
    # comes after the search, which a deadline would otherwise leave with no time.
    alike = [card, *(each for each in cards if each != card and ending.by_partida.tied(each, card))]
    ending.compare(alike, _SAMPLE, ending.worlds)
    return ending.unbeaten(alike)[0]


class _Comparison:
    """Which cards have done better than which, in one world at least."""

    def __init__(self) -> None:
        self._better: set[tuple[int, int]] = set()

    def add(self, pairs: Iterable[tuple[int, int]]) -> None:
        self._better.update(pairs)

    def tied(self, card: int, other: int) -> bool:
        return self._ways(card, other) == 0

    def in_doubt(self, cards: list[int]) -> list[int]:
        """All but those that have done both better and worse than each of the others."""
        return [a for a in cards if any(a != b and self._ways(a, b) < 2 for b in cards)]

    def unbeaten(self, cards: list[int]) -> list[int]:
        better = self._better
        return [
            card
            for card in cards
            if not any((other, card) in better and (card, other) not in better for other in cards)
        ]

    def _ways(self, card: int, other: int) -> int:
        return ((card, other) in self._better) + ((other, card) in self._better)


class _Ending:
    def __init__(self, knowledge: Knowledge, stop: Stop) -> None:
        self._endings, self._stop = kernel.Endings(knowledge.position), stop
        self.worlds = self._endings.worlds()
        self.by_partida, self._by_points = _Comparison(), _Comparison()

    def compare(self, cards: list[int], first: int, last: int) -> bool:
        """In these worlds, for as long as any card is in doubt. False if it was stopped."""
        last = min(last, self.worlds)
        for start in range(first, last, _BATCH):
            if not (tried := self.by_partida.in_doubt(cards)):
                break
            if self._stop():
                return False
            tie = any(self._by_points.tied(*pair) for pair in combinations(tried, 2))
            spare_points = start < (_SAMPLE_FOR_SPARE_POINTS if tie else _SAMPLE)
            by_partida, by_points = self._endings.compare(
                tried, start, min(start + _BATCH, last), spare_points
            )
            self.by_partida.add(by_partida)
            self._by_points.add(by_points)
            if start >= _SAMPLE:
                cards = self.by_partida.unbeaten(cards)
        return True

    def unbeaten(self, cards: list[int]) -> list[int]:
        """There is always one."""
        return self._by_points.unbeaten(self.by_partida.unbeaten(cards))
