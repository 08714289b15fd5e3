"""Judged deals, made up or judged in no time, for the tests of the level and for the monkey."""

import time
from random import Random

from game.controllers.level import keep_judgement
from game.logic.guinote.board import STANDARD
from game.logic.guinote.legality import playable
from game.logic.guinote.match import first_deal
from game.logic.guinote.moves import Play
from game.logic.guinote.record import positions, to_record
from game.logic.level.judged_deal import Departure, JudgedDeal
from game.logic.level.ladder import USUAL_STAKE
from game.storage.judgements import PlayedDeal, judgement_of
from tests.support import after, dealt, playout

DAY = 24 * 3600


def finished(seed, rules=STANDARD):
    rng = Random(seed)
    return playout(first_deal(rng, rules), rng)[-1]


def choices_in(deal, seat=0):
    """Each time that the seat had a choice: the move's index, its card, and another card."""
    history = positions(deal)
    for index, (mover, move) in enumerate(deal.board.moves):
        if mover == seat and isinstance(move, Play):
            allowed = playable(history[index].board, seat, history[index].hands[seat])
            if others := [card for card in allowed if card != move.card]:
                yield index, move.card, others[0]


def hastily_judged(_engine, deal, seat, _stop):
    """Stands in for `judged`: the third choice of each deal gave 6 points away."""
    choices = list(choices_in(deal, seat))
    third = [Departure(at, str(other), 0.06, True, "gives_points") for at, _, other in choices[2:3]]
    return JudgedDeal(len(choices), USUAL_STAKE, tuple(third))


def keep(store, deal, *departures, days_ago=1, seat=0, players=()):
    played = PlayedDeal(int(time.time() - days_ago * DAY), to_record(deal), seat, players)
    cards = JudgedDeal(8, USUAL_STAKE, departures)
    keep_judgement(store.database, judgement_of(played, cards))


def keep_career(store, costs, drawback="gives_points", days_ago=1):
    """A deal for each cost, the newest first. Each but a zero is one clear mistake."""
    for number, cost in enumerate(costs):
        deal = finished(number)
        index, _, other = list(choices_in(deal))[2]
        mistakes = [Departure(index, str(other), cost, True, drawback)] if cost else []
        keep(store, deal, *mistakes, days_ago=days_ago + number / DAY * 2)


def missed_101():
    """Vueltas at 90 to 95. Seat 0 is last to a trick with the rivals' tres and as de bastos in it.

    Any of its trumps, 4o, 7o and 10o, wins the partida. It played the 2b, move 7, and lost.
    """
    deal = dealt(
        "2c 12c 11e 7o 10o 2b",
        "7c 12b 10b 1b 4e 5e",
        "4c 12e 10e 4b 1e 6e",
        "5c 3b 5b 6b 7e 2e",
        pinta="2o",
        stock="6c 11c 7b 4o 3c",
        carried=(90, 95),
    )
    return after(deal, "0:2c 1:7c 2:4c 3:5c 1:1b 2:4b 3:3b 0:2b")


def keep_missed_101(store, **more):
    keep(store, missed_101(), Departure(7, "4o", 1.0, True, "misses_101"), **more)


def rest(game):
    """The player does nothing, until the judge has nothing left to do."""
    game.app.rest(0.5)
    while game.app.take_input():
        game.settle()
        game.app.rest(0.5)


def with_homework(game, rng):
    """The monkey's way in. Its own mistakes would not come back until tomorrow."""
    deal = finished(rng.getrandbits(32))
    seat = rng.randrange(4)
    index, _, other = rng.choice(list(choices_in(deal, seat)))
    keep(game.store, deal, Departure(index, str(other), 0.06, True, "gives_points"), seat=seat)
    game.routes.notebook("level")


def with_a_habit(game, _rng):
    keep_career(game.store, [0.1] * 10, days_ago=0)
    game.routes.notebook("level")
