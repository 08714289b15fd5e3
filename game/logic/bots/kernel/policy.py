"""The learned player: the network, asked about each card that may be played."""

from game.logic.bots.kernel.history import recall_card, recall_situation
from game.logic.bots.kernel.native import (
    Int,
    Ints6,
    Mask,
    Real,
    Reals6,
    ShortBuffer,
    Void,
    cython,
    exp,
    lowest,
)
from game.logic.bots.kernel.network import Network, Signal, layer_starts
from game.logic.bots.kernel.position import Position


@cython.cfunc
@cython.nogil
def ratings_to_chances(ratings: Reals6, count: Int) -> Void:
    """The softmax, in place."""
    top: Real = ratings[0]
    for place in range(1, count):
        top = max(top, ratings[place])
    total: Real = 0
    for place in range(count):
        ratings[place] = exp(ratings[place] - top)
        total += ratings[place]
    for place in range(count):
        ratings[place] /= total


def policy_layers() -> list[int]:
    """Where they start and end. Describing any position at all counts their inputs."""
    position: Position = Position()
    situation: Signal = Signal()
    card: Signal = Signal()
    position.set_hand(0, 2)
    recall_situation(position, situation)
    recall_card(position, 1, card)
    return layer_starts(situation.width, card.width)


@cython.final
@cython.cclass
class Policy:
    """It has working memory, so each search makes its own. The weights are shared."""

    network: Network
    count: Int
    cards: Ints6
    ratings: Reals6
    done: Int

    def __init__(self, weights: ShortBuffer) -> None:
        self.cards, self.done = [0] * 6, 0
        self.ratings = [0.0] * 6
        self.network = Network(weights, policy_layers())

    def work(self) -> int:
        """A clock that every machine reads alike: one for each card rated, three a situation."""
        return self.done

    def chances(self, position: Position) -> dict[int, float]:
        """How likely the policy is to play each card."""
        self.rate(position, position.playable())
        ratings_to_chances(self.ratings, self.count)
        return {self.cards[place]: self.ratings[place] for place in range(self.count)}

    @cython.cfunc
    @cython.nogil
    def rate(self, position: Position, cards: Mask) -> Void:
        recall_situation(position, self.network.features)
        self.network.read()
        self.count = 0
        while cards:
            self.cards[self.count] = lowest(cards)
            recall_card(position, lowest(cards), self.network.features)
            self.ratings[self.count] = self.network.rate()
            self.count += 1
            cards &= cards - 1
        self.done += 3 + self.count

    @cython.ccall
    @cython.nogil
    def favourite(self, position: Position) -> Int:
        cards: Mask = position.playable()
        if not cards & (cards - 1):
            return lowest(cards)
        self.rate(position, cards)
        best: Int = 0
        for place in range(1, self.count):
            if self.ratings[place] > self.ratings[best]:
                best = place
        return self.cards[best]

    @cython.cfunc
    @cython.nogil
    def chance_of(self, position: Position, card: Int, doubt: Real) -> Real:
        """How likely a player is to play the card, who with chance `doubt` picks any at all."""
        cards: Mask = position.playable()
        if not cards & (cards - 1):
            return 1
        self.rate(position, cards)
        ratings_to_chances(self.ratings, self.count)
        place: Int = 0
        while place < self.count - 1 and self.cards[place] != card:
            place += 1
        return (1 - doubt) * self.ratings[place] + doubt / self.count
