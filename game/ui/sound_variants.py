"""Which recording of a sound is played, and at what pitch."""

import io
import struct
from collections import Counter
from typing import NamedTuple

from game.basics.assets import ASSETS

# What is heard all evening was made several times, so that it does not sound like a machine.
TAKES = {"card": 4, "deal": 3, "collect": 3, "shuffle": 2, "bean": 2}

# Two octaves of the major scale, in semitones, so that a rise stays in the key of the tunes.
_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24)
TOP_RISE = len(_SCALE) - 1
_RATES = struct.Struct("<II")  # In a WAV file's header: samples a second, and bytes a second.
_RATES_AT = 24


class SoundVariant(NamedTuple):
    file: str
    semitones: int

    def wav(self) -> io.BytesIO:
        """A higher pitch is a header that claims a faster rate: the mixer does the resampling."""
        data = bytearray((ASSETS / "sounds" / f"{self.file}.wav").read_bytes())
        rate = round(_RATES.unpack_from(data, _RATES_AT)[0] * 2 ** (self.semitones / 12))
        _RATES.pack_into(data, _RATES_AT, rate, 2 * rate)
        return io.BytesIO(data)


def file_of(name: str, take: int) -> str:
    return f"{name}-{take + 1}" if take else name


class SoundVariants:
    def __init__(self) -> None:
        self._played: Counter[str] = Counter()

    def next(self, name: str, rise: int) -> SoundVariant:
        """`rise` is in steps of the scale. A sound's takes come in turn."""
        take = self._played[name] % TAKES.get(name, 1)
        self._played[name] += 1
        return SoundVariant(file_of(name, take), _SCALE[max(0, min(rise, TOP_RISE))])
