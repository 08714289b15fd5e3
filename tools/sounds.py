"""Synthesise the game's sounds into assets/sounds: ``python -m tools.sounds``.

Cards are filtered noise and the tunes are Karplus-Strong strings. Every sound has its own
fixed seed, so changing one leaves the other files byte for byte the same.
"""

import math
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

from game.ui.sound_variants import TAKES, file_of

RATE = 22050
OUT = Path(__file__).resolve().parents[1] / "assets" / "sounds"
CEILING = 0.7  # 3 dB of headroom, because a card and a tune often sound together

Signal = list[float]


def silence(seconds: float) -> Signal:
    return [0.0] * round(seconds * RATE)


def mix(track: Signal, part: Signal, at: float = 0.0, gain: float = 1.0) -> None:
    """Add ``part`` to ``track`` from ``at`` seconds on, dropping what does not fit."""
    start = round(at * RATE)
    for index, value in enumerate(part[: len(track) - start], start):
        track[index] += gain * value


def lowpass(signal: Signal, hertz: float) -> Signal:
    step = 1 - math.exp(-math.tau * hertz / RATE)
    level = 0.0
    return [level := level + step * (value - level) for value in signal]


def highpass(signal: Signal, hertz: float) -> Signal:
    return [value - low for value, low in zip(signal, lowpass(signal, hertz), strict=True)]


