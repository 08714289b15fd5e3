"""The twelve regulars as players. A way of playing is a level's name, or a regular's."""

from typing import NamedTuple

from game.logic.bots.levels import Level


class Regular(NamedTuple):
    level: Level  # The one that they are nearest to.


# The weakest first.
REGULARS = {
    **dict.fromkeys(("nico", "amparo", "blas", "lucia"), Regular(Level.EASY)),
    **dict.fromkeys(("vicent", "maite", "fermin", "roser"), Regular(Level.NORMAL)),
    **dict.fromkeys(("samir", "pilar", "eusebio", "remedios"), Regular(Level.EXPERT)),
}
WAYS = (*map(str, Level), *REGULARS)


def level_of(way: str) -> Level:
    return REGULARS[way].level if way in REGULARS else Level(way)
