"""«La verbena»: its entrance, its table, and all that comes between tables."""

from functools import partial

from game.logic.arcade import run as steps
from game.logic.arcade.amulets import AMULETS
from game.logic.arcade.run import Phase
from game.storage.arcade import Mark, Score
from tests.gallery.menus import menu, then
from tests.runs import (
    FIVE,
    at_bonus,
    at_table,
    enter,
    first_screen,
    following,
    last_card,
    leading,
    new_run,
    passed,
)

NOON = 1_773_489_600


def seasoned(game):
    kept = game.store.arcade
    for place in range(10):
        kept.scores.put(Score(str(place), 0, 1_888_888 >> place, 14 - place, NOON, (), "WMW"))
    for name in AMULETS:
        kept.amulets.add(Mark(name))
    kept.nights.add(Mark("0"))
    menu(game)


def showing(make, game):
    seasoned(game)
    enter(game, make())


def at(make):
    return partial(showing, make)


def with_a_saved_run(game):
    game.store.arcade.begin(new_run(table=12, score=888_888))
    then(menu, "arcade")(game)


def ended(game, **changes):
    table = enter(game, at_table(new_run(**changes), last_card))
    game.click(table.home)


def late():
    return new_run(night=2, table=7, held=FIVE, score=188_888, head_start=4_400)


SCREENS = {
    "run_entrance": then(menu, "arcade"),
    "run_entrance_seasoned": then(seasoned, "arcade"),
    "run_entrance_saved": with_a_saved_run,
    "run_retire": then(with_a_saved_run, "arcade.retire"),
    "run_album_empty": then(menu, "arcade", "arcade.album"),
    "run_album": then(seasoned, "arcade", "arcade.album", "amulet:escalera"),
    "run_rivals": at(late),
    "run_host": at(lambda: new_run("remedios", held=FIVE)),
    "run_following": at(lambda: at_table(late(), following)),
    "run_leading": at(lambda: at_table(new_run("amparo", held=FIVE, head_start=250), leading)),
    "run_rules": then(at(lambda: at_table(late(), following)), "rules"),
    "run_first": at(lambda: first_screen("amparo")),
    "run_amulets": then(at(late), "held:0"),
    "run_passed": partial(ended, head_start=88_888),
    "run_missed": partial(ended, table=7, night=2),
    "run_offer": lambda game: enter(game, passed(late()._replace(table=6))),
    "run_make_room": then(at(lambda: passed(late())), "offer:0"),
    "run_make_room_forgotten": then(at(lambda: passed(new_run("amparo", held=FIVE))), "offer:0"),
    "run_bonus": at(lambda: at_bonus(lives=1, night=2, held=FIVE)),
    "run_bonus_over": then(at(at_bonus), "higher"),
    "run_won": at(lambda: passed(late()._replace(table=8, night=0))),
    "run_signing": at(lambda: steps.retire(late())),
    "run_over": at(lambda: late()._replace(phase=Phase.OVER, night=0, score=99)),
}
