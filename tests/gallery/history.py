"""The history and the statistics."""

from game.logic.guinote.match import Tally
from game.storage.folder import new_id
from game.storage.guinote_save import SavedMatch
from tests.driver import Level
from tests.gallery.menus import menu, then
from tests.gallery.table import position


def with_results(game, count=12):
    for number in range(count):
        deals = tuple(position("won_in_vueltas"))
        tally = Tally(3, (number % 3, 0))
        level = list(Level)[number % 3]
        game.store.results.count(SavedMatch(new_id(), level, level, tally, deals, number % 4 == 3))


SCREENS = {
    "history_empty": then(menu, "history"),
    "history": then(with_results, "history"),
    "statistics": then(with_results, "statistics"),
    "luck": then(with_results, "statistics", "tab:luck"),
}
