"""Saved games, and trouble with files."""

from functools import partial

from game.logic.guinote.match import Tally
from game.scenes.kit.overlay import Dialog
from tests.gallery.table import position
from tests.support import saved_match

NOTICES = {
    "damaged_settings": {"cause": "bad_value", "field": "process_speed"},
    "unreadable": {"file": "tapete.sqlite3"},
    "restored": {"day": "2026-12-31"},
    "old_damaged": {"file": "guinote-1.json, results.jsonl", "kept_in": "old-files"},
}


def already_open(game):
    game.stage.stack.push(
        Dialog(game.stage, game.stage.text("other_copy.title"), game.stage.text("other_copy.body"))
    )
    game.settle()


def notice(kind, game):
    game.store.folder.tell(kind, **NOTICES[kind])
    game.settle()


def saved_games(game):
    deals = tuple(position("following"))
    for _ in range(6):
        game.store.matches.put(saved_match(deals, Tally(10, (9, 8), (120, 110))))
    game.click("guinote")


SCREENS = {
    "saved_games": saved_games,
    **{f"notice_{kind}": partial(notice, kind) for kind in NOTICES},
    "already_open": already_open,
}
