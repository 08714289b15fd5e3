"""The end of a match: the pair with more cotos is named the winner (G23)."""

from collections.abc import Sequence

from game.logic.guinote.match import Tally
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.overlay import Dialog, Option
from game.scenes.kit.scene import Scene


def match_end(viewpoint: Viewpoint, tally: Tally, options: Sequence[Option]) -> Scene:
    tally, names, text = tally.seen_from(viewpoint.seat), viewpoint.pair_names, viewpoint.text
    title = text("end.tie") if tally.ahead is None else text("end.winner", name=names[tally.ahead])
    lines = (
        text("end.cotos", name=name, count=count)
        for name, count in zip(names, tally.cotos, strict=True)
    )
    return Dialog(viewpoint.stage, title, "\n".join(lines), options, unasked=True)
