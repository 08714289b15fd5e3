"""What the coach says of a turn: the hint's card, set against the one that a person would play."""

from typing import NamedTuple

from game.logic.bots.engine import BotEngine, never
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.loaded_kernel import kernel
from game.logic.bots.search import distinct_cards
from game.logic.coach.choice import choice_of
from game.logic.coach.hint import Hint, explained
from game.logic.coach.judge import Appraisal, Judge, has_choice, luck_of
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Play
from game.logic.guinote.view import View

_WORTH_A_WORD = 0.05  # Before a card is played, a smaller cost is not worth the interruption.


class Opinion(NamedTuple):
    best: Hint
    other: Appraisal | None = None  # Of another card, if there is one that differs.


def hint(engine: BotEngine, view: View, stop: Stop = never) -> Opinion | None:
    """For the seat whose turn it is. Here and below, None if it was stopped."""
    judge = Judge(engine, stop)
    move = judge.move(view)
    if isinstance(move, Play):
        return _against(judge, view, move.card)
    return None if move is None else Opinion(explained(view, move))


def warning(engine: BotEngine, view: View, card: Card, stop: Stop = never) -> Appraisal | None:
    """The card's appraisal, if it costs enough for a coach to speak before it is played."""
    # Nobody asked, so totals that are being counted in the head (H7) stay hidden.
    judge = Judge(engine, stop, tell_totals=not view.board.calling)
    found = judge.card(view, card) if has_choice(view) else None
    return found if found and found.mistake and found.cost >= _WORTH_A_WORD else None


def opinion_of(
    engine: BotEngine, view: View, card: Card, played: Card, stop: Stop = never
) -> Opinion | None:
    """Of any card that was allowed. It is `other`, unless it is the hint's or just like it.

    Then it is set against the card that was played or, being that card, against the likeliest.
    """
    judge = Judge(engine, stop)
    if (found := judge.card(view, card)) is None:
        return None
    if found.better:
        return Opinion(explained(view, found.better, card), found)
    return _against(judge, view, card, None if card == played else played)


def _against(judge: Judge, view: View, best: Card, other: Card | None = None) -> Opinion | None:
    if has_choice(view) and (other := other or _likeliest_instead(judge, view, best)):
        if (found := judge.card(view, other)) is None:
            return None
        if found.better:
            return Opinion(explained(view, Play(best), other), found)
    return Opinion(explained(view, Play(best)))


def _likeliest_instead(judge: Judge, view: View, best: Card) -> Card | None:
    """By a club's rules of thumb, then a beginner's, then the policy: first, of another sort."""
    knowledge = Knowledge(view)
    position, chosen = knowledge.position, choice_of(knowledge, best)
    groups = distinct_cards(knowledge, position)
    alike = next(group for group in groups.values() if chosen.code in group)
    liking = judge.networks.policy.chances(position) if judge.networks else {}
    dice = kernel.Dice(luck_of(view).getrandbits(64))
    codes = [kernel.usual_card(position), kernel.beginners_card(position, dice)]
    codes += sorted(groups, key=lambda code: -liking.get(code, 0))
    choices = {choice.code: choice for choice in chosen.among}
    others = [choices[code] for code in codes if code not in alike]
    others.sort(key=lambda other: other.sort == chosen.sort)
    return others[0].card if others else None
