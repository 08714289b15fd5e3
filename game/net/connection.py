"""One client's connection: its requests are read whole, and answered in order.

aiohttp's parser reads them. Its web server is not used, since the two tasks and the objects that
it keeps for each connection cost as much memory and time as the tables themselves.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple, Protocol, cast

from aiohttp import HttpVersion11, StreamReader
from aiohttp.base_protocol import BaseProtocol
from aiohttp.http import HttpProcessingError, HttpRequestParser, RawRequestMessage

from game.net import limits
from game.net.denial import Denied, malformed
from game.net.responses import Response, refusal

_GO_AHEAD = b"HTTP/1.1 100 Continue\r\n\r\n"


class Request(NamedTuple):
    """It must be answered once, now or later, unless its connection is handed over."""

    method: str
    path: str
    query: str
    headers: Mapping[str, str]
    body: bytes
    old_http: bool  # Before 1.1 there were no chunks, and a connection served one request.
    connection: "Connection"

    def answer(self, response: Response) -> None:
        self.connection.answer(response)


class Porter(Protocol):
    """What a connection needs of whoever let it in."""

    buffer: memoryview  # To read into. It bounds how many requests can come at once.
    ask: Callable[[Request], None]

    def arrived(self, connection: "Connection") -> None: ...
    def left(self, connection: "Connection") -> None: ...


class _NoBrakes(BaseProtocol):
    """A body would stop and start its connection, which here does that for itself."""

    def pause_reading(self) -> None:
        pass

    def resume_reading(self, resume_parser: bool = True) -> None:
        pass


class Connection(asyncio.BufferedProtocol):
    def __init__(self, porter: Porter) -> None:
        self.deadline = time.monotonic() + limits.SILENT_SECONDS
        self.remote = self.local = ""
        self._porter, self._loop = porter, asyncio.get_running_loop()
        self._transport: asyncio.Transport
        self._parser = HttpRequestParser(
            _NoBrakes(self._loop), self._loop, limits.BODY_BYTES, auto_decompress=False
        )
        self._waiting: list[tuple[RawRequestMessage, StreamReader]] = []
        self._body: bytes | None = None  # Of the first that is waiting, while it is incomplete.
        self._asked: RawRequestMessage | None = None
        self._choked = False  # The client is not reading its answers.
        self._done = False  # No more requests will be taken.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.remote, self.local = (
            (transport.get_extra_info(end) or ("",))[0] for end in ("peername", "sockname")
        )
        self._porter.arrived(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._done = True
        self._porter.left(self)

    def get_buffer(self, sizehint: int) -> Any:
        return self._porter.buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._done:
            return
        try:
            self._waiting += self._parser.feed_data(bytes(self._porter.buffer[:nbytes]))[0]
        except (HttpProcessingError, ValueError):
            self._refuse(_not_http())
        self._go_on()

    def pause_writing(self) -> None:
        self._choked = True

    def resume_writing(self) -> None:
        self._choked = False
        self._loop.call_soon(self._go_on)

    def answer(self, response: Response) -> None:
        asked, self._asked = self._asked, None
        if asked is None or self._transport.is_closing():
            return
        last = self._done or asked.should_close or asked.upgrade or asked.version < HttpVersion11
        body = b"" if asked.method == "HEAD" else response.body
        self._transport.write(response.head(last) + body)
        self.deadline = time.monotonic() + limits.SILENT_SECONDS
        if last:
            self.close()
        elif self._waiting:
            self._loop.call_soon(self._go_on)  # One a turn, so that a flood holds nobody up.

    def hand_over(self, protocol: asyncio.Protocol) -> asyncio.Transport:
        """The request in hand is the last, and its answer is the protocol's to write."""
        self._transport.set_protocol(protocol)
        self._transport.resume_reading()
        self.connection_lost(None)
        return self._transport

    def close(self) -> None:
        """Once the request in hand, if there is one, has been answered."""
        self._done = True
        if self._asked is None:
            self._transport.close()

    def abort(self) -> None:
        self._done = True
        self._transport.abort()

    def expire(self) -> None:
        if self._body is None or self._done:
            self.abort()
        else:
            self._refuse(Denied(408, "slow", "the body took too long to arrive"))

    def _go_on(self) -> None:
        if self._waiting and not (self._asked or self._choked or self._done):
            try:
                request = self._next_request()
            except Denied as denied:
                self._refuse(denied)
            except (HttpProcessingError, ValueError):
                self._refuse(_not_http())
            else:
                if request:
                    self._porter.ask(request)
        if self._done:
            return
        if self._waiting and self._body is None:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()

    def _next_request(self) -> Request | None:
        """None until all its body has come."""
        head, content = self._waiting[0]
        headers, body = head.headers, (self._body or b"") + content.read_nowait()
        if max(len(body), int(headers.get("Content-Length", 0))) > limits.BODY_BYTES:
            raise Denied(413, "too_large", f"the body is over {limits.BODY_BYTES // 1024} KB")
        old_http = head.version < HttpVersion11
        if content.is_eof():
            path, query = head.url.path, head.url.query_string
            del self._waiting[0]
            self._asked, self._body, self.deadline = head, None, inf
            return Request(head.method, path, query, headers, body, old_http, self)
        if self._body is None:
            self.deadline = time.monotonic() + limits.BODY_SECONDS
            if headers.get("Expect", "").lower() == "100-continue" and not old_http:
                self._transport.write(_GO_AHEAD)
        self._body = body
        return None

    def _refuse(self, denied: Denied) -> None:
        """Ends a connection whose next request cannot be found."""
        self._done = True
        if self._asked:  # Its own answer is the last: a refusal would be taken for that.
            return
        response = refusal(denied)
        self._transport.write(response.head(last=True) + response.body)
        # What still comes is read and dropped. To close on it would reset the line, answer and all.
        self.deadline = time.monotonic() + limits.BODY_SECONDS
        self._transport.resume_reading()
        with suppress(OSError):
            self._transport.write_eof()


def _not_http() -> Denied:
    return malformed("the request is not framed as HTTP asks")
