"""The computer players, with what they learned."""

from game.assets import ASSETS
from game.logic.bots.players import Players
from game.logic.bots.weights import unpack_weights

WEIGHTS_FILE = ASSETS / "bots" / "weights.bin"


def load_players() -> Players:
    """If the weights are missing or damaged, expert searches with the rules of thumb instead."""
    try:
        return Players(unpack_weights(WEIGHTS_FILE.read_bytes()))
    except (OSError, ValueError):
        return Players()
