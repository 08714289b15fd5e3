"""All that the rest of the game may use. The compiled extension has the same names."""

from game.logic.bots.kernel.card_odds import CardOdds, Reader
from game.logic.bots.kernel.critic import Critic
from game.logic.bots.kernel.endings import Endings
from game.logic.bots.kernel.habits import beginners_card, clinching_card, secures, usual_card
from game.logic.bots.kernel.masks import Dice
from game.logic.bots.kernel.outcome import winning_chance, worth
from game.logic.bots.kernel.playouts import (
    Playouts,
    play_out_at_random,
    play_out_by_habit,
    play_out_by_policy,
)
from game.logic.bots.kernel.policy import Policy
from game.logic.bots.kernel.position import Position
from game.logic.bots.kernel.worlds import Worlds

__all__ = [
    "CardOdds",
    "Critic",
    "Dice",
    "Endings",
    "Playouts",
    "Policy",
    "Position",
    "Reader",
    "Worlds",
    "beginners_card",
    "clinching_card",
    "play_out_at_random",
    "play_out_by_habit",
    "play_out_by_policy",
    "secures",
    "usual_card",
    "winning_chance",
    "worth",
]
