"""`tapete advise`: what a computer player would do in a recorded deal."""

from functools import cache
from random import Random

from game.logic.bots.levels import Level
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError, move_name
from game.logic.guinote.view import view_of
from game.storage.weights import load_players

_players = cache(load_players)


def advise(deal: Deal, level: Level, seed: int) -> str:
    """The move of the seat whose turn it is, from its view alone. Raises RecordError."""
    seat = deal.board.turn
    if seat is None:
        raise RecordError("finished", "the deal is finished, so there is no move to advise")
    return move_name(seat, _players().choose(level, view_of(deal, seat), Random(seed)))
