"""The kernel's network in real numbers, which can learn. Compiled together with the kernel."""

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
from game.logic.bots.kernel.network import CARD_UNITS, CONTEXT_UNITS, ONE, SITUATION_UNITS, Signal


@cython.final
@cython.cclass
class Inputs:
    """The active inputs of a layer. Input 0 is always 1, and carries the bias."""

    count: Int
    inputs: Ints160
    values: Reals160
    width: Int

    def __init__(self) -> None:
        self.inputs, self.values = [0] * 160, [1.0] * 160

    @cython.cfunc
    @cython.nogil
    def take(self, signal: Signal) -> Void:
        self.count, self.width = signal.count, signal.width
        for place in range(signal.count):
            self.inputs[place] = signal.inputs[place]
            self.values[place] = signal.values[place] * (1.0 / ONE)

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

    def __init__(self, weights: Buffer, first: Int, end: Int) -> None:
        self.weights = reals_of(weights)
        self.first, self.end = first, end

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def add_to(self, sums: RealPointer, units: Int, signal: Inputs) -> Void:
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
    def only_sum(self, signal: Inputs) -> Real:
        """For a layer of one unit."""
        total: Real = 0
        for place in range(signal.count):
            total += signal.values[place] * self.weights[self.first + signal.inputs[place]]
        return total


@cython.final
@cython.cclass
class Activity:
    """One half of a pass through the network: a situation's, or a card's."""

    described: Signal
    features: Inputs
    first: Inputs
    second: Inputs
    sums: Reals160

    def __init__(self) -> None:
        self.described = Signal()
        self.features, self.first, self.second = Inputs(), Inputs(), Inputs()
        self.sums = [0.0] * 160

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def apply(self, layer: Layer, units: Int, signal: Inputs) -> Void:
        for unit in range(units):
            self.sums[unit] = 0
        layer.add_to(self.sums, units, signal)


@cython.final
@cython.cclass
class Model:
    storage: Buffer
    situation: Layer
    context: Layer
    card: Layer
    judgement: Layer
    rating: Layer

    def __init__(self, weights: Buffer, starts: list[int]) -> None:
        self.storage = weights
        self.situation = Layer(weights, starts[0], starts[1])
        self.context = Layer(weights, starts[1], starts[2])
        self.card = Layer(weights, starts[2], starts[3])
        self.judgement = Layer(weights, starts[3], starts[4])
        self.rating = Layer(weights, starts[4], starts[5])

    @cython.cfunc
    @cython.nogil
    def read(self, situation: Activity) -> Void:
        """Leaves the context in the situation's sums."""
        situation.features.take(situation.described)
        situation.apply(self.situation, SITUATION_UNITS, situation.features)
        situation.first.rectify(situation.sums, SITUATION_UNITS)
        situation.apply(self.context, CONTEXT_UNITS, situation.first)

    @cython.cfunc
    @cython.nogil
    def rate(self, situation: Activity, card: Activity) -> Real:
        for unit in range(CONTEXT_UNITS):
            card.sums[unit] = situation.sums[unit]
        card.features.take(card.described)
        self.card.add_to(card.sums, CONTEXT_UNITS, card.features)
        card.first.rectify(card.sums, CONTEXT_UNITS)
        card.apply(self.judgement, CARD_UNITS, card.first)
        card.second.rectify(card.sums, CARD_UNITS)
        return self.rating.only_sum(card.second)
