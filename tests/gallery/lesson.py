"""From the guided partida to a coached match."""

from game.logic.guinote.board import HouseRule
from tests.driver import partida_where
from tests.gallery.coach import lessons
from tests.gallery.table import position


def what_next(game):
    for _ in lessons(game):
        pass
    game.click("count.next")


def coached_trick(game):
    game.click(game.sit_at(position("following"), kind="coached").home)


def every_house_rule(game, vueltas=True):
    rules = frozenset(HouseRule) - {HouseRule.TWO_PLAYERS}
    if vueltas:  # The longest list that is written out.
        rules -= {HouseRule.CALL, HouseRule.TUTE}
    game.sit_at(partida_where(lambda d: d.board.vueltas == vueltas and d.board.turn == 0, rules))


SCREENS = {
    "what_next": what_next,
    "coached": lambda game: game.sit_at(position("own_lead"), kind="coached"),
    "coached_trick": coached_trick,
    "every_house_rule": every_house_rule,
    "every_house_rule_in_the_idas": lambda game: every_house_rule(game, vueltas=False),
}
