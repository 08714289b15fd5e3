"""One client's server-sent events."""

import asyncio
import socket
from collections.abc import Callable

from aiohttp import HttpVersion11
from aiohttp.web import BaseRequest

from game.net import limits
from game.net.codes import VERSION_HEADER
from game.net.state_encoder import compact

_KERNEL_BUFFER = 64 * 1024  # Or the system would keep megabytes for a reader who never reads.
_LAST_WORDS_SECONDS = 5.0


class Stream(asyncio.Protocol):
    """It takes over the connection of a request whose answer has begun.

    So telling a table never waits for a reader, and nothing is kept of the request, which would
    be most of a table's memory.
    """

    def __init__(self, request: BaseRequest, on_lost: Callable[["Stream"], None]) -> None:
        transport, handler = request.transport, request.protocol
        if transport is None or transport.is_closing():
            raise ConnectionResetError
        self.full = request.query_string == "form=tapete"  # Whether another Tapete is reading.
        self.comes_back = VERSION_HEADER in request.headers  # Our own clients do, by themselves.
        self._transport, self._on_lost = transport, on_lost
        self._chunked = request.version >= HttpVersion11
        self._spoke = False
        line = transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)
        transport.set_protocol(self)
        handler.transport = None
        handler.connection_lost(None)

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
