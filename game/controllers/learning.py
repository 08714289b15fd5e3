"""The path of somebody new to guiñote: the lesson, coached partidas, and then harder ones."""

from typing import Any

from game.logic.bots.levels import Level
from game.storage import totals
from game.storage.matches import COACHED, SavedMatch
from game.storage.store import Store

WINS_A_STEP = 2

_FIRST_STEP = {"coached": True, "bar": False, "level": Level.EASY.value, "one_partida": True}
_ANY_RIVALS = {"right_rival": "", "left_rival": ""}
# The settings that lead on from coached play, and from each level.
_STEPS: dict[str, dict[str, Any]] = {
    COACHED: {"coached": False},
    Level.EASY: {"coached": False, "level": Level.NORMAL.value, **_ANY_RIVALS},
    Level.NORMAL: {"one_partida": False, "cotos_to_win": 1, "experience": "knows"},
}


def is_newcomer(store: Store) -> bool:
    """Whoever has played guiñote here, in any release, is not asked whether they know it."""
    played = ("match", "tournament", "day", "open_challenge", "problem")
    if store.settings.values.experience or any(map(store.has, played)):
        return False
    try:
        return not store.results.total()
    except OSError:
        return False


def begin(store: Store) -> None:
    store.settings.change(experience="learning", **_FIRST_STEP)
    store.lesson.keep(0)


def step_earned(store: Store, match: SavedMatch) -> str | None:
    """What a learner may now leave behind. It is offered at every second win there."""
    step = COACHED if match.kind == COACHED else match.level.value
    won = match.winner == match.viewer % 2
    if store.settings.values.experience != "learning" or not won or step not in _STEPS:
        return None
    try:
        headings = totals.counts(store.database).values()
    except OSError:
        return None
    wins = sum(each[step].partidas_won for each in headings if step in each)
    return step if wins and wins % WINS_A_STEP == 0 else None


def take_step(store: Store, step: str) -> None:
    store.settings.change(**_STEPS[step])
