"""Saved games, and trouble with files."""

from functools import partial

from game.logic.guinote.match import Tally
from game.storage.guinote_save import to_fields
from tests.gallery.table import position
from tests.support import saved_match


def notice(kind, game):
    game.store.folder.tell(kind, "guinote-1.json")
    game.settle()


def saved_games(game):
    deals = tuple(position("following"))
    for number in range(1, 7):
        match = saved_match(deals, Tally(10, (9, 8), (120, 110)))
        game.store.folder.write(f"guinote-{number}.json", to_fields(match))
    game.store.guinote.save(to_fields(match))
    game.click("guinote")


SCREENS = {
    "saved_games": saved_games,
    **{f"notice_{kind}": partial(notice, kind) for kind in ("damaged", "unreadable", "other_copy")},
}
