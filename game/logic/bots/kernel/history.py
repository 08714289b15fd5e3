"""What the policy is told of who played what. The critic sees every hand, and needs none of it."""

from game.logic.bots.kernel.features import at_most, describe_card, describe_situation
from game.logic.bots.kernel.masks import BLANKS, TENS, is_trump, suit_of, whole_suit
from game.logic.bots.kernel.native import Int, Mask, Void, cython
from game.logic.bots.kernel.network import ONE, Signal
from game.logic.bots.kernel.position import TELLS, Position

_TRACES = cython.declare(Int, 96)  # The ways in which one seat may have used one suit.
_FADING = cython.declare(Int, 85)  # Per cent.


@cython.cfunc
@cython.nogil
def recall_situation(position: Position, signal: Signal) -> Void:
    """Adds each other seat's last few choices, the older the fainter."""
    describe_situation(position, signal)
    for step in range(1, 4):
        tells: Mask = position.tells[position.after(position.turn, step)]
        freshness: Int = ONE
        while tells and step < position.seats:
            signal.mark_partly((tells & 0xFFFF) - 1, freshness)
            tells >>= 16
            freshness = freshness * _FADING // 100
        signal.end_group(TELLS)


@cython.cfunc
@cython.nogil
def recall_card(position: Position, card: Int, signal: Signal) -> Void:
    """Adds what each other seat has played of the card's suit, freely and in the arrastre."""
    describe_card(position, card, signal)
    for step in range(1, 4):
        spent: Mask = position.spent[position.after(position.turn, step)]
        spent &= whole_suit(suit_of(card))
        if spent and step < position.seats:
            best: Int = (spent & ~BLANKS != 0) + (spent & TENS != 0)
            freely = at_most(3, spent & position.played_freely)
            late: Int = spent & ~position.played_freely != 0
            case: Int = 2 * position.arrastre() + is_trump(card)
            signal.mark(((best * 4 + freely) * 2 + late) * 4 + case)
        signal.end_group(_TRACES)
