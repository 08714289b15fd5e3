"""The regulars' lines. They are most of the game's words, so each one's are read when needed."""

import json
from functools import cache

from game.basics.assets import ASSETS

PREFIX = "talk."


def line(language: str, key: str) -> str:
    """`key` is "talk.REGULAR.OCCASION.NUMBER"."""
    return _lines_of(language, key.split(".")[1])[key]


@cache
def _lines_of(language: str, regular: str) -> dict[str, str]:
    return dict(json.loads((ASSETS / "text" / language / "talk" / f"{regular}.json").read_bytes()))
