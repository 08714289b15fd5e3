"""Cards as numbers, and sets of cards as bit masks.

A card is 16 times its suit plus its strength. Suit 0 is always the trump suit.
"""

from game.logic.bots.kernel.native import Flag, Int, Mask, bit, cython, lowest

NOTHING = cython.declare(Int, -1)  # No card, no seat or no pair.
SEVEN = cython.declare(Int, 4)  # Strengths, which are also those cards of the trump suit.
SOTA = cython.declare(Int, 6)
REY = cython.declare(Int, 7)
TRES = cython.declare(Int, 8)
AS = cython.declare(Int, 9)

TRUMPS = cython.declare(Mask, 0x3FF)
DOSES = cython.declare(Mask, 0x0001_0001_0001_0001)  # Shifted by a strength: those four cards.
TENS = cython.declare(Mask, 0x0300_0300_0300_0300)  # The ases and treses.
BLANKS = cython.declare(Mask, 0x001F_001F_001F_001F)  # The cards worth nothing.
ALL_CARDS = cython.declare(Mask, 0x03FF_03FF_03FF_03FF)
_POINTS = cython.declare(Mask, 0xBA_4320_0000)  # One hexadecimal digit for each strength.
_SIXTY_FOUR_BITS = cython.declare(Mask, 0xFFFF_FFFF_FFFF_FFFF)
_MULTIPLIER = cython.declare(Mask, 6364136223846793005)


@cython.cfunc
@cython.inline
@cython.nogil
def suit_of(card: Int) -> Int:
    return card >> 4


@cython.cfunc
@cython.inline
@cython.nogil
def strength_of(card: Int) -> Int:
    return card & 15


@cython.cfunc
@cython.inline
@cython.nogil
def points_of(card: Int) -> Int:
    return (_POINTS >> (4 * strength_of(card))) & 15


@cython.cfunc
@cython.inline
@cython.nogil
def is_trump(card: Int) -> Flag:
    return card < 16


@cython.cfunc
@cython.inline
@cython.nogil
def holds(cards: Mask, card: Int) -> Flag:
    return (cards >> card) & 1 != 0


@cython.cfunc
@cython.inline
@cython.nogil
def whole_suit(suit: Int) -> Mask:
    return TRUMPS << (16 * suit)


@cython.cfunc
@cython.inline
@cython.nogil
def rey_and_sota(suit: Int) -> Mask:
    return (bit(REY) | bit(SOTA)) << (16 * suit)


@cython.cfunc
@cython.inline
@cython.nogil
def above(card: Int) -> Mask:
    """The stronger cards of the same suit."""
    return whole_suit(suit_of(card)) & ~(bit(card + 1) - 1)


@cython.cfunc
@cython.inline
@cython.nogil
def beating(card: Int) -> Mask:
    """The cards that take a trick which this one was winning (G9)."""
    return above(card) if is_trump(card) else above(card) | TRUMPS


@cython.final
@cython.cclass
class Dice:
    """A 64-bit congruential generator, which gives the same numbers compiled or not."""

    state: Mask

    def __init__(self, seed: Mask) -> None:
        self.state = seed

    @cython.cfunc
    @cython.nogil
    def _high_bits(self) -> Mask:
        self.state = (self.state * _MULTIPLIER + 1) & _SIXTY_FOUR_BITS
        return self.state >> 32

    @cython.cfunc
    @cython.nogil
    def below(self, limit: Int) -> Int:
        return (self._high_bits() * limit) >> 32

    @cython.cfunc
    @cython.nogil
    def fraction(self) -> float:
        return self._high_bits() / 4294967296.0

    @cython.cfunc
    @cython.nogil
    def card_among(self, cards: Mask, count: Int) -> Int:
        """Any of the `count` cards in a mask."""
        for _ in range(self.below(count)):
            cards &= cards - 1
        return lowest(cards)
