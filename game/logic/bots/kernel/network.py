"""A small neural network that rates each card in a situation.

The situation's features pass through two layers into a context. Each card's own features are added
to that context, and two more layers give its rating. Features are few and most units are silent,
so every layer just adds up the rows of weights of the inputs that are active.
"""

from game.logic.bots.kernel.native import (
    Buffer,
    Int,
    Ints160,
    Real,
    RealPointer,
    Reals160,
    Void,
    cython,
    reals_of,
)

SITUATION_UNITS = cython.declare(Int, 128)
CONTEXT_UNITS = cython.declare(Int, 96)
CARD_UNITS = cython.declare(Int, 32)


@cython.final
@cython.cclass
class Signal:
    """The active inputs of a layer. Input 0 is always 1, and carries the bias."""

    count: Int
    inputs: Ints160
    values: Reals160
    width: Int  # How many inputs there are, active or not.

    def __init__(self) -> None:
        self.inputs = [0] * 160
        self.values = [1.0] * 160
        self.clear()

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def clear(self) -> Void:
        self.count = self.width = 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def mark(self, choice: Int, value: Real) -> Void:
        """Activates one input of the group being written."""
        self.inputs[self.count] = self.width + choice
        self.values[self.count] = value
        self.count += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def end_group(self, choices: Int) -> Void:
        self.width += choices

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def one_of(self, choice: Int, choices: Int) -> Void:
        self.mark(choice, 1.0)
        self.end_group(choices)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def ramp(self, amount: Int, step: Int, knots: Int, case: Int, cases: Int) -> Void:
        """An amount, shared between the two nearest of some evenly spaced knots."""
        amount = min(amount, step * (knots - 1) - 1)
        beyond: Real = amount % step
        self.mark(case * knots + amount // step, 1 - beyond / step)
        self.mark(case * knots + amount // step + 1, beyond / step)
        self.end_group(cases * knots)

    @cython.cfunc
    @cython.nogil
    def rectify(self, sums: RealPointer, units: Int) -> Void:
        """Keeps the positive sums. Written with no branch, since which they are is a toss-up."""
        count: Int = 1
        for unit in range(units):
            self.inputs[count] = unit + 1
            self.values[count] = sums[unit]
            count += sums[unit] > 0
        self.count, self.width = count, units + 1


@cython.final
@cython.cclass
class Layer:
    """One row of weights for each input, in a stretch of the network's weights."""

    weights: RealPointer
    first: Int
    end: Int

    def __init__(self, weights: Buffer, first: Int, inputs: Int, units: Int) -> None:
        self.weights = reals_of(weights)
        self.first, self.end = first, first + inputs * units

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def add_to(self, sums: RealPointer, units: Int, signal: Signal) -> Void:
        """Four rows a pass, in loops plain enough for any compiler to vectorise.

        The caller repeats the number of units, so that the compiler knows it.
        """
        weights: RealPointer = self.weights
        odd = signal.count & 3
        for place in range(odd):
            a, at_a = signal.values[place], self.first + signal.inputs[place] * units
            for unit in range(units):
                sums[unit] += a * weights[at_a + unit]
        for place in range(odd, signal.count, 4):
            a, at_a = signal.values[place], self.first + signal.inputs[place] * units
            b, at_b = signal.values[place + 1], self.first + signal.inputs[place + 1] * units
            c, at_c = signal.values[place + 2], self.first + signal.inputs[place + 2] * units
            d, at_d = signal.values[place + 3], self.first + signal.inputs[place + 3] * units
            for unit in range(units):
                sums[unit] += (a * weights[at_a + unit] + b * weights[at_b + unit]) + (
                    c * weights[at_c + unit] + d * weights[at_d + unit]
                )

    @cython.cfunc
    @cython.nogil
    def only_sum(self, signal: Signal) -> Real:
        """For a layer of one unit."""
        total: Real = 0
        for place in range(signal.count):
            total += signal.values[place] * self.weights[self.first + signal.inputs[place]]
        return total


@cython.final
@cython.cclass
class Activity:
    """One half of a pass through the network: a situation's, or a card's."""

    features: Signal
    first: Signal
    second: Signal
    sums: Reals160

    def __init__(self) -> None:
        self.features, self.first, self.second = Signal(), Signal(), Signal()
        self.sums = [0.0] * 160

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def apply(self, layer: Layer, units: Int, signal: Signal) -> Void:
        for unit in range(units):
            self.sums[unit] = 0
        layer.add_to(self.sums, units, signal)


@cython.final
@cython.cclass
class Network:
    storage: Buffer
    situation: Layer
    context: Layer
    card: Layer
    judgement: Layer
    rating: Layer

    def __init__(
        self, weights: Buffer, first: Int, situation_inputs: Int, card_inputs: Int
    ) -> None:
        self.storage = weights
        self.situation = Layer(weights, first, situation_inputs, SITUATION_UNITS)
        self.context = Layer(weights, self.situation.end, SITUATION_UNITS + 1, CONTEXT_UNITS)
        self.card = Layer(weights, self.context.end, card_inputs, CONTEXT_UNITS)
        self.judgement = Layer(weights, self.card.end, CONTEXT_UNITS + 1, CARD_UNITS)
        self.rating = Layer(weights, self.judgement.end, CARD_UNITS + 1, 1)
        if len(weights) < self.rating.end:
            raise ValueError(f"the network needs {self.rating.end} weights")

    def weights_end(self) -> Int:
        return self.rating.end

    @cython.cfunc
    @cython.nogil
    def read(self, situation: Activity) -> Void:
        """Leaves the context in the situation's sums."""
        situation.apply(self.situation, SITUATION_UNITS, situation.features)
        situation.first.rectify(situation.sums, SITUATION_UNITS)
        situation.apply(self.context, CONTEXT_UNITS, situation.first)

    @cython.cfunc
    @cython.nogil
    def rate(self, situation: Activity, card: Activity) -> Real:
        for unit in range(CONTEXT_UNITS):
            card.sums[unit] = situation.sums[unit]
        self.card.add_to(card.sums, CONTEXT_UNITS, card.features)
        card.first.rectify(card.sums, CONTEXT_UNITS)
        card.apply(self.judgement, CARD_UNITS, card.first)
        card.second.rectify(card.sums, CARD_UNITS)
        return self.rating.only_sum(card.second)
