"""The twelve regulars as players. A way of playing is a level's name, or a regular's."""

from typing import NamedTuple

from game.logic.bots.levels import Level


class Regular(NamedTuple):
    level: Level  # The one that they are nearest to.
    rating: int  # As Elo's: 70 more take 60 % of the partidas. Normal has 1500.


# The weakest first.
REGULARS = {
    "nico": Regular(Level.EASY, 1340),
    "amparo": Regular(Level.EASY, 1370),
    "blas": Regular(Level.EASY, 1400),
    "lucia": Regular(Level.EASY, 1425),
    "vicent": Regular(Level.NORMAL, 1450),
    "maite": Regular(Level.NORMAL, 1475),
    "fermin": Regular(Level.NORMAL, 1495),
    "roser": Regular(Level.NORMAL, 1515),
    "samir": Regular(Level.EXPERT, 1535),
    "pilar": Regular(Level.EXPERT, 1550),
    "eusebio": Regular(Level.EXPERT, 1565),
    "remedios": Regular(Level.EXPERT, 1590),
}
_LEVEL_RATINGS = {Level.EASY: 1380, Level.NORMAL: 1500, Level.EXPERT: REGULARS["remedios"].rating}
WAYS = (*map(str, Level), *REGULARS)


def level_of(way: str) -> Level:
    return REGULARS[way].level if way in REGULARS else Level(way)


def rating_of(way: str) -> int:
    return REGULARS[way].rating if way in REGULARS else _LEVEL_RATINGS[Level(way)]
