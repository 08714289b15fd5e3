"""A small neural network that rates each card in a situation.

The situation's features pass through two layers into a context. Each card's own features are added
to that context, and two more layers give its rating. Features are few and most units are silent,
so every layer just adds up the rows of weights of the inputs that are active.

It counts in 16-bit whole numbers, of which a processor multiplies 8 or 16 at once, and on which
every processor agrees. A product's high half is kept: ONE times WEIGHT_ONE makes a sum of 256.
"""

from itertools import accumulate

from game.logic.bots.kernel.native import (
    Int,
    Real,
    ShortBuffer,
    ShortPointer,
    Shorts160,
    Void,
    cython,
    rectified_dot,
    shorts_from,
    two_layers,
)

SITUATION_UNITS = cython.declare(Int, 128)
CONTEXT_UNITS = cython.declare(Int, 96)
CARD_UNITS = cython.declare(Int, 32)

ONE = cython.declare(Int, 2048)  # An input's value.
WEIGHT_ONE = cython.declare(Int, 8192)
_SUM_ONE = cython.declare(Int, 256)


@cython.final
@cython.cclass
class Signal:
    """The active inputs of a layer. Input 0 is always ONE, and carries the bias."""

    count: Int
    inputs: Shorts160
    values: Shorts160
    width: Int  # How many inputs there are, active or not.
    partial: Int  # How many are not ONE. Their products are rounded down.

    def __init__(self) -> None:
        self.inputs = [0] * 160
        self.values = [ONE] * 160
        self.clear()

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def clear(self) -> Void:
        self.count = self.width = 1
        self.partial = 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def mark(self, choice: Int) -> Void:
        """Activates one input of the group being written."""
        self.inputs[self.count] = self.width + choice
        self.values[self.count] = ONE
        self.count += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def mark_partly(self, choice: Int, value: Int) -> Void:
        self.mark(choice)
        self.values[self.count - 1] = value
        self.partial += 0 < value < ONE

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def end_group(self, choices: Int) -> Void:
        self.width += choices

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def one_of(self, choice: Int, choices: Int) -> Void:
        self.mark(choice)
        self.end_group(choices)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def ramp(self, amount: Int, step: Int, knots: Int, case: Int, cases: Int) -> Void:
        """An amount, shared between the two nearest of some evenly spaced knots."""
        amount = min(amount, step * (knots - 1) - 1)
        beyond = amount % step * ONE // step
        self.mark_partly(case * knots + amount // step, ONE - beyond)
        self.mark_partly(case * knots + amount // step + 1, beyond)
        self.end_group(cases * knots)


def layer_starts(situation_inputs: Int, card_inputs: Int) -> list[int]:
    """Where each layer's weights start, a row for each input, and then where the last one's end."""
    sizes = (
        situation_inputs * SITUATION_UNITS,
        (SITUATION_UNITS + 1) * CONTEXT_UNITS,
        card_inputs * CONTEXT_UNITS,
        (CONTEXT_UNITS + 1) * CARD_UNITS,
        CARD_UNITS + 1,
    )
    return [*accumulate(sizes, initial=0)]


@cython.final
@cython.cclass
class Network:
    """It has working memory: the features to be read, and the context that they gave."""

    storage: ShortBuffer
    situation: ShortPointer
    context: ShortPointer
    card: ShortPointer
    judgement: ShortPointer
    rating: ShortPointer
    features: Signal
    zeros: Shorts160
    context_sums: Shorts160
    card_sums: Shorts160

    def __init__(self, weights: ShortBuffer, starts: list[int]) -> None:
        if len(weights) != starts[5]:
            raise ValueError("the weights are for another network")
        self.storage, self.features = weights, Signal()
        self.situation = shorts_from(weights, starts[0])
        self.context = shorts_from(weights, starts[1])
        self.card = shorts_from(weights, starts[2])
        self.judgement = shorts_from(weights, starts[3])
        self.rating = shorts_from(weights, starts[4])
        self.zeros, self.context_sums, self.card_sums = [0] * 160, [0] * 160, [0] * 160

    @cython.cfunc
    @cython.nogil
    def read(self) -> Void:
        """The features are a situation's."""
        two_layers(
            SITUATION_UNITS,
            CONTEXT_UNITS,
            self.context_sums,
            self.zeros,
            self.situation,
            self.context,
            self.features.inputs,
            self.features.values,
            self.features.count,
            self.features.partial >> 1,
        )

    @cython.cfunc
    @cython.nogil
    def rate(self) -> Real:
        """The features are a card's, in the situation that was last read."""
        two_layers(
            CONTEXT_UNITS,
            CARD_UNITS,
            self.card_sums,
            self.context_sums,
            self.card,
            self.judgement,
            self.features.inputs,
            self.features.values,
            self.features.count,
            self.features.partial >> 1,
        )
        total = rectified_dot(self.card_sums, self.rating, CARD_UNITS)
        return total * (1.0 / (_SUM_ONE * WEIGHT_ONE))
