"""What a server will bear, as docs/network.md states it."""

import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

BODY_BYTES = 16 * 1024
BODY_SECONDS = 10.0
SILENT_SECONDS = 60.0  # For a connection that asks nothing.
UNREAD_BYTES = 256 * 1024
TABLES = 5000
CONNECTIONS = 40_000
CONNECTIONS_PER_ADDRESS = 400  # A proxy on the same machine is exempt.
IDLE_DAYS = 30  # Of the server's own running time.
CLAIMS = 8  # That wait at one table.
WATCHERS = 12

HEARTBEAT_SECONDS = 5.0
AWAY_AFTER_SECONDS = 3.0  # A reload is quicker, and nobody need hear of it.

_MOST_SPENDERS = 10_000


class Rate(NamedTuple):
    burst: int
    a_second: float


WRONG_GUESSES = Rate(30, 1)  # Of codes, tokens or the key, for each address.
NEEDLESS_REQUESTS = Rate(1000, 100)  # Any but a move that is made, for each token.
ARRIVALS = Rate(60, 1)  # Seats taken and claims made, at each table from each address.
PHRASES = Rate(3, 0.5)


class RateLimiter:
    """A leaky bucket for each spender."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._repaid_at: dict[Hashable, float] = {}

    def exhausted(self, spender: Hashable) -> bool:
        owed = self._repaid_at.get(spender, 0) - self._clock()
        return owed * self._rate.a_second > self._rate.burst - 1

    def spend(self, spender: Hashable) -> bool:
        """Whether there was any left."""
        if self.exhausted(spender):
            return False
        repaid_at = max(self._repaid_at.pop(spender, 0), self._clock())
        self._repaid_at[spender] = repaid_at + 1 / self._rate.a_second
        if len(self._repaid_at) > _MOST_SPENDERS:
            del self._repaid_at[next(iter(self._repaid_at))]
        return True
