"""The note that answers "why?" or "why not?" for one card, from that seat's view."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.controllers.review import Answer, Asked, Review
from game.logic.guinote.moves import Refusal
from game.scenes.guinote import reasons, wording
from game.scenes.guinote.viewpoint import Viewpoint
from game.ui import theme
from game.ui.canvas import box_at
from game.ui.text import Face
from game.ui.widgets import Button, Label, Panel, Widget


def answer(
    viewpoint: Viewpoint, box: FRect, review: Review, close: Callable[[], None]
) -> Iterator[Widget]:
    stage, asked, found = viewpoint.stage, review.asked, review.answer
    assert asked
    heading, verdict = _heading(viewpoint, asked, found), _verdict(viewpoint, asked, found)
    judged = found.opinion.other if isinstance(found, Answer) else None
    faulted = judged and judged.played == asked.card and judged.mistake
    upper = FRect(box.x + 14, box.y + 4, box.width - 74, box.height / 2 - 4)
    yield Panel(box, theme.PAPER)
    yield Label(upper, heading, 16, theme.INK, Face.BOLD, "left")
    colour = theme.RED if faulted else theme.SEPIA
    yield Label(upper.move(0, upper.height), verdict, 16, colour, align="left")
    button = box_at((box.right - 30, box.centery), 40, 40)
    yield Button(button, icon="close", key="close", tip=stage.text("close"), action=close)


def _heading(viewpoint: Viewpoint, asked: Asked, found: Answer | Refusal | None) -> str:
    stage = viewpoint.stage
    said = _said_of_the_card(viewpoint, asked, found) if isinstance(found, Answer) else ""
    if asked.card != asked.played:
        question = stage.text("review.why_not", card=wording.the_card(stage, asked.card))
        return f"{question} {reasons.sentence(said)}".rstrip()
    card = f"{viewpoint.name(asked.seat)}, {wording.card_name(stage, asked.card)}"
    return f"{card}: {said}" if said else card


def _said_of_the_card(viewpoint: Viewpoint, asked: Asked, found: Answer) -> str:
    """A worse card gets what is wrong with it, and no argument in its favour."""
    stage, other = viewpoint.stage, found.opinion.other
    if not (other and other.played == asked.card):
        reason = reasons.why(stage, found.own)
        best = other and not other.toss_up and asked.card != asked.played
        return stage.text("review.was_the_hint", reason=reason) if best else reason
    if not other.toss_up:
        return reasons.drawback_in_words(stage, other) + "."
    return reasons.why(stage, found.own) if found.own.tells else ""


def _verdict(viewpoint: Viewpoint, asked: Asked, found: Answer | Refusal | None) -> str:
    stage = viewpoint.stage
    if found is None:
        return stage.text("review.thinking")
    if isinstance(found, Refusal):
        return stage.text("review.not_allowed", why=stage.text(f"illegal.{found.name.lower()}"))
    best, other = found.opinion
    if other is None:
        return stage.text("review.the_same") if asked.card != asked.played else ""
    if other.played != asked.card:
        return reasons.instead_in_words(stage, other)
    return reasons.better_in_words(stage, other, best)
