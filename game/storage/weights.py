"""The computer players, with what they learned."""

from game.basics.assets import ASSETS
from game.logic.bots.engine import BotEngine
from game.logic.bots.weights import unpack_weights

WEIGHTS_FILE = ASSETS / "bots" / "weights.bin"


def load_engine() -> BotEngine:
    """If the weights are missing or damaged, expert searches with the rules of thumb instead."""
    try:
        return BotEngine(unpack_weights(WEIGHTS_FILE.read_bytes()))
    except (OSError, ValueError):
        return BotEngine()