def bandpass(signal: Signal, start: float, end: float, quality: float) -> Signal:
    """Filter around a centre that glides from ``start`` to ``end`` hertz."""
    low = band = 0.0
    result = []
    for index, value in enumerate(signal):
        hertz = start * (end / start) ** (index / len(signal))
        tuning = math.tan(math.pi * hertz / RATE)
        middle = (band + tuning * (value - low)) / (1 + tuning * (tuning + 1 / quality))
        band, low = 2 * middle - band, low + 2 * tuning * middle
        result.append(middle / quality)
    return result


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease both ends to zero, so that neither clicks."""
    last = len(signal) - 1
    edges = (min(1.0, i / RATE / rise, (last - i) / RATE / fall) for i in range(last + 1))
    return [v * math.sin(edge * math.pi / 2) ** 2 for v, edge in zip(signal, edges, strict=True)]


def decay(signal: Signal, seconds: float) -> Signal:
    return [value * math.exp(-index / RATE / seconds) for index, value in enumerate(signal)]


def noise(rng: Random, seconds: float) -> Signal:
    return [rng.uniform(-1, 1) for _ in silence(seconds)]


def about(rng: Random, value: float) -> float:
    """No hand does a thing twice alike."""
    return value * rng.uniform(0.8, 1.2)


def slide(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """Card rubbing over card: a swell of noise, roughened by the grain of the paper."""
    hiss = bandpass(noise(rng, seconds), start, end, 0.9)
    grain = lowpass(noise(rng, seconds), 180)
    rough = [value * (1 + 4 * bump) for value, bump in zip(hiss, grain, strict=True)]
    return fade(lowpass(rough, 4200), seconds * 0.4, seconds * 0.6)


def snap(rng: Random, hertz: float, seconds: float) -> Signal:
    """The edge of a card letting go."""
    burst = bandpass(noise(rng, seconds * 7), hertz, hertz * 0.7, 1.3)
    return fade(decay(lowpass(burst, 4500), seconds), 0.0008, seconds)


def knock(hertz: float, seconds: float) -> Signal:
    """The wood under the cloth: a few inharmonic modes, the high ones dying first."""
    track = silence(seconds * 7)
    for ratio, gain in ((1.0, 1.0), (1.72, 0.55), (2.9, 0.3)):
        tone = [math.sin(math.tau * hertz * ratio * i / RATE) for i in range(len(track))]
        mix(track, decay(tone, seconds / ratio), gain=gain)
    return fade(track, 0.0015, seconds)


def pluck(rng: Random, note: int, seconds: float) -> Signal:
    """A nylon string sounding a MIDI ``note``."""
    hertz = 440 * 2 ** ((note - 69) / 12)
    # The loop filter delays by a quarter sample, and an all-pass supplies the last fraction:
    # with whole samples alone the treble would be up to a third of a semitone out of tune.
    period = RATE / hertz - 0.25
    length = int(period - 0.3)
    allpass = (1 - (period - length)) / (1 + (period - length))
    peak = length * 0.19
    rasp = lowpass([rng.uniform(-0.9, 0.9) for _ in range(length)], 2600)
    string = [min(i / peak, (length - i) / (length - peak)) + rasp[i] for i in range(length)]
    mean = sum(string) / length
    string = [value - mean for value in string]
    loss = 0.02 ** (1 / (hertz * seconds))
    previous = last_in = last_out = 0.0
    result = []
    for index in range(round(seconds * RATE)):
        value = string[index % length]
        damped = loss * (0.75 * value + 0.25 * previous)
        last_out = allpass * (damped - last_out) + last_in
        previous, last_in = value, damped
        string[index % length] = last_out
        result.append(value)
    return fade(result, 0.003, seconds * 0.3)


def guitar(rng: Random, seconds: float, score: list[tuple[float, list[int], float]]) -> Signal:
    """Play (time, notes, strength) strokes through the body of a guitar in a small room."""
    strings = silence(seconds)
    for at, notes, strength in score:
        for order, note in enumerate(notes):
            start = at + order * 0.011
            ring = (seconds - start) * strength
            mix(strings, pluck(rng, note, ring), start, strength / len(notes) ** 0.4)
    body = lowpass(strings, 3800)
    for hertz, gain in ((110, 0.5), (215, 0.6), (440, 0.3)):
        mix(body, bandpass(strings, hertz, hertz, 4), gain=gain)
    echo = lowpass(body, 1800)
    for delay, gain in ((0.023, 0.16), (0.041, -0.12), (0.067, 0.09), (0.101, -0.06)):
        mix(body, echo, delay, gain)
    return body


def shuffle(rng: Random) -> Signal:
    track = silence(0.95)
    at = 0.02
    while at < 0.52:
        swell = 0.35 + math.sin(math.pi * at / 0.55)
        flick = snap(rng, rng.uniform(1300, 2700), 0.0045)
        mix(track, flick, at, swell * rng.uniform(0.6, 1))
        at += (0.024 - at * 0.026) * rng.uniform(0.75, 1.25)
    mix(track, slide(rng, 0.26, 2200, 900), 0.5, 0.4)
    for at, gain in ((0.76, 1.0), (0.85, 0.7)):
        mix(track, knock(210, 0.012), at, 0.2 * gain)
        mix(track, snap(rng, 1100, 0.007), at, gain)
    return track


def deal(rng: Random) -> Signal:
    track = silence(0.15)
    mix(track, slide(rng, 0.11, about(rng, 1300), about(rng, 2800)))
    mix(track, snap(rng, about(rng, 1500), 0.006), about(rng, 0.085), 1.1)
    return track


def card(rng: Random) -> Signal:
    track = silence(0.17)
    mix(track, slide(rng, 0.035, 2400, 1500), gain=0.2)
    mix(track, snap(rng, about(rng, 1500), about(rng, 0.011)), 0.02, 1.6)
    mix(track, knock(about(rng, 175), 0.018), 0.022, about(rng, 0.3))
    return track


def collect(rng: Random) -> Signal:
    track = silence(0.4)
    mix(track, slide(rng, 0.3, about(rng, 2100), 750))
    for at in (0.1, 0.16, 0.205):
        mix(track, snap(rng, about(rng, 1700), 0.005), about(rng, at), 0.8)
    mix(track, snap(rng, 900, 0.009), 0.28, 1.3)
    mix(track, knock(190, 0.014), 0.28, 0.18)
    return track


def click(rng: Random) -> Signal:
    track = knock(720, 0.008)
    mix(track, snap(rng, 2000, 0.003), gain=0.8)
    return track


def bean(rng: Random) -> Signal:
    """A dried bean put down on wood, and its one small bounce."""
    track, hertz = silence(0.13), about(rng, 520)
    for at, gain in ((0, 1.0), (about(rng, 0.055), 0.35)):
        mix(track, knock(hertz, 0.007), at, gain)
        mix(track, snap(rng, 2400, 0.002), at, gain)
    return track


# Everything is in A, so that tunes which overlap still agree.
A_MAJOR = [45, 52, 57, 61, 64, 69]
D_MAJOR = [50, 57, 62, 66, 69]
E_SEVENTH = [52, 56, 62, 64, 71]


def cante(rng: Random) -> Signal:
    return guitar(rng, 1.0, [(0, [64], 0.6), (0.09, [69], 0.65), (0.19, [57, 64, 69, 73], 1)])


def forty(rng: Random) -> Signal:
    rasgueado = [(0.075 * beat, E_SEVENTH, 0.3 + 0.04 * beat) for beat in range(4)]
    run = [(0.33, [69], 0.6), (0.41, [73], 0.6), (0.49, [76], 0.65)]
    return guitar(rng, 1.7, [*rasgueado, *run, (0.6, [*A_MAJOR, 73, 81], 1)])


def hit(rng: Random) -> Signal:
    return guitar(rng, 0.55, [(0, [69], 0.7), (0.075, [76], 1)])


def miss(rng: Random) -> Signal:
    return guitar(rng, 0.55, [(0, [53], 0.5), (0.12, [52], 1)])


def win(rng: Random) -> Signal:
    score = [
        (0.0, [57, 64], 0.45),
        (0.11, [69], 0.45),
        (0.22, [73], 0.45),
        (0.33, [*D_MAJOR, 74], 0.5),
        (0.55, [78], 0.4),
        (0.66, [*E_SEVENTH, 76], 0.5),
        (0.88, [80], 0.45),
        (0.99, [*A_MAJOR, 76, 81], 1.0),
    ]
    return guitar(rng, 2.0, score)


def coto(rng: Random) -> Signal:
    """A jota's three beats to the bar, from the dominant home."""
    bars = [(0.0, E_SEVENTH, (71, 74, 76)), (0.48, A_MAJOR, (73, 76, 81))]
    bars.append((0.96, E_SEVENTH, (83, 80, 76)))
    score = [
        (at + 0.16 * beat, [*(chord[2:] if beat else chord), note], 0.3 if beat else 0.42)
        for at, chord, tune in bars
        for beat, note in enumerate(tune)
    ]
    rasgueado = [(1.44 + 0.06 * stroke, [*A_MAJOR[2:], 81], 0.3) for stroke in range(3)]
    return guitar(rng, 2.6, [*score, *rasgueado, (1.66, [*A_MAJOR, 76, 81, 85], 1.0)])


