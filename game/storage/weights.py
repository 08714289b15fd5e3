"""The computer players, with what they learned."""

from game.assets import ASSETS
from game.logic.bots.players import Players
from game.logic.bots.weights import unpack_weights

POLICY_FILE = ASSETS / "bots" / "policy.bin"


def load_players() -> Players:
    """If the weights are missing or damaged, expert searches with the rules of thumb instead."""
    try:
        return Players(unpack_weights(POLICY_FILE.read_bytes()))
    except (OSError, ValueError):
        return Players()
