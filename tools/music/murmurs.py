"""What is heard behind the music in each place: talk too far off to follow, and small noises."""

import math
from collections.abc import Callable
from random import Random

import numpy as np

from tools.sounds import RATE, Signal, bandpass, decay, fade, knock, lowpass, mix, noise, silence

SECONDS = 8
MURMUR_RATE = RATE // 3  # Nothing so distant has any treble.
_OVERHANG = 2  # Seconds past the end, which are laid over the beginning.
_VOWELS = ((700, 1250), (460, 1850), (310, 2100), (480, 900), (340, 760))  # Their two formants.


def _syllable(rng: Random, hertz: float, seconds: float) -> Signal:
    glide, breath = rng.uniform(-0.5, 0.4), noise(rng, seconds)
    times = (index / RATE for index in range(len(breath)))
    voice = [
        t * hertz * (1 + glide * t) % 1 - 0.5 + 0.5 * air
        for t, air in zip(times, breath, strict=True)
    ]
    first, second = rng.choice(_VOWELS)
    vowel = bandpass(voice, first, first, 4)
    mix(vowel, bandpass(voice, second, second, 5), gain=0.5)
    return fade(vowel, seconds * 0.35, seconds * 0.5)


def _talk(rng: Random, people: int, muffled: float) -> Signal:
    track = silence(SECONDS + _OVERHANG)
    for _ in range(people):
        hertz, at, near = rng.uniform(100, 220), rng.uniform(0, 0.4), rng.uniform(0.5, 1)
        while at < SECONDS:
            seconds = rng.uniform(0.14, 0.3)
            mix(track, _syllable(rng, hertz * rng.uniform(0.9, 1.15), seconds), at, near)
            at += 0.8 * seconds + (rng.random() < 0.15) * rng.uniform(0.3, 1)
    room = lowpass(track, muffled)
    for delay in (0.043, 0.079, 0.131, 0.197):
        mix(room, lowpass(track, muffled / 2), delay, 0.5)
    return room


def _ring(hertz: float, seconds: float) -> Signal:
    tone = [math.sin(math.tau * hertz * i / RATE) for i in range(round(6 * seconds * RATE))]
    return fade(decay(tone, seconds), 0.002, seconds)


def _with_clock(track: Signal, pace: float, hertz: float, gain: float) -> Signal:
    for beat in range(round(SECONDS / pace)):
        mix(track, knock(hertz * (1, 0.82)[beat % 2], 0.008), (beat + 0.5) * pace, gain)
    return track


def kitchen(rng: Random) -> Signal:
    """A pot on the stove, and the clock."""
    track = silence(SECONDS + _OVERHANG)
    for _ in range(420):
        mix(track, _ring(rng.uniform(220, 700), 0.012), rng.uniform(0, SECONDS), rng.random() * 0.1)
    return _with_clock(track, 0.5, 900, 0.14)


def bar(rng: Random) -> Signal:
    """Talk, and spoons on saucers."""
    track = _talk(rng, 10, 1300)
    for at in (0.9, 1.04, 3.7, 5.6, 5.71, 5.86):
        mix(track, _ring(rng.uniform(2100, 2900), 0.04), at, 0.16)
    return track


def fiestas(rng: Random) -> Signal:
    """Half the village, and a cricket."""
    track = _talk(rng, 18, 900)
    for chirp in range(10):
        for pulse in range(3):
            mix(track, _ring(3200, 0.008), 0.2 + 0.8 * chirp + 0.04 * pulse, 0.07)
    return track


def casino(rng: Random) -> Signal:
    """A pendulum, and voices in another room."""
    return _with_clock(_talk(rng, 5, 260), 1, 520, 0.16)


def fair(rng: Random) -> Signal:
    """Bargaining, and the bells of a flock."""
    track = _talk(rng, 12, 1000)
    for _ in range(11):
        bell = knock(rng.choice((659, 740, 880)), 0.09)
        mix(track, bell, rng.uniform(0, SECONDS), rng.uniform(0.04, 0.1))
    return track


def final(rng: Random) -> Signal:
    """A full house, keeping its voice down."""
    return _talk(rng, 26, 420)


def looped(compose: Callable[[Random], Signal], decibels: float) -> Signal:
    """At MURMUR_RATE. Its ends come to nothing, or the mixer's resampling would leave a click."""
    track = np.array(compose(Random(compose.__name__)))
    loop, overhang = np.split(track, [SECONDS * RATE])
    loop[: len(overhang)] += overhang
    spectrum = np.fft.rfft(loop)[: SECONDS * MURMUR_RATE // 2 + 1]
    spectrum[: SECONDS * 70] = 0
    slow = np.fft.irfft(spectrum)
    slow *= 10 ** (decibels / 20) / slow.std()
    return fade(slow.tolist(), 0.001, 0.001)
