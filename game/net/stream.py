"""One client's server-sent events."""

import asyncio
import socket

from aiohttp.web import BaseRequest, StreamResponse
from msgspec.json import encode

from game.net import limits
from game.net.codes import VERSION_HEADER

_HEADERS = {
    "Content-Type": "text/event-stream",
    "Cache-Control": "no-store, no-transform",
    "X-Accel-Buffering": "no",
}
_COMMENT = b":\n\n"
_KERNEL_BUFFER = 64 * 1024  # Or the system would keep megabytes for a reader who never reads.
_LAST_WORDS_SECONDS = 5.0
_NUDGE_SECONDS = 0.2


class Stream:
    """Telling a table never waits for a reader: events queue here, and `deliver` writes them."""

    def __init__(self, request: BaseRequest) -> None:
        if request.transport is None:
            raise ConnectionResetError
        self.full = request.query_string == "form=tapete"  # Whether another Tapete is reading.
        self.comes_back = VERSION_HEADER in request.headers  # Our own clients do, by themselves.
        self._request, self._transport = request, request.transport
        # Safari can hold a chunk back until the next arrives. Chrome names WebKit too.
        agent = request.headers.get("User-Agent", "")
        self._needs_nudge = "AppleWebKit" in agent and "Chrome/" not in agent
        self._unsent = bytearray()
        self._news: asyncio.Future[None] | None = None
        self._spoke = self._ended = False
        line = self._transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER)

    async def deliver(self) -> StreamResponse:
        """Until the stream is ended. It is cancelled if the client hangs up."""
        response = StreamResponse(headers=_HEADERS)
        response.force_close()
        await response.prepare(self._request)
        while self._unsent or not self._ended:
            if self._unsent:
                await response.write(self._take_unsent())
            else:
                self._news = asyncio.get_running_loop().create_future()
                await self._news
        return response

    def write(self, event: bytes) -> None:
        self._queue(event)
        if self._needs_nudge:
            asyncio.get_running_loop().call_later(_NUDGE_SECONDS, self._queue, _COMMENT)

    def beat(self) -> None:
        if not self._spoke:
            self._queue(_COMMENT)
        self._spoke = False

    def end(self, last_event: bytes = b"") -> None:
        """Unless that is a `bye`, the client should come back."""
        self._queue(last_event)
        self._ended = True
        asyncio.get_running_loop().call_later(_LAST_WORDS_SECONDS, self._give_up)

    def _take_unsent(self) -> bytearray:
        events, self._unsent = self._unsent, bytearray()
        return events

    def _queue(self, event: bytes) -> None:
        if self._ended:
            return
        self._unsent += event
        self._spoke = True
        if self._news and not self._news.done():
            self._news.set_result(None)
        if len(self._unsent) + self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self._transport.abort()  # It will be told the whole state when it comes back.

    def _give_up(self) -> None:
        if self._transport.get_write_buffer_size():
            self._transport.abort()


def state_event(fields: object) -> bytes:
    return b"data: %b\n\n" % encode(fields)


def named_event(name: str, fields: object) -> bytes:
    return b"event: %b\n%b" % (name.encode(), state_event(fields))


def bye(cause: str) -> bytes:
    return named_event("bye", {"cause": cause})
