"""A deal on bit masks: the rules of seeds/guinote.md once more, for speed."""

from __future__ import annotations

from game.logic.bots.kernel.masks import (
    ALL_CARDS,
    BLANKS,
    DOSES,
    NOTHING,
    REY,
    SEVEN,
    SOTA,
    TENS,
    TRUMPS,
    Dice,
    beating,
    holds,
    is_trump,
    points_of,
    rey_and_sota,
    suit_of,
    whole_suit,
)
from game.logic.bots.kernel.native import (
    Flag,
    Int,
    Ints6,
    Ints40,
    Mask,
    Masks4,
    Void,
    bit,
    cython,
    lowest,
    size,
)

TARGET = cython.declare(Int, 101)
THIRTY = cython.declare(Int, 30)
_BOTH_PAIRS = cython.declare(Mask, 3)
TELLS = cython.declare(Int, 300)  # The kinds of choice that `_note_tell` tells apart.
_THREE_TELLS = cython.declare(Mask, 0xFFFF_FFFF_FFFF)


@cython.final
@cython.cclass
class Position:
    """A deal in progress. Hands and stock may be left unknown: the public part needs neither."""

    seats: Int
    tute_rule: Flag
    one_cante: Flag
    strict_seven: Flag
    thirty_rule: Flag
    vueltas: Flag
    stopping: Mask  # The pairs whose 101 ends the vueltas at once.

    hands: Masks4
    stock: Ints40  # Drawn from the end.
    shuffled: Flag  # Whether the order of the stock is made up.
    face_down: Int
    pinta: Int

    played: Mask  # The trick in progress included.
    played_freely: Mask  # Before the arrastre.
    spent: Masks4  # What each seat has played.
    tells: Masks4  # Each seat's last four choices, 16 bits each, the latest lowest.
    shown: Masks4  # What everybody knows that each seat holds.
    barred: Masks4  # What the arrastre has shown that each seat cannot hold.
    sung: Mask  # The reyes and sotas that have been sung.
    sang_now: Mask  # The seats that have sung since the last trick.
    points: Ints6  # By pair, as are the next two.
    from_cantes: Ints6
    tricks_won: Ints6
    tricks: Int
    winner: Int
    over: Flag

    leader: Int
    turn: Int
    in_trick: Int
    led_suit: Int
    best_card: Int
    best_seat: Int
    stake: Int  # The points in the trick so far.

    def __init__(self) -> None:
        self.hands = [0, 0, 0, 0]
        self.spent = [0, 0, 0, 0]
        self.tells = [0, 0, 0, 0]
        self.shown = [0, 0, 0, 0]
        self.barred = [0, 0, 0, 0]
        self.points = [0, 0, 0, 0, 0, 0]
        self.from_cantes = [0, 0, 0, 0, 0, 0]
        self.tricks_won = [0, 0, 0, 0, 0, 0]
        self.stock = [NOTHING] * 40
        self.set_rules(4, False, False, False)
        self.start(0, 0, 0, 0)

    @cython.ccall
    def set_rules(self, seats: Int, tute_rule: Flag, one_cante: Flag, strict_seven: Flag) -> Void:
        self.seats = seats
        self.tute_rule, self.one_cante, self.strict_seven = tute_rule, one_cante, strict_seven
        self.set_endings(False, False)

    @cython.ccall
    def set_endings(self, call_rule: Flag, thirty_rule: Flag) -> Void:
        """H5 and H6, after `set_rules`."""
        self.stopping = 0 if call_rule else _BOTH_PAIRS
        self.thirty_rule = thirty_rule

    def expect_calls(self) -> None:
        """For playouts under H5: a pair calls on reaching 101, unless it has let that pass."""
        self.stopping = 0
        for pair in range(2):
            if self.points[pair] < TARGET:
                self.stopping |= bit(pair)

    @cython.ccall
    @cython.nogil
    def start(self, leader: Int, pinta: Int, carried_0: Int, carried_1: Int) -> Void:
        """A fresh deal, with nothing known of the hands or the stock."""
        self.vueltas = carried_0 + carried_1 > 0
        self.points[0], self.points[1] = carried_0, carried_1
        self.tricks_won[0] = self.tricks_won[1] = self.from_cantes[0] = self.from_cantes[1] = 0
        for seat in range(4):
            self.hands[seat] = self.shown[seat] = self.barred[seat] = 0
            self.spent[seat] = self.tells[seat] = 0
        self.face_down = 39 - 6 * self.seats
        for place in range(self.face_down):
            self.stock[place] = NOTHING
        self.pinta, self.shuffled = pinta, False
        self.played = self.played_freely = self.sung = self.sang_now = 0
        self.tricks = self.in_trick = self.stake = 0
        self.leader = self.turn = leader
        self.winner = self.led_suit = self.best_card = self.best_seat = NOTHING
        self.over = False

    @cython.ccall
    @cython.nogil
    def copy_from(self, other: Position) -> Void:
        self.seats, self.vueltas = other.seats, other.vueltas
        self.tute_rule, self.one_cante = other.tute_rule, other.one_cante
        self.strict_seven, self.shuffled = other.strict_seven, other.shuffled
        self.thirty_rule, self.stopping = other.thirty_rule, other.stopping
        for seat in range(4):
            self.hands[seat] = other.hands[seat]
            self.shown[seat] = other.shown[seat]
            self.barred[seat] = other.barred[seat]
            self.spent[seat], self.tells[seat] = other.spent[seat], other.tells[seat]
        for place in range(other.face_down):
            self.stock[place] = other.stock[place]
        for pair in range(2):
            self.points[pair] = other.points[pair]
            self.from_cantes[pair] = other.from_cantes[pair]
            self.tricks_won[pair] = other.tricks_won[pair]
        self.face_down, self.pinta, self.played = other.face_down, other.pinta, other.played
        self.sung, self.sang_now, self.tricks = other.sung, other.sang_now, other.tricks
        self.winner, self.over, self.played_freely = other.winner, other.over, other.played_freely
        self.leader, self.turn, self.in_trick = other.leader, other.turn, other.in_trick
        self.led_suit, self.stake = other.led_suit, other.stake
        self.best_card, self.best_seat = other.best_card, other.best_seat

    def copy(self) -> Position:
        twin = Position()
        twin.copy_from(self)
        return twin

    def set_hand(self, seat: Int, cards: Mask) -> None:
        self.hands[seat] = cards

    def set_stock(self, top_first: list[int]) -> None:
        self.shuffled = False
        for place in range(self.face_down):
            self.stock[self.face_down - 1 - place] = top_first[place]

    def forget(self, cards: Mask) -> None:
        """As if nobody had seen these played, nor how. Fit only for asking the policy."""
        self.played &= ~cards
        for seat in range(4):
            self.spent[seat] &= ~cards
            self.tells[seat] = self.barred[seat] = 0

    def summary(self) -> tuple[Int, Flag, Int, Int, Int]:
        """Whose turn it is, whether the deal is over, the winner and each pair's points."""
        return self.turn, self.over, self.winner, self.points[0], self.points[1]

    def hand(self, seat: Int) -> Mask:
        return self.hands[seat]

    def known(self, seat: Int) -> Mask:
        return self.shown[seat]

    @cython.ccall
    @cython.nogil
    def shuffle_stock(self, dice: Dice) -> Void:
        """Makes the stock of every card that is nowhere else."""
        self.shuffled = True
        left: Mask = self.unseen_by(0)
        for seat in range(1, self.seats):
            left &= ~self.hands[seat]
        for place in range(self.face_down):
            other = dice.below(place + 1)
            self.stock[place] = self.stock[other]
            self.stock[other] = lowest(left)
            left &= left - 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def after(self, seat: Int, steps: Int) -> Int:
        return (seat + steps) & (self.seats - 1)

    @cython.ccall
    @cython.inline
    @cython.nogil
    def arrastre(self) -> Flag:
        return self.pinta == NOTHING

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def still_to_play(self) -> Int:
        """How many follow the seat whose turn it is."""
        return self.seats - 1 - self.in_trick

    @cython.cfunc
    @cython.nogil
    def hand_size(self, seat: Int) -> Int:
        between_tricks = min(6, 40 // self.seats - self.tricks)
        return between_tricks - (self.after(seat, self.seats - self.leader) < self.in_trick)

    @cython.ccall
    @cython.nogil
    def unseen_by(self, seat: Int) -> Mask:
        """The cards in the other hands and face down in the stock."""
        unseen: Mask = ALL_CARDS & ~self.played & ~self.hands[seat]
        return unseen if self.arrastre() else unseen & ~bit(self.pinta)

    @cython.ccall
    @cython.nogil
    def may_hold(self, seat: Int, viewer: Int) -> Mask:
        """The cards that another seat could have, for all that the viewer knows."""
        cards: Mask = self.unseen_by(viewer) & ~self.barred[seat]
        for other in range(self.seats):
            if other != seat:
                cards &= ~self.shown[other]
        return cards

    @cython.ccall
    @cython.nogil
    def playable(self) -> Mask:
        """G10 and G11."""
        hand: Mask = self.hands[self.turn]
        if self.in_trick == 0 or not self.arrastre():
            return hand
        if hand & whole_suit(self.led_suit):
            hand &= whole_suit(self.led_suit)
        if (self.best_seat ^ self.turn) & 1 and hand & beating(self.best_card):
            hand &= beating(self.best_card)
        return hand

    @cython.ccall
    @cython.nogil
    def play(self, card: Int) -> Void:
        self.put_down(card)
        if self.draw_is_due():
            self.draw_round()

    @cython.ccall
    @cython.nogil
    def put_down(self, card: Int) -> Void:
        """Plays a card and settles the trick if it is the last, but does not draw."""
        seat = self.turn
        if not self.arrastre():
            self.played_freely |= bit(card)
        if not self.arrastre() or self.in_trick == 0 or suit_of(card) != self.led_suit:
            self._note_tell(card)
        if self.in_trick == 0:
            self.led_suit = suit_of(card)
        elif self.arrastre():
            self._note_what_was_lacking(card)
        if self.in_trick == 0 or holds(beating(self.best_card), card):
            self.best_card, self.best_seat = card, seat
        self.hands[seat] &= ~bit(card)
        self.shown[seat] &= ~bit(card)
        self.spent[seat] |= bit(card)
        self.played |= bit(card)
        self.stake += points_of(card)
        self.in_trick += 1
        self.turn = self.after(seat, 1)
        if self.in_trick == self.seats:
            self._collect()

    @cython.cfunc
    @cython.nogil
    def _note_tell(self, card: Int) -> Void:
        """What sort of card was played to what sort of trick."""
        sort: Int = (not holds(BLANKS, card)) + holds(TENS, card)
        if is_trump(card):
            sort = 3 + (card >= SOTA)
        trick: Int = 0
        if self.in_trick:
            rivals: Int = (self.best_seat ^ self.turn) & 1
            standing: Int = 1 + rivals + 2 * holds(beating(self.best_card), card)
            trick = (standing * 2 + (self.stake >= 10)) * 2 + is_trump(self.best_card)
        stage: Int = 2 if self.arrastre() else self.still_to_play() == 0
        tell: Mask = 1 + (trick * 3 + stage) * 5 + sort
        self.tells[self.turn] = (self.tells[self.turn] & _THREE_TELLS) << 16 | tell

    @cython.cfunc
    @cython.nogil
    def _note_what_was_lacking(self, card: Int) -> Void:
        """G11 read backwards: who fails to follow or to beat had no card to do it with."""
        led: Mask = whole_suit(self.led_suit)
        beaters: Mask = beating(self.best_card)
        if holds(led, card):
            beaters &= led
        else:
            self.barred[self.turn] |= led
        if (self.best_seat ^ self.turn) & 1 and not holds(beaters, card):
            self.barred[self.turn] |= beaters

    @cython.cfunc
    @cython.nogil
    def _collect(self) -> Void:
        pair = self.best_seat & 1
        self.points[pair] += self.stake
        self.tricks_won[pair] += 1
        self.tricks += 1
        self.leader = self.turn = self.best_seat
        self.in_trick = self.stake = 0
        self.sang_now = 0
        if self.played == ALL_CARDS:
            self.points[pair] += 10
            self.over = True
            if self.points[1 - pair] >= TARGET:
                self.winner = 1 - pair
        self._check_target(pair)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _check_target(self, pair: Int) -> Void:
        """G21, G22 and H6, for the pair that has just scored."""
        stops: Flag = self.vueltas and holds(self.stopping, pair)
        if (stops or self.over) and self.points[pair] >= TARGET:
            # Without the últimas, a pair that is short of thirty has lost by G21 already.
            too_few: Flag = self.points[pair] - self.from_cantes[pair] < THIRTY
            self.winner = 1 - pair if self.thirty_rule and too_few and not self.vueltas else pair
            self.over = True

    @cython.ccall
    @cython.nogil
    def draw_is_due(self) -> Flag:
        """Asked after `put_down`."""
        return self.in_trick == 0 and not self.arrastre() and not self.over

    @cython.ccall
    @cython.nogil
    def draw_round(self) -> Void:
        """G10, after the exchange that G18 may force."""
        if self.face_down < self.seats and self.pinta > SEVEN:
            for seat in range(self.leader & 1, self.seats, 2):
                if holds(self.hands[seat], SEVEN):
                    self.exchange(seat)
        count = min(self.seats, self.face_down)
        self.face_down -= count
        last = self.after(self.leader, self.seats - 1)
        for step in range(count):
            seat = self.after(self.leader, step)
            place = count - 1 - step
            if self.shuffled:
                # Any order is as fair. This one gives a seat the same card whoever won the trick,
                # so that playouts of two moves share their luck.
                place = seat if seat < count else last
            if self.stock[self.face_down + place] != NOTHING:
                self.hands[seat] |= bit(self.stock[self.face_down + place])
        if count < self.seats:
            self.hands[last] |= bit(self.pinta)
            self.shown[last] |= bit(self.pinta)
            self.pinta = NOTHING

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def window_open(self, seat: Int) -> Flag:
        return self.tricks > 0 and self.in_trick == 0 and (seat ^ self.leader) & 1 == 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def unsung(self, hand: Mask) -> Mask:
        """The sotas in a hand whose reyes are with them, and which have not been sung."""
        return hand & (hand >> 1) & (DOSES << SOTA) & ~self.sung

    @cython.ccall
    @cython.nogil
    def cante_points(self, hand: Mask) -> Int:
        """What the hand could sing in one window."""
        sotas: Mask = self.unsung(hand)
        if not sotas:
            return 0
        return 20 * ((1 if self.one_cante else size(sotas)) + (sotas & TRUMPS != 0))

    @cython.ccall
    @cython.nogil
    def singable(self, seat: Int) -> Mask:
        """The sotas of the suits that the seat may sing now (G13, G14, H2)."""
        if not self.window_open(seat) or (self.one_cante and holds(self.sang_now, seat)):
            return 0
        return self.unsung(self.hands[seat])

    @cython.ccall
    @cython.nogil
    def sing(self, seat: Int, suit: Int) -> Void:
        self.sung |= rey_and_sota(suit)
        self.shown[seat] |= rey_and_sota(suit)
        self.sang_now |= bit(seat)
        gain: Int = 40 if suit == 0 else 20
        self.points[seat & 1] += gain
        self.from_cantes[seat & 1] += gain
        self._check_target(seat & 1)

    @cython.ccall
    @cython.nogil
    def may_exchange(self, seat: Int) -> Flag:
        """G16 and H3."""
        if self.pinta <= SEVEN or not holds(self.hands[seat], SEVEN):
            return False
        return self.window_open(seat) if self.strict_seven else self.tricks_won[seat & 1] > 0

    @cython.ccall
    @cython.nogil
    def exchange(self, seat: Int) -> Void:
        self.hands[seat] = self.hands[seat] & ~bit(SEVEN) | bit(self.pinta)
        self.shown[seat] |= bit(self.pinta)
        self.pinta = SEVEN

    @cython.ccall
    @cython.nogil
    def has_tute(self, seat: Int) -> Flag:
        """H1."""
        if not self.tute_rule or not self.window_open(seat):
            return False
        hand: Mask = self.hands[seat]
        return (hand >> REY) & DOSES == DOSES or (hand >> SOTA) & DOSES == DOSES

    @cython.ccall
    @cython.nogil
    def declare_tute(self, seat: Int) -> Void:
        self.winner = seat & 1
        self.over = True

    def call(self, seat: Int) -> None:
        """H5."""
        pair: Int = seat & 1
        self.winner = pair if self.points[pair] >= TARGET else 1 - pair
        self.over = True

    @cython.ccall
    @cython.nogil
    def declare_all(self) -> Void:
        """Every exchange, tute and cante that can be made. They only ever open after a trick."""
        if self.in_trick > 0:
            return
        for seat in range(self.seats):
            if not self.over and self.may_exchange(seat):
                self.exchange(seat)
            if not self.over and self.has_tute(seat):
                self.declare_tute(seat)
            while not self.over and self.singable(seat):
                self.sing(seat, suit_of(lowest(self.singable(seat))))
