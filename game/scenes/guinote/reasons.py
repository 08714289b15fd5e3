"""The coach's reasons in the player's words. They suit any seat, as none says "you"."""

from typing import TYPE_CHECKING

from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage

if TYPE_CHECKING:
    from game.logic.coach.hint import Hint
    from game.logic.coach.judge import CardWarning


def why(stage: Stage, hint: "Hint") -> str:
    """In lower case, to follow the move's name and a colon."""
    suit = stage.text(f"suit.{hint.move.card.suit}") if isinstance(hint.move, Play) else ""
    return stage.text(hint.words_key, suit=suit, odds=hint.odds, count=hint.trumps_out)


def warning_in_words(stage: Stage, card: Card, warning: "CardWarning") -> str:
    move = warning.better.move
    assert isinstance(move, Play)
    played, better = (wording.the_card(stage, each) for each in (card, move.card))
    reason = why(stage, warning.better)
    return stage.text("hint.misgiving", played=played, better=better, reason=reason)
