"""The twelve regulars as players. A bot is named by a level or by a regular."""

from typing import NamedTuple

from game.logic.bots.levels import Level
from game.logic.bots.quirks import Quirk


class Regular(NamedTuple):
    level: Level  # The one that they stand for, and play at if there are no weights.
    rating: int  # As Elo's: 70 more take 60 % of the partidas. benchmarks/ladder.py measures it.
    quirk: Quirk | None = None  # With none, they are expert itself.
    leaning: float = 0.0  # The chance of winning that they would give up to follow the quirk.
    lapses: float = 0.0  # The share of their choices that start from a beginner's card.
    search_share: float = 0.0  # How long they search, as a share of expert's work.


# The weakest first.
REGULARS = {
    "nico": Regular(Level.EASY, 1393, Quirk.HASTY, 0.06, lapses=1.0),
    "amparo": Regular(Level.EASY, 1411, Quirk.FORGETFUL, 0.02, lapses=1.0),
    "blas": Regular(Level.EASY, 1428, Quirk.BOLD, 0.035, lapses=0.9),
    "lucia": Regular(Level.EASY, 1449, Quirk.CAUTIOUS, 0.03, lapses=0.8),
    "vicent": Regular(Level.NORMAL, 1483, Quirk.HOARDS_TRUMPS, 0.03, lapses=0.55),
    "maite": Regular(Level.NORMAL, 1497, Quirk.LOADS, 0.03, lapses=0.5),
    "fermin": Regular(Level.NORMAL, 1523, Quirk.SPENDS_TRUMPS, 0.025, lapses=0.3),
    "roser": Regular(Level.NORMAL, 1525, Quirk.CHASES_CANTES, 0.035, lapses=0.3),
    "samir": Regular(Level.EXPERT, 1553, Quirk.GRABS_TRICKS, 0.02),
    "pilar": Regular(Level.EXPERT, 1567, Quirk.CAREFUL, 0.01),
    "eusebio": Regular(Level.EXPERT, 1584, Quirk.SAVES_FOR_ULTIMAS, 0.04, search_share=0.2),
    "remedios": Regular(Level.EXPERT, 1609),
}
_LEVEL_RATINGS = {Level.EASY: 1395, Level.NORMAL: 1500, Level.EXPERT: REGULARS["remedios"].rating}
BOT_NAMES = (*map(str, Level), *REGULARS)


def level_of(bot: str) -> Level:
    return REGULARS[bot].level if bot in REGULARS else Level(bot)


def rating_of(bot: str) -> int:
    return REGULARS[bot].rating if bot in REGULARS else _LEVEL_RATINGS[Level(bot)]
