"""The last tricks, solved with all cards face up, in every world that agrees with what is public.

A pair's result is its lead in points, plus WON if it takes the partida or less WON if it loses it.
In vueltas the points count for nothing. Everybody sings as soon as they can.
"""

from __future__ import annotations

from array import array
from math import gcd

from game.logic.bots.kernel.dealer import Dealer
from game.logic.bots.kernel.habits import usual_card
from game.logic.bots.kernel.masks import BLANKS, NOTHING, TRUMPS, above, beating, holds
from game.logic.bots.kernel.native import (
    Flag,
    Int,
    Ints6,
    Mask,
    MaskBuffer,
    MaskPointer,
    Masks4,
    Void,
    bit,
    cython,
    lowest,
    masks_of,
    size,
)
from game.logic.bots.kernel.playouts import play_out_by_habit
from game.logic.bots.kernel.position import TARGET, THIRTY, Position

WON = cython.declare(Int, 1000)
_DECIDED = cython.declare(Int, 500)  # Beyond any lead in points, and short of any win.
_POINTS_A_DEAL = cython.declare(Int, 130)


@cython.cfunc
@cython.inline
@cython.nogil
def _final_result(position: Position, pair: Int) -> Int:
    lead: Int = 0 if position.vueltas else position.points[pair] - position.points[1 - pair]
    if position.winner == NOTHING:
        return lead
    return lead + WON if position.winner == pair else lead - WON


@cython.cfunc
@cython.inline
@cython.nogil
def _best_result(position: Position, pair: Int) -> Int:
    """No less than the pair can reach, with three cards each at most: too few for a tute."""
    ours, theirs = position.points[pair], position.points[1 - pair]
    if position.vueltas:
        return WON
    if position.thirty_rule and theirs - position.from_cantes[1 - pair] < THIRTY:
        return 2 * WON
    sotas: Mask = position.unsung(position.hands[pair]) | position.unsung(position.hands[pair + 2])
    from_cards: Int = ours + theirs - position.from_cantes[0] - position.from_cantes[1]
    ours += _POINTS_A_DEAL - from_cards + 20 * (size(sotas) + size(sotas & TRUMPS))
    if ours >= TARGET:
        return ours - theirs + WON
    return ours - theirs - WON if theirs >= TARGET else ours - theirs


@cython.cfunc
@cython.inline
@cython.nogil
def _next_stronger(position: Position, card: Int) -> Mask:
    """The next card of its suit that is still in play, or on top of the trick."""
    stronger: Mask = above(card) & ~position.played
    if position.in_trick:
        stronger |= above(card) & bit(position.best_card)
    return stronger & ~(stronger - 1)


@cython.cfunc
@cython.inline
@cython.nogil
def _leader_takes_all(position: Position) -> Flag:
    """Between tricks, whether the rest comes out the same however it is played."""
    cards: Mask = position.hands[position.leader]
    elsewhere: Mask = position.unseen_by(position.leader)
    while cards:
        if elsewhere & beating(lowest(cards)):
            return False
        cards &= cards - 1
    return True


@cython.final
@cython.cclass
class EndingPly:
    """One ply of an alpha-beta search. The plies are chained, so nothing is allocated in it."""

    position: Position
    deeper: EndingPly

    def __init__(self, plies: Int) -> None:
        self.position = Position()
        if plies > 1:
            self.deeper = EndingPly(plies - 1)

    @cython.cfunc
    @cython.nogil
    def result(self, before: Position, card: Int, pair: Int, floor: Int, ceiling: Int) -> Int:
        """What the card brings the pair that plays it, or the bound which that passes."""
        self.position.copy_from(before)
        self.position.put_down(card)
        self.position.declare_all()
        while not self.position.over and size(self.position.playable()) == 1:
            self.position.put_down(lowest(self.position.playable()))
            self.position.declare_all()
        if self.position.in_trick == 0 and _leader_takes_all(self.position):
            play_out_by_habit(self.position)
        if self.position.over:
            return max(floor, min(ceiling, _final_result(self.position, pair)))
        if self.position.in_trick == 0:
            if _best_result(self.position, pair) <= floor:
                return floor
            if -_best_result(self.position, 1 - pair) >= ceiling:
                return ceiling
        ours: Flag = self.position.turn & 1 == pair
        cards: Mask = self.position.playable()
        blanks: Mask = cards & BLANKS
        card = usual_card(self.position)  # Often the best, which spares trying the others.
        while True:
            # Of two worthless neighbours, the weaker stands for both.
            cards &= ~bit(card) & ~(_next_stronger(self.position, card) & blanks)
            result = self.deeper.result(self.position, card, pair, floor, ceiling)
            if ours:
                floor = result
            else:
                ceiling = result
            if not cards or floor >= ceiling:
                return result
            card = lowest(cards)


