"""Holds back all that a table says until what it speaks of is on the disk."""

from collections.abc import Callable

from game.net.ledger import Batch

Send = Callable[[], None]


class Outbox:
    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._on_failure = on_failure
        self._held: list[tuple[Batch, list[tuple[Send, Send | None]]]] = []  # The oldest first.
        self._failed = False

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def hold_for(self, batch: Batch) -> None:
        if not self._held or self._held[-1][0] is not batch:
            self._held.append((batch, []))
            batch.then.append(self._release)

    def post(self, send: Send, instead: Send | None = None) -> None:
        """Sends once every change so far is stored. If one cannot be, `instead` is sent."""
        if self._held:
            self._held[-1][1].append((send, instead))
        else:
            self._deliver(send, instead)

    def _release(self) -> None:
        batch, posts = self._held.pop(0)
        if batch.failed and not self._failed:
            self._failed = True
            self._on_failure()
        for send, instead in posts:
            self._deliver(send, instead)

    def _deliver(self, send: Send, instead: Send | None) -> None:
        if not self._failed:
            send()
        elif instead:
            instead()
