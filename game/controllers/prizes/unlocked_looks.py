"""The cloths and backs that the circuit gives."""

from game.logic.prizes.circuit import still_to_win
from game.storage.store import Store


def locked(store: Store) -> dict[tuple[str, str], str]:
    """By setting and value, those not yet won, each with the key of the words that say how."""
    waiting = still_to_win(store.prizes.won)
    return {extra: f"tournament.{where.name}.to_win" for extra, where in waiting.items()}
