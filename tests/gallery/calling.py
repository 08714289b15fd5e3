"""«Salirse» and «Treinta malas»."""

from functools import cache, partial

from game.logic.guinote.board import HouseRule
from tests.driver import partida_where
from tests.gallery.menus import then
from tests.support import after, short_of_thirty

RULES = frozenset({HouseRule.CALL, HouseRule.THIRTY})


@cache
def vueltas(enough):
    """It is the person's lead, with a few more than 101 or a few too few. The rivals have fewer."""

    def wanted(deal):
        board, (ours, theirs) = deal.board, deal.board.points
        near = 101 <= ours < 105 if enough else 96 < ours < 101
        won = board.vueltas and board.score(0).cards > 25 and board.score(1).cards
        return won and near and theirs < 101 and board.turn == 0 and not board.trick

    return partida_where(wanted, RULES)


def at_table(game, enough=True):
    return game.sit_at(vueltas(enough))


def _both_have_101(deal):
    return deal.board.could_call(0) and deal.board.could_call(1) and deal.board.turn == 1


def called_first(game):
    """Both pairs have passed 101, and the rivals say so."""
    game.sit_at(partida_where(_both_have_101, RULES))


def reviewed(game, enough=True):
    game.routes.review([after(vueltas(enough)[-1], "0:call")])
    game.settle()
    game.click("call")


SCREENS = {
    "calling": at_table,
    "calling_hint": then(at_table, "hint"),
    "calling_question": then(at_table, "call"),
    "called_rightly": then(at_table, "call", "shout.call"),
    "called_wrongly": then(partial(at_table, enough=False), "call", "shout.call"),
    "called_first": called_first,
    "short_of_thirty": lambda game: game.sit_at([short_of_thirty("thirty")]),
    "review_of_a_call": reviewed,
    "review_of_a_wrong_call": partial(reviewed, enough=False),
}
