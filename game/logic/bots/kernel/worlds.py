"""Guesses at the hidden cards: each agrees with all that is public, and has a weight.

To weigh a world, its hands are taken back through the deal. Each card that another seat played
then counts by how likely that seat was to choose it from the hand that the world gives it.
"""

from array import array

from game.logic.bots.kernel.masks import Dice
from game.logic.bots.kernel.native import (
    Buffer,
    Int,
    Ints6,
    Mask,
    MaskBuffer,
    MaskPointer,
    Masks4,
    Real,
    RealPointer,
    Void,
    bit,
    cython,
    lowest,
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
class Dealer:
    """Deals the cards that a viewer cannot place, with every allowed way equally likely."""

    position: Position
    viewer: Int
    loose: Mask
    needs: Ints6  # By steps after the viewer, as is `allowed`.
    allowed: Masks4
    storage: Buffer
    ways: RealPointer

    def __init__(self, position: Position, viewer: Int) -> None:
        self.position, self.viewer = position, viewer
        self.needs, self.allowed = [0] * 6, [0] * 4
        self.loose = position.unseen_by(viewer)
        for step in range(1, position.seats):
            seat = position.after(viewer, step)
            self.loose &= ~position.shown[seat]
            self.needs[step] = position.hand_size(seat) - size(position.shown[seat])
            self.allowed[step] = ~position.barred[seat] & position.unseen_by(viewer)
        self.storage = array("f", [0.0]) * 7**3
        self.ways = reals_of(self.storage)
        if position.arrastre():
            self._count_ways()

    @cython.cfunc
    @cython.nogil
    def _ways_giving(self, card: Int, step: Int, needs: Int) -> Real:
        """The ways to finish if one seat gets the card. `needs` has a base-7 digit a seat."""
        digit = _digit(step)
        if needs // digit % 7 == 0 or not self.allowed[step] & bit(card):
            return 0
        return self.ways[needs - digit]

    @cython.cfunc
    def _count_ways(self) -> Void:
        """For each set of needs, how many ways there are to meet it with the last loose cards."""
        cards = [card for card in range(63, -1, -1) if self.loose & bit(card)]
        self.ways[0] = 1
        for needs in range(1, 7**3):
            total = needs % 7 + needs // 7 % 7 + needs // 49
            if total <= size(self.loose):
                for step in range(1, 4):
                    self.ways[needs] += self._ways_giving(cards[total - 1], step, needs)

    @cython.cfunc
    @cython.nogil
    def deal(self, hands: MaskPointer, first: Int, dice: Dice) -> Void:
        for seat in range(self.position.seats):
            hands[first + seat] = self.position.shown[seat]
        hands[first + self.viewer] = self.position.hands[self.viewer]
        left: Mask = self.loose
        if not self.position.arrastre():
            for step in range(1, self.position.seats):
                for _ in range(self.needs[step]):
                    card = dice.card_among(left, size(left))
                    hands[first + self.position.after(self.viewer, step)] |= bit(card)
                    left &= ~bit(card)
            return
        needs = self.needs[1] + 7 * self.needs[2] + 49 * self.needs[3]
        while left:
            taker = self._taker(lowest(left), needs, dice)
            hands[first + self.position.after(self.viewer, taker)] |= bit(lowest(left))
            needs -= _digit(taker)
            left &= left - 1

    @cython.cfunc
    @cython.nogil
    def _taker(self, card: Int, needs: Int, dice: Dice) -> Int:
        lot = dice.fraction() * self.ways[needs]
        taker: Int = 0
        for step in range(1, 4):
            ways = self._ways_giving(card, step, needs)
            if ways > 0 and lot >= 0:
                taker = step
                lot -= ways
        return taker


@cython.cfunc
@cython.inline
@cython.nogil
def _digit(step: Int) -> Int:
    return 1 if step == 1 else 7 if step == 2 else 49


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

    def __init__(self, position: Position, viewer: Int, count: Int, seed: Mask) -> None:
        self.count, self.viewer, self.scale = count, viewer, 1.0
        self.dice, self.scratch = Dice(seed), Position()
        hands, earlier = array("Q", [0]) * (4 * count), array("Q", [0]) * (4 * count)
        weights = array("f", [1.0]) * count
        self.storage = hands, earlier, weights
        self.hands, self.earlier = masks_of(hands), masks_of(earlier)
        self.weight = reals_of(weights)
        dealer: Dealer = Dealer(position, viewer)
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
