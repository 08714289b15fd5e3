"""The note that answers "why?" for one card: its reason, and a verdict from that seat's view."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.controllers.review import Review
from game.logic.coach.hint import Reason
from game.logic.coach.review import Explanation
from game.logic.guinote.moves import Play
from game.scenes.guinote import wording
from game.scenes.guinote.reasons import why
from game.scenes.guinote.viewpoint import Viewpoint
from game.scenes.kit.stage import Stage
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget


def answer(
    viewpoint: Viewpoint, box: FRect, review: Review, close: Callable[[], None]
) -> Iterator[Widget]:
    stage, found = viewpoint.stage, review.answer
    assert review.asked is not None
    seat, move = review.deal.board.moves[review.asked]
    assert isinstance(move, Play)
    upper = FRect(box.x + 14, box.y + 4, box.width - 74, box.height / 2 - 4)
    card = f"{viewpoint.name(seat)}, {wording.card_name(stage, move.card)}"
    yield Panel(box, theme.PAPER)
    heading = f"{card}: {_reason(stage, found)}" if found else card
    yield Label(upper, heading, 16, theme.INK, Face.BOLD, "left")
    verdict = _verdict(stage, found) if found else stage.text("review.thinking")
    colour = theme.RED if found and found.better else theme.SEPIA
    yield Label(upper.move(0, upper.height), verdict, 16, colour, align="left")
    button = box_at((box.right - 30, box.centery), 40, 40)
    yield Button(button, icon="close", key="close", tip=stage.text("close"), action=close)


def _reason(stage: Stage, found: Explanation) -> str:
    """Expert's blessing is no reason for a card that it did not choose."""
    unexplained = found.played.reason is Reason.BEST_CHANCE
    return stage.text("review.no_reason") if unexplained else why(stage, found.played)


def _verdict(stage: Stage, found: Explanation) -> str:
    if found.better and isinstance(found.better.move, Play):
        return stage.text(
            "review.unsound",
            better=wording.the_card(stage, found.better.move.card),
            cost=round(100 * found.verdict.cost),
            reason=why(stage, found.better),
        )
    return "" if found.played.reason is Reason.ONLY_CARD else stage.text("review.sound")
