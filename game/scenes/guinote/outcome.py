"""How a finished deal came out, in the player's words."""

from game.logic.guinote.board import TARGET, Board, pair_of
from game.logic.guinote.moves import Seat
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage


def verdict(stage: Stage, board: Board, viewer: Seat, ends_coto: bool = False) -> str:
    if board.winner is None:
        return stage.text("count.to_vueltas")
    prize = "coto" if ends_coto else "partida"
    return stage.text(f"count.{prize}.{'won' if board.winner == pair_of(viewer) else 'lost'}")


def reason(stage: Stage, board: Board, viewer: Seat) -> str:
    sides = wording.sides(viewer)
    if board.tute is not None:
        return stage.text("count.by_tute")
    if board.winner is None:
        ours, theirs = (TARGET - board.points[pair] for pair in sides)
        return stage.text("count.needed", ours=ours, theirs=theirs)
    if min(board.points) >= TARGET:
        return stage.text("count.by_ultimas")
    name = wording.pair_names(stage)[sides.index(board.winner)]
    score = wording.in_malas_or_buenas(stage, board.points[board.winner])
    return stage.text("count.reached", name=name, score=score)
