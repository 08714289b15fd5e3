"""`tapete advise`: what a computer player would do in a recorded deal."""

from argparse import ArgumentParser, Namespace
from functools import cache
from random import Random

from game.commands import flags
from game.commands.answer import Answer, answer_records
from game.logic.bots.levels import Level
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError, move_name
from game.logic.guinote.view import view_of
from game.storage.weights import load_brain

_brain = cache(load_brain)


def describe(parser: ArgumentParser) -> None:
    parser.description = "Gives the move of the player whose turn it is."
    flags.add_json(parser)
    flags.add_file(parser)
    flags.add_seed(parser)
    levels = [level.value for level in Level]
    parser.add_argument("--level", choices=levels, default="expert", help="default: expert")


def run(options: Namespace) -> int:
    def advice(deal: Deal) -> Answer:
        move = advise(deal, Level(options.level), options.seed)
        return Answer({"move": move}, move)

    return answer_records(options.file, options.json, advice)


def advise(deal: Deal, level: Level, seed: int) -> str:
    """The move of the seat whose turn it is, from its view alone. Raises RecordError."""
    seat = deal.board.turn
    if seat is None:
        raise RecordError("finished", "the deal is finished, so there is no move to advise")
    return move_name(seat, _brain().choose(level, view_of(deal, seat), Random(seed)))
