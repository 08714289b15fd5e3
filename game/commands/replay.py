"""`tapete replay`: where a record stands."""

from argparse import ArgumentParser, Namespace
from typing import Any

from game.commands import flags
from game.commands.answer import Answer, answer_records
from game.logic.guinote.board import THIRTY
from game.logic.guinote.deal import Deal, legal_moves
from game.logic.guinote.record import move_name


def describe(parser: ArgumentParser) -> None:
    parser.description = "Checks deal records, and says where each stands."
    flags.add_json(parser)
    flags.add_file(parser)


def run(options: Namespace) -> int:
    return answer_records(options.file, options.json, replay)


def replay(deal: Deal) -> Answer:
    board = deal.board
    legal = [
        move_name(seat, move) for seat in range(board.seats) for move in legal_moves(deal, seat)
    ]
    fields: dict[str, Any] = {
        "over": board.over,
        "turn": board.turn,
        "points": list(board.points),
        "winner": board.winner,
        "legal": legal,
    }
    lines = [
        f"{'Vueltas' if board.vueltas else 'First deal'}, {board.trump.name.lower()} are trumps, "
        f"tricks played: {len(board.tricks)}."
    ]
    for pair in (0, 1):
        score = board.score(pair)
        parts = ", ".join(f"{name} {points}" for name, points in score._asdict().items())
        lines.append(f"  Pair {pair}: {score.total} points ({parts})")
    if board.caller is not None:
        fields["caller"] = board.caller
        lines.append(f"  Seat {board.caller} called.")
    if (short := board.short_of_thirty) is not None:
        lines.append(f"  Pair {short} has fewer than {THIRTY} from cards and últimas.")
    if board.over:
        fields["next_dealer"] = board.next_dealer
        end = "Vueltas follow" if board.winner is None else f"Pair {board.winner} wins the partida"
        lines.append(f"  {end}; seat {board.next_dealer} deals next.")
    else:
        lines.append(f"  Seat {board.turn} is to play. Legal moves: {' '.join(legal)}")
    return Answer(fields, "\n".join(lines))
