"""The link to a host on a server. It comes back by itself for as long as there is a table."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

from game.logic.bots.regulars import BOT_NAMES
from game.logic.guinote.moves import Refusal, Seat
from game.net.background_loop import BackgroundLoop
from game.net.client import NOT_TAPETE, Client
from game.net.denial import Denied
from game.net.lobby import Lobby, Place, You, lobby_from, you_from
from game.play import wire
from game.play.messages import (
    ONLOOKER,
    Intent,
    Message,
    Objection,
    Phrase,
    Refused,
    Said,
    Say,
    Signal,
    State,
)
from game.play.names import plain_name
from game.play.progress import Position

T = TypeVar("T")

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 4.0
_FOR_GOOD = (401, 403, 404, 426)
_MOST_UNREAD = 100  # A minimised window reads nothing, and then needs only the last.
_MOST_PHRASES = 8
# A phone whose screen has dimmed looks away too, and its owner is only a tap from coming back.
_BEFORE_A_STAND_IN = 30.0
_REASONS = {reason.name.lower(): reason for kind in (Refusal, Objection) for reason in kind}


class RemoteLink:
    """`wake` is called, on another thread, whenever there is something new to read here."""

    def __init__(
        self,
        background: BackgroundLoop,
        client: Client,
        code: str,
        token: str,
        wake: Callable[[], None],
    ) -> None:
        self.code = code
        self.lobby: Lobby | None = None
        self._away_since: dict[str, float] = {}
        self.seat: Seat = ONLOOKER
        self.you = You()
        self.latest: State | None = None
        self.connected = False
        self.host_left = False  # Whether it has said so, and has not come back.
        self.cannot_save = False  # Whether that is why the last move was not taken.
        self.ended = ""  # The cause, once there is no coming back.
        self._background, self._client, self._wake = background, client, wake
        self._token = token
        # Kept apart, so that neither talk nor later states can push out what must be read.
        self._inbox: deque[Message] = deque(maxlen=_MOST_UNREAD)
        self._talk: deque[Message] = deque(maxlen=_MOST_PHRASES)
        self._endings: deque[State] = deque(maxlen=_MOST_UNREAD)
        self._last_ending: Position | None = None
        self._numbers = count(1)  # A server that starts again counts from 1 again.
        self._listening = background.start(self._listen())

    def send(self, intent: Intent, at: Position) -> None:
        if intent is not Signal.SEEN:
            self._background.start(self._send(intent, at))

    def receive(self) -> list[Message]:
        return _drained(self._inbox) + _drained(self._talk)

    def endings(self) -> list[State]:
        """A state for each partida that has ended since this was last asked."""
        return _drained(self._endings)

    def long_away(self, place: Place) -> bool:
        since = self._away_since.get(place.id)
        return since is not None and time.monotonic() - since >= _BEFORE_A_STAND_IN

    def close(self) -> None:
        self._listening.cancel()

    async def _send(self, intent: Intent, at: Position) -> None:
        """What is lost on the way is sent again by whoever is waiting for it."""
        if isinstance(intent, Say):
            with suppress(Denied):
                await self._client.ask(
                    f"/{self.code}/phrases", self._token, {"phrase": intent.phrase}
                )
            return
        body = {"move": f"{self.seat}:{intent}", "at": str(at)}
        try:
            await self._client.ask(f"/{self.code}/moves", self._token, body)
            self.cannot_save = False
        except Denied as denied:
            self.cannot_save = denied.cause == "not_saved"
            if denied.status == 409:
                self._inbox.append(
                    Refused(intent, at, _REASONS.get(denied.cause, Objection.NOT_NOW))
                )
                self._wake()

    async def _listen(self) -> None:
        wait, path = _FIRST_WAIT, f"/{self.code}/events?form=tapete"
        while not self.ended:
            try:
                async for name, fields in self._client.events(path, self._token):
                    self._take(name, fields)
                    self.connected, wait = not self.host_left, _FIRST_WAIT
                    self._wake()
            except Denied as denied:  # A stream that only ends is a roll call, and no news.
                self.connected = False
                if denied.status in _FOR_GOOD or denied.cause == "damaged":
                    self.ended = denied.cause
            except (LookupError, TypeError, ValueError):
                self.ended = NOT_TAPETE
            self._wake()
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    def _take(self, name: str, fields: Any) -> None:
        if name == "bye":
            self.ended = str(fields["cause"])
        elif name == "host_left":
            self.host_left = True
        elif name == "said":
            self._talk.append(Said(range(ONLOOKER)[fields["seat"]], Phrase(fields["phrase"])))
        elif not name:
            lobby, seat = lobby_from(fields["table"]), fields["seat"]
            you = you_from(fields["you"])
            if lobby.started and you.role != "waiting":
                state = _presentable(wire.state_from(fields["tapete"]))
                state = state._replace(number=next(self._numbers))
                self._inbox.append(state)
                self.latest = state
                if state.winner is not None and state.at != self._last_ending:
                    self._last_ending = state.at
                    self._endings.append(state)
            self.seat = ONLOOKER if seat is None else range(len(lobby.seats))[seat]
            self._note_absences(lobby)
            self.you, self.lobby, self.host_left = you, lobby, False

    def _note_absences(self, lobby: Lobby) -> None:
        known, now = self._away_since, time.monotonic()
        self._away_since = {each.id: known.get(each.id, now) for each in lobby.seats if each.away}
        if self._away_since.keys() - known.keys():
            self._background.later(_BEFORE_A_STAND_IN + 0.1, self._wake)


def _drained(queue: deque[T]) -> list[T]:
    """Another thread may be adding to it."""
    return [queue.popleft() for _ in range(len(queue))]


def _presentable(state: State) -> State:
    """The server may be anybody's, and what it says is drawn and stored."""
    occupants = state.terms.occupants
    if len(occupants) != state.view.board.seats or {each.bot for each in occupants} - {
        "",
        *BOT_NAMES,
    }:
        raise ValueError("nobody of ours sits like that")
    named = tuple(each._replace(name=plain_name(each.name)) for each in occupants)
    return state._replace(terms=state.terms._replace(occupants=named))
