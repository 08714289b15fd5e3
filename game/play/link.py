"""The line between a host and one person."""

from typing import Protocol

from game.logic.guinote.moves import Seat
from game.play.host import Host
from game.play.messages import Intent, Message, Refused
from game.play.progress import Position


class Link(Protocol):
    """Neither call waits. Messages may come late or twice, and an intent may have to be sent again.

    A link that loses a message must connect afresh, which brings the whole state.
    """

    def send(self, intent: Intent, at: Position) -> None: ...

    def receive(self) -> list[Message]: ...


class LocalLink:
    """To a host in the same thread."""

    def __init__(self, host: Host, seat: Seat) -> None:
        self._host, self._seat = host, seat
        self._inbox: list[Message] = []
        host.connect(seat, self._inbox.append)

    def send(self, intent: Intent, at: Position) -> None:
        if reason := self._host.take(self._seat, intent, at):
            self._inbox.append(Refused(intent, at, reason))

    def receive(self) -> list[Message]:
        messages = self._inbox.copy()
        self._inbox.clear()
        return messages
