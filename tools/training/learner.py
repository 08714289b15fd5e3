"""Gradients and Adam for the model. Compiled together with the kernel."""

import mmap

from game.logic.bots.kernel.masks import holds
from game.logic.bots.kernel.native import (
    Buffer,
    Int,
    Mask,
    Real,
    RealPointer,
    Reals160,
    Void,
    cython,
    exp,
    reals_of,
    sqrt,
)
from game.logic.bots.kernel.network import CARD_UNITS, CONTEXT_UNITS, SITUATION_UNITS
from game.logic.bots.kernel.position import Position
from tools.training.model import Activity, Inputs, Layer, Model

_LARGEST = cython.declare(Real, 3.99)  # No larger weight fits the kernel's 16 bits.
_GUESSES = cython.declare(Int, 32)  # Ten trumps for each other seat, and padding.
_GUESSING = cython.declare(Real, 0.006)  # How much a wrong guess counts beside a wrong card.


@cython.final
@cython.cclass
class Learner:
    """Adds up one network's gradient, and climbs it. Workers share the weights, with no lock."""

    model: Model
    guess: Layer  # Its weights follow those of the network.
    buffers: object
    gradient: RealPointer
    mean: RealPointer
    square: RealPointer
    at_context: Reals160  # The slope at each unit of a layer, on the way back.
    at_first: Reals160
    upper: Reals160
    lower: Reals160

    def __init__(self, model: Model, mean: Buffer, square: Buffer) -> None:
        end = model.rating.end
        self.guess = Layer(model.storage, end, end + (SITUATION_UNITS + 1) * _GUESSES)
        gradient = memoryview(mmap.mmap(-1, 4 * self.guess.end)).cast("f")  # Aligned.
        self.model, self.buffers = model, (gradient, mean, square)
        self.gradient, self.mean, self.square = reals_of(gradient), reals_of(mean), reals_of(square)
        self.at_context, self.at_first = [0.0] * 160, [0.0] * 160
        self.upper, self.lower = [0.0] * 160, [0.0] * 160

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _credit(self, layer: Layer, units: Int, signal: Inputs, slopes: RealPointer) -> Void:
        """The caller gives the number of units, so that the compiler knows it."""
        gradient: RealPointer = self.gradient
        held: Reals160
        if not cython.compiled:
            held = [0.0] * 160
        for unit in range(units):
            held[unit] = slopes[unit]
        for place in range(signal.count):
            value, row = signal.values[place], layer.first + signal.inputs[place] * units
            for unit in range(units):
                gradient[row + unit] += value * held[unit]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def _back(
        self, layer: Layer, units: Int, signal: Inputs, slopes: RealPointer, below: RealPointer
    ) -> Void:
        """Credits a layer, and finds the slopes at the rectified units that fed it."""
        self._credit(layer, units, signal, slopes)
        weights: RealPointer = layer.weights
        for unit in range(signal.width - 1):
            below[unit] = 0
        for place in range(1, signal.count):
            row = layer.first + signal.inputs[place] * units
            total: Real = 0
            for unit in range(units):
                total += weights[row + unit] * slopes[unit]
            below[signal.inputs[place] - 1] = total

    @cython.cfunc
    @cython.nogil
    def push_card(self, card: Activity, slope: Real) -> Void:
        """Asks for a card's rating to rise. `push_situation` must follow its last card."""
        self.lower[0] = slope
        self._back(self.model.rating, 1, card.second, self.lower, self.upper)
        self._back(self.model.judgement, CARD_UNITS, card.first, self.upper, self.lower)
        self._credit(self.model.card, CONTEXT_UNITS, card.features, self.lower)
        for unit in range(CONTEXT_UNITS):
            self.at_context[unit] += self.lower[unit]

    @cython.cfunc
    @cython.nogil
    def push_guess(self, situation: Activity, position: Position) -> Void:
        """Teaches the head that guesses who holds each unseen trump. `push_situation` must follow.

        Only training has this head: it is there to make the first layer read the history.
        """
        unseen: Mask = position.unseen_by(position.turn)
        for unit in range(_GUESSES):
            self.upper[unit] = 0
        self.guess.add_to(self.upper, _GUESSES, situation.first)
        for unit in range(_GUESSES):
            step, trump = 1 + unit // 10, unit % 10
            slope: Real = 0
            if step < position.seats and holds(unseen, trump):
                held = holds(position.hands[position.after(position.turn, step)], trump)
                slope = _GUESSING * (held - 1 / (1 + exp(-self.upper[unit])))
            self.upper[unit] = slope
        self._back(self.guess, _GUESSES, situation.first, self.upper, self.at_first)

    @cython.cfunc
    @cython.nogil
    def push_situation(self, situation: Activity) -> Void:
        self._back(self.model.context, CONTEXT_UNITS, situation.first, self.at_context, self.lower)
        for unit in range(SITUATION_UNITS):
            self.lower[unit] += self.at_first[unit]
            self.at_first[unit] = 0
        self._credit(self.model.situation, SITUATION_UNITS, situation.features, self.lower)
        for unit in range(CONTEXT_UNITS):
            self.at_context[unit] = 0

    def step(self, rate: Real) -> None:
        weights: RealPointer = self.model.rating.weights
        gradient: RealPointer = self.gradient
        mean: RealPointer = self.mean
        square: RealPointer = self.square
        quick: Real = 0.1
        slow: Real = 0.002
        floor: Real = 1e-4  # The gradient is a sum over a batch; this calms the rarest features.
        keep: Real = 1 - 0.01 * rate
        for at in range(self.guess.end):
            mean[at] += quick * (gradient[at] - mean[at])
            square[at] += slow * (gradient[at] * gradient[at] - square[at])
            spread: Real = sqrt(square[at] + floor)
            moved: Real = keep * weights[at] + rate * mean[at] / spread
            weights[at] = max(-_LARGEST, min(_LARGEST, moved))
            gradient[at] = 0
