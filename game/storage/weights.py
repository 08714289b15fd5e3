"""The computer players, with what they learned."""

from game.logic.bots.players import Players


def load_players() -> Players:
    return Players()
