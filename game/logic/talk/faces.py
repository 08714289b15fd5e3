"""The faces that a seat may wear, and their moods."""

from enum import StrEnum

GUESTS = tuple(f"guest{number}" for number in range(1, 7))  # For people to choose from.
ANYBODY = "anybody"


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    SINGING = "singing"


def portrait(face: str, mood: Mood = Mood.CALM) -> str:
    """The drawing's name in assets/. Someone who has chosen no face has no moods either."""
    return f"cast/{face}-{mood}" if face else f"cast/{ANYBODY}-{Mood.CALM}"
