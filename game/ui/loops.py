"""A place's music on the sound device: one loop for each voice, all begun together.

A packaged game reads only WAV, which is too heavy for whole pieces. So assets/music holds single
notes, and scores that say how to string them together.
"""

import json
import wave
from array import array
from functools import cache

import pygame

from game.basics.assets import ASSETS
from game.ui.music import PIECES, VOICES, Mix
from game.ui.sdl import find_mixer

MUSIC = ASSETS / "music"
_DAMPING = 160  # Samples over which a note that is cut short dies away.


def strung(piece: str) -> dict[str, bytes]:
    """The samples of each voice. A short voice goes into the longest a whole number of times."""
    score, stroke = json.loads((MUSIC / f"{piece}.json").read_bytes()), cache(_stroke)
    return {voice: b"".join(stroke(*each) for each in strokes) for voice, strokes in score.items()}


def _stroke(note: str, length: int, strength: float) -> bytes:
    with wave.open(str(MUSIC / "notes" / f"{note}.wav")) as file:
        samples = array("h", file.readframes(length))
    if strength != 1:
        samples = array("h", [int(sample * strength) for sample in samples])
    for left in range(_DAMPING):
        samples[-1 - left] = samples[-1 - left] * left // _DAMPING
    return samples.tobytes().ljust(2 * length, b"\0")


class Loops:
    """It plays on the mixer's first channels, which must be reserved."""

    def __init__(self, place: str) -> None:
        self.place = place
        voices = strung(PIECES[place])
        self._sounds = {name: pygame.mixer.Sound(buffer=voices.pop(name)) for name in list(voices)}
        if place:
            self._sounds["murmur"] = pygame.mixer.Sound(MUSIC / "murmurs" / f"{place}.wav")
        # With the device running, a voice could begin a buffer later than the one before it.
        pause = getattr(find_mixer(), "Mix_PauseAudio", lambda _paused: None)
        pause(1)
        for channel, sound in enumerate(self._sounds.values()):
            sound.set_volume(0)
            pygame.mixer.Channel(channel).play(sound, loops=-1)
        pause(0)

    def follow(self, mix: Mix, volume: float) -> None:
        gains = dict(zip(VOICES, mix.gains, strict=True))
        for name, sound in self._sounds.items():
            sound.set_volume(gains[name] * volume)

    def stop(self) -> None:
        for sound in self._sounds.values():
            sound.stop()