def pay(rng: Random) -> Signal:
    """One low note, which the game raises step by step."""
    return guitar(rng, 0.4, [(0, [57], 1)])


def theirs(rng: Random) -> Signal:
    """The rivals' good news: two damped bass notes that take note of it and no more."""
    return lowpass(guitar(rng, 0.5, [(0, [52], 0.5), (0.13, [45, 52], 1)]), 1100)


def vueltas(rng: Random) -> Signal:
    """It climbs to the dominant and hangs there, as nothing is settled."""
    return guitar(rng, 0.9, [(0, [57, 61], 0.5), (0.14, [59, 62], 0.5), (0.28, E_SEVENTH, 1)])


def lose(rng: Random) -> Signal:
    """The Andalusian cadence, which falls without scolding."""
    score = [(0.0, [57, 64], 0.55), (0.2, [55, 62], 0.55), (0.4, [53, 60], 0.6)]
    return guitar(rng, 1.4, [*score, (0.64, [40, 52, 56, 59], 1)])


def amulet(rng: Random) -> Signal:
    """A small thing hops on the table."""
    track = guitar(rng, 0.3, [(0, [64], 0.4), (0.045, [69], 1)])
    mix(track, knock(520, 0.007), gain=0.4)
    return track


def life(rng: Random) -> Signal:
    """A bean rolls off the slate, and the bass falls after it."""
    track = guitar(rng, 0.9, [(0.3, [48], 0.5), (0.46, [45], 1)])
    for at, gain in ((0, 1.2), (0.13, 0.8), (0.22, 0.5), (0.28, 0.3)):
        mix(track, knock(520, 0.007), at, gain)
    return track


def target(rng: Random) -> Signal:
    return guitar(rng, 0.9, [(0, [69], 0.5), (0.07, [73], 0.5), (0.14, [57, 64, 76, 81], 1)])


def thump(rng: Random) -> Signal:
    """Knuckles on the table behind a card, and the saucers that answer."""
    track = silence(0.3)
    mix(track, knock(125, 0.035))
    mix(track, snap(rng, 1200, 0.012), gain=2)
    for at in (0.05, 0.09, 0.14):
        mix(track, knock(about(rng, 2300), 0.012), at, 0.06)
    return track


# Loudness in dB over the loudest tenth of a second: what is heard most often is quietest.
SOUNDS: tuple[tuple[Callable[[Random], Signal], float], ...] = (
    (shuffle, -23),
    (deal, -26),
    (card, -22),
    (collect, -25),
    (click, -27),
    (bean, -25),
    (pay, -21),
    (theirs, -22),
    (vueltas, -18),
    (coto, -14.5),
    (cante, -16),
    (forty, -14.5),
    (hit, -18),
    (miss, -18),
    (win, -15),
    (lose, -17),
    (amulet, -22),
    (life, -19),
    (target, -16),
    (thump, -17),
)


def master(signal: Signal, decibels: float) -> Signal:
    clean = fade(highpass(signal, 55), 0.001, min(0.12, len(signal) / RATE / 8))
    window = RATE // 10
    power = max(
        sum(value * value for value in clean[start : start + window]) / window
        for start in range(0, len(clean), window // 4)
    )
    gain = min(10 ** (decibels / 20) / math.sqrt(power), CEILING / max(map(abs, clean)))
    return [value * gain for value in clean]


def write(path: Path, signal: Signal, rate: int = RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(struct.pack(f"<{len(signal)}h", *(round(v * 32767) for v in signal)))


def main() -> None:
    for compose, decibels in SOUNDS:
        for take in range(TAKES.get(compose.__name__, 1)):
            name = file_of(compose.__name__, take)
            write(OUT / f"{name}.wav", master(compose(Random(name)), decibels))


if __name__ == "__main__":
    main()
