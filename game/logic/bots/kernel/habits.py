"""Rules of thumb: the card that a person expects. They read one hand, the mover's.

They are the whole of the easy level, normal's playouts, and everybody's tie-break.
"""

from game.logic.bots.kernel.masks import (
    AS,
    BLANKS,
    DOSES,
    NOTHING,
    SEVEN,
    TENS,
    TRUMPS,
    Dice,
    above,
    beating,
    holds,
    points_of,
    suit_of,
    whole_suit,
)
from game.logic.bots.kernel.native import Flag, Int, Mask, bit, cython, lowest, size
from game.logic.bots.kernel.position import TARGET, Position

_WORTH_A_TRUMP = cython.declare(Int, 10)


@cython.cfunc
@cython.inline
@cython.nogil
def _weakest(cards: Mask) -> Int:
    strengths: Mask = (cards | cards >> 16 | cards >> 32 | cards >> 48) & TRUMPS
    return lowest(cards & (DOSES << lowest(strengths)))


@cython.cfunc
@cython.inline
@cython.nogil
def _strongest(cards: Mask) -> Int:
    strength = AS
    while not cards & (DOSES << strength):
        strength -= 1
    return lowest(cards & (DOSES << strength))


@cython.cfunc
@cython.inline
@cython.nogil
def _kept(position: Position) -> Mask:
    """The cards that are waiting to be sung or exchanged."""
    sotas: Mask = position.unsung(position.hands[position.turn])
    return sotas | sotas << 1 | (bit(SEVEN) if position.pinta > SEVEN else 0)


@cython.cfunc
@cython.inline
@cython.nogil
def _cheapest(cards: Mask, kept: Mask) -> Int:
    """A small plain card, else a small trump, before anything that hurts."""
    small: Mask = cards & ~kept & ~TENS
    if small:
        return _weakest(small & ~TRUMPS or small)
    small = cards & ~kept & ~TRUMPS
    return _weakest(small or cards & ~TRUMPS or cards & ~kept or cards)


@cython.cfunc
@cython.inline
@cython.nogil
def _richest(cards: Mask, kept: Mask) -> Int:
    """For a trick that is the pair's: the plain card with most points, short of half a cante."""
    rich: Mask = cards & ~kept & ~TRUMPS & ~BLANKS
    return _strongest(rich) if rich else _cheapest(cards, kept)


@cython.cfunc
@cython.nogil
def _threats(position: Position, best: Int, led_suit: Int) -> Mask:
    """The cards with which the rivals still to play could take the trick from `best`."""
    threats: Mask = 0
    for step in range(1, position.still_to_play() + 1, 2):
        rival = position.after(position.turn, step)
        possible: Mask = position.may_hold(rival, position.turn)
        if position.arrastre() and position.shown[rival] & whole_suit(led_suit):
            possible &= whole_suit(led_suit)
        threats |= possible & beating(best)
    return threats


@cython.ccall
@cython.nogil
def secures(position: Position, card: Int) -> Flag:
    """Whether the trick is the pair's for certain after this card, wherever the others are."""
    if position.in_trick == 0:
        return not _threats(position, card, suit_of(card))
    if holds(beating(position.best_card), card):
        return not _threats(position, card, position.led_suit)
    ours: Flag = (position.best_seat ^ position.turn) & 1 == 0
    return ours and not _threats(position, position.best_card, position.led_suit)


@cython.ccall
@cython.nogil
def clinching_card(position: Position) -> Int:
    """In vueltas, a card that is sure to bring 101 with this trick and the mover's cantes."""
    hand: Mask = position.hands[position.turn]
    lacking = TARGET - position.points[position.turn & 1] - position.stake
    if not position.vueltas or lacking > points_of(AS) + position.cante_points(hand):
        return NOTHING
    cards: Mask = position.playable()
    enough: Mask = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        gain = points_of(card) + position.cante_points(hand & ~bit(card))
        if gain >= lacking and secures(position, card):
            enough |= bit(card)
    return _cheapest(enough, 0) if enough else NOTHING


