"""The three levels of computer player."""

from collections.abc import Callable
from random import Random

from game.logic.bots.levels import Level
from game.logic.bots.rule_player import rule_card
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.view import View

Stop = Callable[[], bool]


class Players:
    def declaration(self, level: Level, view: View) -> Move | None:
        """A tute, cante or exchange that the seat wants to make now, in or out of turn."""
        return next((move for move in view.legal_moves() if not isinstance(move, Play)), None)

    def choose(self, level: Level, view: View, rng: Random, stop: Stop | None = None) -> Move:
        """The move of the seat whose turn it is: a card, or a declaration to make first."""
        return self.declaration(level, view) or Play(rule_card(view))
