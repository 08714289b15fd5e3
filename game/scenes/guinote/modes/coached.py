"""What a coach adds to a match: marked cards, tricks that wait, and a word before a costly card."""

from game.logic.guinote.board import Board, best_play
from game.scenes.guinote.table.mode import Teaching
from game.scenes.guinote.viewpoint import Viewpoint


def _trick_note(viewpoint: Viewpoint, board: Board) -> str:
    winner = best_play(board.trick, board.trump).seat
    points = sum(play.card.points for play in board.trick)
    key = "coached.trick" + ".you" * (winner == viewpoint.seat)
    key += ".uncounted" * board.calling
    return viewpoint.text(key, name=viewpoint.name(winner), points=points)


COACHING = Teaching(_trick_note, marks_cards=True, warns=True)
