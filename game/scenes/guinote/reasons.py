"""The coach's reasons in the player's words. They suit any seat, as none says "you"."""

from typing import TYPE_CHECKING

from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.scenes.guinote import wording
from game.scenes.kit.stage import Stage

if TYPE_CHECKING:
    from game.logic.coach.hint import Hint
    from game.logic.coach.judge import Appraisal


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def why(stage: Stage, hint: "Hint") -> str:
    """In lower case, to follow the move's name and a colon."""
    if not isinstance(hint.move, Play):
        return stage.text(hint.words_key)
    card = hint.move.card
    words = stage.text(
        hint.words_key,
        suit=stage.text(f"suit.{card.suit}"),
        points=card.points,
        count=hint.trumps_out,
        stake=hint.stake,
        wanting=hint.wanting,
    )
    return (
        stage.text("hint.conceding", points=card.points, reason=words) if hint.concedes else words
    )


def odds_in_words(stage: Stage, mistake: "Appraisal") -> str:
    """The chance of winning with the better move, and as it was played."""
    better, played = (round(100 * chance) for chance in (mistake.chance, mistake.chance_left))
    return stage.text("verdict.odds", better=better, played=played)


def drawback_in_words(stage: Stage, other: "Appraisal") -> str:
    """To follow the name of the card."""
    played, better = _cards(other)
    return stage.text(
        f"drawback.{other.drawback}",
        points=played.points,
        gain=better.points,
        better=wording.the_card(stage, better),
        suit=stage.text(f"suit.{better.suit}"),
        own_suit=stage.text(f"suit.{played.suit}"),
    )


def instead_in_words(stage: Stage, other: "Appraisal") -> str:
    """Of a card that might have been played instead of the hint's."""
    played, drawback = wording.the_card(stage, _cards(other)[0]), drawback_in_words(stage, other)
    if not other.toss_up:
        return stage.text("instead.worse", played=played, drawback=drawback)
    if not other.drawback_shows:
        return stage.text("instead.toss_up", played=played)
    key = "instead.decided" if other.decided else "instead.toss_up.though"
    return sentence(stage.text(key, played=played, drawback=drawback))


def better_in_words(stage: Stage, other: "Appraisal", best: "Hint | None" = None) -> str:
    """Names the hint's card and, given `best`, says why it is better."""
    better = wording.the_card(stage, _cards(other)[1])
    if other.toss_up:
        if not other.drawback_shows:
            key = "verdict.toss_up" if other.cost > 0 else "verdict.as_good"
            return stage.text(key, better=better)
        return f"{instead_in_words(stage, other)} {stage.text('verdict.hint', better=better)}"
    key = "verdict.mistake" if other.mistake else "verdict.worse"
    words = stage.text(key, better=better, odds=odds_in_words(stage, other))
    return f"{words}: {why(stage, best)}" if best and best.tells else f"{words}."


def warning_in_words(stage: Stage, found: "Appraisal") -> str:
    played, better = (wording.the_card(stage, card) for card in _cards(found))
    drawback = drawback_in_words(stage, found)
    return stage.text("hint.misgiving", played=sentence(played), better=better, drawback=drawback)


def _cards(found: "Appraisal") -> tuple[Card, Card]:
    assert found.played and isinstance(found.better, Play)
    return found.played, found.better.card
