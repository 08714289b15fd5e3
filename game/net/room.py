"""One table on a server: its company, its host and that host's clock, and who is listening."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.logic.guinote.moves import Seat
from game.net import limits
from game.net.denial import Denied
from game.net.lobby import Lobby, lobby_of
from game.net.outbox import Outbox
from game.net.rows import RowEncoder
from game.net.seating import Seating
from game.net.state_encoder import StateEncoder, compact, line_before_play
from game.net.stream import Stream, named_event, state_event
from game.net.table_database import Row, TableDatabase
from game.play import wire
from game.play.host import Computers, Host, Listener
from game.play.messages import ONLOOKER, Intent, Message, Said, State
from game.play.progress import Position, Progress, opening
from game.play.terms import Decks

_POLL = 0.02  # For a computer player who is still thinking.
_BEATS_BEFORE_SLEEP = 12
_BEATS_BEFORE_ROLL_CALL = 4

log = logging.getLogger(__name__)


class RoomServices(NamedTuple):
    """What every table on a server is given."""

    computers: Computers
    decks: Decks
    lots: Random  # For who comes, and for the reyes. It never touches a deck in play.
    speed: float = 1  # Of the hosts' clocks.


class Room:
    """A listener is known by the digest of its token, which follows a person from seat to seat."""

    def __init__(
        self,
        code: str,
        seating: Seating,
        progress: Progress | None,
        services: RoomServices,
        database: TableDatabase,
        on_shut: Callable[[], object],
    ) -> None:
        self.code, self.seating, self.services = code, seating, services
        self.outbox = Outbox(self._undo)
        self.callers: set[str] = set()  # Addresses that have shown that they know the code.
        self._database, self._on_shut = database, on_shut
        self._loop = asyncio.get_running_loop()
        self._streams: dict[str, Stream] = {}
        self._present = {chair.token for chair in seating.chairs if chair.token}
        self._expected: dict[str, asyncio.TimerHandle] = {}
        self._state_encoder = StateEncoder()
        self._row_encoder = RowEncoder(self._state_encoder.move_names)
        self._lobby_text = ""
        self._host: Host | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._wound_at = self._loop.time()
        self._lonely_beats = self._still_beats = 0
        self._shut = False
        self._heart = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
        if progress:
            self._play(progress)
        for token in self._present:
            self._expect(token)

    @property
    def progress(self) -> Progress | None:
        return self._host.progress if self._host else None

    @property
    def lobby(self) -> Lobby:
        return lobby_of(self.seating, self._host is not None, self._present)

    def arrange(self, seating: Seating, begin: bool = False) -> None:
        """Takes a new company. `begin` starts a match, or the next one."""
        self._pass_time()
        before, self.seating = self.seating, seating
        self.save()
        for chair in seating.chairs:
            if chair.token and before.seat_of(chair.token) is None:
                self._present.add(chair.token)
                self._expect(chair.token)
        for token in [each for each in self._streams if seating.seat_of(each) is None]:
            self.outbox.post(partial(self._streams.pop(token).end, "removed"))
        self._present &= {seating.owner, *(chair.token for chair in seating.chairs)}
        if begin or (not self._host and seating.complete and not seating.waits):
            fresh = opening(seating.terms, self.services.decks)
            # Marks go on rising, so that no move of one match is taken for a move of the next.
            self._play(fresh._replace(played=self._host.progress.played + 1 if self._host else 0))
        else:
            self._announce()

    def take(self, seat: Seat, intent: Intent, at: Position) -> bool:
        """Whether anything changed. Raises Denied."""
        if not self._host:
            raise Denied(409, "not_started", "play has not begun")
        self._pass_time()
        before = self._host.progress
        reason = self._host.take(seat, intent, at)
        self._wind()
        if reason:
            raise Denied(409, reason.name.lower(), reason.value)
        return self._host.progress is not before

    def attach(self, token: str, stream: Stream) -> None:
        seat = self.seating.seat_of(token)
        if seat is None or self._shut:
            stream.end()
            return
        if older := self._streams.get(token):
            older.end("replaced")
        self._streams[token] = stream
        was_away = token not in self._present and seat != ONLOOKER
        self._present.add(token)
        if expected := self._expected.pop(token, None):
            expected.cancel()
        if seat != ONLOOKER and self.seating.chairs[seat].regular:
            self.arrange(self.seating.returned(seat))
        elif was_away:
            self._announce()
        elif self._host:
            self._host.connect(seat, partial(self._hear, seat))
        else:
            self._send(stream, state_event(line_before_play(seat, self._lobby())))

    def detach(self, token: str, stream: Stream) -> None:
        if self._streams.get(token) is stream:
            del self._streams[token]
            self._expect(token)

    def save(self, _progress: Progress | None = None) -> None:
        self._still_beats = 0
        self.outbox.hold_for(self._database.write(self.code, self._row))

    def shut(self, cause: str = "") -> None:
        """Leaves memory. Whoever comes back finds the table as the ledger has it."""
        if self._shut:
            return
        self._shut = True
        for timer in (self._heart, self._timer):
            if timer:
                timer.cancel()
        if self._host:
            self._host.close()
        for stream in self._streams.values():
            stream.end(cause)
        self._streams.clear()
        self._on_shut()

    def _undo(self) -> None:
        """A write has failed, so what was built on it must not be written either."""
        self._database.cancel(self.code)
        self.shut()

    def _row(self) -> Row:
        return self._row_encoder.row(self.seating, self.progress)

    def _play(self, progress: Progress) -> None:
        if self._host:
            self._host.close()
        services = self.services
        self._host = Host(
            self.seating.terms, progress, services.decks, services.computers, self.save
        )
        self._announce()

    def _announce(self) -> None:
        """Tells everybody, once, of a change that is not a move."""
        self._lobby_text = ""
        listeners: dict[Seat, Listener] = {}
        for token in self._present:
            if (seat := self.seating.seat_of(token)) is not None:
                listeners[seat] = partial(self._hear, seat)
                if not self._host and (stream := self._streams.get(token)):
                    self._send(stream, state_event(line_before_play(seat, self._lobby())))
        if self._host:
            self._pass_time()
            self._host.regroup(self.seating.terms.occupants, listeners)
            self._wind()

    def _lobby(self) -> str:
        self._lobby_text = self._lobby_text or compact(wire.to_plain(Lobby, self.lobby))
        return self._lobby_text

    def _hear(self, seat: Seat, message: Message) -> None:
        seating = self.seating
        stream = self._streams.get(
            seating.owner if seat == ONLOOKER else seating.chairs[seat].token
        )
        if stream and isinstance(message, State):
            self._send(
                stream, state_event(self._state_encoder.line(message, self._lobby(), stream.full))
            )
        elif stream and isinstance(message, Said):
            self._send(stream, named_event("said", message._asdict()))

    def _send(self, stream: Stream, event: str) -> None:
        self.outbox.post(partial(stream.write, event))

    def _expect(self, token: str) -> None:
        self._expected[token] = self._loop.call_later(limits.AWAY_AFTER_SECONDS, self._miss, token)

    def _miss(self, token: str) -> None:
        del self._expected[token]
        if token in self._present and not self._shut:
            self._present.remove(token)
            self._announce()

    def _pass_time(self) -> None:
        now = self._loop.time()
        if self._host and self._timer:
            self._host.advance((now - self._wound_at) * self.services.speed)
        self._wound_at = now

    def _wind(self) -> None:
        if self._timer:
            self._timer.cancel()
        # Regulars left to themselves would play for ever.
        due = self._host.due_in if self._host and self._host.terms.people else None
        self._timer = None
        if due is not None:
            self._timer = self._loop.call_later(due / self.services.speed or _POLL, self._ring)

    def _ring(self) -> None:
        try:
            self._pass_time()
            self._wind()
        except Exception:
            log.exception("a table failed, and will be taken up from its last move")
            self._timer = None
            self.outbox.post(self.shut)

    def _beat(self) -> None:
        self._heart = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
        self._still_beats += 1
        # A phone that has lost the Wi-Fi leaves a line that looks open for many minutes, above all
        # through a proxy. So a table that is waiting hangs up, and sees who comes back.
        roll_call = self._still_beats % _BEATS_BEFORE_ROLL_CALL == 0
        for token, stream in list(self._streams.items()):
            if roll_call and stream.comes_back:
                stream.end()
                self.detach(token, stream)
            else:
                stream.beat()
        at_work = self._streams or self._timer or self.outbox.holding
        self._lonely_beats = 0 if at_work else self._lonely_beats + 1
        if self._lonely_beats >= _BEATS_BEFORE_SLEEP:
            self.shut()
