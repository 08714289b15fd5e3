"""The player's record with a regular, in words."""

from game.logic.talk.acquaintance import Acquaintance, Acquaintances
from game.scenes.kit.stage import Stage
from game.storage.acquaintances import acquaintances


def known_regulars(stage: Stage) -> Acquaintances | None:
    """None if the disk does not answer."""
    try:
        return acquaintances(stage.store.database)
    except OSError:
        return None


def record_in_words(stage: Stage, known: Acquaintances | None, name: str) -> list[str]:
    if known is None:
        return []
    record = known.get(name, Acquaintance())
    parts = [
        stage.text(f"regulars.{side}", won=games.won, lost=games.lost)
        for side, games in (("together", record.together), ("against", record.against))
        if games.won or games.lost
    ]
    return parts or [stage.text("regulars.unmet")]
