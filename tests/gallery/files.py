"""Saved games, and trouble with files."""

from functools import partial

from game.logic.guinote.match import Tally
from game.storage.folder import new_id
from game.storage.guinote_save import SavedMatch, to_fields
from tests.driver import Level
from tests.gallery.table import position


def notice(kind, game):
    game.store.folder.tell(kind, "guinote-1.json")
    game.settle()


def saved_games(game):
    deals = tuple(position("following"))
    for number in range(1, 7):
        match = SavedMatch(new_id(), Level.EASY, Level.EASY, Tally(10, (9, 8), (120, 110)), deals)
        game.store.folder.write(f"guinote-{number}.json", to_fields(match))
    game.store.guinote.save(to_fields(match))
    game.click("guinote")


SCREENS = {
    "saved_games": saved_games,
    **{f"notice_{kind}": partial(notice, kind) for kind in ("damaged", "unreadable", "other_copy")},
}
