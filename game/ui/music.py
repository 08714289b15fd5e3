"""Which music and murmur sound, and how loud each voice is. It touches no device."""

from typing import NamedTuple

# Each voice, and the level from which it is heard. The murmur is the place's own.
VOICES = {"murmur": 1, "bass": 1, "tune": 1, "chords": 2, "castanets": 4, "second": 7}
ORDINARY_LEVEL = 2  # Outside the run, for those who ask for music there.
PIECES = {
    "": "slow_jota",
    "kitchen": "slow_jota",
    "bar": "pasodoble",
    "fiestas": "jota",
    "casino": "slow_jota",
    "fair": "pasodoble",
    "final": "jota",
}
_FADE = 0.6  # Seconds.


class Mix(NamedTuple):
    place: str = ""
    gains: tuple[float, ...] = (0,) * len(VOICES)

    @property
    def silent(self) -> bool:
        return not any(self.gains)

    def toward(self, place: str, level: int, seconds: float) -> "Mix":
        """A moment later. One place's music fades away before the next one's begins."""
        playing, step = place if self.silent else self.place, seconds / _FADE
        gains = (
            min(1, gain + step) if playing == place and level >= joins else max(0, gain - step)
            for gain, joins in zip(self.gains, VOICES.values(), strict=True)
        )
        return Mix(playing, tuple(gains))
