"""An outside opponent: OpenSpiel's ISMCTSBot, driving guiñote as a game defined in Python.

The search is OpenSpiel's own, with its usual UCT and one random rollout a leaf. The state that it
drives, and those rollouts, run on the kernel, or a match would take days. It sees only its view.
"""

from __future__ import annotations

from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from game.logic.bots.duplicate import any_declaration
from game.logic.bots.knowledge import Knowledge
from game.logic.bots.loaded_kernel import kernel
from game.logic.guinote.moves import Move, Play
from game.logic.guinote.view import View

SIMULATIONS = 1000
EXPLORATION = 1.4

_GAME_TYPE = pyspiel.GameType(
    short_name="guinote",
    long_name="Guiñote",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=4,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_GAME_INFO = pyspiel.GameInfo(
    num_distinct_actions=64,
    max_chance_outcomes=0,
    num_players=4,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=40,
)
_GAME = pyspiel.Game(_GAME_TYPE, _GAME_INFO, {})


class _State:
    """One world, with the methods that the bot calls. Cantes and exchanges make themselves."""

    def __init__(self, position: kernel.Position) -> None:
        self.position = position
        self._since_root = ""
        self._turn, self._over, *_ = position.summary()

    def get_game(self) -> Any:
        return _GAME

    def current_player(self) -> int:
        return self._turn

    def is_terminal(self) -> bool:
        return self._over

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self) -> list[int]:
        cards, actions = self.position.playable(), []
        while cards:
            actions.append(cards.bit_length() - 1)
            cards ^= 1 << actions[-1]
        return actions

    def apply_action(self, card: int) -> None:
        self.position.play(card)
        self.position.declare_all()
        self._turn, self._over, _, ours, theirs = self.position.summary()
        self._since_root += f"{card},{ours},{theirs} "

    def information_state_string(self) -> str:
        return f"{self._since_root}{self.position.hand(self._turn)}"

    def returns(self) -> list[float]:
        result = 2 * kernel.winning_chance(self.position, 0) - 1
        return [result, -result, result, -result]


class _RandomRollout:
    """OpenSpiel's RandomRolloutEvaluator with one rollout, on the kernel."""

    def __init__(self, seed: int) -> None:
        self._dice = kernel.Dice(seed)

    def prior(self, state: _State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: _State) -> list[float]:
        # The bot never goes on from a state that it has evaluated, so no copy is needed.
        kernel.play_out_at_random(state.position, self._dice)
        return state.returns()


class Ismcts:
    def declaration(self, view: View) -> Move | None:
        return any_declaration(view)

    def choose(self, view: View, rng: Random) -> Move:
        knowledge = Knowledge(view)
        worlds = kernel.Worlds(
            knowledge.position, view.seat, SIMULATIONS, rng.getrandbits(64), None
        )
        unused = iter(range(SIMULATIONS))

        def resample(state: _State, player: int) -> _State:
            position = knowledge.position.copy()
            worlds.furnish(position, next(unused))
            return _State(position)

        numbers = np.random.RandomState(rng.getrandbits(32))
        evaluator = _RandomRollout(rng.getrandbits(64))
        bot = ISMCTSBot(_GAME, evaluator, EXPLORATION, SIMULATIONS, random_state=numbers)
        bot.set_resampler(resample)
        return Play(knowledge.coding.cards[int(bot.step(_State(knowledge.position)))])
