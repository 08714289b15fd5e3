"""Any move, with the most telling thing that is true of it."""

from typing import NamedTuple

from game.logic.bots.knowledge import Knowledge
from game.logic.coach.choice import choice_of
from game.logic.coach.reasons import Reason, concedes_points, needs_short_words, reason_of
from game.logic.guinote.cards import Card
from game.logic.guinote.moves import Call, Move, Play, Sing, Swap, Tute
from game.logic.guinote.view import View

_DECLARATIONS = {Sing: Reason.SING, Swap: Reason.EXCHANGE, Tute: Reason.TUTE, Call: Reason.CALL}


class Hint(NamedTuple):
    move: Move
    reason: Reason
    short: bool = False
    concedes: bool = False
    trumps_out: int = 0  # Those that the seat has not seen.
    stake: int = 0  # The points that lie in the trick.
    wanting: int = 0  # To 101.

    @property
    def tells(self) -> bool:
        """Whether more can be said for the move than that it wins most often."""
        return self.reason is not Reason.BEST_CHANCE

    @property
    def words_key(self) -> str:
        return f"hint.{self.reason}" + ".short" * self.short


def explained(view: View, move: Move, instead: Card | None = None) -> Hint:
    """The move must be legal, and may be good or bad. It is set against a card `instead`."""
    if not isinstance(move, Play):
        return Hint(move, _DECLARATIONS[type(move)])
    choice = choice_of(Knowledge(view), move.card)
    reason = reason_of(choice, next((c for c in choice.among if c.card == instead), None))
    short, concedes = needs_short_words(reason, choice), concedes_points(reason, choice)
    return Hint(move, reason, short, concedes, choice.trumps_out, choice.stake, choice.wanting)
