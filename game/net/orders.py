"""What can be asked of a table besides a move: most of it, only by whoever opened it."""

from collections.abc import Callable

from game.logic.bots.levels import Level
from game.logic.bots.regulars import BOT_NAMES
from game.logic.guinote.moves import Seat
from game.net import bodies
from game.net.bodies import Body
from game.net.denial import Denied
from game.net.room import Room
from game.net.table_registry import TableRegistry
from game.play.messages import ONLOOKER


class Order:
    """`giver` is a seat, or ONLOOKER for the owner."""

    def __init__(self, registry: TableRegistry, room: Room, giver: Seat, body: Body) -> None:
        self._registry, self._room, self._giver, self._body = registry, room, giver, body
        self._seating, self._lots = room.seating, room.services.lots

    def carry_out(self) -> None:
        """Raises Denied."""
        anybodys = {"stand_in": self._stand_in, "leave": self._leave, "again": self._again}
        owners: dict[str, Callable[[], None]] = {
            "start": self._start,
            "swap": self._swap,
            "kings": self._kings,
            "door": self._door,
            "remove": lambda: self._remove(self._seat()),
            "readmit": self._readmit,
            "close": lambda: self._registry.forget(self._room.code),
        }
        name = bodies.word(self._body, "order", (*owners, *anybodys))
        if name in owners and self._giver != ONLOOKER:
            raise Denied(403, "not_owner", "only whoever opened the table may order that")
        (owners | anybodys)[name]()

    def _start(self) -> None:
        if self._room.progress:
            return
        if not any(chair.person for chair in self._seating.chairs):
            raise Denied(409, "nobody_here", "nobody has taken a seat yet")
        self._room.arrange(self._seating.filled(self._bot(), self._lots), begin=True)

    def _again(self) -> None:
        progress = self._room.progress
        if not (progress and progress.ends_match(self._seating.terms)):
            raise Denied(409, "not_now", "the match is not over")
        self._room.arrange(self._seating, begin=True)

    def _swap(self) -> None:
        self._before_play()
        self._room.arrange(self._seating.swapped(self._seat(), self._seat("with")))

    def _kings(self) -> None:
        self._before_play()
        self._room.arrange(self._seating.drawn_by_kings(self._lots))

    def _door(self) -> None:
        self._room.arrange(self._seating._replace(door_open=bodies.flag(self._body, "open")))

    def _leave(self) -> None:
        if self._giver == ONLOOKER:
            raise Denied(409, "not_seated", "the owner's token has no seat to leave")
        self._remove(self._giver)

    def _remove(self, seat: Seat) -> None:
        seating = self._seating.vacated(seat)
        if self._room.progress:
            seating = seating.with_regular(seat, self._bot(), self._lots)
        self._room.arrange(seating)

    def _readmit(self) -> None:
        seat, seating = self._seat(), self._seating
        self._room.arrange(
            (seating if self._room.progress else seating.vacated(seat)).reopened(seat)
        )

    def _stand_in(self) -> None:
        seat, lobby = self._seat(), self._room.lobby
        if not (lobby.started and lobby.seats[seat].away):
            raise Denied(409, "not_away", f"seat {seat} is not waiting for anybody")
        if not lobby.seats[seat].regular:
            self._room.arrange(self._seating.with_regular(seat, self._bot(), self._lots))

    def _before_play(self) -> None:
        if self._room.progress:
            raise Denied(409, "started", "seats cannot change once play has begun")

    def _seat(self, name: str = "seat") -> Seat:
        return bodies.seat(self._body, self._seating, name)

    def _bot(self) -> str:
        return bodies.word(self._body, "level", BOT_NAMES, Level.NORMAL)
