"""Write assets/cast and assets/prizes: `python -m tools.cast [FACE...]`."""

import sys

from game.logic.talk.faces import ANYBODY, Mood
from tools.cards import kit
from tools.cast import easy, expert, guests, normal, prizes
from tools.cast.portrait import portrait

SITTERS = easy.SITTERS | normal.SITTERS | expert.SITTERS | guests.SITTERS


def documents(face: str) -> dict[str, str]:
    if face == ANYBODY:
        return {f"{ANYBODY}-{Mood.CALM}": guests.anybody()}
    sitter = SITTERS[face]()
    return {f"{face}-{mood}": portrait(sitter, mood) for mood in Mood}


if __name__ == "__main__":
    kit.write(kit.ASSETS.parent / "prizes", prizes.documents())
    for face in sys.argv[1:] or [*SITTERS, ANYBODY]:
        kit.write(kit.ASSETS.parent / "cast", documents(face))
