"""One client's server-sent events."""

import asyncio

from game.net import limits
from game.net.telling import compact


class Stream:
    """It writes straight to the transport, so that telling a table never waits for a reader."""

    def __init__(self, transport: asyncio.Transport, chunked: bool, full: bool) -> None:
        self.full = full  # Whether another Tapete is reading.
        self.ended = asyncio.get_running_loop().create_future()
        self._transport, self._chunked = transport, chunked
        self._spoke = False

    def write(self, text: str) -> None:
        transport = self._transport
        if self.ended.done() or transport.is_closing():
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
        if not self.ended.done():
            self.ended.set_result(None)


def state_event(line: str) -> str:
    return f"data: {line}\n\n"


def named_event(name: str, fields: object) -> str:
    return f"event: {name}\ndata: {compact(fields)}\n\n"
