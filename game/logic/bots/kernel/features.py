"""What the network is told. It reads the public part of a position and one hand: the mover's.

The three plain suits share their features, so what is learned of one holds for all. Changing
anything here means training again.
"""

from game.logic.bots.kernel.masks import (
    AS,
    DOSES,
    REY,
    SEVEN,
    SOTA,
    TRES,
    TRUMPS,
    above,
    beating,
    holds,
    is_trump,
    points_of,
    strength_of,
    suit_of,
    whole_suit,
)
from game.logic.bots.kernel.native import Flag, Int, Mask, Void, bit, cython, lowest, size
from game.logic.bots.kernel.network import Signal
from game.logic.bots.kernel.position import TARGET, Position


@cython.cfunc
@cython.inline
@cython.nogil
def kind_of(card: Int) -> Int:
    """One of 20: a strength, in trumps or not."""
    return strength_of(card) + 10 * is_trump(card)


@cython.cfunc
@cython.inline
@cython.nogil
def at_most(limit: Int, cards: Mask) -> Int:
    return min(limit, size(cards))


@cython.cfunc
@cython.inline
@cython.nogil
def mark_kinds(signal: Signal, cards: Mask, case: Int, cases: Int) -> Void:
    while cards:
        signal.mark(case * 20 + kind_of(lowest(cards)))
        cards &= cards - 1
    signal.end_group(cases * 20)


@cython.cfunc
@cython.inline
@cython.nogil
def _whereabouts(hand: Mask, unseen: Mask, weaker: Int) -> Int:
    """One of 9: whether each of two neighbouring cards is gone, held or unseen."""
    first = holds(hand, weaker) + 2 * holds(unseen, weaker)
    return 3 * first + holds(hand, weaker + 1) + 2 * holds(unseen, weaker + 1)


@cython.cfunc
@cython.inline
@cython.nogil
def phase_of(position: Position) -> Int:
    """One of 8: the place in the trick, in the arrastre or not."""
    return 4 * position.arrastre() + (position.in_trick if position.still_to_play() else 3)


@cython.cfunc
@cython.inline
@cython.nogil
def _trick_owner(position: Position) -> Int:
    """Nobody, the partner or a rival."""
    return 1 + ((position.best_seat ^ position.turn) & 1) if position.in_trick else 0


@cython.cfunc
@cython.inline
@cython.nogil
def standing_of(position: Position, card: Int) -> Int:
    """One of 5: it leads, stays under the partner or a rival, or beats the partner or a rival."""
    owner = _trick_owner(position)
    return owner + 2 if owner and holds(beating(position.best_card), card) else owner


@cython.cfunc
@cython.nogil
def describe_situation(position: Position, signal: Signal) -> Void:
    signal.clear()
    describe_progress(position, signal)
    _describe_cards(position, signal)
    for suit in range(4):
        _describe_suit(position, suit, signal)
    signal.end_group(_SUIT_INPUTS)


@cython.cfunc
@cython.nogil
def describe_progress(position: Position, signal: Signal) -> Void:
    pair, owner, phase = position.turn & 1, _trick_owner(position), phase_of(position)
    ours, theirs = position.points[pair], position.points[1 - pair]
    race: Int = 2 if position.vueltas else position.arrastre()
    alone: Flag = position.seats == 2
    signal.one_of((position.tricks + 10 * alone) * 2 + position.vueltas, 60)
    signal.one_of((phase * 3 + owner) * 2 + alone, 48)
    signal.ramp(ours, 8, 15, race, 3)
    signal.ramp(theirs, 8, 15, race, 3)
    signal.ramp(position.stake, 5, 8, owner, 3)
    if owner:
        threats = at_most(3, position.unseen_by(position.turn) & above(position.best_card))
        signal.mark((owner - 1) * 20 + kind_of(position.best_card))
        signal.mark(40 + ((phase * 2 + owner - 1) * 2 + is_trump(position.best_card)) * 4 + threats)
    signal.end_group(168)
    tricks_won: Int = 2 * (position.tricks_won[pair] > 0) + (position.tricks_won[1 - pair] > 0)
    signal.one_of((position.pinta + 1) * 4 + tricks_won, 44)


@cython.cfunc
@cython.nogil
def _describe_cards(position: Position, signal: Signal) -> Void:
    seat, late = position.turn, position.arrastre()
    hand: Mask = position.hands[seat]
    unseen: Mask = position.unseen_by(seat)
    mark_kinds(signal, hand, late, 2)
    mark_kinds(signal, unseen & TRUMPS, late, 2)
    signal.one_of((size(hand & TRUMPS) * 11 + size(unseen & TRUMPS)) * 2 + late, 154)
    for step in range(1, 4):
        shown: Mask = position.shown[position.after(seat, step)] if step < position.seats else 0
        mark_kinds(signal, shown, 0, 1)
    for strength in range(SOTA, REY + 1):
        if position.tute_rule and not position.played & (DOSES << strength):
            signal.mark(size(hand & (DOSES << strength)))
    signal.end_group(5)


_SUIT_INPUTS = cython.declare(Int, 536)  # 134 each for trumps or not, arrastre or not.


