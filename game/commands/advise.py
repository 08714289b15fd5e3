"""`tapete advise`: what a computer player would do in a recorded deal."""

from argparse import ArgumentParser, Namespace
from functools import cache

from game.commands import flags
from game.commands.answer import Answer, answer_records
from game.logic.bots.calling import call_by
from game.logic.bots.regulars import BOT_NAMES
from game.logic.coach.hint import explained
from game.logic.coach.judge import luck_of
from game.logic.guinote.deal import Deal
from game.logic.guinote.record import RecordError, move_name
from game.logic.guinote.view import view_of
from game.storage.weights import load_engine

_engine = cache(load_engine)


def describe(parser: ArgumentParser) -> None:
    parser.description = "Gives the move of the player whose turn it is."
    flags.add_json(parser)
    flags.add_file(parser)
    flags.add_seed(parser)
    bot_names = f"{', '.join(BOT_NAMES)}; default: expert"
    parser.add_argument(
        "--level", choices=BOT_NAMES, default="expert", metavar="NAME", help=bot_names
    )


def run(options: Namespace) -> int:
    return answer_records(
        options.file, options.json, lambda deal: advise(deal, options.level, options.seed)
    )


def advise(deal: Deal, bot: str, seed: int) -> Answer:
    """The move of the seat whose turn it is, from its view alone. Raises RecordError."""
    seat = deal.board.turn
    if seat is None:
        raise RecordError("finished", "the deal is finished, so there is no move to advise")
    view = view_of(deal, seat)
    move = call_by(bot, deal.board, seat) or _engine().choose(bot, view, luck_of(view, seed))
    name = move_name(seat, move)
    return Answer({"move": name, "reason": explained(view, move).reason}, name)
