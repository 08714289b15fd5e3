"""What the regulars remember of the player, and what it gives them to say on sitting down."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.logic.guinote.board import pair_of
from game.logic.guinote.moves import Seat
from game.logic.talk.occasions import Cue, Occasion

LONG_ABSENCE = 14 * 24 * 3600  # Seconds.
COTOS_IN_A_RUN = 2
WINS_OF_A_CHIEF_RIVAL = 3
PARTIDAS_OF_OLD_PARTNERS = 10


class Games(NamedTuple):
    """The player's partidas with a regular, or against one."""

    won: int = 0
    lost: int = 0
    coto_run: int = 0  # The latest cotos that were all won, or below zero, all lost.


class Acquaintance(NamedTuple):
    together: Games = Games()
    against: Games = Games()
    last_met: int = 0  # Unix seconds.
    capote: int = 0  # If they were rivals when they last met: 1 for the player's, -1 for theirs.


Acquaintances = Mapping[str, Acquaintance]  # By regular. One who is missing has not been met.


class Memory(NamedTuple):
    """All that one table's regulars know of the player."""

    player: Seat
    acquaintances: Acquaintances
    now: int


def chief_rival(acquaintances: Acquaintances) -> str | None:
    """Whoever has beaten the player most, and of two such the one last met."""
    wins = [(each.against.lost, each.last_met, name) for name, each in acquaintances.items()]
    most, _, name = max(wins, default=(0, 0, ""))
    return name if most >= WINS_OF_A_CHIEF_RIVAL else None


def greetings(memory: Memory, regulars: Sequence[str]) -> list[list[Cue]]:
    """In groups, with the most newsworthy first. A person's seat has no regular."""
    met = [
        (seat, memory.acquaintances[name])
        for seat, name in enumerate(regulars)
        if name in memory.acquaintances
    ]
    absences = [
        Cue(seat, Occasion.ABSENCE)
        for seat, each in met
        if memory.now - each.last_met >= LONG_ABSENCE
    ]
    news = [cue for seat, each in met for cue in _news(seat, each, memory)]
    old_news = [cue for seat, each in met for cue in _old_news(seat, each, memory)]
    strangers = [
        Cue(seat, Occasion.STRANGER)
        for seat, name in enumerate(regulars)
        if name not in memory.acquaintances
    ]
    return [absences, news, old_news + challenge(memory, regulars), strangers]


def challenge(memory: Memory, regulars: Sequence[str]) -> list[Cue]:
    """The chief rival asks for another, if seated against the player."""
    chief = chief_rival(memory.acquaintances)
    return [
        Cue(seat, Occasion.AGAIN)
        for seat, name in enumerate(regulars)
        if name == chief and not _partners(seat, memory)
    ]


def _partners(seat: Seat, memory: Memory) -> bool:
    return pair_of(seat) == pair_of(memory.player)


def _news(seat: Seat, known: Acquaintance, memory: Memory) -> Iterator[Cue]:
    if known.capote:
        yield Cue(seat, Occasion.CAPOTE_TAKEN if known.capote > 0 else Occasion.CAPOTE_GIVEN)
    if _partners(seat, memory):
        if known.together.coto_run >= COTOS_IN_A_RUN:
            yield Cue(seat, Occasion.RUN_TOGETHER, known.together.coto_run)
    elif abs(run := known.against.coto_run) >= COTOS_IN_A_RUN:
        yield Cue(seat, Occasion.RUN_LOST if run > 0 else Occasion.RUN_WON, abs(run))


def _old_news(seat: Seat, known: Acquaintance, memory: Memory) -> Iterator[Cue]:
    """Whoever lost the last coto between them owes the coffees."""
    if run := known.against.coto_run:
        yield Cue(seat, Occasion.OWES_COFFEE if run > 0 else Occasion.OWED_COFFEE)
    together = known.together.won + known.together.lost
    if _partners(seat, memory) and together >= PARTIDAS_OF_OLD_PARTNERS:
        yield Cue(seat, Occasion.OLD_PARTNERS)
