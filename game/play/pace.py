"""How long the host lets pass, in seconds."""

from collections.abc import Iterable

from game.logic.guinote.events import Event, Exchanged, Sang, TrickWon

BEFORE_A_COMPUTER_MOVE = 0.5
BEFORE_A_COMPUTER_CALLS = 2.0  # As long as a person takes to add it up once more.
TO_DECLARE = 8.0  # G24.

# In company nobody's screen is waited for, so each thing gets about the time that it takes to show.
TO_SHOW_A_DEAL = 2.5
_TO_SHOW_A_MOVE = 0.3
_TO_SHOW: dict[type, float] = {TrickWon: 2.0, Sang: 1.2, Exchanged: 1.2}


def to_show(events: Iterable[type[Event]]) -> float:
    return _TO_SHOW_A_MOVE + sum(_TO_SHOW.get(kind, 0) for kind in events)
