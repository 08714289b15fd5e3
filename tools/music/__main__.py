"""Makes assets/music: `python -m tools.music`."""

import json
from collections.abc import Iterator
from random import Random

from game.ui.loops import MUSIC
from tools.music import murmurs
from tools.music.pieces import BASSES, CHORDS, PIECES, SCALE, score
from tools.sounds import Signal, guitar, knock, lowpass, master, mix, pluck, silence, snap, write

# Loudness in dB over the whole loop.
_MURMURS = (
    (murmurs.kitchen, -46),
    (murmurs.bar, -41),
    (murmurs.fiestas, -41),
    (murmurs.casino, -46),
    (murmurs.fair, -41),
    (murmurs.final, -43),
)


def _bandurria(rng: Random, note: int) -> Signal:
    """Its strings come in pairs, which the plectrum meets one after the other."""
    strings = pluck(rng, note, 0.9)
    mix(strings, pluck(rng, note, 0.9), 1 / (440 * 2 ** ((note - 69) / 12)), 0.7)
    return lowpass(strings, 3000)[: len(strings) // 2]


def _castanet(rng: Random, hertz: float) -> Signal:
    track = knock(hertz, 0.007)
    mix(track, snap(rng, 1.6 * hertz, 0.003), gain=1.2)
    return track


def _notes() -> Iterator[tuple[str, Signal]]:
    """The loudest voice stays under the sound of a card."""
    rng = Random("notes")
    for note in SCALE:
        yield f"bandurria-{note}", master(_bandurria(rng, note), -25)
    for note in sorted({note for pair in BASSES.values() for note in pair}):
        yield f"bass-{note}", master(guitar(rng, 0.8, [(0, [note], 1)]), -25)
    for name, chord in CHORDS.items():
        yield f"chord-{name}", master(guitar(rng, 0.44, [(0, list(chord), 1)]), -28)
    yield "castanet-low", master(_castanet(rng, 1150), -35)
    yield "castanet-high", master(_castanet(rng, 1550), -37)
    yield "rest", silence(0.01)


if __name__ == "__main__":
    for name, signal in _notes():
        write(MUSIC / "notes" / f"{name}.wav", signal)
    for compose, decibels in _MURMURS:
        loop = murmurs.looped(compose, decibels)
        write(MUSIC / "murmurs" / f"{compose.__name__}.wav", loop, murmurs.MURMUR_RATE)
    for name, piece in PIECES.items():
        (MUSIC / f"{name}.json").write_bytes(json.dumps(score(piece)).encode() + b"\n")