@cython.cfunc
@cython.nogil
def _likely_to_hold(position: Position, best: Int, led_suit: Int) -> Flag:
    """No threat, or in the arrastre only trumps from rivals who can probably follow suit."""
    threats: Mask = _threats(position, best, led_suit)
    if not threats:
        return True
    led: Mask = whole_suit(led_suit)
    if not position.arrastre() or threats & led:
        return False
    for step in range(1, position.still_to_play() + 1, 2):
        possible: Mask = position.may_hold(position.after(position.turn, step), position.turn)
        if possible & threats and size(possible & led) < 3:
            return False
    return True


@cython.cfunc
@cython.nogil
def _lead(position: Position, cards: Mask, kept: Mask) -> Int:
    unseen: Mask = position.unseen_by(position.turn)
    if position.arrastre():
        candidates: Mask = cards & ~kept & ~TRUMPS & ~BLANKS
        while candidates:
            card = _strongest(candidates)
            candidates &= ~bit(card)
            if not unseen & above(card) and _likely_to_hold(position, card, suit_of(card)):
                return card
    trumps: Mask = cards & ~kept & TRUMPS
    if trumps and not unseen & above(_strongest(trumps)):
        to_sing: Flag = position.unsung(cards) != 0 and position.face_down < 2 * position.seats
        to_draw_trumps: Flag = position.arrastre() and size(trumps) >= 3
        if to_sing or to_draw_trumps:
            return _strongest(trumps)
    return _cheapest(cards, kept)


@cython.cfunc
@cython.nogil
def _follow_partner(position: Position, cards: Mask, kept: Mask) -> Int:
    if _likely_to_hold(position, position.best_card, position.led_suit):
        return _richest(cards, kept)
    return _cheapest(cards, kept)


@cython.cfunc
@cython.nogil
def _follow_rival(position: Position, cards: Mask, kept: Mask) -> Int:
    winners: Mask = cards & beating(position.best_card)
    if not winners:
        return _cheapest(cards, kept)
    spare: Mask = winners & ~kept
    last: Flag = position.still_to_play() == 0
    plain: Mask = spare & ~TRUMPS
    if plain:
        card = _strongest(plain)
        unbeaten: Flag = not position.unseen_by(position.turn) & above(card)
        if last or _likely_to_hold(position, card, position.led_suit):
            return card
        if unbeaten and not position.arrastre():
            return card
    if winners == cards:
        return _cheapest(cards, kept)
    to_sing: Flag = position.unsung(position.hands[position.turn]) != 0
    rival_wins: Flag = position.points[position.best_seat & 1] + position.stake >= TARGET
    if spare and (to_sing or position.stake >= _WORTH_A_TRUMP or (position.vueltas and rival_wins)):
        return _cheapest(spare, 0)
    card = _cheapest(cards, kept)
    return _cheapest(spare, 0) if spare and holds(TENS, card) else card


@cython.ccall
@cython.nogil
def usual_card(position: Position) -> Int:
    """What a sound player who counts the cards would play."""
    cards: Mask = position.playable()
    if not cards & (cards - 1):
        return lowest(cards)
    if position.vueltas:
        card = clinching_card(position)
        if card != NOTHING:
            return card
    kept: Mask = _kept(position)
    if position.in_trick == 0:
        return _lead(position, cards, kept)
    if (position.best_seat ^ position.turn) & 1:
        return _follow_rival(position, cards, kept)
    return _follow_partner(position, cards, kept)


@cython.ccall
def beginners_card(position: Position, dice: Dice) -> Int:
    """Looks only at the table: counts nothing, plans nothing and takes what tricks come cheaply."""
    cards: Mask = position.playable()
    kept: Mask = _kept(position)
    small: Mask = cards & ~kept & ~TRUMPS & ~TENS
    if position.in_trick == 0:
        return dice.card_among(small, size(small)) if small else _cheapest(cards, kept)
    if (position.best_seat ^ position.turn) & 1 == 0:
        return _cheapest(cards, kept) if position.still_to_play() else _richest(cards, kept)
    winners: Mask = cards & ~kept & beating(position.best_card)
    if winners & ~TRUMPS:
        return _weakest(winners & ~TRUMPS)
    if winners and (position.stake >= _WORTH_A_TRUMP or (position.stake and winners & BLANKS)):
        return _weakest(winners)
    return _cheapest(cards, kept)
