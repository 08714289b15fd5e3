"""`tapete review`: one seat's mistakes in a recorded deal."""

from argparse import ArgumentParser, Namespace

from game.commands import flags
from game.commands.answer import Answer, answer_records
from game.logic.bots.engine import BotEngine
from game.logic.coach.review import analyse, first_chance_to_call, given_away, mistakes_among
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Seat
from game.logic.guinote.record import RecordError, move_name
from game.storage.weights import load_engine


def describe(parser: ArgumentParser) -> None:
    parser.description = "Lists one seat's mistakes, the costliest first."
    flags.add_json(parser)
    flags.add_file(parser)
    parser.add_argument(
        "--seat", type=int, choices=range(4), default=0, metavar="N", help="0 to 3; default: 0"
    )


def run(options: Namespace) -> int:
    engine = load_engine()
    return answer_records(
        options.file, options.json, lambda deal: review(engine, deal, options.seat)
    )


def review(engine: BotEngine, deal: Deal, seat: Seat) -> Answer:
    """Raises RecordError if the deal has no such seat."""
    if seat >= deal.board.seats:
        message = f"there is no seat {seat}: mano a mano has seats 0 and 1"
        raise RecordError("bad_field", message, field="seat", value=str(seat))
    mistakes, lines = [], []
    appraisals = list(analyse(engine, deal, seat, graph=False))
    for found in mistakes_among(appraisals):
        assert found.better
        better, made = move_name(seat, found.better), move_name(*deal.board.moves[found.index])
        mistakes.append({"index": found.index, "better": better, "cost": round(found.cost, 3)})
        lines.append(
            f"Move {found.index + 1}: {better} {'instead of' if found.played else 'before'} {made} "
            f"would have added {100 * found.cost:.0f} in 100 to the chance of winning."
        )
    total = round(given_away(appraisals), 3) + 0.0  # Never a negative zero.
    fields: dict[str, object] = {"mistakes": mistakes, "given_away": total}
    if deal.board.calling:
        fields["first_call"] = first = first_chance_to_call(deal, seat)
        lines.append(
            f"Seat {seat} could at no point have won by calling."
            if first is None
            else f"Seat {seat} could first have won by calling after move {first}."
        )
    return Answer(fields, "\n".join(lines) or f"Seat {seat} made no clear mistake.")