@cython.final
@cython.cclass
class Endings:
    """For the seat whose turn it is, in the arrastre, with four cards in hand at most."""

    dealer: Dealer
    count: Int
    stride: Int
    world: Position
    solver: EndingPly
    storage: MaskBuffer
    hands: MaskPointer
    tries: Int
    cards: Ints6
    by_partida: Masks4  # For each card, the places of those that it has done better than.
    by_points: Masks4

    def __init__(self, position: Position) -> None:
        if not position.arrastre() or size(position.hands[position.turn]) > 4:
            raise ValueError("too many cards are left")
        self.dealer = Dealer(position, position.turn, None)
        self.count = self.dealer.count()
        # The worlds are taken in a scattered order, so that the first few are a fair sample.
        self.stride = self.count * 618 // 1000
        while gcd(self.stride, self.count) != 1:
            self.stride += 1
        self.world, self.solver = position.copy(), EndingPly(16)
        self.storage = array("Q", [0]) * 4
        self.hands = masks_of(self.storage)
        self.cards, self.by_partida, self.by_points = [0] * 6, [0] * 4, [0] * 4

    def worlds(self) -> int:
        return self.count

    def compare(
        self, cards: list[int], first: Int, last: Int, spare_points: Flag
    ) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """Each card with each that it does better than, in one of these worlds at least.

        In the first list, a partida that is won or lost is the same by any margin. The second also
        counts the points to spare, if asked to.
        """
        self.tries = len(cards)
        for place in range(self.tries):
            self.cards[place], self.by_partida[place], self.by_points[place] = cards[place], 0, 0
        with cython.nogil:
            for number in range(first, last):
                self.dealer.deal_numbered(self.hands, number * self.stride % self.count)
                self._compare_in_world(2 * WON if spare_points else _DECIDED)
        by_partida, by_points = [], []
        for place in range(self.tries):
            for other in range(self.tries):
                if holds(self.by_partida[place], other):
                    by_partida.append((cards[place], cards[other]))
                if holds(self.by_points[place], other):
                    by_points.append((cards[place], cards[other]))
        return by_partida, by_points

    @cython.cfunc
    @cython.nogil
    def _compare_in_world(self, bound: Int) -> Void:
        for seat in range(self.world.seats):
            self.world.hands[seat] = self.hands[seat]
        results: Ints6 = [0, 0, 0, 0, 0, 0]
        pair: Int = self.world.turn & 1
        results[0] = self.solver.result(self.world, self.cards[0], pair, -bound, bound)
        for place in range(1, self.tries):
            results[place] = self._result_near(self.cards[place], results[0], bound)
        for place in range(self.tries):
            for other in range(self.tries):
                if results[place] > results[other]:
                    self.by_points[place] |= bit(other)
                    if results[place] > -_DECIDED and results[other] < _DECIDED:
                        self.by_partida[place] |= bit(other)

    @cython.cfunc
    @cython.nogil
    def _result_near(self, card: Int, guess: Int, bound: Int) -> Int:
        """Confirming a guess is much quicker than a whole search."""
        pair: Int = self.world.turn & 1
        floor, ceiling = max(guess - 1, -bound), min(guess + 1, bound)
        result = self.solver.result(self.world, card, pair, floor, ceiling)
        if result > guess:
            return self.solver.result(self.world, card, pair, guess, bound)
        if result < guess:
            return self.solver.result(self.world, card, pair, -bound, guess)
        return guess
