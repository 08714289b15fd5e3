"""The player's rating, from the partidas that are stored."""

from game.logic.bots.regulars import BOT_NAMES
from game.logic.prizes.rating import Measure, Outcome, rating
from game.storage.prizes import Prizes


def standing(prizes: Prizes) -> tuple[Measure, int]:
    """The rating, and the partidas behind it. A later release's regulars are passed over."""
    known = (each for each in prizes.rated if set(each.others) <= set(BOT_NAMES))
    outcomes = [Outcome(each.won, each.others) for each in known]
    return rating(outcomes), len(outcomes)
