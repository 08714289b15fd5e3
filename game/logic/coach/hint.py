"""Expert's move for a person's own view, and the reason for any move."""

from random import Random
from typing import NamedTuple

from game.logic.bots.engine import BotEngine, never
from game.logic.bots.knowledge import Knowledge, Stop
from game.logic.bots.levels import Level
from game.logic.bots.loaded_kernel import COMPILED, kernel
from game.logic.coach.choice import Choice, choice_of
from game.logic.coach.reasons import WITH_ODDS, Reason, needs_short_words, reason_of
from game.logic.guinote.board import pair_of
from game.logic.guinote.moves import Call, Move, Play, Sing, Swap, Tute
from game.logic.guinote.view import View

__all__ = ["Hint", "Reason", "explained", "hint", "reason_for"]

_WORLDS_FOR_ODDS = 1024 if COMPILED else 128
_DECLARATIONS = {Sing: Reason.SING, Swap: Reason.EXCHANGE, Tute: Reason.TUTE, Call: Reason.CALL}


class Hint(NamedTuple):
    move: Move
    reason: Reason
    odds: int = 0  # Of taking the trick, in 100, where the reason is a gamble.
    trumps_out: int = 0  # Those that the seat has not seen.
    short: bool = False

    @property
    def words_key(self) -> str:
        return f"hint.{self.reason}" + ".short" * self.short


def hint(engine: BotEngine, view: View, rng: Random, stop: Stop | None = None) -> Hint:
    """For the seat whose turn it is."""
    if view.board.could_call(pair_of(view.seat)):
        return Hint(Call(), Reason.CALL)
    return explained(engine, view, engine.choose(Level.EXPERT, view, rng, stop))


def explained(engine: BotEngine, view: View, move: Move, tell_totals: bool = True) -> Hint:
    """A legal move, good or bad, with the most telling thing that is true of it."""
    if not isinstance(move, Play):
        return Hint(move, reason_for(view, move))
    choice = choice_of(Knowledge(view), move.card)
    reason = reason_of(choice, tell_totals)
    odds = _odds(engine, choice) if reason in WITH_ODDS else 0
    return Hint(move, reason, odds, choice.trumps_out, needs_short_words(reason, choice))


def reason_for(view: View, move: Move) -> Reason:
    if isinstance(move, Play):
        return reason_of(choice_of(Knowledge(view), move.card))
    return _DECLARATIONS[type(move)]


def _odds(engine: BotEngine, choice: Choice) -> int:
    """How often the trick ends up the pair's in the weighed worlds: to fives, and never certain."""
    networks = engine.networks() if COMPILED else None
    answer = networks.policy.favourite if networks else kernel.usual_card
    knowledge, board = choice.knowledge, choice.board
    worlds = knowledge.worlds(_WORLDS_FOR_ODDS, networks, Random(0), never)
    won = 0.0
    for world, weight in enumerate(worlds.weights()):
        if weight:
            position = knowledge.position.copy()
            worlds.furnish(position, world)
            position.put_down(choice.code)
            for _ in range(board.seats - len(board.trick) - 1):
                position.put_down(answer(position))
            won += weight * (pair_of(position.summary()[0]) == pair_of(choice.seat))
    return 5 * max(1, min(19, round(20 * won / sum(worlds.weights()))))
