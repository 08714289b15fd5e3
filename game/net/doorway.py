"""Every connection that is not a stream. It hangs up on those past the limits."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable

from game.net import limits
from game.net.connection import Connection, Request
from game.net.gate import household, is_loopback

_READ_BYTES = 4096
_ROUNDS_IN_A_BODYS_TIME = 10
_CLOSING_SECONDS, _CLOSING_POLL = 1.0, 0.01


class Doorway:
    def __init__(self, ask: Callable[[Request], None]) -> None:
        self.buffer = memoryview(bytearray(_READ_BYTES))
        self.ask = ask
        self._from: dict[Connection, str] = {}
        self._count: Counter[str] = Counter()
        self._open = True
        self._make_round()

    def new_connection(self) -> Connection:
        return Connection(self)

    def arrived(self, connection: Connection) -> None:
        peer = connection.remote
        address = self._from[connection] = household(peer)
        self._count[address] += 1
        greedy = self._count[address] > limits.CONNECTIONS_PER_ADDRESS and not is_loopback(peer)
        if greedy or len(self._from) > limits.CONNECTIONS or not self._open:
            connection.abort()

    def left(self, connection: Connection) -> None:
        address = self._from.pop(connection)
        self._count[address] -= 1
        if not self._count[address]:
            del self._count[address]

    def shut(self) -> None:
        """Takes no more requests. Those in hand are still answered."""
        self._open = False
        self._round.cancel()
        for connection in self._from:
            connection.close()

    async def empty(self) -> None:
        """Gives the last answers a moment to leave."""
        deadline = time.monotonic() + _CLOSING_SECONDS
        while self._from and time.monotonic() < deadline:
            await asyncio.sleep(_CLOSING_POLL)
        for connection in self._from:
            connection.abort()
        await asyncio.sleep(0)

    def _make_round(self) -> None:
        """One timer serves them all, so a request sets none."""
        wait, now = limits.BODY_SECONDS / _ROUNDS_IN_A_BODYS_TIME, time.monotonic()
        self._round = asyncio.get_running_loop().call_later(wait, self._make_round)
        for connection in [each for each in self._from if each.deadline < now]:
            connection.expire()
