"""Guesses at the hidden cards: each agrees with all that is public, and has a weight.

To weigh a world, its hands are taken back through the deal. What another seat did, or left undone,
then counts by how likely that was with the hand that the world gives it.
"""

from array import array

from game.logic.bots.kernel.card_odds import CardOdds
from game.logic.bots.kernel.dealer import Dealer
from game.logic.bots.kernel.masks import Dice
from game.logic.bots.kernel.native import (
    Buffer,
    Int,
    Mask,
    MaskBuffer,
    MaskPointer,
    Real,
    RealPointer,
    Void,
    bit,
    cython,
    masks_of,
    reals_of,
    size,
)
from game.logic.bots.kernel.policy import Policy
from game.logic.bots.kernel.position import Position

# How likely a player is to sit on a cante or an exchange. Neither is ever ruled out.
_UNSUNG = cython.declare(Real, 0.05)
_UNEXCHANGED = cython.declare(Real, 0.3)
_FAINT = cython.declare(Real, 0.5)  # As a share of the mean weight.


@cython.final
@cython.cclass
class Worlds:
    count: Int
    viewer: Int
    dice: Dice
    scratch: Position
    storage: tuple[MaskBuffer, MaskBuffer, Buffer]
    hands: MaskPointer  # Four to a world.
    earlier: MaskPointer  # The same hands, as far back as the deal has been undone.
    weight: RealPointer
    scale: float

    def __init__(
        self, position: Position, viewer: Int, count: Int, seed: Mask, card_odds: CardOdds | None
    ) -> None:
        self.count, self.viewer, self.scale = count, viewer, 1.0
        self.dice, self.scratch = Dice(seed), Position()
        hands, earlier = array("Q", [0]) * (4 * count), array("Q", [0]) * (4 * count)
        weights = array("f", [1.0]) * count
        self.storage = hands, earlier, weights
        self.hands, self.earlier = masks_of(hands), masks_of(earlier)
        self.weight = reals_of(weights)
        dealer: Dealer = Dealer(position, viewer, card_odds)
        with cython.nogil:
            for world in range(count):
                dealer.deal(self.hands, 4 * world, self.dice)
            for place in range(4 * count):
                self.earlier[place] = self.hands[place]

    def weights(self) -> Buffer:
        return self.storage[2]

    def weights_scale(self) -> float:
        """What the weights must be multiplied by, to compare with those of another lot."""
        return self.scale

    def hands_of(self, world: Int) -> tuple[Mask, Mask, Mask, Mask]:
        first = 4 * world
        return (
            self.hands[first],
            self.hands[first + 1],
            self.hands[first + 2],
            self.hands[first + 3],
        )

    def earlier_hand(self, world: Int, seat: Int) -> Mask:
        return self.earlier[4 * world + seat]

    @cython.ccall
    @cython.nogil
    def furnish(self, position: Position, world: Int) -> Void:
        """Gives a position one world's hands, and a freshly shuffled stock."""
        for seat in range(position.seats):
            position.hands[seat] = self.hands[4 * world + seat]
        position.shuffle_stock(self.dice)

    def undo_loss(self, seat: Int, card: Int) -> None:
        """Puts back a card that the seat played or exchanged."""
        for world in range(self.count):
            self.earlier[4 * world + seat] |= bit(card)

    def undo_gain(self, seat: Int, among: Mask) -> None:
        """Takes away a card that the seat drew or took: any that it holds among these."""
        with cython.nogil:
            for world in range(self.count):
                cards: Mask = self.earlier[4 * world + seat] & among
                self.earlier[4 * world + seat] &= ~bit(self.dice.card_among(cards, size(cards)))

    def weigh_holding(self, seat: Int, card: Int, factor: Real) -> None:
        for world in range(self.count):
            if self.earlier[4 * world + seat] & bit(card):
                self.weight[world] *= factor

    def weigh_silence(self, moment: Position) -> None:
        """A card is about to be played. Whoever could have sung or exchanged chose not to."""
        with cython.nogil:
            self.scratch.copy_from(moment)
            for world in range(self.count):
                for step in range(1, moment.seats):
                    seat = moment.after(self.viewer, step)
                    self.scratch.hands[seat] = self.earlier[4 * world + seat]
                    if self.scratch.singable(seat) or self.scratch.has_tute(seat):
                        self.weight[world] *= _UNSUNG
                    if seat == moment.turn and self.scratch.may_exchange(seat):
                        self.weight[world] *= _UNEXCHANGED

    def weigh_play(self, moment: Position, card: Int, policy: Policy, doubt: Real) -> None:
        with cython.nogil:
            self.scratch.copy_from(moment)
            for world in range(self.count):
                if self.weight[world] > 0:
                    self.scratch.hands[moment.turn] = self.earlier[4 * world + moment.turn]
                    self.weight[world] *= policy.chance_of(self.scratch, card, doubt)
            self._thin_out()

    @cython.cfunc
    @cython.nogil
    def _thin_out(self) -> Void:
        """Scales the mean weight to 1 and, without bias, stops spending time on faint worlds."""
        total: Real = 0
        for world in range(self.count):
            total += self.weight[world]
        self.scale *= total / self.count
        for world in range(self.count):
            weight = self.weight[world] * self.count / total
            if 0 < weight < _FAINT:
                weight = _FAINT if self.dice.fraction() * _FAINT < weight else 0
            self.weight[world] = weight
