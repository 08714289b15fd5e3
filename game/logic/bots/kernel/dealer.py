"""Dealing the cards that a viewer cannot place, in a way that agrees with all that is public."""

from array import array

from game.logic.bots.kernel.card_odds import CardOdds
from game.logic.bots.kernel.masks import Dice
from game.logic.bots.kernel.native import (
    Buffer,
    Flag,
    Int,
    Ints6,
    Ints40,
    Mask,
    MaskPointer,
    Real,
    RealPointer,
    Reals160,
    Void,
    bit,
    cython,
    floor,
    reals_of,
    size,
)
from game.logic.bots.kernel.position import Position

# What is still to be dealt is one number: a base-7 digit for each other seat, then the stock.
_STOCK = cython.declare(Int, 343)


@cython.final
@cython.cclass
class Dealer:
    """A way to deal is as likely as the product of its cards' odds. With no hunches all are 1."""

    position: Position
    viewer: Int
    loose: Mask
    cards: Ints40  # The loose ones.
    odds: Reals160  # Four for each: the stock's, and the seats' by steps after the viewer.
    needs: Ints6  # In the same order, as is `digits`.
    digits: Ints6
    any_card_anywhere: Flag
    storage: Buffer
    ways: RealPointer

    def __init__(self, position: Position, viewer: Int, card_odds: CardOdds | None) -> None:
        self.position, self.viewer = position, viewer
        self.needs, self.digits = [0] * 6, [_STOCK, 1, 7, 49, 0, 0]
        self.needs[0], self.loose = position.face_down, position.unseen_by(viewer)
        for step in range(1, position.seats):
            seat = position.after(viewer, step)
            self.loose &= ~position.shown[seat]
            self.needs[step] = position.hand_size(seat) - size(position.shown[seat])
        self.any_card_anywhere = card_odds is None and not position.arrastre()
        if not self.any_card_anywhere:
            self._list_odds(card_odds)
            self._count_ways()

    @cython.cfunc
    def _list_odds(self, card_odds: CardOdds | None) -> Void:
        self.cards, self.odds = [0] * 40, [1.0] * 160
        place: Int = 0
        for card in range(64):
            if self.loose & bit(card):
                self.cards[place] = card
                for step in range(1, self.position.seats):
                    seat = self.position.after(self.viewer, step)
                    if self.position.barred[seat] & bit(card):
                        self.odds[4 * place + step] = 0
                    elif card_odds is not None:
                        self.odds[4 * place + step] = card_odds.odds[64 * seat + card]
                place += 1

    @cython.cfunc
    def _count_ways(self) -> Void:
        """For each set of needs, the summed odds of the ways to meet it with the first cards."""
        self.storage = array("f", [0.0]) * (_STOCK * (self.needs[0] + 1))
        self.ways = reals_of(self.storage)
        self.ways[0] = 1
        left: Ints6 = [0, 0, 0, 0, 0, 0]
        for stock in range(self.needs[0] + 1):
            for third in range(self.needs[3] + 1):
                for second in range(self.needs[2] + 1):
                    for first in range(self.needs[1] + 1):
                        left[0], left[1], left[2], left[3] = stock, first, second, third
                        place, state = stock + first + second + third - 1, self._state(left)
                        for step in range(4):
                            if left[step]:
                                self.ways[state] += self._ways_giving(place, step, state)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _state(self, left: Ints6) -> Int:
        return _STOCK * left[0] + left[1] + 7 * left[2] + 49 * left[3]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _ways_giving(self, place: Int, step: Int, state: Int) -> Real:
        return self.odds[4 * place + step] * self.ways[state - self.digits[step]]

    @cython.cfunc
    @cython.nogil
    def deal(self, hands: MaskPointer, first: Int, dice: Dice) -> Void:
        self._deal_known(hands, first)
        if self.any_card_anywhere:
            self._deal_evenly(hands, first, dice)
        else:
            self._deal_by_odds(hands, first, dice)

    @cython.cfunc
    @cython.nogil
    def count(self) -> Int:
        """The ways to deal, in the arrastre and with no odds."""
        return floor(self.ways[self._state(self.needs)])

    @cython.cfunc
    @cython.nogil
    def deal_numbered(self, hands: MaskPointer, number: Int) -> Void:
        """Each number below `count` gives a different way."""
        self._deal_known(hands, 0)
        state = self._state(self.needs)
        left: Ints6 = [0, self.needs[1], self.needs[2], self.needs[3], 0, 0]
        for place in range(size(self.loose) - 1, -1, -1):
            for step in range(1, 4):
                ways: Int = floor(self._ways_giving(place, step, state)) if left[step] else 0
                if number < ways:
                    hands[self.position.after(self.viewer, step)] |= bit(self.cards[place])
                    left[step] -= 1
                    state -= self.digits[step]
                    break
                number -= ways

    @cython.cfunc
    @cython.nogil
    def _deal_known(self, hands: MaskPointer, first: Int) -> Void:
        for seat in range(self.position.seats):
            hands[first + seat] = self.position.shown[seat]
        hands[first + self.viewer] = self.position.hands[self.viewer]

    @cython.cfunc
    @cython.nogil
    def _deal_evenly(self, hands: MaskPointer, first: Int, dice: Dice) -> Void:
        """With no table of ways, which the uncompiled kernel would be slow to fill."""
        left: Mask = self.loose
        for step in range(1, self.position.seats):
            for _ in range(self.needs[step]):
                card = dice.card_among(left, size(left))
                hands[first + self.position.after(self.viewer, step)] |= bit(card)
                left &= ~bit(card)

    @cython.cfunc
    @cython.nogil
    def _deal_by_odds(self, hands: MaskPointer, first: Int, dice: Dice) -> Void:
        left: Ints6 = [self.needs[0], self.needs[1], self.needs[2], self.needs[3], 0, 0]
        for place in range(size(self.loose) - 1, -1, -1):
            state = self._state(left)
            lot = dice.fraction() * self.ways[state]
            taker: Int = 0
            for step in range(4):
                ways = self._ways_giving(place, step, state) if left[step] else 0
                if ways > 0 and lot >= 0:
                    taker = step
                    lot -= ways
            left[taker] -= 1
            if taker:
                hands[first + self.position.after(self.viewer, taker)] |= bit(self.cards[place])
