"""The guided partida's prepared cards, and the moves that everyone makes with them."""

from typing import NamedTuple

from game.basics.worker import Job, Worker
from game.logic.guinote.board import Board
from game.logic.guinote.deal import Deal
from game.logic.guinote.moves import Move, Seat
from game.logic.guinote.record import FORMAT, from_record, positions
from game.logic.guinote.view import View

PUPIL: Seat = 0
COMPANY = "amparo", "pilar", "nico"  # From the pupil's right.

_DECK = (
    "1c 7o 10o 2c 12e 6b 3c 2e 1b 4c 5e 2b 4e 3b 5b 4b 7b 12b 6e 3o 5o 3e 6o 11o "
    "12o 12c 11c 1e 10c 6c 10e 11e 2o 7c 10b 5c 4o 1o 7e 11b"
)
# A trick a line. Each of the pupil's moves is followed by the name of its lesson.
_SCRIPT = """
    0:1c/lead 1:2c 2:3c 3:4c
    0:swap/swap 0:sing:o/sing 0:4e/lead_low 1:12e 2:2e 3:5e
    1:6b 2:1b 3:2b 0:3b/load
    2:6e 3:3e 0:2o/trump 1:4b
    0:5b/arrastre 1:12b 2:11b 3:10b
    1:11c 2:7c 3:10c 0:12c/beat
    0:5c/save_trumps 1:6c 2:5o 3:6o
    3:11e 0:10o/must_trump 1:7e 2:1e
    0:12o/keep_best 1:4o 2:3o 3:7o
    2:10e 3:11o 0:1o/ultimas 1:7b
"""
_STEPS = [step.partition("/") for step in _SCRIPT.split()]
_PLAYED = from_record(
    {"format": FORMAT, "dealer": 3, "deck": _DECK.split(), "moves": [step[0] for step in _STEPS]}
)


class Lesson(NamedTuple):
    name: str
    move: Move


def prepared_deal(moves: int = 0) -> Deal:
    """After that many moves, or from its beginning if it has no more."""
    return positions(_PLAYED)[moves if moves < len(_STEPS) else 0]


def lesson_at(board: Board) -> Lesson | None:
    """What the pupil is to do now, if the next move is theirs."""
    made = len(board.moves)
    if made < len(_STEPS) and (name := _STEPS[made][2]):
        return Lesson(name, _PLAYED.board.moves[made][1])
    return None


class Script:
    """The other three seats, who play their parts."""

    def declaration(self, bot: str, view: View) -> Move | None:
        return None

    def think(self, bot: str, view: View) -> Job[Move]:
        return Worker(inline=True).submit(lambda _: _PLAYED.board.moves[len(view.board.moves)][1])
