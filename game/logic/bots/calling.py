"""When a computer player calls the partida (H5). It takes nothing but the board."""

from random import Random

from game.logic.bots.levels import Level
from game.logic.bots.regulars import level_of
from game.logic.guinote.board import TARGET, Board, Pair, pair_of
from game.logic.guinote.moves import Call, Seat

# The share of vueltas in which a player notices a trick late.
_LATE = {Level.EASY: 0.5, Level.NORMAL: 0.2, Level.EXPERT: 0.0}


def call_by(bot: str, board: Board, seat: Seat) -> Call | None:
    """Asked in the seat's turn, before it chooses a card. The call is always right."""
    pair = pair_of(seat)
    if not board.could_call(pair):
        return None
    # One lot for the whole deal, so that asking again or resuming changes nothing.
    lot = Random(f"{bot} {seat} {board.carried} {board.turned_up}").random()
    return Call() if lot >= _LATE[level_of(bot)] or _had_it_a_trick_ago(board, pair) else None


def _had_it_a_trick_ago(board: Board, pair: Pair) -> bool:
    cantes = tuple(cante for cante in board.cantes if cante.after_tricks < len(board.tricks))
    return board._replace(tricks=board.tricks[:-1], cantes=cantes).points[pair] >= TARGET
