"""From the first «Jugar» to a match, and out of it."""

from game.logic.guinote.match import Tally
from game.storage.settings import VILLAGE_RULES
from game.storage.ticket import Ticket
from tests.gallery.menus import menu, then
from tests.gallery.table import position
from tests.support import saved_match


def newcomer(game):
    game.store.settings.override(experience="")
    game.click("guinote")


def left_a_table_with_friends(game):
    game.store.tickets.keep(Ticket("http://127.0.0.1:1", "a" * 14, "token"))
    game.top.refresh()


def with_a_village(game):
    rules = " ".join(VILLAGE_RULES)
    game.store.settings.change(village="Villafranca Cid", village_rules=rules)
    then(menu, "guinote", "sit.more", "village")(game)


def one_partida_won(game, **more):
    game.sit_at(position("won_in_vueltas"), Tally(1), cotos=1, **more)


def second_coached_win(game):
    game.store.settings.change(experience="learning", coached=True, one_partida=True)
    for _ in range(2):
        game.store.results.count(saved_match(position("won_in_vueltas"), kind="coached"))
    one_partida_won(game, kind="coached")
    game.click("count.next")


SCREENS = {
    "first_visit": newcomer,
    "card_order": then(newcomer, "first.learns"),
    "menu_with_the_lesson": then(newcomer, "first.learns", "back"),
    "menu_with_friends": left_a_table_with_friends,
    "more_options": then(menu, "guinote", "sit.more", "one_partida"),
    "more_options_with_a_village": with_a_village,
    "village_name": then(with_a_village, "village.keep"),
    "sitting_down_with_every_rule": then(with_a_village, "thirty", "back"),
    "as_in_the_bar": lambda game: game.sit_at(position("arrastre"), Tally(1), cotos=1, bar=True),
    "one_partida_won": one_partida_won,
    "leaving": then(lambda game: game.sit_at(position("won_in_vueltas")), "count.leave"),
    "learners_step": second_coached_win,
    "speeds": then(menu, "settings", "tab:game", "speeds"),
}