@cython.cfunc
@cython.nogil
def _describe_suit(position: Position, suit: Int, signal: Signal) -> Void:
    """Marks inputs of the one group that all the suits share."""
    seat = position.turn
    hand: Mask = position.hands[seat] & whole_suit(suit)
    unseen: Mask = position.unseen_by(seat) & whole_suit(suit)
    length = at_most(3, hand)
    first: Int = (2 * position.arrastre() + (suit == 0)) * (_SUIT_INPUTS // 4)
    signal.mark(first + length * 8 + at_most(7, unseen))
    signal.mark(first + 32 + length * 9 + _whereabouts(hand, unseen, 16 * suit + TRES))
    sung = holds(position.sung, 16 * suit + SOTA)
    signal.mark(first + 68 + sung * 9 + _whereabouts(hand, unseen, 16 * suit + SOTA))
    if position.arrastre():
        voids: Int = 0
        for step in range(1, position.seats):
            if not unseen & ~position.barred[position.after(seat, step)]:
                voids += bit(step - 1)
        led: Flag = position.in_trick > 0 and position.led_suit == suit
        signal.mark(first + 86 + voids * 6 + min(length, 2) * 2 + led)


@cython.cfunc
@cython.nogil
def describe_card(position: Position, card: Int, signal: Signal) -> Void:
    signal.clear()
    _describe_in_trick(position, card, signal)
    _describe_in_hand(position, card, signal)
    _describe_for_declaring(position, card, signal)
    _describe_against_others(position, card, signal)


@cython.cfunc
@cython.nogil
def _describe_in_trick(position: Position, card: Int, signal: Signal) -> Void:
    seat, phase, standing = position.turn, phase_of(position), standing_of(position, card)
    threats = at_most(3, position.unseen_by(seat) & above(card))
    signal.one_of(kind_of(card) * 8 + phase, 160)
    signal.one_of((kind_of(card) * 5 + standing) * 2 + position.arrastre(), 200)
    signal.one_of(((standing * 8 + phase) * 4 + threats) * 2 + is_trump(card), 320)
    stake = position.stake + points_of(card)
    signal.ramp(stake, 8, 6, standing, 5)
    ours = position.points[seat & 1] + stake
    cantes = position.cante_points(position.hands[seat] & ~bit(card))
    our_reach: Int = (ours >= TARGET) + (ours + cantes >= TARGET)
    their_reach: Flag = position.points[1 - (seat & 1)] + stake >= TARGET
    reach: Int = (our_reach * 2 + their_reach) * 2 + position.vueltas
    signal.one_of((reach * 5 + standing) * 2 + (position.still_to_play() == 0), 120)


@cython.cfunc
@cython.nogil
def _describe_in_hand(position: Position, card: Int, signal: Signal) -> Void:
    suit: Mask = whole_suit(suit_of(card))
    hand: Mask = position.hands[position.turn] & suit
    unseen: Mask = position.unseen_by(position.turn) & suit
    higher: Mask = above(card)
    case = 2 * position.arrastre() + is_trump(card)
    signal.one_of(((at_most(4, hand) - 1) * 8 + at_most(7, unseen)) * 4 + case, 128)
    company = at_most(2, hand & higher) * 3 + at_most(2, hand & (bit(card) - 1))
    signal.one_of((company * 3 + at_most(2, unseen & higher)) * 4 + case, 108)
    signal.one_of(_whereabouts(hand, unseen, 16 * suit_of(card) + TRES) * 20 + kind_of(card), 180)
    if position.arrastre():
        rank = at_most(3, unseen & higher) * 5 + at_most(4, unseen & ~higher)
        cards_left = size(position.hands[position.turn])
        signal.mark((rank * 6 + cards_left - 1) * 2 + is_trump(card))
    signal.end_group(240)


@cython.cfunc
@cython.nogil
def _describe_for_declaring(position: Position, card: Int, signal: Signal) -> Void:
    """What playing the card would give up: a cante, the hope of one, a tute or the exchange."""
    hand: Mask = position.hands[position.turn]
    strength = strength_of(card)
    draws = min(4, (position.face_down + 1) // position.seats)
    figure: Flag = SOTA <= strength <= REY
    if figure and not holds(position.sung, card):
        mate = card + SOTA + REY - 2 * strength
        unseen = holds(position.unseen_by(position.turn), mate)
        hope: Int = holds(hand, mate) + 2 * unseen + 3 * (mate == position.pinta)
        signal.mark((hope * 2 + is_trump(card)) * 5 + draws)
    signal.end_group(40)
    if figure and position.tute_rule and not position.played & (DOSES << strength):
        signal.mark(size(hand & (DOSES << strength)))
    signal.end_group(5)
    if card == SEVEN and position.pinta > SEVEN:
        signal.mark(AS - position.pinta)
    signal.end_group(5)


@cython.cfunc
@cython.nogil
def _describe_against_others(position: Position, card: Int, signal: Signal) -> Void:
    """What is known of each other seat's cards in this suit and in trumps."""
    unseen: Mask = position.unseen_by(position.turn)
    suit: Mask = whole_suit(suit_of(card))
    for step in range(1, 4):
        if step < position.seats and position.arrastre():
            other = position.after(position.turn, step)
            shown: Mask = position.shown[other]
            possible: Mask = unseen & ~position.barred[other]
            if shown & suit:
                in_suit: Int = 3 + (shown & above(card) != 0)
            else:
                in_suit = (possible & suit != 0) + (possible & above(card) != 0)
            in_trumps: Int = (possible & TRUMPS != 0) + (shown & TRUMPS != 0)
            follows: Flag = step <= position.still_to_play()
            signal.mark(((in_suit * 3 + in_trumps) * 2 + follows) * 2 + is_trump(card))
        signal.end_group(60)
