"""Any move, with the most telling thing that is true of it."""

from typing import NamedTuple

from game.logic.bots.knowledge import Knowledge
from game.logic.coach.choice import choice_of
from game.logic.coach.reasons import Reason, needs_short_words, reason_of
from game.logic.guinote.moves import Call, Move, Play, Sing, Swap, Tute
from game.logic.guinote.view import View

_DECLARATIONS = {Sing: Reason.SING, Swap: Reason.EXCHANGE, Tute: Reason.TUTE, Call: Reason.CALL}


class Hint(NamedTuple):
    move: Move
    reason: Reason
    trumps_out: int = 0  # Those that the seat has not seen.
    short: bool = False

    @property
    def words_key(self) -> str:
        return f"hint.{self.reason}" + ".short" * self.short


def explained(view: View, move: Move, compared: bool = False) -> Hint:
    """The move must be legal, and may be good or bad."""
    if not isinstance(move, Play):
        return Hint(move, _DECLARATIONS[type(move)])
    choice = choice_of(Knowledge(view), move.card)
    reason = reason_of(choice, compared)
    return Hint(move, reason, choice.trumps_out, needs_short_words(reason, choice))
