"""The critic: a second network, which is told every hand and estimates how the deal will end.

In training it takes the luck out of results. In a search it is shown only sampled worlds.
"""

from game.logic.bots.kernel.features import (
    at_most,
    describe_card,
    describe_situation,
    mark_kinds,
    phase_of,
)
from game.logic.bots.kernel.masks import (
    AS,
    TRES,
    TRUMPS,
    beating,
    holds,
    is_trump,
    points_of,
    suit_of,
    whole_suit,
)
from game.logic.bots.kernel.native import (
    Flag,
    Int,
    Mask,
    Real,
    ShortBuffer,
    Void,
    bit,
    cython,
    size,
)
from game.logic.bots.kernel.network import Network, Signal, layer_starts
from game.logic.bots.kernel.position import Position


@cython.cfunc
@cython.nogil
def reveal_situation(position: Position, signal: Signal) -> Void:
    describe_situation(position, signal)
    late = position.arrastre()
    for step in range(1, 4):
        hand: Mask = position.hands[position.after(position.turn, step)]
        if step >= position.seats:
            hand = 0
        mark_kinds(signal, hand, late, 2)
        signal.one_of(min(3, position.cante_points(hand) // 20) * 2 + late, 8)
        signal.one_of(size(hand & TRUMPS) * 2 + late, 14)
    for suit in range(1, 4):
        if late:
            signal.mark(_lie_of_suit(position, suit))
    signal.end_group(16 * 9)


@cython.cfunc
@cython.nogil
def _lie_of_suit(position: Position, suit: Int) -> Int:
    """Which seats can follow the suit, and which pairs hold its as and its tres."""
    followers: Int = 0
    owners: Int = 0
    for step in range(position.seats):
        hand: Mask = position.hands[position.after(position.turn, step)]
        if hand & whole_suit(suit):
            followers += bit(step)
        owners += (1 + step % 2) * (3 * holds(hand, 16 * suit + AS) + holds(hand, 16 * suit + TRES))
    return followers * 9 + owners


@cython.cfunc
@cython.nogil
def reveal_card(position: Position, card: Int, signal: Signal) -> Void:
    """Adds how each seat still to play could answer the card."""
    describe_card(position, card, signal)
    leads: Flag = position.in_trick == 0
    best = card if leads or holds(beating(position.best_card), card) else position.best_card
    ours: Flag = best == card or (position.best_seat ^ position.turn) & 1 == 0
    led: Mask = whole_suit(suit_of(card) if leads else position.led_suit)
    can_beat: Int = 0
    for step in range(1, 4):
        if step <= position.still_to_play():
            hand: Mask = position.hands[position.after(position.turn, step)]
            if position.arrastre() and hand & led:
                hand &= led
            answer: Int = (hand & beating(best) & led != 0) + 2 * (hand & beating(best) & ~led != 0)
            can_beat += bit(step - 1) * (answer > 0)
            tens: Mask = led & ~(led >> 2)
            load: Int = (hand & tens != 0) + (hand & tens != 0 and not hand & ~tens)
            case: Int = (ours * 2 + position.arrastre()) * 2 + is_trump(best)
            signal.mark(((answer * 3 + load) * 3 + at_most(2, hand & led)) * 8 + case)
        signal.end_group(288)
    rich: Flag = position.stake + points_of(card) >= 10
    signal.one_of(((can_beat * 2 + ours) * 8 + phase_of(position)) * 2 + rich, 256)


def critic_layers() -> list[int]:
    """Where they start and end. Revealing any position at all counts their inputs."""
    position: Position = Position()
    situation: Signal = Signal()
    card: Signal = Signal()
    position.set_hand(0, 2)
    reveal_situation(position, situation)
    reveal_card(position, 1, card)
    return layer_starts(situation.width, card.width)


@cython.final
@cython.cclass
class Critic:
    """It has working memory, so each search makes its own. The weights are shared."""

    network: Network

    def __init__(self, weights: ShortBuffer) -> None:
        self.network = Network(weights, critic_layers())

    @cython.cfunc
    @cython.nogil
    def expected_worth(self, position: Position, card: Int, pair: Int) -> Real:
        """To a pair, if the card is played. It was learned only where there was a choice."""
        reveal_situation(position, self.network.features)
        self.network.read()
        reveal_card(position, card, self.network.features)
        value = self.network.rate()
        return (1 + (value if position.turn & 1 == pair else -value)) / 2
