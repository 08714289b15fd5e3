"""Write the portraits to assets/cast: `python -m tools.cast`, or name some to write only those."""

import sys

from game.logic.talk.faces import ANYBODY, Mood
from tools.cards import kit
from tools.cast import easy, expert, guests, normal
from tools.cast.portrait import portrait

SITTERS = easy.SITTERS | normal.SITTERS | expert.SITTERS | guests.SITTERS


def documents(face: str) -> dict[str, str]:
    if face == ANYBODY:
        return {f"{ANYBODY}-{Mood.CALM}": guests.anybody()}
    sitter = SITTERS[face]()
    return {f"{face}-{mood}": portrait(sitter, mood) for mood in Mood}


if __name__ == "__main__":
    for face in sys.argv[1:] or [*SITTERS, ANYBODY]:
        kit.write(kit.ASSETS.parent / "cast", documents(face))
