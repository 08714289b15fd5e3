"""How a finished deal came out, in the viewer's words."""

from game.logic.guinote.board import TARGET, Board, Pair, pair_of
from game.scenes.guinote import wording
from game.scenes.guinote.viewpoint import Viewpoint


def verdict(viewpoint: Viewpoint, board: Board) -> str:
    return headline(viewpoint, board.winner, "partida")


def headline(viewpoint: Viewpoint, winner: Pair | None, prize: str) -> str:
    if winner is None:
        return viewpoint.text("count.deal_over" if prize == "deal" else "count.to_vueltas")
    side = viewpoint.sides.index(winner)
    key = f"count.{prize}.{'lost' if side else 'won'}"
    return viewpoint.text(key, name=viewpoint.pair_names[side])


def reason(viewpoint: Viewpoint, board: Board) -> str:
    if board.tute is not None:
        return viewpoint.text("count.by_tute")
    names = viewpoint.pair_names
    if board.caller is not None:
        pair = pair_of(board.caller)
        key = "count.by_call" if board.winner == pair else "count.by_wrong_call"
        points, other = board.points[pair], board.points[1 - pair]
        if board.winner == pair and other >= TARGET:
            key = "count.by_call_first"
        name = names[viewpoint.sides.index(pair)]
        return viewpoint.text(key, name=name, points=points, other=other, count=TARGET - points)
    if board.short_of_thirty is not None:
        return viewpoint.text("count.by_thirty")
    if board.winner is None:
        ours, theirs = (TARGET - board.points[pair] for pair in viewpoint.sides)
        return viewpoint.text("count.needed", ours=ours, theirs=theirs, us=names[0], them=names[1])
    if min(board.points) >= TARGET:
        return viewpoint.text("count.by_ultimas")
    score = wording.in_malas_or_buenas(viewpoint.stage, board.points[board.winner])
    name = names[viewpoint.sides.index(board.winner)]
    return viewpoint.text("count.reached", name=name, score=score)


def difference(viewpoint: Viewpoint, board: Board) -> str:
    ours, theirs = (board.points[pair] for pair in viewpoint.sides)
    way = "level" if ours == theirs else "ahead" if ours > theirs else "behind"
    return viewpoint.text(f"count.difference.{way}", count=abs(ours - theirs))
