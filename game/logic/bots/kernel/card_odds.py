"""Who is likely to hold what, going by the cards that each seat chose while there was a stock.

Weighing whole worlds by those cards leaves hardly any standing, because nobody knows in what order
a hand was drawn. So a third network, the reader, has learned what one card says about each other
card, and worlds are dealt by the odds that it leaves. It is told only what is public.
"""

from game.logic.bots.kernel.features import at_most, describe_progress, kind_of, standing_of
from game.logic.bots.kernel.masks import (
    ALL_CARDS,
    REY,
    SOTA,
    TRES,
    above,
    holds,
    is_trump,
    strength_of,
    suit_of,
    whole_suit,
)
from game.logic.bots.kernel.native import (
    Flag,
    Int,
    Mask,
    Real,
    Reals256,
    ShortBuffer,
    Void,
    bit,
    cython,
    exp,
    floor,
    lowest,
    size,
)
from game.logic.bots.kernel.network import Network, Signal, layer_starts
from game.logic.bots.kernel.position import Position

_LONGEST_ODDS = cython.declare(Real, 200.0)  # Either way: no card is ever ruled out, nor in.


@cython.cfunc
@cython.inline
@cython.nogil
def loose_cards(position: Position) -> Mask:
    """Those that the table cannot place, while there is a stock."""
    shown: Mask = position.shown[0] | position.shown[1] | position.shown[2] | position.shown[3]
    return ALL_CARDS & ~(position.played | shown | bit(position.pinta))


@cython.cfunc
@cython.nogil
def describe_choice(position: Position, played: Int, signal: Signal) -> Void:
    signal.clear()
    describe_progress(position, signal)
    signal.one_of(min(4, (position.face_down + 1) // position.seats), 5)
    signal.one_of(min(3, size(position.shown[position.turn] & ~bit(played))), 4)
    _describe_publicly(position, played, signal)


@cython.cfunc
@cython.nogil
def describe_kept(position: Position, played: Int, card: Int, odds: Real, signal: Signal) -> Void:
    """A card that the seat may have kept back, and how likely it seemed to hold it."""
    signal.clear()
    _describe_publicly(position, card, signal)
    same_suit: Flag = suit_of(card) == suit_of(played)
    signal.one_of((kind_of(card) * 20 + kind_of(played)) * 2 + same_suit, 800)
    signal.ramp(floor(96 * odds / (1 + odds)), 8, 9, 0, 1)


@cython.cfunc
@cython.nogil
def _describe_publicly(position: Position, card: Int, signal: Signal) -> Void:
    kind, standing = kind_of(card), standing_of(position, card)
    left: Mask = whole_suit(suit_of(card)) & ~position.played
    led: Flag = position.in_trick > 0 and suit_of(card) == position.led_suit
    signal.one_of((kind * 5 + standing) * 2 + led, 200)
    signal.one_of((at_most(3, left & above(card)) * 5 + standing) * 2 + is_trump(card), 40)
    signal.one_of(size(left) * 2 + is_trump(card), 22)
    signal.one_of(kind * 4 + (left >> (16 * suit_of(card) + TRES)), 80)
    if SOTA <= strength_of(card) <= REY:
        mate = card + SOTA + REY - 2 * strength_of(card)
        hope: Int = holds(loose_cards(position), mate) + 2 * (mate == position.pinta)
        signal.mark(hope * 2 + is_trump(card))
    signal.end_group(6)


def reader_layers() -> list[int]:
    """Where they start and end. Describing any choice at all counts their inputs."""
    position: Position = Position()
    choice: Signal = Signal()
    kept: Signal = Signal()
    describe_choice(position, 1, choice)
    describe_kept(position, 1, 2, 1, kept)
    return layer_starts(choice.width, kept.width)


@cython.final
@cython.cclass
class CardOdds:
    """The odds that each seat holds each loose card. Only their ratios within a seat matter."""

    odds: Reals256

    def __init__(self) -> None:
        self.odds = [1.0] * 256

    def odds_of(self, seat: Int, card: Int) -> Real:
        return self.odds[64 * seat + card]

    @cython.cfunc
    @cython.nogil
    def fit(self, seat: Int, loose: Mask, held: Int) -> Void:
        """Scales a seat's odds until its chances add up to the loose cards that it holds."""
        for _ in range(4):
            expected: Real = 0
            for card in range(64):
                odds = self.odds[64 * seat + card]
                expected += holds(loose, card) * odds / (1 + odds)
            for card in range(64):
                self.scale(seat, card, held / expected)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def scale(self, seat: Int, card: Int, factor: Real) -> Void:
        odds: Real = self.odds[64 * seat + card] * factor
        self.odds[64 * seat + card] = max(1 / _LONGEST_ODDS, min(_LONGEST_ODDS, odds))

    @cython.cfunc
    @cython.nogil
    def before_choice(self, position: Position, played: Int) -> Mask:
        """The cards that the seat whose turn it is may be keeping, with their odds made to fit."""
        loose: Mask = loose_cards(position) & ~bit(played)
        self.fit(position.turn, loose, 5 - size(position.shown[position.turn] & ~bit(played)))
        return loose

    @cython.ccall
    @cython.nogil
    def note_draw(self, position: Position) -> Void:
        """Each seat is about to draw a card, which is any that it does not hold, or the pinta."""
        loose: Mask = loose_cards(position)
        for step in range(min(position.seats, position.face_down)):
            seat = position.after(position.leader, step)
            held = 5 - size(position.shown[seat])
            self.fit(seat, loose, held)
            for place in range(64 * seat, 64 * seat + 64):
                self.odds[place] += (1 + self.odds[place]) / max(1, size(loose) - held - 1)


@cython.final
@cython.cclass
class Reader:
    """It has working memory, so each search makes its own. The weights are shared."""

    network: Network

    def __init__(self, weights: ShortBuffer) -> None:
        self.network = Network(weights, reader_layers())

    @cython.ccall
    @cython.nogil
    def note_choice(self, card_odds: CardOdds, position: Position, played: Int) -> Void:
        """The seat whose turn it is plays this card, while there is a stock."""
        seat = position.turn
        loose: Mask = card_odds.before_choice(position, played)
        describe_choice(position, played, self.network.features)
        self.network.read()
        while loose:
            card = lowest(loose)
            odds = card_odds.odds[64 * seat + card]
            describe_kept(position, played, card, odds, self.network.features)
            card_odds.scale(seat, card, exp(self.network.rate()))
            loose &= loose - 1
