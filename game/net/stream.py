"""One client's server-sent events."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

from game.net import limits
from game.net.codes import VERSION_HEADER
from game.net.connection import Request
from game.net.responses import Response
from game.net.telling import compact

_HEADERS = {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
}
_KERNEL_BUFFER = 64 * 1024  # Or the system would keep megabytes for a reader who never reads.
_LAST_WORDS_SECONDS = 5.0


class Stream(asyncio.Protocol):
    """It takes over a request's connection, so telling a table never waits for a reader."""

    def __init__(self, request: Request, on_lost: Callable[["Stream"], None]) -> None:
        self.full = request.query == "form=tapete"  # Whether another Tapete is reading.
        self.comes_back = VERSION_HEADER in request.headers  # Our own clients do, by themselves.
        self._on_lost, self._chunked, self._spoke = on_lost, not request.old_http, False
        self._transport = request.connection.hand_over(self)
        line = self._transport.get_extra_info("socket")
        with suppress(OSError):  # The client may have gone already.
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
        headers = _HEADERS | {"Transfer-Encoding": "chunked"} if self._chunked else _HEADERS
        self._transport.write(Response(200, headers).head(last=True))

    def data_received(self, data: bytes) -> None:
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_lost(self)

    def write(self, text: str) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        data = text.encode()
        transport.write(b"%x\r\n%b\r\n" % (len(data), data) if self._chunked else data)
        self._spoke = True
        if transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            transport.abort()  # It will be told the whole state when it comes back.

    def beat(self) -> None:
        if not self._spoke:
            self.write(":\n\n")
        self._spoke = False

    def end(self, cause: str = "") -> None:
        """With no cause, the client should come back."""
        if cause:
            self.write(named_event("bye", {"cause": cause}))
        self.write("")  # An empty chunk is the last.
        self._transport.close()
        if self._transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(_LAST_WORDS_SECONDS, self._give_up)

    def _give_up(self) -> None:
        if self._transport.get_write_buffer_size():
            self._transport.abort()


def state_event(line: str) -> str:
    return f"data: {line}\n\n"


def named_event(name: str, fields: object) -> str:
    return f"event: {name}\ndata: {compact(fields)}\n\n"
