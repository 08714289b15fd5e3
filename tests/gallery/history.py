"""The history and the statistics."""

from game.logic.bots.levels import Level
from game.logic.guinote.match import Tally
from tests.gallery.menus import menu, then
from tests.gallery.table import position
from tests.support import saved_match


def with_results(game, count=12):
    for number in range(count):
        deals = tuple(position("won_in_vueltas"))
        tally = Tally(3, (number % 3, 0))
        level = list(Level)[number % 3]
        game.store.results.count(saved_match(deals, tally, level, abandoned=number % 4 == 3))


SCREENS = {
    "history_empty": then(menu, "history"),
    "history": then(with_results, "history"),
    "statistics": then(with_results, "statistics"),
    "luck": then(with_results, "statistics", "tab:luck"),
}
