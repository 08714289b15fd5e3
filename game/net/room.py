"""One table on a server: its seating, its host and that host's clock, and who is listening."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from game.logic.guinote.moves import Seat
from game.net import limits
from game.net.denial import Denied
from game.net.lobby import Lobby, You, lobby_of, you_of
from game.net.outbox import Outbox
from game.net.rows import Row, to_row
from game.net.seating import Seating
from game.net.state_encoder import Plain, StateEncoder, fields_before_play
from game.net.stream import Stream, bye, named_event, state_event
from game.net.table_database import TableDatabase
from game.play.host import Computers, Host, Listener
from game.play.messages import ONLOOKER, Intent, Message, Said, Say, State
from game.play.progress import Position, Progress, opening
from game.play.terms import Decks

_POLL = 0.05  # For a computer player who is still thinking.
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
        on_unload: Callable[[], object],
    ) -> None:
        self.code, self.seating, self.services = code, seating, services
        self.outbox = Outbox(self._undo)
        self.callers: set[str] = set()  # Addresses that have shown that they know the code.
        self._database, self._on_unload = database, on_unload
        self._loop = asyncio.get_running_loop()
        self._streams: dict[str, Stream] = {}
        self._present = seating.guest_tokens
        self._expected: dict[str, asyncio.TimerHandle] = {}
        self._state_encoder = StateEncoder()
        self._lobby: Lobby | None = None  # Like `_yous`, kept until somebody comes or goes.
        self._yous: dict[str, You] = {}
        self._host: Host | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._wound_at = self._loop.time()
        self._lonely_beats = self._still_beats = 0
        self._unloaded = self._closing = False
        self._heart = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
        if progress:
            self._play(progress)
        for token in self._present:
            self._expect(token)

    @property
    def progress(self) -> Progress | None:
        return self._host.progress if self._host else None

    @property
    def match_over(self) -> bool:
        return self.progress is not None and self.progress.ends_match(self.seating.terms)

    @property
    def lobby(self) -> Lobby:
        self._lobby = self._lobby or lobby_of(self.seating, self._host is not None, self._present)
        return self._lobby

    def you(self, token: str) -> You:
        if token not in self._yous:
            self._yous[token] = you_of(self.seating, token, self._present)
        return self._yous[token]

    def arrange(self, seating: Seating, farewell: str = "removed", begin: bool = False) -> None:
        """Takes a new seating. `farewell` is for whoever has lost their place by it.

        `begin` starts a match, or the next one, without waiting for anybody.
        """
        self._pass_time()
        if self._host:
            begin = begin or (seating.all_want_another and self.match_over)
        else:
            begin = begin or (seating.complete and not seating.waits)
        before, self.seating = self.seating, seating.for_new_match() if begin else seating
        self.save()
        for token in seating.guest_tokens - before.guest_tokens - self._streams.keys():
            self._present.add(token)
            self._expect(token)
        for token in [each for each in self._streams if not seating.knows(each)]:
            cause = "refused" if before.seat_of(token) is None else farewell
            self.outbox.post(partial(self._dismiss, token, cause))
        self._present &= {seating.owner, *seating.guest_tokens}
        if begin:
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
        if isinstance(intent, Say) and (
            reply := self._state_encoder.commentary.reply(intent.phrase)
        ):
            for stream in self._streams.values():
                self.outbox.post(partial(stream.write, named_event("reply", {"remark": reply})))
        return self._host.progress is not before

    def attach(self, token: str, stream: Stream) -> None:
        seating, seat = self.seating, self.seating.seat_of(token)
        if older := self._streams.get(token):
            older.end(bye("replaced"))
        self._streams[token] = stream
        was_away = token not in self._present
        self._present.add(token)
        self._lobby, self._yous = None, {}
        if expected := self._expected.pop(token, None):
            expected.cancel()
        if seat is not None and seat != ONLOOKER and seating.chairs[seat].regular:
            self.arrange(seating.returned(seat))
        elif was_away and self._is_missed(token):
            self._announce()
        elif self._host and seat is not None:
            self._host.connect(seat, partial(self._hear, seat))
        else:
            self._tell_lobby(token)

    def detach(self, token: str, stream: Stream) -> None:
        if self._streams.get(token) is stream:
            del self._streams[token]
            self._expect(token)

    def save(self, _progress: Progress | None = None) -> None:
        self._still_beats = 0
        if not self._closing:
            self.outbox.hold_for(self._database.write(self.code, self._row))

    def close(self) -> None:
        """For good. If the database cannot forget the table, it stays as it was stored."""
        if not self._closing:
            self._closing = True
            self.outbox.hold_for(self._database.write(self.code, None))
            self.outbox.post(partial(self.unload, bye("closed")))

    def unload(self, last_event: bytes = b"") -> None:
        """Leaves memory. Whoever comes back finds the table as the database has it."""
        if self._unloaded:
            return
        self._unloaded = True
        for timer in (self._heart, self._timer):
            if timer:
                timer.cancel()
        if self._host:
            self._host.close()
        for stream in self._streams.values():
            stream.end(last_event)
        self._streams.clear()
        self._on_unload()

    def _undo(self) -> None:
        """A write has failed, so what was built on it must not be written either."""
        self._database.cancel(self.code)
        self.unload()

    def _row(self) -> Row:
        return to_row(self.seating, self.progress)

    def _dismiss(self, token: str, cause: str) -> None:
        if not self.seating.knows(token) and (stream := self._streams.pop(token, None)):
            stream.end(bye(cause))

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
        self._lobby, self._yous = None, {}
        listeners: dict[Seat, Listener] = {}
        for token in self._present:
            seat = self.seating.seat_of(token)
            if self._host and seat is not None:
                listeners[seat] = partial(self._hear, seat)
            else:
                self._tell_lobby(token)
        if self._host:
            self._pass_time()
            self._host.regroup(self.seating.terms.occupants, listeners)
            self._wind()

    def _tell_lobby(self, token: str) -> None:
        """All that there is before play, and all that a claim shows."""
        seat = self.seating.seat_of(token)
        if token in self._streams:
            self._tell(token, fields_before_play(ONLOOKER if seat is None else seat))

    def _hear(self, seat: Seat, message: Message) -> None:
        seating = self.seating
        if seat == ONLOOKER:
            tokens = [each for each in self._streams if seating.seat_of(each) == ONLOOKER]
        else:
            tokens = [seating.chairs[seat].token]
        for token in tokens:
            stream = self._streams.get(token)
            if stream and isinstance(message, State):
                self._tell(token, self._state_encoder.fields(message, stream.full))
            elif stream and isinstance(message, Said):
                self.outbox.post(partial(stream.write, named_event("said", message._asdict())))

    def _tell(self, token: str, fields: Plain) -> None:
        event = state_event(fields | {"table": self.lobby, "you": self.you(token)})
        self.outbox.post(partial(self._streams[token].write, event))

    def _expect(self, token: str) -> None:
        if earlier := self._expected.get(token):
            earlier.cancel()
        self._expected[token] = self._loop.call_later(limits.AWAY_AFTER_SECONDS, self._miss, token)

    def _miss(self, token: str) -> None:
        del self._expected[token]
        if token in self._present and not self._unloaded:
            self._present.remove(token)
            self._lobby, self._yous = None, {}
            if self._is_missed(token):
                self._announce()

    def _is_missed(self, token: str) -> bool:
        """An owner with no seat matters to the others only when there is a claim to answer."""
        return bool(self.seating.claims) or token in self.seating.guest_tokens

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
            self.outbox.post(self.unload)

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
            self.unload()
